import { ChartSpline } from 'lucide-react'
import { useMemo, useState, type MouseEvent, type ReactNode } from 'react'
import type { Finding } from '#core/finding'
import { cooldownsOf } from '#core/ramp/pace'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { Button } from '../../kit/Button'
import chart from '../../kit/charts/charts.module.css'
import { FloatingTip, TipCard } from '../../kit/charts/ChartTip'
import { Figure, type FigureProps } from '../../kit/charts/Figure'
import type { LegendEntry } from '../../kit/charts/Legend'
import { useWidth } from '../../kit/charts/useWidth'
import { seriesColor, tint } from '../../kit/colors'
import { formatNumber } from '../../kit/format'
import { Menu, MenuCheck } from '../../kit/Menu'
import { marks, PLOT, scaleOf, type CurveSeries } from './curve'
import { CurvePlot, type ColouredSeries } from './CurvePlot'

interface CurveChartProps extends Partial<Pick<FigureProps, 'title' | 'description' | 'bare'>> {
  ramp: Ramp
  /** Of this ramp. */
  findings?: readonly Finding[]
  /** Lines to lay over the curve. The vector's axes are always on offer too. */
  series?: readonly CurveSeries[]
  /** Ids of slots. */
  selected?: ReadonlySet<string>
  onSelect?: (slot: number, event: MouseEvent) => void
  height?: number
  footer?: ReactNode
}

const MAX_COLUMN = 44
const NONE: readonly never[] = []

/** Score by slot over the tier bands, with targets, cooldowns, overrides and findings marked. */
export function CurveChart({
  ramp,
  findings = NONE,
  series = NONE,
  selected,
  onSelect,
  height = 240,
  title = 'Difficulty curve',
  ...figure
}: CurveChartProps) {
  const [box, width] = useWidth()
  const [hovered, setHovered] = useState<number>()
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map())
  const { slots } = ramp.track
  const lines = useMemo(() => linesOf(ramp, series, toggled), [ramp, series, toggled])
  const shown = useMemo(() => lines.filter(({ on }) => on), [lines])
  const legend = useMemo(() => legendOf(ramp, findings, shown), [ramp, findings, shown])
  const { x, step, slotAt } = scaleOf(slots.length, width, height)
  const slotUnder = (event: MouseEvent) =>
    slotAt(event.clientX - event.currentTarget.getBoundingClientRect().left)
  const wide = Math.max(2, Math.min(MAX_COLUMN, step))
  const column = (at: number) => `M${x(at) - wide / 2} 0h${wide}V${height - PLOT.bottom}h${-wide}z`
  const tipAt = hovered !== undefined && hovered < slots.length ? hovered : undefined

  const linesMenu = lines.length > 0 && (
    <Menu
      trigger={
        <Button size="sm" variant="ghost" icon={ChartSpline}>
          Lines
        </Button>
      }
    >
      {lines.map(({ id, label, on }) => (
        <MenuCheck
          key={id}
          checked={on}
          onChange={(checked) => setToggled(new Map(toggled).set(id, checked))}
        >
          {label}
        </MenuCheck>
      ))}
    </Menu>
  )
  return (
    <Figure title={title} actions={linesMenu} legend={legend} csv={() => rowsOf(ramp, lines)} {...figure}>
      <div ref={box} className={chart.plot} style={{ height }}>
        <svg
          role="img"
          aria-label={`Score by slot, for ${count(slots.length, 'slot')}`}
          width={width}
          height={height}
          style={{ cursor: onSelect && 'pointer', userSelect: 'none' }}
          onPointerMove={(event) => setHovered(slotUnder(event))}
          onPointerLeave={() => setHovered(undefined)}
          onClick={(event) => slots.length > 0 && onSelect?.(slotUnder(event), event)}
        >
          <path
            d={marks(slots, ({ id }, at) => selected?.has(id) && column(at))}
            fill={tint('var(--accent)', 14)}
          />
          {tipAt !== undefined && <path d={column(tipAt)} fill="var(--hover)" />}
          {width > 0 && (
            <CurvePlot ramp={ramp} findings={findings} series={shown} width={width} height={height} />
          )}
        </svg>
        {tipAt !== undefined && (
          <FloatingTip x={x(tipAt)} width={width} gap={16}>
            <SlotTip ramp={ramp} at={tipAt} findings={findings} series={shown} />
          </FloatingTip>
        )}
      </div>
    </Figure>
  )
}

