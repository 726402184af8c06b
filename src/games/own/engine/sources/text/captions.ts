import { median } from '#core/statistics/summary'
import { fieldOf, headingOf, isBlank, isComment, runsOf, withoutMarker, wordsIn, type Board } from './lines'

/** The lines around a board that belong to it, and the name that they give it. */
interface Caption {
  from: number
  to: number
  name?: string
  notes: string[]
  /** The notes that are about this board. The others follow a name that has no board. */
  ownNotes: string[]
  strayName?: Line
}

interface Line {
  at: number
  text: string
}

const MAX_NAME_LENGTH = 100
const STRAY_NAME_WORDS = 3
const USUAL_KEYS =
  /^(author|by|date|par|moves|pushes|limit|difficulty|comment|note|solution|copyright|collection|e?mail|url|time|max|min|best|movelimit|optimal)(s|moves|pushes|limit|\d*)$/
/** Comments that are about a level, and name it only if no other does. */
const REMARK = /^(\p{Ll}|\d+ \p{Ll}|\(|©|Copyright\b|(Made )?[Bb]y |TODO\b)|\p{L}\.$|(\S+\s+){6}/u
const MOVES = /^(solution\b.*|[lurd\d()[\]* ]{6,})$/i

const isTitle = ({ text }: Line) => /^(title|name)$/.test(fieldOf(text)?.key ?? '')
const isNameLine = ({ text }: Line) => isComment(text) || headingOf(text) !== undefined

/** Shares the text between boards among them. Whatever lies before the first caption is the file's header. */
export function captionsOf(
  lines: readonly string[],
  inComment: readonly boolean[],
  boards: readonly Board[],
): Caption[] {
  const gaps = [...boards, { from: lines.length }].map(({ from }, gap) => {
    const start = boards[gap - 1]?.to ?? 0
    // The inside of a comment block names nothing, and its blank lines part nothing.
    return lines
      .slice(start, from)
      .map((text, at) => ({ at: start + at, text: inComment[start + at] ? 'Comment:' : text }))
  })
  const [top, between, end] = [gaps[0]!, gaps.slice(1, -1), gaps.at(-1)!]
  const titlesAbove =
    top.some(isTitle) &&
    !end.some(isTitle) &&
    (between.length === 0 || between.some((gap) => gap.some(isTitle)))
  const namesBelow =
    between.length > 0 &&
    !top.some(isNameLine) &&
    gaps.slice(1).every(([first]) => first && isComment(first.text))
  const cuts = gaps.map((gap, at) =>
    gap === end || namesBelow ? gap.length : startOfCaption(gap, at > 0, titlesAbove),
  )

  const sides = boards.map((_, at) => ({
    above: gaps[at]!.slice(cuts[at]),
    below: gaps[at + 1]!.slice(0, cuts[at + 1]),
  }))
  const hasBareTitles = 2 * sides.filter(({ above }) => bareTitleIn(above)).length > boards.length
  const commentCounts = sides.map(({ above }) => above.filter(isNameLine).length)
  const usualCount = Math.max(1, Math.floor(median(commentCounts)))
  return sides.map(({ above, below }, at) => {
    const title =
      (titlesAbove ? above.findLast(isTitle) : undefined) ??
      below.find(isTitle) ??
      above.findLast((line) => isTitle(line) && isComment(line.text))
    const bare = bareTitleIn(above)
    const named =
      (title && fieldOf(title.text)!.value && { ...title, text: fieldOf(title.text)!.value }) ||
      nameIn(namesBelow ? below : above, commentCounts[at]! > usualCount) ||
      (bare && (hasBareTitles || /^['"]/.test(bare.text)) ? bare : undefined)
    const written = [...above, ...below].filter((line) => !isBlank(line.text))
    const strayName = named && !title && !namesBelow ? strayNameIn(below) : undefined
    const notesUpTo = (stop: number) =>
      written
        .filter((line) => line.at < stop && line.at !== named?.at)
        .map((line) => lines[line.at]!)
        .filter((line) => !/^comment[-_ ]?(end)?:?\s*$/i.test(line))
        .map(withoutMarker)
        .filter(Boolean)
    return {
      from: Math.min(boards[at]!.from, written[0]?.at ?? Infinity),
      to: Math.max(boards[at]!.to, (written.at(-1)?.at ?? 0) + 1),
      name: named?.text.replace(/^(['"])(.+)\1$/, '$2').replace(/\s+/g, ' '),
      notes: notesUpTo(Infinity),
      ownNotes: notesUpTo(strayName?.at ?? Infinity),
      strayName,
    }
  })
}

/** Where, in the lines before a board, those about that board begin. */
function startOfCaption(gap: readonly Line[], followsBoard: boolean, titlesAbove: boolean): number {
  const paragraphs = [...runsOf(gap.map(({ text }) => !isBlank(text)))]
  const opens = (line: Line) => isNameLine(line) || (titlesAbove && isTitle(line))
  const [lastFrom, lastTo] = paragraphs.at(-1) ?? [gap.length, gap.length]
  const touchesPrevious = (from: number) => followsBoard && from === 0
  // A comment right under a board is about that board, unless nothing else comes before the next.
  const named = paragraphs.findLast(
    ([from, to]) => gap.slice(from, to).some(opens) && (from === lastFrom || !touchesPrevious(from)),
  )
  if (named && (followsBoard || named[0] === lastFrom || !bareTitleIn(gap.slice(lastFrom)))) {
    const [from] = named
    if (touchesPrevious(from)) return gap.findIndex(opens)
    // An empty comment ends a header that runs on into the first name.
    const parting = followsBoard
      ? -1
      : gap.slice(0, named[1] - 1).findLastIndex(({ text }) => text.trim() === ';')
    return Math.max(from, parting + 1)
  }
  const last = gap.slice(lastFrom, lastTo)
  if (bareTitleIn(last) && !(touchesPrevious(lastFrom) && lastTo < gap.length)) return lastFrom
  const isAbove = lastTo === gap.length && !touchesPrevious(lastFrom) && (followsBoard || !last.some(isTitle))
  return isAbove ? lastFrom : gap.length
}

/**
 * Among several comments the name is the one with a number in front, or else the first that is no remark. Where a
 * level has more comments than the others, such as the file's header, it is the shortest.
 */
function nameIn(lines: readonly Line[], hasExtra = false): Line | undefined {
  const kindOf = (text: string) => {
    if (headingOf(text) || /^#?\d+($|\s+\P{Ll})/u.test(text)) return 0
    return fieldOf(text) ? 3 : REMARK.test(text) ? 2 : 1
  }
  const length = (text: string) => (hasExtra ? text.split(/\s+/).length : 0)
  const names = lines
    .filter(isNameLine)
    .map(({ at, text }) => ({ at, text: isComment(text) ? withoutMarker(text) : headingOf(text)! }))
    .filter(
      ({ text }) =>
        /[\p{L}\p{N}\p{So}?]/u.test(text) &&
        text.length <= MAX_NAME_LENGTH &&
        !USUAL_KEYS.test(fieldOf(text)?.key ?? ''),
    )
  return (hasExtra ? names.reverse() : names).sort(
    (a, b) => kindOf(a.text) - kindOf(b.text) || length(a.text) - length(b.text),
  )[0]
}

/** A name that starts a paragraph of its own after a board: an empty level, or one that was cut off. */
function strayNameIn(below: readonly Line[]): Line | undefined {
  const starts = below.filter((_, at) => at > 0 && isBlank(below[at - 1]!.text))
  return starts
    .flatMap((line) => nameIn([line]) ?? [])
    .find(({ text }) => text.split(/\s+/).length <= STRAY_NAME_WORDS && !fieldOf(text))
}

/** The .sok format's own way to name a level: one line of plain text. */
function bareTitleIn(lines: readonly Line[]): Line | undefined {
  const [only, another] = lines.filter(({ text }) => !isBlank(text))
  if (!only || another) return undefined
  const text = only.text.trim()
  const isSentence = wordsIn(text) > 3 && text.endsWith('.')
  const field = fieldOf(text)
  const isField = field && (field.value !== '' || USUAL_KEYS.test(field.key))
  const isOther = isSentence || isComment(text) || text.startsWith('::') || isField || MOVES.test(text)
  return /[\p{L}\p{N}]/u.test(text) && text.length <= MAX_NAME_LENGTH && !isOther
    ? { ...only, text: text.replace(/^[#=*-]+ +|^\[(?=.*\]$)|(?<=^\[.*)\]$| [#=*-]+$|:$/g, '') }
    : undefined
}
