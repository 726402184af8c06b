import { count, list, listNames } from '../text'
import { isFilled, type Slot } from '../track'
import { pinnedPlaces, type PinnedPlace } from './pins'
import { slotName, type Ramp } from './ramp'
import { firstPlaces, unlockDepths } from './reachability'
import { entryOf, unlockKinds } from './unlocks'

/** What a change does to chapters, texts, pins and unlocks, beyond what findings report. A sentence each. */
export function sideEffects(before: Ramp, after: Ramp): string[] {
  return [lostChapters, lostTexts, displacedPins, lostEntry, lostKeys, earlyOpenings].flatMap((say) =>
    say(before, after),
  )
}

/** Where a new name appears, chapters are being renamed or made afresh, and the old ones are meant to go. */
function lostChapters(before: Ramp, after: Ramp): string[] {
  const namesIn = ({ chapters }: Ramp) => new Set(chapters.flatMap(({ name }) => name ?? []))
  const [was, now] = [namesIn(before), namesIn(after)]
  const lost = [...was].filter((name) => !now.has(name))
  if (lost.length === 0 || [...now].some((name) => !was.has(name))) return []
  return [`${listNames(lost)} ${lost.length === 1 ? 'is no longer a chapter' : 'are no longer chapters'}.`]
}

/** A slot's item is replaced where the slot stands. */
function lostTexts({ track }: Ramp, after: Ramp): string[] {
  return track.slots.flatMap((was, at) => {
    const now = after.track.slots[at]
    if (now?.id !== was.id || now.itemId === was.itemId) return []
    const lost = [
      was.title && !now.title ? 'title' : [],
      was.flavour && !now.flavour ? 'flavour text' : [],
    ].flat()
    return lost.length > 0 ? `Slot ${at + 1} loses the ${list(lost)} of its old ${after.rubric.noun}.` : []
  })
}

function displacedPins(before: Ramp, after: Ramp): string[] {
  const was = pinnedPlaces(before.track.slots, before.chapters)
  if (was.size === 0) return []
  return [...pinnedPlaces(after.track.slots, after.chapters)].flatMap(([id, now]) => {
    const place = was.get(id)
    if (!place || holdsPlace(place, now, after)) return []
    const name = `“${slotName(after, now.at)}”`
    if (place.pin === 'position' || place.pin === now.pin)
      return `${name} is pinned, but moves from slot ${place.at + 1} to slot ${now.at + 1}.`
    return `${name} is pinned ${place.pin} in ${place.chapter === undefined ? 'the track' : `“${place.chapter}”`}, but loses that place.`
  })
}

/** A pin also holds where only its chapter's name or bounds have changed around it. */
function holdsPlace(was: PinnedPlace, now: PinnedPlace, { chapters }: Ramp): boolean {
  const { start, end } = chapters.find((chapter) => now.at < chapter.end)!
  const offset = was.pin === 'last' ? end - 1 - now.at : now.at - start
  if (was.pin === 'position' && was.at === now.at) return true
  return offset === was.offset && (was.chapter === now.chapter || was.at === now.at)
}

function lostEntry(before: Ramp, after: Ramp): string[] {
  const entry = entryOf(before.track.slots)
  if (entry === undefined || entry === entryOf(after.track.slots)) return []
  return [`The track no longer waits for “${before.lookUp(entry)?.item.name ?? entry}”.`]
}

/** An unlock that was set by hand stays when the item that it names leaves the track. */
function lostKeys(before: Ramp, after: Ramp): string[] {
  const { slots } = after.track
  const kinds = unlockKinds(slots)
  const byHand = [...slots.keys()].filter((at) => kinds[at] !== 'order' && slots[at]!.unlock !== undefined)
  if (byHand.length === 0) return []
  const [was, now] = [firstPlaces(before.track.slots), firstPlaces(slots)]
  return byHand.flatMap((at) => {
    const { unlock } = slots[at]!
    if (!was.has(unlock) || now.has(unlock)) return []
    return `“${slotName(after, at)}” unlocks after “${slotName(before, was.get(unlock)!)}”, which is no longer in the track.`
  })
}

/** For each slot, how many it takes to open it, and how many of the chain before it can be skipped. */
function openings(slots: readonly Slot[], isGone?: (itemId: string) => boolean) {
  const [depths, kinds] = [unlockDepths(slots, isGone), unlockKinds(slots)]
  let passed = 0
  const skips = slots.map(
    (slot, at) => (isFilled(slot) && kinds[at] !== 'side' ? passed++ : passed) - depths[at]!,
  )
  return { depths, skips }
}

/** A slot opens early if it takes fewer items to open, and that is not just because it has moved up. */
function earlyOpenings(before: Ramp, after: Ramp): string[] {
  const [old, slots] = [before.track.slots, after.track.slots]
  if (old.every(({ unlock }) => unlock === undefined)) return []
  const held = (itemId: string) => old.some((slot) => slot.itemId === itemId)
  const [was, now] = [openings(old), openings(slots, held)]
  if (now.skips.every((skipped) => skipped <= 0)) return []
  const places = new Map(old.map(({ id }, at) => [id, at]))
  const early = [...slots.keys()].filter((at) => {
    const from = places.get(slots[at]!.id)
    if (from === undefined || !isFilled(slots[at]!) || !isFilled(old[from]!)) return false
    return (
      now.depths[at]! < was.depths[from]! &&
      now.skips[at]! > Math.max(0, was.skips[from]!) &&
      was.depths[from] !== Infinity
    )
  })
  const last = early.at(-1)
  if (last === undefined) return []
  const needed = was.depths[places.get(slots[last]!.id)!]!
  const others =
    early.length > 1 ? ` So ${early.length === 2 ? 'does' : 'do'} ${count(early.length - 1, 'other')}.` : ''
  const opens =
    now.depths[last] === 0 ? 'from the start' : `after ${count(now.depths[last]!, after.rubric.noun)}`
  return [`“${slotName(after, last)}” opens early: ${opens}, where it took ${needed}.${others}`]
}
