import * as z from 'zod'
import { parseJsonWith } from '#core/parse-json'
import type { Problem } from '#core/result'
import type { BatchRequest } from '../../catalogue/view'
import type { BatchEntry } from './batch'

export interface Batch {
  /** The settings, and the hash of the model, that made it. It is offered under no others. */
  request: BatchRequest
  model: string
  entries: BatchEntry[]
  /** The keys of those that the user ticked or, in bulk, unticked. */
  toggled: string[]
  running: boolean
  /** Of work that shows in no entry yet, counted in items. */
  progress?: number
  problems: Problem[]
  /** The user asked for it. The dialog makes its first batch unasked. */
  isAsked: boolean
}

export interface GenerateDraft {
  /** As the form shows it. */
  request: BatchRequest
  batch?: Batch
  /** The id of the track to add to, or the title of a new one. */
  into?: { trackId: string } | { title: string }
}

/** By project, game and slot. */
export type Drafts = Record<string, GenerateDraft | undefined>

/** The rest of sessionStorage is left to other drafts. */
const MAX_CHARS = 1_500_000

const requestSchema = z.looseObject({ tier: z.string(), seed: z.string(), count: z.number() })
const batchSchema = z.object({
  request: requestSchema,
  entries: z.array(z.object({ key: z.string(), item: z.object({ id: z.string(), name: z.string() }) })),
  toggled: z.array(z.string()),
  problems: z.array(z.object({ cause: z.string() })),
})
const draftsSchema = z.record(
  z.string(),
  z.object({
    request: requestSchema,
    batch: z.custom<Batch>((batch) => batchSchema.safeParse(batch).success).optional(),
    into: z.union([z.object({ trackId: z.string() }), z.object({ title: z.string() })]).optional(),
  }),
)

/** Damaged text gives none. */
export function parseDrafts(text: string): Drafts {
  const drafts = parseJsonWith(draftsSchema, text)
  return drafts.ok ? drafts.value : {}
}

/** A batch that is too large to store is left to be made again from its seed. */
export function makeDrafts(drafts: Drafts, room = MAX_CHARS): string {
  const fitting = Object.entries(drafts).map(([key, draft]) => {
    const size = JSON.stringify(draft?.batch?.entries ?? []).length
    if (draft?.batch && size > room)
      return [key, { ...draft, batch: { ...draft.batch, entries: [], progress: 0, running: true } }]
    room -= size
    return [key, draft]
  })
  return JSON.stringify(Object.fromEntries(fitting))
}
