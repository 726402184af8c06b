import type { CalibrationRequest } from '#core/calibration'
import type { CalibrationTarget } from '#core/game'
import type { Basis, Observation } from '#core/playtest/observation'
import { observedIn } from './observed'
import { itemsOf, rubricIn, type Project, type Ratings } from './project'

const MEASURES = [
  { id: 'winRate', figure: 'winRate', raw: 'Win rate', adjusted: 'Adjusted win rate', higher: 'easier' },
  { id: 'medianSeconds', figure: 'seconds', raw: 'Median time', adjusted: 'Adjusted time', higher: 'harder' },
] as const

/** The playtest's figures, and any that the game's items hold themselves. */
export function targetsIn(project: Project, gameId: string, basis?: Basis): CalibrationTarget[] {
  const observed = observedIn(project, gameId, basis)
  const byItem = observed?.byItem ?? new Map<string, Observation>()
  const measures = observed?.figure === 'seconds' ? MEASURES.toReversed() : MEASURES
  const targets = measures.flatMap(({ id, figure, higher, ...names }): CalibrationTarget | [] => {
    const estimates = [...byItem.values()].flatMap((level) => level.estimates[figure] ?? [])
    if (estimates.length === 0) return []
    return {
      id,
      label: `${names[estimates.some(({ adjusted }) => adjusted) ? 'adjusted' : 'raw']} in the playtest`,
      higher,
      valueOf: (item) => byItem.get(item.id)?.estimates[figure]?.value,
      isThin: (item) => byItem.get(item.id)?.thin ?? false,
    }
  })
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
