const TICK = { fill: 'var(--text-muted)', fontSize: 11 }
const TITLE = { fill: 'var(--text-muted)', fontSize: 11, fontWeight: 500 }

/** Props for Recharts' parts: `<XAxis {...xAxis('Slot')} dataKey="slot" />`. The label should name the unit. */
export function xAxis(label: string) {
  return {
    height: 38,
    minTickGap: 10,
    tick: TICK,
    tickLine: false,
    stroke: 'var(--line-strong)',
    label: { value: label, position: 'insideBottom', offset: 2, ...TITLE },
  } as const
}

export function yAxis(label: string) {
  return {
    width: 52,
    tick: TICK,
    tickLine: false,
    axisLine: false,
    label: {
      value: label,
      angle: -90,
      position: 'insideLeft',
      offset: 6,
      style: { textAnchor: 'middle' },
      ...TITLE,
    },
  } as const
}

export const GRID = { stroke: 'var(--line)', vertical: false } as const
export const MARGIN = { top: 8, right: 12, bottom: 0, left: 0 } as const
export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: 'var(--line-control)', fill: 'var(--hover)' },
} as const
