import { clamp, toFraction, toHundredths, type Hundredths } from '#adaptive/hundredths'
import { drawLuck, SCENARIOS } from './children'
import type { Contender } from './controllers'
import {
  addToTally,
  eachMeasure,
  estimates,
  measureSession,
  newTally,
  type Estimate,
  type Measures,
  type Tally,
} from './measures'
import { simulateSession, type SimulatedTurn } from './session'
import type { SweetSpot } from './sweet-spot'
import type { Assumptions, Traits } from './traits'

export const MAX_CHILDREN = 1_000_000
export const MAX_LEVELS = 1000

/** Many children of one kind. */
export interface Cohort {
  id: string
  traits: Traits
}

export const CUSTOM_COHORT = 'custom'
export const SCENARIO_COHORTS: readonly Cohort[] = [...SCENARIOS].map(([id, traits]) => ({ id, traits }))

export interface Study {
  cohorts: readonly Cohort[]
  assumptions: Assumptions
  sweetSpot: SweetSpot
  /** In each cohort. */
  children: number
  levels: number
  seed: number | string
}

/** The 10th, 25th, 50th, 75th and 90th percentile. */
export type Percentiles = [number, number, number, number, number]

/** How one cohort fared under one contender. */
export interface CohortResult {
  tally: Tally
  /** Child by child, less the first contender's result. */
  difference: Tally
  /** For each level. */
  difficulty: Percentiles[]
  ability: Percentiles[]
}

type Progress = (done: number, total: number) => void

/** Each child meets every contender with the same luck, and is then forgotten. One result for each contender. */
export function simulateCohort(
  study: Omit<Study, 'cohorts'>,
  { id, traits }: Cohort,
  contenders: readonly Contender[],
  progress?: Progress,
): CohortResult[] {
  const { assumptions, sweetSpot, children, levels, seed } = study
  const records = contenders.map((contender) => ({
    contender,
    tally: newTally(),
    difference: newTally(),
    difficulty: new Uint32Array(levels * BINS),
    ability: new Uint32Array(levels * BINS),
  }))
  for (let child = 1; child <= children; child++) {
    const luck = drawLuck({ seed, cohort: id, child }, levels)
    let first: Measures | undefined
    for (const record of records) {
      const turns = simulateSession(record.contender, { traits, assumptions, luck })
      const measures = measureSession(record.contender.rules, turns, sweetSpot)
      addToTally(record.tally, measures)
      if (first) addToTally(record.difference, measures, first)
      else record.difference.children++
      first ??= measures
      countByLevel(record, turns)
    }
    if (child % 100 === 0) progress?.(child, children)
  }
  return records.map(({ tally, difference, difficulty, ability }) => ({
    tally,
    difference,
    difficulty: percentilesByLevel(difficulty, children),
    ability: percentilesByLevel(ability, children),
  }))
}

/** By cohort, then by contender. */
export function simulatePopulation(study: Study, contenders: readonly Contender[]): CohortResult[][] {
  return study.cohorts.map((cohort) => simulateCohort(study, cohort, contenders))
}

export interface ContenderSummary {
  measures: Measures<Estimate>
  /** Against the first contender. The same luck on both sides makes these intervals narrow. */
  difference: Measures<Estimate>
}

/** One contender's results, over some or all of the cohorts. */
export function summariseContender(results: readonly CohortResult[][], contender: number): ContenderSummary {
  const own = results.map((cohort) => cohort[contender]!)
  const measures = estimates(own.map(({ tally }) => tally))
  return {
    measures: eachMeasure((measure) => ({ ...measures[measure], low: Math.max(0, measures[measure].low) })),
    difference: estimates(own.map(({ difference }) => difference)),
  }
}

/** A count for each hundredth from 0 to 1 gives exact percentiles, however many children there are. */
const BINS = 101

function binOf(level: number, value: Hundredths): number {
  return level * BINS + clamp(value, 0, BINS - 1)
}

function countByLevel(
  counts: Record<'difficulty' | 'ability', Uint32Array>,
  turns: readonly SimulatedTurn[],
) {
  for (let level = 0; level < turns.length; level++) {
    const { difficulty, ability } = turns[level]!
    counts.difficulty[binOf(level, difficulty)]!++
    counts.ability[binOf(level, toHundredths(ability))]!++
  }
}

function percentilesByLevel(counts: Uint32Array, children: number): Percentiles[] {
  return Array.from({ length: counts.length / BINS }, (_, level) => {
    const at = (percent: number) => {
      let bin = 0
      for (let seen = counts[level * BINS]!; seen * 100 < percent * children;)
        seen += counts[level * BINS + ++bin]!
      return toFraction(bin)
    }
    return [at(10), at(25), at(50), at(75), at(90)]
  })
}
