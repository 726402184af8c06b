import { groupBy } from '../group'
import type { Candidate } from '../ramp/fixes'
import { withSlots, type Ramp } from '../ramp/ramp'
import { newSlots } from '../ramp/slots'
import { keepUnlocks } from '../ramp/unlocks'
import { count, listNames } from '../text'
import { isFilled } from '../track'
import { proposeFill, type FillSearch } from './fill-proposal'
import { heldSentence } from './held-slots'
import { outcomeOf, remainder, type Proposal } from './proposal'
import { tally } from './tally'

/**
 * Puts all of some items into a track. An empty track, or one with a chapter for each tier, gets a chapter for each
 * tier that it lacks, in rising order. Fill places the rest.
 */
export async function proposeAdditions(
  ramp: Ramp,
  additions: readonly Candidate[],
  search: FillSearch,
): Promise<Proposal> {
  const opened = withTierChapters(ramp, additions)
  const placed = new Set(opened.track.slots.map(({ itemId }) => itemId))
  const candidates = additions.filter(({ itemId }) => !placed.has(itemId))
  const quotas = tally(
    candidates.map(({ rank }) => rank),
    ramp.rules.top,
  )
  const shape = opened.track.slots.some(isFilled) ? 'keep' : 'steady'
  const filled = await proposeFill(opened, { candidates, quotas, shape }, search)

  const { slots } = filled.after.track
  const added = new Set<string | undefined>(additions.map(({ itemId }) => itemId))
  const changes = slots.flatMap(({ itemId }, to) => (added.has(itemId) ? { to, isNew: true } : []))
  const outcome = outcomeOf(ramp, slots, changes)
  const known = new Set(ramp.chapters.map(({ name }) => name))
  const chapters = opened.chapters.flatMap(({ name }) => (name === undefined || known.has(name) ? [] : name))
  const moved = filled.changes.filter(({ from }) => from !== undefined).length
  const summary = [
    `Adds ${count(changes.length, ramp.rubric.noun)}${outcome.isValid ? ', in a valid order' : ''}.`,
    chapters.length > 0
      ? `It starts the chapter${chapters.length > 1 ? 's' : ''} ${listNames(chapters)}.`
      : [],
    moved > 0 ? `${count(moved, 'slot moves', 'slots move')}.` : [],
    heldSentence(filled),
    remainder(outcome),
  ]
  return { ...outcome, summary: summary.flat().join(' '), obstacles: filled.obstacles }
}

function withTierChapters(ramp: Ramp, additions: readonly Candidate[]): Ramp {
  const { track, chapters, rubric, rules } = ramp
  const ranks = chapters.map(({ name }) => rubric.ladder.findIndex(({ label }) => label === name))
  if (!ranks.every((rank, at) => rank > (ranks[at - 1] ?? -1))) return ramp
  const byRank = groupBy(additions, ({ rank }) => rank)
  let slots = track.slots
  // From the top down, so that the chapters before each one stay where they were.
  for (let rank = rules.top; rank >= 0; rank--) {
    if (ranks.includes(rank)) continue
    const at = chapters[ranks.findIndex((held) => held > rank)]?.start ?? track.slots.length
    // A pinned opener or finale must still open or end the track.
    if ((at === 0 && track.slots[0]?.pinned) || (at === track.slots.length && track.slots.at(-1)?.pinned))
      continue
    const { id: target, label: chapter } = rubric.ladder[rank]!
    const rising = (byRank.get(rank) ?? []).toSorted((a, b) => a.score - b.score)
    const fresh = rising.map(({ itemId }) => ({ itemId, target, chapter }))
    slots = slots.toSpliced(at, 0, ...newSlots(slots, fresh))
  }
  return withSlots(ramp, keepUnlocks(track.slots, slots))
}
