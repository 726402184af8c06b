// The rule of Proof play: what the studio fills in for a placement, and what it accepts as the player's own step.
import type { Board } from '../board'
import { ruleFor, type Contract, type Rule, type Tier } from '../contract'
import { CELL_COUNT, GROUPS_OF, type Candidate } from '../grid'
import { applyMove, type Move } from '../move'
import { isSingle } from '../techniques'
import { boardAfter, holds } from './proof'
import { FREE_STEPS } from './run'
import { makeStep, parseStep, type Claim } from './trace'

export function singleFor(board: Board, target: Candidate, tier: Tier): Move | undefined {
  return tier.rules
    .filter(({ technique }) => isSingle(technique))
    .flatMap(({ find, caps }) => find(board, caps, Infinity))
    .find((move) => move.placed[0] === target)
}

/** The eliminating techniques of Skilled that this tier allows. A contract may have renamed its second tier. */
export function freeRules(tier: Tier, { tiers }: Contract): Rule[] {
  const skilled = tiers.find(({ id }) => id === 'skilled') ?? tiers[1] ?? tier
  return (skilled.rank < tier.rank ? skilled : tier).rules.filter(({ technique }) => !isSingle(technique))
}

/** Whether the move leaves the target alone in its cell, or in one of its houses. */
function isolates(board: Board, { eliminated }: Move, target: Candidate): boolean {
  return GROUPS_OF.subarray(target * 4, target * 4 + 4).some((group) =>
    board.membersOf(group).every((member) => member === target || eliminated.includes(member)),
  )
}

/** The fewest Skilled steps that make the target a single, and then that single. Nothing if it takes too many. */
export function justifyPlacement(
  start: Board,
  target: Candidate,
  tier: Tier,
  contract: Contract,
): Move[] | undefined {
  if (!start.has(target)) return undefined
  const direct = singleFor(start, target, tier)
  if (direct) return [direct]
  const rules = freeRules(tier, contract)
  const seen = new Set<string>()
  // Breadth first, since the steps that lead to this cell are seldom the ones that the solver would try first.
  const queue = [{ board: start, steps: [] as Move[] }]
  for (const { board, steps } of queue) {
    const isLast = steps.length === FREE_STEPS - 1
    for (const move of rules.flatMap(({ find, caps }) => find(board, caps, Infinity))) {
      const arrives = isolates(board, move, target)
      if (isLast && !arrives) continue
      const next = board.clone()
      applyMove(next, move)
      const single = arrives && singleFor(next, target, tier)
      if (single) return [...steps, move, single]
      const position = String.fromCharCode(...next.options.subarray(0, CELL_COUNT))
      if (isLast || seen.has(position)) continue
      seen.add(position)
      queue.push({ board: next, steps: [...steps, move] })
    }
  }
  return undefined
}

/**
 * The trace with the target struck, if one step of the tier removes it. Candidates are struck one at a time, and
 * the first can spoil the pattern for the rest, so a strike that the last step also makes joins that step.
 */
export function justifyStrike(
  givens: string,
  steps: readonly string[],
  target: Candidate,
  tier: Tier,
): string[] | undefined {
  const board = boardAfter(givens, steps)
  if (!board.has(target)) return undefined
  const last = steps.length > 0 ? parseStep(steps.at(-1)!) : undefined
  if (last?.placed.length === 0) {
    const earlier = steps.slice(0, -1)
    const joined = { ...last, eliminated: [...last.eliminated, target].sort((a, b) => a - b) }
    const rule = ruleFor(tier, last.technique)
    if (rule && holds(boardAfter(givens, earlier), joined, rule)) return [...earlier, makeStep(joined)]
  }
  const strikeBy = ({ technique }: Rule): Claim => ({ technique, placed: [], eliminated: [target] })
  const rule = tier.rules.find((each) => holds(board, strikeBy(each), each))
  return rule && [...steps, makeStep(strikeBy(rule))]
}
