import type { CheckedRules } from './checked-rules'
import { IntList } from './int-list'
import { KeyTable } from './key-table'

/** States are numbered as they are met. */
export const START = 0

/** The bound of a state from which the script's estimate sees no win. */
export const LOST = 2 ** 29

/** The states met so far, and the moves between them. Searches share it, so the script is asked each thing once. */
export class StateGraph {
  private readonly table = new KeyTable()
  /** A state is let go once its moves are known. */
  private readonly states: unknown[] = []
  private readonly bounds = new IntList()
  /** For each expanded state: its number of moves, then where each leads. Place 0 stands for "not expanded". */
  private readonly edges = new IntList()
  private readonly edgesAt = new IntList()

  constructor(
    readonly rules: CheckedRules,
    private readonly usesEstimate: boolean,
  ) {
    this.edges.push(0)
    this.intern(rules.start.state, rules.start.key)
  }

  get size(): number {
    return this.states.length
  }

  /** -1 for a state that was not met. */
  idOf(key: string): number {
    return this.table.find(key)
  }

  /** The fewest moves that may be left: 0 for a win alone, and at most `LOST`. */
  bound(id: number): number {
    return this.bounds.get(id)
  }

  /** Gives the number of moves from a state, asking the script for them if need be. */
  expand(id: number): number {
    if (this.edgesAt.get(id) === 0) {
      const moves = this.rules.moves(this.states[id], this.table.keys[id]!)
      this.states[id] = undefined
      this.edgesAt.set(id, this.edges.length)
      this.edges.push(moves.length)
      this.table.prefetch(moves)
      for (const { state, key, hash } of moves) this.edges.push(this.intern(state, key, hash))
    }
    return this.edges.get(this.edgesAt.get(id))
  }

  /** Where a move from an expanded state leads. Moves are numbered in the script's order. */
  successor(id: number, move: number): number {
    return this.edges.get(this.edgesAt.get(id) + 1 + move)
  }

  private intern(state: unknown, key: string, hash?: number): number {
    const id = this.table.intern(key, hash)
    if (id < this.size) return id
    this.states.push(state)
    this.bounds.push(this.rules.won(state) ? 0 : this.boundBeforeWin(state))
    return id
  }

  private boundBeforeWin(state: unknown): number {
    const estimate = this.usesEstimate ? this.rules.estimate(state) : 0
    return estimate === Infinity ? LOST : Math.min(Math.max(1, estimate), LOST - 1)
  }
}

/** The states from the start to `end`. */
export function routeTo(end: number, parents: IntList): number[] {
  const route = [end]
  while (route.at(-1) !== START) route.push(parents.get(route.at(-1)!))
  return route.reverse()
}

/** Gives a state's fewest moves to one of `targets` by way of `through`, or -1 if it has no such way. */
export function distancesTo(graph: StateGraph, targets: readonly number[], through: readonly number[]) {
  // The moves into each state form a linked list, in which 0 is the end.
  const [latest, earlier, sources] = [new IntList(), new IntList(), new IntList()]
  let edge = 0
  for (const id of through) {
    for (let move = graph.expand(id) - 1; move >= 0; move--) {
      const next = graph.successor(id, move)
      sources.set(++edge, id)
      earlier.set(edge, latest.get(next))
      latest.set(next, edge)
    }
  }
  const reached = new IntList()
  const queue = [...targets]
  for (const id of targets) reached.set(id, 1)
  for (const id of queue) {
    for (edge = latest.get(id); edge !== 0; edge = earlier.get(edge)) {
      const source = sources.get(edge)
      if (reached.get(source) !== 0) continue
      reached.set(source, reached.get(id) + 1)
      queue.push(source)
    }
  }
  return (id: number) => (id < 0 ? -1 : reached.get(id) - 1)
}
