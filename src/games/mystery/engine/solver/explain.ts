import { capitalise, list } from '#core/text'
import { isItem, type Card, type Case, type ItemCard, type Log, type Statement } from '../case'
import { belongingOf, cardName, namesOf, theRoom } from '../wording'
import { fits, NO_THEORY, NOBODY } from './account'
import type { Frame } from './frame'

type Placed = Log | Statement

interface Explanation {
  text: string
  /** The one person whose movements the cards cannot agree on, if there is one. */
  subject?: number
  /** The cards clash only because the suspect would be alone at the scene. */
  restsOnCrime: boolean
}

/** Says why some cards cannot all be true, if `suspect` is guilty. */
export function explainClash(
  mystery: Case,
  frame: Frame,
  cards: readonly Card[],
  suspect: number,
): Explanation {
  const placed = cards.filter((card) => card.kind !== 'item').sort((a, b) => a.window - b.window)
  const items = cards.filter(isItem)
  const subject =
    items.length > 0
      ? undefined
      : [suspect, ...frame.people].find(
          (person) => person !== NOBODY && strands(frame, placed, person, suspect),
        )
  const facts = placed.map((card) => `${factOf(mystery, card, subject)} (${cardName(card.id)})`)
  const sentences = items.map((item) => itemChoice(mystery, item, suspect))
  if (facts.length > 0) sentences.push(`${capitalise(list(facts))}.`)
  const needsCrime = items.length === 0 && fits(frame, placed, NO_THEORY)
  if (needsCrime) sentences.push(crimeFact(mystery, subject, suspect))
  sentences.push(
    items.length > 0
      ? 'That leaves no way for it to get there.'
      : reasonOf(mystery, placed, subject, needsCrime),
  )
  return { text: sentences.join(' '), subject, restsOnCrime: needsCrime }
}

/** Whether the cards leave this one person no walk. They are tried in a house of their own, as person 0. */
function strands(frame: Frame, cards: readonly Placed[], person: number, suspect: number): boolean {
  const [stranger, witness] = [1, 2]
  const own = cards.map((card) => ({ ...card, by: witness, who: card.who.includes(person) ? [0] : [] }))
  const culprit = suspect === NOBODY ? NOBODY : suspect === person ? 0 : stranger
  return !fits({ ...frame, people: [0] }, own, { suspect: culprit, liars: 0 })
}

function factOf(mystery: Case, card: Placed, subject: number | undefined): string {
  const { cast, windows } = mystery
  const where = `in ${theRoom(mystery, card.room)} at ${card.kind === 'statement' && card.hazy ? 'about ' : ''}${windows[card.window]}`
  if (card.kind === 'statement') {
    const about = subject === undefined ? card.who : [subject]
    const others = about.filter((person) => person !== card.by)
    if (!about.includes(card.by)) return `${cast[card.by]} puts ${namesOf(mystery, about)} ${where}`
    return `${cast[card.by]} claims to have been ${others.length > 0 ? `with ${namesOf(mystery, others)} ` : ''}${where}`
  }
  if (subject !== undefined)
    return `the log ${card.who.includes(subject) ? 'has' : 'does not have'} ${cast[subject]} ${where}`
  return `the log has ${card.who.length > 0 ? `only ${namesOf(mystery, card.who)}` : 'nobody'} ${where}`
}

function crimeFact(mystery: Case, subject: number | undefined, suspect: number): string {
  const { cast, windows, crime } = mystery
  const scene = `in ${theRoom(mystery, crime.room)} at ${windows[crime.window]}`
  return subject === suspect ? `The culprit was ${scene}.` : `If guilty, ${cast[suspect]} was alone ${scene}.`
}

function itemChoice(mystery: Case, { id, owner, keptIn }: ItemCard, suspect: number): string {
  const { cast, windows, crime } = mystery
  const planting = `${cast[suspect]} took it from ${theRoom(mystery, keptIn)} before ${windows[crime.window]}`
  return `${belongingOf(mystery, owner)} was at the scene (${cardName(id)}), so ${cast[owner]} went there or ${planting}.`
}

function reasonOf(
  mystery: Case,
  cards: readonly Placed[],
  subject: number | undefined,
  needsCrime: boolean,
): string {
  if (subject === undefined) return 'These cannot all be true.'
  const spots: { room: number; window: number }[] = needsCrime ? [...cards, mystery.crime] : [...cards]
  const [first, second] = spots
  const firm = cards.every((card) => card.kind === 'log' || !card.hazy)
  if (!first || !second || spots.length > 2 || !firm) return 'No walk through the doors fits all of that.'
  if (first.window === second.window) {
    return first.room === second.room ? 'Both cannot be true.' : 'Nobody is in two rooms at once.'
  }
  const rooms = `${theRoom(mystery, first.room)} and ${theRoom(mystery, second.room)}`
  return Math.abs(first.window - second.window) === 1
    ? `No door joins ${rooms}.`
    : `${capitalise(rooms)} are too far apart.`
}
