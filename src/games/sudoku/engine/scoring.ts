import type { Scoring } from '#core/scoring'
import type { Term } from '#core/term'
import type { SudokuModel } from './model'

type Words = Record<string, readonly [label: string, definition: string]>

const METRICS = {
  clue_count: ['Clues', 'The digits that are given.'],
  empty_cells: ['Empty cells', 'The cells that the player must fill.'],
  steps: ['Steps', 'The steps in the solver’s log.'],
  avg_candidates_per_empty_cell: [
    'Candidates a cell',
    'Candidates for each empty cell, averaged over every step.',
  ],
  stall_runs: ['Stalls', 'The times that singles run out and something harder is needed.'],
  forced_step_ratio: ['Forced steps', 'The share of steps at which there is exactly one cheapest move.'],
  hidden_single_scarcity: [
    'Hidden-single scarcity',
    'Adds 1 / (1 + hidden singles on offer) for each placement of a typical play-out.',
  ],
  search_load: [
    'Search load',
    'Empty cells to look through for each single that a box gives away, summed over a typical play-out.',
  ],
  naked_only_steps: [
    'Naked-only placements',
    'Placements in a typical play-out for which no hidden single is on offer.',
  ],
  opening_singles: [
    'Singles in the opening',
    'Singles on offer at each of the first 25 placements, scaled up for a grid with under 40 empty cells. Fewer is harder.',
  ],
  opening_box_singles: [
    'Box singles in the opening',
    'Singles that scanning a box finds, at each of the first 25 placements, scaled up for a grid with under 40 empty cells. Fewer is harder.',
  ],
  digit_imbalance: [
    'Digit imbalance',
    'How unevenly the clues are shared among the nine digits. Even is harder: no digit is nearly done. Each clue past 41 adds a ninth.',
  ],
  tier_rank: ['Tier', 'The tier’s place on the ladder, from 0.'],
  hard_steps: ['Hard steps', 'The steps that are not singles.'],
  max_chain_length: ['Longest chain', 'The most inference links in one step.'],
  total_chain_links: ['All chain links', 'Inference links in all steps together.'],
  max_branch_depth: ['Deepest branching', 'The greatest branch depth of a step.'],
} as const satisfies Words

export type MetricId = keyof typeof METRICS

const PARTS: Words = {
  scarcity: ['Scarcity', 'How few easy moves are on offer along the way.'],
  opening: ['Opening', 'How hard it is to get going.'],
  workload: ['Workload', 'How much there is to fill in, and how little each digit helps.'],
  technique: ['Technique', 'How advanced the logic is, and how often it is needed.'],
  chains: ['Chains', 'How much chain reasoning the solve takes.'],
}

function termOf(words: Words, id: string): Term {
  const [label, definition] = Object.hasOwn(words, id) ? words[id]! : [id]
  return { id, label, definition }
}

const scorings = new WeakMap<SudokuModel, Scoring>()

export function scoringOf(model: SudokuModel): Scoring {
  let scoring = scorings.get(model)
  if (!scoring) scorings.set(model, (scoring = withWords(model)))
  return scoring
}

/** Each part of the score is also an axis of the vector. */
function withWords({ score }: SudokuModel): Scoring {
  return {
    offset: score.offset,
    parts: score.parts.map((part) => ({
      ...termOf(PARTS, part.id),
      weight: part.weight,
      metrics: part.metrics.map(({ id, weight, min, max, scale, inverted }) => ({
        ...termOf(METRICS, id),
        weight,
        min,
        max,
        scale,
        inverted,
      })),
    })),
    axes: score.parts.map(({ id }) => ({ ...termOf(PARTS, id), parts: [id] })),
  }
}

export function withScoring(model: SudokuModel, { parts, offset = 0 }: Scoring): SudokuModel {
  const stored = parts.map((part) => {
    const before = model.score.parts.find(({ id }) => id === part.id)
    const metrics = part.metrics.map(({ id, weight, min, max, scale, inverted }) => {
      const {
        scale: _scale,
        inverted: _inverted,
        ...kept
      } = before?.metrics.find((metric) => metric.id === id) ?? {}
      return { ...kept, id, weight, min, max, ...(scale && { scale }), ...(inverted && { inverted }) }
    })
    return { ...before, id: part.id, weight: part.weight, metrics }
  })
  return { ...model, score: { ...model.score, offset, parts: stored } }
}
