// What a column's cells look like, whatever its header says.
import { outcomeOf, wordingOf } from '../meanings'
import { isAddress, isBlank, parseBoolean } from '../sheet/cells'
import { numberColumn } from '../sheet/numbers'
import { asSheet, sampleCells, shareOf, type Column, type Table } from '../sheet/table'

const MAX_WORDS = 2000
const VERSION = /^v?\d+(\.\d+)+[\w+-]*$/i

export function varies(column: Column): boolean {
  return column.values.slice(0, 20).filter((cell) => !isBlank(cell)).length > 1
}

export function holdsNumbers(table: Table, column: Column): boolean {
  const { read } = numberColumn(asSheet(table, column), 0)
  return shareOf(column, (cell) => read(cell) !== undefined) >= 0.5
}

/** Amounts, rather than the 0 and 1 of a loss and a win. */
export function holdsCounts(table: Table, column: Column): boolean {
  const { read } = numberColumn(asSheet(table, column), 0)
  return shareOf(column, (cell) => (read(cell) ?? 0) > 1) > 0.05
}

export function holdsFlags(column: Column): boolean {
  return shareOf(column, (cell) => parseBoolean(cell) !== undefined) >= 0.95
}

/** Words such as "won" and "quit", with nothing else beside them. */
export function holdsOutcomeWords(column: Column): boolean {
  const isOutcome = (cell: string) => outcomeOf(cell) !== undefined && wordingOf(cell).subject === ''
  return column.values.length < 50 && !holdsFlags(column) && shareOf(column, isOutcome) >= 0.8
}

/** Names such as `level_start`, of which one at least ends an attempt. */
export function holdsEvents({ values }: Column): boolean {
  const verbs = values.length > MAX_WORDS ? [] : values.map((cell) => wordingOf(cell).verb)
  return verbs.some((verb) => verb !== undefined && verb !== 'start')
}

/** `u17`, `prb9718` or a hash: made to tell things apart, and no measure, word or version. */
export function holdsCodes(column: Column): boolean {
  const isCode = (cell: string) =>
    /@|\p{L}.*\d|^\d[\da-f-]{7,}[a-f][\da-f-]*$/u.test(cell) &&
    !VERSION.test(cell) &&
    !/^\d+(\.\d+)? ?\w{1,3}$|:\d\d|e\+\d/i.test(cell)
  return varies(column) && shareOf(column, isCode) >= 0.9
}

export function holdsAddresses(column: Column): boolean {
  return sampleCells(column).some(isAddress)
}

export function holdsVersions(column: Column): boolean {
  return shareOf(column, (cell) => VERSION.test(cell) && /^v|\..*\./i.test(cell)) >= 0.9
}

/** How many stretches of rows with one value a column has. */
export function runsIn({ codes }: Column): number {
  let runs = 1
  for (let row = 1; row < codes.length; row++) if (codes[row] !== codes[row - 1]) runs++
  return runs
}

/** Whether each value of the first column goes with one value of the second. */
export function determines(first: Column, second: Column): boolean {
  const partners = new Int32Array(first.values.length).fill(-1)
  return first.codes.every((code, row) => {
    if (partners[code]! < 0) partners[code] = second.codes[row]!
    return partners[code] === second.codes[row]
  })
}

/** The share of a column's rows that are filled, from a sample. */
export function filledShare(column: Column): number {
  const size = Math.min(500, column.codes.length)
  return sampleCells(column, size).length / Math.max(1, size)
}

export function varyingFirst(a: Column, b: Column): number {
  return Number(varies(b)) - Number(varies(a))
}

/** An account's id is empty until the player signs in, where the installation's never is. */
export function fullestFirst(a: Column, b: Column): number {
  return Number(filledShare(b) > 0.98) - Number(filledShare(a) > 0.98)
}
