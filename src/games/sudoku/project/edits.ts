import { hashOf } from '#core/hash'
import { compareText } from '#core/text'
import type { Draft } from '#project/edit'
import type { Project } from '#project/project'
import type { Run } from '../engine/play/run'
import { sudokuRuns } from './runs'

const BOARD_SIZE = 10

/** One board, fastest first. Of equal times, the earlier stands higher. */
export function bestTimes(
  project: Pick<Project, 'documents'>,
  { ruleset, tier }: Pick<Run, 'ruleset' | 'tier'>,
) {
  return sudokuRuns
    .all(project)
    .filter(({ value }) => value.ruleset === ruleset && value.tier === tier)
    .sort((a, b) => a.value.seconds - b.value.seconds || compareText(a.value.finishedAt, b.value.finishedAt))
}

/** Puts a run on its board, which keeps only its best. */
export function recordRun(draft: Draft, run: Run): void {
  sudokuRuns.put(draft, hashOf(run).slice(0, 12), run)
  for (const { id } of bestTimes(draft.project, run).slice(BOARD_SIZE)) sudokuRuns.remove(draft, id)
}
