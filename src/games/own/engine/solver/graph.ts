import type { CheckedRules } from './checked-rules'
import type { Key } from './state'

/** States are numbered as they are met. */
export const START = 0

/** The states met so far, and the moves between them. Searches share it, so the script is asked each thing once. */
export class StateGraph {
  private readonly ids = new Map<Key, number>()
  private readonly keys: Key[] = []
  private readonly states: unknown[] = []
  private readonly bounds: number[] = []
  private readonly successorLists: (number[] | undefined)[] = []

  constructor(
    readonly rules: CheckedRules,
    private readonly usesEstimate: boolean,
  ) {
    this.add(rules.start.state, rules.start.key)
  }

  get size(): number {
    return this.keys.length
  }

  idOf(key: Key): number | undefined {
    return this.ids.get(key)
  }

  /** The fewest moves that may be left: 0 for a win alone, and Infinity for a lost state. */
  bound(id: number): number {
    return this.bounds[id]!
  }

  /** In the script's order of moves. */
  successors(id: number): readonly number[] {
    const known = this.successorLists[id]
    if (known) return known
    const moves = this.rules.moves(this.states[id], this.keys[id]!)
    this.states[id] = undefined
    return (this.successorLists[id] = moves.map(
      ({ state, key }) => this.ids.get(key) ?? this.add(state, key),
    ))
  }

  /** The fewest moves to one of `targets`, for each state that gets there by way of `expanded` states. */
  distancesTo(targets: readonly number[], expanded: Iterable<number>): Map<number, number> {
    const predecessors = new Map<number, number[]>()
    for (const id of expanded) {
      for (const next of this.successors(id)) {
        const others = predecessors.get(next)
        if (others) others.push(id)
        else predecessors.set(next, [id])
      }
    }
    const distances = new Map(targets.map((id) => [id, 0]))
    for (const [id, distance] of distances) {
      for (const before of predecessors.get(id) ?? []) {
        if (!distances.has(before)) distances.set(before, distance + 1)
      }
    }
    return distances
  }

  private add(state: unknown, key: Key): number {
    const id = this.size
    this.ids.set(key, id)
    this.keys.push(key)
    this.states.push(state)
    this.successorLists.push(undefined)
    this.bounds.push(
      this.rules.won(state) ? 0 : Math.max(1, this.usesEstimate ? this.rules.estimate(state) : 0),
    )
    return id
  }
}

/** The states from the start to `end`. */
export function routeTo(end: number, parentOf: (id: number) => number): number[] {
  const route = [end]
  while (route.at(-1) !== START) route.push(parentOf(route.at(-1)!))
  return route.reverse()
}
