import { hashOf } from '#core/hash'
import { seededRandom } from '#core/random'
import { capitalise, list, slug } from '#core/text'
import type { Card, CardId, Case, Statement } from './case'

// Every choice of words here is drawn from what the card or the house already shows, so wording can give nothing away.

const MATERIALS = (
  'jade silver ivory amber crystal brass velvet painted gilded clockwork porcelain ebony copper marble scarlet ' +
  'emerald pearl onyx coral lacquered bronze opal indigo pewter walnut enamel garnet cobalt golden miniature'
).split(' ')
const TREASURES = (
  'heron violin compass locket globe mask chalice nightingale sundial tiara dragon lantern falcon harp casket ' +
  'telescope hourglass peacock scarab crown teapot mirror stag atlas bell sceptre tortoise fan swan galleon'
).split(' ')
const DEEDS = [
  'was stolen from',
  'was smashed in',
  'was swapped for a fake in',
  'vanished from',
  'was defaced in',
]
const BELONGINGS =
  'scarf,glove,fountain pen,notebook,wristwatch,handkerchief,key ring,umbrella,hat,comb,flask,book'.split(',')

type Words = Record<'who' | 'was' | 'room' | 'time', string>

const ALONE = [
  ({ room, time }: Words) => `I was in ${room} at ${time}.`,
  ({ room, time }: Words) => `At ${time} I was in ${room}.`,
  ({ room, time }: Words) => `You would have found me in ${room} at ${time}.`,
  ({ room, time }: Words) => `${time}? I was in ${room}.`,
]
const TOGETHER = [
  ({ who, room, time }: Words) => `I was in ${room} with ${who} at ${time}.`,
  ({ who, room, time }: Words) => `At ${time} I was with ${who} in ${room}.`,
  ({ who, was, room, time }: Words) => `${who} ${was} with me in ${room} at ${time}.`,
]
const OF_OTHERS = [
  ({ who, was, room, time }: Words) => `${who} ${was} in ${room} at ${time}.`,
  ({ who, was, room, time }: Words) => `I know that ${who} ${was} in ${room} at ${time}.`,
  ({ who, room, time }: Words) => `You would have found ${who} in ${room} at ${time}.`,
]
const DOUBTS = [
  'I could be a little out.',
  'I wasn’t watching the clock.',
  'It may have been earlier, or later.',
]

export const RULES = [
  'Everyone is in one room in each window. Between windows they stay, or pass through one door.',
  'The culprit was alone at the scene in the crime window.',
  'A log lists exactly who was in a room in a window, and is always true.',
  'A statement places only the people whom it names. A hazy one may be one window off.',
  'The culprit may say anything, and so may as many others as the case allows. The rest tell the truth.',
  'An item at the scene means that its owner went there at some time, or that the culprit fetched it before the crime window and planted it.',
]

export const cardName = (id: CardId): string => `#${id}`

export function theRoom({ rooms }: Case, room: number): string {
  const name = rooms[room]!
  return /^(the|room) /i.test(name) ? name : `the ${name}`
}

export function namesOf({ cast }: Case, people: readonly number[], last: 'and' | 'or' = 'and'): string {
  return list(
    people.map((person) => cast[person]!),
    last,
  )
}

/** The crime in words. A case stores only its room and window, so the rest is drawn from the names in the house. */
export function storyOf(mystery: Case) {
  const { cast, rooms, windows, crime } = mystery
  const random = seededRandom('story', ...cast, ...rooms)
  const treasure = [random.pick(MATERIALS), random.pick(TREASURES)]
  const deed = `${random.pick(DEEDS)} ${theRoom(mystery, crime.room)}`
  return {
    title: `The ${treasure.map(capitalise).join(' ')}`,
    crime: `The ${treasure.join(' ')} ${deed} at ${windows[crime.window]}.`,
    /** By owner. */
    belongings: random.shuffled(BELONGINGS),
  }
}

/** Two cases can be about the same treasure. The later one is then named after its scene. */
export function freeTitle(mystery: Case, taken: ReadonlySet<string>): string {
  const affair = `${capitalise(theRoom(mystery, mystery.crime.room))} Affair`
  let title = storyOf(mystery).title
  for (let n = 1; taken.has(title); n++) title = n === 1 ? affair : `${affair} ${n}`
  return title
}

/** A name to show, and an id that is unique to the content. */
export function identityOf(mystery: Case): { id: string; name: string } {
  const name = storyOf(mystery).title
  return { id: `${slug(name.replace('The ', ''))}-${hashOf(mystery).slice(0, 6)}`, name }
}

export function liarRule({ maxInnocentLiars: most }: Case): string {
  const others = ['Everyone else tells the truth.', 'So may one other person.', 'So may up to two others.']
  return `The culprit may say anything. ${others[most]}`
}

/** A card as a sentence. A statement is in its speaker's voice. */
export function sentenceOf(mystery: Case, card: Card): string {
  if (card.kind === 'statement') return spoken(mystery, card)
  if (card.kind === 'log') {
    const present = card.who.length > 0 ? `only ${namesOf(mystery, card.who)}` : 'nobody'
    return `At ${mystery.windows[card.window]} the sensor in ${theRoom(mystery, card.room)} logged ${present}.`
  }
  const found = `${belongingOf(mystery, card.owner)} was found in ${theRoom(mystery, mystery.crime.room)}`
  return `${found}. It is usually kept in ${theRoom(mystery, card.keptIn)}.`
}

export function belongingOf(mystery: Case, owner: number): string {
  return `${mystery.cast[owner]}’s ${storyOf(mystery).belongings[owner]}`
}

/** A card as one line of text, with its number and its speaker. */
export function lineOf(mystery: Case, card: Card): string {
  const sentence = sentenceOf(mystery, card)
  return `${cardName(card.id)} ${card.kind === 'statement' ? `${mystery.cast[card.by]}: “${sentence}”` : sentence}`
}

/** All that a player is given. */
export function caseLines(mystery: Case): string[] {
  const { cast, rooms, windows, doors, evidence } = mystery
  const { title, crime } = storyOf(mystery)
  return [
    title,
    `${crime} ${liarRule(mystery)}`,
    `People: ${cast.join(', ')}`,
    `Windows: ${windows.join(', ')}`,
    `Doors: ${doors.map(([a, b]) => `${rooms[a]} – ${rooms[b]}`).join('; ')}`,
    '',
    ...evidence.map((card) => lineOf(mystery, card)),
  ]
}

function spoken(mystery: Case, { by, who, room, window, hazy }: Statement): string {
  const random = seededRandom('words', mystery.cast[by]!, mystery.rooms[room]!, window)
  const others = who.filter((person) => person !== by)
  const forms = others.length === 0 ? ALONE : who.includes(by) ? TOGETHER : OF_OTHERS
  const sentence = random.pick(forms)({
    who: namesOf(mystery, others),
    was: others.length > 1 ? 'were' : 'was',
    room: theRoom(mystery, room),
    time: `${hazy ? 'about ' : ''}${mystery.windows[window]}`,
  })
  return capitalise(hazy ? `${sentence} ${random.pick(DOUBTS)}` : sentence)
}
