import type { Problem } from '#core/result'
import { SOURCE_LIMITS } from '../limits'
import { cellsOf } from '../matrix'
import {
  FEW_SYMBOLS,
  fieldOf,
  headingOf,
  isBlank,
  isComment,
  isPronounceable,
  isText,
  runsOf,
  withoutTabs,
  wordsIn,
  type Board,
} from './lines'

/** A line of this many words is a sentence, even where it is as wide as the board beside it. */
const SENTENCE_WORDS = 4
/** As in `intro`, `BOSS FIGHT`, `[cave_2]`, `# ice`, `3. The end` and `1-2`. */
const NAME = /^(#+ |\[|[=*-]+ )?[\p{L}\d][\p{L}\d _'’.,!?()-]{2,60}(\]| [#=*-]+)?$/u

const isRule = (line: string) => /^([-=*_~#])\1{2,}$/.test(line.trim())
const isNote = (line: string) => isComment(line) || fieldOf(line) !== undefined || /^https?:\/\/\w/.test(line)
const widthOf = (line: string | undefined) => line?.trimEnd().length

/** The boards of any game, and how many runs of lines were text instead. */
export function gridBoards(lines: readonly string[], inComment: readonly boolean[]) {
  const runs: [from: number, to: number][] = []
  // A file of little but short runs is refused anyway, and need not be read to its end.
  for (const run of runsOf(possibleRows(lines, inComment)))
    if (runs.push(run) > 4 * SOURCE_LIMITS.levels) break
  const isDrawn = alphabetOf(lines, runs)
  const isUnderName = (from: number) =>
    isComment(lines[from - 1] ?? '') || (isBlank(lines[from - 1] ?? '') && isComment(lines[from - 2] ?? ''))

  // One odd first row may be a row, but one on most boards is the way in which the file names them.
  const tall = runs.filter(([from, to]) => to - from > 2)
  const named = tall.filter(([from]) => !isUnderName(from) && isName(lines[from]!))
  const unlike = named.filter(
    ([from]) => !isDrawn(lines[from]!) && widthOf(lines[from]) !== widthOf(lines[from + 1]),
  )
  const names = new Set(
    2 * unlike.length >= tall.length && named.length > 1 ? named.map(([from]) => from) : [],
  )

  const boards = runs.flatMap(([from, to]): Board[] => {
    if (names.has(from)) from++
    const isEdge = (at: number, next: number) =>
      isCaption(lines[at]!, from + 1 < to ? lines[next] : undefined, isDrawn)
    while (from < to && isEdge(from, from + 1)) from++
    while (from < to && isEdge(to - 1, to - 2)) to--
    const written = lines.slice(from, to)
    if (to - from < 2 && written.every(isRule)) return []
    return [{ from, to, rows: withoutPadding(withoutTabs(written)), cells: cellsOf(written) }]
  })
  // Paragraphs go, and so do lone lines such as "PART 2" among larger boards. Single words under a name stay.
  const hasLarger = boards.some(({ rows }) => rows.length > 1)
  const kept = boards.filter(({ from, rows }) => {
    const [first = ''] = rows
    const isWordless = wordsIn(first) === 0 && !first.includes(' ')
    const hasName =
      rows.length > 1 || (isWordless && first.length > 2)
        ? isUnderName(from)
        : isComment(lines[from - 1] ?? '')
    if (hasName && rows.every((row) => wordsIn(row) < 2)) return true
    const isTitle = hasLarger && rows.length === 1 && /^[\p{L}\d][\p{L}\d :'!-]*\.?$/u.test(first.trim())
    const isRow = first.length > 2 && (isDrawn(first) || (isWordless && /\p{Ll}\p{Lu}$|(.)\1\1/u.test(first)))
    return (!isTitle || isRow) && !isText(rows)
  })
  return { boards: kept, paragraphs: boards.length - kept.length }
}

/** Which lines are not blank, a note, a heading, or a fence around a board. */
function possibleRows(lines: readonly string[], inComment: readonly boolean[]): boolean[] {
  const isAsWide = (at: number, other: number) => lines[at]?.length === lines[other]?.length
  const marks = lines.map((line, at) => {
    if (inComment[at] || isBlank(line) || line.startsWith('```') || headingOf(line)) return false
    // A note says something, whereas a row may happen to have a `;` or a `:` in a note's place.
    const isRowLike = !/[\p{L}\d]{3}|[;:]\s*[\p{L}\d]|^\s*;+(\s|[-=*#;]*$)/u.test(line)
    return !isNote(line) || (isRowLike && (isAsWide(at, at - 1) || isAsWide(at, at + 1)))
  })
  for (const [at, line] of lines.entries()) {
    const partsRectangles =
      isAsWide(at - 1, at - 2) && isAsWide(at + 1, at + 2) && marks[at - 1] && marks[at + 1]
    const isUnlike = !isAsWide(at, at - 1) && !isAsWide(at, at + 1)
    if (partsRectangles && isUnlike && /^(-{3,}|={3,})$/.test(line)) marks[at] = false
  }
  // Where truly empty lines part the levels, spaces that span a board exactly are a row of it.
  if (lines.slice(0, -1).includes('')) {
    for (const [from, to] of runsOf(lines.map((line) => line.length > 2 && isBlank(line)))) {
      const fits = lines.slice(from, to + 1).every(({ length }) => length === lines[from - 1]?.length)
      if (fits && marks[from - 1] && marks[to]) marks.fill(true, from, to)
    }
  }
  return marks
}

/** Gives a test of whether most of a line's letters and digits are symbols of rows that cannot be captions. */
function alphabetOf(lines: readonly string[], runs: readonly [number, number][]): (line: string) => boolean {
  const symbols = new Set<string>()
  for (const [from, to] of runs) {
    for (let at = from + 1; at < to; at++)
      if (wordsIn(lines[at]!) < (at === to - 1 ? 1 : 2)) for (const symbol of lines[at]!) symbols.add(symbol)
  }
  // The cells of a word game could spell any caption.
  if ([...symbols].filter((symbol) => /\p{Ll}/u.test(symbol)).length > FEW_SYMBOLS) return () => false
  return (line) => {
    const letters = line.match(/[\p{L}\d]/gu) ?? []
    return 3 * letters.filter((letter) => symbols.has(letter)).length >= 2 * letters.length
  }
}

function isName(line: string): boolean {
  const words = line.match(/\p{L}{3,}/gu) ?? []
  return NAME.test(line.trimEnd()) && (words.some(isPronounceable) || /^\d+[-.]\d+$/.test(line.trimEnd()))
}

function isCaption(line: string, neighbour: string | undefined, isDrawn: (line: string) => boolean): boolean {
  const words = wordsIn(line)
  if (words >= SENTENCE_WORDS || (words > 0 && /^(['"]).+\1$/.test(line.trim()))) return true
  if (/^\d{1,4}\.?$/.test(line) && neighbour && neighbour.length > line.length && !/\d/.test(neighbour))
    return true
  const isUnderlined = neighbour !== undefined && /^(=+|-+)$/.test(neighbour)
  if (widthOf(line) === widthOf(neighbour) && !isUnderlined) return false
  return (words > 1 || (words === 1 && /^\s*(#+ )?\p{Lu}[\p{Ll}\d !?]+$/u.test(line))) && !isDrawn(line)
}

/** Spaces at the end of a row are cells only where they fill the board out to a rectangle. */
function withoutPadding(rows: string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd())
  const { length } = rows[0]!
  const isRectangle =
    rows.every((row) => row.length === length) && trimmed.some((row) => row.length === length)
  return isRectangle ? rows : trimmed
}

/** Why a file is no set of grids, although some of its lines could be rows. `paragraphs` are the runs of text in it. */
export function notGrids(
  file: string,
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
  if (header >= 0 || (/\.[ct]sv$/i.test(file) && !boards.every(({ cells }) => cells))) {
    const fix = 'Import it as a spreadsheet of levels.'
    return { place: `line ${Math.max(first, header) + 1}`, cause: 'This is a sheet, not a grid', fix }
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
