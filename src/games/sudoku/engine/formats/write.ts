import { makeCsv } from '#core/csv'
import { clueCount, parseDigits } from '../grid'
import type { Puzzle } from '../puzzle'

export interface ExportedPuzzle {
  name: string
  puzzle: Puzzle
  /** Absent unless there is exactly one. */
  solution?: string
  rating?: { contract_version: string; tier: string; highest_technique?: string; score?: number }
}

/** With full stops for empty cells, so that a spreadsheet does not take the line for a number. */
export const dotted = (givens: string) => givens.replaceAll('0', '.')

/** With pencil marks, each cell takes nine characters. */
export function makeLine({ givens, marks }: Puzzle): string {
  const cell = (digits: string) =>
    '123456789'.replace(/\d/g, (digit) => (digits.includes(digit) ? digit : '.'))
  return marks ? marks.split('.').map(cell).join('') : dotted(givens)
}

export function makeLines(puzzles: readonly Puzzle[]): string {
  return puzzles.map(({ givens }) => `${dotted(givens)}\n`).join('')
}

export function makePuzzleCsv(puzzles: readonly ExportedPuzzle[]): string {
  const rows = puzzles.map(({ name, puzzle, solution, rating }) => [
    name,
    dotted(puzzle.givens),
    solution,
    clueCount(parseDigits(puzzle.givens)),
    rating?.tier,
    rating?.highest_technique,
    rating?.score,
    rating?.contract_version,
  ])
  return makeCsv([
    ['name', 'puzzle', 'solution', 'clue_count', 'tier', 'highest_technique', 'score', 'contract_version'],
    ...rows,
  ])
}

function contractPuzzle({ name, puzzle, solution = puzzle.solution, rating }: ExportedPuzzle) {
  const { givens, solution: _stated, metadata, ...rest } = puzzle
  const digits = parseDigits(givens)
  return {
    name,
    givens: [...digits],
    solution: solution && [...parseDigits(solution)],
    metadata: { variant_flags: [], ...metadata, clue_count: clueCount(digits) },
    ...rest,
    rating,
  }
}

/** The contract's JSON: a list with one puzzle on each line. */
export function makeContractJson(puzzles: readonly ExportedPuzzle[]): string {
  return `[\n${puzzles.map((puzzle) => `  ${JSON.stringify(contractPuzzle(puzzle))}`).join(',\n')}\n]\n`
}
