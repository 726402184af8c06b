// What a page holds. The PDF, the preview and a puzzle's SVG all draw these, so they cannot differ.
import { CELLS } from '../grid'

/** Ink is a share of black, so that a press needs only its black plate. */
export const INK = { black: 1, soft: 0.68, faint: 0.25 }

/** Inter's capitals and digits, as a share of the font's size. */
export const CAP_HEIGHT = 0.727

export interface TextStyle {
  size: number
  bold?: boolean
  align?: 'left' | 'center' | 'right'
  ink?: number
}

export interface TextMark extends TextStyle {
  kind: 'text'
  text: string
  x: number
  /** Of the baseline, down from the top. */
  y: number
}

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

export interface LineMark {
  kind: 'line'
  from: [x: number, y: number]
  to: [x: number, y: number]
  weight: number
}

export interface FillMark extends Box {
  kind: 'fill'
  ink: number
}

export interface GridMark {
  kind: 'grid'
  x: number
  y: number
  /** To the outer edge of its frame. */
  side: number
  givens?: string
  /** Fills the other cells, in a lighter type. */
  solution?: string
}

export type PlainMark = TextMark | LineMark | FillMark
export type Mark = PlainMark | GridMark

export function text(words: string, x: number, y: number, style: TextStyle): TextMark {
  return { kind: 'text', text: words, x, y, ...style }
}

export function rule(x: number, y: number, width: number, weight: number): LineMark {
  return { kind: 'line', from: [x, y], to: [x + width, y], weight }
}

export function fill(box: Box, ink: number): FillMark {
  return { kind: 'fill', ...box, ink }
}

/** A staircase that is filled up to a tier's rank, as on the screen. Its foot ends at `right`. */
export function staircase(rank: number, steps: number, right: number, y: number, height: number): FillMark[] {
  const pitch = staircaseWidth(height) / (steps - 0.3)
  return Array.from({ length: steps }, (_, step) => {
    const tall = height * (0.3 + (0.7 * step) / Math.max(1, steps - 1))
    const box = {
      x: right - staircaseWidth(height) + step * pitch,
      y: y - tall,
      width: pitch * 0.7,
      height: tall,
    }
    return fill(box, step <= rank ? INK.black : INK.faint)
  })
}

export const staircaseWidth = (height: number) => 2.2 * height

/** Lines have square ends, so those of a grid meet at its corners. */
export function plainMarks(marks: readonly Mark[]): PlainMark[] {
  return marks.flatMap((mark) => (mark.kind === 'grid' ? gridMarks(mark) : mark))
}

/** Presses lose lines that are thinner than a quarter of a point. */
const THINNEST = 0.3

function gridMarks({ x, y, side, givens = '', solution }: GridMark): PlainMark[] {
  const thick = Math.min(2.6, 0.5 + side / 200)
  const thin = Math.max(THINNEST, thick / 4)
  const cell = (side - thick) / 9
  const [left, top] = [x + thick / 2, y + thick / 2]
  const lines = Array.from({ length: 10 }, (_, at): LineMark[] => {
    const weight = at % 3 === 0 ? thick : thin
    const across = left + at * cell
    return [
      rule(left, top + at * cell, 9 * cell, weight),
      { kind: 'line', from: [across, top], to: [across, top + 9 * cell], weight },
    ]
  })
  const size = cell * (solution ? 0.66 : 0.62)
  const digits = CELLS.flatMap((at) => {
    const isGiven = Number(givens[at]) > 0
    const digit = isGiven ? givens[at] : solution?.[at]
    const baseline = top + (Math.floor(at / 9) + 0.5) * cell + (size * CAP_HEIGHT) / 2
    const style = { size, align: 'center', bold: isGiven && solution !== undefined } as const
    return digit ? text(digit, left + ((at % 9) + 0.5) * cell, baseline, style) : []
  })
  return [...lines.flat(), ...digits]
}
