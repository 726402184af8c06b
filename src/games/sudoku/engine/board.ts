import { bitsOf, lowestBit, withoutLowest } from '#core/bits'
import { ALL_NINE, sizeOf } from './bits'
import {
  CANDIDATE_COUNT,
  CELL_COUNT,
  cellOf,
  digitOf,
  FIRST_BOX,
  FIRST_COLUMN,
  GROUP_COUNT,
  groupAt,
  GROUPS_OF,
  HOUSE_COUNT,
  HOUSES_AT,
  HOUSES_OF,
  MEMBERS,
  SLOT_BITS,
  type Candidate,
  type Cell,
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

/** While a board loads: by house its given digits and its empty places, and by digit the houses that have it. */
const digitsIn = new Uint16Array(HOUSE_COUNT)
const vacantIn = new Uint16Array(HOUSE_COUNT)
const housesWith = new Int32Array(10)

/** 1 for 0, and 0 for any positive number: only 0 turns negative when one is taken off. */
const isZero = (value: number) => (value - 1) >>> 31

function surveyGivens(givens: Digits): void {
  digitsIn.fill(0)
  vacantIn.fill(0)
  housesWith.fill(0)
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const digit = givens[cell]!
    housesWith[digit]! |= HOUSE_BITS[cell * 9]!
    for (let kind = 0; kind < 3; kind++) {
      const house = HOUSES_AT[cell * 3 + kind]!
      digitsIn[house]! |= (1 << digit) >> 1
      vacantIn[house]! |= SLOT_BITS[cell * 36 + kind + 1]! & -isZero(digit)
    }
  }
}

/** Every third place. Multiplying three bits by it repeats them, and multiplying part of it by 7 widens each bit. */
const THIRDS = 0b001_001_001
const widened = (three: number) => ((three | (three << 2) | (three << 4)) & THIRDS) * 7

/** The places of a house that lie in any of some houses of the other two kinds. */
function placesCrossed(house: House, houses: number): number {
  const rows = houses
  const columns = houses >> FIRST_COLUMN
  const boxes = houses >> FIRST_BOX
  if (house < FIRST_COLUMN) return columns | widened((boxes >> (house - (house % 3))) & 7)
  if (house < FIRST_BOX) return rows | (((boxes >> (((house - FIRST_COLUMN) / 3) | 0)) & THIRDS) * 7)
  const stack = house % 3
  return widened((rows >> (house - FIRST_BOX - stack)) & 7) | (((columns >> (stack * 3)) & 7) * THIRDS)
}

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
  private readonly gaps = this.bytes.subarray(-HOUSE_COUNT)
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
    surveyGivens(givens)
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const taken =
        digitsIn[HOUSES_AT[cell * 3]!]! |
        digitsIn[HOUSES_AT[cell * 3 + 1]!]! |
        digitsIn[HOUSES_AT[cell * 3 + 2]!]!
      const isEmpty = isZero(givens[cell]!)
      this.emptyCells += isEmpty
      this.candidateCount += this.open(cell, ALL_NINE & ~taken, isEmpty)
    }
    for (let house = 0; house < HOUSE_COUNT; house++) {
      const vacant = vacantIn[house]!
      const missing = ~digitsIn[house]!
      this.gaps[house] = sizeOf(vacant)
      this.fullHouses |= isZero(sizeOf(vacant) ^ 1) << house
      for (let digit = 1; digit <= 9; digit++)
        this.open(
          groupAt(house, digit),
          vacant & ~placesCrossed(house, housesWith[digit]!),
          (missing >> (digit - 1)) & 1,
        )
    }
    return this
  }

  /** Gives a group its options, unless a given settles it. Returns how many it has. */
  private open(group: Group, slots: number, isOpen: number): number {
    const size = sizeOf((this.options[group] = slots & -isOpen))
    this.singles[group >> 5]! |= isZero(size ^ 1) << group
    if (size < isOpen && this.emptied === NO_GROUP) this.emptied = group
    return size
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
    let word = from >> 5
    let bits = this.singles[word]! & (-1 << from)
    while (bits === 0) {
      if (++word === SINGLE_WORDS) return NO_GROUP
      bits = this.singles[word]!
    }
    return word * 32 + lowestBit(bits)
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
    const first = candidate * 4
    this.strike(first)
    this.strike(first + 1)
    this.strike(first + 2)
    this.strike(first + 3)
    this.changedHouses |= HOUSE_BITS[candidate]!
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
