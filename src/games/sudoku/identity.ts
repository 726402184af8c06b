import { hashOfBytes } from '../../core/hash'
import type { Puzzle } from './puzzle'

/** The same givens get the same id on every branch and machine, which is how a repeated import is noticed. */
export function puzzleId({ givens, marks = '' }: Puzzle): string {
  return `sudoku-${hashOfBytes(givens + marks).slice(0, 12)}`
}
