// What a Generate dialog holds lives here, so that closing it loses nothing. A reload finds it in sessionStorage.
import { create } from 'zustand'
import type { Problem } from '#core/result'
import type { BatchRequest } from '../../catalogue/view'
import type { BatchEntry } from './batch'
import { makeDrafts, parseDrafts } from './storedDrafts'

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

const STORAGE_KEY = 'difficulty-studio:generate-drafts:1'

function storedDrafts(): Drafts {
  try {
    return parseDrafts(sessionStorage.getItem(STORAGE_KEY) ?? '{}')
  } catch {
    return {}
  }
}

export const useDrafts = create<Drafts>(storedDrafts)

function storeDrafts(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, makeDrafts(useDrafts.getState()))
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
