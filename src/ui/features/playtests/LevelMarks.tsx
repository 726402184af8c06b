import { usePlotArea } from 'recharts'
import { excerpt } from '#core/text'
import { MARGIN, xAxis, yAxis } from '../../kit/charts/axes'
import { ticksBetween } from '../../kit/charts/ticks'
import { placeLabels } from './labels'

const PADDING = 14
const ROW_HEIGHT = 14
const MAX_LABELS = 40
const SHORT_ID = 6

/** Props for an axis along levels, whose data has a `position` from 1. Short ids serve as its ticks. */
export function levelAxis(ids: readonly string[]) {
  const shortIds = ids.every((id) => id.length <= SHORT_ID)
  return {
    ...xAxis(shortIds ? 'Level, in the order played' : 'Position in the order played'),
    dataKey: 'position',
    scale: 'point',
    interval: 'equidistantPreserveStart',
    padding: { left: PADDING, right: PADDING },
    tickFormatter: (position: number) => (shortIds ? (ids[position - 1] ?? '') : String(position)),
  } as const
}

/** Props for an axis from 0 to the first round number that holds these values. */
export function valueAxis(label: string, values: readonly (number | undefined)[]) {
  const most = values.reduce((high: number, value = 0) => Math.max(high, value), 1)
  const ticks = ticksBetween(0, most, 7)
  if (ticks.at(-1)! < most) ticks.push(Number((ticks.length * ticks[1]!).toPrecision(12)))
  return { ...yAxis(label), ticks, domain: [0, ticks.at(-1)!] }
}

export interface LevelMark {
  /** Counted from 0. */
  at: number
  name: string
  note?: string
  color: string
  /** Its value is beyond the axis, so a cross at the top stands for it. */
  offScale?: boolean
}

export function marginFor(marks: readonly LevelMark[]) {
  return marks.length > 0 ? { ...MARGIN, top: MARGIN.top + 2 * ROW_HEIGHT } : MARGIN
}

/** Names some levels above a chart that has a `levelAxis`. Where there is no room for all, the first ones win. */
export function LevelMarks({ marks, levels }: { marks: readonly LevelMark[]; levels: number }) {
  const plot = usePlotArea()
  if (!plot) return null
  const located = marks.map((mark) => ({
    ...mark,
    x: plot.x + PADDING + (levels > 1 ? mark.at / (levels - 1) : 0.5) * (plot.width - 2 * PADDING),
    text: [excerpt(mark.name), mark.note].filter(Boolean).join(' '),
  }))
  const labels = placeLabels(located.slice(0, MAX_LABELS), 0, plot.x + plot.width + MARGIN.right)
  const bottom = plot.y + plot.height
  return (
    <g pointerEvents="none">
      {labels.map(({ at, x, row, left, right, text, color }) => {
        const y = plot.y - 8 - row * ROW_HEIGHT
        const centre = (left + right) / 2
        const anchor = Math.abs(centre - x) < 1 ? 'middle' : centre < x ? 'end' : 'start'
        return (
          <g key={at}>
            <path d={`M${x} ${y + 4}V${bottom}`} stroke={color} strokeOpacity={0.5} strokeDasharray="2 3" />
            <text
              x={{ middle: x, end: right, start: left }[anchor]}
              y={y}
              textAnchor={anchor}
              fontSize={11}
              fontWeight={500}
              fill={color}
            >
              {text}
            </text>
          </g>
        )
      })}
      {located.map(
        ({ at, x, color, offScale }) =>
          offScale && (
            <g key={at} stroke={color}>
              <path
                d={`M${x} ${plot.y}V${bottom}`}
                strokeWidth={Math.min(16, plot.width / levels)}
                strokeOpacity={0.16}
              />
              <path d={`M${x - 4} ${plot.y + 3}l8 8m0 -8l-8 8`} strokeWidth={2} />
            </g>
          ),
      )}
    </g>
  )
}
