import type { TargetMeasure, Targets } from '#core/target-curve'
import { asDifficulty } from '#core/target-departures'
import { seriesColor } from '../../kit/colors'
import { formatNumber } from '../../kit/format'
import type { ColouredSeries } from './curve'

/** No other line takes it until six are on offer. */
export const TARGET_COLOR = seriesColor(0)

export const TARGET_NAMES: Record<TargetMeasure, string> = {
  score: 'Target score',
  winRate: 'Target win rate',
}

export function formatTarget(measure: TargetMeasure, value: number): string {
  return `${formatNumber(value, 0)}${measure === 'winRate' ? '%' : ''}`
}

export function targetLine({ measure, values }: Targets): ColouredSeries {
  return {
    id: 'target',
    label: measure === 'score' ? TARGET_NAMES.score : 'Target (% of attempts lost)',
    color: TARGET_COLOR,
    valueAt: (slot) => (values[slot] === undefined ? undefined : asDifficulty(measure, values[slot])),
  }
}
