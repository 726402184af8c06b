import type { Candidate } from '../ramp/fixes'
import { NO_TIER } from '../ramp/pace'
import { freeLetters, puzzleOf, type Layout } from './puzzle'
import { validWord } from './valid-word'

export type Shape = 'steady' | 'saw-tooth'

/** In a saw-tooth, a cooldown follows this many slots of one tier. */
const TOOTH = 2

export interface FillRequest extends Layout {
  scores: readonly number[]
  /** For an empty slot, the rank of its target or `NO_TIER`; for a filled one, nothing. */
  vacancies: readonly (number | undefined)[]
  candidates: readonly Candidate[]
  length: number
  shape: Shape
}

/** One slot of the filled track: a present slot, a new item, or a present empty slot that takes an item. */
export interface Placement {
  from?: number
  itemId?: string
}

interface Entry extends Placement {
  rank: number
  score: number
}

/** Fills empty slots, adds slots up to `length`, and orders those that are not pinned toward the shape. */
export function fill(request: FillRequest): Placement[] | 'none' | 'undecided' {
  const entries = chooseItems(request)
  const pinned = entries.map(({ from }) => from !== undefined && request.pinned[from] === true)
  const layout = { ranks: entries.map(({ rank }) => rank), pinned, rules: request.rules }
  const smooth = puzzleOf(layout, true)
  const guide = shaped(freeLetters(smooth), smooth.letters, request.shape)
  let word = validWord(smooth, guide)
  if (typeof word === 'string') word = validWord(puzzleOf(layout, false), guide)
  if (typeof word === 'string') return word

  const queues = Array.from({ length: smooth.letters }, (_, letter) =>
    mergedByScore(entries.filter((_, at) => !pinned[at] && smooth.word[at] === letter)).reverse(),
  )
  const ordered = word.map((letter, at) => (pinned[at] ? entries[at]! : queues[letter]!.pop()!))
  return ordered.map(({ from, itemId }) => ({ from, itemId }))
}

/** Targets are met first. Each other opening goes to the tier that has the fewest slots so far. */
function chooseItems({ ranks, scores, vacancies, pinned, candidates, length, rules }: FillRequest): Entry[] {
  const entries: Entry[] = ranks.map((rank, from) => ({ from, rank, score: scores[from] ?? 0 }))
  const tiers = Array.from({ length: rules.top + 1 }, (_, rank) => ({
    rank,
    held: ranks.filter((held) => held === rank).length,
    pool: candidates.filter((candidate) => candidate.rank === rank).sort((a, b) => a.score - b.score),
    takers: [] as Entry[],
  }))
  type Tier = (typeof tiers)[number]
  const hasRoom = ({ pool, takers }: Tier) => takers.length < pool.length
  function give(tier: Tier, entry: Entry): Entry {
    tier.takers.push(entry)
    tier.held++
    return entry
  }

  vacancies.forEach((target, at) => {
    const tier = target === undefined ? undefined : tiers[target]
    if (tier && hasRoom(tier)) give(tier, entries[at]!)
  })
  const open = entries.filter((_, at) => vacancies[at] === NO_TIER && !pinned[at]).reverse()
  while (open.length > 0 || entries.length < length) {
    const barred = rules.hardFirst && tiers[rules.top - 1]!.held === 0 ? rules.top : NO_TIER
    const [tier] = tiers.filter((one) => hasRoom(one) && one.rank !== barred).sort((a, b) => a.held - b.held)
    if (!tier) break
    const vacancy = open.pop()
    if (vacancy) give(tier, vacancy)
    else entries.push(give(tier, { rank: NO_TIER, score: 0 }))
  }
  for (const { pool, takers } of tiers) {
    // Even steps through the tier's scores give an even climb.
    takers.forEach((entry, n) =>
      Object.assign(entry, pool[Math.floor(((n + 0.5) * pool.length) / takers.length)]),
    )
  }
  return entries
}

/** Slots that the designer placed keep their order, and new items fall in among them by score. */
function mergedByScore(entries: readonly Entry[]): Entry[] {
  const added = entries.filter(({ itemId }) => itemId !== undefined).sort((a, b) => b.score - a.score)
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
  const counts = Array.from(
    { length: alphabet },
    (_, letter) => letters.filter((one) => one === letter).length,
  )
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
