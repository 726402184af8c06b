// Two candidates that are alone in a group are strongly linked: if one is false, the other is true.
import { lowestBit, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import { CANDIDATE_COUNT, CELL_COUNT, GROUP_COUNT, MEMBERS, type Candidate } from '../grid'

/** At `candidate * 4`, its partners in the order cell, row, column, box. Those of its own digit may repeat. */
const partners = new Uint16Array(CANDIDATE_COUNT * 4)
/** By candidate, a bit for each of those four that it has. */
const kinds = new Uint8Array(CANDIDATE_COUNT)
const mappedMarks = new Uint16Array(CELL_COUNT)
let mapped = 0

/** Finds a position's strong links, for the functions below. Returns a number that changes when the position does. */
export function mapStrongLinks({ options }: Board): number {
  let changes = 0
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    changes |= mappedMarks[cell]! ^ options[cell]!
    mappedMarks[cell] = options[cell]!
  }
  if (changes === 0) return mapped
  kinds.fill(0)
  for (let group = 0; group < GROUP_COUNT; group++) {
    const slots = options[group]!
    if (sizeOf(slots) !== 2) continue
    const kind = (group / CELL_COUNT) | 0
    const first = MEMBERS[group * 9 + lowestBit(slots)]!
    const second = MEMBERS[group * 9 + lowestBit(withoutLowest(slots))]!
    partners[first * 4 + kind] = second
    partners[second * 4 + kind] = first
    kinds[first]! |= 1 << kind
    kinds[second]! |= 1 << kind
  }
  return ++mapped
}

/** A bit for each kind of group, from `firstKind` on, in which a candidate has a partner. */
export const linkKinds = (candidate: Candidate, firstKind: number): number =>
  kinds[candidate]! & (-1 << firstKind)

/** The partner for the lowest of those bits. */
export const partnerOf = (candidate: Candidate, rest: number): Candidate =>
  partners[candidate * 4 + lowestBit(rest)]!
