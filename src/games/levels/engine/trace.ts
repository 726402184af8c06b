import { count, list } from '#core/text'
import type { Evaluation } from './evaluate'
import type { Turn } from './metrics'
import type { Position } from './pack'
import type { Board } from './rules/board'
import { METRICS, type Metric } from './terms'

/** The solver's working as plain text. */
export function traceOf(board: Board, { measurement, answer, turns }: Evaluation): string {
  const size = `${board.width} × ${board.height} cells, ${count(board.timeDepth, 'time step')}`
  const metrics = Object.entries(measurement.metrics).map(
    ([id, value]) => `  ${METRICS[id as Metric].label}: ${Number(value.toFixed(3))}`,
  )
  const sections = [
    [measurement.summary, `${size}; start at ${placeOf(board.pack.level.map.start)}.`],
    [`Search (${count(answer.nodes, 'node')})`, ...answer.log.map((line) => `  ${line}`)],
    ...(turns.length > 0
      ? [
          ['Solution', ...turns.map(turnLine)],
          ['Metrics', ...metrics],
        ]
      : []),
  ]
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`
}

function placeOf({ x, y, t }: Position): string {
  return `(${x}, ${y}) t ${t}`
}

function turnLine({ play, closeCalls }: Turn, at: number): string {
  const notes = [
    play.shifted.length > 0 && `shifts ${list(play.shifted)}`,
    closeCalls.length > 0 && `close call with ${list(closeCalls)}`,
    play.status === 'won' && 'reaches the exit',
  ].filter(Boolean)
  const columns = [String(at + 1).padStart(5), play.actions[at]!.padEnd(10), placeOf(play.player).padEnd(14)]
  return [...columns, notes.join('; ')].join('  ').trimEnd()
}
