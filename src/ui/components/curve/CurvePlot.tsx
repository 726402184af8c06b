import { memo } from 'react'
import type { Finding } from '#core/finding'
import { cooldownsOf } from '#core/ramp/pace'
import type { Ramp } from '#core/ramp/ramp'
import { rankOf } from '#core/rating'
import { PlainAxes, scoreAxis } from '../../kit/charts/PlainAxes'
import { ticksBetween } from '../../kit/charts/ticks'
import { tint } from '../../kit/colors'
import { tierColor } from '../TierBadge'
import {
  bandsOf,
  dotsPath,
  linePath,
  marks,
  nameHeights,
  PLOT,
  scaleOf,
  type CurveSeries,
  type Scale,
} from './curve'

export type ColouredSeries = CurveSeries & { color: string }

interface CurvePlotProps {
  ramp: Ramp
  findings: readonly Finding[]
  series: readonly ColouredSeries[]
  width: number
  height: number
}

const MAX_NAME = 12
const PEN = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const

/** All of the chart that stays still while the pointer and the selection move. */
export const CurvePlot = memo(function CurvePlot({ ramp, findings, series, width, height }: CurvePlotProps) {
  const { slots } = ramp.track
  const { ladder } = ramp.rubric
  const scale = scaleOf(slots.length, width, height)
  const { x, y, step } = scale
  const bands = bandsOf(ramp)
  const names = nameHeights(bands, scale)
  const scores = ramp.standings.map((standing) => standing?.rating?.score)
  const cooldowns = cooldownsOf(ramp)
  const dot = Math.max(2.5, Math.min(10, step * 0.7))
  const right = width - PLOT.right

  const half = Math.min(13, step * 0.4)
  const targets = marks(slots, ({ target }, at) => {
    const band = bands[rankOf(ladder, target)]
    return band && `M${x(at) - half} ${y(band.max) + 2}h${2 * half}V${y(band.min) - 2}h${-2 * half}z`
  })
  const overrides = ramp.standings.map((standing, at) => {
    const band = bands[ramp.ranks[at]!]
    return standing?.inEffect && standing.delta ? (band ? (band.min + band.max) / 2 : scores[at]) : undefined
  })
  const leaps = marks(overrides, (to, at) => to !== undefined && `M${x(at)} ${y(scores[at]!)}V${y(to)}`)
  const rests = marks(scores, (score = 0, at) => {
    const below = y(score) + dot / 2 + 5
    // Under a low score it would lie on the axis's numbers.
    const top = below > y(0) ? y(score) - dot / 2 - 9 : below
    return cooldowns[at] && `M${x(at) - 4} ${top}l4 4l4 -4`
  })
  const flagged = (severity: string, shape: string) =>
    marks(findings, (finding) => finding.severity === severity && `M${x(finding.slot ?? 0)} 3${shape}`)

  return (
    <>
      {bands.map(
        (band, rank) =>
          band && (
            <g key={rank}>
              <rect
                x={PLOT.left}
                y={y(band.max)}
                width={Math.max(0, right - PLOT.left)}
                height={Math.max(1, y(band.min) - y(band.max) - 1)}
                fill={tint(tierColor(rank, ladder.length), 10)}
              />
              <path
                d={`M${right + 6} ${names[rank]! - 3}v6`}
                {...PEN}
                stroke={tierColor(rank, ladder.length)}
                strokeWidth={3}
              />
              <text x={right + 12} y={names[rank]} dy="0.35em">
                {ladder[rank]?.label.slice(0, MAX_NAME)}
              </text>
            </g>
          ),
      )}
      <PlainAxes
        {...{ width, height }}
        edge={PLOT}
        grid={false}
        x={{
          label: 'Slot',
          ticks: ticksBetween(1, Math.max(1, slots.length), right / 36, 1),
          at: (number) => x(number - 1),
        }}
        y={scoreAxis(y)}
      />
      <g {...PEN}>
        <path
          d={targets}
          stroke="var(--line-control)"
          strokeDasharray="3 3"
          strokeOpacity={step < 8 ? 0.3 : 0.8}
        />
        {series.map((one) => (
          <Series key={one.id} series={one} scale={scale} dot={dot / 2} />
        ))}
        <path d={linePath(scores, scale)} stroke="var(--text-soft)" strokeWidth={step < 4 ? 0.5 : 1.5} />
        <path d={leaps} stroke="var(--accent)" strokeWidth={1.5} strokeDasharray="1 3" />
        <path d={dotsPath(overrides, scale)} stroke="var(--accent)" strokeWidth={dot + 1} />
        <path d={dotsPath(overrides, scale)} stroke="var(--surface)" strokeWidth={Math.max(0, dot - 3)} />
        {step >= 8 && <path d={dotsPath(scores, scale)} stroke="var(--surface)" strokeWidth={dot + 3} />}
        {ladder.map(({ id }, rank) => (
          <path
            key={id}
            d={dotsPath(scores, scale, (at) => ramp.ranks[at] === rank)}
            stroke={tierColor(rank, ladder.length)}
            strokeWidth={dot}
          />
        ))}
        <path d={rests} stroke="var(--text-soft)" strokeWidth={1.5} />
      </g>
      <path d={flagged('warning', 'l5 10h-10z')} fill="var(--warning)" />
      <path d={flagged('error', 'm-5.5 -1h11v11h-11z')} fill="var(--danger)" />
    </>
  )
})

function Series({
  series: { values, low = [], high, thin, color },
  scale,
  dot,
}: {
  series: ColouredSeries
  scale: Scale
  dot: number
}) {
  const { x, y } = scale
  const intervals = marks(
    low,
    (from, at) => from !== undefined && `M${x(at)} ${y(from)}V${y(high?.[at] ?? from)}`,
  )
  const thinDots = dotsPath(values, scale, (at) => thin?.[at] === true)
  return (
    <g stroke={color}>
      <path d={intervals} strokeWidth={dot} strokeOpacity={0.3} />
      <path d={linePath(values, scale)} strokeWidth={1.25} />
      <path d={dotsPath(values, scale)} strokeWidth={dot} />
      <path d={thinDots} strokeWidth={dot + 3} />
      <path d={thinDots} strokeWidth={dot} stroke="var(--surface)" />
    </g>
  )
}
