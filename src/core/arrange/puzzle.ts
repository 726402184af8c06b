import { advance, isBreach, NO_TIER, OPENING, type Pace, type RampRules } from '../ramp/pace'

/**
 * A track reduced to what decides its validity. Slots of one tier are interchangeable, so an order is a word
 * with a letter for each slot: its rank, or the last letter for a slot without a tier.
 */
export interface Puzzle {
  word: number[]
  pinned: readonly boolean[]
  letters: number
  /** `next[state][letter]` is the state of the rules after that letter, or `REFUSED`. State 0 opens a track. */
  next: number[][]
}

export const REFUSED = -1

export interface Layout {
  ranks: readonly number[]
  pinned: readonly boolean[]
  rules: RampRules
}

function letterOf(rank: number, rules: RampRules): number {
  return rank < 0 ? rules.top + 1 : rank
}

/** A `smooth` puzzle also refuses spikes and resets. */
export function puzzleOf({ ranks, pinned, rules }: Layout, smooth: boolean): Puzzle {
  const word = ranks.map((rank) => letterOf(rank, rules))
  const present = new Set(word)
  const letters = rules.top + 2
  const paces = [OPENING]
  const nameOf = ({ last, cooling, hardSeen, peak, sinking }: Pace) =>
    String(smooth ? [last, cooling, hardSeen, peak, sinking] : [last, cooling, hardSeen])
  const states = new Map([[nameOf(OPENING), 0]])

  function step(pace: Pace, letter: number): number {
    let refused = !present.has(letter)
    const after = advance(pace, letter > rules.top ? NO_TIER : letter, rules, (code) => {
      refused ||= smooth || isBreach(code)
    })
    if (refused) return REFUSED
    if (!states.has(nameOf(after))) states.set(nameOf(after), paces.push(after) - 1)
    return states.get(nameOf(after))!
  }

  const next: number[][] = []
  for (const pace of paces) next.push(Array.from({ length: letters }, (_, letter) => step(pace, letter)))
  return { word, pinned, letters, next }
}

/** The letters of the slots that may move, in order. */
export function freeLetters({ word, pinned }: Puzzle): number[] {
  return word.filter((_, at) => !pinned[at])
}
