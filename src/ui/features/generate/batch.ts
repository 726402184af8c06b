import { groupBy } from '#core/group'
import { sameJson } from '#core/json'
import { sum } from '#core/statistics/summary'
import type { Term } from '#core/term'
import type { NewItem } from '#project/edits/items'
import type { BatchRequest, GeneratedItem } from '../../catalogue/view'

/** Only about this many items of a batch are drawn. */
const MAX_SHOWN = 100

/** What a generator made at one position of a tier's series. It may repeat another item. */
export interface BatchEntry extends Pick<GeneratedItem, 'gates' | 'caption'> {
  tier: string
  position: number
  /** Equal for two that are the same item. */
  key: string
  item: NewItem
}

/** The keys of the library's items. */
export type HeldKeys = Pick<ReadonlySet<string>, 'has' | 'size'>

/** A request for each tier that is asked for, from the easiest up. */
export function partsOf({ mix, ...request }: BatchRequest, ladder: readonly Term[]): BatchRequest[] {
  if (!mix) return [request]
  return ladder.flatMap(({ id }) => (mix[id] ? { ...request, tier: id, count: mix[id] } : []))
}

export function totalOf(parts: readonly BatchRequest[]): number {
  return sum(parts.map(({ count }) => count))
}

/** A setting that was switched on and off again is as it was. */
export function isSameRequest(a: BatchRequest, b: BatchRequest, ladder: readonly Term[]): boolean {
  const isSet = (value: unknown) => value !== false && !sameJson(value, [])
  const [left, right] = [a, b].map((request) =>
    partsOf(request, ladder).map((part) =>
      Object.fromEntries(Object.entries(part).filter(([, value]) => isSet(value))),
    ),
  )
  return sameJson(left, right)
}

/** For each part, the first of its series that repeat nothing. So it does not matter which worker was quickest. */
export function distinctEntries(
  parts: readonly BatchRequest[],
  entries: readonly BatchEntry[],
  held: HeldKeys,
): BatchEntry[][] {
  const byTier = groupBy(entries, ({ tier }) => tier)
  const seen = new Set<string>()
  return parts.map(({ tier, count }) =>
    (byTier.get(tier) ?? [])
      .sort((a, b) => a.position - b.position)
      .filter(({ key }) => !held.has(key) && !seen.has(key) && seen.add(key))
      .slice(0, count),
  )
}

/** The next positions of a series to make, up to `wanted` in a row. A cancelled run leaves gaps, which come first. */
export function nextPositions(
  series: readonly BatchEntry[],
  wanted: number,
): { first: number; count: number } {
  const taken = new Set(series.map(({ position }) => position))
  let [first, count] = [0, 0]
  while (taken.has(first)) first++
  while (count < wanted && !taken.has(first + count)) count++
  return { first, count }
}

/** Every tier gets the same room. */
export function shownOf(byTier: readonly BatchEntry[][]): BatchEntry[] {
  const all = byTier.flat()
  return all.length <= MAX_SHOWN ? all : byTier.flatMap((own) => own.slice(0, MAX_SHOWN / byTier.length))
}
