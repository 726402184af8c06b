import type * as z from 'zod'
import type { Game } from '#core/game'
import type { Result } from '#core/result'
import type { Collection } from './collection'
import type { FolderReader, Output } from './files/folder'
import type { Project, Ratings } from './project'

/** What a build of the studio knows. It is handed to whatever reads a project, which then carries it. */
export interface Catalogue {
  /** In the order of menus. */
  games: readonly Game[]
  storages: readonly GameStorage[]
  /** The kinds of document that games and the simulator keep under `studio/`. */
  collections: readonly Collection<unknown>[]
}

/** For a built-in game whose files lie outside `studio/`, in a format of its own that holds each item's labels. */
export interface GameStorage {
  gameId: string
  modelPath: string
  /** The files that describe the whole game, not one item. */
  indexPaths: readonly string[]
  /** By the name that each is published under. */
  schemas: Record<string, z.ZodType>
  /** Whether a path within a project is one of the game's files. */
  owns(path: string): boolean
  /** Finds the game among uploaded paths, all of which lie under `top`, or says what it looked for. */
  recognise(paths: readonly string[], top: string): Result<Recognised>
  /** Says which of its files in a folder the project does not use, if there are any. */
  describeUnused(paths: readonly string[], project: Project): string | undefined
  /** Reads its items and tracks. It fails, having read nothing, if the game's index cannot be read. */
  read(reader: FolderReader): Result<undefined>
  write(output: Output, project: Project, ratings: Ratings): void
}

export interface Recognised {
  /** The project's folder: empty, or ending in `/`. */
  root: string
  /** For the project, if neither the folder nor its header gives one. */
  name: string
  /** For loose files: the index that they lack. */
  loose?: Output
}

export function findGame({ games }: Catalogue, type: string): Game | undefined {
  return games.find((game) => game.id === type)
}

export function findStorage({ storages }: Catalogue, gameId: string): GameStorage | undefined {
  return storages.find((storage) => storage.gameId === gameId)
}
