import type { Game } from '#core/game'
import { ladderOf, scoringOf, standIn, withScoring } from '#core/metric-model'
import { cellsOf, rowContentSchema, sheetCellsOf, type RowContent } from './engine/content'
import { isNaming, keysOf, worldOf } from './engine/keys'
import { tableModelSchema, type TableModel } from './engine/model'
import { columnTargets } from './engine/targets'

export const TABLE = 'table'

export type TableGame = Game<RowContent, TableModel>

/** Any game whose levels are the rows of a spreadsheet. It has no bundled model: each sheet brings its own. */
export const game: TableGame = {
  id: TABLE,
  name: 'Spreadsheet',
  engineVersion: 2,
  contentSchema: rowContentSchema,
  modelSchema: tableModelSchema,
  guessesDirections: true,
  measuresInstantly: true,
  noun: () => 'level',
  mechanics: () => [],
  ladder: ladderOf,
  scoring: (model) => scoringOf(model, ({ column }) => `The column "${column}".`),
  withScoring,
  measureSettings: ({ metrics }) =>
    metrics.map((metric) => [
      metric.id,
      metric.column,
      standIn(metric),
      metric.noLimit ? [metric.noLimit, metric.max] : null,
    ]),
  keysOf,
  cellsOf: ({ content }) => cellsOf(content),
  cellEdits: {
    canEdit: ({ content }, header, { identity }) => !isNaming(header, cellsOf(content), identity),
    originalsOf: ({ content }) => sheetCellsOf(content),
    load: async () => (await import('./project/cell-editor')).cellEditor,
  },
  chapterOf: ({ content }, { identity }) => worldOf(cellsOf(content), identity),
  calibrationTargets: columnTargets,
  loadExporter: async () => (await import('./engine/exporter')).exporter,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
