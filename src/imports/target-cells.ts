import type { Cell } from '#core/columns'
import { MAX_SCORE } from '#core/scoring'
import type { TargetMeasure, TargetNotation, Targets } from '#core/target-curve'
import { headerWords } from './sheet/columns'

/** In a header's words: the column holds the share of attempts that are lost. */
export const LOSSES = /\b(fail(ure)?s?|loss(es)?|lose|lost)( ?rate)?\b/
/** In a header's words: the column holds the attempts that one win takes. */
export const ATTEMPTS = /^(?!.*(%|\b(rate|won|lost|first)\b)).*\b(attempts|tries|aps)\b/
/** As in "Difficulty (1-10)", "Difficulty /10" and "Stars out of 5". */
const STATED_TOP = /(?:[01] ?(?:[-–]|to|\.\.) ?|\/ ?|of )(5|10|100)\b/i
/** A mark that names its own top, as "3/5" does. */
const MARK = /^(\d*[.,]?\d+) ?\/ ?(5|10|100)$/
const TOP_MARKS = { outOf100: 100, outOf10: 10, outOf5: 5 }

export const NOTATIONS: Record<TargetMeasure, readonly TargetNotation[]> = {
  score: ['outOf100', 'outOf10', 'outOf5', 'outOf1'],
  winRate: ['won', 'lost', 'attempts'],
}

type Cells = readonly (Cell | undefined)[]

/** The number in a cell, which a column of mixed notations may have left unread. "3/5" is 60, and a "yes" is none. */
export function numberInCell([, text, value]: Cell = ['', '']): number | undefined {
  if (!/\d/.test(text)) return undefined
  const [, mark, top] = MARK.exec(text.trim()) ?? []
  if (mark) return (MAX_SCORE * Number(mark.replace(',', '.'))) / Number(top)
  const written = /^(\d*[.,]?\d+)\s*%?$/.exec(text.trim())?.[1]
  return value ?? (written === undefined ? undefined : Number(written.replace(',', '.')))
}

/** The stated notation if it suits the measure, or else a guess from the header and the cells. */
export function notationOf(
  header: string,
  cells: Cells,
  measure: TargetMeasure,
  stated?: TargetNotation,
): TargetNotation {
  if (stated && NOTATIONS[measure].includes(stated)) return stated
  const words = headerWords(header)
  const numbers = bareNumbers(cells)
  if (measure === 'winRate')
    return ATTEMPTS.test(words) && numbers.length > 0 ? 'attempts' : LOSSES.test(words) ? 'lost' : 'won'
  const top = Number(STATED_TOP.exec(header)?.[1] ?? 0)
  const reaches = (mark: number) => top > mark || numbers.some((number) => number > mark)
  const hasFractions = numbers.some((number) => number > 0 && number < 1)
  // Marks may be mostly 1, but then none of them lies between 0 and 1.
  if (top === 0 && areShares(numbers) && (hasFractions || !reaches(1) || reaches(10))) return 'outOf1'
  return numbers.length === 0 || reaches(10) ? 'outOf100' : reaches(5) ? 'outOf10' : 'outOf5'
}

/** A column's cells as targets: 0.6, 60, "60%" and a mark of 3 out of 5 are all 60. A cell outside 0 to 100 gives none. */
export function readTargets(
  header: string,
  cells: Cells,
  measure: TargetMeasure,
  stated?: TargetNotation,
): Targets['values'] {
  const notation = notationOf(header, cells, measure, stated)
  const readBare = bareReader(notation, cells)
  return cells.map((cell) => {
    const number = numberInCell(cell)
    if (number === undefined) return undefined
    const value = isBare(cell) ? readBare(number) : number
    if (value < 0 || value > MAX_SCORE) return undefined
    return Number((notation === 'lost' ? MAX_SCORE - value : value).toFixed(4))
  })
}

/** It does not say what it is a part of. */
function isBare([, text]: Cell = ['', '']): boolean {
  return !text.includes('%') && !MARK.test(text.trim())
}

function bareNumbers(cells: Cells): number[] {
  return cells.flatMap((cell) => (isBare(cell) ? (numberInCell(cell) ?? []) : []))
}

function areShares(numbers: readonly number[]): boolean {
  return 2 * numbers.filter((number) => number <= 1).length > numbers.length
}

/** Among shares, 1.2 is a slip, and 60 is a percentage. */
function fromShare(number: number): number {
  return number < 2 ? number * MAX_SCORE : number
}

function bareReader(notation: TargetNotation, cells: Cells): (number: number) => number {
  if (notation === 'attempts') return (attempts) => MAX_SCORE / attempts
  if (notation === 'outOf1') return fromShare
  if (notation !== 'won' && notation !== 'lost') return (mark) => (mark * MAX_SCORE) / TOP_MARKS[notation]
  // Nobody aims at a win rate below 1%.
  return areShares(bareNumbers(cells)) ? fromShare : (number) => (number < 1 ? fromShare(number) : number)
}
