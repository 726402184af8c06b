import { useRef, useState } from 'react'
import type { SudokuModel } from '../../engine/model'
import { applyAction, type Action, type PlayState } from '../../engine/play/actions'
import { type Session } from '../../engine/play/session'
import { sudokuTasks } from '../contract'

export interface PlayedPuzzle {
  givens: string
  solution: string
  /** Absent for a puzzle beyond the contract. */
  tier: { id: string; label: string } | undefined
  model: SudokuModel
}

/** The game in progress. Actions wait their turn, so that typing ahead of a proof loses nothing. */
export function usePlay(first: Session, puzzle: PlayedPuzzle, onSolved: (session: Session) => void) {
  const { givens, solution, tier, model } = puzzle
  const [state, setState] = useState<PlayState>({ session: first })
  const latest = useRef(first)
  const queue = useRef(Promise.resolve())

  async function apply(action: Action): Promise<void> {
    const next = await applyAction(latest.current, action, {
      solution,
      tierLabel: tier?.label,
      prove: (steps, candidate) =>
        sudokuTasks.run('prove', { tier: tier?.id, model, givens, steps, candidate }),
      hint: (digits) => sudokuTasks.run('hint', { tier: tier?.id, model, digits }),
    })
    if (!next) return
    latest.current = next.session
    setState(next)
    if (next.session.sheet.digits === solution) onSolved(next.session)
  }

  function act(action: Action): void {
    queue.current = queue.current
      .then(() => apply(action))
      .catch((error: unknown) =>
        setState({ session: latest.current, feedback: { tone: 'error', text: String(error) } }),
      )
  }
  return [state, act] as const
}
