import type { Problem } from '#core/result'
import { excerpt } from '#core/text'
import type { Puzzle } from '../puzzle'
import type { Fault } from '../validity'

interface Placed {
  /** "line 4", or a JSON path. */
  place: string
  name?: string
}

export interface ReadPuzzle extends Placed {
  puzzle: Puzzle
}

/** Something that was meant as a puzzle but cannot be read as one. */
export interface Unreadable extends Placed {
  fault: Fault
  /** As much of it as fits a grid, so that the cells at fault can be shown. */
  partial?: string
}

export type Entry = ReadPuzzle | Unreadable

/** Where an entry stood in its text. */
export interface Span {
  format: 'line' | 'grid' | 'table' | 'xml' | 'json' | 'broken-json'
  /** Counted from 1. */
  first: number
  last: number
  /** For a table, the line that names its columns. */
  columns?: string
  /** Within its JSON. */
  path?: (string | number)[]
  /** The entry's own text, where those lines hold more than it. */
  part?: string
}

/** Where a reader sends what it finds. */
export interface Sink {
  entry(entry: Entry, span: Span): void
  /** Text that is no puzzle and was passed over. */
  note(problem: Problem): void
}

export interface Line {
  number: number
  text: string
}

/** A piece of input that may run over several lines: a JSON value, a tag, or a CSV record. */
export interface Piece {
  /** Sees each line in turn, from its first, until it answers no. */
  wantsMore(text: string): boolean
  /** Gives back what proves not to be its own, so that a piece that never ends takes no other with it. */
  read(lines: Line[]): Line[]
}

export const isRead = (entry: Entry): entry is ReadPuzzle => 'puzzle' in entry

export function unreadable(place: string, cause: string, fix?: string): Unreadable {
  return { place, fault: { verdict: 'invalid', cause, fix, cells: [] } }
}

export function leftOut({ number, text }: Line): Problem {
  const shown = JSON.stringify(excerpt(text.trim()))
  return { place: `line ${number}`, cause: `${shown} is not a puzzle, so it is left out` }
}

export function commentedOut(line: number): Problem {
  return { place: `line ${line}`, cause: 'A puzzle in a comment is left out' }
}
