import * as z from 'zod'
import { cellOf, digitBit, digitOf, PEERS, CELLS, type Candidate, type Cell } from '../grid'
import { assistsSchema, RULESET_IDS, type Assist, type Ruleset, type Run } from './run'
import { traceStepSchema } from './trace'

const digits = z.string().regex(/^\d{81}$/)

const sheetSchema = z.looseObject({
  digits,
  /** By cell, a mask of the player's own pencil marks. No proof ever relies on them. */
  notes: z.array(z.int().min(0).max(511)).length(81),
  /** Under the Proof ruleset, the trace so far. */
  steps: z.array(traceStepSchema),
})

/** A game in progress. Undo goes back through sheets, and never takes back an assist or the clock. */
export const sessionSchema = z.looseObject({
  version: z.literal(1),
  givens: digits,
  ruleset: z.enum(RULESET_IDS),
  sheet: sheetSchema,
  earlier: z.array(sheetSchema),
  assists: assistsSchema,
  /** Placements that Proof mode did not accept. */
  refusals: z.int().min(0),
})

type Sheet = z.infer<typeof sheetSchema>
export type Session = z.infer<typeof sessionSchema>

const UNDO_DEPTH = 100

export function startSession(givens: string, ruleset: Ruleset): Session {
  const sheet = { digits: givens, notes: CELLS.map(() => 0), steps: [] }
  return {
    version: 1,
    givens,
    ruleset,
    sheet,
    earlier: [],
    assists: { hints: 0, checks: 0, fills: 0 },
    refusals: 0,
  }
}

function revised(session: Session, changes: Partial<Sheet>): Session {
  return {
    ...session,
    sheet: { ...session.sheet, ...changes },
    earlier: [...session.earlier, session.sheet].slice(-UNDO_DEPTH),
  }
}

export function withDigit(grid: string, cell: Cell, digit: number): string {
  return `${grid.slice(0, cell)}${digit}${grid.slice(cell + 1)}`
}

/** A given never changes, and neither does a digit that has been proved. */
export function isOpen({ givens, ruleset, sheet }: Session, cell: Cell): boolean {
  return (ruleset === 'proof' ? sheet.digits : givens)[cell] === '0'
}

/** Writes a digit, and rubs it out of the pencil marks that it sees. `proof` is its justification, if it needs one. */
export function enter(session: Session, candidate: Candidate, proof: string[] = []): Session {
  const [cell, digit] = [cellOf(candidate), digitOf(candidate)]
  const { sheet } = session
  if (!isOpen(session, cell) || sheet.digits[cell] === String(digit)) return session
  if (session.ruleset === 'proof' && proof.length === 0) return { ...session, refusals: session.refusals + 1 }
  const notes = sheet.notes.map((mask, at) => (PEERS[cell]!.includes(at) ? mask & ~digitBit(digit) : mask))
  return revised(session, {
    digits: withDigit(sheet.digits, cell, digit),
    notes,
    steps: [...sheet.steps, ...proof],
  })
}

export function toggleNote(session: Session, cell: Cell, digit: number): Session {
  const { digits: grid, notes } = session.sheet
  return grid[cell] === '0'
    ? revised(session, { notes: notes.with(cell, notes[cell]! ^ digitBit(digit)) })
    : session
}

/** Clears the cell's digit, or if it has none, its pencil marks. */
export function erase(session: Session, cell: Cell): Session {
  const { digits: grid, notes } = session.sheet
  if (!isOpen(session, cell)) return session
  if (grid[cell] !== '0') return revised(session, { digits: withDigit(grid, cell, 0) })
  return notes[cell] ? revised(session, { notes: notes.with(cell, 0) }) : session
}

export function takeBack(session: Session): Session {
  const sheet = session.earlier.at(-1)
  return sheet ? { ...session, sheet, earlier: session.earlier.slice(0, -1) } : session
}

export function assisted(session: Session, assist: Assist): Session {
  return { ...session, assists: { ...session.assists, [assist]: session.assists[assist] + 1 } }
}

/** Pencils in every digit that a cell does not see. */
export function fillNotes(session: Session): Session {
  const { digits: grid } = session.sheet
  const free = (cell: Cell) =>
    PEERS[cell]!.reduce(
      (mask, peer) => (grid[peer] === '0' ? mask : mask & ~digitBit(Number(grid[peer]))),
      511,
    )
  return assisted(
    revised(session, { notes: CELLS.map((cell) => (grid[cell] === '0' ? free(cell) : 0)) }),
    'fills',
  )
}

export function mistakesIn(grid: string, solution: string): Cell[] {
  return CELLS.filter((cell) => grid[cell] !== '0' && grid[cell] !== solution[cell])
}

/** The cells whose digit is repeated in a house. Anyone can see these, so showing them is no assist. */
export function clashesIn(grid: string): Cell[] {
  return CELLS.filter((cell) => grid[cell] !== '0' && PEERS[cell]!.some((peer) => grid[peer] === grid[cell]))
}

type Finish = Pick<Run, 'name' | 'seconds' | 'tier' | 'contractVersion' | 'finishedAt'>

export function runOf({ givens, ruleset, assists, refusals, sheet }: Session, finish: Finish): Run {
  const { tier, contractVersion } = finish
  const trace = {
    format: 'sudoku-proof',
    version: 1,
    contractVersion,
    tier,
    givens,
    steps: sheet.steps,
  } as const
  const seconds = Math.round(finish.seconds * 10) / 10
  return {
    version: 1,
    ruleset,
    givens,
    ...finish,
    seconds,
    assists,
    refusals,
    ...(ruleset === 'proof' && { trace }),
  }
}
