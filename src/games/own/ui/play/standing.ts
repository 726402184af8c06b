import type { Rating } from '#core/rating'
import { count } from '#core/text'
import type { OwnDetail, Playthrough } from '../../engine/detail'

/** How a run by hand stands, and how it compares with what the solver found. */
export function standingOfRun(
  { steps, moves, won, lost }: Playthrough,
  rating: Pick<Rating<OwnDetail>, 'verdict' | 'detail'> | undefined,
): { tone?: 'success' | 'warning'; text: string } {
  const made = steps.length - 1
  const goBack = made > 0 ? ' Undo a move, or restart.' : ''
  if (won)
    return { tone: 'success', text: `Won in ${count(made, 'move')}${comparison(made, rating?.detail)}.` }
  if (moves.length === 0) return { tone: 'warning', text: `There are no moves.${goBack}` }
  if (lost) return { tone: 'warning', text: `The level cannot be won from here.${goBack}` }
  if (rating?.verdict === 'unsolvable') return { tone: 'warning', text: 'No moves win this level.' }
  const last = steps.at(-1)!.move
  return { text: last === undefined ? 'Make the first move.' : `Last move: ${last}` }
}

function comparison(made: number, { path, optimal }: OwnDetail = {}): string {
  if (!path) return ''
  const best = optimal ? 'the best' : 'the best known'
  if (made === path.length) return `, which matches ${best}`
  return made > path.length
    ? `, ${made - path.length} more than ${best}`
    : `, ${path.length - made} fewer than the solver found`
}
