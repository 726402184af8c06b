import { useMemo } from 'react'
import { create } from 'zustand'
import type { Game, ModelOf } from '#core/game'
import { hashOf } from '#core/hash'
import { sameJson } from '#core/json'
import type { Model } from '#core/model'
import type { Rubric } from '#core/rating'
import type { Scoring } from '#core/scoring'
import { rebaseDraft } from '#project/model-versions'
import { onEdit, useProject } from '../../store/project'
import { useScreenHistory } from '../../store/undo'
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

/** `base` is the saved model that the draft began from. */
type Draft = (Unsaved & { base?: Model }) | undefined

/** By project, game and the hash of that model. A game has one draft at most. */
type Drafts = Record<string, Draft>

const STORAGE_KEY = 'difficulty-studio:model-drafts:1'
const CHANGE = 'Change the unsaved model'

/** Changes that one control makes within this time of each other are one step, as a drag is. */
const ONE_STEP_MS = 1000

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
 */
export function useModelDraft<G extends Game>(gameId: string, saved: Rubric<G>): ModelDraft<G> {
  const { game } = saved
  const owner = `${useWorkspace((workspace) => workspace.copy.id)} ${gameId} `
  const entry = useProject((project) => project.games.get(gameId))
  const held = useDrafts((drafts) => Object.entries(drafts).findLast(([key]) => key.startsWith(owner))?.[1])
  const steps = useSteps((all) => all[owner]) ?? NO_STEPS
  const key = owner + hashOf(saved.model)
  const own = useDrafts((drafts) => drafts[key])
  const draft = useMemo((): Draft => {
    if (own) return { ...own, base: saved.model }
    const model = held?.base && entry && rebaseDraft(entry, held.base, held.model)
    // The draft and the entry are of one game.
    return model && { model, scoring: game.scoring(model as ModelOf<G>), base: saved.model }
  }, [own, held, entry, game, saved.model])

  const { model, scoring } = draft ?? saved

  function show(next: Draft, nextSteps: Steps): void {
    const others = Object.entries(useDrafts.getState()).filter(([other]) => !other.startsWith(owner))
    const mine = next?.base ? [[owner + hashOf(next.base), next] as const] : []
    useDrafts.setState(Object.fromEntries([...others, ...mine]), true)
    useSteps.setState({ [owner]: nextSteps })
  }

  function keep(unsaved: Unsaved | undefined): void {
    const last = { control: document.activeElement, at: performance.now() }
    const continues = unsaved && steps.last?.control === last.control && last.at - steps.last.at < ONE_STEP_MS
    const past = continues || sameJson(unsaved?.model, draft?.model) ? steps.past : [...steps.past, draft]
    show(unsaved && { ...unsaved, base: saved.model }, { past, future: [], last })
  }

  useScreenHistory({
    // The steps do not outlast a reload, so one Undo then takes back the whole draft.
    undoLabel: steps.past.length > 0 || !sameJson(model, saved.model) ? CHANGE : undefined,
    redoLabel: steps.future.length > 0 ? CHANGE : undefined,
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
