import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import { withAddedItems } from '#core/ramp/source-order'
import { MAIN_TRACK } from '#core/track'
import type { Draft, Edit } from '#project/edit'
import { addGame, saveModel } from '#project/edits/games'
import { addItems, orderItems, removeItems, setContent } from '#project/edits/items'
import { addTrack, changeSlots } from '#project/edits/tracks'
import { itemKey, itemsOf, keyOf, rubricFor } from '#project/project'
import { boardOf, originOf } from '../engine/level'
import type { OwnModel } from '../engine/model'
import { compareLevels, type Comparison, type MatchedLevel } from '../engine/sources/compare'
import type { LevelSet } from '../engine/sources/level-set'
import { withHeldImageIds } from '../engine/sources/maps/image-ids'
import { game, OWN } from '../game'
import { storedImages, storeImages } from './images'

interface LevelImport {
  gameId: string
  /** For a new game. One that exists keeps its name. */
  name: string
  /** One that differs from the game's own becomes its next version. */
  model: OwnModel
  set: LevelSet
  /** Whether to remove the levels that the source no longer has. Their slots stay, and are reported. */
  removeMissing?: boolean
  /** Whether to keep added levels out of a main track that exists, even one that follows the source. */
  keepTracks?: boolean
}

/** Makes a game of a set of levels, or brings one in line with a newer set. The designer's work on it stays. */
export function importLevels({ gameId, name, model, set, removeMissing, keepTracks }: LevelImport): Edit {
  return (draft) => {
    if (!draft.project.games.has(gameId)) addGame(draft, { id: gameId, type: OWN, name, model })
    storeModel(draft, gameId, model, set)

    const mainKey = keyOf(gameId, MAIN_TRACK)
    const held = itemsOf(draft.project, gameId)
    const newer = withHeldImageIds(set, held, storedImages(draft.project, gameId))
    const comparison = compareLevels(held, newer, draft.project.tracks.get(mainKey)?.slots)
    const { added, changed, unchanged, missing, joinsMain } = comparison
    addItems(
      draft,
      gameId,
      added.map(({ id, content, origin }) => ({ id, name: content.name, content, source: origin })),
    )
    for (const level of [...changed, ...unchanged]) storeLevel(draft, level)
    if (removeMissing) removeItems(draft, missing.map(itemKey))
    orderItems(draft, gameId, mergedOrder(held, comparison))
    storeImages(draft, gameId, newer.images)

    if (!joinsMain || (keepTracks && draft.project.tracks.has(mainKey))) return
    if (!draft.project.tracks.has(mainKey))
      addTrack(draft, { game: gameId, id: MAIN_TRACK, title: 'Main', slots: [] })
    const source = comparison.levels.map(({ id, origin }) => ({ id, chapter: origin.chapter }))
    changeSlots(draft, mainKey, (slots) => withAddedItems(slots, source, new Set(idsOf(added))))
  }
}

/** How the source is read moves no score, so a change to that alone is no new version of the model. */
function storeModel(draft: Draft, gameId: string, model: OwnModel, set: LevelSet): void {
  const reading = {
    recipe: set.recipe ? { ...model.recipe, ...set.recipe } : model.recipe,
    symbolNames: set.symbolNames ? { ...model.symbolNames, ...set.symbolNames } : model.symbolNames,
  }
  const held = rubricFor(draft.project, game, gameId).model
  const [kept, given] = [
    { ...held, ...reading },
    { ...model, ...reading },
  ]
  if (!sameJson(given, kept)) saveModel(draft, gameId, given)
  else if (!sameJson(kept, held))
    draft.put('games', gameId, { ...draft.project.games.get(gameId)!, model: kept })
}

function storeLevel(draft: Draft, { before, content, origin }: MatchedLevel): void {
  const key = itemKey(before)
  // A name that was typed in the studio stays until the source itself renames the level.
  const sourceName = originOf(before)?.name ?? contentOf(game, before)?.name
  const newName = origin.name ?? content.name
  const keepsName = newName === sourceName || (origin.positional && before.name !== sourceName)
  const described = { ...before, name: keepsName ? before.name : newName, source: origin }
  if (!sameJson(described, before)) draft.put('items', key, described)
  if (!sameJson(content, before.content)) setContent(draft, key, content)
}

/** The source's order. A level that it lacks stays after the one that it followed, as the source may be only a part. */
function mergedOrder(held: readonly Item[], { levels, missing }: Comparison): string[] {
  const runs = runsAfter(idsOf(held), new Set(idsOf(missing)))
  return [...(runs.get(undefined) ?? []), ...levels.flatMap(({ id }) => [id, ...(runs.get(id) ?? [])])]
}

const idsOf = (levels: readonly { id: string }[]) => levels.map(({ id }) => id)

/** Each run of chosen ids, under the id that comes before it. */
function runsAfter(ids: readonly string[], chosen: ReadonlySet<string>): Map<string | undefined, string[]> {
  const runs = new Map<string | undefined, string[]>()
  let previous: string | undefined
  for (const id of ids) {
    if (!chosen.has(id)) previous = id
    else if (!runs.get(previous)?.push(id)) runs.set(previous, [id])
  }
  return runs
}

/** A map's layers, or a JSON level's record, would fall out of step with painted rows. */
export function canSetRows(item: Item): boolean {
  const level = contentOf(game, item)
  return level !== undefined && level.rows.length > 0 && !level.map && level.record === undefined
}

/** Paints a level. The source's rows are remembered, so that a newer source can tell whose change is whose. */
export function setRows(gameId: string, itemId: string, rows: readonly string[]): Edit {
  return (draft) => {
    const key = keyOf(gameId, itemId)
    const item = draft.project.items.get(key)
    const level = contentOf(game, item)
    if (!item || !level || sameJson(level.rows, rows)) return
    const origin = originOf(item)
    const sourceRows = origin?.rows ?? level.rows
    if (origin)
      draft.put('items', key, {
        ...item,
        source: { ...origin, rows: sameJson(sourceRows, rows) ? undefined : sourceRows },
      })
    setContent(draft, key, { ...level, ...boardOf(rows) })
  }
}
