import { count } from '#core/text'
import { DIRECTIONS } from '../actions'
import { STANDARD_ARCHETYPES } from '../build'
import { isOnBoard } from '../editing/cells'
import { assignProfile, setProfile } from '../editing/detection'
import { moveObject, place, removeObjects } from '../editing/objects'
import { setRules } from '../editing/packs'
import { resize } from '../editing/resize'
import { freeName } from '../editing/tables'
import type { Cell, Pack } from '../pack'
import { cellXY, type Board } from '../rules/board'
import { EXIT, type Piece } from '../rules/piece'

/** One edit that a designer might make. */
export interface Tweak {
  /** Tweaks of one sort are much alike, so the best of each sort are shown first. */
  sort: string
  label: string
  /** The cells that it changes. */
  cells: Cell[]
  apply: () => Pack
}

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const

const at = ({ x, y }: Cell) => `(${x}, ${y})`

/** Edits to the rules, to the objects, and to the floor along a way through the level. */
export function tweaksOf(board: Board, way: readonly Cell[]): Tweak[] {
  const stepsFromWay = ({ x, y }: Cell) =>
    way.reduce((least, cell) => Math.min(least, Math.abs(cell.x - x) + Math.abs(cell.y - y)), Infinity)
  const used = new Set([board.start % board.cells, ...board.pieces.flatMap(({ route }) => route)])
  const floor = Array.from({ length: board.cells }, (_, cell) => cell)
    .filter((cell) => !used.has(cell))
    .map((cell) => cellXY(board, cell))
  const matters = ({ kind, route }: Piece) => kind !== 'wall' || stepsFromWay(cellXY(board, route[0]!)) <= 2
  return [
    ...ruleTweaks(board),
    ...board.pieces.filter(matters).flatMap((piece) => [...objectTweaks(board, piece)]),
    ...floor.flatMap((cell) => [...floorTweaks(board.pack, cell, stepsFromWay(cell))]),
  ]
}

function* floorTweaks(pack: Pack, cell: Cell, stepsFromWay: number): Generator<Tweak> {
  const reaches = [
    ['wall', 'a wall', 0],
    ['box', 'a box', 1],
    ['enemy', 'an enemy', 2],
  ] as const
  for (const [name, words, reach] of reaches) {
    if (stepsFromWay > reach) continue
    const apply = () => place(pack, STANDARD_ARCHETYPES[name], cell)
    yield { sort: `add ${name}`, label: `Add ${words} at ${at(cell)}`, cells: [cell], apply }
  }
}

function* objectTweaks(board: Board, piece: Piece): Generator<Tweak> {
  const { pack } = board
  const { id, kind, watch } = piece
  const home = cellXY(board, piece.route[0]!)
  const name = `the ${kind} at ${at(home)}`
  if (!(piece.traits & EXIT)) {
    yield {
      sort: `remove ${kind}`,
      label: `Remove ${name}`,
      cells: [home],
      apply: () => removeObjects(pack, [piece]),
    }
  }
  for (const [direction, [dx, dy]] of kind === 'wall' ? [] : STEPS.entries()) {
    const to = { x: home.x + dx, y: home.y + dy }
    if (!isOnBoard(pack, to)) continue
    const label = `Move ${name} ${DIRECTIONS[direction]}`
    yield { sort: `move ${kind}`, label, cells: [home, to], apply: () => moveObject(pack, id, dx, dy) }
  }
  if (!watch || kind !== 'enemy') return
  for (const maxDistance of [watch.range - 1, watch.range + 1].filter((range) => range >= 1)) {
    const profile = freeName(pack.behavior.detectionProfiles, `range-${maxDistance}`)
    const detection = { enabled: true, delayTurns: watch.delay, maxDistance }
    const apply = () => assignProfile(setProfile(pack, profile, detection), id, profile)
    yield { sort: 'range', label: `Let ${name} see ${count(maxDistance, 'cell')}`, cells: [home], apply }
  }
}

function* ruleTweaks({
  pack,
  width,
  height,
  timeDepth,
  riftDelta,
  allowPull,
  movables,
}: Board): Generator<Tweak> {
  const rule = (sort: string, label: string, apply: () => Pack) => ({ sort, label, cells: [], apply })
  for (const depth of [-6, -4, -2, 2, 4].map((change) => timeDepth + change).filter((steps) => steps >= 2)) {
    yield rule('time', `Give the level ${depth} time steps`, () =>
      resize(pack, { width, height, timeDepth: depth }),
    )
  }
  for (const defaultDelta of [riftDelta - 1, riftDelta + 1].filter((delta) => delta >= 1)) {
    const label = `Make a rift go back ${count(defaultDelta, 'step')}`
    yield rule('rift', label, () => setRules(pack, 'rift', { defaultDelta }))
  }
  if (movables.length === 0) return
  const label = allowPull ? 'Forbid pulling' : 'Allow pulling'
  yield rule('pull', label, () => setRules(pack, 'interaction', { allowPull: !allowPull }))
}
