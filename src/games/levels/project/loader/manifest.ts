import * as z from 'zod'
import { hashOf } from '#core/hash'
import { AUTHORED, ITEM_CLASSES, type Item } from '#core/item'
import type { JsonObject } from '#core/json'
import type { GameRecords } from '#core/loader'
import type { Problem } from '#core/result'
import { acceptFields, filledText, idBy, refusedFields, restore, withhold, type Withheld } from './withheld'

const percent = z.number().min(0).max(100)

/** An entry as the game takes it. */
const entrySchema = z.object({
  id: filledText,
  name: filledText.optional(),
  class: z.enum(ITEM_CLASSES).optional(),
  difficulty: filledText.optional(),
  difficultyMeta: z
    .object({
      score: percent,
      vector: z.object({
        spatialPressure: percent,
        temporalPressure: percent,
        detectionPressure: percent,
        interactionComplexity: percent,
        paradoxRisk: percent,
      }),
      source: z.enum(['measured', AUTHORED]),
      note: filledText.optional(),
      modelVersion: filledText,
    })
    .optional(),
  tags: z.array(filledText).optional(),
  source: z
    .object({
      kind: z.enum(['manual', 'generator']),
      seed: filledText.optional(),
      profileId: filledText.optional(),
      author: filledText.optional(),
    })
    .optional(),
})

export function manifestFaults(packs: readonly unknown[]): Problem[] {
  return packs.flatMap((entry, at) =>
    refusedFields(entrySchema, entry).map(({ place, cause }) => ({
      place: `packs[${at}]${place ? `.${place}` : ''}`,
      cause: `${cause}. One bad entry loses the whole manifest`,
      fix: place?.startsWith('difficultyMeta')
        ? 'Give "score", all five axes, "source" and "modelVersion", or remove "difficultyMeta".'
        : 'Write a name in lower case, and leave out what is empty.',
    })),
  )
}

const packIdOf = idBy('id')

export function withholdPacks(entries: readonly JsonObject[]) {
  return withhold(
    entries,
    entries.map((entry) => acceptFields(entrySchema, entry)),
    packIdOf,
  )
}

export function restorePacks(packs: readonly unknown[], withheld: Withheld): unknown[] {
  return restore(packs, withheld, packIdOf)
}

/** The `difficulty` that the manifest gives a pack. */
export function manifestTier(records: GameRecords, item: Item): unknown {
  return item.stored ? item.origin?.difficulty : records.effectiveTierOf(item)
}

/** It changes with any edit that changes the manifest. */
export function manifestFingerprint(records: GameRecords): string {
  const items = records.items().sort((a, b) => a.order - b.order)
  return hashOf(items.map((item) => [item.id, item.name, item.class, item.tags, item.source, item.stored]))
}
