import { CELLS_OF, DIGITS, FIRST_COLUMN, groupAt, HOUSES, upTo, type Group } from '../grid'

/**
 * 81 candidates seen two ways: slot j of `bases[i]` is slot i of `covers[j]`. When some bases fill only as many
 * slots as there are of them, they use those covers up. Naked subsets, hidden subsets and fish are all this one fact.
 */
export interface Plane {
  bases: Group[]
  covers: Group[]
}

const turned = ({ bases, covers }: Plane): Plane => ({ bases: covers, covers: bases })

export const CELLS_BY_DIGITS = HOUSES.map((house) => ({
  bases: CELLS_OF[house]!,
  covers: DIGITS.map((digit) => groupAt(house, digit)),
}))
export const DIGITS_BY_CELLS = CELLS_BY_DIGITS.map(turned)
const ROWS_BY_COLUMNS = DIGITS.map((digit) => ({
  bases: upTo(9).map((row) => groupAt(row, digit)),
  covers: upTo(9).map((column) => groupAt(FIRST_COLUMN + column, digit)),
}))
export const LINES_BY_LINES = [...ROWS_BY_COLUMNS, ...ROWS_BY_COLUMNS.map(turned)]
