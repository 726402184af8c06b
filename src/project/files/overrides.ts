import { newOverride, overrideSchema, type Override } from '../../core/override'
import { itemKey, keyOf } from '../project'
import { putJson, type Output, type Reading } from './folder'
import { AUTHORED } from './manifest'
import { overridePath } from './paths'

/** Reads the studio's records, then the manifest's claims. Someone may have edited those by hand, so they win. */
export function readOverrides(reading: Reading): void {
  const { draft } = reading
  for (const path of reading.jsonUnder('studio/overrides')) {
    const override = reading.optional(path, overrideSchema)
    if (!override || !draft.project.games.has(override.game)) continue
    if (!reading.isNamed(path, overridePath(override.game, override.itemId))) continue
    draft.put('overrides', keyOf(override.game, override.itemId), override)
  }
  for (const item of draft.project.items.values()) {
    if (item.stored?.source !== AUTHORED) continue
    const claim = {
      game: item.game,
      itemId: item.id,
      tier: item.stored.tier ?? '',
      note: item.stored.note ?? '',
    }
    const record = draft.project.overrides.get(itemKey(item))
    const override = record ? { ...record, ...claim, removed: undefined } : newOverride(claim)
    // Reclassifying the item later must not spare this claim its review.
    draft.put(
      'overrides',
      itemKey(item),
      item.class === 'generated' ? { ...override, onGenerated: true } : override,
    )
  }
}

export function makeOverride(output: Output, override: Override): void {
  putJson(output, overridePath(override.game, override.itemId), overrideSchema.parse(override))
}
