import * as z from 'zod'
import { itemSchema, type Item } from '../../core/item'
import { mergeConflictIn, sameJson } from '../../core/json'
import { fail, ok, type Result } from '../../core/result'
import { parseJsonWith } from '../../core/schema'
import { compareText, list } from '../../core/text'
import { slotSchema, trackSchema } from '../../core/track'
import { findGame, GAMES } from '../../games/registry'
import { itemKey, itemsOf, keyOf, LEVELS, tracksOf, type Project, type ProjectGame } from '../project'
import { putJson, type Output, type Reading } from './folder'
import { fileName, gameFolder, modelPath } from './paths'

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

const byVersion = new Intl.Collator('en', { numeric: true })

/** Gives a game its models. Without a model file the bundled one applies, but never in place of a broken one. */
export function readModels(
  reading: Reading,
  entry: Omit<ProjectGame, 'model' | 'earlierModels'>,
): Result<undefined> {
  const game = findGame(entry.type)
  if (!game) {
    const types = list(
      GAMES.map(({ id }) => `"${id}"`),
      'or',
    )
    return fail({ file: `${gameFolder(entry.id)}/game.json`, place: 'type', cause: `Expected ${types}` })
  }
  const path = modelPath(entry.id)
  const model =
    game.bundledModel && !reading.has(path) ? ok(game.bundledModel) : reading.required(path, game.modelSchema)
  if (!model.ok) return model
  const earlierModels = reading.jsonUnder(`${gameFolder(entry.id)}/models`).flatMap((file) => {
    const earlier = reading.optional(file, game.modelSchema)
    return earlier && reading.isNamed(file, earlierModelPath(entry.id, earlier.modelVersion)) ? [earlier] : []
  })
  earlierModels.sort((a, b) => byVersion.compare(a.modelVersion, b.modelVersion))
  reading.draft.put('games', entry.id, { ...entry, model: model.value, earlierModels })
  return ok(undefined)
}

/** Reads every game but the level packs. One that cannot be read is reported, and its files are left as they are. */
export function readGames(reading: Reading): void {
  const ids = new Set(
    reading.under('studio/games').map((path) => /^studio\/games\/([^/:]+)\//.exec(path)?.[1]),
  )
  for (const id of ids) {
    if (id === undefined || id === LEVELS) continue
    const read = readGame(reading, id)
    const present = reading.under(gameFolder(id))
    for (const problem of read.ok ? [] : read.problems) {
      reading.report(present.find((path) => path === problem.file) ?? present[0]!, [problem])
    }
  }
}

function readGame(reading: Reading, id: string): Result<undefined> {
  const path = `${gameFolder(id)}/game.json`
  const builtIn = reading.draft.project.games.get(id)
  const header =
    builtIn && !reading.has(path)
      ? ok({ type: id, name: builtIn.name })
      : reading.required(path, gameFileSchema)
  if (!header.ok) return header
  const models = readModels(reading, { ...header.value, id })
  if (!models.ok) return models
  readItems(reading, id)
  for (const file of reading.jsonUnder(`${gameFolder(id)}/tracks`)) {
    const track = reading.optional(file, trackFileSchema)
    if (!track || !reading.isNamed(file, trackPath(id, track.id))) continue
    reading.draft.put('tracks', keyOf(id, track.id), { ...track, game: id })
  }
  return ok(undefined)
}

function readItems(reading: Reading, gameId: string): void {
  const path = itemsPath(gameId)
  const text = reading.text(path) ?? ''
  const conflict = mergeConflictIn(text)
  if (conflict) reading.report(path, [conflict])
  let faults = 0
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '' || /^([<=>|])\1{6}/.test(line)) continue
    const parsed = parseJsonWith(itemLineSchema, line)
    if (parsed.ok && !reading.draft.project.items.has(keyOf(gameId, parsed.value.id))) {
      const item: Item = { ...parsed.value, game: gameId }
      reading.draft.put('items', itemKey(item), item)
    } else if (++faults <= MAX_REPORTED_LINES) {
      const { place, cause } = parsed.ok
        ? { place: 'id', cause: 'An earlier line has this id' }
        : parsed.problems[0]!
      reading.report(path, [
        { place: [`line ${index + 1}`, place?.replace('line 1, ', '')].filter(Boolean).join(', '), cause },
      ])
    }
  }
}

export function makeGame(output: Output, project: Project, entry: ProjectGame): void {
  const { id, model, earlierModels, ...header } = entry
  const items = id === LEVELS ? [] : itemsOf(project, id)
  const tracks = id === LEVELS ? [] : tracksOf(project, id)
  const untouched = items.length + tracks.length === 0 && sameJson(model, findGame(entry.type)?.bundledModel)
  if (id !== LEVELS && untouched) return

  putJson(output, modelPath(id), model)
  for (const earlier of earlierModels) putJson(output, earlierModelPath(id, earlier.modelVersion), earlier)
  if (id === LEVELS) return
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

function itemsPath(gameId: string): string {
  return `${gameFolder(gameId)}/items.jsonl`
}

function trackPath(gameId: string, trackId: string): string {
  return `${gameFolder(gameId)}/tracks/${fileName(trackId)}`
}

function earlierModelPath(gameId: string, version: string): string {
  return `${gameFolder(gameId)}/models/${fileName(version)}`
}
