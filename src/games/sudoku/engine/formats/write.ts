import { makeCsv } from '#core/csv'
import { clueCount, parseDigits } from '../grid'
import type { Puzzle } from '../puzzle'

export interface ExportedPuzzle {
  name: string
  puzzle: Puzzle
  /** The one that was found, if there is exactly one. A stated one is written in its place, even if that is wrong. */
  solution?: string
  /** The ids of the blocking checks that it fails. */
  failedChecks?: string[]
  rating?: { contract_version: string; tier: string; highest_technique?: string; score?: number }
}

/** With full stops for empty cells, so that a spreadsheet does not take the line for a number. */
export const dotted = (givens: string) => givens.replaceAll('0', '.')

/** With pencil marks, each cell takes nine characters. Only the rows of an .sdx file can tell a placed digit from a given. */
export function makeLine({ givens, marks }: Puzzle): string {
  const cells = marks
    ?.split('.')
    .map((digits, at) => (digits.length === 1 && givens[at] === '0' ? `u${digits}` : digits))
  if (cells?.some((digits) => digits[0] === 'u')) return cells.join(' ').replace(/((?:\S+ ){8}\S+) /g, '$1\n')
  const cell = (digits: string) =>
    '123456789'.replace(/\d/g, (digit) => (digits.includes(digit) ? digit : '.'))
  return cells ? cells.map(cell).join('') : dotted(givens)
}

export function makeLines(puzzles: readonly Puzzle[]): string {
  return puzzles.map(({ givens }) => `${dotted(givens)}\n`).join('')
}

export const CHECK_COLUMNS = ['shippable', 'failed_checks']

export function makePuzzleCsv(puzzles: readonly ExportedPuzzle[]): string {
  const rows = puzzles.map(({ name, puzzle, solution, rating, failedChecks }) => [
    name,
    dotted(puzzle.givens),
    puzzle.solution ?? solution,
    clueCount(parseDigits(puzzle.givens)),
    rating?.tier,
    rating?.highest_technique,
    rating?.score,
    rating?.contract_version,
    failedChecks && failedChecks.length === 0,
    failedChecks?.join(' '),
  ])
  return makeCsv([
    [
      'name',
      'puzzle',
      'solution',
      'clue_count',
      'tier',
      'highest_technique',
      'score',
      'contract_version',
      ...CHECK_COLUMNS,
    ],
    ...rows,
  ])
}

function contractPuzzle({ name, puzzle, solution: found, rating, failedChecks }: ExportedPuzzle) {
  const { givens, solution = found, metadata, ...rest } = puzzle
  const digits = parseDigits(givens)
  return {
    name,
    givens: [...digits],
    solution: solution && [...parseDigits(solution)],
    metadata: { variant_flags: [], ...metadata, clue_count: clueCount(digits) },
    ...rest,
    rating: failedChecks
      ? { ...rating, shippable: failedChecks.length === 0, failed_checks: failedChecks }
      : rating,
  }
}

/** The contract's JSON: a list with one puzzle on each line. */
export function makeContractJson(puzzles: readonly ExportedPuzzle[]): string {
  return `[\n${puzzles.map((puzzle) => `  ${JSON.stringify(contractPuzzle(puzzle))}`).join(',\n')}\n]\n`
}
