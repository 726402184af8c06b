import { bit, bitsOf, firstOf, membersOf, subsetsOf, type Bits } from '#core/bits'
import { isLog, type Card } from '../case'
import type { Signal } from '../terms'
import { fits, NOBODY, type Theory } from './account'
import type { Frame } from './frame'

/** Every theory of this suspect's guilt with exactly this many liars, `known` among them. */
export function theoriesOf(frame: Frame, suspect: number, size: number, known: Bits = 0): Theory[] {
  const sure = known & ~bit(suspect)
  const others = firstOf(frame.people.length) & ~bit(suspect) & ~sure
  return subsetsOf(others, size - membersOf(sure).length).map((liars) => ({ suspect, liars: liars | sure }))
}

/** The possible theory of this suspect's guilt that has the fewest liars, if one has no more than `most`. */
export function leanestTheory(
  frame: Frame,
  cards: readonly Card[],
  suspect: number,
  most: number,
  known: Bits = 0,
) {
  for (let size = 0; size <= most; size++) {
    const theory = theoriesOf(frame, suspect, size, known).find((tried) => fits(frame, cards, tried))
    if (theory) return theory
  }
  return undefined
}

/** Allowing someone to lie never hurts a theory, so only those with the most liars need trying. */
export function canBeGuilty(
  frame: Frame,
  cards: readonly Card[],
  suspect: number,
  most: number,
  known: Bits = 0,
) {
  const size = Math.min(most, frame.people.length - 1)
  return theoriesOf(frame, suspect, size, known).some((theory) => fits(frame, cards, theory))
}

export function possibleCulprits(frame: Frame, cards: readonly Card[], most: number): number[] {
  return frame.people.filter((suspect) => canBeGuilty(frame, cards, suspect, most))
}

export function leftByLogs(frame: Frame, cards: readonly Card[]): number[] {
  return possibleCulprits(frame, cards.filter(isLog), 0)
}

export function statementsBy(cards: readonly Card[], speaker: number): Card[] {
  return cards.filter((card) => card.kind === 'statement' && card.by === speaker)
}

/** How a person's statements stand up, first alone and then beside the logs. */
export function signalOf(frame: Frame, cards: readonly Card[], speaker: number): Signal {
  const own = statementsBy(cards, speaker)
  if (!fits(frame, own)) return 'self_contradiction'
  return fits(frame, own.concat(cards.filter(isLog))) ? 'scene_presence' : 'device_contradiction'
}

/** Those whose statements conflict with each other or with the logs. They lie under every theory. */
export function caughtLiars(frame: Frame, cards: readonly Card[]): Bits {
  const everyone = firstOf(frame.people.length)
  const isCaught = (speaker: number) =>
    !fits(frame, cards, { suspect: NOBODY, liars: everyone ^ bit(speaker) })
  return bitsOf(frame.people.filter(isCaught))
}
