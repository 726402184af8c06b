import type { CalibrationRequest } from '#core/calibration'
import type { CalibrationTarget } from '#core/game'
import type { Observation } from '#core/playtest/observation'
import { observedIn } from './observed'
import { itemsOf, rubricIn, type Project, type Ratings } from './project'

const MEASURES = [
  { id: 'winRate', label: 'Win rate in the playtest', higher: 'easier' },
  { id: 'medianSeconds', label: 'Median time in the playtest', higher: 'harder' },
] as const satisfies readonly (Pick<CalibrationTarget, 'label' | 'higher'> & { id: keyof Observation })[]

/** The playtest's figures, and any that the game's items hold themselves. */
export function targetsIn(project: Project, gameId: string): CalibrationTarget[] {
  const byItem = observedIn(project, gameId)?.byItem ?? new Map<string, Observation>()
  const targets: CalibrationTarget[] = MEASURES.filter(({ id }) =>
    [...byItem.values()].some((level) => level[id] !== undefined),
  ).map((measure) => ({
    ...measure,
    valueOf: (item) => byItem.get(item.id)?.[measure.id],
    isThin: (item) => byItem.get(item.id)?.thin ?? false,
  }))
  const { game, model } = rubricIn(project, gameId)
  return [...targets, ...(game.calibrationTargets?.(itemsOf(project, gameId), model) ?? [])]
}

export function calibrationRequest(
  project: Project,
  ratings: Ratings,
  gameId: string,
  target: CalibrationTarget,
  withThin: boolean,
): CalibrationRequest {
  const { game, scoring } = rubricIn(project, gameId)
  const examples = itemsOf(project, gameId).flatMap((item) => {
    const [rating, value] = [ratings(item), target.valueOf(item)]
    if (rating?.verdict !== 'solved' || value === undefined || (!withThin && target.isThin?.(item))) return []
    return { metrics: rating.metrics, observed: target.higher === 'easier' ? -value : value }
  })
  return { scoring, examples, freeDirections: game.guessesDirections === true }
}
