import { roundHalfUp } from '#core/scoring'
import { standardDeviation, sum } from '#core/statistics/summary'
import { forcedStepRatio, type Clarity } from './clarity'
import type { Contract } from './contract'
import { CELL_COUNT, clueCount, DIGITS, type Digits } from './grid'
import { scarcityOf } from './playouts'
import type { MetricId } from './scoring'
import type { Solve } from './solver'
import { isSingle } from './techniques'

export type Metrics = Record<MetricId, number>

const rounded = (value: number) => roundHalfUp(value, 3)

export function metricsOf(
  givens: Digits,
  { tier, log }: Solve,
  clarity: Clarity,
  contract: Contract,
): Metrics {
  const { rules } = tier && !contract.literalOrder ? tier : contract.tiers.at(-1)!
  const scarcity = scarcityOf(givens, log)
  const links = log.map((move) => move.links)
  const timesGiven = DIGITS.map((digit) =>
    givens.reduce((times, given) => times + Number(given === digit), 0),
  )
  return {
    clue_count: clueCount(givens),
    empty_cells: CELL_COUNT - clueCount(givens),
    steps: log.length,
    avg_candidates_per_empty_cell: rounded(clarity.averageCandidates),
    stall_runs: clarity.stallRuns,
    forced_step_ratio: rounded(forcedStepRatio(givens, log, rules)),
    hidden_single_scarcity: rounded(scarcity.hiddenScarcity),
    search_load: rounded(scarcity.searchLoad),
    naked_only_steps: rounded(scarcity.nakedOnly),
    opening_singles: rounded(scarcity.openingSingles),
    opening_box_singles: rounded(scarcity.openingBoxSingles),
    digit_imbalance: rounded(standardDeviation(timesGiven)),
    tier_rank: tier?.rank ?? contract.tiers.length,
    hard_steps: log.filter((move) => !isSingle(move.technique)).length,
    max_chain_length: Math.max(0, ...links),
    total_chain_links: sum(links),
    max_branch_depth: Math.max(0, ...log.map((move) => move.depth)),
  }
}
