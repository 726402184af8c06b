/** A run of lines that is a board. `to` is the line after its last. */
export interface Board {
  from: number
  to: number
  rows: string[]
  /** Where the rows are a matrix written as text. */
  cells?: string[][]
  /** Why it cannot be a level. */
  fault?: string
}

const KEY_VALUE = /^(\p{L}[\p{L}\d '()_-]{1,30}):(?:\s+|$|(?<=^(?:title|author|par|comment):))(.*)/iu
/** `Moves:3` and `par=3` could be rows too, so their key must be a word. */
const TIGHT_KEY_VALUE = /^(\p{L}[\p{Ll}_]{2,20}(?: ?\p{L}\p{Ll}{2,20})?)(?::| ?= ?)([\p{L}\d"].*)/u
const HEADING = /^[#=*[\s-]{0,12}((?:level|stage|puzzle|maze|map|room|board|screen)[\s:#_-]{0,3}\d.{0,80})$/i
const WORD = /^\p{P}{0,2}(?:\p{L}[\p{Ll}'’-]+|I|a)\p{P}{0,3}$/u
export const FEW_SYMBOLS = 10
export const TAB_WIDTH = 8

export const isBlank = (line: string) => line.trim() === ''
export const isComment = (line: string) => /^\s*(;|\/\/ +[\p{L}\d]{2})/u.test(line)
export const withoutMarker = (line: string) => line.replace(/^\s*(;+|\/\/)/, '').trim()

/** The parts of a `Key: value` line, which may be in a comment. The key is in lower case, without spaces. */
export function fieldOf(line: string): { key: string; value: string } | undefined {
  if (!line.includes(':') && !line.includes('=')) return undefined
  const text = withoutMarker(line)
  const spaced = KEY_VALUE.exec(text)
  const [, key, value = ''] = spaced ?? TIGHT_KEY_VALUE.exec(text) ?? []
  if (key === undefined || !(spaced || isPronounceable(key))) return undefined
  return { key: key.toLowerCase().replace(/[ ()_-]/g, ''), value }
}

/** The text of a line such as "Level 3" or "== Stage 2 ==". */
export function headingOf(line: string): string | undefined {
  return HEADING.exec(line.trim())?.[1]
    ?.replace(/[#=*\]:\s-]+$/, '')
    .replace(/:\s*(?=\d+$)/, ' ')
}

/** Rows made of letters repeat them, or lack vowels. */
export const isPronounceable = (word: string) =>
  /[aeiouy]|\P{ASCII}/iu.test(word) && !/(\p{L})\1\1|^(.)\2$/u.test(word)

/** How many words a line has, if it is mostly words. */
export function wordsIn(line: string): number {
  if (/\p{Lo}{2}[，。、！？]/u.test(line)) return Infinity
  if (!/\p{Ll}{2}/u.test(line)) return 0
  const tokens = line.split(/\s+/).filter((token) => /\p{L}/u.test(token))
  const words = tokens.filter((token) => WORD.test(token) && isPronounceable(token))
  const hasLongWord = words.some((word) => /\p{L}{3}/u.test(word))
  return hasLongWord && 2 * words.length >= tokens.length ? words.length : 0
}

/** Whether lines are prose, a table or program text. Rows of letters are let off where they make a small rectangle. */
export function isText(lines: readonly string[]): boolean {
  const { length: width } = lines[0]!
  const isRectangle = lines.length > 1 && lines.every((line) => line.length === width)
  const isWordy = (line: string) => {
    if (/^\s*#.*#$|##|\.\.[^.\s]*\.\./.test(line)) return false
    if (isRectangle) return width > 15 && wordsIn(line) > 1
    return wordsIn(line) > 1 || (line.match(/\p{L}\p{Ll}{3,}/gu) ?? []).some(isPronounceable)
  }
  return 3 * lines.filter(isWordy).length >= lines.length && !repeatsFewSymbols(lines)
}

/** Words soon use most of the alphabet, whereas a board has a few kinds of cell many times over. */
function repeatsFewSymbols(lines: readonly string[]): boolean {
  const cells = lines.join('')
  return lines.length > 1 && new Set(cells).size <= Math.min(FEW_SYMBOLS, cells.length / 2)
}

/** Rows without the tabs that indent them all. Any other tab reaches to the next eighth column, as in a terminal. */
export function withoutTabs(rows: string[]): string[] {
  if (!rows.some((row) => row.includes('\t'))) return rows
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/[^\t]|$/)), Infinity)
  const toStop = (_: string, before: string) => before + ' '.repeat(TAB_WIDTH - (before.length % TAB_WIDTH))
  return rows.map((row) => row.slice(indent).replace(/([^\t]*)\t/gy, toStop))
}

/** Which lines lie in a block from `Comment:` to `Comment-End:`. Whatever they look like, they are notes. */
export function inCommentBlocks(lines: readonly string[]): boolean[] {
  const inside = lines.map(() => false)
  let start = -1
  for (const [at, line] of lines.entries()) {
    if (/^comment:/i.test(line)) start = at
    else if (start >= 0 && /^comment[-_ ]?end:?/i.test(line)) {
      inside.fill(true, start, at + 1)
      start = -1
    }
  }
  return inside
}

/** Each run of marked lines, as its first line and the one after its last. */
export function* runsOf(marks: readonly boolean[]): Generator<[from: number, to: number]> {
  for (let from = marks.indexOf(true); from >= 0;) {
    const end = marks.indexOf(false, from)
    const to = end < 0 ? marks.length : end
    yield [from, to]
    from = marks.indexOf(true, to)
  }
}
