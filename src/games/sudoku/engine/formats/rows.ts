// One row of a grid, as people type it, frame it or copy it from a spreadsheet.
import { CELL, withoutPlaced } from './cells'
import { nameFrom } from './lines'
import { RAISED_DOTS } from './sniff'

/** It may have the wrong number of cells. */
export interface Row {
  cells: string[]
  /** Where an empty row looks like a gap between rows or like a rule, the way its blanks are written. */
  blanks?: 'empty' | 'hyphens'
  remark?: string
}

const ONLY_CELLS = new RegExp(`^${CELL}+$`)
const FRAME = /[\s|!+:[\]\u2500-\u257f]+/
const BOXES_PARTED_BY_PLUS = /^\+?[^+]{3}\+[^+]{3}\+[^+]{3}\+?$/
const MARKDOWN_ROW = /^\|(?:[^|]*\|){9}$/
export const DATE = /^(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3\d{4})$/
const CODE_FENCE = /^(`{3,}|~{3,}) ?[a-z]+$/i
const LONGEST_LINE = 1000

/** Part of a frame, or punctuation alone. */
export function isRule(text: string): boolean {
  if (CODE_FENCE.test(text)) return true
  return (
    !/[\p{L}\p{N}]/u.test(text) &&
    /[-=~`] ?[-=~`]|[\u2500\u2501\u2550]|^_{10,}$|^\*{10,}$|^[\]},;]+$/.test(text)
  )
}

function sheetRow(text: string): Row | undefined {
  const delimiter = /[\t,;]/.exec(text)?.[0]
  const fields = MARKDOWN_ROW.test(text.trim())
    ? text.split('|').slice(1, -1)
    : delimiter && text.split(delimiter)
  if (!fields || fields.length < 3) return undefined
  const cells = fields.map((cell) => cell.replace(/["'[\]\s]/g, '').replace(/^(\d)[.,]0$/, '$1'))
  // One word in a full row is a faulty cell. More, or one in a short row, make it a title or a header.
  const words = cells.filter((cell) => cell.length > 9 || /\p{L}{2}|--/u.test(cell)).length
  const isFull =
    cells.length >= 9 && cells.every((cell) => cell.length < 30) && cells.some((cell) => /^\d$/.test(cell))
  if (words > (isFull ? 1 : 0)) return undefined
  while (cells.length > 9 && cells.length !== 81 && cells.at(-1) === '') cells.pop()
  // A spreadsheet may leave out the empty cells at the end of a row, but no other.
  while (cells.length < 9 && delimiter === '\t') cells.push('')
  return { cells: cells.map((cell) => cell || '.'), blanks: cells.includes('') ? 'empty' : undefined }
}

function typedRow(text: string): Row | undefined {
  // Nine characters may be a row as well as a date.
  if (text.length !== 9 && DATE.test(text)) return undefined
  if (isRule(text) && !(/^[-\s|!]+$/.test(text) && text.split('-').length === 10)) return undefined
  const isParted = BOXES_PARTED_BY_PLUS.test(text.replace(/\s/g, ''))
  const tokens = (isParted ? text : withoutPlaced(text)).split(FRAME).filter(Boolean)
  if (tokens.length === 9 && tokens.every((token) => /^(u[1-9]|[1-9]{1,9})$/.test(token)))
    return { cells: tokens }
  const joined = tokens.join('')
  // One or two stray characters in a row are typos, to be shown in place.
  const strays = joined.replace(new RegExp(CELL, 'g'), '').length
  const isRow = ONLY_CELLS.test(joined) || (joined.length === 9 && strays <= 2 && /[1-9]/.test(joined))
  return isRow ? { cells: joined.split(''), blanks: joined.includes('-') ? 'hyphens' : undefined } : undefined
}

function bareRow(line: string): Row | undefined {
  const text = line.replace(RAISED_DOTS, '.')
  return sheetRow(text) ?? typedRow(text.trim())
}

const isWhole = (row: Row | undefined) =>
  row?.cells.length === 9 && row.cells.every((cell) => /^(u?[1-9]+|\W|[0_xX])$/.test(cell))

/** The longest start of the line that is a whole row, if what follows it is a remark. */
function remarkedRow(text: string): Row | undefined {
  const words = text.search(/(?![xX]{2})\p{L}{2}|[#(<★☆]|\/\//u)
  // A number is a remark only after nine cells that stand together.
  const figure = new RegExp(`^\\s*${CELL}{9}(?=\\s+\\d[\\d.]{0,3}\\s*$)`).exec(text)?.[0].length
  for (let end = figure ?? words; end > 0; end--) {
    const row = /[\s,;#(]/.test(text[end]!) ? bareRow(text.slice(0, end)) : undefined
    if (row && isWhole(row)) return { ...row, remark: nameFrom(text.slice(end)) }
  }
  return undefined
}

export function rowOf(text: string): Row | undefined {
  if (text.length > LONGEST_LINE) return undefined
  const row = bareRow(text)
  if (isWhole(row)) return row
  // A word that fills one of nine cells is a faulty cell.
  const isFaulty = row?.cells.length === 9 && !/[(#].*[^!]$/.test(row.cells[8]!)
  return isFaulty ? row : (remarkedRow(text) ?? row)
}
