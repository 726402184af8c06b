import { SOURCE_LIMITS, TOO_MANY_CELLS } from '../limits'
import { headingOf, isComment, runsOf, withoutTabs, wordsIn, type Board } from './lines'

const SYMBOLS = /^[#@+$*.pPbB_ \t-]+$/
const WITH_RUNS = /^[#@+$*.pPbB_ \t|()\d-]+$/
/** A count of 0 or 1 is never written, and a count is followed by what it repeats. */
const NO_COUNT = /(?<!\d)[01](?!\d)|\d$/
const LETTERS: Record<string, string> = { p: '@', P: '+', b: '$', B: '*' }
const MAX_GROUP_DEPTH = 16

/** The boards of a Sokoban set, with spaces for floor and their run lengths expanded. */
export function* sokobanBoards(rawLines: readonly string[], inComment: readonly boolean[]): Generator<Board> {
  const lines = rawLines.map((line, at) => (inComment[at] ? '' : line.trimEnd()))
  const walled = lines.map((line) => line.includes('#') && WITH_RUNS.test(line) && !NO_COUNT.test(line))
  const isRow = lines.map((line, at) => walled[at] || isOddRow(line, walled[at - 1], walled[at + 1]))
  for (const [from, to] of runsOf(isRow)) {
    for (const board of parted(lines, from, to)) {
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
  return /^[\s_-]*#.*#$/.test(line) || (rowAbove && rowBelow && line.includes('#') && !/^#\s*\d+$/.test(line))
}

/**
 * Lines that each hold a whole run-length board are several boards. So are those parted by a line of dashes,
 * which within one board is an empty row.
 */
function parted(lines: readonly string[], from: number, to: number): Board[] {
  const rows = lines.slice(from, to)
  const spans: [number, number][] = rows.every((row) => row.includes('|'))
    ? rows.map((_, at) => [at, at + 1])
    : [...runsOf(rows.map((row) => !/^[-_* ]+$/.test(row)))]
  const parts = spans.map(([start, end]) => ({
    from: from + start,
    to: from + end,
    rows: rows.slice(start, end),
  }))
  const hasPlayer = (part: Board) => part.rows.some((row) => /[@+]/.test(row))
  return parts.length > 1 && parts.every(hasPlayer) ? parts : [{ from, to, rows }]
}

function decoded(board: Board): Board {
  let text = withoutTabs(board.rows).join('\n')
  // Beside three walls that were not shortened, a digit is a symbol of the designer's, unless it can only be a count.
  const isEncoded = /^.*\|/.test(text) || (text.includes('###') ? /^[ _-]*\d|\d[-_(]/m : /\d/).test(text)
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
  if (strangeSymbolIn(board)) return board.fault !== undefined && /[@+]/.test(board.rows.join(''))
  const cells = board.rows.join('')
  const total = (symbols: RegExp) => cells.match(symbols)?.length ?? 0
  return total(/[@+]/g) === 1 && total(/[$*]/g) > 0 && total(/\$/g) === total(/[.+]/g)
}
