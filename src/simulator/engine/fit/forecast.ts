// Simulates logged children at the difficulties that they were given. Any child of the population would not do for
// that, since a game that adapts gives its hard levels to its able children. So each level is played by simulated
// children who are drawn by how well they match the logged child's earlier levels.
import type { Attempt } from '#adaptive/rules'
import { normalizeLogs, normalQuantile } from '#core/playtest/adjustment/numerics'
import { seededRandom } from '#core/random'
import { ASSUMPTIONS, DRAW, drawLuck, DRAWS_PER_LEVEL } from '../children'
import { excessMistakes, KNOTS, NORMAL_SCORES, slownessOf, type Curves } from '../curves'
import { SCENARIO_COHORTS } from '../population'
import {
  attemptAt,
  demandOf,
  expectationAt,
  firstAbility,
  learningAt,
  type SimulatedChild,
} from '../response'
import type { Children } from './fitted-population'
import type { History, Observation } from './histories'
import { assumedCurve, type CurveName } from './parameters'
import type { Unrecorded } from './unsettled'

export const ASSUMED_CHILDREN: Children = { cohorts: SCENARIO_COHORTS, assumptions: ASSUMPTIONS }

const curve = (name: CurveName) => Array.from(assumedCurve(name))

/** The assumed formulas, which the curves can follow exactly. */
export const ASSUMED_CURVES: Curves = {
  middleGap: 0,
  scale: { middle: 0, bend: 0 },
  time: curve('time'),
  noise: KNOTS.map(() => 0),
  mistakes: curve('mistakes'),
  pauses: curve('pauses'),
  quits: curve('quits'),
  byAbility: { middle: 0, time: 0, mistakes: 0, quits: 0 },
  noiseShape: NORMAL_SCORES,
  warmUp: 0,
  mistakeTime: 0,
  mistakeDispersion: 0,
  quitSpread: 0,
  learningGap: 0,
  learningFade: 0,
  paceAsAbility: 0,
}

export type Outcome = Attempt & { difficulty: number }

const CANDIDATES = 150
const SIMULATED_ATTEMPTS = 24_000

/** For each child, the same number of simulated attempts for each logged one, as the log would have recorded them. */
export function forecast(
  { cohorts, assumptions }: Children,
  histories: readonly History[],
  unrecorded: readonly Unrecorded[],
): Outcome[][] {
  const records = { mistakes: !unrecorded.includes('mistakes'), quits: !unrecorded.includes('quits') }
  const repeats = Math.ceil(SIMULATED_ATTEMPTS / histories.flat().length)
  const { curves = ASSUMED_CURVES, typicalSeconds } = assumptions
  const random = seededRandom('forecast')
  const levels = Math.max(...histories.map(({ length }) => length))
  const candidates = Array.from({ length: CANDIDATES }, (_, child): SimulatedChild => {
    const { id, traits } = cohorts[child % cohorts.length]!
    const luck = drawLuck({ seed: 'forecast', cohort: id, child }, levels)
    return { traits, assumptions, luck: { ...luck, ...evenLuck(child) } }
  })

  return histories.map((history) => {
    const abilities = Float64Array.from(candidates, firstAbility)
    const matches = new Float64Array(CANDIDATES)
    const outcomes: Outcome[] = []
    for (const [level, observed] of history.entries()) {
      const { difficulty } = observed
      const demand = demandOf(assumptions, difficulty)
      const at = level * DRAWS_PER_LEVEL
      const shares = matches.slice()
      normalizeLogs(shares)
      for (let repeat = 0; repeat < repeats; repeat++) {
        const chosen = pick(shares, random.float())
        const child = candidates[chosen]!
        // The first level's wobble is part of who the child is.
        for (let draw = level === 0 ? DRAW.time : 0; draw < DRAWS_PER_LEVEL; draw++)
          child.luck.draws[at + draw] = draw <= DRAW.time ? random.normal() : random.float()
        const form = child.traits.wobble * child.luck.draws[at + DRAW.wobble]!
        const { duration, mistakes, longPauses, quit } = attemptAt(
          child,
          at,
          demand - abilities[chosen]! - form,
          0,
        )
        if (quit && !records.quits) continue
        outcomes.push({
          difficulty,
          startedAt: 0,
          duration,
          mistakes: records.mistakes ? mistakes : 0,
          longPauses,
          quit,
        })
      }
      const slowness = slownessOf(curves, observed.logTime - Math.log(typicalSeconds))
      for (const [index, child] of candidates.entries()) {
        const gap = demand - abilities[index]!
        matches[index]! += logMatch(child, at, gap, observed, slowness, records)
        if (!observed.quit) abilities[index]! += learningAt(child, at, gap)
      }
    }
    return outcomes
  })
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2

/** A lattice covers ability and pace far more evenly than so few random draws would. */
function evenLuck(child: number) {
  return {
    ability: normalQuantile((child + 0.5) / CANDIDATES),
    pace: normalQuantile(((child + 0.5) * GOLDEN_RATIO) % 1),
  }
}

function pick(shares: Float64Array, draw: number): number {
  let at = 0
  for (let below = shares[0]!; below <= draw && at < shares.length - 1;) below += shares[++at]!
  return at
}

/** Beyond this many standard deviations, a time pulls no harder. */
const MAX_MISS = 4

/** The log likelihood of an attempt, but for what is the same for all children. */
function logMatch(
  child: SimulatedChild,
  at: number,
  gap: number,
  { quit, mistakes }: Observation,
  slowness: number,
  records: { mistakes: boolean; quits: boolean },
): number {
  const { curves = ASSUMED_CURVES, timeSlope } = child.assumptions
  const usual = expectationAt(child, curves, at, gap)
  const ending = records.quits ? Math.log(1e-9 + (quit ? usual.quit : 1 - usual.quit)) : 0
  if (quit) return ending

  const dispersion = curves.mistakeDispersion + 1e-6
  const counted = !records.mistakes
    ? 0
    : mistakes * Math.log(usual.mistakes + 1e-9) -
      (mistakes + 1 / dispersion) * Math.log1p(dispersion * usual.mistakes)
  if (Number.isNaN(slowness)) return ending + counted

  const noise = Math.sqrt(usual.noise ** 2 + (timeSlope * child.traits.wobble) ** 2) + 1e-6
  const expected = usual.slowness + curves.mistakeTime * excessMistakes(mistakes, usual.mistakes)
  const miss = Math.abs(slowness - expected) / noise
  const within = Math.min(miss, MAX_MISS)
  return ending + counted - within * (miss - within / 2) - Math.log(noise)
}
