import { Z_95 } from '../statistics/intervals'
import { discoveries, twoSidedP } from '../statistics/significance'
import type { Estimate, Figure, Observation } from './observation'

export const FALSE_DISCOVERY_RATE = 0.05

/** `untested` is for a figure that has no interval, as in a sheet of rates alone. */
export type Verdict = 'harder' | 'easier' | 'noise' | 'untested' | 'only-before' | 'only-after' | 'no-figure'

export interface LevelChange {
  before?: Estimate
  after?: Estimate
  /** For a win rate, the difference; for a time, the share by which it grew. */
  change?: number
  verdict: Verdict
}

/** How each level's figure differs between two playtests, and whether by more than luck would give. */
export function changesBetween(
  pairs: readonly { before?: Observation; after?: Observation }[],
  figure: Figure,
): LevelChange[] {
  const estimates = pairs.map(({ before, after }) => ({
    before: before?.estimates[figure],
    after: after?.estimates[figure],
  }))
  const pValues = estimates.map(({ before, after }) => before && after && pValueOf(before, after, figure))
  const isReal = discoveries(pValues, FALSE_DISCOVERY_RATE)
  return estimates.map(({ before, after }, at): LevelChange => {
    if (!before || !after)
      return { before, after, verdict: before ? 'only-before' : after ? 'only-after' : 'no-figure' }
    const difference = after.value - before.value
    const change =
      figure === 'winRate' ? difference : before.value > 0 ? difference / before.value : undefined
    const isHarder = figure === 'winRate' ? difference < 0 : difference > 0
    const verdict =
      pValues[at] === undefined ? 'untested' : !isReal[at] ? 'noise' : isHarder ? 'harder' : 'easier'
    return { before, after, change, verdict }
  })
}

/** From the halves of the two intervals that face each other (Newcombe), which already allow for repeated attempts. */
function pValueOf(before: Estimate, after: Estimate, figure: Figure): number | undefined {
  const [lower, upper] = before.value < after.value ? [before, after] : [after, before]
  if (!lower.interval || !upper.interval) return undefined
  const scale = figure === 'seconds' ? Math.log : (rate: number) => rate
  const reach = Math.hypot(
    scale(lower.interval.high) - scale(lower.value),
    scale(upper.value) - scale(upper.interval.low),
  )
  return reach > 0 ? twoSidedP((Z_95 * (scale(upper.value) - scale(lower.value))) / reach) : undefined
}
