import * as z from 'zod'
import { CELLS, cellOf, digitBit, digitOf, PEERS, type Cell } from '../grid'
import { parseStep, traceStepSchema } from './trace'

const mask = z.int().min(0).max(511)

export const digitsSchema = z.string().regex(/^\d{81}$/)

/** All that the player has written. */
export const sheetSchema = z.looseObject({
  digits: digitsSchema,
  /** By cell, a mask of the player's own pencil marks. No proof ever relies on them. */
  notes: z.array(mask).length(81),
  /** Under the Proof ruleset, the trace so far. */
  steps: z.array(traceStepSchema),
})

/** What a move overwrote. A whole sheet for each move would soon fill the browser's storage. */
export const takeBackSchema = z.looseObject({
  cells: z.array(z.tuple([z.int().min(0).max(80), z.int().min(0).max(9), mask])),
  /** The trace was its first `keptSteps` steps, and then `steps`. */
  keptSteps: z.int().min(0),
  steps: z.array(traceStepSchema),
})

export type Sheet = z.infer<typeof sheetSchema>
type TakeBack = z.infer<typeof takeBackSchema>

export function withDigit(grid: string, cell: Cell, digit: number): string {
  return `${grid.slice(0, cell)}${digit}${grid.slice(cell + 1)}`
}

export function takeBackOf(before: Sheet, after: Sheet): TakeBack {
  const { digits, notes, steps } = before
  const changed = CELLS.filter(
    (cell) => digits[cell] !== after.digits[cell] || notes[cell] !== after.notes[cell],
  )
  const keptSteps = steps.findLastIndex((step, at) => step === after.steps[at]) + 1
  return {
    cells: changed.map((cell) => [cell, Number(digits[cell]), notes[cell]!]),
    keptSteps,
    steps: steps.slice(keptSteps),
  }
}

export function takenBack(sheet: Sheet, { cells, keptSteps, steps }: TakeBack): Sheet {
  return {
    ...sheet,
    digits: cells.reduce((grid, [cell, digit]) => withDigit(grid, cell, digit), sheet.digits),
    notes: cells.reduce((masks, [cell, , notes]) => masks.with(cell, notes), sheet.notes),
    steps: [...sheet.steps.slice(0, keptSteps), ...steps],
  }
}

/** By cell, a mask of the digits that it does not see. */
export function unseenDigits(grid: string): number[] {
  const without = (left: number, peer: Cell) =>
    grid[peer] === '0' ? left : left & ~digitBit(Number(grid[peer]))
  return CELLS.map((cell) => (grid[cell] === '0' ? PEERS[cell]!.reduce(without, 511) : 0))
}

/** By cell, masks of its unseen digits: those that the trace has struck, and those that remain. */
export function candidatesOf({ digits, steps }: Sheet): { struck: number[]; remaining: number[] } {
  const unseen = unseenDigits(digits)
  const remaining = [...unseen]
  for (const candidate of steps.flatMap((step) => parseStep(step).eliminated))
    remaining[cellOf(candidate)]! &= ~digitBit(digitOf(candidate))
  return { struck: unseen.map((digitsLeft, cell) => digitsLeft ^ remaining[cell]!), remaining }
}

export function mistakesIn(grid: string, solution: string): Cell[] {
  return CELLS.filter((cell) => grid[cell] !== '0' && grid[cell] !== solution[cell])
}

/** The cells whose digit is repeated in a house. Anyone can see these, so showing them is no assist. */
export function clashesIn(grid: string): Cell[] {
  return CELLS.filter((cell) => grid[cell] !== '0' && PEERS[cell]!.some((peer) => grid[peer] === grid[cell]))
}
