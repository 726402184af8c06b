import type { Observation } from './playtest/observation'
import type { Ramp } from './ramp/ramp'
import { MAX_SCORE } from './scoring'
import type { TargetMeasure, Targets } from './target-curve'

/** By item. Absent without a playtest. */
type Observations = ReadonlyMap<string, Observation> | undefined

export interface Departure {
  /** Counted from 0. */
  slot: number
  target: number
  actual: number
  /** In points of score or of win rate. Below 0, the slot is easier than it is meant to be. */
  harderBy: number
  /** The win rate rests on few players. */
  thin: boolean
}

/** Where a value lies on a chart on which up is harder, and back: a win rate is drawn as the attempts lost. */
export function asDifficulty(measure: TargetMeasure, value: number): number {
  return measure === 'winRate' ? MAX_SCORE - value : value
}

/** What each slot's target is held against: its measured score, or its observed win rate in per cent. */
export function actualsOf(
  { standings }: Ramp,
  measure: TargetMeasure,
  observations: Observations,
): Targets['values'] {
  return standings.map((standing) => {
    if (measure === 'score') return standing?.rating?.score
    const rate = standing && observations?.get(standing.item.id)?.estimates.winRate
    return rate && MAX_SCORE * rate.value
  })
}

/** One for each slot that has both a target and a figure. The largest come first, and thin samples last. */
export function departuresOf(
  ramp: Ramp,
  { measure, values }: Targets,
  observations: Observations,
): Departure[] {
  const departures = actualsOf(ramp, measure, observations).flatMap((actual, slot) => {
    const target = values[slot]
    if (actual === undefined || target === undefined) return []
    const thin = measure === 'winRate' && observations?.get(ramp.standings[slot]!.item.id)?.thin === true
    const harderBy = asDifficulty(measure, actual) - asDifficulty(measure, target)
    return { slot, target, actual, harderBy, thin }
  })
  return departures.sort(
    (a, b) => Number(a.thin) - Number(b.thin) || Math.abs(b.harderBy) - Math.abs(a.harderBy),
  )
}
