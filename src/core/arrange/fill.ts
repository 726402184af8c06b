import { groupBy } from '../group'
import type { Chapter } from '../ramp/chapters'
import type { Candidate } from '../ramp/fixes'
import { faultsOf, NO_TIER, OPENING, resetPace } from '../ramp/pace'
import { orderChapter, type Entry, type Placement, type Shape } from './chapter-order'
import { follow } from './puzzle'
import { floorsOf } from './quotas'
import { tally } from './tally'
import { BREACH, fillVacancies, ranksAhead, type Plan } from './vacancies'

export const MAX_TRACK_LENGTH = 10_000

export interface FillCandidate extends Candidate {
  /** The chapters that hold its world, by their positions. */
  homes?: readonly number[]
}

export interface FillRequest extends Plan {
  candidates: readonly FillCandidate[]
  /** By rank, how many items to add. Empty slots take them first, and the rest get new slots. */
  quotas: readonly number[]
  shape: Shape
}

export interface Filling {
  /** For each chapter, its slots. */
  chapters: Placement[][]
  /** By rank, how many more candidates the quotas call for. */
  missing: number[]
  /** How many of the top tier are left out, since no slot of the tier below could come before them. */
  withheld: number
}

/** Meets the quotas as far as the candidates allow. No slot changes its chapter, and one that gains nothing stays as it is. */
export function fill(request: FillRequest): Filling {
  const { rules, resets, quotas, candidates, pins, shape } = request
  const available = tally(
    candidates.map(({ rank }) => rank),
    rules.top,
  )
  const stock = available.map((held, rank) => Math.min(held, quotas[rank] ?? 0))
  const missing = stock.map((held, rank) => (quotas[rank] ?? 0) - held)
  const chapters = request.chapters.length > 0 ? request.chapters : [{ name: undefined, start: 0, end: 0 }]
  const reach = request.ranks.slice(0, chapters[request.into ?? -1]?.end)
  const lacksHard = rules.hardFirst && !reach.includes(rules.top - 1) && stock[rules.top - 1] === 0
  const withheld = lacksHard ? stock[rules.top]! : 0
  stock[rules.top]! -= withheld

  // A shape puts a free slot where it fits, so any tier will do for it.
  const ranks = fillVacancies(request, stock, (at) => (shape === 'keep' || pins[at] ? BREACH / 2 : Infinity))
  const faulty = new Set(faultsOf({ ...request, ranks }).map(({ slot }) => slot))
  const entries = ranks.map((rank, from): Entry => {
    return { from, rank, score: request.scores[from] ?? 0, pin: pins[from], faulty: faulty.has(from) }
  })
  const filled = chapters.map(({ start, end }) =>
    entries.slice(start, end).filter(({ rank }, offset) => rank !== request.ranks[start + offset]),
  )
  const added = newEntries({ ...request, chapters, ranks }, stock, filled)
  const takers = filled.map((own, at) => [...own, ...added[at]!])
  chooseItems(request, takers)

  const gaining = takers.filter(({ length }) => length > 0).length
  let pace = OPENING
  const ordered = chapters.map(({ start, end }, at) => {
    if (resets?.has(start)) pace = resetPace(pace)
    let slots = entries.slice(start, end)
    if (takers[at]!.length > 0) {
      const [was, ahead] = [request.ranks.slice(start, end), ranksAhead({ ranks, resets }, end)]
      slots = orderChapter(slots, added[at]!, shape, { rules, pace, ahead, was, share: 1 / gaining })
    }
    pace = follow(pace, { ranks: slots.map(({ rank }) => rank), rules, smooth: false }).pace
    return slots.map(({ from, itemId }) => ({ from, itemId }))
  })
  return { chapters: ordered, missing, withheld }
}

/**
 * For each chapter, its new slots. Of the chapters that suit a tier, the one that has grown the least takes the next.
 * Those with items of their own world to spare, beyond what their `filled` slots take, come first.
 */
