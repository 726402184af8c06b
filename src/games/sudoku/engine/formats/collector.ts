// What lies between pieces belongs to a neighbour: a title to the grid below it, a solution to a puzzle above.
import type { Problem } from '#core/result'
import { CELLS } from '../grid'
import { isRead, leftOut, type Entry, type Line, type ReadPuzzle, type Sink, type Span } from './entry'
import { followsFrom } from './record'
import { variantsStatedIn, withVariants } from './variants'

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
/** Solutions at the back find their puzzles among at least so many entries. Older ones are handed on, so memory stays flat. */
const REACH = 2000

/** Whether an entry is a puzzle that states no other solution. */
const mayTake = (entry: Entry, grid: string): entry is ReadPuzzle =>
  isRead(entry) && (entry.puzzle.solution ?? grid) === grid && entry.puzzle.givens.includes('0')

const keepsGivens = ({ puzzle: { givens } }: ReadPuzzle, grid: string) =>
  CELLS.every((cell) => givens[cell] === '0' || givens[cell] === grid[cell])

/** Hands entries on with their names and solutions, and notes whatever served none. */
export class Collector implements Sink {
  private heading: Heading | undefined
  /** The heading of a player's progress in an .sdk file, if that comes next. */
  private progress: Line | undefined
  /** Variants that a line has stated for the next entry, if that starts by line `until`. */
  private stated: { variants: string[]; until: number } | undefined
  private readonly held: { entry: Entry; span: Span }[] = []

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

  /** A line such as "variant: killer" marks the puzzle that it follows, or else the next. Between two, it marks both. */
  stateVariants({ number, text }: Line): void {
    const variants = variantsStatedIn(text)
    if (variants.length === 0) return
    const above = this.held.at(-1)
    const isIndented = /^\s/.test(text)
    const follows = above && (isIndented || number <= above.span.last + 1)
    if (follows) above.entry = withVariants(above.entry, variants)
    this.stated = { variants, until: follows ? number + Number(!isIndented) : Infinity }
  }

  entry(found: Entry, span: Span): void {
    const { heading, progress, stated } = this
    const name = span.format === 'grid' ? heading?.name : undefined
    if (name || heading?.opens?.includes(span.format)) this.heading = undefined
    else if (heading) this.head(undefined)
    this.progress = this.stated = undefined
    const variants = stated && span.first <= stated.until ? stated.variants : []
    const entry = withVariants(name ? { ...found, name } : found, variants)
    if (progress && this.isProgress(entry, span, progress)) {
      const cause = `${progress.text.trim()} holds a player’s progress, so it is left out`
      return this.note({ place: `line ${progress.number}`, cause })
    }
    if (this.takeAsSolution(entry, span)) return
    if (this.held.push({ entry, span }) === 2 * REACH) this.release(REACH)
  }

  note(problem: Problem): void {
    this.sink.note(problem)
  }

  /** Gives the reason, if the text holds nothing to report on. */
  end(): Problem | undefined {
    this.head(undefined)
    const [first] = this.held
    if (!first) return NO_PUZZLE
    if (this.held.length === 1 && first.span.format === 'broken-json' && !isRead(first.entry))
      return { place: first.entry.place, cause: first.entry.fault.cause }
    this.release(this.held.length)
    return undefined
  }

  private release(amount: number): void {
    for (const { entry, span } of this.held.splice(0, amount)) this.sink.entry(entry, span)
  }

  /** A section may be empty, and then what follows its heading is the next puzzle. */
  private isProgress(entry: Entry, { format }: Span, section: Line): boolean {
    const above = this.held.at(-1)?.entry
    if (!above || (format !== 'grid' && format !== 'line')) return false
    const isMarks = !isRead(entry) || entry.puzzle.marks !== undefined || !/[1-9]/.test(entry.puzzle.givens)
    if (format === 'grid' && (!isRead(above) || (isMarks && !/state/i.test(section.text)))) return true
    return isRead(above) && isRead(entry) && followsFrom(above.puzzle.givens, entry.puzzle.givens)
  }

  /** Only the puzzle right above may differ from it by a typo, since a collection can hold many that are nearly alike. */
  private takeAsSolution(entry: Entry, { format }: Span): boolean {
    if (!isRead(entry) || entry.puzzle.givens.includes('0') || format === 'table') return false
    const { givens: grid } = entry.puzzle
    const exact = this.held.findLast(({ entry: above }) => mayTake(above, grid) && keepsGivens(above, grid))
    const solved = (exact ?? this.held.at(-1))?.entry
    if (!solved || !mayTake(solved, grid) || !followsFrom(solved.puzzle.givens, grid)) return false
    solved.puzzle.solution = grid
    return true
  }
}
