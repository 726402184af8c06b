import { create } from 'zustand'
import { hashOf } from '#core/hash'
import type { Model } from '#core/model'
import type { Scoring } from '#core/scoring'
import { ifStorageWorks } from './ifStorageWorks'

// A draft belongs to its tab, so it lies in sessionStorage. A tab that closes leaves it in localStorage for the next.
// With storage blocked or full, a draft lasts until the page is reloaded.

export interface ModelDraftRecord {
  model: Model
  /** As it was typed. A game may store it otherwise, as when it scales weights to add up to 1. */
  scoring: Scoring
  /** The saved model that the draft began from. */
  base?: Model
}

/** By project, game and the hash of that model, with spaces between. A game, or one `game/field`, has one draft at most. */
type Drafts = Record<string, ModelDraftRecord>

const OWN = 'difficulty-studio:model-drafts:1'
const LEFT = 'difficulty-studio/left-model-draft/'

export const useModelDrafts = create<Drafts>(
  () => ifStorageWorks(() => JSON.parse(sessionStorage.getItem(OWN) ?? '{}') as Drafts) ?? {},
)

export function keepModelDrafts(): void {
  function forEachDraft(work: (name: string, text: string) => void): void {
    for (const [key, draft] of Object.entries(useModelDrafts.getState())) {
      const text = JSON.stringify([key, draft])
      ifStorageWorks(() => work(`${LEFT}${key} ${hashOf(text)}`, text))
    }
  }
  const takeBack = () => forEachDraft((name) => localStorage.removeItem(name))
  useModelDrafts.subscribe((drafts) =>
    ifStorageWorks(() => sessionStorage.setItem(OWN, JSON.stringify(drafts))),
  )
  window.addEventListener('pagehide', () => forEachDraft((name, text) => localStorage.setItem(name, text)))
  // The tab may only have been reloaded, or have gone to another site and come back.
  window.addEventListener('pageshow', takeBack)
  takeBack()
}

/** Takes the drafts that closed tabs left under keys with this start, until `revive` finds one that still counts. */
export function takeLeftDraft(
  start: string,
  revive: (key: string, draft: ModelDraftRecord) => ModelDraftRecord | undefined = () => undefined,
): ModelDraftRecord | undefined {
  return ifStorageWorks(() => {
    for (const name of Object.keys(localStorage).filter((each) => each.startsWith(LEFT + start))) {
      const text = localStorage.getItem(name) ?? ''
      localStorage.removeItem(name)
      const draft = revive(...(JSON.parse(text) as [string, ModelDraftRecord]))
      if (draft) return draft
    }
    return undefined
  })
}
