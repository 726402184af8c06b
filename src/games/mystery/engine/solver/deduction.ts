import { bit, bitsOf, has, membersOf, type Bits } from '#core/bits'
import { isLog, isStatement, type Card } from '../case'
import { fits, NO_THEORY, type Theory } from './account'
import { leastThat } from './effort'
import type { Frame } from './frame'
import { caughtLiars, leftByLogs, signalOf, statementsBy, theoriesOf } from './theories'

/** Cards that cannot all be true, though without any one of them the rest could. */
export interface Clash {
  cards: Card[]
  /** At least one of these lies. With none, the supposition itself is impossible. */
  speakers: Bits
}

export interface Clearance {
  person: number
  /** The logs alone clear them. */
  byLogs: boolean
  /** What would follow from their guilt. Together these need more liars than the case allows. */
  clashes: Clash[]
}

/** The skeleton of a proof, before it is put into words. */
export interface Deduction {
  /** One for each person whose own statements are impossible. */
  caught: Clash[]
  clearances: Clearance[]
}

/** Clears everyone who is not among the possible `culprits`. Earlier cards are preferred as reasons. */
export function deduce(
  frame: Frame,
  cards: readonly Card[],
  culprits: readonly number[],
  most: number,
): Deduction {
  const logs = cards.filter(isLog)
  const left = leftByLogs(frame, logs)
  const caught = membersOf(caughtLiars(frame, cards)).map((liar) => {
    const own = statementsBy(cards, liar)
    const alone = signalOf(frame, cards, liar) === 'self_contradiction'
    return clashIn(frame, alone ? own : [...logs, ...own], NO_THEORY)
  })
  const clearances = frame.people
    .filter((person) => !culprits.includes(person))
    .map((person) => {
      const byLogs = !left.includes(person)
      const clashes = byLogs
        ? [clashIn(frame, logs, { suspect: person, liars: 0 })]
        : refute(frame, cards, person, most, caught)
      return { person, byLogs, clashes }
    })
  return { caught, clearances }
}

/** Collects clashes until no set of `most` liars explains them all, then drops those that add nothing. */
function refute(
  frame: Frame,
  cards: readonly Card[],
  suspect: number,
  most: number,
  caught: Clash[],
): Clash[] {
  const theories = theoriesOf(frame, suspect, Math.min(most, frame.people.length - 1))
  const survivor = (clashes: Clash[]) =>
    theories.find(({ liars }) => clashes.every(({ speakers }) => (speakers & liars) !== 0))
  let clashes = caught.filter(({ speakers }) => speakers !== bit(suspect))
  for (let theory = survivor(clashes); theory; theory = survivor(clashes)) {
    const doubted = theory.liars | bit(suspect)
    const trusted = cards.filter((card) => card.kind !== 'statement' || !has(doubted, card.by))
    clashes.push(clashIn(frame, trusted, theory))
  }
  for (const clash of clashes.toReversed()) {
    const without = clashes.filter((other) => other !== clash)
    if (!survivor(without)) clashes = without
  }
  return clashes
}

/** The card that first makes a run of cards impossible is needed; the search goes on among those before it. */
function clashIn(frame: Frame, impossible: readonly Card[], theory: Theory): Clash {
  const cards: Card[] = []
  let length = impossible.length
  while (length > 0 && fits(frame, cards, theory)) {
    length = leastThat((run) => !fits(frame, impossible.slice(0, run).concat(cards), theory), 1, length) - 1
    cards.unshift(impossible[length]!)
  }
  return { cards, speakers: bitsOf(cards.filter(isStatement).map(({ by }) => by)) }
}

/** The cards that clear every innocent. Cited alone, they prove the case. */
export function cardsNeeded({ clearances }: Deduction): Card[] {
  return [...new Set(clearances.flatMap(({ clashes }) => clashes.flatMap(({ cards }) => cards)))]
}
