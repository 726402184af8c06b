/** All nine digits, or all nine places of a house. */
export const ALL_NINE = 0x1ff

const NINE_BIT_COUNTS = new Uint8Array(512)
for (let mask = 1; mask < 512; mask++) NINE_BIT_COUNTS[mask] = NINE_BIT_COUNTS[mask >> 1]! + (mask & 1)

/** The number of bits in a nine-bit mask. */
export function sizeOf(mask: number): number {
  return NINE_BIT_COUNTS[mask]!
}
