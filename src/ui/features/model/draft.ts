import { create } from 'zustand'
import type { Game, ModelOf } from '#core/game'
import { hashOf } from '#core/hash'
import type { Model } from '#core/model'
import type { Rubric } from '#core/rating'
import type { Scoring } from '#core/scoring'
import { useWorkspace } from '../projects/workspace'

interface Unsaved {
  model: Model
  /** As it was typed. A game may store it otherwise, as when it scales weights to add up to 1. */
  scoring: Scoring
}

export interface ModelDraft<G extends Game = Game> extends Unsaved {
  model: ModelOf<G>
  setModel: (model: ModelOf<G>) => void
  setScoring: (scoring: Scoring) => void
  discard: () => void
}

type Drafts = Record<string, Unsaved | undefined>

const STORAGE_KEY = 'difficulty-studio:model-drafts:1'

function draftsOfThisTab(): Drafts {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') as Drafts
  } catch {
    return {}
  }
}

const useDrafts = create<Drafts>(draftsOfThisTab)

useDrafts.subscribe((drafts) => {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(drafts))
  } catch {
    // With storage blocked or full, a draft lasts until the page is reloaded.
  }
})

/**
 * Unsaved changes to a game's model. They are view state: the project knows only saved versions. A draft is kept
 * under the model that it began from, so it steps aside when that is replaced, and returns with an undo.
 */
export function useModelDraft<G extends Game>(
  gameId: string,
  { game, model: base, scoring: baseScoring }: Rubric<G>,
): ModelDraft<G> {
  const key = `${useWorkspace((workspace) => workspace.copy.id)} ${gameId} ${hashOf(base)}`
  const { model, scoring } = useDrafts((drafts) => drafts[key]) ?? { model: base, scoring: baseScoring }
  const keep = (unsaved: Unsaved | undefined) => useDrafts.setState({ [key]: unsaved })
  return {
    // The key holds the hash of the saved model, so the draft is of the same game.
    model: model as ModelOf<G>,
    scoring,
    setModel: (next) => keep({ model: next, scoring: game.scoring(next) }),
    setScoring: (next) => keep({ model: game.withScoring(model, next), scoring: next }),
    discard: () => keep(undefined),
  }
}
