import { useState, type ReactNode } from 'react'
import type { Bin } from '#core/statistics/summary'
import { formatNumber } from '../format'
import styles from './charts.module.css'
import { FloatingTip, TipCard } from './ChartTip'
import { Figure, type FigureProps } from './Figure'
import { PlainAxes } from './PlainAxes'
import { ticksBetween } from './ticks'
import { useWidth } from './useWidth'

export interface ColoredBin extends Bin {
  color?: string
  /** Names the bin in the tooltip, in place of its edges. */
  label?: string
  /** Its count by kind, drawn as a stack. */
  stack?: readonly { label: string; count: number; color: string }[]
}

export interface HistogramProps extends Omit<FigureProps, 'csv' | 'children'> {
  bins: readonly ColoredBin[]
  xLabel: string
  /** What is counted: "Levels". */
  yLabel: string
  /** Upright lines, such as the ends of a range. */
  marks?: readonly { at: number; label: string; anchor?: 'start' | 'middle' }[]
  height?: number
}

const EDGE = { top: 16, right: 12, bottom: 34, left: 46 }

/** Plain SVG, so that the first screen can show it and the model editor can show dozens. */
export function Histogram({ bins, xLabel, yLabel, marks = [], height = 170, ...figure }: HistogramProps) {
  const [box, width] = useWidth()
  const [pointed, setPointed] = useState<number>()
  const [min, max] = [bins[0]?.from ?? 0, bins.at(-1)?.to ?? 1]
  const tallest = Math.max(1, ...bins.map((bin) => bin.count))
  const floor = height - EDGE.bottom
  const x = (value: number) =>
    EDGE.left + ((value - min) / (max - min || 1)) * Math.max(0, width - EDGE.left - EDGE.right)
  const y = (count: number) => floor - (count / tallest) * (floor - EDGE.top)
  const tipBin = bins[pointed ?? -1]

  function bar(bin: ColoredBin): ReactNode {
    let below = 0
    const across = Math.max(1, x(bin.to) - x(bin.from) - 2)
    return (bin.stack ?? [bin]).map(({ count, color = 'var(--series-0)' }, at) => {
      below += count
      return (
        count > 0 && (
          <rect
            key={at}
            x={x(bin.from) + 1}
            y={Math.min(y(below), floor - 1.5)}
            width={across}
            height={Math.max(1.5, floor - y(count))}
            rx={1.5}
            fill={color}
          />
        )
      )
    })
  }

  return (
    <Figure
      {...figure}
      csv={() => [
        [`${xLabel} from`, `${xLabel} to`, yLabel],
        ...bins.map((bin) => [bin.from, bin.to, bin.count]),
      ]}
    >
      <div ref={box} className={styles.plot} style={{ height }}>
        <svg
          {...{ width, height }}
          role="img"
          aria-label={`${yLabel} by ${xLabel.toLowerCase()}`}
          onPointerLeave={() => setPointed(undefined)}
        >
          <PlainAxes
            {...{ width, height }}
            edge={EDGE}
            x={{ label: xLabel, ticks: ticksBetween(min, max, width / 60), at: x }}
            y={{ label: yLabel, ticks: ticksBetween(0, tallest, height / 45, 1), at: y }}
          />
          {bins.map((bin, at) => (
            <g key={at} onPointerEnter={() => setPointed(at)}>
              <rect
                x={x(bin.from)}
                y={EDGE.top}
                width={x(bin.to) - x(bin.from)}
                height={floor - EDGE.top}
                fill={at === pointed ? 'var(--hover)' : 'transparent'}
              />
              {bar(bin)}
            </g>
          ))}
          {marks.map(({ at, label, anchor = 'middle' }) => (
            <g key={label} pointerEvents="none">
              <line
                x1={x(at)}
                x2={x(at)}
                y1={EDGE.top - 3}
                y2={floor}
                stroke="var(--text-soft)"
                strokeDasharray="3 3"
              />
              <text x={x(at)} y={EDGE.top - 6} textAnchor={anchor}>
                {label}
              </text>
            </g>
          ))}
        </svg>
        {tipBin && (
          <FloatingTip
            x={x((tipBin.from + tipBin.to) / 2)}
            width={width}
            gap={(x(tipBin.to) - x(tipBin.from)) / 2 + 6}
          >
            <TipCard
              title={tipBin.label ?? `${formatNumber(tipBin.from)} to ${formatNumber(tipBin.to)}`}
              rows={(tipBin.stack?.filter(({ count }) => count > 0) ?? [{ ...tipBin, label: yLabel }]).map(
                ({ label, color, count }) => ({ label, color, value: formatNumber(count) }),
              )}
            />
          </FloatingTip>
        )}
      </div>
    </Figure>
  )
}
