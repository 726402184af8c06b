import { lowestBit } from '#core/bits'

/** All nine digits, or all nine places of a house. */
export const ALL_NINE = 0x1ff

const NINE_BIT_COUNTS = new Uint8Array(512)
for (let mask = 1; mask < 512; mask++) NINE_BIT_COUNTS[mask] = NINE_BIT_COUNTS[mask >> 1]! + (mask & 1)

/** The number of bits in a nine-bit mask. */
export function sizeOf(mask: number): number {
  return NINE_BIT_COUNTS[mask]!
}

/** 1 for 0, and 0 for any positive number: only 0 turns negative when one is taken off. */
export const isZero = (value: number): number => (value - 1) >>> 31

/** The first bit from `from` on in a set of several words, or -1. */
export function nextBit(words: Int32Array, from: number): number {
  let word = from >> 5
  let bits = words[word]! & (-1 << from)
  while (bits === 0) {
    if (++word === words.length) return -1
    bits = words[word]!
  }
  return word * 32 + lowestBit(bits)
}
