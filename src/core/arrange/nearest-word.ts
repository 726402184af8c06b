import { seededRandom } from '../random'
import { REFUSED, type Puzzle, type Spelling } from './puzzle'

export const NODE_BUDGET = 400_000
const MAX_PRICE_LISTS = 81
const MAX_TABLE_CELLS = 4_000_000
/** Steps of working out the price lists' table, for each node of a search's budget. */
const TABLE_STEPS_PER_NODE = 200

/** By letter, how many have been put down less how many have been lifted. */
interface Balance {
  id: number
  counts: number[]
  /** Its worth under each price list. */
  worth: number[]
  neighbours: (Balance | undefined)[]
}

interface Node {
  /** How much of the present word has been read. */
  at: number
  state: number
  balance: Balance
  /** Lifting a slot and putting one down cost 1 each, so a move costs 2. */
  cost: number
  /** The letter that this step wrote, unless it lifted one. */
  wrote?: number
  parent?: Node
}

/**
 * A* for the valid word that is the fewest moves from the present one, if that is under `limit` moves. It reads
 * the present word, keeping or lifting each letter and putting letters down between. In the end each letter has
 * been put down as often as it was lifted, and at a pin as many have been put down in all as were lifted.
 * `spent` gives, for each starting state, the moves that it took to get there; they count toward the limit.
 */
export function nearestWord(
  puzzle: Puzzle,
  limit: number,
  budget: number,
  spent: readonly number[] = [0],
): Spelling | 'none' | 'undecided' {
  const { word, pinned, next, letters, accepting } = puzzle
  const prices = priceLists(puzzle, budget)
  const endings = cheapestEndings(puzzle, prices)
  const liftable = liftableFrom(puzzle)
  const { even, shifted } = balances(letters, prices)
  const cheapest = new Map<number, number>()
  const buckets: Node[][] = Array.from({ length: limit }, () => [])
  const keyOf = ({ balance, at, state }: Node) => (balance.id * (word.length + 1) + at) * next.length + state
  let moves = 0

  function visit(node: Node): void {
    const { at, state, balance, cost } = node
    if (state === REFUSED || (cheapest.get(keyOf(node)) ?? Infinity) <= cost) return
    let ahead = 0
    for (let letter = 0; letter < letters; letter++) {
      if (balance.counts[letter]! > liftable[at * letters + letter]!) return
      ahead += Math.abs(balance.counts[letter]!)
    }
    const row = (at * next.length + state) * prices.length
    for (let list = 0; list < prices.length; list++) {
      ahead = Math.max(ahead, endings[row + list]! + balance.worth[list]!)
    }
    const bucket = buckets[Math.max(moves, Math.ceil((cost + ahead) / 2))]
    if (bucket?.push(node)) cheapest.set(keyOf(node), cost)
  }

  function expand(parent: Node): void {
    const { at, state, balance, cost } = parent
    for (let wrote = 0; wrote < letters; wrote++) {
      const after = next[state]![wrote]!
      if (after === REFUSED) continue
      visit({ at, state: after, balance: shifted(balance, wrote, 1), cost: cost + 1, wrote, parent })
    }
    const letter = word[at]
    if (letter === undefined) return
    if (!pinned[at])
      visit({ at: at + 1, state, balance: shifted(balance, letter, -1), cost: cost + 1, parent })
    if (pinned[at] && balance.counts.reduce((a, b) => a + b) !== 0) return
    visit({ at: at + 1, state: next[state]![letter]!, balance, cost, wrote: letter, parent })
  }

  spent.forEach((before, state) => visit({ at: 0, state, balance: even, cost: 2 * before }))
  for (; moves < limit; moves++) {
    for (let node; (node = buckets[moves]!.pop());) {
      if (node.at === word.length && node.balance === even && accepting[node.state]) return written(node)
      if (cheapest.size > budget) return 'undecided'
      if (cheapest.get(keyOf(node)) === node.cost) expand(node)
    }
  }
  return 'none'
}

