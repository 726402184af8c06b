import { cellOf, digitOf, makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { applyAction } from '#games/sudoku/engine/play/actions'
import { runOf, startSession } from '#games/sudoku/engine/play/session'
import { solve } from '#games/sudoku/engine/solver'
import { onlySolution } from '#games/sudoku/engine/validity'
import { BUNDLED_MODEL as model } from '#games/sudoku/game'
import { prove, strike } from '#games/sudoku/tasks'
import { CONTRACT, TIERS } from './positions'

export const finish = (tier, seconds = 60) => ({
  name: 'Test',
  tier,
  seconds,
  contractVersion: '1.0',
  finishedAt: '2026-01-01T00:00:00Z',
})

export const traceOf = (session, tier) => runOf(session, finish(tier)).trace

/** Plays through the same actions and tasks as the page. `act` gives the feedback. */
export function playerOf(session, tier) {
  const { givens } = session
  const rules = {
    solution: makeDigits(onlySolution(parseDigits(givens))),
    tierLabel: TIERS[tier].label,
    prove: (steps, candidate) => prove({ model, tier, givens, steps, candidate }),
    strike: (steps, candidate) => strike({ model, tier, givens, steps, candidate }),
  }
  const player = {
    session,
    async act(action) {
      const next = await applyAction(player.session, action, rules)
      player.session = next.session
      return next.feedback
    },
  }
  return player
}

/** Makes the solver's first `moves` moves in Proof play, a candidate at a time. */
export async function followLog(givens, moves = Infinity) {
  const { tier, log } = solve(parseDigits(givens), CONTRACT)
  const player = playerOf(startSession(givens, 'proof'), tier.id)
  for (const { placed, eliminated } of log.slice(0, moves))
    for (const candidate of [...placed, ...eliminated]) {
      const tool = placed.length > 0 ? 'digit' : 'strike'
      await player.act({ cell: cellOf(candidate), digit: digitOf(candidate), tool })
    }
  return { tier: tier.id, session: player.session }
}
