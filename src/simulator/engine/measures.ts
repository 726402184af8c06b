import { toFraction, toHundredths } from '#adaptive/hundredths'
import type { RuleSet } from '#adaptive/rules'
import { Z_95, type Interval } from '#core/statistics/intervals'
import type { Turn } from './session'
import { inSweetSpot, type SweetSpot } from './sweet-spot'

export const MEASURES = ['sweetSpot', 'quits', 'hints', 'swings', 'atFloor', 'atCeiling', 'mismatch'] as const
export type Measure = (typeof MEASURES)[number]
export type Measures<T = number> = Record<Measure, T>

const SWING = 15

interface MeasureTerm {
  label: string
  definition: string
  unit: 'share' | 'per-100' | 'difficulty'
  better: 'higher' | 'lower'
}

export const MEASURE_TERMS: Measures<MeasureTerm> = {
  sweetSpot: {
    label: 'Sweet spot',
    definition: 'Levels finished neither too quickly nor too slowly.',
    unit: 'share',
    better: 'higher',
  },
  quits: { label: 'Quits', definition: 'Levels that the child gave up.', unit: 'share', better: 'lower' },
  hints: { label: 'Hints', definition: 'Hints given in 100 levels.', unit: 'per-100', better: 'lower' },
  swings: {
    label: 'Swings',
    definition: 'Jumps of 0.15 or more from one level to the next, in 100 levels.',
    unit: 'per-100',
    better: 'lower',
  },
  atFloor: {
    label: 'Stuck at floor',
    definition: 'Children who play at least half of their levels at the minimum difficulty.',
    unit: 'share',
    better: 'lower',
  },
  atCeiling: {
    label: 'Stuck at ceiling',
    definition: 'Children who play at least half of their levels at the maximum difficulty.',
    unit: 'share',
    better: 'lower',
  },
  mismatch: {
    label: 'Mismatch',
    definition: 'The mean distance between the difficulty and the child’s true ability.',
    unit: 'difficulty',
    better: 'lower',
  },
}

export function eachMeasure<T>(valueOf: (measure: Measure) => T): Measures<T> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, valueOf(measure)])) as Measures<T>
}

export function formatMeasure(measure: Measure, value: number): string {
  const { unit } = MEASURE_TERMS[measure]
  return unit === 'difficulty'
    ? value.toFixed(3)
    : `${(value * 100).toFixed(1)}${unit === 'share' ? '%' : ''}`
}

/** A difference between two values of a measure. Shares differ by percentage points. */
export function formatDifference(measure: Measure, difference: number): string {
  const size = formatMeasure(measure, Math.abs(difference)).replace('%', '')
  return `${Number(size) === 0 ? '' : difference > 0 ? '+' : '−'}${size}`
}

/** One child's session. Counts are by the level, and being stuck is 0 or 1. */
export function measureSession({ bounds }: RuleSet, turns: readonly Turn[], sweetSpot: SweetSpot): Measures {
  const floor = toHundredths(bounds.minimum)
  const ceiling = toHundredths(bounds.maximum)
  const total = { sweetSpot: 0, quits: 0, hints: 0, swings: 0, atFloor: 0, atCeiling: 0, mismatch: 0 }
  let previous = turns[0]?.difficulty ?? 0
  for (const { attempt, difficulty, hints, ability } of turns) {
    if (inSweetSpot(sweetSpot, attempt)) total.sweetSpot++
    if (attempt.quit) total.quits++
    if (Math.abs(difficulty - previous) >= SWING) total.swings++
    if (difficulty === floor) total.atFloor++
    if (difficulty === ceiling) total.atCeiling++
    if (ability !== undefined) total.mismatch += Math.abs(toFraction(difficulty) - ability)
    total.hints += hints.length
    previous = difficulty
  }
  for (const measure of MEASURES) total[measure] /= turns.length || 1
  total.atFloor = Number(total.atFloor >= 0.5)
  total.atCeiling = Number(total.atCeiling >= 0.5)
  return total
}

export interface Estimate extends Interval {
  mean: number
}

/** Running sums over children, from which means and their intervals follow in constant memory. */
export interface Tally {
  children: number
  sums: Measures
  squares: Measures
}

export function newTally(): Tally {
  return { children: 0, sums: eachMeasure(() => 0), squares: eachMeasure(() => 0) }
}

/** With `less`, it tallies the difference between two sessions of the same child. */
export function addToTally(tally: Tally, session: Measures, less?: Measures): void {
  tally.children++
  for (const measure of MEASURES) {
    const value = session[measure] - (less?.[measure] ?? 0)
    tally.sums[measure] += value
    tally.squares[measure] += value * value
  }
}

/**
 * The mean over cohorts of equal weight, with its 95% interval. The child is the unit, since one child's levels
 * are not independent of each other.
 */
export function estimates(cohorts: readonly Tally[]): Measures<Estimate> {
  return eachMeasure((measure) => {
    let mean = 0
    let variance = 0
    for (const { children, sums, squares } of cohorts) {
      const centre = sums[measure] / children
      const scatter = Math.max(0, squares[measure] - children * centre ** 2) / Math.max(1, children - 1)
      mean += centre / cohorts.length
      variance += scatter / children / cohorts.length ** 2
    }
    const reach = Z_95 * Math.sqrt(variance)
    return { mean, low: mean - reach, high: mean + reach }
  })
}

export type QuitBand = 'engaged' | 'exploring' | 'frustrated'

/** How to read a child's share of quits. It is shown, and moves nothing. */
export function quitBand(rules: RuleSet, quits: number, attempts: number): QuitBand {
  if (quits === 0) return 'engaged'
  return quits / attempts > rules.quit.frustratedOver ? 'frustrated' : 'exploring'
}
