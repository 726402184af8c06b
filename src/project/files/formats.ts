import type * as z from 'zod'
import type { Catalogue } from '#core/game'
import type { Result } from '#core/result'
import type { Collection } from '../collection'
import type { Project, Ratings } from '../project'
import type { Files, FolderReader, Output } from './folder'

/** All that reading and writing a project's folder needs to know about the games and the simulator. */
export interface Formats {
  catalogue: Catalogue
  storages: readonly GameStorage[]
  /** The kinds of document that are kept under `studio/`. */
  collections: readonly Collection<unknown>[]
}

/** Reads and writes a built-in game's `ownFiles`, in a format that holds each item's labels. */
export interface GameStorage {
  gameId: string
  /** By the name that each is published under. */
  schemas: Record<string, z.ZodType>
  /** Finds the game among uploaded files, or says what it looked for. */
  recognise(files: Files): Result<Recognised>
  /** Says which of its files in a folder the project does not use, if there are any. */
  describeUnused(paths: readonly string[], project: Project): string | undefined
  /** Whether a folder holds any of its files, readable or not. Another game's file of the same name is none. */
  isInFolder(reader: FolderReader): boolean
  /** Whether the project was read with the game's index, which then stays even if it lists nothing. */
  hasIndex(project: Project): boolean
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
  /** Other folders that hold a project too. */
  others?: string[]
}

export function findStorage({ storages }: Formats, gameId: string): GameStorage | undefined {
  return storages.find((storage) => storage.gameId === gameId)
}

/** The formats are much code, which a new worker loads only for a task that asks. */
export type LoadFormats = () => Promise<Formats>
