import * as z from 'zod'

/** An author's claim that an item belongs in another tier than the measured one. */
export const overrideSchema = z.looseObject({
  game: z.string(),
  itemId: z.string(),
  tier: z.string(),
  note: z.string(),
})

export type Override = z.infer<typeof overrideSchema>

/** An override with nothing but what a manifest can hold. */
export function newOverride(claim: Pick<Override, 'game' | 'itemId' | 'tier' | 'note'>): Override {
  return { ...claim }
}
