import { AUTHORED } from '#core/item'
import { newOverride, overrideSchema, type Override } from '#core/override'
import { itemKey, keyOf } from '../project'
import { putJson, type Output, type FolderReader } from './folder'
import { overridePath } from './paths'

/** Reads the studio's records, then the claims in items' stored labels. Someone may have edited those by hand, so they win. */
export function readOverrides(reader: FolderReader, unreadGames: ReadonlyMap<string, unknown>): void {
  const { draft } = reader
  for (const path of reader.jsonUnder('studio/overrides')) {
    const override = reader.optional(path, overrideSchema)
    if (!override || !draft.project.games.has(override.game) || unreadGames.has(override.game)) continue
    if (!reader.isNamed(path, overridePath(override.game, override.itemId))) continue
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
