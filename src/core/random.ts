import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** A seeded stream of random numbers. Engines are handed one; they never make up their own luck. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number
  /** From `min` to `max`, both included. */
  int(min: number, max: number): number
  chance(probability: number): boolean
  pick<T>(choices: readonly T[]): T
  shuffled<T>(items: readonly T[]): T[]
  normal(mean?: number, deviation?: number): number
}

/** Each list of seeds names an independent stream, as in `seededRandom(seed, 'child', 17)`. */
export function seededRandom(...seeds: (string | number)[]): Random {
  const name = seeds.join('\u0000')
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => mix(name, lane)))
  const float = () => (generator.next() >>> 0) / 2 ** 32
  const int = (min: number, max: number) => uniformInt(generator, min, max)
  return {
    float,
    int,
    chance: (probability) => float() < probability,
    pick: (choices) => choices[int(0, choices.length - 1)]!,
    shuffled(items) {
      const deck = [...items]
      for (let last = deck.length - 1; last > 0; last--) {
        const other = int(0, last)
        ;[deck[last], deck[other]] = [deck[other]!, deck[last]!]
      }
      return deck
    },
    normal: (mean = 0, deviation = 1) =>
      mean + deviation * Math.sqrt(-2 * Math.log(1 - float())) * Math.cos(2 * Math.PI * float()),
  }
}

/** Multiply-and-shift rounds spread every character over all 32 bits, so that seeds 1 and 2 share nothing. */
function mix(name: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9)
  for (let at = 0; at < name.length; at++) {
    state = Math.imul(state ^ name.charCodeAt(at), 0x85ebca6b)
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35)
    state ^= state >>> 16
  }
  return state
}
