const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 })

interface Axis {
  label: string
  ticks: readonly number[]
  /** Where a value lies, in pixels. */
  at: (value: number) => number
  /** Without it, 1,500 is "1.5K". */
  format?: (value: number) => string
}

interface PlainAxesProps {
  x: Axis
  y: Axis
  width: number
  height: number
  /** The room around the plot. */
  edge: Record<'top' | 'right' | 'bottom' | 'left', number>
  grid?: boolean
}

/** The axes of a chart that is drawn without Recharts. */
export function PlainAxes({ x, y, width, height, edge, grid = true }: PlainAxesProps) {
  const right = Math.max(edge.left, width - edge.right)
  const floor = height - edge.bottom
  return (
    <g textAnchor="middle">
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y.at(tick)})`}>
          {grid && (
            <line x1={edge.left} x2={right} stroke={tick === 0 ? 'var(--line-strong)' : 'var(--line)'} />
          )}
          <text x={edge.left - 6} y={4} textAnchor="end">
            {(y.format ?? COMPACT.format)(tick)}
          </text>
        </g>
      ))}
      {x.ticks.map((tick) => (
        <text key={tick} x={x.at(tick)} y={floor + 15}>
          {(x.format ?? COMPACT.format)(tick)}
        </text>
      ))}
      <text x={(edge.left + right) / 2} y={height - 3} fontWeight={500}>
        {x.label}
      </text>
      <text transform={`translate(10 ${(edge.top + floor) / 2}) rotate(-90)`} fontWeight={500}>
        {y.label}
      </text>
    </g>
  )
}

/** The axis of a score, over its whole range. */
export function scoreAxis(at: Axis['at']): Axis {
  return { label: 'Score (0–100)', ticks: [0, 25, 50, 75, 100], at }
}
