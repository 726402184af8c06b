import { memo } from 'react'
import { MAX_SCORE } from '#core/scoring'
import type { Spread } from '#core/spread'
import { sum } from '#core/statistics/summary'
import type { Term } from '#core/term'
import { capitalise } from '#core/text'
import { Histogram, type ColoredBin, type HistogramProps } from '../kit/charts/Histogram'
import { tierColor } from './TierBadge'

interface ScoreSpreadProps extends Omit<HistogramProps, 'bins' | 'xLabel' | 'yLabel'> {
  spread: Spread
  ladder: readonly Term[]
  noun: string
}

const BIN_WIDTH = 5

/** A histogram of scores, stacked by measured tier. */
export const ScoreSpread = memo(function ScoreSpread({
  spread,
  ladder,
  noun,
  ...histogram
}: ScoreSpreadProps) {
  const bins: ColoredBin[] = []
  for (let from = 0; from < MAX_SCORE; from += BIN_WIDTH) {
    const to = from + BIN_WIDTH
    const last = to === MAX_SCORE ? to : to - 1
    const scores = spread.scores.slice(from, last + 1)
    const stack = ladder.map(({ label }, rank) => ({
      label,
      color: tierColor(rank, ladder.length),
      count: sum(scores.map((byRank) => byRank[rank] ?? 0)),
    }))
    bins.push({
      from,
      to,
      label: `Scores ${from} to ${last}`,
      stack,
      count: sum(stack.map(({ count }) => count)),
    })
  }
  return <Histogram bins={bins} xLabel="Score" yLabel={capitalise(`${noun}s`)} {...histogram} />
})
