import { count, list } from '#core/text'
import { candidateAt, cellName, type Candidate, type Cell } from '../grid'
import { techniqueLabel } from '../techniques'
import type { Step } from '../walkthrough'
import {
  assisted,
  clashesIn,
  enter,
  erase,
  fillNotes,
  isOpen,
  mistakesIn,
  takeBack,
  toggleNote,
  type Session,
} from './session'

/** Writing the digit 0 erases. */
export type Action = { cell: Cell; digit: number; pencil?: boolean } | 'take-back' | 'fill' | 'check' | 'hint'

/** What the game has to say about the last action. The next one clears it. */
interface Feedback {
  tone: 'info' | 'success' | 'warning' | 'error'
  text: string
  faults?: Cell[]
  hint?: Step[]
}

export interface PlayState {
  session: Session
  feedback?: Feedback
}

/** The solver is passed in, because the page runs it in a worker. */
interface Rules {
  solution: string
  tierLabel: string | undefined
  prove: (steps: string[], candidate: Candidate) => Promise<{ trace: string[]; steps: Step[] }>
  hint: (digits: string) => Promise<Step[]>
}

/** Nothing once the puzzle is solved. */
export async function applyAction(
  session: Session,
  action: Action,
  rules: Rules,
): Promise<PlayState | undefined> {
  const { digits } = session.sheet
  if (digits === rules.solution) return undefined
  if (action === 'take-back') return { session: takeBack(session) }
  if (action === 'fill') return { session: fillNotes(session) }
  if (action === 'check') {
    const allRight: Feedback = { tone: 'success', text: 'Every digit so far is right.' }
    return { session: assisted(session, 'checks'), feedback: mistakes(digits, rules) ?? allRight }
  }
  if (action === 'hint')
    return {
      session: assisted(session, 'hints'),
      feedback: mistakes(digits, rules) ?? (await hint(digits, rules)),
    }
  const { cell, digit, pencil } = action
  if (digit === 0) return { session: erase(session, cell) }
  if (pencil) return { session: toggleNote(session, cell, digit) }
  if (session.ruleset === 'proof' && isOpen(session, cell)) return proved(session, cell, digit, rules)
  const next = enter(session, candidateAt(cell, digit))
  if (next.sheet.digits.includes('0') || next.sheet.digits === rules.solution) return { session: next }
  return { session: next, feedback: { tone: 'warning', text: 'The grid is full, but some digits repeat.' } }
}

async function proved(session: Session, cell: Cell, digit: number, rules: Rules): Promise<PlayState> {
  const candidate = candidateAt(cell, digit)
  const { trace, steps } = await rules.prove(session.sheet.steps, candidate)
  const claim = `${digit} in ${cellName(cell)}`
  const techniques = [...new Set(steps.map(({ technique }) => techniqueLabel(technique)))]
  const refusal = `${rules.tierLabel} techniques do not justify ${claim} from this position.`
  const feedback: Feedback =
    trace.length > 0
      ? { tone: 'success', text: `Proved ${claim}: ${list(techniques)}.` }
      : { tone: 'warning', text: refusal, faults: [cell] }
  return { session: enter(session, candidate, trace), feedback }
}

function mistakes(digits: string, { solution }: Rules): Feedback | undefined {
  const faults = mistakesIn(digits, solution)
  if (faults.length === 0) return undefined
  const text = `${count(faults.length, 'digit is', 'digits are')} wrong: ${list(faults.map(cellName))}.`
  return { tone: 'warning', text, faults }
}

async function hint(digits: string, rules: Rules): Promise<Feedback> {
  const steps = await rules.hint(digits)
  const text = 'No technique of the contract finds a digit here.'
  return { tone: 'info', text, hint: steps.length > 0 ? steps : undefined }
}

/** What the board shows at one step of a hint, if there is one. A lone single needs no candidates to be seen. */
export function boardMarks({ session: { sheet }, feedback }: PlayState, at: number, branch = -1) {
  const step = feedback?.hint?.[at]
  return {
    marks: step && step.eliminated.length + at > 0 ? step.before.marks : sheet.notes,
    diagram: (step?.branches?.[branch] ?? step)?.diagram ?? {
      faults: feedback?.faults ?? clashesIn(sheet.digits),
    },
  }
}
