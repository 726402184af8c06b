import type { Estimate, Figure, Observation } from '#core/playtest/observation'
import { formatDuration, formatNumber } from '../../kit/format'

/** Always to one decimal, so that a column of rates lines up. */
export function formatRate(share: number | undefined): string {
  return share === undefined ? '–' : `${(100 * share).toFixed(1)}%`
}

const NAMES = {
  winRate: { raw: 'Win rate', adjusted: 'Adjusted win rate' },
  seconds: { raw: 'Median time', adjusted: 'Adjusted time' },
}

export const ADJUSTED = 'For the typical player of the whole playtest, whoever reached this level.'

export function figureName(figure: Figure, adjusted: boolean): string {
  return NAMES[figure][adjusted ? 'adjusted' : 'raw']
}

export function formatEstimate(figure: Figure, estimate: Estimate | undefined): string {
  return figure === 'seconds' && estimate ? formatDuration(estimate.value) : formatRate(estimate?.value)
}

export function formatInterval(figure: Figure, estimate: Estimate | undefined): string {
  if (!estimate?.interval) return '–'
  const { low, high } = estimate.interval
  return figure === 'seconds'
    ? `${formatDuration(low)} to ${formatDuration(high)}`
    : `${(100 * low).toFixed(1)}–${formatRate(high)}`
}

/** Absent without a win. */
export function attemptsForWin({ winRate, estimates }: Observation): number | undefined {
  return winRate && estimates.winRate?.value ? 1 / estimates.winRate.value : undefined
}

/** The figures that the data gives for one level. */
export function factsOf(observation: Observation): { label: string; value: string }[] {
  const { winRate, medianSeconds, attempts, players, winners } = observation
  const { winRate: rate, seconds } = observation.estimates
  const forWin = attemptsForWin(observation)
  const facts: [string, string | false | undefined][] = [
    [figureName('winRate', rate?.adjusted === true), rate && formatRate(rate.value)],
    ['95% interval', rate?.interval && formatInterval('winRate', rate)],
    ['Attempts for a win', forWin !== undefined && formatNumber(forWin, 1)],
    ['Raw win rate', rate?.adjusted && formatRate(winRate)],
    ['Adjusted time', seconds?.adjusted && formatDuration(seconds.value)],
    ['Median time', medianSeconds !== undefined && formatDuration(medianSeconds)],
    ['Attempts', attempts !== undefined && formatNumber(attempts)],
    ['Players', players !== undefined && formatNumber(players)],
    [
      'Players with no win',
      players !== undefined && winners !== undefined && formatNumber(players - winners),
    ],
  ]
  return facts.flatMap(([label, value]) => (value ? { label, value } : []))
}
