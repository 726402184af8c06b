import { newOverride, replacePlaytestNote, type Evidence, type Override } from '#core/override'
import type { Draft } from '../edit'
import { keyOf } from '../project'
import { describeItem, refreshLabels } from './items'

type Claim = Partial<Pick<Override, 'tier' | 'note' | 'evidence'>>

/** Stores an override, and lets the game's files follow it at the next save. */
export function putOverride(draft: Draft, override: Override): void {
  draft.put('overrides', keyOf(override.game, override.itemId), override)
  refreshLabels(draft, [keyOf(override.game, override.itemId)])
}

/**
 * Starts an override, which takes a tier, or changes the item's present one. A history carries on, but what the
 * studio wrote in the note about another tier does not.
 */
export function setOverride(draft: Draft, key: string, claim: Claim): void {
  const item = draft.project.items.get(key)
  const record = draft.project.overrides.get(key)
  const present = record?.removed ? undefined : record
  const tier = claim.tier ?? present?.tier
  if (!item || tier === undefined) return
  const start = present ?? {
    ...newOverride({ game: item.game, itemId: item.id, tier, note: '' }),
    ...(record?.history && { history: record.history }),
  }
  const note = tier === start.tier ? start.note : replacePlaytestNote(start.note, '')
  putOverride(draft, {
    ...start,
    note,
    ...claim,
    tier,
    ...(item.class === 'generated' && { onGenerated: true }),
  })
}

/** Claims a tier on the strength of some evidence. A note that the author has already written is kept. */
export function draftOverride(
  draft: Draft,
  key: string,
  { tier, note, evidence }: { tier: string; note: string; evidence: Evidence },
): void {
  const held = draft.project.overrides.get(key)
  const written = held?.removed ? '' : replacePlaytestNote(held?.note ?? '', note)
  setOverride(draft, key, { tier, note: written.trim() ? written : note })
  addEvidence(draft, key, evidence)
}

/** Evidence of the same title is replaced. Without an override, nothing happens. */
export function addEvidence(draft: Draft, key: string, evidence: Evidence): void {
  const held = draft.project.overrides.get(key)?.evidence ?? []
  const at = held.findIndex(({ title }) => title === evidence.title)
  setOverride(draft, key, { evidence: at < 0 ? [...held, evidence] : held.with(at, evidence) })
}

export function removeEvidence(draft: Draft, key: string, title: string): void {
  const held = draft.project.overrides.get(key)?.evidence ?? []
  setOverride(draft, key, { evidence: held.filter((evidence) => evidence.title !== title) })
}

/** The override is stamped while its item is still generated, so that it goes on needing its approval. */
export function reclassifyAsHybrid(draft: Draft, key: string): void {
  setOverride(draft, key, {})
  describeItem(draft, key, { class: 'hybrid' })
}

export function removeOverride(draft: Draft, key: string): void {
  const override = draft.project.overrides.get(key)
  if (!override) return
  if (override.history?.length) draft.put('overrides', key, { ...override, removed: true })
  else draft.remove('overrides', key)
  refreshLabels(draft, [key])
}
