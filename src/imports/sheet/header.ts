// Which of the first rows is the header.
import { isAddress, isBlank } from './cells'
import { matchColumns, type Aliases } from './columns'
import { filledCells, isComment } from './layout'
import { commonest, type Row } from './records'

const MAX_TITLE_ROWS = 40

/** The index of the header among the first rows, or -1 if the data starts without one. */
export function findHeader(rows: readonly Row[], aliases: Aliases = {}): number {
  const usual = commonest(rows.map(filledCells))
  const top = rows.slice(0, MAX_TITLE_ROWS)
  const matches = top.map((row) =>
    isComment(row, usual) ? 0 : Object.keys(matchColumns(row.cells, aliases)).length,
  )
  // Below the first values, a row that matches is data that happens to hold such words as "level" and "win".
  const firstValues = top.findIndex(
    (row, at) => at > 0 && filledCells(row) > 2 && isLikeNext(row, rows[at + 1]),
  )
  const isAboveData = (at: number) => firstValues < 0 || at < firstValues || isWordy(top[at]!)
  const most = Math.max(0, ...matches.filter((_, at) => isAboveData(at)))
  if (most > 1) return matches.findIndex((matched, at) => matched === most && isAboveData(at))

  let at = top.findIndex((row) => filledCells(row) >= usual && !isComment(row, usual))
  if (at < 0) return -1
  const below = (index: number) => rows.slice(index + 1, index + 21)
  const isHeader = (index: number) =>
    isWordy(rows[index]!) ||
    namesValues(rows[index]!, below(index).slice(0, 5)) ||
    isMatrixHeader(rows[index]!, below(index), matches[index]! > 0)
  const widens = (next?: Row) => next && isWordy(next) && filledCells(next) > filledCells(rows[at]!)
  while (widens(rows[at + 1])) at++
  // A first row such as `Cave,1,2` looks like a matrix's header, unless the row above lacks only its corner.
  const above = rows[at - 1]
  const lacksCorner = above?.cells[0] === '' && new Set(above.cells).size === filledCells(rows[at]!)
  if (lacksCorner && !isWordy(rows[at]!) && matches[at] === 0 && isHeader(at - 1)) return at - 1
  if (isHeader(at)) return at
  // A header with an empty cell, as over an index column, is narrower than its data.
  return top.findLastIndex(
    (row, index) => index < at && 2 * filledCells(row) >= usual && !isComment(row, usual) && isHeader(index),
  )
}

/** A number, a date or a time. */
export function isValue(cell: string): boolean {
  return /\d/.test(cell) && !/\p{L}/u.test(cell.replace(/(?<=\d)[ETZ]|(?<=\d)[fL]$/gi, ''))
}

function isWordy({ cells }: Row): boolean {
  return !cells.some(isValue) && !cells.every(isBlank)
}

function isLikeNext(row: Row, next: Row | undefined): boolean {
  return !isWordy(row) && row.cells.every((cell, at) => isValue(cell) === isValue(next?.cells[at] ?? ''))
}

/** A header may hold numbers, such as years, so long as it has a word above a column of values. */
function namesValues({ cells }: Row, below: readonly Row[]): boolean {
  const holdsValues = (at: number) => below.length > 0 && below.every((row) => isValue(row.cells[at] ?? ''))
  const words = cells.filter((cell, at) => !isBlank(cell) && !isValue(cell) && holdsValues(at))
  return words.length > cells.filter(isValue).length
}

/** "p12" and "p7" have the same shape, and so have "1-1" and "2-10". */
export function shapeOf(cell: string): string {
  return cell.replace(/\d+/g, '0')
}

/** `player,1,2,3`: a word, and then labels that differ from each other and from what lies below them. */
function isMatrixHeader({ cells }: Row, below: readonly Row[], isKnown: boolean): boolean {
  const from = cells.findIndex(isValue)
  const labels = cells.slice(from).filter(Boolean)
  if (from < 1 || labels.length < 2 || new Set(labels).size < labels.length || below.length === 0)
    return false
  const recursBelow = (cell: string, at: number) =>
    /\p{L}/u.test(cell) && below.some((row) => row.cells[at] === cell)
  const corner = cells[0]!
  if (isAddress(corner) || cells.some(recursBelow)) return false
  const names = below.map((row) => row.cells[0] ?? '')
  if (corner !== '' && names.some((name) => shapeOf(name) === shapeOf(corner))) return false
  // Ids such as 17 or p17 run down the side, and the corner is none.
  if (isKnown || (!/\d/.test(corner) && names.every((name) => /\d/.test(name)))) return true
  const shapes = new Set(below.flatMap((row) => row.cells.slice(from).map(shapeOf)))
  const numbers = labels.filter(isValue)
  if (
    numbers.length > 1 &&
    numbers.every((label) => /^\d+([-_.]\d+)?$/.test(label) && !shapes.has(shapeOf(label)))
  ) {
    return true
  }
  return countsUp(numbers) && !below.some((row) => countsUp(row.cells.slice(from)) && row.cells[from] !== '1')
}

/** Whole numbers that rise, mostly by one. */
function countsUp(cells: readonly string[]): boolean {
  const steps = cells.slice(1).map((cell, at) => Number(cell) - Number(cells[at]))
  const ones = steps.filter((step) => step === 1).length
  return steps.every((step) => step > 0) && ones >= (cells[0] === '1' ? 1 : 2) && 2 * ones > steps.length
}
