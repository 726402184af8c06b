/** 0–80, row by row. */
export type Cell = number
/** Rows are 0–8, columns 9–17 and boxes 18–26. */
export type House = number
/** A digit in a cell, 0–728. Ascending order is by row, then column, then digit: the contract's tie-break. */
export type Candidate = number
/**
 * Nine candidates of which exactly one is true: a cell (0–80), or one digit in one house (81–323).
 * A candidate's slot in a group is its digit less one, or its place in the house.
 */
export type Group = number
/** 81 digits, with 0 for an empty cell. */
export type Digits = Uint8Array

export const CELL_COUNT = 81
export const CANDIDATE_COUNT = 729
export const HOUSE_COUNT = 27
export const GROUP_COUNT = 324
export const FIRST_COLUMN = 9
export const FIRST_BOX = 18

export const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at)

export const CELLS = upTo(CELL_COUNT)
export const HOUSES = upTo(HOUSE_COUNT)
export const DIGITS = upTo(9).map((at) => at + 1)

export const rowOf = (cell: Cell): number => (cell / 9) | 0
export const columnOf = (cell: Cell): number => cell % 9
export const boxOf = (cell: Cell): number => ((cell / 27) | 0) * 3 + ((columnOf(cell) / 3) | 0)

export const candidateAt = (cell: Cell, digit: number): Candidate => cell * 9 + digit - 1
export const cellOf = (candidate: Candidate): Cell => (candidate / 9) | 0
export const digitOf = (candidate: Candidate): number => (candidate % 9) + 1
export const digitBit = (digit: number): number => 1 << (digit - 1)

export const isCellGroup = (group: Group): boolean => group < CELL_COUNT
export const groupAt = (house: House, digit: number): Group => CELL_COUNT + house * 9 + digit - 1
export const houseOfGroup = (group: Group): House => ((group - CELL_COUNT) / 9) | 0
export const digitOfGroup = (group: Group): number => (group % 9) + 1

/** By cell: its row, column and box. */
export const HOUSES_OF = CELLS.map((cell) => [
  rowOf(cell),
  FIRST_COLUMN + columnOf(cell),
  FIRST_BOX + boxOf(cell),
])
/** The same at `cell * 3`, for hot loops. */
export const HOUSES_AT = Uint8Array.from(HOUSES_OF.flat())
export const CELLS_OF = HOUSES.map((house) => CELLS.filter((cell) => HOUSES_OF[cell]!.includes(house)))

/** At `group * 9 + slot`: the candidate. */
export const MEMBERS = new Uint16Array(GROUP_COUNT * 9)
/** At `candidate * 4 + kind`, for the kinds cell, row, column and box: its group, and its bit in that group. */
export const GROUPS_OF = new Uint16Array(CANDIDATE_COUNT * 4)
export const SLOT_BITS = new Uint16Array(CANDIDATE_COUNT * 4)

function enrol(candidate: Candidate, kind: number, group: Group, slot: number): void {
  MEMBERS[group * 9 + slot] = candidate
  GROUPS_OF[candidate * 4 + kind] = group
  SLOT_BITS[candidate * 4 + kind] = 1 << slot
}

for (const cell of CELLS) {
  for (const digit of DIGITS) {
    const candidate = candidateAt(cell, digit)
    enrol(candidate, 0, cell, digit - 1)
    HOUSES_OF[cell]!.forEach((house, kind) =>
      enrol(candidate, kind + 1, groupAt(house, digit), CELLS_OF[house]!.indexOf(cell)),
    )
  }
}

/** Whether two different cells share a house. */
export function sees(a: Cell, b: Cell): boolean {
  return a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b))
}

/** The houses that hold both cells: a row or column before a box. */
export function sharedHouses(a: Cell, b: Cell): House[] {
  return HOUSES_OF[a]!.filter((house) => HOUSES_OF[b]!.includes(house))
}

export const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)))

/** Whether two different candidates cannot both be true: a weak link. */
export function clash(a: Candidate, b: Candidate): boolean {
  return cellOf(a) === cellOf(b) ? a !== b : digitOf(a) === digitOf(b) && sees(cellOf(a), cellOf(b))
}

export function cellName(cell: Cell): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`
}

export function houseName(house: House): string {
  return `${house < FIRST_COLUMN ? 'row' : house < FIRST_BOX ? 'column' : 'box'} ${(house % 9) + 1}`
}

const ZERO = '0'.charCodeAt(0)

/** Reads 81 characters; any but 1–9 is an empty cell. */
export function parseDigits(text: string): Digits {
  const digits = new Uint8Array(CELL_COUNT)
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const digit = text.charCodeAt(cell) - ZERO
    if (digit >= 1 && digit <= 9) digits[cell] = digit
  }
  return digits
}

const codes = upTo(CELL_COUNT)

export function makeDigits(digits: Digits): string {
  for (let cell = 0; cell < CELL_COUNT; cell++) codes[cell] = ZERO + digits[cell]!
  return String.fromCharCode(...codes)
}

export function clueCount(digits: Digits): number {
  let clues = 0
  for (let cell = 0; cell < CELL_COUNT; cell++) if (digits[cell]) clues++
  return clues
}
