import type { Game } from '#core/game'
import { columnTargets } from './engine/columns'
import { rowContentSchema, type RowContent } from './engine/content'
import { scoringOf, standIn, tableModelSchema, withScoring, type TableModel } from './engine/model'

export const TABLE = 'table'

export type TableGame = Game<RowContent, TableModel>

/** Any game whose levels are the rows of a spreadsheet. It has no bundled model: each sheet brings its own. */
export const game: TableGame = {
  id: TABLE,
  name: 'Spreadsheet',
  engineVersion: 1,
  contentSchema: rowContentSchema,
  modelSchema: tableModelSchema,
  guessesDirections: true,
  noun: () => 'level',
  mechanics: () => [],
  ladder: ({ tiers }) => tiers.map(({ id, label }) => ({ id, label })),
  scoring: scoringOf,
  withScoring,
  measureSettings: ({ metrics }) => metrics.map((metric) => [metric.id, metric.column, standIn(metric)]),
  calibrationTargets: columnTargets,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
