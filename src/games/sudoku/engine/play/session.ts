import * as z from 'zod'
import { cellOf, digitBit, digitOf, PEERS, CELLS, type Candidate, type Cell } from '../grid'
import { assistsSchema, RULESET_IDS, type Assist, type Ruleset, type Run } from './run'
import {
  digitsSchema,
  sheetSchema,
  takeBackOf,
  takeBackSchema,
  takenBack,
  unseenDigits,
  withDigit,
  type Sheet,
} from './sheet'
import { traceVersionSchema, TRACE_VERSION } from './trace'

/** A game in progress. Undo goes back through sheets, and never takes back an assist, a refusal or the clock. */
export const sessionSchema = z.looseObject({
  givens: digitsSchema,
  ruleset: z.enum(RULESET_IDS),
  /** Of the rule of Proof play that the game began under. */
  traceVersion: traceVersionSchema,
  sheet: sheetSchema,
  takeBacks: z.array(takeBackSchema),
  assists: assistsSchema,
  /** Placements that Proof mode did not accept. */
  refusals: z.int().min(0),
  refusedStrikes: z.int().min(0),
})

export type Session = z.infer<typeof sessionSchema>

const UNDO_DEPTH = 500

export function startSession(givens: string, ruleset: Ruleset): Session {
  return {
    givens,
    ruleset,
    traceVersion: TRACE_VERSION,
    sheet: { digits: givens, notes: CELLS.map(() => 0), steps: [] },
    takeBacks: [],
    assists: { hints: 0, checks: 0, fills: 0 },
    refusals: 0,
    refusedStrikes: 0,
  }
}

export function revised(session: Session, changes: Partial<Sheet>): Session {
  const sheet = { ...session.sheet, ...changes }
  const takeBacks = [...session.takeBacks, takeBackOf(session.sheet, sheet)].slice(-UNDO_DEPTH)
  return { ...session, sheet, takeBacks }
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
  const { sheet, takeBacks } = session
  const last = takeBacks.at(-1)
  return last ? { ...session, sheet: takenBack(sheet, last), takeBacks: takeBacks.slice(0, -1) } : session
}

export function assisted(session: Session, assist: Assist): Session {
  return { ...session, assists: { ...session.assists, [assist]: session.assists[assist] + 1 } }
}

/** Pencils in every digit that a cell does not see. */
export function fillNotes(session: Session): Session {
  return assisted(revised(session, { notes: unseenDigits(session.sheet.digits) }), 'fills')
}

type Finish = Pick<Run, 'name' | 'seconds' | 'tier' | 'contractVersion' | 'finishedAt'>

export function runOf(session: Session, finish: Finish): Run {
  const { givens, ruleset, assists, refusals, refusedStrikes, sheet } = session
  const { tier, contractVersion } = finish
  const trace = {
    format: 'sudoku-proof',
    version: session.traceVersion,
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
    ...(ruleset === 'proof' && { refusedStrikes, trace }),
  }
}
