import * as z from 'zod'
import { findGame, type Game } from '#core/game'
import { itemSchema, type Item } from '#core/item'
import { sameJson } from '#core/json'
import { mergeConflictIn, parseJsonWith } from '#core/parse-json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { compareText, list } from '#core/text'
import { slotSchema, trackSchema } from '#core/track'
import {
  itemKey,
  itemsOf,
  keyOf,
  rubricIn,
  tracksOf,
  type Project,
  type ProjectGame,
  type Ratings,
} from '../project'
import { putJson, type Output, type FolderReader } from './folder'
import { findStorage, type Formats, type GameStorage } from './formats'
import { fileName, gameFolder } from './paths'

export const gameFileSchema = z.looseObject({ type: z.string(), name: z.string() })
export const itemLineSchema = itemSchema.omit({
  game: true,
  stored: true,
  origin: true,
  layout: true,
  unread: true,
})
export const trackFileSchema = trackSchema.omit({ game: true })

const MAX_REPORTED_LINES = 50
const GAME_PATH = /^studio\/games\/([^/:]+)\//

const byVersion = new Intl.Collator('en', { numeric: true })

/** Gives a game its models. Without a model file the bundled one applies, but never in place of a broken one. */
function readModels(
  reader: FolderReader,
  entry: Omit<ProjectGame, 'model' | 'earlierModels'>,
): Result<undefined> {
  const { catalogue } = reader.draft.project
  const game = findGame(catalogue, entry.type)
  if (!game) {
    const types = list(
      catalogue.map(({ id }) => `"${id}"`),
      'or',
    )
    return fail({ file: `${gameFolder(entry.id)}/game.json`, place: 'type', cause: `Expected ${types}` })
  }
  const path = modelPath(game, entry.id)
  const bound = game.modelBoundDocument
  const assumed = bound && reader.has(`studio/${bound.key}.json`) ? bound.assumed : game.bundledModel
  const model = assumed && !reader.has(path) ? ok(assumed) : reader.required(path, game.modelSchema)
  if (!model.ok) return model
  const earlierModels = reader.jsonUnder(`${gameFolder(entry.id)}/models`).flatMap((file) => {
    const earlier = reader.optional(file, game.modelSchema)
    return earlier && reader.isNamed(file, earlierModelPath(entry.id, earlier.modelVersion)) ? [earlier] : []
  })
  earlierModels.sort((a, b) => byVersion.compare(a.modelVersion, b.modelVersion))
  reader.draft.put('games', entry.id, { ...entry, model: model.value, earlierModels })
  return ok(undefined)
}

/** Reads every game, and gives the problems of each that it cannot read. Their files are left as they are. */
export function readGames(
  reader: FolderReader,
  formats: Formats,
  needs: readonly string[],
): Map<string, Problem[]> {
  const inStudio = reader.under('studio/games').flatMap((path) => GAME_PATH.exec(path)?.[1] ?? [])
  const unread = new Map<string, Problem[]>()
  for (const id of new Set([...reader.draft.project.games.keys(), ...inStudio])) {
    const storage = findStorage(formats, id)
    if (storage && !needs.includes(id) && !storage.isInFolder(reader)) continue
    const read = storage ? readStoredGame(reader, storage) : readGame(reader, id)
    if (read.ok) continue
    unread.set(id, read.problems)
    const builtIn = reader.draft.project.games.get(id)
    if (builtIn) reader.draft.put('games', id, { ...builtIn, unread: read.problems })
    else reader.report(reader.under(gameFolder(id))[0]!, read.problems)
  }
  return unread
}

function readStoredGame(reader: FolderReader, storage: GameStorage): Result<undefined> {
  const models = readModels(reader, reader.draft.project.games.get(storage.gameId)!)
  if (models.ok) return storage.read(reader)
  const items = reader.dryRun((trial) => storage.read(trial))
  return items.ok ? models : fail([...models.problems, ...items.problems])
}

