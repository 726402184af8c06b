import { useRef, useState } from 'react'
import { sameJson } from '#core/json'
import { applyAction, type Action, type PlayState } from '../../engine/play/actions'
import type { VersionedContract } from '../../engine/play/proof'
import type { Session } from '../../engine/play/session'
import { sudokuTasks } from '../contract'
import { changeGame, readGame } from './savedGames'

export interface PlayedPuzzle {
  givens: string
  solution: string
  /** Absent for a puzzle beyond the contract. */
  tier: { id: string; label: string } | undefined
  model: VersionedContract
}

const URGENT = { priority: 'urgent' } as const

/**
 * Plays a saved game, and gives what the last action has to say while `shown` is still the session that it left.
 * Actions wait their turn, so that typing ahead of a proof loses nothing.
 */
export function usePlay(
  id: string,
  shown: Session,
  puzzle: PlayedPuzzle,
  onSolved: (session: Session) => void,
) {
  const { givens, solution, tier, model } = puzzle
  const [last, setLast] = useState<PlayState>()
  const queue = useRef(Promise.resolve())

  async function apply(action: Action): Promise<void> {
    const session = readGame(id)?.session
    if (!session) return
    const under = { tier: tier?.id, model }
    const next = await applyAction(session, action, {
      solution,
      tierLabel: tier?.label ?? 'the contract',
      prove: (steps, candidate) => sudokuTasks.run('prove', { ...under, givens, steps, candidate }, URGENT),
      strike: (steps, candidate) => sudokuTasks.run('strike', { ...under, givens, steps, candidate }, URGENT),
      hint: (digits) => sudokuTasks.run('hint', { ...under, digits }, URGENT),
    })
    if (!next) return
    // Another tab moved while this move was being judged, so it is judged again on top of that.
    if (!sameJson(readGame(id)?.session, session)) return apply(action)
    if (next.session.sheet.digits === solution) return onSolved(next.session)
    changeGame(id, { session: next.session })
    setLast(next)
  }

  function act(action: Action): void {
    queue.current = queue.current
      .then(() => apply(action))
      .catch((error: unknown) =>
        setLast({
          session: readGame(id)?.session ?? shown,
          feedback: { tone: 'error', text: String(error) },
        }),
      )
  }
  return [sameJson(last?.session.sheet, shown.sheet) ? last?.feedback : undefined, act] as const
}
