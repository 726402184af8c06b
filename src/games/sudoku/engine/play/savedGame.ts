import * as z from 'zod'
import type { Item } from '#core/item'
import { puzzleId, puzzleName } from '../identity'
import { sudokuModelSchema } from '../model'
import { assistsSchema, RULESET_IDS } from './run'
import { sessionSchema } from './session'
import { digitsSchema, sheetSchema } from './sheet'

/** What a game is judged under. It is a copy, so that no later edit, undo or other project can change it. */
const termsSchema = z.looseObject({
  modelVersion: z.string(),
  contract: sudokuModelSchema.shape.contract,
  /** Absent for a puzzle beyond the contract. */
  tier: z.string().optional(),
  name: z.string(),
})

/** An unfinished game, all but its clock. */
export const savedGameSchema = z.looseObject({
  version: z.literal(2),
  /** The first version stored none, so such a game gets them when it is next opened. */
  terms: termsSchema.optional(),
  session: sessionSchema,
  paused: z.boolean(),
  playedAt: z.string().optional(),
})

export type Terms = z.infer<typeof termsSchema>
export type SavedGame = z.infer<typeof savedGameSchema>

/** The puzzle's name in the library, or else the name that its game began with. */
export function gameName(givens: string, item: Item | undefined, terms: Terms | undefined): string {
  return item?.name || terms?.name || puzzleName('Puzzle', puzzleId({ givens }))
}

/** The first version held one game, with its clock and without its take-backs. */
export const firstSavedGameSchema = z
  .object({
    session: z.object({
      version: z.literal(1),
      givens: digitsSchema,
      ruleset: z.enum(RULESET_IDS),
      sheet: sheetSchema,
      assists: assistsSchema,
      refusals: z.int().min(0),
    }),
    seconds: z.number().min(0),
  })
  .transform(({ session: { version, ...session }, seconds }): { game: SavedGame; seconds: number } => ({
    game: {
      version: 2,
      session: { ...session, traceVersion: version, takeBacks: [], refusedStrikes: 0 },
      paused: false,
    },
    seconds,
  }))
