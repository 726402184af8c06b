import type { JsonObject } from '#core/json'
import { fail, ok, type Result } from '#core/result'
import type { Case } from './case'
import { parseDifficulty } from './director'
import { generateValidatedCase } from './generator/generate'
import type { Imported, Label, Migrated } from './imported'
import type { MysteryModel } from './model'
import { parseCase } from './parse'
import { caseIn, keyOf, type CaseRecord } from './records'
import { summaryOf, UNDECIDED } from './report'
import { solve } from './solver/solve'
import { identityOf } from './wording'

export function migrateRecord({ place, fields }: CaseRecord, model: MysteryModel): Migrated {
  const key = keyOf(fields, 'difficulty') ?? keyOf(fields, 'tier')
  const given = key === undefined ? undefined : fields[key]
  if (key === undefined || given === null) return { place, fields, problems: [] }
  const text = typeof given === 'string' ? given : JSON.stringify(given)
  const difficulty = parseDifficulty(text, model)
  if (!difficulty.ok) return { place, fields, problems: difficulty.problems }
  return {
    place,
    fields: { ...fields, [key]: difficulty.value.tier },
    label: { ...difficulty.value, text },
    problems: [],
  }
}

export function importRecord(record: CaseRecord, model: MysteryModel): Imported {
  const { fields, ...migrated } = migrateRecord(record, model)
  if (migrated.problems.length > 0) return migrated
  const content = contentOf(fields, migrated.label, model)
  if (!content.ok) return { ...migrated, problems: content.problems }
  const mystery = content.value.case
  const solution = solve(mystery, model)
  const identity = identityOf(mystery)
  const given = fields[keyOf(fields, 'name') ?? keyOf(fields, 'title') ?? 'name']
  const name = typeof given === 'string' && given.trim() !== '' ? given.trim() : identity.name
  const summary = solution ? summaryOf(mystery, solution) : UNDECIDED
  return {
    ...migrated,
    found: { ...content.value, id: identity.id, name, tier: solution?.analysis?.tier, summary },
  }
}

function contentOf(
  fields: JsonObject,
  label: Label | undefined,
  model: MysteryModel,
): Result<{ case: Case; seed?: number }> {
  const content = caseIn(fields)
  if (content !== undefined) {
    const parsed = parseCase(content)
    return parsed.ok ? ok({ case: parsed.value }) : parsed
  }
  const given = fields[keyOf(fields, 'seed') ?? 'seed']
  if (!label || given === undefined) {
    return fail({
      cause: 'The record holds no case',
      fix: 'Give it a case, or both a seed and a difficulty.',
    })
  }
  const digits = typeof given === 'string' ? given.trim() : JSON.stringify(given)
  if (!/^\d{1,15}(\.0+)?$/.test(digits)) {
    return fail({ place: 'seed', cause: `Expected a whole number from 0, but found ${digits.slice(0, 40)}` })
  }
  const seed = Number(digits)
  const made = generateValidatedCase(seed, { model, tier: label.tier })
  return made.ok ? ok({ case: made.value.case, seed }) : made
}
