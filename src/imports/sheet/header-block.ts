// Game data often describes its columns in several rows: labels, field names, types, units and remarks.
import { isBlank } from './cells'
import { isValue, shapeOf } from './header'
import { filledCells, isUnitsRow } from './layout'
import type { RawRow, Row } from './records'

const MAX_BLOCK_ROWS = 6
const BODY_ROWS = 200

const SCALAR =
  'u?(int|integer|long|short|byte|float|double)\\d*|[iuf](8|16|32|64)|number|decimal|str|string|text|bool|boolean|enum|date|datetime|json|vec(tor)?[234]\\w*|f(name|text|string)'
const TYPE = new RegExp(
  `^[*!]?(((${SCALAR})|\\w+(?=\\[))(\\[\\d*\\])*\\??([#&:|(].*)?|\\(?(list|array|map|dict|set|enum)\\b.*)$`,
  'i',
)

/** The rows that describe the columns, from the header that was found downwards. */
export function describingRows(rows: readonly RawRow[], at: number): RawRow[] {
  const next = rows.slice(at + 1, at + 1 + MAX_BLOCK_ROWS)
  const end = next.findIndex((row) => !isMarked(row) && row.cells.some(isQuantity))
  const run = end < 0 ? next : next.slice(0, end)
  const body = rows.slice(at + 1 + run.length, at + 1 + run.length + BODY_ROWS)
  const columns = rows[at]!.cells.map((_, column) =>
    body.map(({ cells }) => cells[column] ?? '').filter((cell) => !isBlank(cell)),
  )
  const holdsValues = columns.map(
    (cells) => cells.length > 0 && cells.filter(isQuantity).length >= 0.8 * cells.length,
  )
  const shapes = columns.map((cells) => new Set(cells.map(shapeOf)))

  const isDeclared = (row: Row) => isMarked(row) || isTypeRow(row)
  const lastDeclared = run.findLastIndex(isDeclared)
  const hasTypes = lastDeclared >= 0 || isTypeRow(rows[at]!)
  function describes(row: Row, place: number): boolean {
    if (isDeclared(row) || isUnitsRow(row)) return true
    if (filledCells(row) < 2 && columns.length > 2) return false
    if (place < lastDeclared) return true
    if (row.cells.some((cell, column) => !isBlank(cell) && shapes[column]?.has(shapeOf(cell)))) return false
    const words = row.cells.filter((cell, column) => holdsValues[column] && !isBlank(cell))
    // One word among numbers is a typo, and one word all along, such as "unlimited", is a value.
    return hasTypes ? words.some((word) => !/\d/.test(word)) : new Set(words).size > 1
  }
  const firstData = run.findIndex((row, place) => !describes(row, place))
  return firstData < 0 ? run : run.slice(0, firstData)
}

/** Of the header that was found and the rows that describe the same columns, the one that names the fields. */
export function fieldNames(found: RawRow, block: readonly RawRow[]): RawRow {
  const declared = block.find(({ cells }) => /^##?var$/i.test(cells[0] ?? ''))
  if (declared) return declared
  const named = block.filter((row) => !isTypeRow(row) && !isUnitsRow(row))
  const below = named.find((row) => row.line > found.line)
  if (below && found.unmerged && filledCells(below) > found.unmerged.filter(Boolean).length) return below
  const inCode = named.filter((row) => isIdentifiers(row) && filledCells(row) >= filledCells(found) - 1)
  const plainly = inCode.filter(({ cells }) => cells.some((cell) => /^id$|_|[a-z][A-Z]/.test(cell)))
  if (plainly.length > 0) return plainly.includes(found) ? found : plainly[0]!
  const isLatin = found.cells.every((cell) => /^[ -~]*$/.test(cell))
  if (isLatin && named.includes(found)) return found
  return inCode[0] ?? (named.includes(found) ? found : (named[0] ?? found))
}

/** The rows straight above the header that are as wide as it, and hold only words. */
export function rowsAbove(rows: readonly RawRow[], at: number): RawRow[] {
  const isAlike = (row: Row) => filledCells(row) >= filledCells(rows[at]!) && !row.cells.some(isQuantity)
  return rows.slice(rows.slice(0, at).findLastIndex((row) => !isAlike(row)) + 1, at)
}

function isQuantity(cell: string): boolean {
  return isValue(cell) || /^(true|false|[-+]?\d[\d.,]* ?[a-z]{1,3})$/i.test(cell)
}

function isMarked({ cells }: Row): boolean {
  return /^##[a-z]*$/i.test(cells[0] ?? '')
}

function isTypeRow({ cells }: Row): boolean {
  const filled = cells.filter((cell) => cell !== '' && cell[0] !== '#')
  const types = filled.filter((cell) => TYPE.test(cell)).length
  return types > 1 && types > 0.6 * filled.length
}

function isIdentifiers({ cells }: Row): boolean {
  const filled = cells.filter((cell, at) => cell !== '' && (at > 0 || cell[0] !== '#'))
  return filled.every((cell) => /^[A-Za-z_][\w.]*$/.test(cell)) && new Set(filled).size === filled.length
}
