import type { Board } from '../board'
import type { Move } from '../move'
import { explainChain, explainForcing, explainNishio } from './chains'
import type { Explanation } from './diagram'
import { explainBug, explainLocked, explainRectangle, explainSingle, explainWing } from './patterns'

/** Words and a picture for a move, given the board before it. Rating never calls this. */
export function explain(move: Move, board: Board): Explanation {
  const { proof } = move
  switch (proof.kind) {
    case 'single':
      return explainSingle(proof, move, board)
    case 'locked':
      return explainLocked(proof, move, board)
    case 'wing':
      return explainWing(proof, move, board)
    case 'chain':
      return explainChain(proof, move, board)
    case 'forcing':
      return explainForcing(proof, move, board)
    case 'rectangle':
      return explainRectangle(proof, move, board)
    case 'bug':
      return explainBug(proof, move, board)
    case 'nishio':
      return explainNishio(proof, move, board)
  }
}
