import type { Game } from '../../core/game'
import { rowContentSchema } from './content'
import { scoringOf, standIn, tableModelSchema, withScoring, type TableModel } from './model'

export const TABLE = 'table'

/** Any game whose levels are the rows of a spreadsheet. It has no bundled model: each sheet brings its own. */
export const game: Game<TableModel> = {
  id: TABLE,
  name: 'Spreadsheet',
  order: 4,
  noun: 'level',
  engineVersion: 1,
  contentSchema: rowContentSchema,
  modelSchema: tableModelSchema,
  mechanics: [],
  ladder: ({ tiers }) => tiers.map(({ id, label }) => ({ id, label })),
  scoring: scoringOf,
  withScoring,
  measureSettings: ({ metrics }) => metrics.map((metric) => [metric.id, metric.column, standIn(metric)]),
  loadEngine: async () => (await import('./engine')).engine,
}
