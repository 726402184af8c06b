import { memo, type ReactNode } from 'react'
import { groupBy } from '#core/group'
import { rankOf } from '#core/rating'
import { PlainAxes, scoreAxis } from '../../kit/charts/PlainAxes'
import { ticksBetween } from '../../kit/charts/ticks'
import { tint } from '../../kit/colors'
import { formatNumber } from '../../kit/format'
import { tierColor } from '../TierBadge'
import { dotsPath, marks, type ColouredSeries, type Curve, type Scale, type ValueAt } from './curve'
import { LANE_HEIGHT, ROOMY_STEP, type LaneMark } from './lane'
import { CHAPTERS_HEIGHT, fitName, nameHeights, type ChapterBand } from './names'
import { pinMarks } from './pins'
import { columnSize, columnsOf, envelopePath, linePath, slotsPerColumn } from './summary'

interface CurvePlotProps {
  curve: Curve
  scale: Scale
  chapters: readonly ChapterBand[]
  lane: readonly LaneMark[]
  series: readonly ColouredSeries[]
  target: ColouredSeries | undefined
  /** The overview lies where the name of the axis would. */
  overview: boolean
}

const PEN = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const
/** Narrower slots have a line and no dots. */
const DOTTED_STEP = 5
/** Narrower chapters are not shaded, as they would only stripe the plot. */
const SHADED_WIDTH = 12

/** All of the chart that stays still while the pointer and the selection move. Its size is bounded by pixels. */
export const CurvePlot = memo(function CurvePlot(props: CurvePlotProps) {
  const { curve, scale, chapters, lane, series, target, overview } = props
  const { width, height, edge, step, x, y } = scale
  const { ladder } = curve.ramp.rubric
  const dot = Math.min(10, step * 0.7)
  const size = columnSize(curve.scoreAt, scale, curve.ramp.chapters.length)
  const aim = target && <Line valueAt={target.valueAt} {...{ scale, size }} color={target.color} dashed />
  const score = scoreAxis(y)
  const numbers = ticksBetween(scale.first + 1, Math.max(1, scale.end), (width - edge.right) / 48, 1)
  const isShown = (number: number) => x(number - 1) >= edge.left && x(number - 1) <= width - edge.right
  return (
    <>
      <TierBands curve={curve} scale={scale} />
      <ChapterBands chapters={chapters} scale={scale} />
      <PlainAxes
        {...{ width, height, edge }}
        grid={false}
        x={{
          label: overview ? '' : 'Slot',
          ticks: numbers.filter(isShown),
          at: (number) => x(number - 1),
          format: formatNumber,
        }}
        y={y(0) - y(100) < 90 ? { ...score, label: 'Score', ticks: [0, 50, 100] } : score}
      />
      <Clipped scale={scale}>
        <g {...PEN}>
          <path
            d={targetTiersPath(curve, scale)}
            stroke="var(--line-control)"
            strokeDasharray="3 3"
            strokeOpacity={step < ROOMY_STEP ? 0.55 : 0.8}
          />
          {series.map((one) => (
            <Series key={one.id} series={one} {...{ scale, size }} dot={dot / 2} />
          ))}
          {size === 1 && aim}
          <Line valueAt={curve.scoreAt} {...{ scale, size }} color="var(--text)" />
          {size > 1 && aim}
          {step >= ROOMY_STEP && <SlotMarks curve={curve} scale={scale} dot={dot} />}
          {step >= DOTTED_STEP &&
            ladder.map(({ id }, rank) => (
              <path
                key={id}
                d={dotsPath(curve.scoreAt, scale, (at) => curve.ramp.ranks[at] === rank)}
                stroke={tierColor(rank, ladder.length)}
                strokeWidth={Math.max(4.5, dot)}
              />
            ))}
        </g>
      </Clipped>
      <Pins curve={curve} scale={scale} />
      <Lane lane={lane} top={edge.top - LANE_HEIGHT} />
    </>
  )
})

/** Cuts off what a pan has moved past the sides of the plot. */
export function Clipped({ scale: { edge, width, height }, children }: { scale: Scale; children: ReactNode }) {
  const wide = Math.max(1, width - edge.left - edge.right)
  return (
    <svg x={edge.left} width={wide} height={height} viewBox={`${edge.left} 0 ${wide} ${height}`}>
      {children}
    </svg>
  )
}

