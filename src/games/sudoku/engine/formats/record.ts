// One line, CSV row or JSON object may hold several grids: puzzles, and the solutions that it states for them.
import { CELLS } from '../grid'
import { isRead, unreadable, type Entry } from './entry'

export interface GridField {
  entry: Entry
  isSolution: boolean
}

/** The names of fields whose grids follow from a puzzle, or say how far a player got with it. */
export const DERIVED_FIELD = /state|current|progress|canonical|mark|note|candidate|fixed|mask|region|cage/i

/** A grid with so few blanks was meant to be full. */
export function isNearlyFull(entry: Entry): boolean {
  const cells = isRead(entry) ? entry.puzzle.givens : (entry.partial ?? '')
  return cells.replaceAll('0', '').length > (isRead(entry) ? 80 : 70)
}

/** Whether a grid is a later state of a puzzle. Another puzzle would share one given in nine; a typo spoils only a few. */
export function followsFrom(givens: string, grid: string): boolean {
  const clues = CELLS.filter((cell) => givens[cell] !== '0')
  return clues.filter((cell) => givens[cell] === grid[cell]).length > 0.75 * clues.length
}

function withSolution(entry: Entry, stated: Entry): Entry {
  if (!isRead(entry)) return entry
  if (isRead(stated)) return { ...entry, puzzle: { ...entry.puzzle, solution: stated.puzzle.givens } }
  const cause = `The solution cannot be read: ${stated.fault.cause}`
  return { ...unreadable(entry.place, cause, 'Mend it, or leave it out.'), partial: entry.puzzle.givens }
}

/** Each puzzle with its stated solution. A solution that belongs to none stands alone, and so is reported. */
export function pairedWithSolutions(fields: readonly GridField[]): Entry[] {
  const puzzles = fields.flatMap(({ entry, isSolution }) => (isSolution ? [] : entry))
  const solutions = fields.flatMap(({ entry, isSolution }) => (isSolution ? entry : []))
  if (solutions.length === puzzles.length)
    return puzzles.map((entry, at) => withSolution(entry, solutions[at]!))
  const paired = puzzles.map((entry) => {
    const at = solutions.findIndex(
      (stated) => isRead(entry) && isRead(stated) && followsFrom(entry.puzzle.givens, stated.puzzle.givens),
    )
    return at < 0 ? entry : withSolution(entry, solutions.splice(at, 1)[0]!)
  })
  return [...paired, ...solutions]
}

/** For grids that have no names, where only being full marks a solution. */
export function pairedByFullness(grids: readonly Entry[]): Entry[] {
  return pairedWithSolutions(grids.map((entry) => ({ entry, isSolution: isNearlyFull(entry) })))
}

/** The text of one puzzle alone, if its record holds several. */
export function partOf(entry: Entry, all: readonly Entry[]): string | undefined {
  if (all.length < 2 || !isRead(entry)) return undefined
  return `${entry.puzzle.givens} ${entry.puzzle.solution ?? ''}`.trimEnd()
}
