import { text, type TextMark, type TextStyle } from './marks'

export interface Font {
  /** At a size of 1. */
  widthOf(words: string, bold?: boolean): number
  has(character: string): boolean
}

export interface Room {
  width: number
  /** The most lines that the text may take. */
  lines?: number
  /** How small the type may get, as a share of its size, before the text is cut short. */
  shrink?: number
}

export interface Fitted {
  lines: string[]
  size: number
  isCut: boolean
}

/** No title has room for more, and fitting stays quick. */
const MAX_CHARACTERS = 600
const LEADING = 1.22

/** One line, with each accent joined to its letter, and without the characters that print as nothing. */
export function tidy(words: string): string {
  return words
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .trim()
}

/** The largest type, up to the style's, in which the words fit. A word is broken only at the smallest. */
export function fit(font: Font, words: string, style: TextStyle, room: Room): Fitted {
  const { width, lines: most = 1, shrink = 0.6 } = room
  const start = words.slice(0, MAX_CHARACTERS)
  const fitsAt = (size: number) => (line: string) => font.widthOf(line, style.bold) * size <= width
  const smallest = style.size * shrink
  const letters = font.widthOf(start.replaceAll(' ', ''), style.bold)
  for (let size = Math.min(style.size, (most * width) / letters); size > smallest; size *= 0.96) {
    const lines = wrap(start.split(' '), ' ', fitsAt(size))
    if (lines.length <= most && lines.every(fitsAt(size))) return { lines, size, isCut: start !== words }
  }
  const fits = fitsAt(smallest)
  const lines = wrap(start.split(' '), ' ', fits).flatMap((line) =>
    fits(line) ? line : wrap(Array.from(line), '', fits),
  )
  if (lines.length <= most) return { lines, size: smallest, isCut: start !== words }
  const [last] = wrap(Array.from(lines[most - 1]!), '', (line) => fits(`${line}…`))
  return { lines: [...lines.slice(0, most - 1), `${last!.trimEnd()}…`], size: smallest, isCut: true }
}

function wrap(pieces: readonly string[], joint: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${joint}${piece}`
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer
    else lines.push(piece)
  }
  return lines
}

/** From the first baseline to the last. */
export const depthOf = ({ lines, size }: Fitted) => (lines.length - 1) * size * LEADING

/** `y` is the first baseline. */
export function setLines({ lines, size }: Fitted, x: number, y: number, style: TextStyle): TextMark[] {
  return lines.flatMap((line, at) => (line ? text(line, x, y + at * size * LEADING, { ...style, size }) : []))
}

export function fitLine(
  font: Font,
  words: string,
  x: number,
  y: number,
  style: TextStyle,
  room: Room,
): TextMark[] {
  return setLines(fit(font, words, style, room), x, y, style)
}
