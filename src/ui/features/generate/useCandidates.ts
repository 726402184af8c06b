import { useState } from 'react'
import type { Problem } from '#core/result'
import { itemsOf, rubricIn } from '#project/project'
import { currentProject } from '../../store/project'
import { useLiveTask } from '../../store/useTask'
import { makeCandidates, type Candidate, type Order } from './candidates'

interface Batch {
  order: Order
  candidates: Candidate[]
  problems: Problem[]
}

/** Fills an order, showing each candidate as it comes. The first failure ends it, since the rest would fail alike. */
export function useCandidates(gameId: string, order: Order) {
  const [batch, setBatch] = useState<Batch>()
  const task = useLiveTask(
    async ({ signal }) => {
      const project = currentProject()
      const rest = new AbortController()
      const coming = makeCandidates(
        order,
        rubricIn(project, gameId),
        itemsOf(project, gameId),
        AbortSignal.any([signal, rest.signal]),
      )
      // Those after a failure or a cancellation are never awaited.
      void Promise.allSettled(coming)
      const candidates: Candidate[] = []
      for (const next of coming) {
        const made = await next
        signal.throwIfAborted()
        if (made.ok) candidates.push(made.value)
        setBatch({ order, candidates: [...candidates], problems: made.ok ? [] : made.problems })
        if (!made.ok) return rest.abort()
      }
    },
    [gameId, order],
  )
  const { candidates = [], problems = [] } = batch?.order === order ? batch : {}
  const { running, cancel, error } = task
  return { candidates, problems: error ? [{ cause: error }] : problems, running, cancel }
}
