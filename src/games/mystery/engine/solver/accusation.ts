import { membersOf } from '#core/bits'
import { count } from '#core/text'
import type { CardId, Case } from '../case'
import { namesOf } from '../wording'
import { frameOf } from './frame'
import { leanestTheory } from './theories'

export interface Accusation {
  accused: number
  cited: CardId[]
}

export interface Judgement {
  outcome: 'proved' | 'unproved' | 'refuted'
  headline: string
  reasons: string[]
}

/** Checks an accusation by the cited cards alone, so that a failed one tells the player nothing of the other cards. */
export function checkAccusation(mystery: Case, { accused, cited }: Accusation): Judgement {
  const frame = frameOf(mystery)
  const cards = mystery.evidence.filter(({ id }) => cited.includes(id))
  const name = mystery.cast[accused]!
  const theories = frame.people.flatMap(
    (person) => leanestTheory(frame, cards, person, mystery.maxInnocentLiars) ?? [],
  )
  const rivals = theories.filter(({ suspect }) => suspect !== accused)
  if (rivals.length === theories.length) {
    return { outcome: 'refuted', headline: `Your own cards clear ${name}`, reasons: [] }
  }
  if (rivals.length === 0) {
    const reason = `With ${count(cards.length, 'card')}, you have shown that nobody else can be guilty.`
    return { outcome: 'proved', headline: `Proved: ${name} is guilty`, reasons: [reason] }
  }
  return {
    outcome: 'unproved',
    headline: 'These cards do not prove it',
    reasons: rivals.map(({ suspect, liars }) => {
      const lying = membersOf(liars)
      const condition = liars
        ? `, if ${namesOf(mystery, lying)} ${lying.length > 1 ? 'are' : 'is'} lying`
        : ''
      return `${mystery.cast[suspect]} could still be guilty${condition}.`
    }),
  }
}
