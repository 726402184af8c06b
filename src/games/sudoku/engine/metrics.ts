import { roundHalfUp } from '#core/scoring'
import { standardDeviation, sum } from '#core/statistics/summary'
import { forcedStepRatio, type Clarity } from './clarity'
import type { Contract } from './contract'
import { CELL_COUNT, clueCount, DIGITS } from './grid'
import { scarcityOf } from './playouts'
import type { Solved } from './rate'
import type { MetricId } from './scoring'
import { isSingle } from './techniques'

export type Metrics = Record<MetricId, number>

/**
 * The fewest empty cells that the score's ranges allow for. A fuller grid has few singles and evenly given digits
 * only because it is nearly done, which must not read as hard.
 */
const FEWEST_EMPTY = 40

const rounded = (value: number) => roundHalfUp(value, 3)

export function metricsOf(
  { givens, tier, log, solution }: Solved,
  clarity: Clarity,
  contract: Contract,
): Metrics {
  const { rules } = tier && !contract.literalOrder ? tier : contract.tiers.at(-1)!
  const scarcity = scarcityOf(givens, solution, log)
  const links = log.map((move) => move.links)
  const timesGiven = DIGITS.map(() => 0)
  for (const digit of givens) if (digit) timesGiven[digit - 1]!++
  const clues = clueCount(givens)
  const emptyCells = CELL_COUNT - clues
  const openingScale = Math.max(1, FEWEST_EMPTY / emptyCells)
  const surplusPerDigit = Math.max(0, FEWEST_EMPTY - emptyCells) / DIGITS.length
  return {
    clue_count: clues,
    empty_cells: emptyCells,
    steps: log.length,
    avg_candidates_per_empty_cell: rounded(clarity.averageCandidates),
    stall_runs: clarity.stallRuns,
    forced_step_ratio: rounded(forcedStepRatio(givens, log, rules)),
    hidden_single_scarcity: rounded(scarcity.hiddenScarcity),
    search_load: rounded(scarcity.searchLoad),
    naked_only_steps: rounded(scarcity.nakedOnly),
    opening_singles: rounded(scarcity.openingSingles * openingScale),
    opening_box_singles: rounded(scarcity.openingBoxSingles * openingScale),
    digit_imbalance: rounded(standardDeviation(timesGiven) + surplusPerDigit),
    tier_rank: tier?.rank ?? contract.tiers.length,
    hard_steps: log.filter((move) => !isSingle(move.technique)).length,
    max_chain_length: Math.max(0, ...links),
    total_chain_links: sum(links),
    max_branch_depth: Math.max(0, ...log.map((move) => move.depth)),
  }
}
