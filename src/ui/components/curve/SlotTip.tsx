import type { Finding } from '#core/finding'
import { slotName, type Ramp } from '#core/ramp/ramp'
import type { Targets } from '#core/target-curve'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { TipCard } from '../../kit/charts/ChartTip'
import { formatNumber } from '../../kit/format'
import type { ColouredSeries } from './curve'
import { formatTarget, TARGET_COLOR, TARGET_NAMES } from './target'

interface SlotTipProps {
  ramp: Ramp
  at: number
  findings: readonly Finding[]
  series: readonly ColouredSeries[]
  targets: Targets | undefined
  /** How many slots to either side the mark under the pointer stands for. */
  reach: number
}

export function SlotTip({ ramp, at, findings, series, targets, reach }: SlotTipProps) {
  const standing = ramp.standings[at]
  const { chapter, target, pinned, pinnedAs } = ramp.track.slots[at] ?? {}
  const own = findings.filter(({ slot }) => slot === at)
  const near = findings.filter(({ slot }) => slot !== undefined && slot !== at && Math.abs(slot - at) < reach)
  const tier = (id: string | undefined) => id && labelOf(ramp.rubric.ladder, id)
  const aim = targets?.values[at]
  const rows = [
    { label: 'Chapter', value: chapter },
    { label: 'Pinned', value: pinned ? (pinnedAs ? `As ${pinnedAs}` : 'Here') : undefined },
    { label: 'Score', value: standing?.rating?.score },
    { label: 'Tier', value: tier(standing?.effectiveTier) },
    { label: 'Measured tier', value: standing?.inEffect ? tier(standing.measuredTier) : undefined },
    { label: 'Target tier', value: tier(target) },
    ...(targets && aim !== undefined
      ? [
          {
            label: TARGET_NAMES[targets.measure],
            color: TARGET_COLOR,
            value: formatTarget(targets.measure, aim),
          },
        ]
      : []),
    ...series.map(({ label, color, valueAt }) => ({ label, color, value: formatNumber(valueAt(at), 0) })),
  ]
  return (
    <TipCard
      title={`${at + 1}. ${slotName(ramp, at)}`}
      rows={rows.filter(({ value }) => value !== undefined)}
    >
      {own.map(({ message }, index) => (
        <span key={index} className="muted">
          {message}
        </span>
      ))}
      {near.length > 0 && <b>{count(near.length, 'more finding')} close by</b>}
    </TipCard>
  )
}
