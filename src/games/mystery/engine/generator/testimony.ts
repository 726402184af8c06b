import { bit, has } from '#core/bits'
import type { Random } from '#core/random'
import type { Statement } from '../case'
import { narrowWalk } from '../solver/frame'
import type { Readings } from '../solver/readings'
import type { Signal, Slip } from '../terms'
import { presentIn, roomsAway, type Evening } from './evening'

const LIE_TRIES = 30
/** How often a true account mentions the company that it kept, in the crime window and outside it. */
const ALIBI_CHANCE = 0.85
const SMALL_TALK_CHANCE = 0.2

export interface Lie {
  signal: Signal
  slip: Slip
  withCompanion: boolean
}

export function say(by: number, who: number[], room: number, window: number, hazy = false): Statement {
  return { id: 0, kind: 'statement', by, who, room, window, hazy }
}

export function tellTruth(random: Random, evening: Evening, speaker: number, asked: Readings): Statement[] {
  return evening.walks[speaker]!.map((room, window) => {
    const chance = window === evening.frame.crime.window ? ALIBI_CHANCE : SMALL_TALK_CHANCE
    const named = asked.false_alibi && random.chance(chance) ? presentIn(evening, room, window) : [speaker]
    return say(speaker, named, room, window)
  })
}

/** An account that is false for the crime window. The culprit and innocent liars all get theirs here. */
export function tellLie(
  random: Random,
  evening: Evening,
  speaker: number,
  lie: Lie,
): Statement[] | undefined {
  const then = evening.frame.crime.window
  const twoRooms = lie.signal === 'self_contradiction' && lie.slip === 'two_rooms'
  const story = drawStory(random, evening, speaker, twoRooms ? undefined : lie.signal)
  if (!story) return undefined
  const companions = lie.withCompanion
    ? drawCompanions(random, evening, speaker, story[then]!, lie.signal)
    : []
  if (lie.withCompanion && companions.length === 0) return undefined
  const account = story.map((room, window) => {
    const truthful =
      lie.withCompanion && room === evening.walks[speaker]![window] && random.chance(SMALL_TALK_CHANCE)
    const present = truthful
      ? presentIn(evening, room, window).filter((person) => !companions.includes(person))
      : [speaker]
    return say(speaker, window === then ? [speaker, ...companions] : present, room, window)
  })
  if (!twoRooms) return account
  const elsewhere = roomsAway(evening.frame).filter((room) => room !== story[then])
  return [...account, say(speaker, [speaker], random.pick(elsewhere), then)]
}

/** The true walk with the crime window changed, and other windows too where the signal needs it. */
function drawStory(random: Random, evening: Evening, speaker: number, signal: Signal | undefined) {
  const { frame } = evening
  const walk = evening.walks[speaker]!
  const then = frame.crime.window
  const away = roomsAway(frame)
  const covers = away.filter((room) => room !== walk[then])
  for (let tries = 0; tries < LIE_TRIES; tries++) {
    const story = walk.with(then, random.pick(covers))
    if (tries >= LIE_TRIES / 5) story[then + random.pick([-1, 1])] = random.pick(away)
    if (!signal || signalOfStory(evening, speaker, story) === signal) return story
  }
  return undefined
}

function signalOfStory({ frame, logged }: Evening, speaker: number, story: number[]): Signal {
  if (!narrowWalk(frame, story.map(bit))) return 'self_contradiction'
  return story.every((room, window) => has(logged[speaker]![window]!, room))
    ? 'scene_presence'
    : 'device_contradiction'
}

/** Honest people sometimes have two companions, so liars sometimes claim two. */
const PARTY_CHANCE = 0.25

function drawCompanions(
  random: Random,
  evening: Evening,
  speaker: number,
  room: number,
  signal: Signal,
): number[] {
  const { frame, logged } = evening
  const others = frame.people.filter((person) => person !== speaker)
  const plausible = others.filter((person) => has(logged[person]![frame.crime.window]!, room))
  const choices = plausible.length > 0 || signal === 'scene_presence' ? plausible : others
  return random.shuffled(choices).slice(0, random.chance(PARTY_CHANCE) ? 2 : 1)
}
