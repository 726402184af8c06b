import type { Playthrough } from '../detail'
import type { CheckedRules } from './checked-rules'
import { BrokenContract } from './fault'

/** `path` gives each move as its position among those on offer. `rows` are the level as it starts. */
export function replay(rules: CheckedRules, path: readonly number[], rows: string[]): Playthrough {
  const draws = rules.has('draw')
  const draw = (state: unknown) => (draws ? rules.draw(state) : rows)
  let { state, key } = rules.start
  const steps: Playthrough['steps'] = [{ rows: draw(state), between: [] }]
  for (const index of path) {
    const move = rules.moves(state, key)[index]
    if (!move) throw new BrokenContract(`Move ${steps.length} is not on offer under these rules`)
    steps.push({ move: move.name, between: rules.between(state, move.state), rows: draw(move.state) })
    ;({ state, key } = move)
  }
  const won = rules.won(state)
  const moves = won
    ? []
    : rules.moves(state, key).map((move) => ({ name: move.name, rows: draw(move.state) }))
  return { steps, moves, won, lost: !won && rules.estimate(state) === Infinity, draws }
}
