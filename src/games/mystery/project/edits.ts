import type { Item } from '#core/item'
import type { Draft } from '#project/edit'
import { addItems, freeItemId } from '#project/edits/items'
import type { Case } from '../engine/case'
import type { DateChanges } from '../engine/schedule'
import { MYSTERY, TIER_IDS, type Tier } from '../engine/terms'
import { schedules } from './schedules'

export interface NewCase {
  id: string
  name: string
  case: Case
  /** The tier that it was generated for, or that its record claimed. */
  tier?: Tier
  /** Present when it was generated. */
  seed?: number
}

export function addCases(draft: Draft, cases: readonly NewCase[]): void {
  const items = cases.map(({ id, name, case: content, tier, seed }) => {
    const origin: Partial<Item> | undefined =
      seed === undefined
        ? tier && { stored: { tier: TIER_IDS[tier] } }
        : { class: 'generated', source: { generator: MYSTERY, tier, seed } }
    return { id: freeItemId(draft.project, MYSTERY, id), name, content, ...origin }
  })
  addItems(draft, MYSTERY, items)
}

/** Sets one date apart from the weekly pattern. With no change, the date follows the pattern again. */
export function changeDate(draft: Draft, date: string, change?: DateChanges[string]): void {
  const schedule = schedules.get(draft.project, MYSTERY) ?? { version: 1, dates: {} }
  const { [date]: earlier, ...others } = schedule.dates
  const entries = Object.entries(change ? { ...others, [date]: { ...earlier, ...change } } : others)
  const dates = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)))
  schedules.put(draft, MYSTERY, { ...schedule, dates })
}
