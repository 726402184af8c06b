import { bit, bitsOf, firstOf, has, membersOf, type Bits } from '#core/bits'
import { isAccusation, isItem, isStatement, namesCompanion, type Card } from './case'
import type { Frame } from './solver/frame'
import { caughtLiars, leftByLogs } from './solver/theories'

/**
 * Rules of thumb that pick a culprit without solving the case. Each names some people, and guesses among them.
 *
 * At the top tier the generator gives each several people to name. An innocent is caught whenever the culprit is, the
 * logs leave four people, and each of those owns an item. Spare sightings go to the least mentioned, every liar names a
 * companion, innocents are cleared outside the crime window where possible, and an innocent is always accused.
 */
export const SHORTCUTS = {
  caught: {
    label: 'A caught liar',
    definition: 'Those whose statements conflict with each other or with the logs.',
  },
  leftByLogs: { label: 'Left by the logs', definition: 'Those whom the logs alone cannot clear.' },
  itemOwner: { label: 'An item’s owner', definition: 'Those who own an item found at the scene.' },
  leastMentioned: {
    label: 'Least-mentioned owner',
    definition: 'The item owner whom others name in the fewest statements.',
  },
  namesCompanion: {
    label: 'Names a companion',
    definition: 'Those who say that they were with someone in the crime window.',
  },
  noTrustedAlibi: {
    label: 'No trusted alibi',
    definition:
      'Those left by the logs whom no firm statement of another, uncaught person places away from the scene in the crime window.',
  },
  accused: {
    label: 'The accused',
    definition: 'Those whom a firm statement puts at the scene in the crime window.',
  },
  noItem: {
    label: 'A suspect with no item',
    definition: 'Those left by the logs who own no item at the scene.',
  },
} as const

export type Shortcut = keyof typeof SHORTCUTS
export const SHORTCUT_IDS = Object.keys(SHORTCUTS) as Shortcut[]

/** Whom each shortcut names. */
export function shortcutPicks(frame: Frame, cards: readonly Card[]): Record<Shortcut, Bits> {
  const { crime } = frame
  const statements = cards.filter(isStatement)
  const caught = caughtLiars(frame, cards)
  const left = bitsOf(leftByLogs(frame, cards))
  const owners = cards.filter(isItem).map(({ owner }) => owner)
  const mentions = owners.map((owner) => mentionsOf(cards, owner))
  let [accused, vouchedFor] = [0, 0]
  for (const card of statements) {
    if (isAccusation(card, crime)) accused |= bitsOf(card.who)
    else if (!card.hazy && card.window === crime.window && !has(caught, card.by)) {
      vouchedFor |= bitsOf(card.who) & ~bit(card.by)
    }
  }
  return {
    caught,
    leftByLogs: left,
    itemOwner: bitsOf(owners),
    leastMentioned: bitsOf(owners.filter((_, at) => mentions[at] === Math.min(...mentions))),
    namesCompanion: bitsOf(statements.filter((card) => namesCompanion(card, crime)).map(({ by }) => by)),
    noTrustedAlibi: left & ~vouchedFor,
    accused,
    noItem: left & ~bitsOf(owners),
  }
}

export function mentionsOf(cards: readonly Card[], person: number): number {
  return cards.filter((card) => card.kind === 'statement' && card.by !== person && card.who.includes(person))
    .length
}

/** The chance of naming the culprit by an even guess among the picks, or among everyone if there are none. */
export function winChance(frame: Frame, picks: Bits, culprit: number): number {
  const among = picks || firstOf(frame.people.length)
  return has(among, culprit) ? 1 / membersOf(among).length : 0
}
