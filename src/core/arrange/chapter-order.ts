import { groupBy } from '../group'
import { NO_TIER, resetPace, type Pace, type RampRules } from '../ramp/pace'
import type { Pin } from '../ramp/pins'
import { orderFor } from './moves'
import { endingIn, follow, freeLetters, orderByTier, puzzleOf, type Puzzle, type Stretch } from './puzzle'
import { routesThrough } from './routes'
import { tally } from './tally'
import { harmOf, ranksAhead, WARNING } from './vacancies'
import { DEAD_END_BUDGET, validWord } from './valid-word'

export type Shape = 'keep' | 'steady' | 'saw-tooth'

/** In a saw-tooth, a cooldown follows this many slots of one tier. */
const TOOTH = 2

/** One slot of the filled track: a present slot, a new item, or a present empty slot that takes an item. */
export interface Placement {
  from?: number
  itemId?: string
}

export interface Entry extends Placement {
  rank: number
  score: number
  pin?: Pin
  /** It has a fault, which a slot of its tier just before it would take over. */
  faulty?: boolean
}

/** What a chapter has to fit between. */
export interface Setting {
  rules: RampRules
  pace: Pace
  /** The ranks that follow it. */
  ahead: readonly number[]
  /** Its ranks before it was filled. */
  was: readonly number[]
  /** The part of the searches' budgets that it may use. */
  share: number
}

/** A chapter's `present` slots with the `added` ones among them. Where the policy cannot be kept, it is as near as the shape comes. */
export function orderChapter(present: Entry[], added: Entry[], shape: Shape, setting: Setting): Entry[] {
  const { rules, pace, ahead, was, share } = setting
  const breaches = (from: Pace, ranks: readonly number[]) =>
    follow(from, { ranks, rules, smooth: false }).faults.length
  // A drop into this chapter, or out of it, may be meant. One that was there is no reason to turn the chapter round.
  const opening = was.filter((rank) => rank !== NO_TIER).slice(0, 2)
  const entry = breaches(pace, opening) > breaches(resetPace(pace), opening) ? resetPace(pace) : pace
  const breachesAhead = breaches(follow(pace, { ranks: was, rules, smooth: false }).pace, ahead)
  const accepts = (ending: Pace) => breaches(ending, ahead) <= breachesAhead
  const stretchOf = (entries: Entry[], smooth = false): Stretch => ({
    ranks: entries.map(({ rank }) => rank),
    pinned: entries.map(({ pin }) => pin !== undefined),
    rules,
    smooth,
  })
  const puzzleFor = (entries: Entry[], smooth = false) =>
    endingIn(puzzleOf(stretchOf(entries, smooth), [entry]), accepts)
  const budget = DEAD_END_BUDGET * share

  if (shape !== 'keep') {
    const held = present.map((slot): Entry =>
      slot.rank === NO_TIER ? { ...slot, pin: slot.pin ?? 'position' } : slot,
    )
    const free = [...held.filter(({ pin }) => !pin), ...added]
    const tiers = Array.from({ length: rules.top + 1 }, (_, rank) => free.filter((one) => one.rank === rank))
    const sorted = roundPins(held, tiers.flatMap(mergedByScore))
    const plain = puzzleFor(sorted)
    const search = { guide: () => shaped(freeLetters(plain), plain.letters, shape), budget }
    let found = validWord(puzzleFor(sorted, true), search)
    if (typeof found === 'string') found = validWord(plain, search)
    return typeof found === 'string' ? sorted : orderByTier(plain, found.word).map((at) => sorted[at]!)
  }

  const draft = roundPins(
    present,
    woven(present, added, setting).filter(({ pin }) => !pin),
  )
  const stretch = stretchOf(draft)
  if (breaches(pace, [...stretch.ranks, ...ahead]) <= breaches(pace, [...was, ...ahead])) return draft
  const puzzle = puzzleFor(draft)
  const kept = puzzle.word.filter((_, at) => !draft[at]!.pin && draft[at]!.from !== undefined)
  const unmoved = validWord(puzzle, { guide: () => freeLetters(puzzle), kept, budget })
  if (typeof unmoved !== 'string') return spelledInOrder(draft, puzzle, unmoved.word)
  const exitOf = (ending: Pace) => (accepts(ending) ? 'fits' : undefined)
  const [route] = routesThrough(stretch, [{ pace: entry, moves: 0 }], exitOf, share).byExit.values()
  return route ? orderFor(puzzle, route.word).order.map((at) => draft[at]!) : draft
}

/** The pinned slots of `present` in their places, and the `free` ones in their order round them. */
function roundPins(present: readonly Entry[], free: readonly Entry[]): Entry[] {
  const closing = present.filter(({ pin }) => pin === 'last')
  const placed = [...free]
  present.forEach((slot, at) => slot.pin && slot.pin !== 'last' && placed.splice(at, 0, slot))
  return [...placed, ...closing]
}

