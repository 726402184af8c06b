import { bitsOf, lowestBit, withoutLowest } from '#core/bits'
import { ALL_NINE, isZero, nextBit, sizeOf } from './bits'
import {
  CANDIDATE_COUNT,
  CELL_COUNT,
  cellOf,
  digitOf,
  CELLS_OF,
  GROUP_COUNT,
  groupAt,
  GROUPS_OF,
  HOUSE_COUNT,
  HOUSES_AT,
  HOUSES_OF,
  MEMBERS,
  SLOT_BITS,
  type Candidate,
  type Digits,
  type Group,
  type House,
} from './grid'
import { TECHNIQUE_IDS } from './techniques'

export const NO_GROUP = -1
const SINGLE_WORDS = Math.ceil(GROUP_COUNT / 32)
const ALL_HOUSES = 2 ** HOUSE_COUNT - 1
/** By candidate, a bit for each of its three houses. */
const HOUSE_BITS = new Int32Array(CANDIDATE_COUNT).map((_, candidate) =>
  bitsOf(HOUSES_OF[cellOf(candidate)]!),
)
/** Each technique may keep track of the houses that it has searched. */
const SEARCHES = TECHNIQUE_IDS.length

const HOUSE_CELLS = Uint8Array.from(CELLS_OF.flat())
/** While a board loads: by house, its given digits. */
const givenIn = new Uint16Array(HOUSE_COUNT)

/** Moves the lowest three bits nine apart: the product holds three copies of them, and the mask keeps a bit of each. */
const spread = (marks: number) => ((marks & 7) * 0x10101) & 0x40201

/** A position: the placed digits and the candidates that remain. It does not know the solution. */
export class Board {
  /** The arrays below are views of this one, so that a copy is a single call. */
  private readonly bytes = new Uint8Array(
    (SINGLE_WORDS + SEARCHES) * 4 + GROUP_COUNT * 2 + CELL_COUNT + HOUSE_COUNT,
  )
  /** One bit for each group that has one option left, so that singles are found without a scan. */
  readonly singles = new Int32Array(this.bytes.buffer, 0, SINGLE_WORDS)
  /** By search, a bit for each house in which it may yet find a move. */
  private readonly unsearched = new Int32Array(this.bytes.buffer, SINGLE_WORDS * 4, SEARCHES)
  /** By group, the slots that are still possible; 0 once the group is settled. A cell's are its pencil marks. */
  readonly options = new Uint16Array(this.bytes.buffer, (SINGLE_WORDS + SEARCHES) * 4, GROUP_COUNT)
  readonly digits: Digits = this.bytes.subarray(-CELL_COUNT - HOUSE_COUNT, -HOUSE_COUNT)
  /** By house, its empty cells. */
  readonly gaps = this.bytes.subarray(-HOUSE_COUNT)
  /** One bit for each house that has one empty cell. */
  fullHouses = 0
  /** The houses that lost a candidate since any search last asked. */
  private changedHouses = 0
  emptyCells = 0
  candidateCount = 0
  /** A group that lost its last option, which makes the position a contradiction. */
  emptied: Group = NO_GROUP

  /** Givens that repeat a digit in a house leave some group empty, at once or before the grid is full. */
  static of(givens: Digits): Board {
    return new Board().load(givens)
  }

  /** Works out whole groups at a time, with no branch on the givens, which the processor could only guess. */
  load(givens: Digits): this {
    this.bytes.fill(0)
    this.digits.set(givens)
    this.emptyCells = this.candidateCount = this.fullHouses = 0
    this.emptied = NO_GROUP
    this.changedHouses = ALL_HOUSES
    this.loadCells()
    for (let house = 0; house < HOUSE_COUNT; house++) this.loadHouse(house)
    return this
  }

