import { count } from '#core/text'
import { CELL_COUNT, cellName, CELLS } from '../grid'
import type { Fault } from '../validity'
import { unreadable, type Entry, type Unreadable } from './entry'

/** A digit or a blank, as part of a pattern. */
export const CELL = '[-0-9._*xX]'

const BLANKS_HINT = 'Use 1–9, and 0, ".", "_", "-", "*" or "x" for an empty cell.'
const WHOLE_GRID = new RegExp(`^${CELL}{81}$`)
export const ONE_CELL = new RegExp(`^${CELL}$`)

const asDigits = (cells: string) => cells.replace(/[^0-9]/g, '0')

/** HoDoKu writes a plus before each digit that the player placed. */
export const withoutPlaced = (cells: string) => cells.replace(/\+[1-9]/g, '.')

export const isRounded = (text: string) => /^\d[.,]\d+e\+?\d\d$/i.test(text)

/** No row of a grid is this long, and no word has so many digits. */
export function looksLikeGrid(text: string): boolean {
  const cells = text.length < 30 ? '' : text.replace(/[^-0-9._*xX+]/g, '')
  return cells.length >= 30 && cells.length > 0.6 * text.replace(/\s/g, '').length && /[\d.]/.test(cells)
}

export function withFault(place: string, cells: string[], fault: Omit<Fault, 'verdict'>): Unreadable {
  const shown = CELLS.map((cell) => (/^\d$/.test(cells[cell] ?? '') ? cells[cell] : '0'))
  return { place, fault: { verdict: 'invalid', ...fault }, partial: shown.join('') }
}

/** A puzzle from the text of each of its cells, or what is wrong with them. */
export function entryOfCells(place: string, cells: string[]): Entry {
  if (cells.length !== CELL_COUNT) {
    const short = CELL_COUNT - cells.length
    const fix =
      short > 0 ? `It stops ${count(short, 'cell')} short. ${BLANKS_HINT}` : `It has ${-short} too many.`
    const atFault = CELLS.slice(Math.min(cells.length, CELL_COUNT - 1))
    return withFault(place, cells, {
      cause: `Expected 81 cells, but found ${cells.length}`,
      fix,
      cells: atFault,
    })
  }
  const wrong = CELLS.filter((cell) => !ONE_CELL.test(cells[cell]!))
  if (wrong.length === 0) return { place, puzzle: { givens: asDigits(cells.join('')) } }
  const cause = `${cellName(wrong[0]!)} holds ${JSON.stringify(cells[wrong[0]!]!.slice(0, 12))}, which is not a digit`
  return withFault(place, cells, { cause, fix: BLANKS_HINT, cells: wrong })
}

const MAX_CELLS_KEPT = 1000

/** A puzzle from text in which each character is a cell. */
export function entryOfText(place: string, text: string): Entry {
  if (WHOLE_GRID.test(text)) return { place, puzzle: { givens: asDigits(text) } }
  if (isRounded(text)) {
    const fix = 'Format the column as text, or write empty cells as full stops, and export it again.'
    return unreadable(place, 'A spreadsheet has rounded the puzzle to a number', fix)
  }
  if (/^[0-9.]{729}$/.test(text)) return entryOfMarks(place, text.match(/.{9}/g)!)
  if (text.length <= MAX_CELLS_KEPT)
    return entryOfCells(place, withoutPlaced(text).replace(/\s/g, '').split(''))
  const cause = `Expected 81 cells, but found ${count(text.length, 'character')}`
  return unreadable(place, cause, 'Put each puzzle on a line of its own.')
}

/** A pencil-mark grid. A cell with one digit is a given, unless a `u` says that the player placed it. */
export function entryOfMarks(place: string, cells: string[]): Entry {
  const marks = cells.map((cell) => [...new Set(cell.match(/[1-9]/g) ?? '123456789')].sort().join(''))
  const givens = marks.map((digits, cell) => (digits.length === 1 && cells[cell]![0] !== 'u' ? digits : '0'))
  return { place, puzzle: { givens: givens.join(''), marks: marks.join('.') } }
}