function readGame(reader: FolderReader, id: string): Result<undefined> {
  const path = `${gameFolder(id)}/game.json`
  const builtIn = reader.draft.project.games.get(id)
  const header =
    builtIn && !reader.has(path)
      ? ok({ type: id, name: builtIn.name })
      : reader.required(path, gameFileSchema)
  if (!header.ok) return header
  const models = readModels(reader, { ...header.value, id })
  if (!models.ok) return models
  readItems(reader, id)
  for (const file of reader.jsonUnder(`${gameFolder(id)}/tracks`)) {
    const track = reader.optional(file, trackFileSchema)
    if (!track || !reader.isNamed(file, trackPath(id, track.id))) continue
    reader.draft.put('tracks', keyOf(id, track.id), { ...track, game: id })
  }
  return ok(undefined)
}

function readItems(reader: FolderReader, gameId: string): void {
  const path = itemsPath(gameId)
  const text = reader.text(path) ?? ''
  const conflict = mergeConflictIn(text)
  if (conflict) reader.report(path, [conflict])
  let faults = 0
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '' || /^([<=>|])\1{6}/.test(line)) continue
    const parsed = parseJsonWith(itemLineSchema, line)
    if (parsed.ok && !reader.draft.project.items.has(keyOf(gameId, parsed.value.id))) {
      const item: Item = { ...parsed.value, game: gameId }
      reader.draft.put('items', itemKey(item), item)
    } else if (++faults <= MAX_REPORTED_LINES) {
      const { place, cause } = parsed.ok
        ? { place: 'id', cause: 'An earlier line has this id' }
        : parsed.problems[0]!
      reader.report(path, [
        { place: [`line ${index + 1}`, place?.replace('line 1, ', '')].filter(Boolean).join(', '), cause },
      ])
    }
  }
}

export function makeGame(
  output: Output,
  formats: Formats,
  project: Project,
  ratings: Ratings,
  entry: ProjectGame,
): void {
  const { game } = rubricIn(project, entry.id)
  const { id, model, earlierModels, unread, ...header } = entry
  const storage = findStorage(formats, id)
  const [items, tracks] = [itemsOf(project, id), tracksOf(project, id)]
  const isEmpty = items.length + tracks.length === 0
  const isBound = game.modelBoundDocument && project.documents.has(game.modelBoundDocument.key)
  if (isEmpty && (unread || (!storage?.hasIndex(project) && !isBound && sameJson(model, game.bundledModel))))
    return

  putJson(output, modelPath(game, id), model)
  for (const earlier of earlierModels) putJson(output, earlierModelPath(id, earlier.modelVersion), earlier)
  if (storage) return storage.write(output, project, ratings)
  putJson(output, `${gameFolder(id)}/game.json`, header)
  // An item a line, sorted by id, so that two branches seldom touch the same line.
  const lines = items
    .sort((a, b) => compareText(a.id, b.id))
    .map((item) => `${JSON.stringify(inSchemaOrder(itemLineSchema, item))}\n`)
  output.set(itemsPath(id), lines.join(''))
  for (const track of tracks) {
    const slots = track.slots.map((slot) => inSchemaOrder(slotSchema, slot))
    putJson(output, trackPath(id, track.id), inSchemaOrder(trackFileSchema, { ...track, slots }))
  }
}

/** Known fields first, so that the file does not depend on the order of the edits. The folder names the game. */
function inSchemaOrder(schema: z.ZodObject, record: object): object {
  const known = Object.fromEntries(Object.keys(schema.shape).map((field) => [field, undefined]))
  return { ...known, ...record, game: undefined }
}

function modelPath(game: Game, gameId: string): string {
  return game.ownFiles?.modelPath ?? `${gameFolder(gameId)}/model.json`
}

function itemsPath(gameId: string): string {
  return `${gameFolder(gameId)}/items.jsonl`
}

function trackPath(gameId: string, trackId: string): string {
  return `${gameFolder(gameId)}/tracks/${fileName(trackId)}`
}

function earlierModelPath(gameId: string, version: string): string {
  return `${gameFolder(gameId)}/models/${fileName(version)}`
}
