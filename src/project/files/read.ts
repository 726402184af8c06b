import * as z from 'zod'
import { sameBytes } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { encodeText } from '#core/text'
import { applyEdit } from '../edit'
import { emptyProject, type Project } from '../project'
import { dropRawRows } from '../raw-rows'
import { FORMAT_VERSION, tooNew } from '../version'
import { readDocuments } from './documents'
import { FolderReader, type Files, type Folder } from './folder'
import type { Formats } from './formats'
import { readGames } from './games'
import { readOverrides } from './overrides'
import { PROJECT_FILE } from './paths'
import { respell } from './spelling'
import { contentHash, makeFiles, NO_FILE } from './write'

export const projectFileSchema = z.looseObject({ formatVersion: z.int().min(1), name: z.string() })

export const NO_PROJECT: Problem = {
  cause: `This folder holds no project: it has neither ${PROJECT_FILE} nor a manifest of level packs`,
  fix: 'To make a project from your own level files, import them.',
}

export interface ReadOptions {
  /** For a folder that has no name of its own. */
  name: string
  /** The ids of games that the caller cannot do without. */
  needs?: readonly string[]
}

/**
 * Reads what a folder says, for callers that will not write it all back. A fault stays with its item, file or game.
 * The whole is refused only for a broken header, a newer format, a needed game, or when nothing else is there.
 */
export function parseProject(formats: Formats, folder: Folder, options: ReadOptions): Result<Project> {
  return parse(formats, folder, options).parsed
}

function parse(formats: Formats, folder: Folder, options: ReadOptions) {
  let fatal: Problem[] = []
  let taken = new Set<string>()
  const { project } = applyEdit(emptyProject(formats.catalogue, options.name), (draft) => {
    const reader = new FolderReader(folder, draft)
    fatal = readInto(reader, formats, options)
    taken = reader.taken
  })
  return { parsed: fatal.length > 0 ? fail(fatal) : ok(project), taken }
}

function readInto(reader: FolderReader, formats: Formats, { name, needs = [] }: ReadOptions): Problem[] {
  const header = readHeader(reader, name)
  if (!header.ok) return header.problems
  reader.draft.put('headers', 'project', header.value)
  const unread = readGames(reader, formats, needs)
  readOverrides(reader, unread)
  readDocuments(reader, formats)
  dropRawRows(reader.draft)
  const { project } = reader.draft
  const isBare = !reader.has(PROJECT_FILE) && project.items.size === 0
  if (isBare && unread.size === 0 && !formats.storages.some((storage) => storage.hasIndex(project)))
    return [NO_PROJECT]
  return [...unread].flatMap(([gameId, problems]) => (isBare || needs.includes(gameId) ? problems : []))
}

/** A game's own data folder has no header until the studio first saves it. */
function readHeader(reader: FolderReader, name: string): Result<z.infer<typeof projectFileSchema>> {
  if (!reader.has(PROJECT_FILE)) return ok({ formatVersion: FORMAT_VERSION, name })
  const outline = reader.required(PROJECT_FILE, projectFileSchema.pick({ formatVersion: true }))
  if (outline.ok && outline.value.formatVersion > FORMAT_VERSION) {
    return fail({ file: PROJECT_FILE, place: 'formatVersion', ...tooNew(outline.value.formatVersion) })
  }
  return reader.required(PROJECT_FILE, projectFileSchema)
}

/** Reads a folder so that `writeProject` gives back every one of its bytes but players' raw rows, with accents spelled as in the ids. */
export function readProject(formats: Formats, folder: Folder, options: ReadOptions): Result<Project> {
  const { parsed, taken } = parse(formats, folder, options)
  if (!parsed.ok) return parsed
  // Everything that was just read has its stored labels, so no rating is needed.
  const made = makeFiles(formats, parsed.value, () => undefined)
  const kept = new Map(parsed.value.files)
  const files: Files = new Map()
  for (const path of new Set([...folder.keys(), ...taken])) {
    const bytes = folder.get(path)
    if (bytes) files.set(path, bytes)
  }
  for (const [path, bytes] of respell(files, [...made.keys(), ...kept.keys()])) {
    const text = made.get(path)
    if (text !== undefined && sameBytes(encodeText(text), bytes) && !kept.has(path)) continue
    const standsFor = contentHash(path, text) ?? (taken.has(path) && !kept.has(path) ? NO_FILE : undefined)
    kept.set(path, { ...kept.get(path), bytes, standsFor })
  }
  return ok(applyEdit({ ...parsed.value, files: kept }, dropRawRows).project)
}
