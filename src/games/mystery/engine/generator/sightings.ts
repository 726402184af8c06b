import { bit, has } from '#core/bits'
import type { Random } from '#core/random'
import type { Card } from '../case'
import { mentionsOf } from '../shortcuts'
import { accountFor, firmGrid, walksIn, type Theory } from '../solver/account'
import type { Evening } from './evening'
import { say } from './testimony'

const MAX_SIGHTINGS_A_RIVAL = 3

/** A story that the finished case must rule out. */
interface Rival {
  theory: Theory
  /** A stricter reading of one card, under which the story must fail. */
  reading?: Card
}

/** Whether a true sighting would be news from this speaker, and leave their own story as it stands. */
export function canReport(
  { frame, cards, culprit, honest }: Evening,
  by: number,
  person: number,
  window: number,
) {
  const then = frame.crime.window
  if (by === person || (window === then && (person === culprit || by === culprit))) return false
  return !cards.some(
    (card) =>
      card.kind === 'statement' &&
      card.by === by &&
      card.who.includes(person) &&
      (card.window === window || (card.window === then && !honest.includes(by))),
  )
}

/** Adds true sightings, from people whom the rival trusts, until it is impossible. It says whether that worked. */
export function ruleOut(random: Random, evening: Evening, { theory, reading }: Rival): boolean {
  const { frame, walks } = evening
  for (let added = 0; ; added++) {
    const cards = reading ? [...evening.cards, reading] : evening.cards
    const account = accountFor(frame, cards, theory)
    if (!account) return true
    if (added === MAX_SIGHTINGS_A_RIVAL) return false
    const possible = firmGrid(frame, cards, theory)!
    const story = walksIn(frame, account)
    const speakers = frame.people.filter((person) => !has(theory.liars | bit(theory.suspect), person))
    const decisive = (person: number, window: number) =>
      !has(possible[person * frame.windows + window]!, walks[person]![window]!)
    const draw = (wanted: typeof decisive) => drawSighting(random, evening, speakers, wanted)
    // A sighting outside the crime window clears someone without giving them an alibi that a skimmer would spot.
    const sighting =
      draw((person, window) => window !== frame.crime.window && decisive(person, window)) ??
      draw(decisive) ??
      draw((person, window) => story[person]![window] !== walks[person]![window])
    if (!sighting) return false
    evening.cards.push(sighting)
  }
}

/** Sightings that the proof does not need, of whichever suspect has been mentioned least. */
export function addGossip(random: Random, evening: Evening, count: number): void {
  const { frame, cards, culprit, herrings } = evening
  for (let added = 0; added < count; added++) {
    const suspects = random.shuffled([culprit, ...herrings])
    const mentions = suspects.map((person) => mentionsOf(cards, person))
    const quietest = suspects[mentions.indexOf(Math.min(...mentions))]
    const harmless = (person: number, window: number) =>
      person === quietest && window !== frame.crime.window && keepsSuspicion(evening, person, window)
    const sighting = drawSighting(random, evening, frame.people, harmless)
    if (sighting) cards.push(sighting)
  }
}

/** From where they were in that window, the scene was within reach for the crime. */
function keepsSuspicion({ frame, walks }: Evening, person: number, window: number): boolean {
  let rooms = bit(walks[person]![window]!)
  for (let steps = Math.abs(window - frame.crime.window); steps > 0; steps--) rooms = frame.reach[rooms]!
  return has(rooms, frame.crime.room)
}

function drawSighting(
  random: Random,
  evening: Evening,
  speakers: readonly number[],
  wanted: (person: number, window: number) => boolean,
) {
  const { frame, walks } = evening
  const sightings = []
  for (const person of frame.people) {
    for (let window = 0; window < frame.windows; window++) {
      if (!wanted(person, window)) continue
      for (const by of speakers) {
        if (canReport(evening, by, person, window))
          sightings.push(say(by, [person], walks[person]![window]!, window))
      }
    }
  }
  return sightings.length > 0 ? random.pick(sightings) : undefined
}
