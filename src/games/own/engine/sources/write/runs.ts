import type { Step } from '../json/path'

/**
 * A file or a world holds one run of levels. Where the wanted places would part one, it keeps its longest run, and
 * the levels of its other runs take the place of their neighbour.
 */
export function inRuns<Place extends readonly Step[]>(wanted: readonly Place[]): Place[] {
  let places = [...wanted]
  const deepest = wanted.reduce((most, { length }) => Math.max(most, length), 0)
  for (let depth = 1; depth <= deepest; depth++) {
    const keys = places.map((place) => JSON.stringify(place.slice(0, depth)))
    const longest = new Map<string, { from: number; to: number }>()
    for (let from = 0, to = 1; from < keys.length; to++) {
      if (keys[to] === keys[from]) continue
      const best = longest.get(keys[from]!)
      if (!best || to - from > best.to - best.from) longest.set(keys[from]!, { from, to })
      from = to
    }
    const stays = keys.map((key, at) => at >= longest.get(key)!.from && at < longest.get(key)!.to)
    let last = places[stays.indexOf(true)]!
    places = places.map((place, at) => (stays[at] ? (last = place) : last))
  }
  return places
}
