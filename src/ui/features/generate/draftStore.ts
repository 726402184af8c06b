// What a Generate dialog holds lives here, so that closing it loses nothing. A reload finds it in sessionStorage.
import { create } from 'zustand'
import { ifStorageWorks } from '../../storage/ifStorageWorks'
import { makeDrafts, parseDrafts, type Batch, type Drafts, type GenerateDraft } from './draft'

const STORAGE_KEY = 'difficulty-studio:generate-drafts:1'

export const useDrafts = create<Drafts>(() =>
  parseDrafts(ifStorageWorks(() => sessionStorage.getItem(STORAGE_KEY)) ?? '{}'),
)

/** With storage blocked or full, a draft lasts until the page is reloaded. */
function storeDrafts(): void {
  ifStorageWorks(() => sessionStorage.setItem(STORAGE_KEY, makeDrafts(useDrafts.getState())))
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