function TierBands({ curve: { bands, ramp }, scale }: { curve: Curve; scale: Scale }) {
  const { edge, y } = scale
  const { ladder } = ramp.rubric
  const names = nameHeights(bands, scale)
  const right = scale.width - edge.right
  return bands.map((band, rank) => {
    const [color, middle] = [tierColor(rank, ladder.length), names[rank]]
    return (
      band && (
        <g key={rank}>
          <rect
            x={edge.left}
            y={y(band.max)}
            width={Math.max(0, right - edge.left)}
            height={Math.max(1, y(band.min) - y(band.max) - 1)}
            fill={tint(color, 10)}
          />
          {middle !== undefined && (
            <>
              <path d={`M${right + 6} ${middle - 3}v6`} {...PEN} stroke={color} strokeWidth={3} />
              <text x={right + 12} y={middle} dy="0.35em">
                {fitName(ladder[rank]!.label, edge.right - 6)}
              </text>
            </>
          )}
        </g>
      )
    )
  })
}

function ChapterBands({ chapters, scale }: { chapters: readonly ChapterBand[]; scale: Scale }) {
  const floor = scale.y(0)
  const drawn = chapters.filter(({ left, right }) => right - left >= 3)
  const boxes = (bands: readonly ChapterBand[], top: number, bottom: number) =>
    bands.map(({ left, right }) => `M${left} ${top}H${right - 1}V${bottom}H${left}z`).join('')
  const shaded = drawn.filter(
    ({ index, chapter: { start, end } }) => index % 2 === 1 && (end - start) * scale.step >= SHADED_WIDTH,
  )
  const named = drawn.filter(({ chapter }) => chapter.name !== undefined)
  return (
    <>
      <path d={boxes(shaded, CHAPTERS_HEIGHT, floor)} fill={tint('var(--text)', 4)} />
      <path d={boxes(named, 0, CHAPTERS_HEIGHT)} fill="var(--pressed)" />
      {chapters.map(
        ({ index, name }) =>
          name && (
            <text key={index} x={name.left} y={13} style={{ fill: 'var(--text-soft)' }} data-chapter>
              {name.text}
            </text>
          ),
      )}
    </>
  )
}

/** A box for each slot that has a target tier. Narrow slots share one, and so do neighbours that are alike. */
function targetTiersPath({ ramp, bands }: Curve, scale: Scale): string {
  const { x, y, step } = scale
  const size = slotsPerColumn(scale, ROOMY_STEP)
  const boxes: { start: number; end: number; min: number; max: number }[] = []
  for (let start = scale.first - (scale.first % size); start < scale.end; start += size) {
    const box = { start, end: Math.min(scale.length, start + size), min: Infinity, max: -Infinity }
    for (let slot = start; slot < box.end; slot++) {
      const { target } = ramp.track.slots[slot]!
      const band = target === undefined ? undefined : bands[rankOf(ramp.rubric.ladder, target)]
      if (!band) continue
      box.min = Math.min(box.min, band.min)
      box.max = Math.max(box.max, band.max)
    }
    const last = boxes.at(-1)
    if (size > 1 && last?.end === start && last.min === box.min && last.max === box.max) last.end = box.end
    else if (box.min <= box.max) boxes.push(box)
  }
  const half = Math.min(13, step * 0.4)
  return boxes
    .map(({ start, end, min, max }) => {
      const left = x(start) - half
      return `M${left} ${y(max) + 2}H${x(end - 1) + half}V${y(min) - 2}H${left}z`
    })
    .join('')
}

