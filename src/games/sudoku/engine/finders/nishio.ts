import { Board } from '../board'
import { CANDIDATE_COUNT, candidateAt, CELL_COUNT, type Candidate } from '../grid'
import { elimination, type Caps, type Finder, type Move } from '../move'
import { ANY_DIGIT } from './links'
import { depthOf, linksOf, traceRefutation, type Plan } from './refutation'
import { linkKinds, mapStrongLinks } from './strong-links'

const trial = new Board()
const harmless = new Uint8Array(CANDIDATE_COUNT)

/** Assumes a candidate and follows singles on the shared `trial` board. */
function survives(board: Board, candidate: Candidate): boolean {
  trial.copyFrom(board).place(candidate)
  return trial.followSingles()
}

/** Those whose assumption settles most come first. That order is the same for every isomorph, which keeps E2. */
function mostTellingFirst(board: Board, candidates: Candidate[]): Candidate[] {
  const left = new Map(
    candidates.map((candidate) => {
      survives(board, candidate)
      return [candidate, trial.emptyCells * CANDIDATE_COUNT + trial.candidateCount]
    }),
  )
  return candidates.toSorted((a, b) => left.get(a)! - left.get(b)!)
}

/**
 * Refutes an assumption with the help of inner ones, each on a candidate that is one of two. Every inner
 * assumption that is tried spends a node, and so does each single that it follows in vain. A round tries them
 * all, so that their order cannot matter.
 */
function planNested(
  start: Board,
  assumed: Candidate,
  depthLeft: number,
  budget: { nodes: number },
): Plan | undefined {
  const board = start.clone()
  const plan: Plan = { assumed, inner: [] }
  board.place(assumed)
  while (board.followSingles()) {
    mapStrongLinks(board)
    const choices = board.candidates().filter((candidate) => linkKinds(candidate, ANY_DIGIT))
    const inner: Plan[] = []
    for (const choice of choices) {
      const refuted = !survives(board, choice)
      if (refuted) inner.push({ assumed: choice, inner: [] })
      budget.nodes -= refuted ? 1 : board.emptyCells - trial.emptyCells
      if (budget.nodes < 0) return undefined
    }
    if (inner.length === 0) {
      const deeper =
        depthLeft > 1 &&
        choices.length > 0 &&
        planNested(board, mostTellingFirst(board, choices)[0]!, depthLeft - 1, budget)
      if (!deeper) return undefined
      inner.push(deeper)
    }
    for (const { assumed: choice } of inner) board.eliminate(choice)
    plan.inner.push(...inner)
  }
  return plan
}

function nishioMove(board: Board, plan: Plan, explored?: number): Move {
  const refutation = traceRefutation(board, plan)
  const nodes = explored ?? refutation.steps.length + 1
  const size = { links: linksOf(refutation), depth: depthOf(refutation), nodes }
  return elimination('NISHIO', [plan.assumed], { kind: 'nishio', refutation }, size)
}

const fits = (move: Move, caps: Caps) =>
  move.links <= caps.maxChainLength && move.nodes <= caps.maxBranchNodes

function markPlacedAsHarmless(): void {
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if (trial.digits[cell]) harmless[candidateAt(cell, trial.digits[cell]!)] = 1
}

function findPlain(board: Board, caps: Caps, wanted: number): Move[] {
  const moves: Move[] = []
  harmless.fill(0)
  for (const candidate of board.candidates()) {
    if (harmless[candidate]) continue
    if (survives(board, candidate)) {
      // Whatever follows from a harmless assumption is harmless too.
      if (trial.emptyCells < board.emptyCells - 1) markPlacedAsHarmless()
      continue
    }
    const move = nishioMove(board, { assumed: candidate, inner: [] })
    if (fits(move, caps) && moves.push(move) >= wanted) break
  }
  return moves
}

function findNested(board: Board, caps: Caps, wanted: number): Move[] {
  const moves: Move[] = []
  for (const candidate of mostTellingFirst(board, board.candidates())) {
    const budget = { nodes: caps.maxBranchNodes - 1 }
    const plan = planNested(board, candidate, caps.maxBranchDepth - 1, budget)
    const move = plan && nishioMove(board, plan, caps.maxBranchNodes - budget.nodes)
    if (move && fits(move, caps) && moves.push(move) >= wanted) break
  }
  return moves
}

export const findNishio: Finder = (board, caps, wanted) => {
  if (caps.maxBranchDepth < 1) return []
  const plain = findPlain(board, caps, wanted)
  return plain.length > 0 || caps.maxBranchDepth < 2 ? plain : findNested(board, caps, wanted)
}
