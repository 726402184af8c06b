import { NO_GROUP, type Board } from '../board'
import { MEMBERS, type Candidate, type Group } from '../grid'
import type { Consequence, Refutation, Removal } from '../move'
import { listRivals, rivalList } from './links'

/** An assumption known to fail, with the inner assumptions to refute, in order, whenever its singles run out. */
export interface Plan {
  assumed: Candidate
  inner: Plan[]
}

type Step = Consequence | Refutation

/** By candidate: the step that removed it, or the assumption that did. */
type Causes = Map<Candidate, Step | Candidate>

const rivals = rivalList()

export const isRefutation = (step: Step): step is Refutation => 'assumed' in step

function removalsIn(group: Group, causes: Causes): Removal[] {
  const removals: Removal[] = []
  for (const candidate of MEMBERS.subarray(group * 9, group * 9 + 9)) {
    const cause = causes.get(candidate)
    if (cause === undefined) continue
    const by = typeof cause === 'number' ? cause : isRefutation(cause) ? cause.assumed : cause.candidate
    removals.push({ candidate, by })
  }
  return removals
}

/** Plays a plan out, a wave of singles at a time, so that the contradiction found is a near one. */
function playOut(start: Board, plan: Plan, outer: Causes, needs: Map<Step, Step[]>): Refutation {
  const board = start.clone()
  const causes: Causes = new Map(outer)
  const steps: Step[] = []
  const waiting = [...plan.inner]

  function place(candidate: Candidate, cause: Step | Candidate): void {
    for (let at = listRivals(board, candidate, rivals) - 1; at >= 0; at--) causes.set(rivals[at]!, cause)
    board.place(candidate)
  }

  function recorded<T extends Step>(step: T): T {
    needs.set(
      step,
      step.removals
        .map(({ candidate }) => causes.get(candidate)!)
        .filter((cause) => typeof cause !== 'number'),
    )
    return step
  }

  place(plan.assumed, plan.assumed)
  while (board.emptied === NO_GROUP) {
    const wave: Group[] = []
    for (let group = board.nextSingle(0); group !== NO_GROUP; group = board.nextSingle(group + 1))
      wave.push(group)
    for (const group of wave) {
      if (board.emptied !== NO_GROUP || !board.options[group]) continue
      const step = recorded({
        candidate: board.firstMember(group),
        group,
        removals: removalsIn(group, causes),
      })
      steps.push(step)
      place(step.candidate, step)
    }
    if (wave.length > 0) continue
    const inner = waiting.shift()!
    // Had singles placed this candidate, they would have met its contradiction already.
    if (!board.has(inner.assumed)) continue
    const step = playOut(board, inner, causes, needs)
    steps.push(step)
    causes.set(inner.assumed, step)
    board.eliminate(inner.assumed)
  }
  return recorded({
    assumed: plan.assumed,
    steps,
    emptied: board.emptied,
    removals: removalsIn(board.emptied, causes),
  })
}

function keepOnly(needed: Set<Step>, refutation: Refutation): Refutation {
  const steps = refutation.steps.filter((step) => needed.has(step))
  return { ...refutation, steps: steps.map((step) => (isRefutation(step) ? keepOnly(needed, step) : step)) }
}

/** The proof of a plan, with only the steps that its contradiction rests on. */
export function traceRefutation(board: Board, plan: Plan): Refutation {
  const needs = new Map<Step, Step[]>()
  const whole = playOut(board, plan, new Map(), needs)
  const needed = new Set<Step>([whole])
  for (const step of needed) for (const earlier of needs.get(step)!) needed.add(earlier)
  return keepOnly(needed, whole)
}

/** One link to each removal that the proof uses, and one to each single. */
export function linksOf({ steps, removals }: Refutation): number {
  return steps.reduce(
    (sum, step) => sum + (isRefutation(step) ? linksOf(step) : step.removals.length + 1),
    removals.length,
  )
}

export function depthOf({ steps }: Refutation): number {
  return 1 + Math.max(0, ...steps.filter(isRefutation).map(depthOf))
}