/** Cooldowns and overrides, at slots that have room for them. */
function SlotMarks({ curve, scale, dot }: { curve: Curve; scale: Scale; dot: number }) {
  const { ramp, bands, scoreAt, cooldowns, overrides } = curve
  const { x, y } = scale
  const overridden = new Set(overrides)
  function claimAt(slot: number): number | undefined {
    const band = bands[ramp.ranks[slot]!]
    if (!overridden.has(slot)) return undefined
    return band ? (band.min + band.max) / 2 : scoreAt(slot)
  }
  const leaps = marks(scale, (slot) => {
    const [from, to] = [scoreAt(slot), claimAt(slot)]
    return from !== undefined && to !== undefined && `M${x(slot)} ${y(from)}V${y(to)}`
  })
  const rests = marks(scale, (slot) => {
    const height = y(scoreAt(slot) ?? 0)
    const below = height + dot / 2 + 5
    // Under a low score it would lie on the axis's numbers.
    return cooldowns[slot] && `M${x(slot) - 4} ${below > y(0) ? height - dot / 2 - 9 : below}l4 4l4 -4`
  })
  const rings = dotsPath(claimAt, scale)
  return (
    <>
      <path d={leaps} stroke="var(--accent)" strokeWidth={1.5} strokeDasharray="1 3" />
      <path d={rings} stroke="var(--accent)" strokeWidth={dot + 1} />
      <path d={rings} stroke="var(--surface)" strokeWidth={dot - 3} />
      <path d={dotsPath(scoreAt, scale)} stroke="var(--surface)" strokeWidth={dot + 3} />
      <path d={rests} stroke="var(--text-soft)" strokeWidth={1.5} />
    </>
  )
}

function Pins({ curve, scale }: { curve: Curve; scale: Scale }) {
  const { ranks, rubric } = curve.ramp
  const { radius: r, marks: pins } = pinMarks(curve, scale)
  return [...groupBy(pins, ({ slot }) => ranks[slot]!)].map(([rank, alike]) => (
    <path
      key={rank}
      d={alike.map(({ x, y }) => `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`).join('')}
      fill={tierColor(rank, rubric.ladder.length)}
      stroke="var(--surface)"
      strokeWidth={2}
      strokeLinejoin="round"
      paintOrder="stroke"
    />
  ))
}

function Lane({ lane, top }: { lane: readonly LaneMark[]; top: number }) {
  const path = (wanted: LaneMark['kind'], shape: string) =>
    lane.map(({ kind, x }) => (kind === wanted ? `M${x} ${top + 3}${shape}` : '')).join('')
  return (
    <>
      <path d={path('error', 'm-5 0h10v10h-10z')} fill="var(--danger)" />
      <path d={path('warning', 'l5 10h-10z')} fill="var(--warning)" />
      <g {...PEN} strokeWidth={1.5}>
        <path d={path('override', 'm0 1.5a3.5 3.5 0 1 0 .01 0')} stroke="var(--accent)" />
        <path d={path('cooldown', 'm-3 4l3 3l3 -3')} stroke="var(--text-muted)" />
      </g>
    </>
  )
}

interface LineProps {
  valueAt: ValueAt
  scale: Scale
  /** Of a column, in slots. */
  size: number
  color: string
  width?: number
  dashed?: boolean
}

/** Through each value or, where slots outnumber pixels, through the median of each column and within its range. */
function Line({ valueAt, scale, size, color, width = 1.5, dashed }: LineProps) {
  const columns = columnsOf(valueAt, scale, size)
  return (
    <g {...PEN} stroke={color}>
      {size > 1 && !dashed && (
        <path
          d={envelopePath(columns, scale)}
          fill={tint(color, 14)}
          strokeOpacity={0.7}
          strokeWidth={0.75}
        />
      )}
      <path
        d={linePath(columns, scale)}
        strokeWidth={dashed ? 2 : width}
        {...(dashed && { strokeDasharray: '6 3', strokeLinecap: 'butt' })}
      />
    </g>
  )
}

interface SeriesProps extends Pick<LineProps, 'scale' | 'size'> {
  series: ColouredSeries
  dot: number
}

function Series({ series, scale, size, dot }: SeriesProps) {
  const { valueAt, intervalAt, isThin, color } = series
  const { x, y, step } = scale
  const line = <Line {...{ valueAt, scale, size, color }} width={1.25} />
  if (size > 1) return line
  const intervals = marks(scale, (slot) => {
    const interval = intervalAt?.(slot)
    return interval && `M${x(slot)} ${y(interval.low)}V${y(interval.high)}`
  })
  const thinDots = isThin && dotsPath(valueAt, scale, isThin)
  return (
    <g stroke={color}>
      <path d={intervals} strokeWidth={dot} strokeOpacity={0.3} />
      {line}
      {step >= DOTTED_STEP && <path d={dotsPath(valueAt, scale)} strokeWidth={dot} />}
      <path d={thinDots} strokeWidth={dot + 3} />
      <path d={thinDots} strokeWidth={dot} stroke="var(--surface)" />
    </g>
  )
}
