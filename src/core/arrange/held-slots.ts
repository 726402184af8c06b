import { isAboutUnlocks } from '../ramp/change'
import { firstPlaces } from '../ramp/reachability'
import { unlockKinds } from '../ramp/unlocks'
import { count } from '../text'
import type { Outcome } from './proposal'

export interface Attempt extends Outcome {
  /** The positions of the slots that it held in place as if they were pinned. */
  held: ReadonlySet<number>
  /** The chapters for which it found no valid order, by their position among all. */
  unsolved: ReadonlySet<number>
}

/**
 * Makes an attempt. If that harms an unlock, it tries again with the slots of hand-set unlocks held in place, and
 * takes the least harmful attempt that solves every chapter which the first one did.
 */
export async function sparingUnlocks<Tried extends Attempt>(
  attempt: (held: ReadonlySet<number>) => Promise<Tried>,
): Promise<Tried> {
  const first = await attempt(new Set())
  if (harmOf(first) === 0) return first
  const { track, chapters } = first.before
  const [kinds, places] = [unlockKinds(track.slots), firstPlaces(track.slots)]
  const links = track.slots.flatMap(({ unlock }, at) => {
    if (kinds[at] === 'order' || (kinds[at] === 'side' && unlock === undefined)) return []
    const key = unlock === undefined ? undefined : places.get(unlock)
    return [key === undefined ? [at] : [at, key]]
  })
  const isDisplaced = (at: number) => first.after.track.slots[at]!.id !== track.slots[at]!.id
  const choices = [
    links.filter((link) => link.some(isDisplaced)).flat(),
    links.flat(),
    links.flatMap((link) => link.slice(0, 1)),
    links.flatMap((link) => link.slice(1)),
  ]
  const tried = new Set([''])
  let best = first

  /** Gives the chapters that holding these slots leaves unsolved. */
  async function hold(positions: number[]): Promise<number[]> {
    const held = new Set(positions.filter((at) => !track.slots[at]!.pinned).sort((a, b) => a - b))
    if (harmOf(best) === 0 || tried.has([...held].join())) return []
    tried.add([...held].join())
    const trial = await attempt(held)
    const lost = [...trial.unsolved].filter((chapter) => !first.unsolved.has(chapter))
    if (lost.length === 0 && harmOf(trial) < harmOf(best)) best = trial
    return lost
  }

  for (const positions of choices) {
    const lost = (await hold(positions)).flatMap((chapter) => chapters[chapter] ?? [])
    await hold(positions.filter((at) => !lost.some(({ start, end }) => at >= start && at < end)))
  }
  return best
}

function harmOf({ effects, broken }: Outcome): number {
  return effects.length + broken.filter(isAboutUnlocks).length
}

export function heldSentence({ held }: Attempt): string[] {
  if (held.size === 0) return []
  return [
    `${count(held.size, 'slot stays', 'slots stay')} in place for the sake of unlocks that were set by hand.`,
  ]
}
