import { hashOf } from '#core/hash'
import { sameJson } from '#core/json'
import { compareText } from '#core/text'
import type { Draft } from '#project/edit'
import type { Project } from '#project/project'
import { isUnderEarlierRule, type Run } from '../engine/play/run'
import { sudokuRuns } from './runs'

const BOARD_SIZE = 10

interface TimesBoard extends Pick<Run, 'ruleset' | 'tier'> {
  /** Proof runs under the earlier rule are kept apart. */
  earlierRule?: boolean
}

export const boardOf = (run: Run): TimesBoard => ({
  ruleset: run.ruleset,
  tier: run.tier,
  earlierRule: isUnderEarlierRule(run),
})

/** One board, fastest first. Of equal times, the earlier stands higher. */
export function bestTimes(
  project: Pick<Project, 'documents'>,
  { ruleset, tier, earlierRule = false }: TimesBoard,
) {
  return sudokuRuns
    .all(project)
    .filter(({ value }) => sameJson(boardOf(value), { ruleset, tier, earlierRule }))
    .sort((a, b) => a.value.seconds - b.value.seconds || compareText(a.value.finishedAt, b.value.finishedAt))
}

/** Puts a run on its board, which keeps only its best. A game has one run, even if two tabs finish it at once. */
export function recordRun(draft: Draft, gameId: string, run: Run): void {
  sudokuRuns.put(draft, hashOf(gameId).slice(0, 12), run)
  for (const { id } of bestTimes(draft.project, boardOf(run)).slice(BOARD_SIZE)) sudokuRuns.remove(draft, id)
}
