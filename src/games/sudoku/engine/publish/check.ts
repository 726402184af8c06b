// What a book and a calendar are made from. A file's puzzles and a project's come together here.
import type { Measurement } from '#core/game'
import type { Rating } from '#core/rating'
import type { Problem } from '#core/result'
import { scoreOf } from '#core/scoring'
import { canonicalForm } from '../canonical'
import { engine } from '../engine'
import { isRead, type Entry } from '../formats/entry'
import { makeDigits, parseDigits } from '../grid'
import type { SudokuModel } from '../model'
import { puzzleSchema } from '../puzzle'
import { scoringOf } from '../scoring'
import { isFault, onlySolution } from '../validity'
import type { CheckedPuzzle, Faulty, Origin } from './selection'

export interface RatedContent extends Origin {
  content: unknown
  rating: Pick<Rating, 'verdict' | 'summary' | 'problems' | 'gates' | 'score'>
  /** The one in effect. */
  tier: string | undefined
}

/** The solution is always worked out afresh, so a stated one that is wrong cannot be published. */
export function checkPuzzle({ content, rating, tier, ...origin }: RatedContent): CheckedPuzzle {
  const { givens } = puzzleSchema.safeParse(content).data ?? {}
  const isSound = rating.verdict === 'solved' || rating.verdict === 'undecided'
  if (givens === undefined || !isSound) return faulty(origin, rating.problems[0] ?? { cause: rating.summary })
  const solution = onlySolution(parseDigits(givens))
  if (isFault(solution)) return faulty(origin, solution)
  return {
    ...origin,
    givens,
    solution: makeDigits(solution),
    canonical: canonicalForm(givens),
    tier,
    score: rating.score,
    failed: rating.gates.filter(({ passed }) => !passed),
  }
}

export function checkEntry(entry: Entry, model: SudokuModel, file: string): CheckedPuzzle {
  const origin = { file, place: entry.place, name: entry.name }
  if (!isRead(entry)) return faulty(origin, entry.fault)
  const measured: Measurement = engine.measure(entry.puzzle, model)
  const { tier, metrics } = measured
  const score = tier === undefined ? undefined : scoreOf(scoringOf(model), metrics).score
  return checkPuzzle({ ...origin, content: entry.puzzle, rating: { ...measured, score }, tier })
}

function faulty(origin: Origin, { cause, fix }: Problem): Faulty {
  return { ...origin, fault: { cause, fix } }
}
