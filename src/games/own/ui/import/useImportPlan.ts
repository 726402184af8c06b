import { useMemo } from 'react'
import type { Item } from '#core/item'
import type { Rubric } from '#core/rating'
import { MAIN_TRACK } from '#core/track'
import { applyEdit } from '#project/edit'
import { freeGameId } from '#project/edits/games'
import { itemsOf, keyOf, rubricFor, type Project } from '#project/project'
import type { OwnModel } from '../../engine/model'
import { compareLevels } from '../../engine/sources/compare'
import type { LevelPreview } from '../../engine/sources/preview'
import { game, type OwnGame } from '../../game'
import { importLevels } from '../../project/edits'

export const FATES = ['changed', 'added', 'missing', 'unchanged'] as const
export type Fate = (typeof FATES)[number]

export interface PlannedLevel {
  item: Item
  /** What a changed level was. */
  before?: Item
}

type ImportRequest = Parameters<typeof importLevels>[0]

/** What an import does to each level, found by making its edit on a copy of the project. */
export interface ImportPlan {
  /** A new game's name and id are those proposed, so that typing another name plans nothing again. */
  request: ImportRequest
  changesNothing: boolean
  rubric: Rubric<OwnGame>
  levels: Record<Fate, PlannedLevel[]>
  /** Whether added levels take their places in the main track. */
  joinsMain: boolean
  /** The names of the levels whose painted boards the source's will replace. */
  repainted: string[]
}

interface ImportChoices {
  /** The game to update. */
  heldId: string | undefined
  /** While it is being proposed, the model without rules stands in, so that the pictures need not wait. */
  model: OwnModel | undefined
  removeMissing: boolean
}

export function useImportPlan(
  project: Project,
  preview: LevelPreview | undefined,
  { heldId, model, removeMissing }: ImportChoices,
): ImportPlan | undefined {
  return useMemo(() => {
    if (!preview) return undefined
    const { set, countsModel } = preview
    const { name } = set
    const gameId = heldId ?? freeGameId(project, name)
    return planImport(project, { gameId, name, set, model: model ?? countsModel, removeMissing })
  }, [project, preview, heldId, model, removeMissing])
}

function planImport(project: Project, request: ImportRequest): ImportPlan {
  const { gameId, set } = request
  const { project: after, changes } = applyEdit(project, importLevels(request))
  const main = project.tracks.get(keyOf(gameId, MAIN_TRACK))
  const { added, changed, unchanged, missing, joinsMain } = compareLevels(
    itemsOf(project, gameId),
    set,
    main?.slots,
  )
  const stored = ({ id }: { id: string }) => ({ item: after.items.get(keyOf(gameId, id))! })
  const levels = {
    added: added.map(stored),
    changed: changed.map((level) => ({ ...stored(level), before: level.before })),
    unchanged: unchanged.map(stored),
    missing: missing.map((item) => ({ item })),
  }
  const repainted = changed.flatMap(({ before, losesPainting }) => (losesPainting ? before.name : []))
  return {
    request,
    changesNothing: changes.length === 0,
    rubric: rubricFor(after, game, gameId),
    levels,
    joinsMain,
    repainted,
  }
}
