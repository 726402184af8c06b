import type { Action } from '../actions'
import { removeObjects } from '../editing/objects'
import { evaluate } from '../evaluate'
import { generatorSettingsOf, settingsOf, type LevelModel } from '../model'
import type { Cell } from '../pack'
import { replay } from '../play'
import { cellXY, layOut, type Board } from '../rules/board'
import { NOWHERE, PULLABLE, PUSHABLE, type Piece } from '../rules/piece'
import { Sight } from '../rules/sight'
import { solve } from '../solver/solve'
import type { Mechanic } from '../terms'

export interface IdleObject extends Cell {
  id: string
  kind: string
}

export interface Insights {
  /** Objects without which, one at a time, the solution would still win and still be the shortest. */
  idle: IdleObject[]
  /** Mechanics that the level offers and its solution does without. */
  bypassed: { mechanic: Mechanic; message: string }[]
  /** Some objects were not judged: there were too many, or the budget ran out. */
  partial: boolean
}

/** Objects × points of the board; it keeps a huge level from being solved once for each of its walls. */
const WORK_LIMIT = 4_000_000

const OFFERS: [Mechanic, (board: Board) => boolean, string][] = [
  [
    'push',
    ({ movables }) => movables.some(({ traits }) => traits & PUSHABLE),
    'Nothing is pushed, though something can be.',
  ],
  [
    'pull',
    ({ movables, allowPull }) => allowPull && movables.some(({ traits }) => traits & PULLABLE),
    'Nothing is pulled, though the rules allow it.',
  ],
  ['tunnel', ({ pieces }) => pieces.some(({ target }) => target !== NOWHERE), 'No tunnel is taken.'],
  [
    'watchers',
    ({ pieces }) => pieces.some(({ watch }) => watch),
    'The solution never comes near a watcher’s sight.',
  ],
  ['patrols', ({ pieces }) => pieces.some(({ patrols }) => patrols), 'The solution never meets a patrol.'],
]

/** A level that is not solved has nothing to point out. */
export function insightsOf(
  board: Board,
  model: LevelModel,
  progress?: (done: number, total: number) => void,
): Insights {
  const { answer, measurement } = evaluate(board, settingsOf(model))
  const solution = measurement.detail?.solution
  if (!solution) return { idle: [], bypassed: [], partial: false }
  const bypassed = OFFERS.filter(([id, isOffered]) => isOffered(board) && !measurement.mechanics.includes(id))
  const wallsLast = board.pieces.toSorted((a, b) => Number(a.kind === 'wall') - Number(b.kind === 'wall'))
  const judged = wallsLast.slice(0, Math.ceil(WORK_LIMIT / (board.scenery.length + answer.nodes)))
  const budget = generatorSettingsOf(model).nodeBudget + 2 * answer.nodes
  const verdicts = judged.map((piece, at) => {
    progress?.(at, judged.length)
    return isIdle(board, piece, solution, budget)
  })
  return {
    idle: judged
      .filter((_, at) => verdicts[at])
      .map(({ id, kind, route }) => ({ id, kind, ...cellXY(board, route[0]!) })),
    bypassed: bypassed.map(([mechanic, , message]) => ({ mechanic, message })),
    partial: judged.length < board.pieces.length || verdicts.includes(undefined),
  }
}

/** Nothing if the budget does not settle it. */
function isIdle(
  board: Board,
  piece: Piece,
  solution: readonly Action[],
  budget: number,
): boolean | undefined {
  const without = layOut(removeObjects(board.pack, [piece]))
  const [before, after] = [replay(board, solution), replay(without, solution)]
  if (before.ok && before.value.some(({ shifted }) => shifted.includes(piece.id))) return false
  if (!after.ok || after.value.at(-1)!.status !== 'won') return false
  const answer = solve(without, new Sight(without), budget)
  if (answer.solution && answer.solution.length < solution.length) return false
  return answer.atLeast >= solution.length ? true : undefined
}
