import type { JsonObject } from '#core/json'
import type { Problem } from '#core/result'
import type { Case } from './case'
import type { Difficulty } from './director'
import type { Tier } from './terms'

export interface Label extends Difficulty {
  /** As the record gave it. */
  text: string
}

export interface Migrated {
  place: string
  /** The record with its label as a tier's number. All else is as it was. */
  fields: JsonObject
  label?: Label
  problems: Problem[]
}

/** How many records each legacy name covered, and the tier that it became. */
export function legacyCounts(records: readonly Pick<Migrated, 'label'>[]) {
  const counts = new Map<string, { from: string; to: Tier; records: number }>()
  for (const { label } of records) {
    if (!label?.legacy) continue
    const from = label.text.trim().toLowerCase()
    counts.set(from, { from, to: label.tier, records: (counts.get(from)?.records ?? 0) + 1 })
  }
  return [...counts.values()].sort((a, b) => a.to - b.to)
}

/** A record that is ready to import, or the problems that keep it out. */
export interface Imported extends Omit<Migrated, 'fields'> {
  found?: {
    id: string
    name: string
    case: Case
    /** Present when the record held no case, and this one was generated for it. */
    seed?: number
    /** Absent unless it has exactly one culprit. */
    tier?: Tier
    summary: string
  }
}

/** A problem with one record, placed within its file. */
export function within(place: string, problem: Problem): Problem {
  return { ...problem, place: [place, problem.place].filter(Boolean).join(', ') }
}
