import { membersOf } from '#core/bits'
import {
  isAccusation,
  isItem,
  isLog,
  isStatement,
  namesCompanion,
  type Card,
  type ItemCard,
  type Statement,
} from '../case'
import type { Signal, Slip } from '../terms'
import { NOWHERE } from './account'
import type { Frame } from './frame'
import { canBeGuilty, caughtLiars, leanestTheory, leftByLogs, signalOf } from './theories'

/** The value of each setting: what a director asks for, or what the evidence shows. */
export interface Readings {
  signal: Signal
  /** Null unless the signal is a self-contradiction. */
  slip: Slip | null
  deviceGaps: number
  redHerrings: number
  innocentLiars: number
  false_alibi: boolean
  unreliable_witness: boolean
  planted_evidence: boolean
  competingNarrative: boolean
}

export const takenLiterally = (card: Statement): Statement => ({ ...card, hazy: false })
export const takenAsGenuine = (card: ItemCard): ItemCard => ({ ...card, keptIn: NOWHERE })

/** Reads every setting from the cards of a case whose one possible culprit is known. */
export function readBack(frame: Frame, cards: readonly Card[], culprit: number, most: number): Readings {
  const { crime } = frame
  const statements = cards.filter(isStatement)
  const own = statements.filter(({ by }) => by === culprit)
  const signal = signalOf(frame, cards, culprit)
  const caught = caughtLiars(frame, cards)
  const innocentLiars = membersOf(leanestTheory(frame, cards, culprit, most, caught)?.liars ?? 0).length
  // A stricter copy of a card implies the card, so adding it is as good as replacing it.
  const breaksSolution = (stricter: Card) => !canBeGuilty(frame, [...cards, stricter], culprit, most, caught)
  const accused = statements.filter((card) => isAccusation(card, crime)).flatMap(({ who }) => who)
  return {
    signal,
    slip: signal === 'self_contradiction' ? slipIn(own) : null,
    deviceGaps: gapsNearCrime(frame, cards),
    redHerrings: leftByLogs(frame, cards).length - 1,
    innocentLiars,
    false_alibi: own.some((card) => namesCompanion(card, crime)),
    unreliable_witness: statements.some((card) => card.hazy && breaksSolution(takenLiterally(card))),
    planted_evidence: cards.filter(isItem).some((card) => breaksSolution(takenAsGenuine(card))),
    competingNarrative: accused.some(
      (person) => person !== culprit && canBeGuilty(frame, cards, person, innocentLiars + 1, caught),
    ),
  }
}

function slipIn(own: readonly Statement[]): Slip {
  const firm = own.filter(({ hazy }) => !hazy)
  const clash = (a: Statement, b: Statement) =>
    a.window === b.window && a.room !== b.room && a.who.some((person) => b.who.includes(person))
  return firm.some((a) => firm.some((b) => clash(a, b))) ? 'two_rooms' : 'impossible_walk'
}

function gapsNearCrime({ crime, windows }: Frame, cards: readonly Card[]): number {
  const logs = cards.filter(isLog)
  return [crime.window - 1, crime.window, crime.window + 1].filter(
    (near) => near >= 0 && near < windows && logs.every((log) => log.window !== near),
  ).length
}
