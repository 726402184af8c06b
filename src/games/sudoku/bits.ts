/** All nine digits, or all nine places of a house. */
export const ALL_NINE = 0x1ff

const NINE_BIT_COUNTS = new Uint8Array(512)
for (let mask = 1; mask < 512; mask++) NINE_BIT_COUNTS[mask] = NINE_BIT_COUNTS[mask >> 1]! + (mask & 1)

/** The number of bits in a nine-bit mask. */
export function sizeOf(mask: number): number {
  return NINE_BIT_COUNTS[mask]!
}

/** `mask & -mask` keeps only the lowest bit, whose index the leading zeros give. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask)
}

/** Subtracting one flips the lowest bit and all below it. Loops over bits step with this. */
export function withoutLowest(mask: number): number {
  return mask & (mask - 1)
}

export function bitsOf(mask: number): number[] {
  const bits: number[] = []
  for (let rest = mask; rest; rest = withoutLowest(rest)) bits.push(lowestBit(rest))
  return bits
}
