// What a Generate dialog holds lives here, so that closing it loses nothing. A reload finds it in sessionStorage.
import * as z from 'zod'
import { create } from 'zustand'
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

type Drafts = Record<string, GenerateDraft | undefined>

const STORAGE_KEY = 'difficulty-studio:generate-drafts:1'
/** The rest of sessionStorage is left to other drafts. */
const MAX_CHARS = 1_500_000

const requestSchema = z.looseObject({ tier: z.string(), seed: z.string(), count: z.number() })
const draftsSchema = z.record(
  z.string(),
  z.looseObject({
    request: requestSchema,
    batch: z.custom<Batch>((batch) => batchSchema.safeParse(batch).success).optional(),
  }),
)
const batchSchema = z.object({
  request: requestSchema,
  entries: z.array(z.object({ key: z.string(), item: z.object({ id: z.string(), name: z.string() }) })),
  toggled: z.array(z.string()),
  problems: z.array(z.object({ cause: z.string() })),
})

function storedDrafts(): Drafts {
  try {
    const stored = parseJsonWith(draftsSchema, sessionStorage.getItem(STORAGE_KEY) ?? '{}')
    return stored.ok ? stored.value : {}
  } catch {
    return {}
  }
}

/** By project, game and slot. */
export const useDrafts = create<Drafts>(storedDrafts)

/** A batch that is too large to store is made again from its seed. */
function storeDrafts(): void {
  let room = MAX_CHARS
  const fitting = Object.entries(useDrafts.getState()).map(([key, draft]) => {
    const size = JSON.stringify(draft?.batch?.entries ?? []).length
    if (draft?.batch && size > room)
      return [key, { ...draft, batch: { ...draft.batch, entries: [], progress: 0, running: true } }]
    room -= size
    return [key, draft]
  })
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(Object.fromEntries(fitting)))
  } catch {
    // With storage blocked or full, a draft lasts until the page is reloaded.
  }
}

window.addEventListener('pagehide', storeDrafts)
// A browser may unload a hidden tab without a word.
document.addEventListener('visibilitychange', storeDrafts)

export function changeDraft(key: string, change: Partial<GenerateDraft>): void {
  useDrafts.setState(({ [key]: draft }) => (draft ? { [key]: { ...draft, ...change } } : {}))
}

export function changeBatch(key: string, change: Partial<Batch>): void {
  const batch = useDrafts.getState()[key]?.batch
  if (batch) changeDraft(key, { batch: { ...batch, ...change } })
}
