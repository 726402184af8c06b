import { fail, ok, type Result } from '#core/result'
import type { Progress } from '#workers/progress'
import type { Case } from './engine/case'
import { directorOf } from './engine/director'
import type { Imported } from './engine/imported'
import { importRecord } from './engine/migration'
import type { MysteryModel } from './engine/model'
import { readRecords } from './engine/records'
import { UNDECIDED } from './engine/report'
import { casesForDates, casesFromSeed } from './engine/result'
import type { DateChanges } from './engine/schedule'
import { checkAccusation as check, type Accusation } from './engine/solver/accusation'
import { proofOf } from './engine/solver/proof'
import { solve } from './engine/solver/solve'
import type { Signal, Tier } from './engine/terms'

declare module '#workers/protocol' {
  interface TaskModules {
    mystery: typeof import('./tasks')
  }
}

export { balanceTier as balance } from './engine/balance'

interface WithModel {
  model: MysteryModel
}

export function prove({ mystery, model }: WithModel & { mystery: Case }) {
  const solution = solve(mystery, model)
  return solution
    ? ok({ steps: proofOf(mystery, solution), analysis: solution.analysis })
    : fail({ cause: UNDECIDED })
}

export function checkAccusation({ mystery, ...accusation }: Accusation & { mystery: Case }) {
  return check(mystery, accusation)
}

export function generate(
  {
    model,
    tier,
    signal,
    seed,
    count,
  }: WithModel & { tier: Tier; signal?: Signal; seed: number; count: number },
  progress: Progress,
) {
  const signalConfig = directorOf(model, tier).getSignalConfig(signal)
  return casesFromSeed(seed, count, { model, tier, signalConfig }, progress)
}

/** A date's case for a player: its answer stays in the worker. */
export function puzzle({ date, model, changes }: WithModel & { date: string; changes: DateChanges }) {
  const { results, errors } = casesForDates([date], model, changes)
  return results[0] ? ok({ mystery: results[0].case, title: results[0].title }) : fail(errors)
}

export function schedule({ dates, model, changes }: WithModel & { dates: string[]; changes: DateChanges }) {
  return casesForDates(dates, model, changes)
}

export function importFile(
  { text, model }: WithModel & { text: string },
  progress: Progress,
): Result<Imported[]> {
  const records = readRecords(text)
  if (!records.ok) return records
  return ok(
    records.value.map((record, at, all) => {
      progress(at, all.length)
      return importRecord(record, model)
    }),
  )
}
