import { rankOf } from '#core/rating'
import { labelOf, type Term } from '#core/term'
import type { Publishable } from '../publish/selection'
import type { BookSettings } from './settings'
import { tidy } from './typesetting'

export interface Chapter {
  /** Puzzles in no chapter make one with no title. */
  title?: string
  puzzles: Publishable[]
}

/** Fewer of a tier than this make no chapter unasked. */
const FEWEST_OF_A_TIER = 10

export function chaptersOf(
  puzzles: readonly Publishable[],
  ladder: readonly Term[],
  rule: BookSettings['chapters'],
): Chapter[] {
  const tierTitle = ({ tier }: Publishable) => (tier === undefined ? 'Unrated' : tidy(labelOf(ladder, tier)))
  const rank = ({ tier }: Publishable) => (tier === undefined ? ladder.length : rankOf(ladder, tier))
  if (rule === 'none') return runsOf(puzzles, () => undefined)
  if (rule === 'tier')
    return runsOf(
      puzzles.toSorted((a, b) => rank(a) - rank(b)),
      tierTitle,
    )
  const own = runsOf(puzzles, ({ chapter = '' }) => tidy(chapter) || undefined)
  if (own.some(({ title }) => title)) return own
  const tiers = runsOf(puzzles, tierTitle)
  const isTierByTier =
    tiers.length > 1 &&
    new Set(tiers.map(({ title }) => title)).size === tiers.length &&
    tiers.every((run) => run.puzzles.length >= FEWEST_OF_A_TIER)
  return isTierByTier ? tiers : own
}

function runsOf(puzzles: readonly Publishable[], titleOf: (puzzle: Publishable) => string | undefined) {
  const runs: Chapter[] = []
  for (const puzzle of puzzles) {
    const [last, title] = [runs.at(-1), titleOf(puzzle)]
    if (last && last.title === title) last.puzzles.push(puzzle)
    else runs.push({ title, puzzles: [puzzle] })
  }
  return runs
}
