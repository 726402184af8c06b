import type { Problem } from '#core/result'
import { fieldOf, headingOf, isBlank, isComment, runsOf, wordsIn, type Board } from './lines'

/** A line of this many words is a sentence, even where it is as wide as the board beside it. */
const SENTENCE_WORDS = 4

/** The boards of any game: whatever is not blank, a comment, a field or words at a board's edge. */
export function* gridBoards(lines: readonly string[], inComment: readonly boolean[]): Generator<Board> {
  const mayBeRow = lines.map(
    (line, at) => !(inComment[at] || isBlank(line) || isComment(line) || fieldOf(line) || headingOf(line)),
  )
  for (let [from, to] of runsOf(mayBeRow)) {
    while (from < to && isCaption(lines[from]!, from + 1 < to ? lines[from + 1] : undefined)) from++
    while (from < to && isCaption(lines[to - 1]!, from + 1 < to ? lines[to - 2] : undefined)) to--
    const isRule = to - from === 1 && /^\s*([-=*_~#])\1{2,}\s*$/.test(lines[from]!)
    if (from < to && !isRule) yield { from, to, rows: withoutPadding(lines.slice(from, to)) }
  }
}

function isCaption(line: string, neighbour: string | undefined): boolean {
  const words = wordsIn(line)
  if (words >= SENTENCE_WORDS || /^(['"]).*\p{L}.*\1$/u.test(line.trim())) return true
  if (line.trimEnd().length === neighbour?.trimEnd().length) return false
  return words > 1 || (words === 1 && /^\s*(#+ )?\p{Lu}[\p{Ll}\d !?]+$/u.test(line))
}

/** Spaces at the end of a row are cells only where they fill the board out to a rectangle. */
function withoutPadding(rows: string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd())
  const { length } = rows[0]!
  const isRectangle =
    rows.every((row) => row.length === length) && trimmed.some((row) => row.length === length)
  return isRectangle ? rows : trimmed
}

/** Why a file is no set of grids, although some of its lines could be rows. */
export function notGrids(lines: readonly string[], boards: readonly Board[]): Problem | undefined {
  const first = lines.findIndex((line) => !isBlank(line))
  const place = `line ${first + 1}`
  if (/^\s*<(\?xml|!doctype|\w{3,}[\s>])/i.test(lines[first]!)) {
    return { place, cause: 'This is XML or HTML, but no Tiled map' }
  }
  if (isSheet(lines.slice(first, first + 4))) {
    return { place, cause: 'This is a sheet, not a grid', fix: 'Import it as a spreadsheet of levels.' }
  }
  const rows = boards.flatMap((board) => board.rows)
  const wordy = rows.filter((row) => wordsIn(row) > 1 || /\p{L}{3}[(=:]|[;{]$/u.test(row)).length
  const isRagged = boards.some((board) => board.rows.some((row) => row.length !== board.rows[0]!.length))
  const areStrayLines =
    boards.every((board) => board.rows.length === 1) &&
    lines.some((line) => !isComment(line) && !fieldOf(line) && wordsIn(line) >= SENTENCE_WORDS)
  if (rows.length > 0 && !areStrayLines && !(isRagged && 3 * wordy > rows.length)) return undefined
  const fix = 'Write each level as rows of symbols, with a blank line between levels.'
  return { place, cause: 'This is text with no level in it', fix }
}

/** A header of words, over rows with as many cells. */
function isSheet([header = '', next = '']: readonly string[]): boolean {
  return [',', '\t', ';', '|'].some((delimiter) => {
    const cells = header.split(delimiter)
    const named = cells.filter((cell) => /^"?\p{L}{2}[\p{L}\d _()%-]*"?$/u.test(cell.trim()))
    return (
      named.length > 1 &&
      2 * named.length > cells.length &&
      !isComment(header) &&
      next.split(delimiter).length === cells.length &&
      /\d/.test(next)
    )
  })
}
