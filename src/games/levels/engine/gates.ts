import type { Gate } from '#core/game'
import { count } from '#core/text'
import type { Turn } from './metrics'
import type { QualityGates } from './model'

/** The gates that a level's own solution settles. The generator adds those that need a request or a library. */
export function solutionGates(turns: readonly Turn[], gates: QualityGates): Gate[] {
  const [start, end] = [turns[0]!.play.worldLine[0]!, turns.at(-1)!.play.player]
  const straight =
    turns.length === Math.abs(end.x - start.x) + Math.abs(end.y - start.y) &&
    turns.every(({ verb, closeCalls }) => verb === 'move' && closeCalls.length === 0)
  const length = `The solution takes ${count(turns.length, 'action')}`
  const fault =
    turns.length < gates.minSolutionLength
      ? `${length}; at least ${gates.minSolutionLength} are needed.`
      : straight &&
        !gates.allowStraightWalk &&
        'The solution walks straight to the exit, with nothing in its way.'
  return [{ id: 'not-trivial', label: 'Not trivial', passed: !fault, reason: fault || `${length}.` }]
}
