import { capitalise } from '#core/text'
import { compilePack } from '../compile'
import { archetypeOf, hasTrait, type Trait } from '../editing/archetypes'
import { momentOf, targetOf } from '../editing/objects'
import { homeOf, routeOf } from '../editing/routes'
import type { Archetype, Pack } from '../pack'
import { parsePack } from '../parse'
import { objectsAt, replay, startPlay, watchedAt, type Play } from '../play'
import { describeLook, type Footstep, type Look, type Marks, type Piece, type Position } from './picture'

/* From the rules' view of a level to the board's. */

export interface Scene {
  pack: Pack
  /** The first moment of play. A pack that breaks a rule has none, but can still be drawn and mended. */
  opening: Play | undefined
}

/** Nothing, if the content does not even have the shape of a pack. */
export function sceneOf(content: unknown): Scene | undefined {
  const board = compilePack(content)
  if (board.ok) return { pack: board.value.pack, opening: startPlay(board.value) }
  const pack = parsePack(content)
  return pack.ok ? { pack: pack.value, opening: undefined } : undefined
}

/** Every moment of a run, the start first; only the start if the run does not fit the level. */
export function momentsOf(opening: Play, actions: readonly string[] = []): Play[] {
  const moments = replay(opening.board, actions)
  return moments.ok ? moments.value : [opening]
}

/** An archetype is drawn by what it does, so one that the studio has never met still looks right. */
export function lookOf(archetype: Archetype | undefined, patrols = false): Look {
  const has = (trait: Trait) => hasTrait(archetype, trait)
  const opaque = has('BlocksVision')
  if (archetype?.kind === 'enemy') return { shape: 'enemy', opaque }
  const look = { opaque, watches: patrols }
  if (has('Exit')) return { ...look, shape: 'exit' }
  if (archetype?.components.some(({ kind }) => kind === 'Rift')) return { ...look, shape: 'rift' }
  if (has('Pushable') && has('Pullable')) return { ...look, shape: 'box' }
  if (has('Pushable') || has('Pullable'))
    return { ...look, shape: 'box', only: has('Pushable') ? 'push' : 'pull' }
  if (has('BlocksMovement')) return { ...look, shape: opaque ? 'wall' : 'glass' }
  return { ...look, shape: opaque ? 'smoke' : 'marker' }
}

/** The board at a time, after the shifts that `play` has made. */
export function positionAt(pack: Pack, play: Play | undefined, time: number): Position {
  const { map, instances } = pack.level
  const placed = new Map(play ? objectsAt(play, time).map((object) => [object.id, object]) : [])
  const pieces = instances.map((instance) => {
    const { x, y } = placed.get(instance.id) ?? homeOf(pack, instance)
    const look = lookOf(archetypeOf(pack, instance), routeOf(pack, instance) !== undefined)
    const moment = momentOf(pack, instance)
    const name = `${describeLook(look)} ${instance.id}${moment === undefined ? '' : `, only at time ${moment}`}`
    return { id: instance.id, x, y, look, name, moment, absent: (moment ?? time) !== time }
  })
  return { width: map.width, height: map.height, pieces }
}

/** What the author laid down besides objects: the start, patrol routes and where rifts lead. */
export function layoutMarks(pack: Pack): Marks {
  const { map, instances } = pack.level
  return {
    start: map.start,
    routes: instances.flatMap((instance) => {
      const route = routeOf(pack, instance)
      return route ? [{ id: instance.id, ...route }] : []
    }),
    links: instances.flatMap((instance) => {
      const to = targetOf(pack, instance)
      return to ? [{ id: instance.id, from: homeOf(pack, instance), to, time: to.t }] : []
    }),
  }
}

/** Each watched cell once. A watcher sees walls too, but nobody stands in one. */
export function watchedCells(play: Play, time: number): Marks['watched'] {
  const cells = new Map(watchedAt(play, time).map((cell) => [`${cell.x},${cell.y}`, cell]))
  for (const { x, y, blocksMovement, blocksVision } of objectsAt(play, time)) {
    if (blocksMovement && blocksVision) cells.delete(`${x},${y}`)
  }
  return [...cells.values()]
}

/** Faint copies of the pieces that a run has moved by this time, where it has put them. */
export function shiftedBy(play: Play, time: number, { pieces }: Position): Piece[] {
  const moved = objectsAt(play, time).filter(({ movable }) => movable)
  return moved.flatMap(({ id, x, y }) => {
    const piece = pieces.find((other) => other.id === id)
    if (!piece || (piece.x === x && piece.y === y)) return []
    return [{ ...piece, x, y, absent: true, name: `Where the solution has put ${id}` }]
  })
}

const isJump = (action: string | undefined) => action === 'rift' || action === 'tunnel'

export function pathOf({ worldLine, actions }: Play): Footstep[] {
  return worldLine.map(({ x, y }, step) => ({ x, y, jump: isJump(actions[step - 1]) }))
}

export function selvesAt({ worldLine }: Play, time: number): NonNullable<Marks['selves']> {
  return worldLine.flatMap(({ x, y, t }, step) => (t === time ? [{ x, y, step }] : []))
}

/** A moment of play, looked at from any time. The player is drawn only at the time that they have reached. */
export function pictureOfPlay(play: Play, time: number): { position: Position; marks: Marks } {
  const { pack } = play.board
  const present = time === play.player.t
  const position = { ...positionAt(pack, play, time), player: present ? play.player : undefined }
  const delays = new Set(watchedAt(play, time).map(({ delay }) => delay))
  const watcher = present ? position.pieces.find(({ id }) => id === play.detection?.watcher) : undefined
  const marks: Marks = {
    ...layoutMarks(pack),
    watched: watchedCells(play, time),
    selves: selvesAt(play, time).filter(({ step }) => !present || step < play.actions.length),
    echoes: play.worldLine.filter(({ t }) => t !== time && delays.has(time - t)),
    sighting: watcher && play.detection && { from: watcher, to: play.detection.seen },
    faults: present && play.reason ? [play.detection?.seen ?? play.player] : undefined,
  }
  return { position, marks }
}

export interface Beat {
  t: number
  jump?: boolean
  shifts?: boolean
  /** What the player did to get here. */
  label: string
}

export function beatsOf(moments: readonly Play[]): Beat[] {
  return moments.map(({ player, actions, shifted }) => ({
    t: player.t,
    jump: isJump(actions.at(-1)),
    shifts: shifted.length > 0,
    label: capitalise(actions.at(-1) ?? 'start'),
  }))
}
