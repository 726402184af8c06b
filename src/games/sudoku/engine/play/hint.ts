import { Board } from '../board'
import type { Contract, Tier } from '../contract'
import { parseDigits } from '../grid'
import { applyMove } from '../move'
import { cheapestMove } from '../solver'
import { stepsOf, type Step } from '../walkthrough'
import { justify } from './proof'

/** The steps to the next placement from digits that are all correct. None if the tier's techniques are stuck. */
export function hintFor(digits: string, tier: Tier, contract: Contract): Step[] {
  const start = Board.of(parseDigits(digits))
  const board = start.clone()
  for (let move = cheapestMove(board, tier.rules); move; move = cheapestMove(board, tier.rules)) {
    const [placed] = move.placed
    if (placed !== undefined) return stepsOf(justify(start, placed, tier) ?? [], start, contract)
    applyMove(board, move)
  }
  return []
}
