import type { Board } from './board'
import { CANDIDATE_COUNT, upTo, type Candidate, type Cell, type Group, type House } from './grid'
import type { TechniqueId } from './techniques'

/** A candidate that is gone, and the placed or refuted candidate that removed it. */
export interface Removal {
  candidate: Candidate
  by: Candidate
}

/** A single that follows from an assumption: all else in `group` has been removed. */
export interface Consequence {
  candidate: Candidate
  group: Group
  removals: Removal[]
}

/** An assumption, what follows from it in order, and the group that it leaves with no candidate. */
export interface Refutation {
  assumed: Candidate
  steps: (Consequence | Refutation)[]
  emptied: Group
  removals: Removal[]
}

/** Why a move is right, in few enough numbers that recording it costs next to nothing. */
export type Proof =
  | { kind: 'single'; group: Group }
  /** The `base` groups lie within as many `cover` groups, and use them up: subsets, fish, pointing, claiming. */
  | { kind: 'locked'; base: Group[]; cover: Group[] }
  | { kind: 'wing'; pivot: Cell; pincers: [Cell, Cell]; digit: number }
  /** Links along the path alternate, strong first and last, so one of its two ends is true. */
  | { kind: 'chain'; path: Candidate[] }
  /** A path from each candidate of the group to the eliminated one. Links alternate, weak first and last. */
  | { kind: 'forcing'; group: Group; branches: Candidate[][] }
  | ({ kind: 'rectangle'; corners: Cell[]; pair: number[] } & RectangleEscape)
  | { kind: 'bug'; extra: Candidate }
  | { kind: 'nishio'; refutation: Refutation }

/** How a unique rectangle avoids its deadly pattern. */
export type RectangleEscape =
  | { type: 1 }
  | { type: 2 | 5; digit: number }
  | { type: 3; house: House; partners: Cell[]; digits: number[] }
  | { type: 4 | 6; locked: Group[] }

export interface Move {
  technique: TechniqueId
  placed: readonly Candidate[]
  /** In ascending order. It leaves out what a placement removes by itself. */
  eliminated: readonly Candidate[]
  /** Links in the proof, counting those to the eliminated candidate. */
  links: number
  depth: number
  nodes: number
  proof: Proof
}

export interface Caps {
  maxChainLength: number
  maxBranchDepth: number
  maxBranchNodes: number
}

/**
 * Finds a technique's moves. A finder that meets them in tie-break order may stop once it has `wanted`
 * different ones; the others return all.
 */
export type Finder = (board: Board, caps: Caps, wanted: number) => readonly Move[]

const NONE: readonly Candidate[] = []
/** Shared, so that the moves of a solve stay in the processor's cache. */
const ALONE = upTo(CANDIDATE_COUNT).map((candidate) => [candidate])

export function placement(technique: TechniqueId, candidate: Candidate, group: Group): Move {
  const proof: Proof = { kind: 'single', group }
  return { technique, placed: ALONE[candidate]!, eliminated: NONE, links: 0, depth: 0, nodes: 0, proof }
}

/** For a handful of numbers, an insertion sort beats the built-in one many times over. */
function ascending(values: number[]): number[] {
  for (let next = 1; next < values.length; next++) {
    const value = values[next]!
    let at = next
    for (; at > 0 && values[at - 1]! > value; at--) values[at] = values[at - 1]!
    values[at] = value
  }
  return values
}

export function elimination(
  technique: TechniqueId,
  eliminated: Candidate[],
  proof: Proof,
  { links = 0, depth = 0, nodes = 0 } = {},
): Move {
  return { technique, placed: NONE, eliminated: ascending(eliminated), links, depth, nodes, proof }
}

export function applyMove(board: Board, move: Pick<Move, 'placed' | 'eliminated'>): void {
  for (let at = 0; at < move.placed.length; at++) board.place(move.placed[at]!)
  for (let at = 0; at < move.eliminated.length; at++) board.eliminate(move.eliminated[at]!)
}

/** What tie-breaks compare: the lowest candidate that a move changes. */
export function leadOf(move: Move): Candidate {
  return move.placed.length > 0 ? move.placed[0]! : move.eliminated[0]!
}

/** Equal for two moves that change the board alike. */
export function effectOf(move: Pick<Move, 'placed' | 'eliminated'>): string {
  return `${move.placed.join()}/${move.eliminated.join()}`
}

/** Adds a move unless one with the same effect is there. */
export function addDistinct(moves: Move[], move: Move): void {
  const same = (other: Move) => leadOf(other) === leadOf(move) && effectOf(other) === effectOf(move)
  if (!moves.some(same)) moves.push(move)
}
