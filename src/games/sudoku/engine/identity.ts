import { hashOfBytes } from '#core/hash'
import type { Puzzle } from './puzzle'

/** The same givens get the same id on every branch and machine, which is how a repeated import is noticed. */
export function puzzleId({ givens, marks = '' }: Puzzle): string {
  return `sudoku-${hashOfBytes(givens + marks).slice(0, 12)}`
}

/** A name for a puzzle that has none: "Expert 7F3A". */
export function puzzleName(kind: string, id: string): string {
  return `${kind} ${id.slice(-4).toUpperCase()}`
}
