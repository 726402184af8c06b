import type { Problem } from '#core/result'
import type { Puzzle } from '../puzzle'
import type { Fault } from '../validity'

interface Placed {
  /** "line 4", or a JSON path. */
  place: string
  name?: string
}

interface ReadPuzzle extends Placed {
  puzzle: Puzzle
}

/** Something that was meant as a puzzle but cannot be read as one. */
export interface Unreadable extends Placed {
  fault: Fault
  /** As much of it as fits a grid, so that the cells at fault can be shown. */
  partial?: string
}

export type Entry = ReadPuzzle | Unreadable

/** Where a reader sends what it finds. */
export interface Sink {
  entry(entry: Entry): void
  /** Text that is no puzzle and was passed over. */
  note(problem: Problem): void
}

export const isRead = (entry: Entry): entry is ReadPuzzle => 'puzzle' in entry

export const BLANKS_HINT = 'Use 1–9, and 0, ".", "_", "*" or "x" for an empty cell.'

export function unreadable(place: string, cause: string, fix?: string): Unreadable {
  return { place, fault: { verdict: 'invalid', cause, fix, cells: [] } }
}
