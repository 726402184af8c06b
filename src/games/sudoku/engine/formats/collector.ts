// What lies between pieces belongs to a neighbour: a title to the grid below it, a solution to the puzzle above.
import type { Problem } from '#core/result'
import { isRead, leftOut, type Entry, type Line, type Sink, type Span } from './entry'
import { followsFrom } from './record'

/** A line that is no puzzle, whose meaning depends on what follows it. */
export interface Heading extends Line {
  /** What it calls a grid below it. */
  name?: string
  /** It is explained by an entry of these formats, as a header is by its first row. */
  opens?: Span['format'][]
  /** What it is if it serves nothing below it, in place of text that is left out. */
  otherwise?: Entry | 'comment'
}

const NO_PUZZLE: Problem = {
  cause: 'No puzzle was found',
  fix: 'Give 81 cells on a line, a grid of nine rows, CSV with a "puzzle" column, OpenSudoku XML or JSON.',
}
const MAX_NOTES = 20

/** Hands entries on one behind, with their names and solutions, and notes whatever served none. */
export class Collector implements Sink {
  private heading: Heading | undefined
  /** The heading of a player's progress in an .sdk file, if that comes next. */
  private progress: Line | undefined
  private held: { entry: Entry; span: Span } | undefined
  private sent = 0
  private notes = 0

  constructor(private readonly sink: Sink) {}

  head(heading: Heading | undefined): void {
    const unused = this.heading
    this.heading = undefined
    if (unused && typeof unused.otherwise === 'object')
      this.entry(unused.otherwise, { format: 'line', first: unused.number, last: unused.number })
    else if (unused && !unused.otherwise) this.note(leftOut(unused))
    this.heading = heading
  }

  section(line: Line): void {
    this.progress = /state|pencil|colou?r/i.test(line.text) ? line : undefined
  }

  entry(found: Entry, span: Span): void {
    const { heading, progress } = this
    const name = span.format === 'grid' ? heading?.name : undefined
    if (name || heading?.opens?.includes(span.format)) this.heading = undefined
    else if (heading) this.head(undefined)
    this.progress = undefined
    const entry = name ? { ...found, name } : found
    if (progress && this.isProgress(entry, span, progress)) {
      const cause = `${progress.text.trim()} holds a player’s progress, so it is left out`
      return this.note({ place: `line ${progress.number}`, cause })
    }
    if (this.takeAsSolution(entry, span)) return
    this.release()
    this.held = { entry, span }
  }

  note(problem: Problem): void {
    if (++this.notes <= MAX_NOTES) this.sink.note(problem)
  }

  /** Gives the reason, if the text holds nothing to report on. */
  end(): Problem | undefined {
    this.head(undefined)
    const only = this.sent === 0 ? this.held : undefined
    if (only?.span.format === 'broken-json' && !isRead(only.entry))
      return { place: only.entry.place, cause: only.entry.fault.cause }
    this.release()
    if (this.notes > MAX_NOTES)
      this.sink.note({ cause: `${this.notes - MAX_NOTES} more lines are not puzzles, and are left out` })
    return this.sent > 0 ? undefined : NO_PUZZLE
  }

  private release(): void {
    if (!this.held) return
    this.sent++
    this.sink.entry(this.held.entry, this.held.span)
  }

  /** A section may be empty, and then what follows its heading is the next puzzle. */
  private isProgress(entry: Entry, { format }: Span, section: Line): boolean {
    const above = this.held?.entry
    if (!above || (format !== 'grid' && format !== 'line')) return false
    const isMarks = !isRead(entry) || entry.puzzle.marks !== undefined || !/[1-9]/.test(entry.puzzle.givens)
    if (format === 'grid' && (!isRead(above) || (isMarks && !/state/i.test(section.text)))) return true
    return isRead(above) && isRead(entry) && followsFrom(above.puzzle.givens, entry.puzzle.givens)
  }

  private takeAsSolution(entry: Entry, { format }: Span): boolean {
    if (!isRead(entry) || entry.puzzle.givens.includes('0') || format === 'table') return false
    const above = this.held && isRead(this.held.entry) ? this.held.entry.puzzle : undefined
    const { givens: grid } = entry.puzzle
    if (!above?.givens.includes('0') || (above.solution ?? grid) !== grid) return false
    if (!followsFrom(above.givens, grid)) return false
    above.solution = grid
    return true
  }
}
