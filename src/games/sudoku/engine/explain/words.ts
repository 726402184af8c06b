import { list } from '#core/text'
import { cellName, cellOf, digitOf, houseName, type Candidate, type Cell, type House } from '../grid'

const distinct = (values: number[]) => [...new Set(values)].sort((a, b) => a - b)

export const cellsOf = (candidates: readonly Candidate[]): Cell[] => distinct(candidates.map(cellOf))
export const digitsOf = (candidates: readonly Candidate[]): number[] => distinct(candidates.map(digitOf))

export const cellList = (cells: readonly Cell[], last?: 'or') => list(cells.map(cellName), last)
export const digitList = (digits: readonly number[], last?: 'or') => list(digits.map(String), last)

/** "row 4", "columns 2, 5 and 9". The houses are all of one kind. */
export function houseList(houses: readonly House[]): string {
  if (houses.length === 1) return houseName(houses[0]!)
  return `${houseName(houses[0]!).split(' ')[0]}s ${digitList(houses.map((house) => (house % 9) + 1))}`
}

export const is = (candidate: Candidate) => `${cellName(cellOf(candidate))} is ${digitOf(candidate)}`
export const isNot = (candidate: Candidate) => `${cellName(cellOf(candidate))} is not ${digitOf(candidate)}`
export const digitIn = (candidate: Candidate) => `${digitOf(candidate)} in ${cellName(cellOf(candidate))}`

/** "r1c2 and r1c5 cannot be 3 or 7", with a clause for each set of digits. */
export function cannotBe(eliminated: readonly Candidate[]): string {
  const cellsByDigits = new Map<string, Cell[]>()
  for (const cell of cellsOf(eliminated)) {
    const digits = digitList(digitsOf(eliminated.filter((candidate) => cellOf(candidate) === cell)), 'or')
    cellsByDigits.set(digits, [...(cellsByDigits.get(digits) ?? []), cell])
  }
  return [...cellsByDigits].map(([digits, cells]) => `${cellList(cells)} cannot be ${digits}`).join('; ')
}
