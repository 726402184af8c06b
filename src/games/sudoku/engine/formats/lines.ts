import { CELL, asDigits, entryOfCells, entryOfMarks, entryOfText } from './cells'
import type { Entry } from './entry'

/** What one line of a file is, judged by itself. */
type Line =
  | { kind: 'puzzle'; entry: Entry }
  /** One row of a grid. It may have the wrong number of cells. */
  | { kind: 'row'; cells: string[]; fromSheet: boolean }
  | { kind: 'blank' | 'rule' }
  | { kind: 'comment' | 'words'; text: string }

export const GRID_TOKEN = new RegExp(`(?<![\\w.*])${CELL}{81}(?![0-9._*]|[xX](?![a-z]))`, 'g')
const PLAIN_LINE = /^[0-9.]{81}$/
const LONG_RUN = new RegExp(`(?:^|[\\s,;|"':])(${CELL}[^\\s,;|"':]{29,})`)
const ONLY_CELLS = new RegExp(`^${CELL}+$`)
const FRAME = /[\s|!+:[\]\u2500-\u257f]+/
const SHEET_DELIMITER = /[\t,;]/
/** No row of a grid has this many cells, so a longer line was meant as a whole puzzle. */
const LONGEST_ROW = 13

const shareOfCells = (text: string) => text.replace(/[^0-9._*]/g, '').length / text.length

/** What follows or precedes a puzzle on its line names it, if it is in words. */
function nameIn(rest: string): string | undefined {
  const name = rest.replace(/^[\s,;|#/"':-]+|[\s,;|"':]+$/g, '').replace(/\s+/g, ' ')
  return /\p{L}{3}/u.test(name) && !/^[0-9a-f]{8,}\b/.test(name) && !/[,;].*[,;]/.test(name)
    ? name.slice(0, 80)
    : undefined
}

/** A line that holds a whole grid: bare, with its solution, or among other fields. */
function wholePuzzle(text: string, place: string): Entry | undefined {
  if (PLAIN_LINE.test(text)) return { place, puzzle: { givens: text.replaceAll('.', '0') } }
  const grids =
    text.length >= 81 &&
    text.length < 10_000 &&
    text.match(GRID_TOKEN)?.filter((grid) => !/^([_*])\1+$/.test(grid))
  if (!grids || grids.length === 0) return undefined
  const open = grids.find((grid) => /[^1-9]/.test(grid)) ?? grids[0]!
  const solution = grids.find((grid) => grid !== open && !/[^1-9]/.test(grid))
  const name = nameIn(text.replace(GRID_TOKEN, ' ').slice(0, 200))
  return { place, name, puzzle: { givens: asDigits(open), ...(solution && { solution }) } }
}

function sheetCells(text: string): string[] | undefined {
  const delimiter = SHEET_DELIMITER.exec(text)?.[0]
  const cells =
    delimiter &&
    text.split(delimiter).map((cell) => cell.replace(/["'[\]\s]/g, '').replace(/^(\d)[.,]0$/, '$1'))
  if (!cells || cells.length < 3) return undefined
  // One word in a full row is a faulty cell. More, or one in a short row, make it a title or a header.
  const words = cells.filter((cell) => cell.length > 9 || /\p{L}{2}/u.test(cell)).length
  const isRow =
    cells.length >= 9 && cells.every((cell) => cell.length < 30) && cells.some((cell) => /^\d$/.test(cell))
  if (words > (isRow ? 1 : 0)) return undefined
  while (cells.length > 9 && cells.length !== 81 && cells.at(-1) === '') cells.pop()
  // A spreadsheet may leave out the empty cells at the end of a row, but no other.
  while (cells.length < 9 && delimiter === '\t') cells.push('')
  return cells.map((cell) => (cell === '' || cell === '-' ? '.' : cell))
}

function framedCells(text: string): string[] | undefined {
  const tokens = text.split(FRAME).filter(Boolean)
  const joined = tokens.join('')
  if (tokens.length === 9 && tokens.every((token) => /^[1-9]{1,9}$/.test(token))) return tokens
  if (ONLY_CELLS.test(joined)) return joined.split('')
  // One or two stray characters in a row are typos, to be shown in place.
  const strays = joined.replace(new RegExp(CELL, 'g'), '').length
  return joined.length === 9 && strays <= 2 && /[1-9]/.test(joined) ? joined.split('') : undefined
}

function isRule(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text) && /[-=~]{2}|[\u2500\u2501\u2550]|^_{10,}$|^\*{10,}$/.test(text)
}

function nineEach(text: string): string[] {
  return text.match(/.{9}/g)!
}

export function classifyLine(raw: string, place: string): Line {
  const text = raw.trim()
  if (/^(#|\/\/|%)/.test(text)) return { kind: 'comment', text }
  const entry = wholePuzzle(text, place)
  if (entry) return { kind: 'puzzle', entry }
  if (text === '' && !raw.includes('\t\t')) return { kind: 'blank' }
  if (isRule(text)) return { kind: 'rule' }
  if (/^[0-9.]{729}$/.test(text)) return { kind: 'puzzle', entry: entryOfMarks(place, nineEach(text)) }
  if (text.length > 1000)
    return shareOfCells(text) > 0.8
      ? { kind: 'puzzle', entry: entryOfText(place, text) }
      : { kind: 'words', text }

  const fromSheet = sheetCells(raw)
  const cells = fromSheet ?? framedCells(text)
  if (cells?.length === 0) return { kind: 'rule' }
  const run = LONG_RUN.exec(text)?.[1]
  if (run && shareOfCells(run) > 0.6 && cells?.length !== 81)
    return { kind: 'puzzle', entry: entryOfText(place, run) }
  if (!cells) return { kind: 'words', text }
  if (cells.length > LONGEST_ROW) return { kind: 'puzzle', entry: entryOfCells(place, cells) }
  return { kind: 'row', cells, fromSheet: fromSheet !== undefined }
}