/** Puts each new item among the slots of its tier by score, or if there are none, where it does the least harm. */
function woven(present: readonly Entry[], added: readonly Entry[], setting: Setting): Entry[] {
  const entries = [...present]
  const first = present.filter(({ pin }) => pin === 'first').length
  const closing = present.filter(({ pin }) => pin === 'last').length
  const unfitPastPins = new Set<number>()
  for (const item of added.toSorted((a, b) => a.rank - b.rank || a.score - b.score)) {
    const last = entries.length - closing
    // A new slot before a pinned position pushes another past it, so any harmless gap after is better.
    const pastPins = Math.max(first, entries.findLastIndex(({ pin }) => pin === 'position') + 1)
    let gap = gapInTier(entries, item, pastPins, last)
    if (gap === undefined && pastPins > first && !unfitPastPins.has(item.rank)) {
      const gentlest = gentlestGap(entries, item.rank, pastPins, last, setting)
      if (gentlest.cost < WARNING / 2) gap = gentlest.gap
      else unfitPastPins.add(item.rank)
    }
    gap ??= gapInTier(entries, item, first, last) ?? gentlestGap(entries, item.rank, first, last, setting).gap
    entries.splice(gap, 0, item)
  }
  return entries
}

function gapInTier(entries: readonly Entry[], item: Entry, first: number, last: number): number | undefined {
  let earliest: number | undefined
  for (let gap = last; gap >= first; gap--) {
    const [before, after] = [entries[gap - 1], entries[gap]]
    if (before?.rank === item.rank && before.score <= item.score) return gap
    if (before?.rank === item.rank || (after?.rank === item.rank && !after.faulty)) earliest = gap
  }
  return earliest
}

/** Of gaps that do equal harm, the one with the fewest harder slots before it and easier ones after it. */
function gentlestGap(
  entries: readonly Entry[],
  rank: number,
  first: number,
  last: number,
  { rules, pace, ahead }: Setting,
): { gap: number; cost: number } {
  const ranks = [...entries.map((entry) => entry.rank), ...ahead]
  let best = { gap: first, cost: Infinity }
  for (let gap = 0, misplaced = 0; gap <= last; gap++) {
    const cost =
      harmOf(rank, pace, gap < entries.length ? ranksAhead({ ranks }, gap) : ahead, rules) + misplaced
    if (gap >= first && cost < best.cost) best = { gap, cost }
    const passed = ranks[gap] ?? NO_TIER
    if (passed >= 0) misplaced += Math.sign(passed - rank)
    pace = follow(pace, { ranks: [passed], rules, smooth: false }).pace
  }
  return best
}

/** Spells `target` with the present slots in their order, and the new ones between them. */
function spelledInOrder(entries: readonly Entry[], { word }: Puzzle, target: readonly number[]): Entry[] {
  const free = [...entries.keys()].filter((at) => !entries[at]!.pin).reverse()
  const old = free.filter((at) => entries[at]!.from !== undefined)
  const fresh = groupBy(
    free.filter((at) => entries[at]!.from === undefined),
    (at) => word[at],
  )
  return target.map((letter, at) => {
    if (entries[at]!.pin) return entries[at]!
    return entries[(word[old.at(-1) ?? -1] === letter ? old : fresh.get(letter)!).pop()!]!
  })
}

/** Slots that the designer placed keep their order, and new items fall in among them by score. */
function mergedByScore(entries: readonly Entry[]): Entry[] {
  const added = entries
    .filter(({ itemId }) => itemId !== undefined)
    .sort((a, b) => a.score - b.score)
    .reverse()
  const merged: Entry[] = []
  for (const entry of entries) {
    if (entry.itemId !== undefined) continue
    while (added.length > 0 && added.at(-1)!.score < entry.score) merged.push(added.pop()!)
    merged.push(entry)
  }
  return [...merged, ...added.reverse()]
}

/** A saw-tooth holds back up to half of each tier, to serve as cooldowns within the next. */
function shaped(letters: readonly number[], alphabet: number, shape: Shape): number[] {
  const counts = tally(letters, alphabet - 1)
  const teeth = counts.map(() => 0)
  for (let tier = alphabet - 2; shape === 'saw-tooth' && tier > 0; tier--) {
    teeth[tier] = Math.max(
      0,
      Math.min(Math.floor(counts[tier - 1]! / 2), Math.floor(counts[tier]! / TOOTH), counts[tier]! - 1),
    )
    counts[tier - 1]! -= teeth[tier]!
  }
  return counts.flatMap((count, tier) => {
    const runs = teeth[tier]! + 1
    const reached = (run: number) => Math.ceil((run * count) / runs)
    return Array.from({ length: runs }, (_, run) => [
      ...(run > 0 ? [tier - 1] : []),
      ...Array.from({ length: reached(run + 1) - reached(run) }, () => tier),
    ]).flat()
  })
}
