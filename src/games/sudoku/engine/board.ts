import { lowestBit, withoutLowest } from '#core/bits'
import { ALL_NINE, sizeOf } from './bits'
import {
  CELL_COUNT,
  candidateAt,
  cellOf,
  digitBit,
  digitOf,
  GROUP_COUNT,
  GROUPS_OF,
  HOUSE_COUNT,
  HOUSES_AT,
  MEMBERS,
  SLOT_BITS,
  type Candidate,
  type Cell,
  type Digits,
  type Group,
} from './grid'

export const NO_GROUP = -1
const SINGLE_WORDS = Math.ceil(GROUP_COUNT / 32)
/** While a board loads: by house the digits given, and by group whether a given settles it. */
const used = new Uint16Array(HOUSE_COUNT)
const settled = new Uint8Array(GROUP_COUNT)

/** A position: the placed digits and the candidates that remain. It does not know the solution. */
export class Board {
  /** The arrays below are views of this one, so that a copy is a single call. */
  private readonly bytes = new Uint8Array(SINGLE_WORDS * 4 + GROUP_COUNT * 2 + CELL_COUNT + HOUSE_COUNT)
  /** One bit for each group that has one option left, so that singles are found without a scan. */
  private readonly singles = new Int32Array(this.bytes.buffer, 0, SINGLE_WORDS)
  /** By group, the slots that are still possible; 0 once the group is settled. A cell's are its pencil marks. */
  readonly options = new Uint16Array(this.bytes.buffer, SINGLE_WORDS * 4, GROUP_COUNT)
  readonly digits: Digits = this.bytes.subarray(-CELL_COUNT - HOUSE_COUNT, -HOUSE_COUNT)
  /** By house, its empty cells. */
  private readonly gaps = this.bytes.subarray(-HOUSE_COUNT)
  /** One bit for each house that has one empty cell. */
  fullHouses = 0
  emptyCells = 0
  candidateCount = 0
  /** A group that lost its last option, which makes the position a contradiction. */
  emptied: Group = NO_GROUP

  /** The givens must not repeat a digit in a house. */
  static of(givens: Digits): Board {
    return new Board().load(givens)
  }

  load(givens: Digits): this {
    const { options, singles, gaps } = this
    this.bytes.fill(0)
    this.digits.set(givens)
    used.fill(0)
    this.emptyCells = this.candidateCount = this.fullHouses = 0
    this.emptied = NO_GROUP
    settled.fill(0)
    gaps.fill(9)
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (!givens[cell]) continue
      const first = candidateAt(cell, givens[cell]!) * 4
      for (let at = first; at < first + 4; at++) settled[GROUPS_OF[at]!] = 1
      for (let at = cell * 3; at < cell * 3 + 3; at++) used[HOUSES_AT[at]!]! |= digitBit(givens[cell]!)
      this.fill(cell)
    }
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (givens[cell]) continue
      const taken =
        used[HOUSES_AT[cell * 3]!]! | used[HOUSES_AT[cell * 3 + 1]!]! | used[HOUSES_AT[cell * 3 + 2]!]!
      for (let rest = (options[cell] = ALL_NINE & ~taken); rest; rest = withoutLowest(rest)) {
        const first = (cell * 9 + lowestBit(rest)) * 4
        for (let at = first + 1; at < first + 4; at++) options[GROUPS_OF[at]!]! |= SLOT_BITS[at]!
        this.candidateCount++
      }
      this.emptyCells++
    }
    for (let group = GROUP_COUNT - 1; group >= 0; group--) {
      const left = options[group]!
      singles[group >> 5]! |= Number(sizeOf(left) === 1) << group
      if ((left | settled[group]!) === 0) this.emptied = group
    }
    return this
  }

  copyFrom(other: Board): this {
    this.bytes.set(other.bytes)
    this.emptyCells = other.emptyCells
    this.candidateCount = other.candidateCount
    this.emptied = other.emptied
    this.fullHouses = other.fullHouses
    return this
  }

  clone(): Board {
    return new Board().copyFrom(this)
  }

  has(candidate: Candidate): boolean {
    return (this.options[GROUPS_OF[candidate * 4]!]! & SLOT_BITS[candidate * 4]!) !== 0
  }

  /** The candidates that remain in a group, or in some of its slots, added to `members`. */
  membersOf(group: Group, slots = ALL_NINE, members: Candidate[] = []): Candidate[] {
    for (let rest = this.options[group]! & slots; rest; rest = withoutLowest(rest)) {
      members.push(MEMBERS[group * 9 + lowestBit(rest)]!)
    }
    return members
  }

  /** Every candidate that remains, in ascending order. */
  candidates(): Candidate[] {
    const all: Candidate[] = []
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      for (let rest = this.options[cell]!; rest; rest = withoutLowest(rest))
        all.push(cell * 9 + lowestBit(rest))
    }
    return all
  }

  /** The first group from `from` on that has one option left. */
  nextSingle(from: Group): Group {
    let word = from >> 5
    let bits = this.singles[word]! & (-1 << from)
    while (bits === 0) {
      if (++word === SINGLE_WORDS) return NO_GROUP
      bits = this.singles[word]!
    }
    return word * 32 + lowestBit(bits)
  }

  firstMember(group: Group): Candidate {
    return MEMBERS[group * 9 + lowestBit(this.options[group]!)]!
  }

  /** The candidate must still be on the board. */
  eliminate(candidate: Candidate): void {
    const first = candidate * 4
    this.strike(first)
    this.strike(first + 1)
    this.strike(first + 2)
    this.strike(first + 3)
    this.candidateCount--
  }

  /** Takes a candidate out of one of its groups. */
  private strike(membership: number): void {
    const group = GROUPS_OF[membership]!
    const left = (this.options[group]! ^= SLOT_BITS[membership]!)
    // Going from two options to one sets the bit, and from one to none clears it. The sign does it with no branch.
    this.singles[group >> 5]! ^= ((withoutLowest(left) - 1) >>> 31) << group
    if (left === 0) this.emptied = group
  }

  /** Places a candidate that is still on the board, and removes those that clash with it. */
  place(candidate: Candidate): void {
    const { options, singles } = this
    for (let at = candidate * 4; at < candidate * 4 + 4; at++) {
      const group = GROUPS_OF[at]!
      for (let rivals = options[group]! ^ SLOT_BITS[at]!; rivals; rivals = withoutLowest(rivals)) {
        this.eliminate(MEMBERS[group * 9 + lowestBit(rivals)]!)
      }
      options[group] = 0
      singles[group >> 5]! ^= 1 << group
    }
    const cell = cellOf(candidate)
    this.digits[cell] = digitOf(candidate)
    this.fill(cell)
    this.emptyCells--
    this.candidateCount--
  }

  /** A house's bit is set as its gaps fall to one, and cleared as they fall to none. */
  private fill(cell: Cell): void {
    for (let at = cell * 3; at < cell * 3 + 3; at++) {
      const house = HOUSES_AT[at]!
      this.fullHouses ^= ((--this.gaps[house]! - 2) >>> 31) << house
    }
  }

  /** Places singles until none is left. False if they lead to a contradiction. */
  followSingles(): boolean {
    while (this.emptied === NO_GROUP) {
      const group = this.nextSingle(0)
      if (group === NO_GROUP) return true
      this.place(this.firstMember(group))
    }
    return false
  }
}
