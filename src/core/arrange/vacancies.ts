import type { Chapter } from '../ramp/chapters'
import { NO_TIER, OPENING, resetPace, type Course, type Pace, type RampRules } from '../ramp/pace'
import type { Pin } from '../ramp/pins'
import { follow, RESET } from './puzzle'

/** A track as Fill sees it. */
export interface Plan extends Course {
  chapters: readonly Chapter[]
  /** The chapter that is to be filled, by its position among them. Without it, all are. */
  into?: number
  pins: readonly (Pin | undefined)[]
  scores: readonly (number | undefined)[]
  /** For an empty slot that is to be filled, the rank of its target or `NO_TIER`; for any other, nothing. */
  vacancies: readonly (number | undefined)[]
}

/** What a fault weighs, against a tier's distance from where it is wanted. */
export const WARNING = 1e5
export const BREACH = 1e8

/** The ranks from `at` on that a slot just before them can give a breach: the next two, and any reset among them. */
export function ranksAhead({ ranks, resets }: Pick<Course, 'ranks' | 'resets'>, at: number): number[] {
  const ahead: number[] = []
  for (let tiered = 0; at < ranks.length && tiered < 2; at++) {
    if (resets?.has(at)) ahead.push(RESET)
    if (ranks[at] === NO_TIER) continue
    ahead.push(ranks[at]!)
    tiered++
  }
  return ahead
}

/** The weight of the faults that a slot of this rank adds, less those that it mends. */
export function harmOf(rank: number, pace: Pace, ahead: readonly number[], rules: RampRules): number {
  const faults = (ranks: readonly number[], smooth: boolean) =>
    follow(pace, { ranks, rules, smooth }).faults.length
  const added = (smooth: boolean) => faults([rank, ...ahead], smooth) - faults(ahead, smooth)
  return BREACH * Math.max(added(false), faults([rank], false) || -Infinity) + WARNING * added(true)
}

/**
 * The track's ranks once its empty slots have taken from `stock`, which is used up as they do. Targets are met
 * first. Any other slot takes the tier that best suits its neighbours, if that does less harm than `limitAt` allows.
 */
export function fillVacancies(plan: Plan, stock: number[], limitAt: (at: number) => number): number[] {
  const { vacancies, rules, resets } = plan
  const ranks = plan.ranks.map((rank, at) => {
    const target = vacancies[at] ?? NO_TIER
    if (!stock[target]) return rank
    stock[target]--
    return target
  })
  const wanted = ranksBetween({ ...plan, ranks })
  let pace = OPENING
  for (let at = 0; at < ranks.length; at++) {
    if (resets?.has(at)) pace = resetPace(pace)
    if (vacancies[at] === NO_TIER && ranks[at] === NO_TIER) {
      const ahead = ranksAhead({ ranks, resets }, at + 1)
      const [best] = [...stock.keys()]
        .filter((rank) => stock[rank]! > 0)
        .map((rank) => ({ rank, cost: harmOf(rank, pace, ahead, rules) + Math.abs(rank - wanted[at]!) }))
        .sort((a, b) => a.cost - b.cost)
      if (best && best.cost < limitAt(at)) stock[(ranks[at] = best.rank)]!--
    }
    pace = follow(pace, { ranks: [ranks[at]!], rules, smooth: false }).pace
  }
  return ranks
}

/** Gives each run of slots with no tier an even slope between its neighbours. An open end is a tier off for every two slots. */
function ranksBetween({ ranks, resets, rules: { top } }: Course): number[] {
  const sloped = [...ranks]
  for (let start = 0, end = 1; start < ranks.length; start = end++) {
    if (ranks[start] !== NO_TIER) continue
    while (ranks[end] === NO_TIER && !resets?.has(end)) end++
    const before = resets?.has(start) ? undefined : ranks[start - 1]
    const after = resets?.has(end) ? undefined : ranks[end]
    const reach = Math.floor((end - start) / 2)
    const from = before ?? Math.max(0, (after ?? 0) - reach)
    const to = after ?? Math.min(top, before === undefined ? end - start - 1 : before + reach)
    const half = Math.sign(to - from) / 2
    for (let at = start; at < end; at++)
      sloped[at] = from - half + ((to - from + 2 * half) * (at - start + 0.5)) / (end - start)
  }
  return sloped
}
