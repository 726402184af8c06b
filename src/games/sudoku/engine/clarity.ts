import { Board } from './board'
import type { Rule } from './contract'
import type { Digits } from './grid'
import { applyMove, effectOf, type Move } from './move'
import { isSingle } from './techniques'

export interface Clarity {
  /** Candidates for each empty cell before a step, averaged over every step. */
  averageCandidates: number
  /** Maximal runs of steps that are not singles. */
  stallRuns: number
}

const board = new Board()

export function clarityOf(givens: Digits, log: readonly Move[]): Clarity {
  board.load(givens)
  let density = 0
  let stallRuns = 0
  let stalled = false
  for (const move of log) {
    density += board.candidateCount / board.emptyCells
    if (!stalled && !isSingle(move.technique)) stallRuns++
    stalled = !isSingle(move.technique)
    applyMove(board, move)
  }
  return { averageCandidates: density / Math.max(1, log.length), stallRuns }
}

/** Whether the bucket of the move played offers no move with another effect. */
function isForced(played: Move, rules: readonly Rule[]): boolean {
  if (isSingle(played.technique)) {
    for (let group = board.nextSingle(0); group >= 0; group = board.nextSingle(group + 1)) {
      if (board.firstMember(group) !== played.placed[0]) return false
    }
    return true
  }
  const from = rules.findIndex((rule) => rule.technique === played.technique)
  const effect = effectOf(played)
  return rules
    .slice(from)
    .filter((rule) => rule.bucket === rules[from]!.bucket)
    .every(({ find, caps }) => find(board, caps, 2).every((move) => effectOf(move) === effect))
}

/** The share of steps at which exactly one cheapest move existed. */
export function forcedStepRatio(givens: Digits, log: readonly Move[], rules: readonly Rule[]): number {
  board.load(givens)
  let forced = 0
  for (const move of log) {
    if (isForced(move, rules)) forced++
    applyMove(board, move)
  }
  return forced / Math.max(1, log.length)
}
