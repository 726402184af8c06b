import { count } from '#core/text'
import { Board } from '../board'
import { contractOf, ruleFor, type Rule } from '../contract'
import { clash, parseDigits, type Candidate } from '../grid'
import type { SudokuModel } from '../model'
import { applyMove, type Move } from '../move'
import { solve } from '../solver'
import { techniqueLabel } from '../techniques'
import { isFault, onlySolution } from '../validity'
import { parseStep, type Claim, type ProofTrace } from './trace'

/** The part of a model that a game or a trace is judged under. */
export type VersionedContract = Pick<SudokuModel, 'modelVersion' | 'contract'>

/** Whether some instance of the technique, within the tier's caps, does all that the claim says. */
export function holds(board: Board, claim: Claim, { find, caps }: Rule): boolean {
  const removes = ({ placed, eliminated }: Move, candidate: Candidate) =>
    eliminated.includes(candidate) ||
    (board.has(candidate) && placed.some((single) => clash(single, candidate)))
  const covers = (move: Move) =>
    claim.placed.every((candidate) => move.placed.includes(candidate)) &&
    claim.eliminated.every((candidate) => removes(move, candidate))
  return find(board, caps, 1).some(covers) || find(board, caps, Infinity).some(covers)
}

/** The position after steps that are known to hold. */
export function boardAfter(givens: string, steps: readonly string[]): Board {
  const board = Board.of(parseDigits(givens))
  for (const step of steps) applyMove(board, parseStep(step))
  return board
}

export interface TraceVerdict {
  /** The proof holds: every step follows, and together they solve the puzzle. */
  valid: boolean
  /** The steps fill the grid. */
  complete: boolean
  /** The first step that does not follow, from 0. */
  failedStep?: number
  message: string
}

/** Replays a trace, and looks for each step's pattern afresh. */
export function verifyTrace(trace: ProofTrace, model: VersionedContract): TraceVerdict {
  const isOwnContract = trace.contractVersion === model.modelVersion
  const versions = isOwnContract
    ? ''
    : ` It was made under contract ${JSON.stringify(trace.contractVersion)}, and checked under ${model.modelVersion}.`
  const refused = (message: string, failedStep?: number) => ({
    valid: false,
    complete: false,
    failedStep,
    message: message + versions,
  })
  if (trace.steps.length === 0) return refused('The trace has no steps, so it proves nothing.')
  const contract = contractOf(model.contract)
  const tier = contract.tiers.find(({ id }) => id === trace.tier)
  if (!tier) return refused(`The contract has no tier ${JSON.stringify(trace.tier)}.`)
  const givens = parseDigits(trace.givens)
  const solution = onlySolution(givens)
  if (isFault(solution)) return refused(`${solution.cause}.`)

  const board = Board.of(givens)
  for (const [at, step] of trace.steps.entries()) {
    const claim = parseStep(step)
    const rule = ruleFor(tier, claim.technique)
    if (!rule)
      return refused(
        `Step ${at + 1} uses ${techniqueLabel(claim.technique)}, which ${tier.label} does not allow.`,
        at,
      )
    if (!holds(board, claim, rule))
      return refused(`Step ${at + 1}, ${step}, does not follow from the position.`, at)
    applyMove(board, claim)
  }
  const steps = count(trace.steps.length, 'step')
  if (board.emptyCells > 0) {
    const empty = count(board.emptyCells, 'cell is', 'cells are')
    return refused(`The trace is unfinished: no step is wrong, but after ${steps}, ${empty} still empty.`)
  }
  // Proof play is at the puzzle's own tier. Under version 1, an edit of the contract could change that mid-game.
  const rated = isOwnContract && trace.version > 1 ? solve(givens, contract).tier : tier
  if (rated !== tier)
    return refused(
      `The trace claims ${tier.label}, but the puzzle is ${rated?.label ?? 'beyond the contract'}.`,
    )
  const rule =
    trace.version === 1 ? ' It was made under the earlier rule, when the studio supplied the hard steps.' : ''
  const message = `All ${steps} hold at ${tier.label}, and solve the puzzle.${rule}${versions}`
  return { valid: true, complete: true, message }
}
