import { ALL_NINE, lowestBit, withoutLowest } from './bits'
import {
  CELL_COUNT,
  cellOf,
  digitBit,
  digitOf,
  digitOfGroup,
  houseOfGroup,
  isCellGroup,
  GROUP_COUNT,
  GROUPS_OF,
  HOUSES_OF,
  MEMBERS,
  SLOT_BITS,
  type Candidate,
  type Digits,
  type Group,
} from './grid'

export const NO_GROUP = -1
const SINGLE_WORDS = Math.ceil(GROUP_COUNT / 32)
const used = new Uint16Array(27)

/** While a board loads, `used` holds the digits given in each house. */
function isGiven(givens: Digits, group: Group): boolean {
  return Boolean(
    isCellGroup(group) ? givens[group] : used[houseOfGroup(group)]! & digitBit(digitOfGroup(group)),
  )
}

/** A position: the placed digits and the candidates that remain. It does not know the solution. */
export class Board {
  readonly digits: Digits = new Uint8Array(CELL_COUNT)
  /** By group, the slots that are still possible; 0 once the group is settled. A cell's are its pencil marks. */
  readonly options = new Uint16Array(GROUP_COUNT)
  /** One bit for each group that has one option left, so that singles are found without a scan. */
  private readonly singles = new Int32Array(SINGLE_WORDS)
  emptyCells = 0
  candidateCount = 0
  /** A group that lost its last option, which makes the position a contradiction. */
  emptied: Group = NO_GROUP

  /** The givens must not repeat a digit in a house. */
  static of(givens: Digits): Board {
    return new Board().load(givens)
  }

  load(givens: Digits): this {
    const { options, singles } = this
    this.digits.set(givens)
    options.fill(0)
    singles.fill(0)
    used.fill(0)
    this.emptyCells = this.candidateCount = 0
    this.emptied = NO_GROUP
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (givens[cell]) for (const house of HOUSES_OF[cell]!) used[house]! |= 1 << (givens[cell]! - 1)
    }
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (givens[cell]) continue
      const houses = HOUSES_OF[cell]!
      const free = ALL_NINE & ~(used[houses[0]!]! | used[houses[1]!]! | used[houses[2]!]!)
      for (let rest = free; rest; rest = withoutLowest(rest)) {
        const first = (cell * 9 + lowestBit(rest)) * 4
        for (let at = first; at < first + 4; at++) options[GROUPS_OF[at]!]! |= SLOT_BITS[at]!
        this.candidateCount++
      }
      this.emptyCells++
    }
    for (let group = GROUP_COUNT - 1; group >= 0; group--) {
      if (withoutLowest(options[group]!)) continue
      if (options[group]) singles[group >> 5]! |= 1 << group
      else if (!isGiven(givens, group)) this.emptied = group
    }
    return this
  }

  copyFrom(other: Board): this {
    this.digits.set(other.digits)
    this.options.set(other.options)
    this.singles.set(other.singles)
    this.emptyCells = other.emptyCells
    this.candidateCount = other.candidateCount
    this.emptied = other.emptied
    return this
  }

  clone(): Board {
    return new Board().copyFrom(this)
  }

  has(candidate: Candidate): boolean {
    return (this.options[GROUPS_OF[candidate * 4]!]! & SLOT_BITS[candidate * 4]!) !== 0
  }

  /** The candidates that remain in a group, or in some of its slots. */
  membersOf(group: Group, slots = ALL_NINE): Candidate[] {
    const members: Candidate[] = []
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
    const { options, singles } = this
    for (let at = candidate * 4; at < candidate * 4 + 4; at++) {
      const group = GROUPS_OF[at]!
      const left = (options[group]! &= ~SLOT_BITS[at]!)
      if (withoutLowest(left)) continue
      // Going from two options to one sets the bit, and from one to none clears it.
      singles[group >> 5]! ^= 1 << group
      if (left === 0) this.emptied = group
    }
    this.candidateCount--
  }

  /** Places a candidate that is still on the board, and removes those that clash with it. */
  place(candidate: Candidate): void {
    const { options, singles } = this
    for (let at = candidate * 4; at < candidate * 4 + 4; at++) {
      const group = GROUPS_OF[at]!
      for (let rivals = options[group]! & ~SLOT_BITS[at]!; rivals; rivals = withoutLowest(rivals)) {
        this.eliminate(MEMBERS[group * 9 + lowestBit(rivals)]!)
      }
      options[group] = 0
      singles[group >> 5]! &= ~(1 << group)
    }
    this.digits[cellOf(candidate)] = digitOf(candidate)
    this.emptyCells--
    this.candidateCount--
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
