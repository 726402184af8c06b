import type { Problem } from '#core/result'
import { fieldOf, headingOf, isBlank, isComment, isText, runsOf, wordsIn, type Board } from './lines'

/** A line of this many words is a sentence, even where it is as wide as the board beside it. */
const SENTENCE_WORDS = 4

const isRule = (line: string) => /^([-=*_~#])\1{2,}$/.test(line.trim())
const isNote = (line: string) => isComment(line) || fieldOf(line) !== undefined

/** The boards of any game: whatever is not blank, a note, or words at a board's edge. */
export function* gridBoards(lines: readonly string[], inComment: readonly boolean[]): Generator<Board> {
  const mayBeRow = lines.map(
    (line, at) => !(inComment[at] || isBlank(line) || isNote(line) || headingOf(line)),
  )
  // Where truly empty lines part the levels, spaces that span a board exactly are a row of it.
  if (lines.slice(0, -1).includes('')) {
    for (const [from, to] of runsOf(lines.map((line) => line.length > 2 && isBlank(line)))) {
      const fits = lines.slice(from, to + 1).every(({ length }) => length === lines[from - 1]?.length)
      if (fits && mayBeRow[from - 1] && mayBeRow[to]) mayBeRow.fill(true, from, to)
    }
  }
  for (let [from, to] of runsOf(mayBeRow)) {
    while (from < to && isCaption(lines[from]!, from + 1 < to ? lines[from + 1] : undefined)) from++
    while (from < to && isCaption(lines[to - 1]!, from + 1 < to ? lines[to - 2] : undefined)) to--
    if (to - from > 1 || (from < to && !isRule(lines[from]!)))
      yield { from, to, rows: withoutPadding(lines.slice(from, to)) }
  }
}

function isCaption(line: string, neighbour: string | undefined): boolean {
  const words = wordsIn(line)
  if (words >= SENTENCE_WORDS || (words > 0 && /^(['"]).+\1$/.test(line.trim()))) return true
  if (/^\d{1,4}\.?$/.test(line) && neighbour && neighbour.length > line.length && !/\d/.test(neighbour))
    return true
  const isUnderlined = neighbour !== undefined && /^(=+|-+)$/.test(neighbour)
  if (line.trimEnd().length === neighbour?.trimEnd().length && !isUnderlined) return false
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

/** Leaves out paragraphs, and lone lines such as "PART 2" among larger boards. Single words under a name stay. */
export function withoutText(boards: readonly Board[], lines: readonly string[]): Board[] {
  const hasLarger = boards.some(({ rows }) => rows.length > 1)
  return boards.filter(({ from, rows }) => {
    if (isComment(lines[from - 1] ?? '') && rows.every((row) => wordsIn(row) < 2)) return true
    const isTitle = hasLarger && rows.length === 1 && /^[\p{L}\d][\p{L}\d :'!-]*\.?$/u.test(rows[0]!.trim())
    return !isTitle && !isText(rows)
  })
}

/** Why a file is no set of grids, although some of its lines could be rows. `paragraphs` are the runs of text in it. */
export function notGrids(
  lines: readonly string[],
  boards: readonly Board[],
  paragraphs: number,
): Problem | undefined {
  const first = lines.findIndex((line) => !isBlank(line))
  const place = `line ${first + 1}`
  if (/^\s*<(\?xml|!doctype|html|svg)\b/i.test(lines[first]!)) {
    return { place, cause: 'This is XML or HTML, but no Tiled map' }
  }
  const header = lines.slice(0, 20).findIndex((line, at) => isSheetHeader(line, lines[at + 1]))
  if (header >= 0) {
    const fix = 'Import it as a spreadsheet of levels.'
    return { place: `line ${header + 1}`, cause: 'This is a sheet, not a grid', fix }
  }
  const fix = 'Write each level as rows of symbols, with a blank line between levels.'
  // Prose leaves stray lines behind that hold no word, such as a closing brace.
  const stray = boards.filter(({ rows }) => rows.length === 1).length
  const hasSentences = () =>
    paragraphs > 0 || lines.some((line) => !isNote(line) && wordsIn(line) >= SENTENCE_WORDS)
  const isProse =
    boards.length === 0 ||
    (stray === boards.length && hasSentences()) ||
    paragraphs > 2 * (boards.length - stray) + 1
  return isProse ? { place, cause: 'This is text with no level in it', fix } : undefined
}

/** Names, over a line with as many cells and a number. */
function isSheetHeader(line: string, next = ''): boolean {
  if (isNote(line) || !/\d/.test(next)) return false
  const unquoted = next.replace(/"[^"]*"/g, '')
  return [',', '\t', ';', '|'].some((delimiter) => {
    const cells = line.split(delimiter)
    const names = cells.filter((cell) => /^"?\p{L}{2}[\p{L}\d _()%-]*"?$/u.test(cell.trim()))
    return (
      names.length > 1 && 2 * names.length > cells.length && unquoted.split(delimiter).length === cells.length
    )
  })
}
