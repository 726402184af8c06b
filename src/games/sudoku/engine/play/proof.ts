import { count } from '#core/text'
import { Board } from '../board'
import { contractOf, ruleFor, type Rule, type Tier } from '../contract'
import { parseDigits, type Candidate } from '../grid'
import type { SudokuModel } from '../model'
import { applyMove, type Move } from '../move'
import { cheapestMove } from '../solver'
import { isSingle, techniqueLabel } from '../techniques'
import { isFault, onlySolution } from '../validity'
import { parseStep, type Claim, type ProofTrace } from './trace'

/** Trimming costs the square of a justification's length, so a longer one is kept whole. */
const LONGEST_TRIMMED = 16

/** Whether some instance of the technique, within the tier's caps, does all that the claim says. */
function holds(board: Board, claim: Claim, { find, caps }: Rule): boolean {
  const covers = (move: Move) =>
    claim.placed.every((candidate) => move.placed.includes(candidate)) &&
    claim.eliminated.every((candidate) => move.eliminated.includes(candidate))
  return find(board, caps, 1).some(covers) || find(board, caps, Infinity).some(covers)
}

function singleFor(board: Board, target: Candidate, tier: Tier): Move | undefined {
  return tier.rules
    .filter(({ technique }) => isSingle(technique))
    .flatMap(({ find, caps }) => find(board, caps, Infinity))
    .find((move) => move.placed[0] === target)
}

/** The single that these eliminations lead to, if each of them still holds in turn. */
function singleAfter(start: Board, eliminations: Move[], target: Candidate, tier: Tier): Move | undefined {
  const board = start.clone()
  for (const move of eliminations) {
    if (!holds(board, move, ruleFor(tier, move.technique)!)) return undefined
    applyMove(board, move)
  }
  return singleFor(board, target, tier)
}

/**
 * The steps by which the tier's techniques reach a placement without filling any other cell: eliminations,
 * cheapest first, then a single. Nothing if they do not reach it.
 */
export function justify(start: Board, target: Candidate, tier: Tier): Move[] | undefined {
  const board = start.clone()
  const rules = tier.rules.filter(({ technique }) => !isSingle(technique))
  let eliminations: Move[] = []
  let single = singleFor(board, target, tier)
  while (!single) {
    const move = board.has(target) && cheapestMove(board, rules)
    if (!move) return undefined
    applyMove(board, move)
    eliminations.push(move)
    single = singleFor(board, target, tier)
  }
  for (let at = eliminations.length > LONGEST_TRIMMED ? -1 : eliminations.length - 2; at >= 0; at--) {
    const fewer = eliminations.toSpliced(at, 1)
    const reached = singleAfter(start, fewer, target, tier)
    if (reached) [eliminations, single] = [fewer, reached]
  }
  return [...eliminations, single]
}

/** The position after steps that are known to hold. */
export function boardAfter(givens: string, steps: readonly string[]): Board {
  const board = Board.of(parseDigits(givens))
  for (const step of steps) applyMove(board, parseStep(step))
  return board
}

export interface TraceVerdict {
  /** Every step holds. */
  valid: boolean
  /** And together they fill the grid. */
  complete: boolean
  /** The first step that does not hold, from 0. */
  failedStep?: number
  message: string
}

/** Replays a trace, and looks for each step's pattern afresh. */
export function verifyTrace(trace: ProofTrace, model: SudokuModel): TraceVerdict {
  const versions =
    trace.contractVersion === model.modelVersion
      ? ''
      : ` It was made under contract ${JSON.stringify(trace.contractVersion)}, and checked under ${model.modelVersion}.`
  const refused = (message: string, failedStep?: number) => ({
    valid: false,
    complete: false,
    failedStep,
    message: message + versions,
  })
  const tier = contractOf(model.contract).tiers.find(({ id }) => id === trace.tier)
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
  const steps = `All ${count(trace.steps.length, 'step')} hold at ${tier.label}`
  const rest =
    board.emptyCells === 0 ? ', and solve the puzzle' : `, and leave ${count(board.emptyCells, 'cell')} empty`
  return { valid: true, complete: board.emptyCells === 0, message: `${steps}${rest}.${versions}` }
}
