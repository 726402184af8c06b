import type { Contender } from '../../adaptive/controllers'
import type { Goal } from '../../adaptive/goal'
import { readLog, type LoggedAttempt, type LogOptions } from '../../adaptive/log'
import { simulateCohort, type Cohort, type Study } from '../../adaptive/population'
import { replayLog } from '../../adaptive/replay'
import type { RuleSet } from '../../adaptive/rules'
import { runRows } from '../../adaptive/run-csv'
import { tune } from '../../adaptive/tune'
import { makeCsv } from '../../core/sheet/csv'
import type { Progress } from '../progress'

export function cohort(input: { study: Study; cohort: Cohort; contenders: Contender[] }, progress: Progress) {
  return simulateCohort(input.study, input.cohort, input.contenders, progress)
}

export function search(
  { rules, goal, study }: { rules: RuleSet; goal: Goal; study: Study },
  progress: Progress,
) {
  return tune(rules, goal, study, progress)
}

export function log({ bytes, options }: { bytes: Uint8Array; options: LogOptions }) {
  return readLog(bytes, options)
}

export function replay({ ruleSets, attempts }: { ruleSets: RuleSet[]; attempts: LoggedAttempt[] }) {
  return ruleSets.map((rules) => replayLog(rules, attempts))
}

export function replayCsv({ rules, attempts }: { rules: RuleSet; attempts: LoggedAttempt[] }) {
  return makeCsv(runRows(rules, replayLog(rules, attempts), ({ attempt }) => attempt.player))
}
