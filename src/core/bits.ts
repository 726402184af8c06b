/** A set of small indexes, such as digits, rooms or people, one bit each. */
export type Bits = number

export const bit = (index: number): Bits => 1 << index

export const has = (set: Bits, index: number): boolean => (set & bit(index)) !== 0

export const firstOf = (count: number): Bits => bit(count) - 1

export const bitsOf = (indexes: readonly number[]): Bits =>
  indexes.reduce((set, index) => set | bit(index), 0)

/** Negating keeps the lowest bit and flips all above it, so the two share only that bit. This is its index. */
export function lowestBit(set: Bits): number {
  return 31 - Math.clz32(set & -set)
}

/** Subtracting one flips the lowest bit and all below it. Loops over bits step with this. */
export function withoutLowest(set: Bits): Bits {
  return set & (set - 1)
}

export function membersOf(set: Bits): number[] {
  const members: number[] = []
  for (let rest = set; rest; rest = withoutLowest(rest)) members.push(lowestBit(rest))
  return members
}

/** Every subset with exactly `size` members. */
export function subsetsOf(set: Bits, size: number): Bits[] {
  if (size === 0) return [0]
  if (set === 0 || size < 0) return []
  const lowest = set & -set
  const rest = set ^ lowest
  return [...subsetsOf(rest, size - 1).map((subset) => subset | lowest), ...subsetsOf(rest, size)]
}
