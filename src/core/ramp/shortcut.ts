import { isFilled, type Slot } from '../track'
import { firstPlaces } from './reachability'
import { unlockKinds } from './unlocks'

/** Fewer skipped slots than this are a choice of route, and no shortcut. */
const MIN_SKIPPED = 5

interface Shortcut {
  /** The slot whose unlock skips the most. */
  at: number
  /** The last slot of the chain. */
  finale: number
  needed: number
  skipped: number
}

/**
 * Where a chain of unlocks lets a player reach its end having skipped most of the track. Side levels are there to be
 * skipped, and so is all that comes before a chapter that is open from the start.
 */
export function shortcutIn(slots: readonly Slot[]): Shortcut | undefined {
  if (slots.every(({ unlock }) => unlock === undefined)) return undefined
  const kinds = unlockKinds(slots)
  const head = kinds.indexOf('order')
  const finale = slots.findLastIndex((slot, at) => isFilled(slot) && kinds[at] !== 'side')
  const isOptional = (slot: Slot, at: number) =>
    kinds[at] === 'side' && (slot.unlock ?? slot.unlockKind) !== undefined
  const found = { at: finale, finale, needed: 0, skipped: 0 }
  let firstAt: Map<string | undefined, number> | undefined
  let most = 0
  for (let at = finale; head >= 0 && at > head; found.needed++) {
    const { unlock, chapter } = slots[at]!
    if (unlock === undefined && chapter !== slots[at - 1]!.chapter) break
    const isNext = unlock !== undefined && unlock === slots[at - 1]!.itemId
    const key = isNext ? at - 1 : unlock === undefined ? -1 : (firstAt ??= firstPlaces(slots)).get(unlock)
    if (key === undefined || key >= at) return undefined
    let skipped = 0
    for (let between = Math.max(head, key + 1); between < at; between++)
      if (isFilled(slots[between]!) && !isOptional(slots[between]!, between)) skipped++
    if (skipped > most) [most, found.at] = [skipped, at]
    found.skipped += skipped
    if (key < 0) break
    at = key
  }
  return found.skipped >= MIN_SKIPPED && found.skipped > found.needed ? found : undefined
}
