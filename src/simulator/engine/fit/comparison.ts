// Logged play beside its forecast, as figures and as the data of charts.
import { groupBy } from '#core/group'
import { histogram, mean, median, quantiles } from '#core/statistics/summary'
import { inSweetSpot, type SweetSpot } from '../sweet-spot'
import type { Children, HeldOut, Play } from './fitted-population'
import { ASSUMED_CHILDREN, forecast, type Outcome } from './forecast'
import { firstOf, type History } from './histories'
import type { Unrecorded } from './unsettled'

export const SOURCES = ['logged', 'fitted', 'assumed'] as const
export type Source = (typeof SOURCES)[number]
export type BySource<T> = Record<Source, T>

/** More would slow a comparison down, and not change it. */
const MAX_ATTEMPTS = 6000

/** By child. `histories` must be in random order, as only the first are taken. */
export function outcomesOf(
  children: Children,
  histories: readonly History[],
  unrecorded: readonly Unrecorded[],
): BySource<Outcome[][]> {
  const logged = firstOf(histories, MAX_ATTEMPTS)
  return {
    logged,
    fitted: forecast(children, logged, unrecorded),
    assumed: forecast(ASSUMED_CHILDREN, logged, unrecorded),
  }
}

function bySource<T>(valueOf: (source: Source) => T): BySource<T> {
  return { logged: valueOf('logged'), fitted: valueOf('fitted'), assumed: valueOf('assumed') }
}

function shareOf(outcomes: readonly Outcome[], holds: (outcome: Outcome) => boolean): number {
  return outcomes.filter(holds).length / (outcomes.length || 1)
}

const completed = (outcomes: readonly Outcome[]) => outcomes.filter(({ quit }) => !quit)

function playOf(outcomes: readonly Outcome[], sweetSpot: SweetSpot): Play {
  const completions = completed(outcomes)
  return {
    sweetSpotShare: shareOf(outcomes, (outcome) => inSweetSpot(sweetSpot, outcome)),
    medianSeconds: median(completions.map(({ duration }) => duration)) || 0,
    mistakes: mean(completions.map(({ mistakes }) => mistakes)) || 0,
    quitShare: shareOf(outcomes, ({ quit }) => quit),
  }
}

export function heldOutOf(outcomes: BySource<Outcome[][]>, sweetSpot: SweetSpot): HeldOut {
  const { logged } = outcomes
  const attempts = logged.flat().length
  const shareIn = (own: readonly Outcome[]) => shareOf(own, (outcome) => inSweetSpot(sweetSpot, outcome))
  const scored = (forecasts: readonly Outcome[][]) => ({
    ...playOf(forecasts.flat(), sweetSpot),
    childError: logged.reduce(
      (error, own, child) =>
        error + (Math.abs(shareIn(own) - shareIn(forecasts[child]!)) * own.length) / attempts,
      0,
    ),
  })
  return {
    children: logged.length,
    attempts,
    sweetSpot,
    logged: playOf(logged.flat(), sweetSpot),
    fitted: scored(outcomes.fitted),
    assumed: scored(outcomes.assumed),
  }
}

export interface Comparison {
  /** The share of completions in each span of seconds. The spans are equal in ratio, and the ends hold what lies beyond. */
  times: ({ from: number; to: number } & BySource<number>)[]
  /** The share of completions with so many mistakes. The last holds all with more. */
  mistakes: ({ count: number } & BySource<number>)[]
  /** Play in each band of difficulty that the log has enough of. */
  bands: ({ difficulty: number; attempts: number } & BySource<Play>)[]
}

const TIME_BINS = 24
const MAX_MISTAKE_BINS = 12
const MIN_BAND_ATTEMPTS = 20

export function comparisonOf(byChild: BySource<Outcome[][]>, sweetSpot: SweetSpot): Comparison {
  const outcomes = bySource((source) => byChild[source].flat())
  const completions = bySource((source) => completed(outcomes[source]))

  const logTimes = bySource((source) =>
    completions[source].map(({ duration }) => Math.log(Math.max(duration, 0.01))),
  )
  const [shortest, longest] = quantiles(logTimes.logged, [0.01, 0.99])
  const [usualShortest, usualLongest] = quantiles(logTimes.assumed, [0.05, 0.95])
  const [low, high] = [Math.min(shortest!, usualShortest!) - 0.4, Math.max(longest!, usualLongest!) + 0.4]
  const bins = bySource((source) => histogram(logTimes[source], low, high, TIME_BINS))
  const times = bins.logged.map(({ from, to }, at) => ({
    from: Math.exp(from),
    to: Math.exp(to),
    ...bySource((source) => bins[source][at]!.count / (logTimes[source].length || 1)),
  }))

  const [many] = quantiles(
    completions.logged.map(({ mistakes }) => mistakes),
    [0.98],
  )
  const most = Math.min(MAX_MISTAKE_BINS, Math.max(4, Math.ceil(many! || 0)))
  const mistakes = Array.from({ length: most + 1 }, (_, count) => ({
    count,
    ...bySource((source) =>
      shareOf(completions[source], (outcome) => Math.min(outcome.mistakes, most) === count),
    ),
  }))

  const banded = bySource((source) =>
    groupBy(outcomes[source], ({ difficulty }) => Math.round(difficulty * 10)),
  )
  const bands = [...banded.logged]
    .filter(([, own]) => own.length >= MIN_BAND_ATTEMPTS)
    .sort(([a], [b]) => a - b)
    .map(([band, own]) => ({
      difficulty: band / 10,
      attempts: own.length,
      ...bySource((source) => playOf(banded[source].get(band) ?? [], sweetSpot)),
    }))
  return { times, mistakes, bands }
}
