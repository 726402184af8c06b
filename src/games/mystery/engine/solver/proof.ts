import { bit, has, membersOf, type Bits } from '#core/bits'
import { count, list } from '#core/text'
import { isAccusation, type Card, type CardId, type Case } from '../case'
import { belongingOf, cardName, liarRule, namesOf, storyOf, theRoom } from '../wording'
import { accountFor, NOBODY, walksIn, type Theory } from './account'
import type { Clash, Clearance } from './deduction'
import { explainClash } from './explain'
import { frameOf, type Frame } from './frame'
import type { Solution } from './solve'
import { leanestTheory } from './theories'

/** One step of a proof, with all that a picture of it needs. */
export interface Step {
  title: string
  text: string
  cards: CardId[]
  /** Whose movements it is about. */
  subject?: number
  /** Who is supposed guilty for the length of this step. */
  supposed?: number
  /** The step rests on that person being alone at the scene. */
  restsOnCrime?: boolean
  /** Who has been cleared, and who has been caught lying, up to and including this step. */
  cleared: Bits
  caught: Bits
  /** An evening that fits the evidence, with its culprit and its liars. */
  account?: Account
}

interface Account extends Theory {
  walks: number[][]
}

type Move = Omit<Step, 'cleared' | 'caught'> & { clears?: number; catches?: Bits }

export function openingStep(mystery: Case): Step {
  const text = `${storyOf(mystery).crime} One person was there, alone. ${liarRule(mystery)}`
  return { title: 'The crime', text, cards: [], cleared: 0, caught: 0 }
}

/** A solution in words: the logs first, then the liars, then each remaining suspect in turn. */
export function proofOf(mystery: Case, { culprits, deduction }: Solution): Step[] {
  const frame = frameOf(mystery)
  const byLogs = deduction.clearances.filter((clearance) => clearance.byLogs)
  const byTestimony = deduction.clearances.filter((clearance) => !clearance.byLogs)
  const moves: Move[] = [
    openingStep(mystery),
    ...byLogs.map(({ person, clashes }) => ({
      ...explained(mystery, frame, clashes[0]!, person),
      title: `The logs clear ${mystery.cast[person]}`,
      clears: person,
    })),
    ...deduction.caught
      .map((clash) => ({
        ...explained(mystery, frame, clash, NOBODY),
        title: clash.speakers
          ? `${namesOf(mystery, membersOf(clash.speakers))} is lying`
          : 'The logs disagree',
        catches: clash.speakers,
      }))
      .filter((move, at) => move.catches !== 0 || at === 0),
    ...byTestimony.flatMap((clearance) => clearing(mystery, frame, clearance, deduction.caught)),
    ...culprits.map((culprit) => finding(mystery, frame, culprit, culprits.length === 1)),
  ]
  if (culprits.length === 0) {
    moves.push({
      title: 'Nobody can be guilty',
      text: 'The evidence clears everyone, so it contradicts itself.',
      cards: [],
    })
  }
  let [cleared, caught] = [0, 0]
  return moves.map(({ clears, catches = 0, ...step }) => {
    if (clears !== undefined) cleared |= bit(clears)
    caught |= catches
    return { ...step, cleared, caught }
  })
}

const idsOf = (cards: readonly Card[]) => cards.map(({ id }) => id)

function explained(mystery: Case, frame: Frame, { cards }: Clash, suspect: number) {
  return {
    ...explainClash(mystery, frame, cards, suspect),
    cards: idsOf(cards),
    supposed: suspect === NOBODY ? undefined : suspect,
  }
}

function clearing(
  mystery: Case,
  frame: Frame,
  { person, clashes }: Clearance,
  caught: readonly Clash[],
): Move[] {
  const name = mystery.cast[person]!
  const lies = ({ speakers }: Clash) => namesOf(mystery, membersOf(speakers), 'or')
  const suppositions = clashes
    .filter((clash) => !caught.includes(clash))
    .map((clash) => {
      const move = explained(mystery, frame, clash, person)
      const outcome = clash.speakers ? ` So ${lies(clash)} would be lying.` : ''
      return { ...move, title: `Suppose ${name} did it`, text: move.text + outcome }
    })
  const most = mystery.maxInnocentLiars
  const needed = clashes
    .map(({ speakers }) => membersOf(speakers))
    .map((people) => `${people.length > 1 ? 'one of ' : ''}${namesOf(mystery, people)}`)
  const allowed =
    most === 0 ? 'but innocents all tell the truth' : `but at most ${count(most, 'innocent')} may lie`
  const text = clashes.some(({ speakers }) => speakers === 0)
    ? `That holds whoever is lying, so ${name} cannot be guilty.`
    : `For ${name} to be guilty, ${list(needed)} would have to be innocent and lying, ${allowed}.`
  const cards = [...new Set(clashes.flatMap((clash) => idsOf(clash.cards)))]
  return [...suppositions, { title: `${name} is cleared`, text, cards, clears: person }]
}

/** An evening in which this suspect is guilty, with as few liars as the cards allow. */
function accountOf(
  mystery: Case,
  frame: Frame,
  cards: readonly Card[],
  suspect: number,
): Account | undefined {
  const theory = leanestTheory(frame, cards, suspect, mystery.maxInnocentLiars)
  const grid = theory && accountFor(frame, cards, theory)
  return grid && { ...theory, walks: walksIn(frame, grid) }
}

function finding(mystery: Case, frame: Frame, culprit: number, alone: boolean): Move {
  const name = mystery.cast[culprit]!
  const account = accountOf(mystery, frame, mystery.evidence, culprit)!
  const liars = membersOf(account.liars)
  const twists = mystery.evidence.flatMap((card) => {
    const note = twistIn(mystery, card, account)
    return note ? [{ card, note }] : []
  })
  const sentences = [
    alone ? `Only ${name} is left.` : `Nothing clears ${name}.`,
    `This evening fits the evidence, with ${liars.length > 0 ? `${namesOf(mystery, liars)} also lying` : 'nobody else lying'}.`,
    ...twists.map(({ note }) => note),
  ]
  const title = alone ? `${name} is guilty` : `${name} could be guilty`
  return {
    title,
    text: sentences.join(' '),
    cards: twists.map(({ card }) => card.id),
    subject: culprit,
    account,
  }
}

/** How a card misleads, if it does in this account. */
function twistIn(mystery: Case, card: Card, { suspect, liars, walks }: Account): string | undefined {
  const { cast, crime } = mystery
  if (card.kind === 'log') return undefined
  if (card.kind === 'item') {
    if (walks[card.owner]!.includes(crime.room)) return undefined
    return `${belongingOf(mystery, card.owner)} was planted, from ${theRoom(mystery, card.keptIn)} (${cardName(card.id)}).`
  }
  if (card.who.every((person) => walks[person]![card.window] === card.room)) return undefined
  if (isAccusation(card, crime)) return `${cast[card.by]}’s accusation is false (${cardName(card.id)}).`
  const honest = card.by !== suspect && !has(liars, card.by)
  return honest ? `${cast[card.by]} is one window out (${cardName(card.id)}).` : undefined
}
