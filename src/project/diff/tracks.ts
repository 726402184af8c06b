import { sameJson } from '#core/json'
import { pinsOf, type Pin } from '#core/ramp/pins'
import { unlockKinds } from '#core/ramp/unlocks'
import type { Slot, Track } from '#core/track'
import { gamesOf, keyOf, tracksOf, type Project } from '../project'
import { isMainTrack } from '../standing'
import { targetCurveOf } from '../target-curves'
import { alignSlots, type Alignment } from './alignment'
import { changeKindOf, mapSides, SIDES, type ChangeKind, type Sides } from './sides'

/** A track as either side has it. */
export interface TrackPair extends Partial<Sides<Track>> {
  gameId: string
  id: string
  alignment: Alignment
}

export interface FieldChange<Field extends string> extends Sides<string | null> {
  field: Field
}

const TEXT_FIELDS = ['chapter', 'target', 'title', 'flavour'] as const
export type SlotField = (typeof TEXT_FIELDS)[number] | 'tags' | 'pin' | 'unlock' | 'unlockKind'

export interface SlotChange {
  change: ChangeKind | 'moved'
  itemId: string | null
  /** Of its item. */
  name: string | null
  /** Its positions, counted from 0. */
  from: number | null
  to: number | null
  fields: FieldChange<SlotField>[]
}

export interface TrackChange {
  gameId: string
  id: string
  title: string
  change: ChangeKind
  before: TrackFacts | null
  after: TrackFacts | null
  targetCurve: ChangeKind | null
  /** Empty for a track that was added or removed whole. */
  slots: SlotChange[]
}

interface TrackFacts {
  title: string
  isMain: boolean
  length: number
}

export function pairTracks(projects: Sides<Project>): TrackPair[] {
  const listed = [projects.after, projects.before].flatMap((project) =>
    gamesOf(project).flatMap(({ id }) => tracksOf(project, id)),
  )
  return [...new Map(listed.map((track) => [keyOf(track.game, track.id), track]))].map(([key, track]) => {
    const tracks = mapSides(projects, (project) => project.tracks.get(key))
    const alignment = alignSlots(mapSides(tracks, (one) => one?.slots ?? []))
    return { gameId: track.game, id: track.id, ...tracks, alignment }
  })
}

export function trackChanges(projects: Sides<Project>, pairs: readonly TrackPair[]): TrackChange[] {
  return pairs.flatMap((pair) => {
    const { gameId, id, before, after, alignment } = pair
    const facts = mapSides(projects, (project, side) => {
      const track = pair[side]
      return track
        ? { title: track.title, isMain: isMainTrack(project, track), length: track.slots.length }
        : null
    })
    const curves = mapSides(projects, (project) => targetCurveOf(project, { game: gameId, id }))
    const targetCurve = sameJson(curves.before, curves.after) ? null : changeKindOf(curves)
    const slots = before && after ? slotChanges(projects, { before, after }, alignment) : []
    if (slots.length === 0 && !targetCurve && sameJson(facts.before, facts.after)) return []
    const { title } = (after ?? before)!
    return { gameId, id, title, change: changeKindOf(pair), ...facts, targetCurve, slots }
  })
}

function slotChanges(
  projects: Sides<Project>,
  tracks: Sides<Track>,
  { steps, origins, moved }: Alignment,
): SlotChange[] {
  const pins = mapSides(tracks, ({ slots }) => pinsOf(slots))
  const kinds = mapSides(tracks, ({ slots }) => unlockKinds(slots))
  const chainHeads = mapSides(tracks, ({ slots }, side) =>
    slots.findIndex(({ itemId }, at) => itemId !== undefined && kinds[side][at] !== 'side'),
  )
  const entries = mapSides(tracks, ({ slots }, side) => slots[chainHeads[side]]?.unlock)

  function fieldsAt(at: Sides<number>): SlotChange['fields'] {
    const slots = mapSides(at, (position, side) => tracks[side].slots[position]!)
    const kind = mapSides(at, (position, side) => kinds[side][position])
    const texts = mapSides(slots, (slot, side) => textsOf(slot, pins[side][at[side]]))
    // An unlock that follows the order changes with every move, which is no news. What opens the chain is.
    if (SIDES.every((side) => kind[side] === 'order')) {
      for (const side of SIDES) texts[side].set('unlock', at.after === chainHeads.after ? entries[side] : '')
    } else if (slots.before.unlockKind !== slots.after.unlockKind) {
      for (const side of SIDES) texts[side].set('unlockKind', kind[side])
    }
    return [...texts.after].flatMap(([field, after = null]) => {
      const before = texts.before.get(field) ?? null
      return before === after ? [] : { field, before, after }
    })
  }

  const kept = new Set(origins.values())
  return steps.flatMap((step): SlotChange | [] => {
    const to = step.after ?? null
    const from = (to === null ? step.before : origins.get(to)) ?? null
    if (to === null && kept.has(from!)) return []
    const isPaired = from !== null && to !== null
    const fields = isPaired ? fieldsAt({ before: from, after: to }) : []
    const change = isPaired && moved.has(to) ? 'moved' : isPaired ? 'changed' : changeKindOf(step)
    if (change === 'changed' && fields.length === 0) return []
    const side = to === null ? 'before' : 'after'
    const { itemId = null } = tracks[side].slots[step[side]!]!
    const name = itemId && (projects[side].items.get(keyOf(tracks[side].game, itemId))?.name ?? itemId)
    return { change, itemId, name, from, to, fields }
  })
}

function textsOf(slot: Slot, pin: Pin | undefined): Map<SlotField, string | undefined> {
  return new Map<SlotField, string | undefined>([
    ...TEXT_FIELDS.map((field) => [field, slot[field] || undefined] as const),
    ['tags', slot.tags?.join(', ') || undefined],
    ['pin', pin],
    ['unlock', slot.unlock],
  ])
}
