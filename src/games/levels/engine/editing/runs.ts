import type { Measurement } from '#core/game'
import type { Result } from '#core/result'
import { count } from '#core/text'
import { DIRECTIONS, type Direction } from '../actions'
import type { LevelDetail } from '../evaluate'
import type { Cell } from '../pack'
import { act, objectsAt, type Play } from '../play'
import { sameCell, shifted } from './cells'

const STEPS: Record<Direction, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
}

export function neighbour(cell: Cell, direction: Direction): Cell {
  return shifted(cell, STEPS[direction].x, STEPS[direction].y)
}

export function directionTo(from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => sameCell(neighbour(from, direction), to))
}

/** One key both walks and pushes: walking into something that can be moved is a push. */
export function walk(play: Play, direction: Direction): Result<Play> {
  const ahead = neighbour(play.player, direction)
  const pushes = objectsAt(play, play.player.t + 1).some(
    (object) => object.movable && object.blocksMovement && sameCell(object, ahead),
  )
  return act(play, `${pushes ? 'push' : 'move'} ${direction}`)
}

/** Whether a winning run of this length tells more than the solver found. */
export function beatsSolver(length: number, { verdict, detail }: Measurement<LevelDetail>): boolean {
  return verdict === 'undecided' || (detail !== undefined && length < detail.solution.length)
}

/** A won game as text that a reviewer can follow, or play again. */
export function evidenceOf({ actions, worldLine }: Play, name: string): { title: string; text: string } {
  const lines = worldLine.map(({ x, y, t }, step) => {
    return `${String(step).padStart(3)}  ${(actions[step - 1] ?? 'start').padEnd(10)}  (${x}, ${y}) at time ${t}`
  })
  const length = count(actions.length, 'action')
  return {
    title: `Winning run in ${length}`,
    text: `“${name}” was won in ${length}, played in the editor.\n\n${lines.join('\n')}\n`,
  }
}
