import { ChartSpline } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import type { Finding } from '#core/finding'
import type { Ramp } from '#core/ramp/ramp'
import type { Targets } from '#core/target-curve'
import { Button } from '../../kit/Button'
import { Figure, type FigureProps } from '../../kit/charts/Figure'
import type { LegendEntry } from '../../kit/charts/Legend'
import { seriesColor } from '../../kit/colors'
import { Menu, MenuCheck } from '../../kit/Menu'
import { curveOf, type ColouredSeries, type Curve, type CurveSeries } from './curve'
import { curveRows } from './curve-rows'
import { CurveCanvas, type CurveCanvasProps } from './CurveCanvas'
import { targetLine } from './target'
import { useZoom } from './useZoom'
import { ZoomButtons } from './ZoomButtons'

interface CurveChartProps
  extends
    Partial<Pick<FigureProps, 'title' | 'description' | 'bare' | 'actions'>>,
    Partial<Pick<CurveCanvasProps, 'targets' | 'selected' | 'onSelect' | 'height' | 'overlay'>> {
  ramp: Ramp
  /** Of this ramp. */
  findings?: readonly Finding[]
  /** Lines to lay over the curve. The vector's axes are always on offer too. */
  series?: readonly CurveSeries[]
  /** The position of a slot to keep in sight. */
  cursor?: number
  /** For work that needs room: the chart zooms in to this many slots, once. */
  closeUp?: number
  footer?: ReactNode
}

const NONE: readonly never[] = []

/** Score by slot over the tier bands, with chapters, targets, pins, cooldowns, overrides and findings marked. */
export function CurveChart({
  ramp,
  findings = NONE,
  series = NONE,
  cursor = -1,
  closeUp,
  height = 240,
  title = 'Difficulty curve',
  description,
  bare,
  actions,
  footer,
  ...canvas
}: CurveChartProps) {
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map())
  const zoom = useZoom(ramp.track, cursor, !bare, closeUp)
  const curve = useMemo(() => curveOf(ramp), [ramp])
  const lines = useMemo(() => linesOf(ramp, series, toggled), [ramp, series, toggled])
  const shown = useMemo(() => lines.filter(({ on }) => on), [lines])
  const { targets } = canvas
  const legend = useMemo(() => legendOf(curve, findings, shown, targets), [curve, findings, shown, targets])
  const chapter = ramp.chapters.find(
    ({ name, start, end }) => name !== undefined && start <= cursor && cursor < end,
  )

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
    <Figure
      {...{ title, description, bare, footer, legend }}
      subject={ramp.track.title}
      csv={() => curveRows(curve, lines, targets)}
      actions={
        <>
          {zoom.enabled && <ZoomButtons zoom={zoom} chapter={chapter} />}
          {actions}
          {linesMenu}
        </>
      }
    >
      <CurveCanvas {...{ curve, zoom, findings, height }} series={shown} {...canvas} />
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
    valueAt: (slot: number) => standings[slot]?.rating?.vector?.[id],
  }))
  return [...series, ...axes].map((line, index) => ({
    ...line,
    color: seriesColor(index + 1),
    on: toggled.get(line.id) ?? (index === 0 && series.length > 0),
  }))
}

/** It names only the marks that the track has. */
function legendOf(
  { ramp, cooldowns, overrides, pins }: Curve,
  findings: readonly Finding[],
  series: readonly ColouredSeries[],
  targets: Targets | undefined,
): LegendEntry[] {
  const { slots } = ramp.track
  const has = (wanted: string) =>
    findings.some(({ severity, slot }) => severity === wanted && slot !== undefined)
  const thin = series.find(({ isThin }) => isThin && slots.some((_, at) => isThin(at)))
  const aim = targets && targetLine(targets)
  const entries: (LegendEntry | false | undefined)[] = [
    { label: 'Measured score', color: 'var(--text)', shape: 'line' },
    ...series.map(({ label, color }) => ({ label, color, shape: 'line' as const })),
    thin && { label: 'Few players', color: thin.color, shape: 'ring' },
    aim && { label: aim.label, color: aim.color, shape: 'dashed' },
    slots.some(({ target }) => target) && {
      label: 'Target tier',
      color: 'var(--line-control)',
      shape: 'dashed',
    },
    pins.length > 0 && { label: 'Pinned', color: 'var(--text-soft)', shape: 'diamond' },
    cooldowns.includes(true) && { label: 'Cooldown', color: 'var(--text-soft)', shape: 'chevron' },
    overrides.length > 0 && { label: 'Override', color: 'var(--accent)', shape: 'ring' },
    has('error') && { label: 'Error', color: 'var(--danger)' },
    has('warning') && { label: 'Warning', color: 'var(--warning)', shape: 'triangle' },
  ]
  return entries.flatMap((entry) => entry || [])
}
