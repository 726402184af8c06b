import { Board } from '../board'
import { cellOf, digitOf, type Candidate, type Digits } from '../grid'
import { applyMove, type Move } from '../move'
import { techniqueLabel, type TechniqueId } from '../techniques'
import { explain } from './explain'

/** The contract's log entry, and the candidates that the step changes. */
export interface LogEntry {
  step_index: number
  technique: TechniqueId
  placements: number
  eliminations: number
  inference_links: number
  branch_depth: number
  branch_nodes: number
  notes: string
  placed: { cell: number; digit: number }[]
  eliminated: { cell: number; digit: number }[]
}

const spelledOut = (candidate: Candidate) => ({ cell: cellOf(candidate), digit: digitOf(candidate) })

export function logOf(givens: Digits, moves: readonly Move[]): LogEntry[] {
  const board = Board.of(givens)
  return moves.map((move, index) => {
    const { sentence, branches = [] } = explain(move, board)
    applyMove(board, move)
    return {
      step_index: index,
      technique: move.technique,
      placements: move.placed.length,
      eliminations: move.eliminated.length,
      inference_links: move.links,
      branch_depth: move.depth,
      branch_nodes: move.nodes,
      notes: [sentence, ...branches.map((branch) => branch.sentence)].join(' '),
      placed: move.placed.map(spelledOut),
      eliminated: move.eliminated.map(spelledOut),
    }
  })
}

export function logText(log: readonly LogEntry[]): string {
  const lineOf = ({ step_index, technique, notes }: LogEntry) =>
    `${String(step_index + 1).padStart(3)}. ${techniqueLabel(technique)}: ${notes}`
  return log.map(lineOf).join('\n')
}
