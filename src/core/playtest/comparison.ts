import { spearman } from '../statistics/correlation'
import { fitLinear, predict } from '../statistics/regression'
import { median } from '../statistics/summary'
import { count } from '../text'
import type { Observation } from './observation'

export const MIN_COMPARED_LEVELS = 4
/** In robust standard deviations of the gaps. */
const OUTLIER_GAP = 2
const MIN_OUTLIER_POINTS = 5

export interface Pair {
  score: number
  /** The measured tier's position on the ladder. */
  tierRank: number
  observation: Observation & { difficulty: number }
}

export type Point<P extends Pair = Pair> = P & {
  /** Observed difficulty, less what the line expects at this score. */
  gap: number
  /** The tier that it would have if the measured tiers were dealt out in the observed order. */
  observedTierRank: number
  outlier: boolean
}

export interface Comparison<P extends Pair = Pair> {
  points: Point<P>[]
  /** The observed difficulty that goes with a score. */
  expected: (score: number) => number
  correlation: number
}

/** Holds measured scores against observed difficulty. Thin samples are placed, but do not move the line. */
export function compare<P extends Pair>(pairs: readonly P[]): Comparison<P> | undefined {
  if (pairs.length < MIN_COMPARED_LEVELS) return undefined
  const firm = pairs.filter(({ observation }) => !observation.thin)
  const basis = firm.length >= MIN_COMPARED_LEVELS ? firm : pairs
  const difficulties = basis.map(({ observation }) => observation.difficulty)
  const line = fitLinear(
    basis.map(({ score }) => [score]),
    difficulties,
    { nonNegative: true },
  )
  const expected = (score: number) => predict(line, [score])
  const gapOf = ({ score, observation }: Pair) => observation.difficulty - expected(score)
  const usualGap = 1.4826 * median(basis.map((pair) => Math.abs(gapOf(pair))))

  const tierRanks = pairs.map(({ tierRank }) => tierRank).sort((a, b) => a - b)
  const easiestFirst = pairs.toSorted(
    (a, b) => a.observation.difficulty - b.observation.difficulty || a.tierRank - b.tierRank,
  )
  const observedRanks = new Map(easiestFirst.map((pair, at) => [pair, tierRanks[at]!]))
  const points = pairs.map((pair) => {
    const gap = gapOf(pair)
    const outlier =
      !pair.observation.thin && Math.abs(gap) > Math.max(MIN_OUTLIER_POINTS, OUTLIER_GAP * usualGap)
    return { ...pair, gap, observedTierRank: observedRanks.get(pair)!, outlier }
  })
  return {
    points,
    expected,
    correlation: spearman(
      basis.map(({ score }) => score),
      difficulties,
    ),
  }
}

/** The figures of a level as lines of text, for the evidence of an override. */
export function describeObservation(observation: Observation): string[] {
  const { players, attempts, wins, winRate, interval, attemptsPerWin, medianSeconds, thin } = observation
  const { adjustedWinRate, adjustedWinRateLow, adjustedWinRateHigh, adjustedSeconds } = observation
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`
  const range = (low?: number, high?: number) =>
    low === undefined || high === undefined ? '' : ` (95% interval ${percent(low)} to ${percent(high)})`
  return [
    adjustedWinRate !== undefined &&
      `Adjusted win rate, for the typical player: ${percent(adjustedWinRate)}${range(adjustedWinRateLow, adjustedWinRateHigh)}`,
    adjustedSeconds !== undefined && `Adjusted time, for the typical player: ${adjustedSeconds} s`,
    winRate !== undefined && `Win rate: ${percent(winRate)}${range(interval?.low, interval?.high)}`,
    attempts !== undefined && `Wins: ${wins} of ${count(attempts, 'attempt')}`,
    attemptsPerWin !== undefined && `Attempts for a win: ${attemptsPerWin.toFixed(1)}`,
    medianSeconds !== undefined && `Median time: ${medianSeconds} s`,
    players !== undefined && `Players: ${players}`,
    thin && 'The sample is thin.',
  ].filter((line) => line !== false)
}
