import { capitalise, count, list } from '#core/text'
import { digitIn } from '../explain/words'
import {
  candidateAt,
  cellName,
  digitBit,
  houseName,
  PEERS,
  sharedHouses,
  type Candidate,
  type Cell,
} from '../grid'
import { techniqueLabel } from '../techniques'
import type { Step } from '../walkthrough'
import { FREE_STEPS } from './run'
import {
  assisted,
  enter,
  erase,
  fillNotes,
  isOpen,
  revised,
  takeBack,
  toggleNote,
  type Session,
} from './session'
import { candidatesOf, clashesIn, mistakesIn } from './sheet'
import { parseStep } from './trace'

/** What a typed digit does. Only Proof play has `strike`. */
export type Tool = 'digit' | 'pencil' | 'strike'

/** Writing the digit 0 erases. */
export type Action = { cell: Cell; digit: number; tool?: Tool } | 'take-back' | 'fill' | 'check' | 'hint'

/** What the game has to say about the last action. The next one clears it. */
export interface Feedback {
  tone: 'info' | 'success' | 'warning' | 'error'
  title?: string
  text: string
  faults?: Cell[]
  hint?: Step[]
}

export interface PlayState {
  session: Session
  feedback?: Feedback
}

export interface Placement {
  /** The steps that justify it; none if it is refused. */
  proof: string[]
  /** Whether the tier has any Skilled step to fill in. */
  hasFreeSteps: boolean
}

/** The solver is passed in, because the page runs it in a worker. */
interface Rules {
  solution: string
  tierLabel: string
  prove: (steps: string[], candidate: Candidate) => Promise<Placement>
  /** Gives the whole trace with the strike in it, or nothing. */
  strike: (steps: string[], candidate: Candidate) => Promise<string[] | undefined>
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
  const { cell, digit, tool } = action
  if (digit === 0) return { session: erase(session, cell) }
  if (tool === 'pencil') return { session: toggleNote(session, cell, digit) }
  if (session.ruleset === 'proof' && isOpen(session, cell))
    return (tool === 'strike' ? struck : proved)(session, cell, digit, rules)
  const next = enter(session, candidateAt(cell, digit))
  if (next.sheet.digits.includes('0') || next.sheet.digits === rules.solution) return { session: next }
  return { session: next, feedback: { tone: 'warning', text: 'The grid is full, but some digits repeat.' } }
}

const techniqueOf = (step: string) => techniqueLabel(parseStep(step).technique)

/** Why a digit is no candidate of an empty cell, if it is none. */
function ruledOut(
  { sheet }: Session,
  cell: Cell,
  digit: number,
): Pick<Feedback, 'text' | 'faults'> | undefined {
  const twin = PEERS[cell]!.find((peer) => sheet.digits[peer] === String(digit))
  if (twin !== undefined) {
    const house = capitalise(houseName(sharedHouses(cell, twin)[0]!))
    return { text: `${house} already has ${digitIn(candidateAt(twin, digit))}.`, faults: [cell, twin] }
  }
  if (!(candidatesOf(sheet).struck[cell]! & digitBit(digit))) return undefined
  return { text: `${digit} is already struck from ${cellName(cell)}.`, faults: [cell] }
}

// A refusal reads the same for a right digit as for a wrong one, so that it checks no answer.
async function proved(session: Session, cell: Cell, digit: number, rules: Rules): Promise<PlayState> {
  const candidate = candidateAt(cell, digit)
  const { proof, hasFreeSteps } = await rules.prove(session.sheet.steps, candidate)
  const claim = digitIn(candidate)
  const unproved = hasFreeSteps
    ? `It is not a single, even after ${FREE_STEPS} Skilled steps. Fill another cell, or first strike the candidates that you can rule out.`
    : 'It is not a single. Fill another cell first.'
  const feedback: Feedback =
    proof.length > 0
      ? { tone: 'success', text: `Proved ${claim}: ${proof.map(techniqueOf).join(', then ')}.` }
      : {
          tone: 'warning',
          title: `${claim} does not follow`,
          ...(ruledOut(session, cell, digit) ?? { text: unproved, faults: [cell] }),
        }
  return { session: enter(session, candidate, proof), feedback }
}

async function struck(session: Session, cell: Cell, digit: number, rules: Rules): Promise<PlayState> {
  const gone = ruledOut(session, cell, digit)
  if (gone) return { session, feedback: { tone: 'info', title: 'Nothing to strike', text: gone.text } }
  const steps = await rules.strike(session.sheet.steps, candidateAt(cell, digit))
  if (steps) {
    const text = `Struck ${digit} from ${cellName(cell)}: ${techniqueOf(steps.at(-1)!)}.`
    return { session: revised(session, { steps }), feedback: { tone: 'success', text } }
  }
  return {
    session: { ...session, refusedStrikes: session.refusedStrikes + 1 },
    feedback: {
      tone: 'warning',
      title: `${digit} stays in ${cellName(cell)}`,
      text: `No one step that ${rules.tierLabel} allows removes it. If your step rests on other eliminations, strike those first.`,
      faults: [cell],
    },
  }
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
