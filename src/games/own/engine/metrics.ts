import type { Term } from '#core/term'

/** What the solver measures. A count from a source never takes one of these ids. */
export const SOLVER_METRICS = [
  { id: 'solutionLength', label: 'Solution length', definition: 'The fewest moves that win.' },
  {
    id: 'statesExplored',
    label: 'States explored',
    definition: 'How many positions a plain search meets before its first win, up to a fixed cap.',
  },
  { id: 'branching', label: 'Choices', definition: 'The mean number of moves on offer along the solution.' },
  {
    id: 'deadEndShare',
    label: 'Dead ends',
    definition: 'The share of the positions explored from which the level is known to be lost.',
  },
  {
    id: 'forcedShare',
    label: 'Forced moves',
    definition: "The share of the solution's moves that have no equally good alternative.",
  },
] as const satisfies readonly Term[]

export function isSolverMetric(id: string): boolean {
  return SOLVER_METRICS.some((metric) => metric.id === id)
}
