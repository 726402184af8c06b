import { useCallback, useEffectEvent, useLayoutEffect, useMemo } from 'react'
import { create } from 'zustand'
import type { Game, ModelOf } from '#core/game'
import { hashOf } from '#core/hash'
import { sameJson } from '#core/json'
import type { Rubric } from '#core/rating'
import type { Scoring } from '#core/scoring'
import { rebaseDraft } from '#project/model-versions'
import { takeLeftDraft, useModelDrafts, type ModelDraftRecord } from '../../storage/modelDrafts'
import { onEdit, useProject } from '../../store/project'
import { useScreenHistory } from '../../store/undo'
import { useWorkspace } from '../projects/workspace'

type Unsaved = Omit<ModelDraftRecord, 'base'>

export interface ModelDraft<G extends Game = Game> extends Unsaved {
  model: ModelOf<G>
  setModel: (model: ModelOf<G>) => void
  setScoring: (scoring: Scoring) => void
  discard: () => void
}

type Draft = ModelDraftRecord | undefined

/** Changes that one control makes within this time of each other are one step, as a drag is. */
const ONE_STEP_MS = 1000

interface Steps {
  past: Draft[]
  future: Draft[]
  last?: { control: Element | null; at: number }
}

const NO_STEPS: Steps = { past: [], future: [] }

/** By project and game. */
const useSteps = create<Record<string, Steps>>(() => ({}))

// After a change of the saved model, Undo takes that back first.
onEdit(({ changes }) => {
  if (changes.some(({ table }) => table === 'games')) useSteps.setState({}, true)
})

/**
 * Unsaved changes to a game's model. They are view state: the project knows only saved versions. A draft moves onto
 * a version that another tab saves. It steps aside once it has been saved itself, and returns if that is undone.
 * A screen that edits one `field` of the model has a draft of its own, which is saved and discarded by itself.
 */
export function useModelDraft<G extends Game>(
  gameId: string,
  saved: Rubric<G>,
  field?: keyof ModelOf<G> & string,
): ModelDraft<G> {
  const { game } = saved
  const owner = `${useWorkspace((workspace) => workspace.copy.id)} ${field ? `${gameId}/${field}` : gameId} `
  const stepLabel = `Change the unsaved ${field ?? 'model'}`
  const entry = useProject((project) => project.games.get(gameId))
  const heldKey = useModelDrafts((drafts) => Object.keys(drafts).findLast((key) => key.startsWith(owner)))
  const held = useModelDrafts((drafts) => drafts[heldKey ?? ''])
  const steps = useSteps((all) => all[owner]) ?? NO_STEPS
  const onSavedModel = useCallback(
    (key: string | undefined, kept: Draft): Draft => {
      if (kept && key === owner + hashOf(saved.model)) return { ...kept, base: saved.model }
      const model = kept?.base && entry && rebaseDraft(entry, kept.base, kept.model, field)
      // The draft and the entry are of one game.
      return model && { model, scoring: game.scoring(model as ModelOf<G>), base: saved.model }
    },
    [owner, entry, game, saved.model, field],
  )
  const draft = useMemo(() => onSavedModel(heldKey, held), [onSavedModel, heldKey, held])

  const { model, scoring } = draft ?? saved

  function show(next: Draft, nextSteps: Steps): void {
    const others = Object.entries(useModelDrafts.getState()).filter(([other]) => !other.startsWith(owner))
    const mine = next?.base ? [[owner + hashOf(next.base), next] as const] : []
    useModelDrafts.setState(Object.fromEntries([...others, ...mine]), true)
    useSteps.setState({ [owner]: nextSteps })
  }

  function keep(unsaved: Unsaved | undefined): void {
    const last = { control: document.activeElement, at: performance.now() }
    const continues = unsaved && steps.last?.control === last.control && last.at - steps.last.at < ONE_STEP_MS
    const past = continues || sameJson(unsaved?.model, draft?.model) ? steps.past : [...steps.past, draft]
    show(unsaved && { ...unsaved, base: saved.model }, { past, future: [], last })
  }

  const resume = useEffectEvent((of: string) => {
    // Another part of the screen may have resumed one since this was drawn.
    const hasChanges = Object.entries(useModelDrafts.getState()).some(
      ([key, kept]) => key.startsWith(of) && !sameJson((onSavedModel(key, kept) ?? saved).model, saved.model),
    )
    const left = !hasChanges && takeLeftDraft(of, onSavedModel)
    if (left) show(left, NO_STEPS)
  })
  useLayoutEffect(() => resume(owner), [owner])

  useScreenHistory({
    // The steps do not outlast a reload, so one Undo then takes back the whole draft.
    undoLabel: steps.past.length > 0 || !sameJson(model, saved.model) ? stepLabel : undefined,
    redoLabel: steps.future.length > 0 ? stepLabel : undefined,
    travel(direction) {
      const { past, future } = steps
      if (direction === 'past') show(past.at(-1), { past: past.slice(0, -1), future: [...future, draft] })
      else show(future.at(-1), { past: [...past, draft], future: future.slice(0, -1) })
    },
  })

  return {
    model: model as ModelOf<G>,
    scoring,
    setModel: (next) => keep({ model: next, scoring: game.scoring(next) }),
    setScoring: (next) => keep({ model: game.withScoring(model, next), scoring: next }),
    discard: () => keep(undefined),
  }
}
