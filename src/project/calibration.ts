import type { CalibrationRequest } from '../core/calibration'
import type { Item } from '../core/item'
import type { Observation } from '../core/playtest/observation'
import { headerKey } from '../core/sheet/columns'
import { cellsOf } from '../games/table/content'
import { cellUnder } from '../games/table/engine'
import { TABLE } from '../games/table/game'
import type { TableModel } from '../games/table/model'
import { numericColumns, soundsEasier } from '../games/table/proposal'
import { observedIn } from './playtests'
import { itemsOf, rubricIn, type Project, type Ratings } from './project'

/** Something observed of each item that a model can be fitted to. */
export interface Target {
  id: string
  label: string
  /** The likely meaning of a higher value. */
  higher: 'harder' | 'easier'
  valueOf: (item: Item) => number | undefined
  isThin?: (item: Item) => boolean
}

const MEASURES = [
  { id: 'winRate', label: 'Win rate in the playtest', higher: 'easier' },
  { id: 'medianSeconds', label: 'Median time in the playtest', higher: 'harder' },
] as const satisfies readonly (Pick<Target, 'label' | 'higher'> & { id: keyof Observation })[]

/** The playtest's figures, and for a spreadsheet game each column of numbers that is no metric. */
export function targetsIn(project: Project, gameId: string): Target[] {
  const byItem = observedIn(project, gameId)?.byItem ?? new Map<string, Observation>()
  const targets: Target[] = MEASURES.filter(({ id }) =>
    [...byItem.values()].some((level) => level[id] !== undefined),
  ).map((measure) => ({
    ...measure,
    valueOf: (item) => byItem.get(item.id)?.[measure.id],
    isThin: (item) => byItem.get(item.id)?.thin ?? false,
  }))
  const game = project.games.get(gameId)
  if (game?.type !== TABLE) return targets
  const metrics = new Set((game.model as TableModel).metrics.map(({ column }) => headerKey(column)))
  const columns = numericColumns(itemsOf(project, gameId).map(({ content }) => cellsOf(content)))
  for (const column of columns.filter((header) => !metrics.has(headerKey(header)))) {
    targets.push({
      id: `column:${column}`,
      label: `The column “${column}”`,
      higher: soundsEasier(column) ? 'easier' : 'harder',
      valueOf: ({ content }) => cellUnder(cellsOf(content), column)?.[2],
    })
  }
  return targets
}

export function calibrationRequest(
  project: Project,
  ratings: Ratings,
  gameId: string,
  target: Target,
  withThin: boolean,
): CalibrationRequest {
  const { game, scoring } = rubricIn(project, gameId)
  const examples = itemsOf(project, gameId).flatMap((item) => {
    const [rating, value] = [ratings(item), target.valueOf(item)]
    if (rating?.verdict !== 'solved' || value === undefined || (!withThin && target.isThin?.(item))) return []
    return { metrics: rating.metrics, observed: target.higher === 'easier' ? -value : value }
  })
  // A bundled model knows which way its metrics point; in one made from a sheet that is only a guess.
  return { scoring, examples, freeDirections: !game.bundledModel }
}
