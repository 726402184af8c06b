import { symbolCounts } from '../../level'
import { SOURCE_LIMITS, TOO_MANY_CELLS } from '../limits'
import { headingOf, isComment, runsOf, wordsIn, type Board } from './lines'

const SYMBOLS = /^[#@+$*.pPbB_ -]+$/
/** A count of 0 or 1 is never written, and a count is followed by what it repeats. */
const RUN_LENGTH = /^(?!.*(?<!\d)[01](?!\d))[#@+$*.pPbB_ |()\d-]*[^\d\s(]$/
const LETTERS: Record<string, string> = { p: '@', P: '+', b: '$', B: '*' }
const MAX_GROUP_DEPTH = 16

/** The boards of a Sokoban set, with spaces for floor and their run lengths expanded. */
export function* sokobanBoards(rawLines: readonly string[], inComment: readonly boolean[]): Generator<Board> {
  const lines = rawLines.map((line, at) => (inComment[at] ? '' : line.trimEnd()))
  const walled = lines.map(
    (line) =>
      line.includes('#') &&
      (SYMBOLS.test(line) || (/^[#@+$*.pPbB_ |()\d-]+$/.test(line) && RUN_LENGTH.test(line))),
  )
  const isRow = lines.map((line, at) => walled[at] || isOddRow(line, walled[at - 1], walled[at + 1]))
  for (const [from, to] of runsOf(isRow)) {
    for (const board of partedAtRules(lines, from, to)) {
      const read = decoded(board)
      // A line of walls alone is a banner.
      if (read.fault || read.rows.length > 2 || read.rows.some((row) => /[@+$*]/.test(row))) yield read
    }
  }
}

/** A line that breaks the format's rule for a row, but that the board beside it would miss. */
function isOddRow(line: string, rowAbove = false, rowBelow = false): boolean {
  if (!rowAbove && !rowBelow) return false
  if (SYMBOLS.test(line)) return (rowAbove && rowBelow) || /[@+$]/.test(line)
  if (isComment(line) || headingOf(line) || wordsIn(line) > 0) return false
  return /^[ _-]*#.*#$/.test(line) || (rowAbove && rowBelow && line.includes('#') && !/^#\s*\d+$/.test(line))
}

/** A line of dashes is an empty row within a board, unless there is a player on both sides of it. */
function partedAtRules(lines: readonly string[], from: number, to: number): Board[] {
  const rows = lines.slice(from, to)
  const isWhole = (part: string[]) => part.some((row) => /[@+]/.test(row))
  const parts = rows.every((row) => /\|[^|]*[@+]|[@+].*\|/.test(row))
    ? rows.map((row, at) => ({ from: from + at, to: from + at + 1, rows: [row] }))
    : Array.from(runsOf(rows.map((row) => !/^[-_* ]+$/.test(row))), ([start, end]) => ({
        from: from + start,
        to: from + end,
        rows: rows.slice(start, end),
      }))
  return parts.length > 1 && parts.every((part) => isWhole(part.rows)) ? parts : [{ from, to, rows }]
}

function decoded(board: Board): Board {
  let text = board.rows.join('\n')
  // Three walls in a row would have been shortened, so beside those a digit is some symbol of the designer's.
  const isEncoded = /^.*\|/.test(text) || (/\d/.test(text) && !text.includes('###'))
  if (isEncoded) {
    const expanded = expandRuns(text.replace(/\|$/gm, ''))
    if (typeof expanded !== 'string') return { ...board, ...expanded }
    text = expanded.replace(/\|$/gm, '').replaceAll('|', '\n')
  }
  if (!/[@+]/.test(text)) text = text.replace(/[pPbB]/g, (letter) => LETTERS[letter]!)
  return { ...board, rows: text.split('\n').map((row) => row.replace(/[-_]/g, ' ').trimEnd()) }
}

/** `3#` is `###`, and `2(#-)` is `#-#-`. */
function expandRuns(text: string): string | { fault: string } {
  const open: { before: string; times: number }[] = []
  let expanded = ''
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    let [piece, times] = [symbol!, Number(digits || 1)]
    if (symbol === '(') {
      if (open.push({ before: expanded, times }) > MAX_GROUP_DEPTH) {
        return { fault: `Run-length groups are nested more than ${MAX_GROUP_DEPTH} deep` }
      }
      expanded = ''
      continue
    }
    if (symbol === ')') {
      const group = open.pop()
      if (!group) return { fault: 'A run-length group has a ) without its (' }
      ;[piece, times, expanded] = [expanded, group.times, group.before]
    }
    if (expanded.length + Math.max(1, piece.length) * times > SOURCE_LIMITS.cells)
      return { fault: TOO_MANY_CELLS }
    expanded += piece.repeat(times)
  }
  return open.length > 0 ? { fault: 'A run-length group has a ( without its )' } : expanded
}

/** The first symbol that Sokoban does not have. */
export function strangeSymbolIn({ rows }: Board): string | undefined {
  return /[^#@+$*. ]/u.exec(rows.join(''))?.[0]
}

/** Other games draw with the same symbols, but only Sokoban has one player and a goal for each box. */
export function isSokoban(board: Board): boolean {
  if (board.fault || strangeSymbolIn(board)) return false
  const counts = symbolCounts(board.rows)
  const total = (...symbols: string[]) => symbols.reduce((sum, symbol) => sum + (counts.get(symbol) ?? 0), 0)
  return total('@', '+') === 1 && total('$', '*') > 0 && total('$') === total('.', '+')
}