function newEntries(plan: FillRequest, stock: readonly number[], filled: readonly Entry[][]): Entry[][] {
  const { chapters, into } = plan
  const added = chapters.map((): Entry[] => [])
  const sizeOf = ({ start, end }: Chapter) => end - start
  const growth = (at: number) => (added[at]!.length + 0.5) / sizeOf(chapters[at]!)
  const held = chapters.map(
    ({ start, end }) => new Set(plan.ranks.slice(start, end).filter((rank) => rank >= 0)),
  )
  const floors = floorsOf(plan)
  stock.forEach((left, rank) => {
    const roomy = held.map((tiers, at) => (floors[at]! <= rank ? tiers : new Set<number>()))
    const open = roomy.some(({ size }) => size > 0) ? roomy : held
    const suited = into === undefined ? chaptersFor(rank, open, Boolean(plan.resets?.size)) : [into]
    const spare = filled.map((entries) => -entries.filter((entry) => entry.rank === rank).length)
    for (const { homes = [] } of plan.candidates.filter((candidate) => candidate.rank === rank))
      for (const home of homes) spare[home]!++
    for (let n = 0; n < left; n++) {
      const stocked = suited.filter((at) => spare[at]! > 0)
      const chapter = (stocked.length > 0 ? stocked : suited).reduce((a, b) =>
        growth(b) < growth(a) ? b : a,
      )
      spare[chapter]!--
      added[chapter]!.push({ rank, score: 0 })
      held[chapter]!.add(rank)
    }
  })
  return added
}

/** The chapters that hold the tier, or else the nearest one. Where the climb never resets, a new tier has one place in it. */
function chaptersFor(rank: number, held: readonly ReadonlySet<number>[], resets: boolean): number[] {
  const distances = held.map((tiers) => Math.min(...[...tiers].map((tier) => Math.abs(tier - rank))))
  const least = Math.min(...distances)
  const nearest = [...held.keys()].filter((at) => distances[at] === least)
  if (least === 0 || resets) return nearest
  return [nearest.findLast((at) => held[at]!.has(rank - least)) ?? nearest[0]!]
}

/** Each chapter's `takers` draw on the items of its own world first, then on those of no chapter's, and then on any. */
function chooseItems(request: FillRequest, takers: readonly Entry[][]): void {
  const candidates = request.candidates.toSorted((a, b) => a.score - b.score)
  const taken = new Set<string | undefined>()
  function draw(entries: readonly Entry[], from: readonly FillCandidate[]): void {
    const pools = groupBy(
      from.filter(({ itemId }) => !taken.has(itemId)),
      ({ rank }) => rank,
    )
    const waiting = entries.filter(({ itemId }) => itemId === undefined)
    for (const [rank, own] of groupBy(waiting, (entry) => entry.rank)) {
      const pool = pools.get(rank) ?? []
      takeByScore(request, own.slice(0, pool.length), pool)
    }
    for (const { itemId } of waiting) taken.add(itemId)
  }
  const [homed, homeless] = [true, false].map((has) =>
    candidates.filter(({ homes }) => Boolean(homes) === has),
  )
  takers.forEach((entries, at) =>
    draw(
      entries,
      homed!.filter(({ homes }) => homes!.includes(at)),
    ),
  )
  draw(takers.flat(), homeless!)
  draw(takers.flat(), homed!)
}

/** A lone empty slot takes the score nearest to its neighbours'. The others step evenly through the pool's scores. */
function takeByScore({ scores, vacancies }: Plan, entries: readonly Entry[], pool: Candidate[]): void {
  function scoresBeside({ from }: Entry): number[] {
    const sides = from === undefined ? [] : [from - 1, from + 1]
    return sides.some((at) => vacancies[at] === NO_TIER) ? [] : sides.flatMap((at) => scores[at] ?? [])
  }
  for (const entry of entries) {
    const beside = scoresBeside(entry)
    if (beside.length === 0) continue
    const middle = (beside[0]! + beside.at(-1)!) / 2
    const distance = (at: number) => Math.abs(pool[at]!.score - middle)
    const nearest = pool.reduce((best, _, at) => (distance(at) < distance(best) ? at : best), 0)
    Object.assign(entry, ...pool.splice(nearest, 1))
  }
  const rest = entries.filter(({ itemId }) => itemId === undefined)
  rest.forEach((entry, n) => Object.assign(entry, pool[Math.floor(((n + 0.5) * pool.length) / rest.length)]))
}
