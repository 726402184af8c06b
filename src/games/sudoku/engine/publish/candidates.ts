// What a book and a calendar are made from. A file's puzzles and a project's come together here.
import { rate, type Rating, type Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import { canonicalForm } from '../canonical'
import { engine } from '../engine'
import { isRead, type Entry } from '../formats/entry'
import { makeDigits, parseDigits } from '../grid'
import type { SudokuModel } from '../model'
import { puzzleSchema } from '../puzzle'
import { isFault, onlySolution } from '../validity'
import type { Candidate, Faulty, Origin } from './selection'

export interface RatedContent extends Origin {
  content: unknown
  rating: Pick<Rating, 'verdict' | 'summary' | 'problems' | 'gates' | 'score'>
  /** The one in effect. */
  tier: string | undefined
}

/** The solution is always worked out afresh, so a stated one that is wrong cannot be published. */
export function candidateOf({ content, rating, tier, ...origin }: RatedContent): Candidate {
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

export function candidateOfEntry(entry: Entry, rubric: Rubric, file: string): Candidate {
  const origin = { file, place: entry.place, name: entry.name }
  if (!isRead(entry)) return faulty(origin, entry.fault)
  const rating = rate(rubric, engine.measure(entry.puzzle, rubric.model as SudokuModel))
  return candidateOf({ ...origin, content: entry.puzzle, rating, tier: rating.tier })
}

function faulty(origin: Origin, { cause, fix }: Problem): Faulty {
  return { ...origin, fault: { cause, fix } }
}
