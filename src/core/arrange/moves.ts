import type { Puzzle } from './puzzle'

export interface Order {
  /** For each new position, the slot's present one. */
  order: number[]
  /** The present positions of the slots that are lifted and put elsewhere. The rest keep their order. */
  moved: number[]
}

/** Spells `target` with the puzzle's slots. Between pins, those of a longest common subsequence stay. */
export function orderFor({ word, pinned, letters }: Puzzle, target: readonly number[]): Order {
  const order: (number | undefined)[] = word.map((_, at) => (pinned[at] ? at : undefined))
  for (let start = 0, end = 0; end <= word.length; end++) {
    if (end < word.length && !pinned[end]) continue
    // Matching from the front puts a moved slot after those of its tier, so a track keeps its opening.
    const pairs = commonSubsequence(
      word.slice(start, end).reverse(),
      target.slice(start, end).reverse(),
      letters,
    )
    for (const [from, to] of pairs) order[end - 1 - to] = end - 1 - from
    start = end + 1
  }
  const staying = new Set(order)
  const moved = [...word.keys()].filter((at) => !staying.has(at))
  const lifted = Array.from({ length: letters }, (_, letter) =>
    moved.filter((at) => word[at] === letter).reverse(),
  )
  return { order: order.map((from, to) => from ?? lifted[target[to]!]!.pop()!), moved }
}

/** Pairs of positions. Each row of the usual table is one number, whose bit i is clear where the row steps up at i. */
export function commonSubsequence(
  a: readonly number[],
  b: readonly number[],
  letters: number,
): [number, number][] {
  const places = Array.from({ length: letters }, () => 0n)
  a.forEach((letter, at) => (places[letter]! |= 1n << BigInt(at)))
  const rows = [(1n << BigInt(a.length)) - 1n]
  for (const letter of b) {
    const row = rows.at(-1)!
    const matches = row & places[letter]!
    rows.push(BigInt.asUintN(a.length, (row + matches) | (row - matches)))
  }
  const pairs: [number, number][] = []
  for (let i = a.length, j = b.length; i > 0 && j > 0;) {
    if (a[i - 1] === b[j - 1]) pairs.push([--i, --j])
    else if ((rows[j]! >> BigInt(i - 1)) & 1n) i--
    else j--
  }
  return pairs
}
