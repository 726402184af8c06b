import { isAddress } from './cells'
import { headerKey, unnamedColumn } from './columns'
import type { Row } from './records'

const TOTAL = /^(grand |sub-? ?)?(totals?|totaal|totale|gesamt|summe|合計|合计|итого)( ?\(.*\))?:?$/i
const SUMMARY = /^(sum|average|avg\.?|mean|median|overall|all levels):?$/i
/** Max may as well be a player. */
const SUMMARY_OR_NAME = /^(min|max|minimum|maximum|count|all):?$/i
const UNIT = /^(-|%|#|[$€£¥]|[([].{1,12}[)\]]|ms|s|secs?|seconds|mins?|minutes|h|[kcm]?m|[km]?g|px|count)$/i

export function filledCells(row: Row): number {
  let filled = 0
  for (const cell of row.cells) if (cell !== '') filled++
  return filled
}

/** Blank rows, and the fences and rules around a table that was copied from Markdown. */
export function isDecoration({ cells }: Row): boolean {
  return cells.every((cell) => cell === '' || /^(```|:?-{3,}:?$)/.test(cell))
}

/** `#1` may be an id, and `#` a header, so a comment must also leave cells of the row unused. */
export function isComment(row: Row, width: number): boolean {
  const first = row.cells[0] ?? ''
  if (first[0] !== '#' && !first.startsWith('//')) return false
  return /^(#+|\/\/) ./.test(first)
    ? filledCells(row) < Math.max(2, width)
    : width > 1 && row.cells.length < 2
}

export function isUnitsRow({ cells }: Row): boolean {
  return cells.every((cell) => cell === '' || UNIT.test(cell))
}

/** Every column gets a name of its own. A unit from the row below joins the name. */
export function columnNames(header: readonly string[], units: readonly string[] = []): string[] {
  const taken = new Set<string>()
  return header.map((cell, at) => {
    const unit = (units[at] ?? '').replace(/^-$|^[([]|[)\]]$/g, '')
    const plain = (!isAddress(cell) && cell.replace(/\s+/g, ' ')) || unnamedColumn(at)
    const wanted = headerKey(plain).endsWith(headerKey(unit)) ? plain : `${plain} (${unit})`
    let name = wanted
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${wanted} ${n}`
    taken.add(name.toLowerCase())
    return name
  })
}

const NOT_DATA = new RegExp(
  ['^$|^[`:-]', TOTAL.source, SUMMARY.source, SUMMARY_OR_NAME.source].join('|'),
  'i',
)
const MOMENT = /\d[T ]\d\d?:\d\d/

/**
 * Nearly every row passes this quick test, which spares it the others. No summary has a date with a time, so
 * the rows of a player called Total pass too.
 */
export function isPlainlyData({ cells }: Row): boolean {
  const first = cells[0] ?? ''
  if (!cells[1] || first[0] === '#' || first[0] === '/') return false
  return (
    isDigit(first[0]) ||
    isDigit(first.at(-1)) ||
    !NOT_DATA.test(first) ||
    cells.some((cell) => MOMENT.test(cell))
  )
}

function isDigit(character = ''): boolean {
  return character >= '0' && character <= '9'
}

/** A row that sums others up wherever it stands. */
export function isTotal({ cells }: Row): boolean {
  return TOTAL.test(cells.find((cell) => cell !== '') ?? '')
}

/** What a row is if nothing but such rows follows it. A `doubtful` one is a summary only beside another. */
export function footerKind(row: Row, width: number): 'summary' | 'doubtful' | 'remark' | undefined {
  const first = row.cells.find((cell) => cell !== '') ?? ''
  if (SUMMARY.test(first)) return 'summary'
  if (SUMMARY_OR_NAME.test(first)) return 'doubtful'
  return width > 1 && first.includes(' ') && filledCells(row) === 1 ? 'remark' : undefined
}
