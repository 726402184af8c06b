import * as z from 'zod'
import { reviewEventSchema } from './review'

const evidenceSchema = z.looseObject({
  /** What it is, such as "Solver trace" or "Playtest figures". */
  title: z.string(),
  text: z.string(),
})

/** An author's claim that an item belongs in another tier than the measured one. */
export const overrideSchema = z.looseObject({
  game: z.string(),
  itemId: z.string(),
  tier: z.string(),
  note: z.string(),
  evidence: z.array(evidenceSchema).optional(),
  /** It was made on a generated item, so reclassifying the item does not spare it review on the main track. */
  onGenerated: z.boolean().optional(),
  /** The claim was given up. The record stays for the sake of its history. */
  removed: z.boolean().optional(),
  /** Only ever appended to. */
  history: z.array(reviewEventSchema).optional(),
})

export type Evidence = z.infer<typeof evidenceSchema>
export type Override = z.infer<typeof overrideSchema>

/** An override with nothing but what a manifest can hold. */
export function newOverride(claim: Pick<Override, 'game' | 'itemId' | 'tier' | 'note'>): Override {
  return { ...claim }
}

/** It names both tiers, so that it stays true when the measured one moves. */
export function playtestNote(facts: {
  simulated: boolean
  harder: boolean
  measured: string
  observed: string
}): string {
  const { simulated, harder, measured, observed } = facts
  return `${simulated ? 'Simulated players' : 'Players'} find it ${harder ? 'harder' : 'easier'} than “${measured}”: it plays as “${observed}”.`
}

/** What `playtestNote` writes, or once wrote. */
const PLAYTEST_NOTE =
  /(Simulated players|Players) find it (harder|easier) than (its measured tier|“[^”]*”: it plays as “[^”]*”)\./

/** Whatever the author typed around the studio's sentence stays. */
export function replacePlaytestNote(note: string, replacement: string): string {
  return PLAYTEST_NOTE.test(note) ? note.replace(PLAYTEST_NOTE, () => replacement).trim() : note
}