  private loadCells(): void {
    const { digits, options, singles } = this
    for (let house = 0; house < HOUSE_COUNT; house++) {
      let given = 0
      let gaps = 0
      for (let at = house * 9; at < house * 9 + 9; at++) {
        const digit = digits[HOUSE_CELLS[at]!]!
        given |= 1 << digit
        gaps += isZero(digit)
      }
      givenIn[house] = given >> 1
      this.gaps[house] = gaps
      this.fullHouses |= isZero(gaps ^ 1) << house
    }
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const at = cell * 3
      const taken = givenIn[HOUSES_AT[at]!]! | givenIn[HOUSES_AT[at + 1]!]! | givenIn[HOUSES_AT[at + 2]!]!
      const isEmpty = isZero(digits[cell]!)
      const size = sizeOf((options[cell] = ALL_NINE & ~taken & -isEmpty))
      singles[cell >> 5]! |= isZero(size ^ 1) << cell
      if (size < isEmpty && this.emptied === NO_GROUP) this.emptied = cell
      this.emptyCells += isEmpty
      this.candidateCount += size
    }
  }

  /** The places of each digit are the cells' marks, turned on their side. Three digits share a number meanwhile. */
  private loadHouse(house: House): void {
    const { options, singles } = this
    let low = 0
    let middle = 0
    let high = 0
    for (let place = 0; place < 9; place++) {
      const marks = options[HOUSE_CELLS[house * 9 + place]!]!
      low |= spread(marks) << place
      middle |= spread(marks >> 3) << place
      high |= spread(marks >> 6) << place
    }
    const first = groupAt(house, 1)
    let homeless = ALL_NINE & ~givenIn[house]!
    for (let digit = 0; digit < 9; digit++) {
      const places = ((digit < 3 ? low : digit < 6 ? middle : high) >> ((digit % 3) * 9)) & ALL_NINE
      options[first + digit] = places
      singles[(first + digit) >> 5]! |= isZero(sizeOf(places) ^ 1) << (first + digit)
      homeless &= ~((1 - isZero(places)) << digit)
    }
    if (homeless && this.emptied === NO_GROUP) this.emptied = first + lowestBit(homeless)
  }

  copyFrom(other: Board): this {
    this.bytes.set(other.bytes)
    this.emptyCells = other.emptyCells
    this.candidateCount = other.candidateCount
    this.emptied = other.emptied
    this.fullHouses = other.fullHouses
    this.changedHouses = other.changedHouses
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
    return nextBit(this.singles, from)
  }

  /** A bit for each house that has changed since the search was marked as done there. */
  housesToSearch(search: number): number {
    if (this.changedHouses !== 0)
      for (let each = 0; each < SEARCHES; each++) this.unsearched[each]! |= this.changedHouses
    this.changedHouses = 0
    return this.unsearched[search]!
  }

  markSearched(search: number, house: House): void {
    this.unsearched[search]! &= ~(1 << house)
  }

  firstMember(group: Group): Candidate {
    return MEMBERS[group * 9 + lowestBit(this.options[group]!)]!
  }

  /** The candidate must still be on the board. */
  eliminate(candidate: Candidate): void {
    const { options, singles } = this
    for (let at = candidate * 4; at < candidate * 4 + 4; at++) {
      const group = GROUPS_OF[at]!
      const left = (options[group]! ^= SLOT_BITS[at]!)
      // Going from two options to one sets the bit, and from one to none clears it. The sign does it with no branch.
      singles[group >> 5]! ^= ((withoutLowest(left) - 1) >>> 31) << group
      if (left === 0) this.emptied = group
    }
    this.changedHouses |= HOUSE_BITS[candidate]!
    this.candidateCount--
  }

  /** Places a candidate that is still on the board, and removes those that clash with it. */
  place(candidate: Candidate): void {
    const { options, singles, gaps } = this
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
    // A house's bit is set as its gaps fall to one, and cleared as they fall to none.
    for (let at = cell * 3; at < cell * 3 + 3; at++)
      this.fullHouses ^= ((--gaps[HOUSES_AT[at]!]! - 2) >>> 31) << HOUSES_AT[at]!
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
