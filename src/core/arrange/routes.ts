import type { Pace } from '../ramp/pace'
import { orderFor } from './moves'
import { nearestWord, NODE_BUDGET } from './nearest-word'
import { endingIn, follow, puzzleOf, REFUSED, type Puzzle, type Spelling, type Stretch } from './puzzle'
import { DEAD_END_BUDGET, validWord } from './valid-word'

/** However many searches share a budget, each gets this much. */
const MIN_BUDGET = 1000

/** A pace with which a stretch can be entered, and the moves that it takes to get there. */
export interface Arrival {
  pace: Pace
  moves: number
}

/** A valid order of a stretch. `moves` includes those of the arrival that it starts from. */
interface Route extends Spelling {
  moves: number
}

interface Routes {
  puzzle: Puzzle
  byExit: Map<string, Route>
  /** No other exit can be reached. */
  complete: boolean
  /** No route to any exit takes fewer moves. */
  fewest: boolean
}

/**
 * For each way in which a stretch can end, its valid order of the fewest moves. `exitOf` names the way, or refuses
 * the pace. Arrivals come cheapest first. `share` is the part of the budgets that this stretch may use.
 */
export function routesThrough(
  stretch: Stretch,
  arrivals: readonly Arrival[],
  exitOf: (pace: Pace) => string | undefined,
  share: number,
): Routes {
  const entries = arrivals.map(({ pace }) => pace)
  const puzzle = puzzleOf(stretch, entries)
  const least = arrivals[0]!.moves
  const spent = arrivals.map(({ moves }) => moves - least)
  const exits = new Set(endStates(puzzle).flatMap((state) => exitOf(puzzle.paces[state]!) ?? []))
  const partOf = (budget: number) => Math.max(MIN_BUDGET, (budget * share) / exits.size)
  const routes: Routes = { puzzle, byExit: new Map(), complete: true, fewest: true }

  function offer(exit: string, { start, word }: Spelling): void {
    const moves = arrivals[start]!.moves + (word === puzzle.word ? 0 : orderFor(puzzle, word).moved.length)
    if (moves < (routes.byExit.get(exit)?.moves ?? Infinity)) routes.byExit.set(exit, { start, word, moves })
  }

  entries.forEach((entry, start) => {
    const { pace, faults } = follow(entry, stretch)
    const exit = exitOf(pace)
    if (faults.length === 0 && exit !== undefined) offer(exit, { start, word: puzzle.word })
  })
  for (const exit of exits) {
    // The present order has been tried from every arrival, and any other takes a move.
    const excess = () => (routes.byExit.get(exit)?.moves ?? Infinity) - least
    if (excess() <= 1) continue
    const toExit = endingIn(puzzle, (pace) => exitOf(pace) === exit)
    const some = validWord(toExit, { budget: partOf(DEAD_END_BUDGET) })
    if (typeof some !== 'string') offer(exit, some)
    if (some === 'none' || excess() <= 1) continue
    const limit = Math.min(excess(), spent.at(-1)! + puzzle.word.length + 1)
    const nearer = nearestWord(toExit, limit, partOf(NODE_BUDGET), spent)
    if (typeof nearer !== 'string') offer(exit, nearer)
    if (nearer !== 'undecided') continue
    routes.fewest = false
    routes.complete &&= routes.byExit.has(exit)
  }
  return routes
}

/** The states in which a word with these pins could end, given any supply of its letters. */
function endStates({ word, pinned, next, letters, starts }: Puzzle): number[] {
  let states = Array.from({ length: starts }, (_, state) => state)
  word.forEach((letter, at) => {
    const reached = new Set<number>()
    for (const state of states) {
      if (pinned[at]) reached.add(next[state]![letter]!)
      else for (let free = 0; free < letters; free++) reached.add(next[state]![free]!)
    }
    reached.delete(REFUSED)
    states = [...reached]
  })
  return states
}
