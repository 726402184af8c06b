import * as z from 'zod'
import { makeJson } from '../../core/json'
import { fail, inFile, ok, type Result } from '../../core/result'
import { parseJsonWith } from '../../core/schema'
import { decodeText, encodeText } from '../../core/text'
import { FORMAT_VERSION, tooNew } from '../version'
import type { Folder } from './folder'
import { PROJECT_FILE } from './paths'

export const projectFileSchema = z.looseObject({ formatVersion: z.int().min(1), name: z.string() })

type Migration = (folder: Folder, name: string) => Folder

/** Entry n brings a folder from format n to n + 1. Each gives a new view, and leaves the files as they are. */
const MIGRATIONS: readonly Migration[] = [
  // Format 0 is a game's own data folder, which the studio has never saved.
  (folder, name) => withFile(folder, PROJECT_FILE, makeJson({ formatVersion: 1, name })),
]

/** `name` is for a folder that has none of its own. */
export function migrate(folder: Folder, name: string): Result<Folder> {
  const bytes = folder.get(PROJECT_FILE)
  const header = bytes
    ? inFile(PROJECT_FILE, parseJsonWith(projectFileSchema.pick({ formatVersion: true }), decodeText(bytes)))
    : ok({ formatVersion: 0 })
  if (!header.ok) return header
  const { formatVersion } = header.value
  if (formatVersion > FORMAT_VERSION) {
    return fail({ file: PROJECT_FILE, place: 'formatVersion', ...tooNew(formatVersion) })
  }
  return ok(MIGRATIONS.slice(formatVersion).reduce((older, step) => step(older, name), folder))
}

export function withFile(folder: Folder, path: string, content: string | Uint8Array): Folder {
  const bytes = typeof content === 'string' ? encodeText(content) : content
  return {
    keys: () => new Set([...folder.keys(), path]),
    get: (wanted) => (wanted === path ? bytes : folder.get(wanted)),
  }
}
