import { MAX_SCORE } from '../scoring'
import { wilsonInterval, Z_95, type Interval } from '../statistics/intervals'
import { quantiles } from '../statistics/summary'
import type { LevelResult } from './playtest'
import { spikesAmong } from './spikes'

export const THIN_ATTEMPTS = 30
export const THIN_PLAYERS = 5
/** The standard deviation of players' log times, where the data keeps none. Real logs have from 0.4 to 1. */
const USUAL_TIME_SPREAD = 0.8
/** A median is this much less exact than a mean. */
const MEDIAN_ERROR = 1.25

/** Adjusted figures are those of the typical player. Where the data gives none, the raw ones stand in. */
export type Basis = 'adjusted' | 'raw'

export type Figure = 'winRate' | 'seconds'

export interface Estimate {
  value: number
  interval?: Interval
  adjusted: boolean
}

export interface Observation extends LevelResult {
  /** Raw, as are its interval and the attempts for a win. */
  winRate?: number
  interval?: Interval
  /** Absent without a win. */
  attemptsPerWin?: number
  /** On the basis that was asked for. Curves, spikes and calibration rest on these. */
  estimates: Partial<Record<Figure, Estimate>>
  /** From 0 to 100: the estimated share of attempts lost, or in data without wins the time on a log scale. */
  difficulty?: number
  difficultyInterval?: Interval
  thin: boolean
}

export function observe(levels: readonly LevelResult[], basis: Basis = 'adjusted'): Observation[] {
  const observations = levels.map((level) => observeLevel(level, basis))
  const figure = leadingFigure(observations)
  const difficultyOf =
    figure === 'winRate' ? (rate: number) => MAX_SCORE * (1 - rate) : timeScale(observations)
  return observations.map((observation) => {
    const estimate = observation.estimates[figure]
    if (!estimate) return observation
    const ends = estimate.interval && [estimate.interval.low, estimate.interval.high].map(difficultyOf)
    const difficultyInterval = ends && { low: Math.min(...ends), high: Math.max(...ends) }
    return { ...observation, difficulty: difficultyOf(estimate.value), difficultyInterval }
  })
}

/** What difficulty is judged by: wins, unless there are none to go by, or only times differ as nobody ever lost. */
export function leadingFigure(levels: readonly (Observation | undefined)[]): Figure {
  const rates = levels.flatMap((level) => level?.winRate ?? [])
  const isTimed = levels.some((level) => level?.estimates.seconds)
  return isTimed && rates.every((rate) => rate === 1) ? 'seconds' : 'winRate'
}

export function hasAdjusted(levels: readonly LevelResult[]): boolean {
  return levels.some((level) => (level.adjustedWinRate ?? level.adjustedSeconds) !== undefined)
}

function timeScale(observations: readonly Observation[]): (seconds: number) => number {
  const logTimes = observations.flatMap(({ estimates: { seconds } }) =>
    seconds ? Math.log1p(seconds.value) : [],
  )
  const [least = 0, most = 0] = quantiles(logTimes, [0, 1])
  return (seconds) =>
    MAX_SCORE *
    (most > least ? Math.min(1, Math.max(0, (Math.log1p(seconds) - least) / (most - least))) : 0.5)
}

function observeLevel(result: LevelResult, basis: Basis): Observation {
  const { attempts, wins = 0, players, statedWinRate } = result
  const thin = (attempts ?? Infinity) < THIN_ATTEMPTS || (players ?? Infinity) < THIN_PLAYERS
  const winRate = attempts ? Math.min(1, wins / attempts) : statedWinRate
  const trials = result.independentAttempts ?? attempts ?? players
  const interval = winRate !== undefined && trials ? wilsonInterval(winRate * trials, trials) : undefined
  const adjusted = (value?: number, low?: number, high?: number): Estimate | undefined =>
    basis === 'raw' || value === undefined
      ? undefined
      : {
          value,
          interval: low === undefined || high === undefined ? undefined : { low, high },
          adjusted: true,
        }
  const estimates = {
    winRate:
      adjusted(result.adjustedWinRate, result.adjustedWinRateLow, result.adjustedWinRateHigh) ??
      (winRate === undefined ? undefined : { value: winRate, interval, adjusted: false }),
    seconds:
      adjusted(result.adjustedSeconds, result.adjustedSecondsLow, result.adjustedSecondsHigh) ??
      medianTime(result),
  }
  return { ...result, winRate, interval, attemptsPerWin: winRate ? 1 / winRate : undefined, estimates, thin }
}

function medianTime({ medianSeconds: value, players, rows, attempts }: LevelResult): Estimate | undefined {
  if (value === undefined) return undefined
  // A lone row is a level's summary, which may stand for any number of players.
  const times = players ?? (rows > 1 ? rows : attempts)
  if (!times) return { value, adjusted: false }
  const reach = Math.exp((Z_95 * MEDIAN_ERROR * USUAL_TIME_SPREAD) / Math.sqrt(times))
  return { value, interval: { low: value / reach, high: value * reach }, adjusted: false }
}

/** For each level that is a spike in the order played, how many times harder it is than those around it. */
export function spikesAlong(sequence: readonly (Observation | undefined)[]): (number | undefined)[] {
  const figure = leadingFigure(sequence)
  return spikesAmong(
    sequence.map((level) => {
      const estimate = level?.estimates[figure]
      if (!estimate || (figure === 'seconds' && estimate.value === 0)) return undefined
      const { value, interval: { low, high } = { low: value, high: value } } = estimate
      const { thin } = level
      if (figure === 'seconds') return { ease: 1 / value, low: 1 / high, high: 1 / low, thin }
      // An adjusted rate is never quite 0, yet no number of attempts has won such a level.
      return level.winRate === 0 ? { ease: 0, low: 0, high, thin } : { ease: value, low, high, thin }
    }),
  )
}

/**
 * For each level in the order played, the share of its players who are gone by the next. That means something only when one group
 * was followed from the start, so data in which the counts keep rising and falling gives nothing.
 */
export function dropOffAlong(
  sequence: readonly (Observation | undefined)[],
): (number | undefined)[] | undefined {
  const counts = sequence.map((level) => level?.players)
  const steps = counts.map((players, at) => {
    const next = counts[at + 1]
    return players && next !== undefined ? 1 - next / players : undefined
  })
  const known = steps.filter((step) => step !== undefined)
  const first = counts.find((players) => players !== undefined) ?? 0
  const rises = known.filter((step) => step < -0.02).length
  const isFunnel = counts.every((players = 0) => players <= 1.02 * first) && rises <= known.length / 10
  if (known.length === 0 || !isFunnel) return undefined
  return steps.map((step) => (step === undefined || step < -0.02 ? undefined : Math.max(0, step)))
}
