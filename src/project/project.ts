import { findGame, type Catalogue, type Game } from '#core/game'
import type { Item } from '#core/item'
import type { JsonObject } from '#core/json'
import type { Model } from '#core/model'
import type { Override } from '#core/override'
import { isRubricOf, rubricOf, type Rating, type Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import type { Track } from '#core/track'

/** One game within a project. Built-in games use their type as their id. */
export interface ProjectGame {
  id: string
  /** The id of the game in the catalogue. */
  type: string
  name: string
  model: Model
  /** Oldest first. */
  earlierModels: Model[]
  /** Why a built-in game could not be read. It then stays empty, and its files are written back as they were. */
  unread?: Problem[]
}

/** A file as it was opened, kept wherever writing the project would not give the same bytes. */
export interface KeptFile {
  bytes: Uint8Array
  /** The hash of what the studio would have written in its place. Absent for a file that it does not write. */
  standsFor?: string
  /** Why it could not be read. */
  problems?: Problem[]
}

/** What each table of a project holds. Every record is immutable, and is saved and undone on its own. */
export interface TableRecords {
  /** Parts of files that are no record of their own: `project` holds the name. */
  headers: JsonObject
  /** By game id. */
  games: ProjectGame
  /** By `keyOf(game, id)`. */
  items: Item
  /** By the key of the item. */
  overrides: Override
  /** By `keyOf(game, id)`. */
  tracks: Track
  /** By `<collection>/<id>`; see `collection.ts`. */
  documents: unknown
  /** By path. */
  files: KeptFile
}

export type Table = keyof TableRecords

/** A project's records alone: plain data, which can be stored or sent to a worker. */
export type Tables = { readonly [T in Table]: ReadonlyMap<string, TableRecords[T]> }

export interface Project extends Tables {
  readonly catalogue: Catalogue
}

export const TABLES: readonly Table[] = [
  'headers',
  'games',
  'items',
  'overrides',
  'tracks',
  'documents',
  'files',
]

/** An item's rating, or nothing while it waits to be measured. */
export type Ratings = (item: Item) => Rating | undefined

/** A game id holds no colon, so a key is never ambiguous. */
export function keyOf(gameId: string, id: string): string {
  return `${gameId}:${id}`
}

export function itemKey(item: Pick<Item, 'game' | 'id'>): string {
  return keyOf(item.game, item.id)
}

export function emptyProject(catalogue: Catalogue, name: string): Project {
  const games = new Map<string, ProjectGame>()
  for (const { id, name: gameName, bundledModel } of catalogue) {
    if (bundledModel) games.set(id, { id, type: id, name: gameName, model: bundledModel, earlierModels: [] })
  }
  return {
    catalogue,
    headers: new Map([['project', { name }]]),
    games,
    items: new Map(),
    overrides: new Map(),
    tracks: new Map(),
    documents: new Map(),
    files: new Map(),
  }
}

export function tablesOf(project: Project): Tables {
  const { catalogue: _, ...tables } = project
  return tables
}

export function projectName(project: Pick<Project, 'headers'>): string {
  const name = project.headers.get('project')?.name
  return typeof name === 'string' ? name : 'Untitled project'
}

/** The game with this id under its current model. Every item and track belongs to a game that exists. */
export function rubricIn(project: Pick<Project, 'catalogue' | 'games'>, gameId: string): Rubric {
  const entry = project.games.get(gameId)
  const game = entry && findGame(project.catalogue, entry.type)
  if (!entry || !game) throw new Error(`The project has no game "${gameId}"`)
  return rubricOf(game, entry.model)
}

/** `rubricIn` for a caller that knows the game's type, and so gets its model typed. */
export function rubricFor<G extends Game>(
  project: Pick<Project, 'catalogue' | 'games'>,
  game: G,
  gameId = game.id,
): Rubric<G> {
  const rubric = rubricIn(project, gameId)
  if (!isRubricOf(game, rubric)) throw new Error(`The game "${gameId}" is not of the type "${game.id}"`)
  return rubric
}

/** In the catalogue's order, then by name. */
export function gamesOf(project: Pick<Project, 'catalogue' | 'games'>): ProjectGame[] {
  const rank = (entry: ProjectGame) => project.catalogue.findIndex(({ id }) => id === entry.type)
  return [...project.games.values()].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en'))
}

export function itemsOf(project: Pick<Project, 'items'>, gameId: string): Item[] {
  return inOrder(project.items, gameId)
}

export function tracksOf(project: Pick<Project, 'tracks'>, gameId: string): Track[] {
  return inOrder(project.tracks, gameId)
}

function inOrder<T extends Item | Track>(table: ReadonlyMap<string, T>, gameId: string): T[] {
  const records = [...table.values()].filter((record) => record.game === gameId)
  return records.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1))
}

/** The problems of whole games and of files, without those of single items. */
export function fileProblems({ games, files }: Pick<Project, 'games' | 'files'>): Problem[] {
  return [
    ...[...games.values()].flatMap((game) => game.unread ?? []),
    ...[...files.values()].flatMap((file) => file.problems ?? []),
  ]
}

/** Everything in a project that could not be read. */
export function readProblems(project: Project): Problem[] {
  return [...fileProblems(project), ...[...project.items.values()].flatMap((item) => item.unread ?? [])]
}
