import { filledCells } from '../layout'
import { decimalMarkOf } from '../numbers'
import { cleanText, type RawRow } from '../records'
import { plainText, type NumberFormat } from './number-formats'
import { elements, parseXml, textIn, type XmlElement } from './xml'

/** A few bytes can name a far cell, or merge a huge range. */
const MAX_CELLS = 30_000_000
const ROWS_THAT_SHOW_THE_MARK = 200

export class TooManyCells extends Error {}

/** What the cells of every tab refer to. */
export interface Shared {
  strings: readonly string[]
  formats: readonly NumberFormat[]
}

/** Text, which may be in runs with a font each. */
export function richText(node: XmlElement): string {
  return typedText([node, ...elements(node, 'r')].map((run) => textIn(run, 't')).join(''))
}

function typedText(text: string): string {
  const unescaped = text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  )
  return cleanText(unescaped).trim()
}

export function worksheetRows(xml: string, shared: Shared): RawRow[] {
  const rows: RawRow[] = []
  const typed: string[] = []
  const fractions: [cells: string[], at: number][] = []
  let room = MAX_CELLS
  function put(cells: string[], at: number, text: string): void {
    room -= Math.max(1, at + 1 - cells.length)
    if (room < 0) throw new TooManyCells()
    while (cells.length < at) cells.push('')
    cells[at] = text
  }

  let line = 0
  function addRow(row: XmlElement): void {
    line = Number(row.attributes.r) || line + 1
    const cells: string[] = []
    let at = -1
    for (const cell of elements(row, 'c')) {
      at = columnOf(cell.attributes.r) ?? at + 1
      const text = cellText(cell, shared)
      if (text === '') continue
      put(cells, at, text)
      if ((cell.attributes.t ?? 'n') === 'n') {
        if (text.includes('.')) fractions.push([cells, at])
      } else if (rows.length < ROWS_THAT_SHOW_THE_MARK) typed.push(text)
    }
    if (cells.length > 0) rows.push({ line, cells })
  }
  const worksheet = parseXml(xml, new Map([['row', addRow]]))
  // Numbers are written with the mark of those that were typed as text, so that a column has only one.
  if (decimalMarkOf(typed) === ',')
    for (const [cells, at] of fractions) cells[at] = cells[at]!.replace('.', ',')
  spreadMerges(elements(worksheet, 'mergeCells', 'mergeCell'), rows, put)
  const width = rows
    .slice(0, ROWS_THAT_SHOW_THE_MARK)
    .reduce((most, { cells }) => Math.max(most, cells.length), 0)
  // The header must reach over every column, also where its last cells are empty.
  for (const { cells } of rows.slice(0, ROWS_THAT_SHOW_THE_MARK))
    if (cells.length < width) put(cells, width - 1, '')
  return rows
}

function cellText(cell: XmlElement, { strings, formats }: Shared): string {
  const [type = 'n', value] = [cell.attributes.t, textIn(cell, 'v').trim()]
  if (type === 'inlineStr') return elements(cell, 'is').map(richText).join('')
  if (value === '') return ''
  if (type === 's') return strings[Number(value)] ?? ''
  if (type === 'b') return /^(1|true)$/.test(value) ? 'TRUE' : 'FALSE'
  if (type !== 'n' || /^\d{16,}$/.test(value) || !Number.isFinite(Number(value))) return typedText(value)
  return (formats[Number(cell.attributes.s ?? 0)] ?? plainText)(Number(value))
}

/** "C7" gives 2. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0]
  return letters
    ? letters.split('').reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1
    : undefined
}

/** A merged cell holds for all that it covers, but a title or a heading, alone in its row, stays one cell. */
function spreadMerges(
  merges: readonly XmlElement[],
  rows: RawRow[],
  put: (cells: string[], at: number, text: string) => void,
): void {
  const places = new Map(rows.map(({ line }, at) => [line, at]))
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  const across: { row: RawRow; left: number; right: number }[] = []
  for (const merge of merges) {
    const [from = '', to = ''] = merge.attributes.ref?.split(':') ?? []
    const [top = 0, bottom = 0] = [from, to].map((reference) => Number(reference.replace(/\D/g, '')))
    const [left = 0, right = 0, first] = [columnOf(from), columnOf(to), places.get(top)]
    const text = first === undefined ? undefined : rows[first]!.cells[left]
    for (let at = first ?? 0; text && at < rows.length && rows[at]!.line <= bottom; at++) {
      put(rows[at]!.cells, left, text)
      if (right > left) across.push({ row: rows[at]!, left, right: Math.min(right, width - 1) })
    }
  }
  for (const { row, left, right } of across) {
    if (!row.unmerged && filledCells(row) < 2) continue
    row.unmerged ??= [...row.cells]
    for (let at = left + 1; at <= right; at++) put(row.cells, at, row.cells[left]!)
  }
}
