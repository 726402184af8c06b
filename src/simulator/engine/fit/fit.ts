import { seededRandom } from '#core/random'
import { fail, ok, type Problem, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { mean, quantiles } from '#core/statistics/summary'
import { count } from '#core/text'
import type { Log } from '../log/attempts'
import { hasDifficulty } from '../log/difficulty'
import type { SweetSpot } from '../sweet-spot'
import { anchored } from './anchor'
import { comparisonOf, heldOutOf, outcomesOf, type Comparison } from './comparison'
import { estimate } from './estimate'
import { childrenOf, populationSchema, type FittedPopulation } from './fitted-population'
import { firstOf, MAX_HISTORY, sampleOf, type History } from './histories'
import { modelOf } from './model'
import { slopeWarning } from './numbers'
import { priorFor } from './parameters'
import { unsettledIn, type Unrecorded } from './unsettled'

const HELD_OUT_SHARE = 0.2
const MAX_TRIAL_ATTEMPTS = 20_000
const MAX_TRIAL_CHILDREN = 1500
/** A child costs as much time as dozens of attempts, and more of them move no forecast. */
const MAX_CHILDREN = 8000

export interface FitRequest {
  log: Log
  name: string
  unrecorded: readonly Unrecorded[]
  sweetSpot: SweetSpot
}

export interface Fitting {
  population: FittedPopulation
  comparison: Comparison
  warnings: string[]
}

/** Fits without a fifth of the children, to see how well it forecasts them, and then with all. */
export function fitPopulation(
  { log, name, unrecorded, sweetSpot }: FitRequest,
  progress: (done: number, total: number) => void = () => {},
): Result<Fitting> {
  const attempts = log.attempts.filter(hasDifficulty)
  if (attempts.length === 0) return fail(log.difficultyProblems)
  const read = sampleOf(attempts, !unrecorded.includes('pauses'))
  if (!read.ok) return read
  const everyone = seededRandom('held out').shuffled(read.value.histories)
  const histories = everyone.slice(0, MAX_CHILDREN)
  const sample = { ...read.value, histories }
  const unsettled = unsettledIn(sample, unrecorded)

  const left = histories.slice(0, Math.round(histories.length * HELD_OUT_SHARE))
  const kept = {
    ...sample,
    histories: firstOf(histories.slice(left.length, left.length + MAX_TRIAL_CHILDREN), MAX_TRIAL_ATTEMPTS),
  }
  const keptUnsettled = unsettledIn(kept, unrecorded)
  const trial = estimate(kept.histories, priorFor(kept.histories, keptUnsettled), undefined, (share) =>
    progress(40 * share, 100),
  )
  const heldOut = heldOutOf(
    outcomesOf(childrenOf(modelOf(kept, trial, keptUnsettled)), left, unrecorded),
    sweetSpot,
  )

  const solution = estimate(histories, priorFor(histories, unsettled), trial.parameters, (share) =>
    progress(45 + 45 * share, 100),
  )
  const difficulties = histories.flat().map(({ difficulty }) => difficulty)
  const [from, to] = quantiles(difficulties, [0.02, 0.98])
  const population = parseWith(
    populationSchema,
    rounded({
      formatVersion: 1,
      name,
      children: histories.length,
      attempts: difficulties.length,
      difficulty: { from, mean: mean(difficulties), to },
      unsettled,
      heldOut,
      ...anchored(modelOf(sample, solution, unsettled), sweetSpot),
    }),
  )
  if (!population.ok)
    return fail({
      cause: `The log fits no believable children (${population.problems[0]!.place})`,
      fix: 'Check how its columns and units are read.',
    })
  const comparison = comparisonOf(outcomesOf(childrenOf(population.value), histories, unrecorded), sweetSpot)
  return ok({
    population: population.value,
    comparison,
    warnings: warningsOf(population.value, everyone, attempts.length),
  })
}

const FEW_CHILDREN = 30
/** A smaller share of the attempts moves no forecast by more than a point or so. */
const MANY_OUTLIERS = 0.02

function warningsOf(population: FittedPopulation, everyone: readonly History[], logged: number): string[] {
  const { children } = population
  const counted = everyone.flat()
  const outliers = counted.filter(({ isOutlier }) => isOutlier).length
  const slopes = slopeWarning(population)
  return [
    slopes && `${slopes} Log play at several difficulties before you compare rules.`,
    children < FEW_CHILDREN &&
      `With only ${count(children, 'child', 'children')}, a forecast for others may be out by 10 points or more.`,
    outliers > MANY_OUTLIERS * counted.length &&
      `${count(outliers, 'completion has', 'completions have')} a time of 0, or one too long to have been play. Such times stay as common among the fitted children, so leave those rows out if they are faults of the log.`,
    children < everyone.length &&
      `The fit takes ${count(children, 'child', 'children')}, drawn by lot from the log’s ${count(everyone.length, 'child', 'children')}.`,
    counted.length < logged &&
      `Only each child’s first ${MAX_HISTORY} attempts count, which leaves out ${count(logged - counted.length, 'later one')}.`,
  ].filter((warning) => typeof warning === 'string')
}

/** The fit leaves these rows out. Where no row has a difficulty, it refuses the log instead. */
export function rowsWithoutDifficulty({ attempts, difficultyProblems }: Log): Problem[] {
  return attempts.some(hasDifficulty) ? difficultyProblems : []
}

/** Four figures are more than any log settles. They keep links short, and the last bits of `exp` out of the file. */
function rounded(value: unknown): unknown {
  const text = JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'number' && !Number.isInteger(inner)
      ? Number(Number(inner.toFixed(9)).toPrecision(4))
      : inner,
  )
  return JSON.parse(text)
}
