import { useMemo, useState } from 'react'
import type { Result } from '#core/result'
import type { Action } from '../../../engine/actions'
import { momentsOf } from '../../../engine/drawing/scene'
import type { Play } from '../../../engine/play'

export type Run = ReturnType<typeof useRun>

interface State {
  /** Those after `taken` have been undone, and can be redone. */
  actions: readonly Action[]
  taken: number
  refusal?: string
  /** The actions are the solver's, and nobody has played them. */
  shown?: boolean
}

/** A game in progress. It is kept as its actions, so it goes on if the pack changes under it and they still fit. */
export function useRun(opening: Play) {
  const [{ actions, taken, refusal, shown = false }, setState] = useState<State>({ actions: [], taken: 0 })
  const moments = useMemo(() => momentsOf(opening, actions), [opening, actions])
  const at = Math.min(taken, moments.length - 1)
  const play = moments[at]!
  return {
    moments,
    at,
    play,
    refusal,
    shown,
    attempt: (move: (play: Play) => Result<Play>) => {
      const next = move(play)
      setState(
        next.ok
          ? { actions: next.value.actions, taken: at + 1 }
          : { actions, taken, shown, refusal: next.problems[0]?.cause },
      )
    },
    go: (step: number) =>
      setState({ actions, shown, taken: Math.max(0, Math.min(step, moments.length - 1)) }),
    restart: () => setState({ actions: [], taken: 0 }),
    show: (solution: readonly Action[]) => setState({ actions: solution, taken: 0, shown: true }),
  }
}
