import { create } from 'zustand'
import type { Model } from '../../../core/model'
import type { Rubric } from '../../../core/rating'
import type { Scoring } from '../../../core/scoring'

interface Stored {
  model: Model
  /** As it was typed. A game may store it otherwise, as when it scales weights to add up to 1. */
  scoring: Scoring
}

export interface ModelDraft extends Stored {
  setModel: (model: Model) => void
  setScoring: (scoring: Scoring) => void
  discard: () => void
}

/** By the model that each began from, so that a draft survives a visit to another screen, and returns with an undo. */
const drafts = new WeakMap<Model, Stored>()
const useRevision = create<number>(() => 0)

/** Unsaved changes to a game's model. They are view state: the project knows only saved versions. */
export function useModelDraft({ game, model: base, scoring: baseScoring }: Rubric): ModelDraft {
  const stored = useRevision(() => drafts.get(base))
  const { model, scoring } = stored ?? { model: base, scoring: baseScoring }
  function keep(next: Stored | undefined): void {
    if (next) drafts.set(base, next)
    else drafts.delete(base)
    useRevision.setState((revision) => revision + 1, true)
  }
  return {
    model,
    scoring,
    setModel: (next) => keep({ model: next, scoring: game.scoring(next) }),
    setScoring: (next) => keep({ model: game.withScoring(model, next), scoring: next }),
    discard: () => keep(undefined),
  }
}
