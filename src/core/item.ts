import * as z from 'zod'

export const ITEM_CLASSES = ['curated', 'generated', 'hybrid', 'experimental'] as const

const problemSchema = z.object({
  file: z.string().optional(),
  place: z.string().optional(),
  cause: z.string(),
  fix: z.string().optional(),
})

/** The `source` of stored labels whose tier is an author's claim, not a measurement. */
export const AUTHORED = 'authored-override'

/** Labels as a manifest held them. They are compared with the measurement, and never trusted. */
const storedLabelsSchema = z.looseObject({
  tier: z.string().optional(),
  score: z.number().optional(),
  vector: z.record(z.string(), z.number()).optional(),
  source: z.string().optional(),
  note: z.string().optional(),
  modelVersion: z.string().optional(),
})

export const itemSchema = z.looseObject({
  /** The id of the project's game that it belongs to. */
  game: z.string(),
  /** Unique within its game. */
  id: z.string().min(1),
  name: z.string(),
  /** Its position in the game's own list. */
  order: z.number(),
  class: z.enum(ITEM_CLASSES),
  tags: z.array(z.string()),
  /** The mechanics that the author says it is about. */
  focus: z.array(z.string()).optional(),
  /** Where it came from, such as a generator and its seed. */
  source: z.unknown().optional(),
  /** While present, these are written back as they were. Once dropped, the manifest follows the measurement. */
  stored: storedLabelsSchema.optional(),
  /** Its entry in the game's manifest as it was read, so that unknown fields are written back. */
  origin: z.record(z.string(), z.unknown()).optional(),
  /** How its files were laid out, where that differs from the studio's own way. */
  layout: z.object({ indent: z.string(), newline: z.string(), end: z.string() }).optional(),
  /** Why its files could not be read. Such an item is invalid, and its files are left as they are. */
  unread: z.array(problemSchema).optional(),
  /** Plain JSON in the game's own format, with any unknown fields. Only the game looks inside. */
  content: z.unknown(),
})

export type ItemClass = (typeof ITEM_CLASSES)[number]
export type Item = z.infer<typeof itemSchema>

export function parseTags(text: string): string[] {
  return [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean)
}
