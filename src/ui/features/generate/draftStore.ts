// What a Generate dialog holds lives here, so that closing it loses nothing. A reload finds it in sessionStorage.
import { create } from 'zustand'
import { makeDrafts, parseDrafts, type Batch, type Drafts, type GenerateDraft } from './draft'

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