function linesOf(
  { rubric, standings }: Ramp,
  series: readonly CurveSeries[],
  toggled: ReadonlyMap<string, boolean>,
) {
  const axes = rubric.scoring.axes.map(({ id, label }) => ({
    id: `axis:${id}`,
    label,
    values: standings.map((standing) => standing?.rating?.vector?.[id]),
  }))
  return [...series, ...axes].map((line, index) => ({
    ...line,
    color: seriesColor(index + 1),
    on: toggled.get(line.id) ?? (index === 0 && series.length > 0),
  }))
}

/** It names only the marks that are drawn. */
function legendOf(
  ramp: Ramp,
  findings: readonly Finding[],
  series: readonly ColouredSeries[],
): LegendEntry[] {
  const has = (severity: string) => findings.some((finding) => finding.severity === severity)
  const thin = series.find((line) => line.thin?.includes(true))
  const entries: (LegendEntry | false | undefined)[] = [
    { label: 'Measured score', color: 'var(--text-soft)', shape: 'line' },
    ...series.map(({ label, color }) => ({ label, color, shape: 'line' as const })),
    thin && { label: 'Few players', color: thin.color, shape: 'ring' },
    ramp.track.slots.some(({ target }) => target) && {
      label: 'Target',
      color: 'var(--line-control)',
      shape: 'dashed',
    },
    cooldownsOf(ramp).includes(true) && {
      label: 'Cooldown',
      color: 'var(--text-soft)',
      shape: 'chevron',
    },
    ramp.standings.some((one) => one?.inEffect && one.delta) && {
      label: 'Override',
      color: 'var(--accent)',
      shape: 'ring',
    },
    has('error') && { label: 'Error', color: 'var(--danger)' },
    has('warning') && { label: 'Warning', color: 'var(--warning)', shape: 'triangle' },
  ]
  return entries.flatMap((entry) => entry || [])
}

function SlotTip({
  ramp,
  at,
  findings,
  series,
}: {
  ramp: Ramp
  at: number
  findings: readonly Finding[]
  series: readonly ColouredSeries[]
}) {
  const standing = ramp.standings[at]
  const messages = findings.filter(({ slot }) => slot === at)
  const tier = (id: string | undefined) => id && labelOf(ramp.rubric.ladder, id)
  const rows = [
    { label: 'Score', value: standing?.rating?.score },
    { label: 'Tier', value: tier(standing?.effectiveTier) },
    { label: 'Measured tier', value: standing?.inEffect ? tier(standing.measuredTier) : undefined },
    { label: 'Target', value: tier(ramp.track.slots[at]?.target) },
    ...series.map(({ label, color, values }) => ({ label, color, value: formatNumber(values[at], 0) })),
  ]
  return (
    <TipCard
      title={`${at + 1}. ${slotName(ramp, at)}`}
      rows={rows.filter(({ value }) => value !== undefined)}
    >
      {messages.map(({ message }, index) => (
        <span key={index} className="muted">
          {message}
        </span>
      ))}
    </TipCard>
  )
}

function rowsOf(ramp: Ramp, lines: readonly CurveSeries[]) {
  const cooldowns = cooldownsOf(ramp)
  const header = ['Slot', 'Title', 'Item', 'Score', 'Measured tier', 'Effective tier', 'Target', 'Cooldown']
  const rows = ramp.track.slots.map(({ itemId, target }, at) => {
    const { rating, measuredTier, effectiveTier } = ramp.standings[at] ?? {}
    const facts = [at + 1, slotName(ramp, at), itemId, rating?.score, measuredTier, effectiveTier, target]
    return [...facts, cooldowns[at] ? 'yes' : 'no', ...lines.map(({ values }) => values[at])]
  })
  return [[...header, ...lines.map(({ label }) => label)], ...rows]
}
