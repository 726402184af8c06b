import { spearman } from '#core/statistics/correlation'
import { mean } from '#core/statistics/summary'
import { soundsEasier } from '#imports/direction'
import { isBlank } from '#imports/sheet/cells'
import { matchColumns, unnamedColumn } from '#imports/sheet/columns'
import type { Sheet } from '#imports/sheet/sheet'
import { IDENTITY_HEADERS } from './identity'

const MAX_TURNED_ROWS = 200
/** A corner cell that says that the rows are fields. */
const FIELDS = /^(param(eter)?|stat|metric|property|attribute|variable)s?$/i
/** How many times more the sizes of numbers must differ between rows than between columns. */
const CONTRAST = 4

/** A `likely` sheet is turned, and a `doubtful` one is not. Both deserve a warning. */
export type Turnedness = 'sure' | 'likely' | 'doubtful' | undefined

/** Whether a sheet has a column for each level, and its headers down the side. */
export function turnedness(sheet: Sheet): Turnedness {
  const { hasHeader } = sheet
  const { corner, across, side, body } = gridOf(sheet)
  if (across.length < 2 || body.length === 0 || body.length > MAX_TURNED_ROWS) return undefined
  const areWords = side.every((label) => /\p{L}{2}|\p{Lo}/u.test(label))
  if (!areWords || isSeries(side) || new Set(side).size < 0.8 * side.length) return undefined
  const numbers = body.map((cells) => cells.map(parseFloat)).filter((row) => row.every(Number.isFinite))
  if (numbers.length === 0) return undefined

  const { rowsDiffer, rowsRise, areParallel, trendsAcross } = shapeOf(numbers)
  const hasIdRow = side.some((label, at) => namesRows([label]) && couldIdentify(body[at]!))
  const acrossHasHeaders = namesRows(across) || across.some(soundsEasier)
  const sideHasHeaders = (hasIdRow || side.some(soundsEasier)) && !acrossHasHeaders
  // Programmers write fields in lower case, and nobody writes the names of levels so beside headers with capitals.
  const sideIsLower = side.every(isLower) && !across.some(isLower)
  const acrossIsLower = across.every(isLower) && !side.some(isLower)

  if (isSeries(across)) {
    if (!hasHeader && !namesRows([corner]) && !sideHasHeaders && corner !== '') return undefined
    // "Name, Wave 1, Wave 2" has a row for each level, but "Level, 1, 2" has not.
    if (isNumberedLevel(across[0]!) || sideHasHeaders || FIELDS.test(corner)) return 'sure'
    const isTerse = /^\p{L}\P{L}+$/u.test(across[0]!)
    if (namesRows([corner]) && !isTerse) return undefined
    return sideIsLower || (rowsDiffer && (!areParallel || corner === '')) || (isTerse && corner === '')
      ? 'likely'
      : 'doubtful'
  }
  if (!hasHeader || acrossHasHeaders) return undefined
  if (FIELDS.test(corner) || (sideHasHeaders && (rowsDiffer || hasIdRow))) return 'sure'
  if (namesRows([corner]) || acrossIsLower) return undefined
  // Where levels are in rows, no level has words of its own under all the headers under which the others have numbers.
  const hasWordRow = body.some(
    (cells) => new Set(cells).size > 1 && cells.every((cell) => /^\p{L}/u.test(cell) && !isBlank(cell)),
  )
  if (hasWordRow && numbers.length > 1) return 'likely'
  if (corner !== '') return rowsDiffer ? 'doubtful' : undefined
  if (2 * across.filter(isNumberedLevel).length >= across.length) return 'sure'
  if (sideIsLower || sideHasHeaders || (rowsDiffer && !rowsRise)) return 'likely'
  return rowsDiffer || trendsAcross ? 'doubtful' : undefined
}

/** Columns of units or remarks may stand beside the levels, and are left out. */
function gridOf({ columns, rows, hasHeader }: Sheet) {
  const [top = [], ...below] = [...(hasHeader ? [columns] : []), ...rows.map(({ cells }) => cells)]
  const all = [...top.keys()].slice(1)
  const numeric = all.filter((at) => below.some((cells) => /^-?\d/.test(cells[at] ?? '')))
  const kept = isSeries(numeric.map((at) => top[at]!)) ? numeric : all
  return {
    corner: top[0] === unnamedColumn(0) ? '' : (top[0] ?? ''),
    across: kept.map((at) => top[at]!),
    side: below.map(([label = '']) => label),
    body: below.map((cells) => kept.map((at) => cells[at] ?? '')),
  }
}

/** Metrics differ in size, in no order, whereas levels grow from one to the next. */
function shapeOf(numbers: readonly number[][]) {
  const sizes = numbers.map((row) => row.map((value) => Math.log1p(Math.abs(value))))
  const [byRow, byColumn] = [sizes.map(mean), sizes[0]!.map((_, at) => mean(sizes.map((row) => row[at]!)))]
  const trendOf = (values: readonly number[]) => spearman(values, [...values.keys()])
  const rowsRise = trendOf(byRow) > 0.7
  return {
    rowsDiffer: spread(byRow) > Math.max(1.5, CONTRAST * spread(byColumn)),
    rowsRise,
    // The waves of one level grow much as those of the next do.
    areParallel:
      spread(sizes.map((row) => row.at(-1)! - row[0]!)) < 0.4 && sizes.every((row) => row.at(-1)! > row[0]!),
    trendsAcross: !rowsRise && byColumn.length > 2 && sizes.every((row) => Math.abs(trendOf(row)) > 0.85),
  }
}

function namesRows(headers: readonly string[]): boolean {
  return Object.keys(matchColumns(headers, IDENTITY_HEADERS)).length > 0
}

/** A level may be called "Key" or "World", but then its cells are amounts. */
function couldIdentify(cells: readonly string[]): boolean {
  const steps = cells.slice(1).map((cell, at) => Number(cell) - Number(cells[at]))
  return (
    steps.every((step) => Number.isNaN(step) || step === 0 || step === 1) ||
    cells.every((cell) => /^\d{3,}$/.test(cell))
  )
}

function isLower(label: string): boolean {
  return /^\p{Ll}/u.test(label)
}

/** "7", "1-2", "L7" and "Stage 7". */
export function isNumberedLevel(label: string): boolean {
  const stem = label.replace(/\P{L}+$/u, '')
  return /\d/.test(label) && (/^(lv?)?$/i.test(stem) || namesRows([stem]))
}

/** "Level 1", "Level 2": the same words, each with a number of its own. */
function isSeries(labels: readonly string[]): boolean {
  const stems = new Set(labels.map((label) => label.toLowerCase().replace(/\d+/g, '0')))
  return (
    labels.length > 1 && stems.size === 1 && new Set(labels).size === labels.length && /\d/.test(labels[0]!)
  )
}

function spread(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values)
}
