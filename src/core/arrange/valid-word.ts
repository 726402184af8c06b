import { freeLetters, REFUSED, type Puzzle } from './puzzle'

/** Dead ends that the search may meet before it gives up. */
const DEAD_END_BUDGET = 300_000

/**
 * Finds a valid word with the pinned letters in place, or proves that there is none. It takes the free letters
 * as nearly in the order of `guide` as the rules allow.
 */
export function validWord(puzzle: Puzzle, guide: readonly number[]): number[] | 'none' | 'undecided' {
  const { word, pinned, next, letters } = puzzle
  const turns: number[][] = Array.from({ length: letters }, () => [])
  guide.forEach((letter, at) => turns[letter]!.push(at))
  const left = turns.map(({ length }) => length)
  const turnOf = (letter: number) => turns[letter]!.at(-left[letter]!)!
  const canFinish = supplyTest(puzzle)
  const deadEnds = new Set<string>()

  function choicesAt(at: number): number[] {
    if (pinned[at]) return [word[at]!]
    return [...left.keys()].filter((letter) => left[letter]! > 0).sort((a, b) => turnOf(b) - turnOf(a))
  }

  const found: number[] = []
  const stack = [{ state: 0, choices: choicesAt(0) }]
  while (found.length < word.length) {
    const at = found.length
    const { state, choices } = stack[at]!
    const letter = choices.pop()
    if (letter === undefined) {
      if (at === 0) return 'none'
      if (deadEnds.add(`${at} ${state} ${left.join()}`).size > DEAD_END_BUDGET) return 'undecided'
      stack.pop()
      const undone = found.pop()!
      if (!pinned[at - 1]) left[undone]!++
      continue
    }
    const after = next[state]![letter]!
    if (after === REFUSED) continue
    if (!pinned[at]) left[letter]!--
    if (canFinish(at + 1, after, left) && !deadEnds.has(`${at + 1} ${after} ${left.join()}`)) {
      found.push(letter)
      stack.push({ state: after, choices: choicesAt(at + 1) })
    } else if (!pinned[at]) left[letter]!++
  }
  return found
}

/**
 * Whether the letters that are left could fill the rest of the track. For each single tier, and each tier with
 * all above it, a valid ending holds some least and some greatest number; the supply must lie between.
 */
function supplyTest(puzzle: Puzzle) {
  const alphabet = Array.from({ length: puzzle.letters }, (_, letter) => letter)
  const groups = alphabet.flatMap((tier) => [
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
function lightestEndings({ word, pinned, next, letters }: Puzzle, weights: readonly number[]): Float32Array {
  const states = next.length
  const table = new Float32Array((word.length + 1) * states).fill(Infinity, 0, word.length * states)
  for (let at = word.length - 1; at >= 0; at--) {
    for (let state = 0; state < states; state++) {
      for (let letter = 0; letter < letters; letter++) {
        const after = next[state]![letter]!
        if (after === REFUSED || (pinned[at] && letter !== word[at])) continue
        const weight = (pinned[at] ? 0 : weights[letter]!) + table[(at + 1) * states + after]!
        if (weight < table[at * states + state]!) table[at * states + state] = weight
      }
    }
  }
  return table
}

/** A guide near the present order: its longest valid subsequence, with each other letter where the track first reaches it. */
export function conservativeGuide(puzzle: Puzzle): number[] {
  const free = freeLetters(puzzle)
  const blank = puzzle.letters - 1
  const kept = longestValidSubsequence(puzzle, free)
  const spare = Array.from({ length: puzzle.letters }, () => 0)
  for (const letter of free) spare[letter]!++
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

function longestValidSubsequence({ next }: Puzzle, word: readonly number[]): number[] {
  let best = new Map<number, Trail>([[0, { length: 0, letter: REFUSED }]])
  for (const letter of word) {
    const grown = new Map(best)
    for (const [state, before] of best) {
      const after = next[state]![letter]!
      if (after === REFUSED || (grown.get(after)?.length ?? -1) > before.length) continue
      grown.set(after, { length: before.length + 1, letter, before })
    }
    best = grown
  }
  const letters: number[] = []
  let trail = [...best.values()].reduce((a, b) => (b.length > a.length ? b : a))
  for (; trail.before; trail = trail.before) letters.push(trail.letter)
  return letters.reverse()
}
