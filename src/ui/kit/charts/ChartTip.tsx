import type { ReactNode } from 'react'
import { formatNumber } from '../format'
import styles from './charts.module.css'
import { Swatch } from './Legend'

interface TipCardProps {
  title?: ReactNode
  rows?: readonly { label: ReactNode; value: ReactNode; color?: string }[]
  children?: ReactNode
}

/** The card of a chart's tooltip. */
export function TipCard({ title, rows = [], children }: TipCardProps) {
  return (
    <div className={styles.tip}>
      {title !== undefined && <strong>{title}</strong>}
      {rows.map(({ label, value, color }, index) => (
        <div key={index} className={styles.tipRow}>
          {color && <Swatch color={color} shape="dot" />}
          <span>{label}</span>
          <b>{value}</b>
        </div>
      ))}
      {children}
    </div>
  )
}

interface ChartTipProps {
  heading?: (label: string | number) => ReactNode
  format?: (value: number) => string
  /** Recharts supplies these three. */
  active?: boolean
  label?: string | number
  payload?: readonly { name?: string | number; value?: unknown; color?: string; type?: string }[]
}

/** Lists each series by name: `<Tooltip {...TOOLTIP} content={<ChartTip />} />`. */
export function ChartTip({
  heading = String,
  format = formatNumber,
  active,
  label,
  payload = [],
}: ChartTipProps) {
  if (!active || payload.length === 0) return null
  const shown = (value: unknown) => (typeof value === 'number' ? format(value) : String(value))
  const rows = payload
    .filter(({ type }) => type !== 'none')
    .map(({ name, value, color }) => ({ label: name, color, value: [value].flat().map(shown).join(' – ') }))
  return <TipCard title={label === undefined ? undefined : heading(label)} rows={rows} />
}

interface FloatingTipProps {
  /** What is pointed at, in pixels from the left of a plot that is `width` wide. */
  x: number
  width: number
  gap: number
  children: ReactNode
}

/** Holds a tip beside what is pointed at, on the side with more room. */
export function FloatingTip({ x, width, gap, children }: FloatingTipProps) {
  return (
    <div className={styles.floating} style={x < width / 2 ? { left: x + gap } : { right: width - x + gap }}>
      {children}
    </div>
  )
}
