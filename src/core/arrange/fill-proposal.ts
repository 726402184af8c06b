import { groupBy } from '../group'
import { hasChapters, inChapter, mainWorlds } from '../ramp/chapters'
import type { Candidate } from '../ramp/fixes'
import { isBreach, NO_TIER } from '../ramp/pace'
import { pinsOf } from '../ramp/pins'
import type { Ramp } from '../ramp/ramp'
import { newSlots, withItem } from '../ramp/slots'
import { rankOf, type Rubric } from '../rating'
import type { Standing } from '../standing'
import { count, list } from '../text'
import { isFilled } from '../track'
import type { Placement } from './chapter-order'
import type { FillCandidate, Filling, FillRequest } from './fill'
import { heldSentence, sparingUnlocks, type Attempt } from './held-slots'
import { commonSubsequence } from './moves'
import { outcomeOf, remainder, type Proposal, type SlotChange } from './proposal'
import type { Plan } from './vacancies'

export interface FillOptions extends Pick<FillRequest, 'quotas' | 'shape' | 'into'> {
  candidates: readonly Candidate[]
}

export type FillSearch = (request: FillRequest) => Filling | Promise<Filling>

export type FillProposal = Proposal & Attempt & Pick<Filling, 'missing'>

type Filled = Attempt & Filling

/** With `into`, the empty slots of other chapters are not to be filled. */
export function planOf(
  { track: { slots }, ranks, rules, resets, chapters, standings, rubric }: Ramp,
  into?: number,
): Plan {
  const { start, end } = chapters[into ?? -1] ?? { start: 0, end: slots.length }
  const vacancies = slots.map((slot, at) =>
    !isFilled(slot) && at >= start && at < end ? rankOf(rubric.ladder, slot.target) : undefined,
  )
  const scores = standings.map((standing) => standing?.rating?.score)
  return { ranks, rules, resets, chapters, into, pins: pinsOf(slots, chapters), scores, vacancies }
}

export async function proposeFill(
  ramp: Ramp,
  options: FillOptions,
  search: FillSearch,
): Promise<FillProposal> {
  const plan = planOf(ramp, options.into)
  const candidates = withHomes(ramp, options.candidates)
  const found = await sparingUnlocks(async (held) => {
    const pins = plan.pins.map((pin, at) => pin ?? (held.has(at) ? 'position' : undefined))
    return filled(ramp, await search({ ...plan, ...options, candidates, pins }), held)
  })
  const summary = [
    ...describeFill(found),
    ...strays(found, candidates),
    ...heldSentence(found),
    ...remainder(found),
  ].join(' ')
  return { ...found, summary, obstacles: obstaclesTo(found, plan) }
}

function withHomes(
  { rubric: { game, model }, standings, chapters, lookUp }: Ramp,
  candidates: readonly Candidate[],
): readonly FillCandidate[] {
  if (!hasChapters(chapters)) return candidates
  const worldOf = (standing?: Standing) => standing && game.chapterOf?.(standing.item, model)?.toLowerCase()
  const hosts = mainWorlds(chapters, standings.map(worldOf))
  // A chapter whose slots are all empty has only its name to go by.
  const byWorld = groupBy(chapters.keys(), (at) => hosts[at] ?? chapters[at]!.name?.toLowerCase())
  byWorld.delete(undefined)
  return candidates.map((candidate) => ({
    ...candidate,
    homes: byWorld.get(worldOf(lookUp(candidate.itemId))),
  }))
}

function strays({ chapters, before }: Filled, candidates: readonly FillCandidate[]): string[] {
  const homesOf = new Map(candidates.map(({ itemId, homes }) => [itemId, homes]))
  const astray = chapters.flatMap((placements, at) =>
    placements.filter(({ itemId = '' }) => homesOf.get(itemId)?.includes(at) === false),
  ).length
  if (astray === 0) return []
  return [
    `${count(astray, before.rubric.noun)} ${astray === 1 ? 'joins' : 'join'} the chapter of another world.`,
  ]
}

