import { useId } from 'react'
import { isAdjustment } from '#adaptive/adjust'
import type { Decision } from '#adaptive/decide'
import { toFraction, toHundredths, type Hundredths } from '#adaptive/hundredths'
import type { RuleSet } from '#adaptive/rules'
import { mean } from '#core/statistics/summary'
import { count } from '#core/text'
import type { Turn } from '../../engine/session'
import { AxisTitle, GridLines, type LaneProps } from './LevelPlot'
import { INK } from './palette'
import { line, linear, stepLine, type Scale } from './scale'

export interface Curve {
  label: string
  color: string
  values: readonly Hundredths[]
}

interface DifficultyLaneProps extends LaneProps {
  rules: RuleSet
  others: readonly Curve[]
  upcoming: Hundredths | undefined
}

export function DifficultyLane({ frame, top, bottom, rules, turns, others, upcoming }: DifficultyLaneProps) {
  const { x, left, right } = frame
  const fade = useId()
  const y = linear(0, 100, bottom, top)
  const values = [...turns.map(({ difficulty }) => difficulty), ...(upcoming === undefined ? [] : [upcoming])]
  const curve = stepLine(values, x, y)
  const abilities = turns.flatMap(({ ability }) => (ability === undefined ? [] : ability * 100))
  const [floor, ceiling] = [y(toHundredths(rules.bounds.minimum)), y(toHundredths(rules.bounds.maximum))]
  const radius = Math.min(4, Math.max(2, (x(1) - x(0)) * 0.34))
  return (
    <g>
      <AxisTitle {...{ top, bottom }}>Difficulty</AxisTitle>
      <linearGradient id={fade} gradientUnits="userSpaceOnUse" x1={0} x2={0} y1={top} y2={bottom}>
        <stop stopColor={INK.difficulty} stopOpacity={0.26} />
        <stop offset={1} stopColor={INK.difficulty} stopOpacity={0.02} />
      </linearGradient>
      <path
        d={`M${left},${top}H${right}V${ceiling}H${left}ZM${left},${floor}H${right}V${bottom}H${left}Z`}
        fill="var(--hover)"
      />
      <GridLines
        {...{ left, right, y }}
        ticks={bottom - top > 100 ? [10, 30, 50, 70, 90] : [10, 50, 90]}
        format={(tick) => toFraction(tick).toFixed(1)}
      />
      <Breaks {...{ frame, top, bottom, turns }} />
      {curve && <path d={`${curve}V${bottom}H${left}Z`} fill={`url(#${fade})`} />}
      {others.map(({ label, color, values }, at) => (
        <path
          key={at}
          data-curve={label}
          d={stepLine(values, x, y)}
          fill="none"
          stroke={color}
          strokeWidth={1.5}
        />
      ))}
      <path
        d={line(abilities, x, y)}
        fill="none"
        stroke={INK.ability}
        strokeWidth={1.6}
        strokeDasharray="5 4"
      />
      <path
        data-curve="Difficulty"
        d={curve}
        fill="none"
        stroke={INK.difficulty}
        strokeWidth={2.5}
        strokeLinejoin="round"
      />
      <AbilityLabel {...{ x, y, turns }} />
      {turns.map(
        ({ decision }, at) =>
          decision &&
          isMarked(decision) &&
          at + 1 < values.length && (
            <circle
              key={at}
              cx={x(at + 1)}
              cy={y(decision.profile.difficulty)}
              r={radius}
              fill="var(--surface)"
              stroke={decision.outcome === 'quit' ? INK.quit : INK.difficulty}
              strokeWidth={radius / 2}
            />
          ),
      )}
    </g>
  )
}

/** Elo and the staircase adjust after every level, so a ring on each would hide the curve. */
function isMarked({ method, outcome }: Decision): boolean {
  return method === 'signals' && isAdjustment(outcome)
}

/** Names the dashed line at its end, on the side that the difficulty leaves free. */
function AbilityLabel({ x, y, turns }: { x: Scale; y: Scale; turns: readonly Turn[] }) {
  const ability = turns.at(-1)?.ability
  if (ability === undefined || x(turns.length) < 150) return null
  const below = mean(turns.slice(-6).map(({ difficulty }) => difficulty)) >= ability * 100
  return (
    <text
      x={x(turns.length) - 4}
      y={y(ability * 100)}
      dy={below ? '1.4em' : '-0.6em'}
      textAnchor="end"
      style={{ fill: INK.ability }}
    >
      True ability
    </text>
  )
}

const DAY_MS = 86_400_000

/** A line for each absence of a day or more, and a wash over the attempts in grace. */
function Breaks({ frame, top, bottom, turns }: LaneProps) {
  const { x } = frame
  const breaks = turns.flatMap(({ attempt, decision }, at) => {
    const previous = turns[at - 1]?.attempt
    const away = previous ? attempt.startedAt - previous.startedAt - previous.duration * 1000 : 0
    if (away < DAY_MS && decision?.graceStep !== 1) return []
    const length = away < DAY_MS ? 'A break' : `${count(Math.floor(away / DAY_MS), 'day')} away`
    return { at, label: decision?.graceStep === 1 ? `${length}, then grace` : length }
  })
  return (
    <g>
      {turns.map(
        ({ decision }, at) =>
          Boolean(decision?.graceStep) && (
            <rect
              key={at}
              x={x(at)}
              width={x(at + 1) - x(at)}
              y={top}
              height={bottom - top}
              fill={INK.grace}
              opacity={0.16}
              shapeRendering="crispEdges"
            />
          ),
      )}
      {breaks.map(({ at, label }, index) => (
        <g key={at}>
          <line x1={x(at)} x2={x(at)} y1={top - 3} y2={bottom} stroke={INK.grace} strokeWidth={1.5} />
          {hasRoom(x, at, breaks[index - 1]?.at) && (
            <text
              x={Math.min(Math.max(x(at), 85), frame.right - 80)}
              y={top - 7}
              textAnchor="middle"
              style={{ fill: INK.grace }}
            >
              {label}
            </text>
          )}
        </g>
      ))}
    </g>
  )
}

function hasRoom(x: Scale, at: number, previous: number | undefined): boolean {
  return previous === undefined || x(at) - Math.max(x(previous), 85) > 170
}
