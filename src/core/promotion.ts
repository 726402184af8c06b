import type { Game, Gate, Measurement } from './game'
import { sameJson } from './json'
import { type Rating, type Rubric } from './rating'
import type { Standing } from './standing'
import { labelOf } from './term'
import { count, list } from './text'

/** The gates that keep an item from shipping, whatever its class. */
export function blockingFailures(game: Game, measured: Pick<Measurement, 'gates'> | undefined): Gate[] {
  return game.gatesBlockShipping && measured ? measured.gates.filter(({ passed }) => !passed) : []
}

/** Follows an item's name: "cannot ship, as it fails “…”." Then come the reasons, and what to do. */
export function whyBlocked(game: Game, failures: readonly Gate[]): string {
  const checks = list(failures.map(({ label }) => `“${label}”`))
  const sentences = failures.flatMap(({ id, reason }) => [reason, game.gateFixes?.[id] ?? []].flat())
  return `cannot ship, as it fails ${checks}. ${sentences.join(' ')}`
}

/** The checks that follow from one rating: schema, solution, the game's own gates, score and vector. */
export function qualityChecks(rating: Rating, { noun, scoring }: Rubric): Gate[] {
  const valid = rating.verdict !== 'invalid'
  const axes = scoring.axes.length
  const scored =
    Number.isFinite(rating.score) && scoring.axes.every(({ id }) => Number.isFinite(rating.vector?.[id]))
  return [
    {
      id: 'schema',
      label: 'Fits its schema',
      passed: valid,
      reason: valid ? `It is a well-formed ${noun}.` : rating.summary,
    },
    { id: 'solved', label: 'Is solved', passed: rating.verdict === 'solved', reason: rating.summary },
    ...rating.gates.map((gate) => ({ ...gate, id: `gate/${gate.id}` })),
    {
      id: 'scored',
      label: 'Has its score and vector',
      passed: scored,
      reason: scored
        ? `It scores ${rating.score}, on ${count(axes, 'axis', 'axes')}.`
        : `Only a solved ${noun} is scored.`,
    },
  ]
}

export function stabilityCheck(first: Measurement, second: Measurement): Gate {
  const passed = first.verdict === second.verdict && sameJson(first.metrics, second.metrics)
  const reason = passed ? 'A second run gave the same metrics.' : 'A second run gave other metrics.'
  return { id: 'stable', label: 'Measures the same twice', passed, reason }
}

export function targetCheck(tier: string | undefined, target: string | undefined, { ladder }: Rubric): Gate {
  const check = { id: 'target', label: 'Fits the slot’s target' }
  if (target === undefined) return { ...check, passed: true, reason: 'The slot has no target.' }
  const found = tier === undefined ? 'It has no tier' : `It is ${labelOf(ladder, tier)}`
  return {
    ...check,
    passed: tier === target,
    reason: `${found}, and the target is ${labelOf(ladder, target)}.`,
  }
}

/** All that a generated item must pass to enter a slot. `again` is a second measurement, once there is one. */
export function promotionChecks(
  {
    rating,
    rubric,
    effectiveTier,
    onMain,
    delta,
  }: Pick<Standing, 'rating' | 'rubric' | 'effectiveTier' | 'onMain' | 'delta'>,
  target: string | undefined,
  again: Measurement | undefined,
): Gate[] {
  if (!rating)
    return [{ id: 'measured', label: 'Is measured', passed: false, reason: 'It waits to be measured.' }]
  return [
    ...qualityChecks(rating, rubric),
    targetCheck(effectiveTier, target, rubric),
    ...(again ? [stabilityCheck(rating, again)] : []),
    ...(onMain && delta ? [OVERRIDDEN_ON_MAIN] : []),
  ]
}

const OVERRIDDEN_ON_MAIN: Gate = {
  id: 'override',
  label: 'Keeps its measured tier',
  passed: false,
  reason: 'On the main track, its override takes an approval and the class hybrid or curated.',
}

/** Whether an item may be offered for a slot: it has a tier, can ship and, if generated, passes its checks. */
export function isPromotable(itemClass: string, rating: Rating | undefined, rubric: Rubric): boolean {
  if (rating?.tier === undefined || blockingFailures(rubric.game, rating).length > 0) return false
  return itemClass !== 'generated' || qualityChecks(rating, rubric).every(({ passed }) => passed)
}
