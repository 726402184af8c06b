import { freeLetters, REFUSED, type Puzzle, type Spelling } from './puzzle'
import { tally } from './tally'

/** Dead ends that the search may meet before it gives up. */
export const DEAD_END_BUDGET = 300_000

interface WordSearch {
  /** The free letters, in the order that is wanted from this starting state. */
  guide?: (start: number) => readonly number[]
  /** Free letters that must stay in this order, with any others between them. */
  kept?: readonly number[]
  budget?: number
}

/**
 * Finds a valid word with the pinned letters in place, or proves that there is none. It takes the first starting
 * state that has one, and the free letters as nearly in the order of `guide` as the rules allow.
 */
export function validWord(
  puzzle: Puzzle,
  {
    guide = (start) => conservativeGuide(puzzle, start),
    kept = [],
    budget = DEAD_END_BUDGET,
  }: WordSearch = {},
): Spelling | 'none' | 'undecided' {
  const { word, pinned, next, letters } = puzzle
  const left = tally(freeLetters(puzzle), letters - 1)
  // By how much of `kept` has been written, the letters that the rest of it needs.
  const reserved = [left.map(() => 0)]
  for (const letter of kept.toReversed())
    reserved.push(reserved.at(-1)!.with(letter, reserved.at(-1)![letter]! + 1))
  reserved.reverse()
  const canFinish = supplyTest(puzzle)
  const deadEnds = new Set<string>()
  const keyOf = (at: number, state: number, matched: number) => `${at} ${state} ${matched} ${left.join()}`

  function searchFrom(start: number): number[] | 'none' | 'undecided' {
    const turns: number[][] = left.map(() => [])
    guide(start).forEach((letter, at) => turns[letter]!.push(at))
    const turnOf = (letter: number) => turns[letter]!.at(-left[letter]!)!

    function choicesAt(at: number, matched: number): number[] {
      if (pinned[at]) return [word[at]!]
      return [...left.keys()]
        .filter((letter) => letter === kept[matched] || left[letter]! > reserved[matched]![letter]!)
        .sort((a, b) => turnOf(b) - turnOf(a))
    }

    const found: number[] = []
    const stack = [{ state: start, matched: 0, choices: choicesAt(0, 0) }]
    while (found.length < word.length) {
      const at = found.length
      const { state, matched, choices } = stack[at]!
      const letter = choices.pop()
      if (letter === undefined) {
        if (at === 0) return 'none'
        if (deadEnds.add(keyOf(at, state, matched)).size > budget) return 'undecided'
        stack.pop()
        const undone = found.pop()!
        if (!pinned[at - 1]) left[undone]!++
        continue
      }
      const after = next[state]![letter]!
      if (after === REFUSED) continue
      if (!pinned[at]) left[letter]!--
      const further = matched + Number(!pinned[at] && letter === kept[matched])
      if (canFinish(at + 1, after, left) && !deadEnds.has(keyOf(at + 1, after, further))) {
        found.push(letter)
        stack.push({ state: after, matched: further, choices: choicesAt(at + 1, further) })
      } else if (!pinned[at]) left[letter]!++
    }
    return found
  }

  for (let start = 0; start < puzzle.starts; start++) {
    const found = canFinish(0, start, left) ? searchFrom(start) : 'none'
    if (found !== 'none') return found === 'undecided' ? found : { start, word: found }
  }
  return 'none'
}

/**
 * Whether the letters that are left could fill the rest of the track. For each single tier, and each tier with
 * all above it, a valid ending holds some least and some greatest number; the supply must lie between.
 */
function supplyTest(puzzle: Puzzle) {
  const alphabet = Array.from({ length: puzzle.letters }, (_, letter) => letter)
  const groups = [...new Set([0, ...freeLetters(puzzle)])].flatMap((tier) => [
    alphabet.map((letter) => Number(letter === tier)),
    alphabet.map((letter) => Number(letter >= tier && letter < puzzle.letters - 1)),
  ])
  const weightings = groups.flatMap((group) => [group, group.map((weight) => -weight)])
  const floors = weightings.map((weights) => lightestEndings(puzzle, weights))
  return (at: number, state: number, left: readonly number[]) =>
    weightings.every((weights, which) => {
      const supply = left.reduce((total, count, letter) => total + count * weights[letter]!, 0)
      return floors[which]![at * puzzle.next.length + state]! <= supply
    })
}

/** By position and state, the least weight of the free letters in a valid ending, given any supply. */
function lightestEndings(puzzle: Puzzle, weights: readonly number[]): Float32Array {
  const { word, pinned, next, letters, accepting } = puzzle
  const states = next.length
  const table = new Float32Array((word.length + 1) * states).fill(Infinity)
  for (let state = 0; state < states; state++) if (accepting[state]) table[word.length * states + state] = 0
  for (let at = word.length - 1; at >= 0; at--) {
    const [first, last] = pinned[at] ? [word[at]!, word[at]!] : [0, letters - 1]
    for (let state = 0; state < states; state++) {
      for (let letter = first; letter <= last; letter++) {
        const after = next[state]![letter]!
        if (after === REFUSED) continue
        const weight = (pinned[at] ? 0 : weights[letter]!) + table[(at + 1) * states + after]!
        if (weight < table[at * states + state]!) table[at * states + state] = weight
      }
    }
  }
  return table
}

/** A guide near the present order: its longest valid subsequence, with each other letter where the track first reaches it. */
function conservativeGuide(puzzle: Puzzle, start: number): number[] {
  const free = freeLetters(puzzle)
  const blank = puzzle.letters - 1
  const kept = longestValidSubsequence(puzzle, start)
  const spare = tally(free, blank)
  for (const letter of kept) spare[letter]!--
  const guide: number[] = []
  let reached = 0
  function addSpareUpTo(top: number): void {
    for (; reached <= top; reached++) for (let n = spare[reached]!; n > 0; n--) guide.push(reached)
  }
  for (const letter of kept) {
    if (letter !== blank) addSpareUpTo(letter)
    guide.push(letter)
  }
  addSpareUpTo(blank)
  return guide
}

interface Trail {
  length: number
  letter: number
  before?: Trail
}

/** Of the free letters. Pins are passed over, but a reset counts. */
function longestValidSubsequence({ word, pinned, next, letters }: Puzzle, start: number): number[] {
  let best = new Map<number, Trail>([[start, { length: 0, letter: REFUSED }]])
  word.forEach((letter, at) => {
    if (pinned[at] && letter < letters) return
    const grown = new Map(pinned[at] ? [] : best)
    for (const [state, before] of best) {
      const after = next[state]![letter]!
      if (after === REFUSED || (grown.get(after)?.length ?? -1) > before.length) continue
      grown.set(after, pinned[at] ? before : { length: before.length + 1, letter, before })
    }
    best = grown
  })
  const kept: number[] = []
  let trail = [...best.values()].reduce((a, b) => (b.length > a.length ? b : a))
  for (; trail.before; trail = trail.before) kept.push(trail.letter)
  return kept.reverse()
}
