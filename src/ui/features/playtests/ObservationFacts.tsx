import type { Observation } from '#core/playtest/observation'
import { formatDuration, formatNumber } from '../../kit/format'

/** Always to one decimal, so that a column of rates lines up. */
export function formatRate(share: number | undefined): string {
  return share === undefined ? '–' : `${(100 * share).toFixed(1)}%`
}

export function formatInterval({ interval }: Observation): string {
  return interval ? `${(100 * interval.low).toFixed(1)}–${formatRate(interval.high)}` : '–'
}

/** The figures that the data gives for one level. */
export function factsOf(observation: Observation): { label: string; value: string }[] {
  const { winRate, interval, attemptsPerWin, medianSeconds, attempts, players, winners } = observation
  const facts: [string, string | false][] = [
    ['Win rate', winRate !== undefined && formatRate(winRate)],
    ['95% interval', interval !== undefined && formatInterval(observation)],
    ['Attempts for a win', attemptsPerWin !== undefined && formatNumber(attemptsPerWin, 1)],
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
