import { fail, ok, type Result } from '../../core/result'
import { decodeText } from '../../core/text'
import type { Case } from '../../games/mystery/case'
import { directorOf } from '../../games/mystery/director'
import { generateValidatedCase } from '../../games/mystery/generator/generate'
import type { Imported } from '../../games/mystery/imported'
import { importRecord } from '../../games/mystery/migration'
import type { MysteryModel } from '../../games/mystery/model'
import { readRecords } from '../../games/mystery/records'
import { UNDECIDED } from '../../games/mystery/report'
import { casesForDays, casesFromSeed } from '../../games/mystery/result'
import type { Day } from '../../games/mystery/schedule'
import { judgeAccusation, type Accusation } from '../../games/mystery/solver/accusation'
import { proofOf } from '../../games/mystery/solver/proof'
import { solve } from '../../games/mystery/solver/solve'
import type { Signal, Tier } from '../../games/mystery/terms'
import type { Progress } from '../progress'

export { balanceTier as balance } from '../../games/mystery/balance'

interface WithModel {
  model: MysteryModel
}

export function prove({ mystery, model }: WithModel & { mystery: Case }) {
  const solution = solve(mystery, model)
  return solution
    ? ok({ steps: proofOf(mystery, solution), analysis: solution.analysis })
    : fail({ cause: UNDECIDED })
}

export function judge({ mystery, ...accusation }: Accusation & { mystery: Case }) {
  return judgeAccusation(mystery, accusation)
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

/** A case for a player: its answer stays in the worker. */
export function puzzle({ seed, ...options }: WithModel & { tier: Tier; seed: number }) {
  const made = generateValidatedCase(seed, options)
  return made.ok ? ok(made.value.case) : made
}

export function schedule({ days, model }: WithModel & { days: Day[] }) {
  return casesForDays(days, model)
}

export function importFile(
  { bytes, model }: WithModel & { bytes: Uint8Array },
  progress: Progress,
): Result<Imported[]> {
  const records = readRecords(decodeText(bytes))
  if (!records.ok) return records
  return ok(
    records.value.map((record, at, all) => {
      progress(at, all.length)
      return importRecord(record, model)
    }),
  )
}
