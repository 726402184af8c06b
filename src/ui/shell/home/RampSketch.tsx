import { useMemo, useState, type PointerEvent, type ReactNode } from 'react'
import { slotName } from '#core/ramp/ramp'
import { MAX_SCORE } from '#core/scoring'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import type { Track } from '#core/track'
import { rampIn } from '#project/findings'
import { tierColor, tierLegend } from '../../components/TierBadge'
import { LinkButton } from '../../kit/Button'
import charts from '../../kit/charts/charts.module.css'
import { FloatingTip, TipCard } from '../../kit/charts/ChartTip'
import { Figure } from '../../kit/charts/Figure'
import { PlainAxes, scoreAxis } from '../../kit/charts/PlainAxes'
import { ticksBetween } from '../../kit/charts/ticks'
import { useWidth } from '../../kit/charts/useWidth'
import { formatNumber } from '../../kit/format'
import { slotPath } from '../../routing/causePath'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'

const EDGE = { top: 8, right: 4, bottom: 34, left: 42 }
/** A longer track is drawn from this many slots, evenly spaced. */
const MAX_BARS = 200

/** A track as rising bars, in plain SVG: Recharts is too large for the first screen. */
export function RampSketch({ track, height, actions }: { track: Track; height: number; actions: ReactNode }) {
  const project = useProject()
  const ratings = useRatings()
  const ramp = useMemo(() => rampIn(project, ratings, track), [project, ratings, track])
  const [box, width] = useWidth()
  const [pointed, setPointed] = useState<number>()
  const { ladder, noun } = ramp.rubric
  const slots = track.slots.length
  const stride = Math.ceil(slots / MAX_BARS)
  const drawn = Array.from({ length: Math.ceil(slots / stride) }, (_, at) => at * stride)

  const floor = height - EDGE.bottom
  const pitch = Math.max(0, width - EDGE.left - EDGE.right) / drawn.length
  const across = Math.min(44, pitch * 0.74)
  const x = (slot: number) => EDGE.left + (slot / stride + 0.5) * pitch
  const y = (score: number) => floor - (score / MAX_SCORE) * (floor - EDGE.top)
  const scoreAt = (slot: number) => ramp.standings[slot]?.rating?.score
  const tierAt = (slot: number) => labelOf(ladder, ramp.standings[slot]?.effectiveTier ?? '')
  const colorAt = (slot: number) => tierColor(ramp.ranks[slot] ?? -1, ladder.length)

  function point({ clientX, currentTarget }: PointerEvent): void {
    setPointed(drawn[Math.floor((clientX - currentTarget.getBoundingClientRect().x - EDGE.left) / pitch)])
  }

  return (
    <Figure
      title={track.title}
      description={`${count(slots, noun)}, in the order that players meet them. A taller bar is a harder ${noun}.`}
      legend={tierLegend(ladder)}
      actions={
        <>
          {actions}
          <LinkButton size="sm" variant="ghost" href={paths.ramp(track.game, track.id)}>
            Change the order
          </LinkButton>
        </>
      }
      csv={() => [
        ['Slot', 'Name', 'Tier', 'Score'],
        ...track.slots.map((_, slot) => [slot + 1, slotName(ramp, slot), tierAt(slot), scoreAt(slot)]),
      ]}
    >
      <div ref={box} className={charts.plot} style={{ height }}>
        <svg
          {...{ width, height }}
          role="img"
          aria-label={`Score by slot of ${track.title}`}
          cursor={pointed === undefined ? undefined : 'pointer'}
          onPointerMove={point}
          onPointerLeave={() => setPointed(undefined)}
          onClick={() => pointed !== undefined && navigate(slotPath(track.game, track.id, pointed))}
        >
          <PlainAxes
            {...{ width, height }}
            edge={EDGE}
            x={{
              label: 'Order of play',
              ticks: ticksBetween(1, slots, width / (slots > 99 ? 60 : 28), 1),
              at: (number) => x(number - 1),
            }}
            y={scoreAxis(y)}
          />
          {drawn.map((slot) => {
            const top = Math.min(y(scoreAt(slot) ?? 0), floor - 3)
            return (
              <rect
                key={slot}
                x={x(slot) - across / 2}
                y={top}
                width={across}
                height={floor - top}
                rx={Math.min(4, across / 4)}
                fill={colorAt(slot)}
                opacity={pointed === undefined || pointed === slot ? 1 : 0.45}
              />
            )
          })}
        </svg>
        {pointed !== undefined && (
          <FloatingTip x={x(pointed)} width={width} gap={across}>
            <TipCard
              title={`${pointed + 1}. ${slotName(ramp, pointed)}`}
              rows={[
                {
                  label: tierAt(pointed) || 'No tier',
                  color: colorAt(pointed),
                  value: formatNumber(scoreAt(pointed)),
                },
              ]}
            />
          </FloatingTip>
        )}
      </div>
    </Figure>
  )
}
