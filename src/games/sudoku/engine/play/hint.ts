import { Board } from '../board'
import { ruleFor, type Contract, type Tier } from '../contract'
import { parseDigits, type Candidate } from '../grid'
import { applyMove, type Move } from '../move'
import { cheapestMove } from '../solver'
import { stepsOf, type Step } from '../walkthrough'
import { singleFor } from './justify'
import { holds } from './proof'

/** Trimming costs the square of a hint's length, so a longer one is kept whole. */
const LONGEST_TRIMMED = 16

/** The single that these eliminations lead to, if each of them still holds in turn. */
function singleAfter(start: Board, eliminations: Move[], target: Candidate, tier: Tier): Move | undefined {
  const board = start.clone()
  for (const move of eliminations) {
    if (!holds(board, move, ruleFor(tier, move.technique)!)) return undefined
    applyMove(board, move)
  }
  return singleFor(board, target, tier)
}

/** Without the eliminations that the single does not need. */
function trimmed(start: Board, eliminations: Move[], single: Move, tier: Tier): Move[] {
  for (let at = eliminations.length > LONGEST_TRIMMED ? -1 : eliminations.length - 2; at >= 0; at--) {
    const fewer = eliminations.toSpliced(at, 1)
    const reached = singleAfter(start, fewer, single.placed[0]!, tier)
    if (reached) [eliminations, single] = [fewer, reached]
  }
  return [...eliminations, single]
}

/** The steps to the next placement from digits that are all correct. None if the tier's techniques are stuck. */
export function hintFor(digits: string, tier: Tier, contract: Contract): Step[] {
  const start = Board.of(parseDigits(digits))
  const board = start.clone()
  const eliminations: Move[] = []
  for (let move = cheapestMove(board, tier.rules); move; move = cheapestMove(board, tier.rules)) {
    if (move.placed.length > 0) return stepsOf(trimmed(start, eliminations, move, tier), start, contract)
    applyMove(board, move)
    eliminations.push(move)
  }
  return []
}
