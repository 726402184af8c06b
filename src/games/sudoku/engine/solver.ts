import { Board, NO_GROUP } from './board'
import { tierPermitting, type Contract, type Rule, type Tier } from './contract'
import type { Digits } from './grid'
import { applyMove, leadOf, type Move } from './move'
import type { TechniqueId } from './techniques'

export interface Solve {
  /** Absent when no tier's techniques finish the puzzle. */
  tier: Tier | undefined
  log: Move[]
  highest: TechniqueId | undefined
  /** The candidates left where the solver stopped; 0 once it has finished. */
  candidatesLeft: number
  /** The grid where it stopped. */
  digits: Digits
}

export interface SolveOptions {
  /** Whether the grid has exactly one solution. Asked before a tier that needs one, and the solver stops at a no. */
  isProper?: () => boolean
  /** The log may leave out singles that cannot change the rating, which halves the time of an easy puzzle. */
  isBrief?: boolean
}

/** The first technique that has a move, and of its moves the one in the lowest row, column and digit. */
export function cheapestMove(board: Board, rules: readonly Rule[]): Move | undefined {
  for (let turn = 0; turn < rules.length; turn++) {
    const moves = rules[turn]!.find(board, rules[turn]!.caps, 1)
    if (moves.length === 0) continue
    let best = moves[0]!
    for (let at = 1; at < moves.length; at++) if (leadOf(moves[at]!) < leadOf(best)) best = moves[at]!
    return best
  }
  return undefined
}

type Apply = (board: Board, move: Move) => void

/**
 * Singles run out in the same position whatever their order. So where they are tried first, those that follow the
 * hardest kind of single, or any harder step, need no steps of their own.
 */
function applyBriefly(board: Board, move: Move): void {
  applyMove(board, move)
  if (move.technique !== 'FULL_HOUSE' && move.technique !== 'NAKED_SINGLE') board.followSingles()
}

/** Plays on until the board is full, it contradicts itself, or the rules have no move. */
export function playOn(board: Board, rules: readonly Rule[], log: Move[], apply: Apply = applyMove): void {
  while (board.emptyCells > 0 && board.emptied === NO_GROUP) {
    const move = cheapestMove(board, rules)
    if (!move) return
    apply(board, move)
    log.push(move)
  }
}

function highestIn(log: readonly Move[], { ranking }: Contract): TechniqueId | undefined {
  let highest = -1
  for (let at = 0; at < log.length; at++) highest = Math.max(highest, ranking.indexOf(log[at]!.technique))
  return ranking[highest]
}

const board = new Board()
const opening = new Board()

/**
 * Solves with the lowest of `tiers` that can. The log is the one which that tier would write from the start:
 * on moving up, the solver keeps only the steps that the new tier would have taken too.
 */
function climb(
  start: Board,
  tiers: readonly Tier[],
  log: Move[],
  apply: Apply,
  isProper: SolveOptions['isProper'],
): Tier | undefined {
  board.copyFrom(start)
  for (const tier of tiers) {
    if (tier.needsProperPuzzle && isProper?.() === false) return undefined
    const fork = log.findIndex((move) => !tier.unchanged.has(move.technique))
    if (fork >= 0) {
      log.length = fork
      board.copyFrom(start)
      for (const move of log) apply(board, move)
    }
    playOn(board, tier.rules, log, apply)
    if (board.emptied !== NO_GROUP) return undefined
    if (board.emptyCells === 0) return tier
  }
  return undefined
}

/**
 * A search that wants no tier above `ceiling` can stop there. The puzzle must have exactly one solution, unless
 * `isProper` is given.
 */
export function solveFrom(
  start: Board,
  contract: Contract,
  ceiling = Infinity,
  { isProper, isBrief }: SolveOptions = {},
): Solve {
  const { tiers, literalOrder, triesSinglesFirst } = contract
  const log: Move[] = []
  const tried = literalOrder ? tiers.slice(-1) : tiers.slice(0, ceiling + 1)
  let tier = climb(start, tried, log, isBrief && triesSinglesFirst ? applyBriefly : applyMove, isProper)
  const highest = highestIn(log, contract)
  if (tier && literalOrder) tier = highest ? tierPermitting(contract, highest) : tiers[0]
  return { tier, log, highest, candidatesLeft: board.candidateCount, digits: board.digits.slice() }
}

export function solve(givens: Digits, contract: Contract, ceiling = Infinity, options?: SolveOptions): Solve {
  return solveFrom(opening.load(givens), contract, ceiling, options)
}
