import type { Problem } from '#core/result'
import { quoted } from './columns'
import type { Row, SheetFormat } from './records'

export type DecimalMark = '.' | ','

/** What a column reader needs of a sheet. */
export interface Columns {
  columns: readonly string[]
  rows: readonly Row[]
  format?: SheetFormat
  delimiter?: string
  dateFormat?: string
  decimal?: DecimalMark
}

export interface ColumnReader<T> {
  /** Nothing for a cell that is blank or cannot be read; `isBlank` tells the two apart. */
  read: (cell: string) => T | undefined
  /** Names each reading that had to be chosen. Show these as warnings. */
  notes: Problem[]
}

interface NumberColumn extends ColumnReader<number> {
  /** The unit that the cells carry, if any. "45%" reads as 45. */
  unit: string
}

const PLAIN = /^-?\d{1,15}$/
const PLAIN_UNDER = { '.': /^-?\d{1,15}(\.\d+)?$/, ',': /^-?\d{1,15}(,\d+)?$/ }
/** As in source code: 4.5f, 10L, 1_000. */
const LITERAL = /^[-+]?(\d+(_\d+)*\.?\d*|\.\d+)([eE][-+]?\d{1,3})?([fF]|[uU]?LL?|[uU])?$/
const UNITS = 'ms|s|secs?|seconds|mins?|minutes|h|[kcm]?m|[km]?g|m?l|px|pts?|x|×|hp|xp|[kmg]b|hz|fps|[%$€£¥°]'
const DRESSED = new RegExp(
  `^([-+]?)([$€£¥]?) ?([-+]?)([\\d.,' ]*\\d[.,]?)(e[-+]?\\d{1,3}|k)??(-?) ?(${UNITS})?$`,
  'i',
)
const DIGITS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(,\d\d)*([,' ]\d{3})+)(\.\d*)?$/,
  ',': /^(\d*|[1-9]\d{0,2}([.' ]\d{3})+)(,\d*)?$/,
}

interface Written {
  digits: string
  exponent: string
  negative: boolean
  unit: string
}

function literalValue(cell: string): number | undefined {
  // 1_1 is a level's id, so an underscore must part thousands.
  if (!/[fFLuU]$|^[-+]?[1-9]\d{0,2}(_\d{3})+(\.|$)/.test(cell) || !LITERAL.test(cell)) return undefined
  const value = Number.parseFloat(cell.replaceAll('_', ''))
  return Number.isFinite(value) ? value : undefined
}

function split(cell: string): Written | undefined {
  if (cell.length > 48 || literalValue(cell) !== undefined) return undefined
  const text = cell.normalize('NFKC').replace(/[−–]/g, '-').replaceAll('’', "'")
  const bracketed = text.startsWith('(') && text.endsWith(')')
  const match = DRESSED.exec(bracketed ? text.slice(1, -1) : text)
  if (!match) return undefined
  const [, before, currency, after, digits = '', exponent = '', trailing, unit] = match
  const signs = `${before}${after}${trailing}${bracketed ? '-' : ''}`
  if (signs.length > 1) return undefined
  return {
    digits,
    exponent: exponent.replace(/k/i, 'e3'),
    negative: signs === '-',
    unit: currency || (unit ?? '').toLowerCase(),
  }
}

function valueOf({ digits, exponent, negative }: Written, mark: DecimalMark): number | undefined {
  if (!DIGITS[mark].test(digits)) return undefined
  const plain = digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.')
  const value = Number(plain + exponent)
  if (!Number.isFinite(value)) return undefined
  return negative ? 0 - value : value
}

/** The only decimal mark under which the cell is a number, if there is only one. */
function markShownBy(cell: string): DecimalMark | undefined {
  if (/^\d+\.\d\d?$/.test(cell)) return '.'
  const written = /[.,，．]/.test(cell) ? split(cell) : undefined
  if (!written) return undefined
  if (written.exponent) return written.digits.includes(',') ? ',' : '.'
  const point = DIGITS['.'].test(written.digits)
  return point === DIGITS[','].test(written.digits) ? undefined : point ? '.' : ','
}

/** The decimal mark that these cells show, unless they show none or both. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  const marks = new Set(cells.map(markShownBy))
  return marks.has('.') === marks.has(',') ? undefined : marks.has('.') ? '.' : ','
}

/**
 * Reads one column's numbers. Their marks are settled by the column, or failing that by the sheet.
 * In a column of counts, which is `whole`, the mark in 1,234 or 1.234 can only part thousands.
 */
export function numberColumn(sheet: Columns, at: number, { whole = false } = {}): NumberColumn {
  const dressed = sheet.rows.filter((row) => !PLAIN.test(row.cells[at] ?? ''))
  const cells = dressed.map((row) => row.cells[at] ?? '')
  const unit =
    cells
      .filter((cell) => /[^\d.,-]/.test(cell))
      .map((cell) => split(cell)?.unit)
      .find(Boolean) ?? ''
  const notes: Problem[] = []
  const shown = sheet.format === 'json' ? '.' : decimalMarkOf(cells)
  let mark = shown ?? sheet.decimal

  if (!mark) {
    const doubtful = dressed.find((row) => isAmbiguous(row.cells[at] ?? ''))
    const cell = doubtful?.cells[at] ?? ''
    mark = likelierMark(
      cell,
      sheet.delimiter,
      sheet.rows.some((row) => /^\d{2,}$/.test(row.cells[at] ?? '')),
    )
    const ordinary = cell.includes('.') && mark === '.' && sheet.delimiter !== ';'
    if (doubtful && !ordinary && (!whole || cell.endsWith('000'))) {
      notes.push({
        place: `line ${doubtful.line}, column ${quoted(sheet.columns[at] ?? '')}`,
        cause: `${quoted(cell)} could hold a decimal mark or a thousands mark, and is read as ${valueOf(split(cell)!, mark)}`,
        fix: 'If that is wrong, choose the decimal mark.',
      })
    }
  }

  const settled = mark
  const usual = whole ? PLAIN : PLAIN_UNDER[mark]
  function read(cell: string): number | undefined {
    if (usual.test(cell)) return Number(settled === '.' ? cell : cell.replace(',', '.'))
    if (cell === '') return undefined
    const written = split(cell)
    if (!written) return literalValue(cell)
    if (written.unit !== '' && written.unit !== unit) return undefined
    if (whole && !shown && isAmbiguous(cell) && !cell.endsWith('000'))
      return valueOf(written, cell.includes('.') ? ',' : '.')
    return valueOf(written, markShownBy(cell) ?? settled)
  }
  return { read, notes, unit }
}

function isAmbiguous(cell: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(split(cell)?.digits ?? '') && !markShownBy(cell)
}

/** Beside whole numbers of several digits, as in 950 and 1.200, the mark most likely parts thousands. */
function likelierMark(cell: string, delimiter: string | undefined, besideLargeNumbers: boolean): DecimalMark {
  if (delimiter !== ';') return '.'
  return cell.includes('.') === besideLargeNumbers ? ',' : '.'
}
