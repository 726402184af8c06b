import type { Cell } from '#core/columns'
import { MAX_SCORE } from '#core/scoring'
import type { TargetMeasure, Targets } from '#core/target-curve'
import { headerWords } from './sheet/columns'

/** In a header's words: the column holds the share of attempts that are lost. */
export const LOSSES = /\b(fail(ure)?s?|loss(es)?|lose|lost)( ?rate)?\b/
/** In a header's words: the column holds the attempts that one win takes. */
export const ATTEMPTS = /^(?!.*(%|\b(rate|won|lost|first)\b)).*\b(attempts|tries|aps)\b/
/** Designers mark difficulty out of one of these. */
const TOP_MARKS = [5, 10]

/** The number in a cell, which a column of mixed notations may have left unread. A tick or a "yes" is none. */
export function numberInCell([, text, value]: Cell = ['', '']): number | undefined {
  if (!/\d/.test(text)) return undefined
  const written = /^(\d*[.,]?\d+)\s*%?$/.exec(text.trim())?.[1]
  return value ?? (written === undefined ? undefined : Number(written.replace(',', '.')))
}

/** A column's cells as targets: 0.6, 60, "60%" and a mark of 3 out of 5 are all 60. A cell outside 0 to 100 gives none. */
export function readTargets(
  header: string,
  cells: readonly (Cell | undefined)[],
  measure: TargetMeasure,
): Targets['values'] {
  const words = headerWords(header)
  const numbers = cells.map((cell) => numberInCell(cell))
  const isBare = (at: number) => !cells[at]?.[1].includes('%')
  const bare = numbers.filter((number, at): number is number => number !== undefined && isBare(at))
  const readBare = measure === 'score' ? scoreReader(bare) : rateReader(bare, words)
  const areLosses = measure === 'winRate' && LOSSES.test(words)
  return numbers.map((number, at) => {
    if (number === undefined) return undefined
    const value = isBare(at) ? readBare(number) : number
    if (value < 0 || value > MAX_SCORE) return undefined
    return Number((areLosses ? MAX_SCORE - value : value).toFixed(4))
  })
}

function areShares(numbers: readonly number[]): boolean {
  return 2 * numbers.filter((number) => number <= 1).length > numbers.length
}

/** Among shares, 1.2 is a slip, and 60 is a percentage. */
function fromShare(number: number): number {
  return number < 2 ? number * MAX_SCORE : number
}

function scoreReader(numbers: readonly number[]): (number: number) => number {
  const top = TOP_MARKS.find((mark) => numbers.every((number) => number <= mark))
  const hasFractions = numbers.some((number) => number > 0 && number < 1)
  const hasMarks = numbers.some((number) => number >= 2)
  // Marks may be mostly 1, but then none of them lies between 0 and 1.
  if (areShares(numbers) && (hasFractions || !hasMarks || !top)) return fromShare
  return (number) => (number * MAX_SCORE) / (top ?? MAX_SCORE)
}

function rateReader(numbers: readonly number[], words: string): (number: number) => number {
  if (ATTEMPTS.test(words)) return (attempts) => MAX_SCORE / attempts
  // Nobody aims at a win rate below 1%.
  return areShares(numbers) ? fromShare : (number) => (number < 1 ? fromShare(number) : number)
}
