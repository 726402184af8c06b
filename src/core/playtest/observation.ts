import { MAX_SCORE } from '../scoring'
import { wilsonInterval, type Interval } from '../statistics/intervals'
import { median, quantiles } from '../statistics/summary'
import type { LevelResult } from './playtest'

export const THIN_ATTEMPTS = 30
export const THIN_PLAYERS = 5
/** A spike takes this many times the attempts, or the time, of the levels around it. */
export const SPIKE_RATIO = 1.75
/** It is also a step up from the level before, which the end of a hard stretch is not. */
const SPIKE_STEP = 1.25

export interface Observation extends LevelResult {
  winRate?: number
  interval?: Interval
  /** Absent without a win. */
  attemptsPerWin?: number
  /** From 0 to 100: the share of attempts lost, or in data without wins the time on a log scale. */
  difficulty?: number
  thin: boolean
}

export function observe(levels: readonly LevelResult[]): Observation[] {
  const observations = levels.map(observeLevel)
  if (observations.some(({ winRate }) => winRate !== undefined)) return observations
  const logTimes = levels.flatMap(({ medianSeconds }) =>
    medianSeconds === undefined ? [] : Math.log1p(medianSeconds),
  )
  const [least = 0, most = 0] = quantiles(logTimes, [0, 1])
  return observations.map((observation) => {
    if (observation.medianSeconds === undefined) return observation
    const share = most > least ? (Math.log1p(observation.medianSeconds) - least) / (most - least) : 0.5
    return { ...observation, difficulty: MAX_SCORE * share }
  })
}

function observeLevel(result: LevelResult): Observation {
  const { attempts, wins = 0, players, statedWinRate } = result
  const thin = (attempts ?? Infinity) < THIN_ATTEMPTS || (players ?? Infinity) < THIN_PLAYERS
  const winRate = attempts ? Math.min(1, wins / attempts) : statedWinRate
  if (winRate === undefined) return { ...result, thin }
  const trials = result.independentAttempts ?? attempts ?? players
  return {
    ...result,
    winRate,
    interval: trials ? wilsonInterval(winRate * trials, trials) : undefined,
    attemptsPerWin: winRate > 0 ? 1 / winRate : undefined,
    difficulty: MAX_SCORE * (1 - winRate),
    thin,
  }
}

type Sequence = readonly (Observation | undefined)[]

/** For each slot that is a spike, how many times harder it is than the two on either side. */
export function spikesAlong(sequence: Sequence): (number | undefined)[] {
  const usesTime = sequence.every((level) => level?.winRate === undefined)
  const costOf = (level?: Observation) =>
    usesTime ? level?.medianSeconds : level?.winRate === undefined ? undefined : 1 / level.winRate
  return sequence.map((level, at) => {
    const cost = costOf(level)
    const costsIn = (from: number, to: number) =>
      sequence.slice(Math.max(0, from), to).flatMap((near) => costOf(near) ?? [])
    const before = costsIn(at - 2, at)
    if (!level || level.thin || cost === undefined || !(cost >= SPIKE_STEP * before.at(-1)!)) return undefined
    const usual = median([...before, ...costsIn(at + 1, at + 3)])
    const beyondDoubt = !level.interval || 1 / level.interval.high > usual
    return cost >= SPIKE_RATIO * usual && beyondDoubt ? cost / usual : undefined
  })
}

/**
 * For each slot, the share of its players who are gone by the next. That means something only when one group
 * was followed from the start, so data in which the counts keep rising and falling gives nothing.
 */
export function dropOffAlong(sequence: Sequence): (number | undefined)[] | undefined {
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
