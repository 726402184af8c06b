import { advance, isBreach, NO_TIER, resetPace, type Pace, type RampRules } from '../ramp/pace'

/** Among ranks, the start of a chapter at which the policy resets. It is always pinned. */
export const RESET = -3
export const REFUSED = -1

/** Slots that may change places with one another. A `smooth` order has no spike or reset, besides no breach. */
export interface Stretch {
  ranks: readonly number[]
  pinned: readonly boolean[]
  rules: RampRules
  smooth: boolean
}

/**
 * A stretch reduced to what decides its validity. Slots of one tier are interchangeable, so an order is a word
 * with a letter for each slot: its rank, or the last letter for a slot without a tier.
 */
export interface Puzzle {
  word: number[]
  pinned: readonly boolean[]
  /** How many a free slot can have. A `RESET` is written as the one after them. */
  letters: number
  /** `next[state][letter]` is the state of the rules after that letter, or `REFUSED`. */
  next: number[][]
  paces: Pace[]
  /** A word may start in any state below this. */
  starts: number
  /** By state, whether a word may end there. */
  accepting: readonly boolean[]
}

/** A valid word, and the state that it starts in. */
export interface Spelling {
  start: number
  word: number[]
}

/** The pace after these ranks, and the faults among them that count, each as its code and position. */
export function follow(
  pace: Pace,
  { ranks, rules, smooth }: Omit<Stretch, 'pinned'>,
): { pace: Pace; faults: string[] } {
  const faults: string[] = []
  ranks.forEach((rank, at) => {
    pace =
      rank === RESET
        ? resetPace(pace)
        : advance(pace, rank, rules, (code) => (smooth || isBreach(code)) && faults.push(`${code} ${at}`))
  })
  return { pace, faults }
}

/** Equal for two paces after which the same orders are valid. After a reset, only a spike looks back. */
export function paceKey({ last, cooling, hardSeen, peak, sinking, afresh }: Pace, smooth: boolean): string {
  return String(
    smooth ? [last, cooling, hardSeen, peak, sinking, afresh] : [afresh ? NO_TIER : last, cooling, hardSeen],
  )
}

/** The `entries` become the starting states, in their order. */
export function puzzleOf({ ranks, pinned, rules, smooth }: Stretch, entries: readonly Pace[]): Puzzle {
  const letters = rules.top + 2
  const word = ranks.map((rank) => (rank === RESET ? letters : rank < 0 ? letters - 1 : rank))
  const present = new Set(word)
  const alphabet = [...Array.from({ length: letters - 1 }, (_, rank) => rank), NO_TIER, RESET]
  const paces = [...entries]
  const states = new Map(paces.map((pace, state) => [paceKey(pace, smooth), state]))

  function step(before: Pace, rank: number): number {
    const { pace, faults } = follow(before, { ranks: [rank], rules, smooth })
    if (faults.length > 0) return REFUSED
    const key = paceKey(pace, smooth)
    if (!states.has(key)) states.set(key, paces.push(pace) - 1)
    return states.get(key)!
  }

  const next: number[][] = []
  for (const pace of paces)
    next.push(alphabet.map((rank, letter) => (present.has(letter) ? step(pace, rank) : REFUSED)))
  return { word, pinned, letters, next, paces, starts: entries.length, accepting: paces.map(() => true) }
}

/** The same puzzle, for words that end in a pace that `accepts` takes. */
export function endingIn(puzzle: Puzzle, accepts: (pace: Pace) => boolean): Puzzle {
  return { ...puzzle, accepting: puzzle.paces.map(accepts) }
}

/** The letters of the slots that may move, in order. */
export function freeLetters({ word, pinned }: Puzzle): number[] {
  return word.filter((_, at) => !pinned[at])
}

/** For each position of `target`, a present one. The free slots of one tier keep their order. */
export function orderByTier({ word, pinned, letters }: Puzzle, target: readonly number[]): number[] {
  const queues = Array.from({ length: letters }, (): number[] => [])
  for (let at = word.length - 1; at >= 0; at--) if (!pinned[at]) queues[word[at]!]!.push(at)
  return target.map((letter, at) => (pinned[at] ? at : queues[letter]!.pop()!))
}
