import { bit, bitsOf, has, membersOf, type Bits } from '#core/bits'
import type { Random } from '#core/random'
import type { Card } from '../case'
import { narrowWalk, type Frame } from '../solver/frame'
import type { Readings } from '../solver/readings'

const SENSOR_COUNT = 3
const WALK_TRIES = 24
/** Innocents tend to share a room in the crime window, so that naming a companion marks nobody out. */
const COMPANY_TRIES = 12
const COMPANY_CHANCE = 0.7
/** Honest owners admit to a visit to the scene, so the culprit must often have one to admit as well. */
const SECOND_VISIT_CHANCE = 0.6

/** The part that each person plays. */
export interface Roles {
  culprit: number
  herrings: number[]
  liars: number[]
  honest: number[]
  /** The innocent whose item the culprit plants. */
  framed?: number
  owners: number[]
}

/** What really happened, and the cards written about it so far. */
export interface Evening extends Roles {
  frame: Frame
  /** Each person's room in each window. */
  walks: number[][]
  /** The rooms that the logs leave possible, by person and window. */
  logged: Bits[][]
  cards: Card[]
}

/** Every red herring owns an item, so unless `itemChance` is 1, a suspect without one is guilty. */
export function drawRoles(
  random: Random,
  people: readonly number[],
  asked: Readings,
  itemChance: number,
): Roles {
  const [culprit, ...innocents] = random.shuffled(people) as [number, ...number[]]
  const herrings = innocents.slice(0, asked.redHerrings)
  const framed = asked.planted_evidence ? innocents[0] : undefined
  const liars = random.shuffled(innocents.filter((person) => person !== framed)).slice(0, asked.innocentLiars)
  const owners = innocents.filter((person) => herrings.includes(person) || person === framed)
  if (owners.length > 0 && random.chance(itemChance)) owners.push(culprit)
  return {
    culprit,
    herrings,
    liars,
    honest: innocents.filter((person) => !liars.includes(person)),
    framed,
    owners,
  }
}

/** Walks that fit the roles, with their logs and items. It gives nothing if this house does not allow them. */
export function drawEvening(random: Random, frame: Frame, roles: Roles, gaps: number): Evening | undefined {
  const watched = drawSensors(random, frame, gaps)
  const exits = membersOf(frame.allRooms).map((room) => membersOf(frame.reach[bit(room)]!))
  const walks: number[][] = []
  let occupied = 0
  for (const person of random.shuffled(frame.people)) {
    const company = occupied !== 0 && random.chance(COMPANY_CHANCE) ? occupied : 0
    const walk = drawWalk(random, { frame, roles, watched, exits }, person, company)
    if (!walk) return undefined
    walks[person] = walk
    if (person !== roles.culprit) occupied |= bit(walk[frame.crime.window]!)
  }
  const logged = walks.map((walk) => leftByLogs(frame, watched, walk))
  const evening: Evening = { ...roles, frame, walks, logged, cards: [] }
  watched.forEach((sensors, window) => {
    for (const room of membersOf(sensors)) {
      evening.cards.push({ id: 0, kind: 'log', room, window, who: presentIn(evening, room, window) })
    }
  })
  for (const owner of roles.owners) {
    evening.cards.push({ id: 0, kind: 'item', owner, keptIn: random.pick(homesOf(evening, owner)) })
  }
  return evening
}

export function presentIn({ frame, walks }: Evening, room: number, window: number): number[] {
  return frame.people.filter((person) => walks[person]![window] === room)
}

export function roomsAway({ allRooms, crime }: Frame): number[] {
  return membersOf(allRooms & ~bit(crime.room))
}

/** The rooms that are logged, by window. */
function drawSensors(random: Random, frame: Frame, gaps: number): Bits[] {
  const sensors = bitsOf(random.shuffled(roomsAway(frame)).slice(0, SENSOR_COUNT))
  const dark = random.shuffled([-1, 0, 1]).slice(0, gaps)
  return Array.from({ length: frame.windows }, (_, window) =>
    dark.includes(window - frame.crime.window) ? 0 : sensors,
  )
}

interface Stage {
  frame: Frame
  roles: Roles
  watched: Bits[]
  /** By room, where one can be a window later. */
  exits: number[][]
}

function drawWalk(random: Random, stage: Stage, person: number, company: Bits): number[] | undefined {
  const { frame, roles, watched, exits } = stage
  const { room: scene, window: then } = frame.crime
  const isCulprit = person === roles.culprit
  const isHerring = roles.herrings.includes(person)
  const mustVisit = isCulprit ? random.chance(SECOND_VISIT_CHANCE) : isHerring && person !== roles.framed
  const away = roomsAway(frame)
  for (let tries = 0; tries < WALK_TRIES; tries++) {
    const starts = isCulprit ? [scene] : company !== 0 && tries < COMPANY_TRIES ? membersOf(company) : away
    const walk = wander(random, exits, frame, random.pick(starts))
    const visits = walk.some((room, window) => room === scene && window !== then)
    if (person === roles.framed ? visits : mustVisit && !visits) continue
    if (isCulprit && roles.framed !== undefined && walk.slice(0, then).every((room) => room === scene))
      continue
    const possible = leftByLogs(frame, watched, walk)[then]!
    // Were the culprit's walk forced through the scene, the logs would clear everyone else.
    if (isCulprit ? possible !== bit(scene) : has(possible, scene) === isHerring) return walk
  }
  return undefined
}

/** A random walk that is in `room` in the crime window. */
function wander(random: Random, exits: number[][], { windows, crime }: Frame, room: number): number[] {
  const walk = [room]
  while (walk.length <= crime.window) walk.unshift(random.pick(exits[walk[0]!]!))
  while (walk.length < windows) walk.push(random.pick(exits[walk.at(-1)!]!))
  return walk
}

function leftByLogs(frame: Frame, watched: Bits[], walk: number[]): Bits[] {
  const rooms = walk.map((room, at) => (has(watched[at]!, room) ? bit(room) : frame.allRooms & ~watched[at]!))
  narrowWalk(frame, rooms)
  return rooms
}

/** Where an item may be kept. Each is in a room that some suspect passed through early, as a planted one must be. */
function homesOf({ frame, walks, framed, culprit, herrings }: Evening, owner: number): number[] {
  const takers = owner === framed ? [culprit] : [culprit, ...herrings]
  const early = takers.flatMap((taker) => walks[taker]!.slice(0, frame.crime.window))
  const homes = early.filter((room) => room !== frame.crime.room)
  return homes.length > 0 ? homes : roomsAway(frame)
}
