import type { RuleSet } from '#adaptive/rules'
import { makeCsv } from '#core/csv'
import { FIT, type Fit } from '#imports/fit'
import type { ImportRequest } from '#imports/pipeline'
import type { Progress } from '#workers/progress'
import type { Contender } from './engine/controllers'
import { fitPopulation, type FitRequest } from './engine/fit/fit'
import type { Goal } from './engine/goal'
import type { LoggedAttempt } from './engine/log/attempts'
import { importLog } from './engine/log/import'
import { simulateCohort, type Cohort, type Study } from './engine/population'
import { replayLog } from './engine/replay'
import { runRows } from './engine/run-csv'
import { tune } from './engine/tune'

export * from './engine/handover/tasks'

declare module '#workers/protocol' {
  interface TaskModules {
    simulator: typeof import('./tasks')
  }
}

export function cohort(input: { study: Study; cohort: Cohort; contenders: Contender[] }, progress: Progress) {
  return simulateCohort(input.study, input.cohort, input.contenders, progress)
}

export function search(
  { rules, goal, study }: { rules: RuleSet; goal: Goal; study: Study },
  progress: Progress,
) {
  return tune(rules, goal, study, progress)
}

export function log({ bytes, request }: { bytes: Uint8Array; request: ImportRequest }) {
  return importLog(bytes, request)
}

/** Any playtest has players and times. A child's log also counts mistakes or pauses. */
export async function fit(csv: string): Promise<Fit> {
  const file = await importLog(csv)
  const { mistakes = [], longPauses = [] } =
    (file.ok && file.value.result.ok && file.value.reading.recipe.columns) || {}
  return mistakes.length + longPauses.length > 0 ? FIT.surely : FIT.no
}

export function fitChildren(request: FitRequest, progress: Progress) {
  return fitPopulation(request, progress)
}

export function replay({ ruleSets, attempts }: { ruleSets: RuleSet[]; attempts: LoggedAttempt[] }) {
  return ruleSets.map((rules) => replayLog(rules, attempts))
}

export function replayCsv({ rules, attempts }: { rules: RuleSet; attempts: LoggedAttempt[] }) {
  return makeCsv(runRows(rules, replayLog(rules, attempts), ({ attempt }) => attempt.player))
}