function filled(ramp: Ramp, filling: Filling, held: ReadonlySet<number>): Filled {
  const { slots } = ramp.track
  const placements = filling.chapters.flatMap((chapter, at) =>
    chapter.map((placement) => ({ ...placement, chapter: ramp.chapters[at]?.name })),
  )
  const fresh = placements.filter(({ from }) => from === undefined).map(({ itemId }) => ({ itemId }))
  const added = newSlots(slots, fresh).reverse()
  const placed = placements.map(({ from, itemId, chapter }) => {
    if (from === undefined) return inChapter(added.pop()!, chapter)
    return itemId === undefined ? slots[from]! : withItem(slots[from]!, itemId)
  })
  const outcome = outcomeOf(ramp, placed, changesIn(placements, ramp))
  const breached = outcome.findings.flatMap(({ code, slot }) => (isBreach(code) ? [slot!] : []))
  const unsolved = new Set(breached.map((at) => outcome.after.chapters.findIndex(({ end }) => at < end)))
  return { ...filling, ...outcome, held, unsolved }
}

/** Being pushed along is no move: between the same two pins, the most that keep their order count as staying. */
function changesIn(placements: readonly Placement[], { track: { slots } }: Ramp): SlotChange[] {
  const pinsPassed = (positions: readonly number[]) => {
    let passed = 0
    return positions.map((at) => (passed += Number(slots[at]!.pinned === true)))
  }
  const present = placements.flatMap(({ from }) => from ?? [])
  const [was, now] = [pinsPassed([...slots.keys()]), pinsPassed(present)]
  const order = present.filter((from, to) => !slots[from]!.pinned && was[from] === now[to])
  const staying = new Set(commonSubsequence([...slots.keys()], order, slots.length).map(([from]) => from))
  return placements.flatMap(({ from, itemId }, to) => {
    const stays = from !== undefined && (staying.has(from) || slots[from]!.pinned)
    return stays && itemId === undefined
      ? []
      : [{ to, from: stays ? undefined : from, isNew: itemId !== undefined }]
  })
}

function describeFill({ changes, before, isValid }: Filled): string[] {
  const added = changes.filter(({ isNew }) => isNew).length
  if (added === 0) return ['There is nothing to add.']
  const moved = changes.filter(({ from }) => from !== undefined).length
  return [
    `Adds ${count(added, before.rubric.noun)}${isValid ? ', in a valid order' : ''}.`,
    ...(moved > 0 ? [`${count(moved, 'slot moves', 'slots move')}.`] : []),
    ...(moved === 0 && before.track.slots.some(isFilled) ? ['The others keep their order.'] : []),
  ]
}

/** "2 Hard and 1 Expert", for counts by rank. */
export function tierCounts(counts: readonly number[], { ladder }: Rubric): string {
  return list(
    ladder.flatMap(({ label }, rank) =>
      counts[rank] ? `${counts[rank].toLocaleString('en-US')} ${label}` : [],
    ),
  )
}

function obstaclesTo({ before, chapters, missing, withheld }: Filled, { vacancies }: Plan): string[] {
  const { ladder, noun } = before.rubric
  const taken = new Set(chapters.flat().flatMap(({ from, itemId }) => (itemId === undefined ? [] : from)))
  const left = vacancies.filter((target, at): target is number => target !== undefined && !taken.has(at))
  const isShort = (rank: number) => missing[rank]! > 0 || (rank === before.rules.top && withheld > 0)
  const stay = (targets: number[], why: string) =>
    targets.length > 0 ? [`${count(targets.length, 'slot stays', 'slots stay')} empty: ${why}`] : []
  const [top, hard] = [ladder.at(-1)?.label, ladder.at(-2)?.label]
  return [
    ...(withheld > 0
      ? [
          `${count(withheld, `${top} ${noun} is`, `${top} ${noun}s are`)} left out, since no ${hard} ${noun} would come before.`,
        ]
      : []),
    ...stay(
      left.filter((target) => missing[target]),
      `the library has too few ${noun}s of the target’s tier.`,
    ),
    ...stay(
      left.filter((target) => target !== NO_TIER && !isShort(target)),
      'the quota of the target’s tier is too small.',
    ),
    ...stay(
      left.filter((target) => target === NO_TIER),
      `no ${noun} that is left to add suits the neighbours.`,
    ),
  ]
}
