import type { Problem } from '#core/result'
import { count } from '#core/text'

/** Lengths in a book are in points. */
export const INCH = 72
export const MM = INCH / 25.4

export const PAGE_SIZES = {
  a4: { label: 'A4', width: 210 * MM, height: 297 * MM },
  a5: { label: 'A5', width: 148 * MM, height: 210 * MM },
  b5: { label: 'B5', width: 176 * MM, height: 250 * MM },
  letter: { label: 'Letter, 8.5 × 11 in', width: 8.5 * INCH, height: 11 * INCH },
  '8x10': { label: '8 × 10 in', width: 8 * INCH, height: 10 * INCH },
  '7x10': { label: '7 × 10 in', width: 7 * INCH, height: 10 * INCH },
  '6x9': { label: '6 × 9 in', width: 6 * INCH, height: 9 * INCH },
  '5.5x8.5': { label: '5.5 × 8.5 in', width: 5.5 * INCH, height: 8.5 * INCH },
  '5x8': { label: '5 × 8 in', width: 5 * INCH, height: 8 * INCH },
}

export type PageSize = keyof typeof PAGE_SIZES

export const PER_PAGE = [1, 2, 4, 6] as const
export const CHAPTER_RULES = ['auto', 'tier', 'none'] as const

/** In millimetres. */
export const MARGIN_LIMITS = { min: 6, max: 25 }
export const GUTTER_LIMITS = { min: 0, max: 20 }

export const MAX_BOOK_PUZZLES = 5000

export function tooManyForBook(): Problem {
  return { cause: `A book holds at most ${count(MAX_BOOK_PUZZLES, 'puzzle')}`, fix: 'Split it into volumes.' }
}

export interface BookSettings {
  title: string
  subtitle: string
  author: string
  pageSize: PageSize
  perPage: (typeof PER_PAGE)[number]
  /** On every side, in millimetres. */
  margin: number
  /** Added on the side of the binding, in millimetres. */
  gutter: number
  chapters: (typeof CHAPTER_RULES)[number]
  /** The title page, the contents and the rules. */
  frontMatter: boolean
  /** Prints each puzzle's name under it. */
  names: boolean
  strict: boolean
  keepRepeats: boolean
}

export const DEFAULT_BOOK: BookSettings = {
  title: 'Sudoku',
  subtitle: '',
  author: '',
  pageSize: 'a4',
  perPage: 4,
  margin: 13,
  gutter: 7,
  chapters: 'auto',
  frontMatter: true,
  names: false,
  strict: false,
  keepRepeats: false,
}