function written(node: Node): Spelling {
  const word: number[] = []
  for (; node.parent; node = node.parent) if (node.wrote !== undefined) word.push(node.wrote)
  return { start: node.state, word: word.reverse() }
}

/** Equal balances are one object, so that a node's key is a number. */
function balances(letters: number, prices: readonly number[][]) {
  const known = new Map<string, Balance>()
  function balanceOf(counts: number[]): Balance {
    let balance = known.get(counts.join())
    if (!balance) {
      const worth = prices.map((list) =>
        list.reduce((sum, price, letter) => sum + price * counts[letter]!, 0),
      )
      known.set(counts.join(), (balance = { id: known.size, counts, worth, neighbours: [] }))
    }
    return balance
  }
  return {
    even: balanceOf(Array.from({ length: letters }, () => 0)),
    shifted: ({ neighbours, counts }: Balance, letter: number, by: 1 | -1) =>
      (neighbours[2 * letter + Number(by > 0)] ??= balanceOf(counts.with(letter, counts[letter]! + by))),
  }
}

/** By position and letter, how many free slots are still to be read. */
function liftableFrom({ word, pinned, letters }: Puzzle): Int32Array {
  const table = new Int32Array((word.length + 1) * letters)
  for (let at = word.length - 1; at >= 0; at--) {
    table.copyWithin(at * letters, (at + 1) * letters, (at + 2) * letters)
    if (!pinned[at]) table[at * letters + word[at]!]!++
  }
  return table
}

/**
 * A price is added to the cost of putting a letter down, and taken from the cost of lifting it. Prices cancel out
 * in a balanced answer, so under any price list the cheapest ending that ignores balance is a lower bound.
 */
function priceLists({ word, next, letters }: Puzzle, budget: number): number[][] {
  const tiers = letters - 1
  const cells = Math.min(MAX_TABLE_CELLS, (budget * TABLE_STEPS_PER_NODE) / letters)
  // A short word is searched sooner than many lists are worked out.
  const wanted = Math.min(
    3 ** tiers,
    MAX_PRICE_LISTS,
    1 + word.length / 2,
    cells / ((word.length + 1) * next.length),
  )
  const random = seededRandom('prices')
  const lists = new Map<string, number[]>()
  for (let spread = 0; lists.size < wanted; spread = 1) {
    const list = Array.from({ length: letters }, (_, letter) =>
      letter < tiers ? random.int(0, 2 * spread) - spread : 0,
    )
    lists.set(list.join(), list)
  }
  return [...lists.values()]
}

/** By position, state and price list. */
function cheapestEndings(
  { word, pinned, next, letters, accepting }: Puzzle,
  prices: readonly number[][],
): Float32Array {
  const states = next.length
  const table = new Float32Array((word.length + 1) * states * prices.length)
  prices.forEach((price, list) => {
    let later = new Float32Array(states)
    let here = new Float32Array(states)
    for (let at = word.length; at >= 0; at--, [later, here] = [here, later]) {
      const letter = word[at]
      for (let state = 0; state < states; state++) {
        if (letter === undefined) {
          here[state] = accepting[state] ? 0 : Infinity
          continue
        }
        const after = next[state]![letter]!
        const kept = after === REFUSED ? Infinity : later[after]!
        here[state] = pinned[at] ? kept : Math.min(kept, later[state]! + 1 - price[letter]!)
      }
      for (let settled = false; !settled;) {
        settled = true
        for (let state = 0; state < states; state++) {
          for (let put = 0; put < letters; put++) {
            const after = next[state]![put]!
            if (after === REFUSED || here[after]! + 1 + price[put]! >= here[state]!) continue
            here[state] = here[after]! + 1 + price[put]!
            settled = false
          }
        }
      }
      for (let state = 0; state < states; state++)
        table[(at * states + state) * prices.length + list] = here[state]!
    }
  })
  return table
}
