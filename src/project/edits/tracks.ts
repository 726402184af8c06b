import { insertSlots, setSlotItem } from '#core/ramp/slots'
import { slug } from '#core/text'
import { MAIN_TRACK, type Slot, type Track } from '#core/track'
import type { Draft } from '../edit'
import { keyOf, tracksOf, type Project } from '../project'
import { isMainTrack } from '../standing'
import { addItems, freeItemId, refreshLabels, type NewItem } from './items'
import { moveTargetCurve, setTargetCurve } from './target-curves'
import { moveWaivers } from './waivers'

/** A game's first track is its main one. */
export function freeTrackId(project: Pick<Project, 'tracks'>, gameId: string, title: string): string {
  if (tracksOf(project, gameId).length === 0) return MAIN_TRACK
  const wanted = slug(title) || 'track'
  let id = wanted
  for (let n = 2; project.tracks.has(keyOf(gameId, id)); n++) id = `${wanted}-${n}`
  return id
}

export function addTrack(draft: Draft, track: Pick<Track, 'game' | 'id' | 'title' | 'slots'>): void {
  const order = (tracksOf(draft.project, track.game).at(-1)?.order ?? -1) + 1
  draft.put('tracks', keyOf(track.game, track.id), { ...track, order })
}

export function renameTrack(draft: Draft, trackKey: string, title: string): void {
  const track = draft.project.tracks.get(trackKey)
  if (track) draft.put('tracks', trackKey, { ...track, title })
}

/** For a game that has no main track. */
export function makeMainTrack(draft: Draft, trackKey: string): void {
  const track = draft.project.tracks.get(trackKey)
  const key = track && keyOf(track.game, MAIN_TRACK)
  if (!track || !key || draft.project.tracks.has(key)) return
  moveTargetCurve(draft, track, MAIN_TRACK)
  moveWaivers(draft, track.game, track.id, MAIN_TRACK)
  draft.remove('tracks', trackKey)
  draft.put('tracks', key, { ...track, id: MAIN_TRACK, slots: [] })
  changeSlots(draft, key, () => track.slots)
}

export function removeTrack(draft: Draft, trackKey: string): void {
  const track = draft.project.tracks.get(trackKey)
  if (track) setTargetCurve(draft, track, undefined)
  changeSlots(draft, trackKey, () => [])
  draft.remove('tracks', trackKey)
}

export function changeSlots(draft: Draft, trackKey: string, change: (slots: Slot[]) => Slot[]): void {
  const track = draft.project.tracks.get(trackKey)
  if (!track) return
  const slots = change(track.slots)
  if (slots.length === track.slots.length && slots.every((slot, at) => slot === track.slots[at])) return
  draft.put('tracks', trackKey, { ...track, slots })
  if (!isMainTrack(draft.project, track)) return

  // Joining or leaving the main track can start or end the override of a generated item.
  const keysIn = (list: Slot[]) =>
    new Set(list.flatMap(({ itemId }) => (itemId ? [keyOf(track.game, itemId)] : [])))
  const [before, after] = [keysIn(track.slots), keysIn(slots)]
  refreshLabels(
    draft,
    [...draft.project.overrides.keys()].filter((key) => before.has(key) !== after.has(key)),
  )
}

export function describeSlots(
  draft: Draft,
  trackKey: string,
  ids: ReadonlySet<string>,
  fields: Partial<Pick<Slot, 'title' | 'target' | 'flavour' | 'tags'>>,
): void {
  changeSlots(draft, trackKey, (slots) =>
    slots.map((slot) => (ids.has(slot.id) ? { ...slot, ...fields } : slot)),
  )
}

/** Appends a slot for each item. */
export function addToTrack(draft: Draft, trackKey: string, itemIds: readonly string[]): void {
  changeSlots(draft, trackKey, (slots) =>
    insertSlots(
      slots,
      { at: slots.length },
      itemIds.map((itemId) => ({ itemId })),
    ),
  )
}

/** Adds a generated item to the library and puts it in a slot. The caller has seen it pass the checklist. */
export function promoteIntoSlot(draft: Draft, trackKey: string, slotId: string, item: NewItem): void {
  const track = draft.project.tracks.get(trackKey)
  if (!track?.slots.some(({ id }) => id === slotId)) return
  const id = freeItemId(draft.project, track.game, item.id)
  addItems(draft, track.game, [{ class: 'generated', ...item, id }])
  changeSlots(draft, trackKey, (slots) => setSlotItem(slots, slotId, id))
}
