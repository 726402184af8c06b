import type { Cursor } from '#ui/kit/cursor'
import { decidingRules } from '../../engine/controllers'
import { runRows } from '../../engine/run-csv'
import type { Turn } from '../../engine/session'
import type { Setup } from '../../engine/setup'
import { INK } from '../charts/palette'
import { hasAdjustments, SessionChart, sessionLegend } from '../charts/SessionChart'

/** One child's session under one contender. */
export interface Run {
  /** The contender's. */
  name: string
  setup: Setup
  turns: readonly Turn[]
  /** The session before the latest change. */
  before?: readonly Turn[]
}

export interface RunViewProps {
  run: Run
  childName: string
  cursor: Cursor
  presenting: boolean
}

interface RunChartProps extends Omit<RunViewProps, 'childName'> {
  height: number
  longest: number
}

/** While the cursor plays, the levels ahead of it are hidden. */
export function RunChart({ run, cursor, presenting, ...size }: RunChartProps) {
  const { setup, turns } = run
  return (
    <SessionChart
      {...size}
      rules={setup.rules}
      others={ghostOf(run)}
      turns={cursor.playing ? turns.slice(0, cursor.at + 1) : turns}
      upcoming={cursor.playing ? turns[cursor.at + 1]?.difficulty : undefined}
      levels={turns.length}
      large={presenting}
      cursor={cursor.at}
      onPick={cursor.go}
    />
  )
}

function ghostOf({ before }: Run) {
  return before
    ? [{ label: 'Before', color: INK.ghost, values: before.map(({ difficulty }) => difficulty) }]
    : []
}

export function legendOf(run: Run, rival?: Run) {
  const turns = [...run.turns, ...(rival?.turns ?? [])]
  return sessionLegend(run.setup.goal.sweetSpot, 'Difficulty', ghostOf(run), true, hasAdjustments(turns))
}

export function rowsOf({ setup, turns }: Run) {
  return runRows(decidingRules(setup), turns, () => `${setup.traits.name} ${setup.child}`)
}
