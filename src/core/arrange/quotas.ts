import { hasChapters } from '../ramp/chapters'
import { NO_TIER } from '../ramp/pace'
import { tally } from './tally'
import { fillVacancies, WARNING, type Plan } from './vacancies'

/**
 * By rank, how many items would fill the empty slots and make `extra` new ones. Each new slot goes to the tier that
 * has the fewest so far. What is `available` is used first, and only then does a quota ask for more.
 */
export function proposeQuotas(plan: Plan, available: readonly number[], extra: number): number[] {
  const { rules, vacancies } = plan
  const stock = [...available]
  const stocked = fillVacancies(plan, stock, () => WARNING)
  const stillEmpty = vacancies.map((target, at) => (stocked[at] === NO_TIER ? target : undefined))
  const ranks = fillVacancies(
    { ...plan, ranks: stocked, vacancies: stillEmpty },
    stock.map(() => Infinity),
    () => Infinity,
  )
  const quotas = tally(
    ranks.filter((_, at) => vacancies[at] !== undefined),
    rules.top,
  )
  const { start, end } = plan.chapters[plan.into ?? -1] ?? { start: 0, end: ranks.length }
  const held = tally(ranks.slice(start, end), rules.top)
  const tiers = fittingTiers({ ...plan, ranks }, held)
  let hasHard = !rules.hardFirst || stocked.slice(0, end).includes(rules.top - 1)
  for (let n = 0; n < extra; n++) {
    const inStock = tiers.filter((rank) => stock[rank]! > 0 && (hasHard || rank < rules.top))
    const rank = (inStock.length > 0 ? inStock : tiers).reduce((a, b) => (held[b]! < held[a]! ? b : a))
    hasHard ||= rank === rules.top - 1 && inStock.length > 0
    stock[rank]!--
    held[rank]!++
    quotas[rank]!++
  }
  return quotas
}

/** For each chapter, the lowest tier that can follow its pinned positions. Before them there is no room for more. */
export function floorsOf({ chapters, pins, ranks, rules }: Plan): number[] {
  return chapters.map(({ start, end }) =>
    ranks
      .slice(start, end)
      .reduce(
        (floor, rank, at) =>
          pins[start + at] === 'position' ? Math.max(floor, rank - rules.maxDrop) : floor,
        0,
      ),
  )
}

/** Chapters keep to the tiers that they span, and nothing is added below a pinned opening or above a pinned finale. */
function fittingTiers(plan: Plan, held: readonly number[]): number[] {
  const { chapters, pins, into } = plan
  const floors = floorsOf(plan)
  const floor = floors[into ?? -1] ?? floors.reduce((a, b) => Math.min(a, b), floors[0] ?? 0)
  const [lowest, highest] = [held.findIndex(Boolean), held.findLastIndex(Boolean)]
  const isBound = (pin: 'first' | 'last') => highest >= 0 && (hasChapters(chapters) || pins.includes(pin))
  return [...held.keys()].filter(
    (rank) => rank >= floor && !(isBound('first') && rank < lowest) && !(isBound('last') && rank > highest),
  )
}
