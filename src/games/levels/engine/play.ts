import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import { ACTIONS, isAction, type Action } from './actions'
import type { Cell, Position } from './pack'
import { cellXY, positionOf, type Board } from './rules/board'
import { Physics, type Refusal } from './rules/physics'
import { EXIT, NOWHERE, OPAQUE, plannedCell, PULLABLE, PUSHABLE, SOLID, type Piece } from './rules/piece'
import { Sight } from './rules/sight'
import { UNTOUCHED } from './rules/timelines'

type Status = 'playing' | 'won' | 'detected' | 'paradox'

/** A moment of a game. It never changes, so undo is going back to `previous`. */
export interface Play {
  board: Board
  status: Status
  /** Why the game was lost, in words. */
  reason?: string
  /** After a detection: the id of the watcher, and the self that it saw. */
  detection?: { watcher: string; seen: Position }
  player: Position
  /** Every position held so far, from the start to `player`. */
  worldLine: readonly Position[]
  actions: readonly Action[]
  /** The ids of the objects that the last action shifted. */
  shifted: readonly string[]
  previous?: Play
  world: { physics: Physics; sight: Sight; timeline: number }
}

/** An object as it stands at one time. */
interface PlacedObject extends Cell {
  id: string
  /** Its archetype's `kind`. */
  kind: string
  blocksMovement: boolean
  blocksVision: boolean
  movable: boolean
}

interface WatchedCell extends Cell {
  watcher: string
  /** It sees whoever stood there this many turns earlier. */
  delay: number
}

export function startPlay(board: Board): Play {
  const player = positionOf(board, board.start)
  const world = { physics: new Physics(board), sight: new Sight(board), timeline: UNTOUCHED }
  return { board, status: 'playing', player, worldLine: [player], actions: [], shifted: [], world }
}

/** The next moment, or the reason that the action is refused. */
export function act(play: Play, action: Action): Result<Play> {
  if (play.status !== 'playing') return fail({ cause: 'The game is over' })
  const { board, world } = play
  const { physics } = world
  const { x, y, t } = play.player
  const refusal = physics.attempt(world.timeline, y * board.width + x, t, ACTIONS.indexOf(action))
  if (refusal) return fail({ cause: refusalWords(refusal, play) })
  const player = { ...cellXY(board, physics.cell), t: physics.time }
  if (play.worldLine.some((self) => self.x === player.x && self.y === player.y && self.t === player.t)) {
    return fail({ cause: `Your past self already stands there at time ${player.t}` })
  }
  const next: Play = {
    board,
    status: 'playing',
    player,
    worldLine: [...play.worldLine, player],
    actions: [...play.actions, action],
    shifted: Array.from(physics.movers.subarray(0, physics.shifts), (mover) => board.movables[mover]!.id),
    previous: play,
    world: { ...world, timeline: physics.commit(world.timeline) },
  }
  return ok({ ...next, ...endingOf(next) })
}

/** Every moment of a run, the start first. It fails at the first action that is refused. */
export function replay(board: Board, actions: readonly string[]): Result<Play[]> {
  const plays = [startPlay(board)]
  for (const [at, action] of actions.entries()) {
    const next = isAction(action) ? act(plays[at]!, action) : fail({ cause: `"${action}" is not an action` })
    if (!next.ok) return fail(next.problems.map((problem) => ({ place: `action ${at + 1}`, ...problem })))
    plays.push(next.value)
  }
  return ok(plays)
}

/** The objects that exist at a time, after the shifts made so far. */
export function objectsAt({ board, world }: Play, time: number): PlacedObject[] {
  return board.pieces.flatMap((piece) => {
    const movable = board.movables.indexOf(piece)
    const { timelines } = world.physics
    const cell = movable < 0 ? plannedCell(piece, time) : timelines.cellAt(world.timeline, movable, time)
    return cell === NOWHERE ? [] : [placed(board, piece, cell)]
  })
}

/** What each watcher sees at a time. A cell comes once for each watcher that sees it. */
export function watchedAt({ board, world }: Play, time: number): WatchedCell[] {
  const { sight, physics, timeline } = world
  const watched: WatchedCell[] = []
  for (const watcher of sight.watchers) {
    sight.eachSeen(watcher, time, physics.timelines, timeline, (cell) => {
      watched.push({ ...cellXY(board, cell), watcher: watcher.piece.id, delay: watcher.delay })
    })
  }
  return watched
}

function placed(board: Board, piece: Piece, cell: number): PlacedObject {
  return {
    id: piece.id,
    kind: piece.kind,
    ...cellXY(board, cell),
    blocksMovement: (piece.traits & SOLID) !== 0,
    blocksVision: (piece.traits & OPAQUE) !== 0,
    movable: (piece.traits & (PUSHABLE | PULLABLE)) !== 0,
  }
}

function endingOf({ board, world, player, worldLine }: Play): Partial<Play> {
  const { physics, sight, timeline } = world
  if (physics.paradox) {
    const reason = `Paradox: your past self put that object there at time ${player.t}, so it must be there`
    return { status: 'paradox', reason }
  }
  if (physics.timelines.traitsAt(timeline, physics.cell, player.t) & EXIT) return { status: 'won' }
  for (const seen of worldLine) {
    const view = sight
      .alarms(seen.t * board.cells + seen.y * board.width + seen.x)
      .find((alarm) => alarm.time === player.t && sight.isOpen(alarm, physics.timelines, timeline))
    if (!view) continue
    const watcher = view.watcher.piece.id
    const reason = `Detected: at time ${player.t}, ${watcher} sees you at (${seen.x}, ${seen.y}) as you were at time ${seen.t}`
    return { status: 'detected', reason, detection: { watcher, seen } }
  }
  return {}
}

function refusalWords(refusal: Refusal, play: Play): string {
  const { board } = play
  switch (refusal) {
    case 'off-board':
      return 'That is off the board'
    case 'end-of-time':
      return `Time ends at ${board.timeDepth - 1}; only a rift or a tunnel leads on from here`
    case 'before-time':
      return `A rift goes back ${count(board.riftDelta, 'step')}, which is before time begins`
    case 'blocked':
      return `The ${obstacleKind(play)} is in the way at time ${play.world.physics.time}`
    case 'no-tunnel':
      return 'There is no tunnel here at this time'
    case 'not-pushable':
      return `The ${obstacleKind(play)} cannot be pushed`
    case 'chain-too-long':
      return `You can push at most ${count(board.maxPushChain, 'object')} at once`
    case 'pushed-off-board':
      return 'That would push it off the board'
    case 'pull-not-allowed':
      return 'This level does not allow pulling'
    case 'nothing-to-pull':
      return 'There is nothing behind you to pull'
    case 'moves-later':
      return 'It moves at a later time, so it cannot be shifted now'
    case 'no-room':
      return 'Something stands in the cell that it would enter, now or later'
  }
}

/** What stands where the last attempt would have ended. */
function obstacleKind(play: Play): string {
  const { cell, time } = play.world.physics
  const { x, y } = cellXY(play.board, cell)
  const obstacle = objectsAt(play, time).find((o) => o.blocksMovement && o.x === x && o.y === y)
  return obstacle?.kind ?? 'object'
}
