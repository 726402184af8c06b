import { hashOfBytes } from '#core/hash'
import { canonicalForm } from './canonical'
import type { Puzzle } from './puzzle'

/** The same givens get the same id on every branch and machine, which is how a repeated import is noticed. */
export function puzzleId({ givens, marks = '' }: Puzzle): string {
  return `sudoku-${hashOfBytes(givens + marks).slice(0, 12)}`
}

/** Equal for a puzzle and its disguises. The same givens with other pencil marks are another position to study. */
export function puzzleKey(content: unknown): string {
  const { givens = '', marks = '' } = (content ?? {}) as Partial<Puzzle>
  return canonicalForm(`${givens}`) + marks
}

/** Equal for two puzzles that are written alike, cell for cell. */
export function gridOf(content: unknown): string {
  const { givens, marks = '' } = (content ?? {}) as Partial<Puzzle>
  return `${givens}${marks}`
}

/** A name for a puzzle that has none: "Expert 7F3A". */
export function puzzleName(kind: string, id: string): string {
  return `${kind} ${id.slice(-4).toUpperCase()}`
}
