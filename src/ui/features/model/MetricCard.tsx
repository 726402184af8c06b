import { Wand2 } from 'lucide-react'
import { useMemo } from 'react'
import { proposeRange, rangeFault, type RangeFault } from '#core/ranges'
import type { Range, ScoredMetric } from '#core/scoring'
import { histogram, quantiles } from '#core/statistics/summary'
import { capitalise } from '#core/text'
import { Button } from '../../kit/Button'
import { Histogram, type ColoredBin } from '../../kit/charts/Histogram'
import { Checkbox } from '../../kit/Choice'
import { NumberField } from '../../kit/Field'
import { formatNumber, formatPercent } from '../../kit/format'
import { Row, Spacer, Stack } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import styles from './Model.module.css'
import { WeightField } from './WeightField'

const MAX_BINS = 24

interface MetricCardProps {
  metric: ScoredMetric
  /** The library's raw values. */
  values: readonly number[]
  noun: string
  /** Whether the game's model can store a reversed direction. */
  invertible: boolean
  onRange: (range: Partial<Range>) => void
  /** Absent where the metric is its part's only one. */
  onWeight?: (weight: number) => void
}

export function MetricCard({ metric, values, noun, invertible, onRange, onWeight }: MetricCardProps) {
  const { label, min, max, scale } = metric
  const bins = useMemo(() => binsOf(values, min, max), [values, min, max])
  const fault = useMemo(() => rangeFault(values, { min, max, scale }), [values, min, max, scale])
  const proposal = useMemo(() => proposeRange(values), [values])
  const isNews = proposal && (proposal.min !== min || proposal.max !== max)
  const controls = (
    <Stack gap={2}>
      <div className={styles.numbers}>
        <NumberField
          label="From"
          aria-label={`${label}: from`}
          value={min}
          onChange={(value) => onRange({ min: value })}
        />
        <NumberField
          label="To"
          aria-label={`${label}: to`}
          value={max}
          error={max <= min && `Must be above ${min}`}
          onChange={(value) => onRange({ max: value })}
        />
        {onWeight && (
          <WeightField
            label="Share of part"
            name={`${label}: share of part`}
            weight={metric.weight}
            onChange={onWeight}
          />
        )}
      </div>
      <Row wrap gap={3}>
        <Checkbox
          label="Log scale"
          checked={scale === 'log'}
          onChange={(log) => onRange({ scale: log ? 'log' : undefined })}
        />
        {invertible && (
          <Checkbox
            label="Higher is easier"
            checked={metric.inverted ?? false}
            onChange={(on) => onRange({ inverted: on || undefined })}
          />
        )}
        <Spacer />
        {isNews && (
          <Button
            size="sm"
            variant={fault ? 'secondary' : 'ghost'}
            icon={Wand2}
            onClick={() => onRange(proposal)}
          >
            Use {formatNumber(proposal.min, 4)} to {formatNumber(proposal.max, 4)}
          </Button>
        )}
      </Row>
      {fault && (
        <Notice tone={fault.kind === 'constant' ? 'neutral' : 'warning'}>
          {describeFault(fault, metric, noun)}
        </Notice>
      )}
    </Stack>
  )
  return (
    <Histogram
      bare
      className={styles.metric}
      title={label}
      description={metric.definition}
      bins={bins}
      xLabel="Raw value"
      yLabel={capitalise(`${noun}s`)}
      height={146}
      marks={
        max > min
          ? [
              { at: min, label: 'From' },
              { at: max, label: 'To' },
            ]
          : []
      }
      footer={controls}
    />
  )
}

function describeFault(fault: RangeFault, { min, max }: Range, noun: string): string {
  if (fault.kind === 'constant') return `Every ${noun} has the same value, so this tells none apart.`
  if (fault.kind === 'cramped')
    return `Too wide: the library spans only ${formatNumber(fault.span, 0)} of its 100 points.`
  const end = fault.kind === 'high' ? `${formatNumber(max, 4)} or more` : `${formatNumber(min, 4)} or less`
  return `Saturated: ${formatPercent(fault.share)} of the ${noun}s are at ${end}, and all score alike on it.`
}

/** Covers the range and all but the far outliers, which count in the end bins. Bins outside the range are grey. */
function binsOf(values: readonly number[], min: number, max: number): ColoredBin[] {
  const [low = min, high = max] =
    values.length > 0 ? quantiles(values, values.length > 200 ? [0.005, 0.995] : [0, 1]) : []
  const from = Math.min(low, min, max)
  const to = Math.max(high, min, max)
  const whole = values.every(Number.isInteger) && to - from >= 1
  // Whole numbers get bins of a whole width, centred on them, or some bins would hold more of them than others.
  const width = Math.ceil((Math.ceil(to) - Math.floor(from) + 1) / MAX_BINS)
  const count = whole ? Math.ceil((Math.ceil(to) - Math.floor(from) + 1) / width) : MAX_BINS
  const start = whole ? Math.floor(from) - 0.5 : from
  return histogram(values, start, whole ? start + count * width : to, count).map((bin) => ({
    ...bin,
    label: whole
      ? [...new Set([bin.from + 0.5, bin.to - 0.5])].map((edge) => formatNumber(edge)).join(' to ')
      : undefined,
    color: bin.to <= min || bin.from >= max ? 'var(--line-control)' : undefined,
  }))
}
