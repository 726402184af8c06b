import { hashOf } from '#core/hash'
import type { JsonObject } from '#core/json'
import { isUtf8, refusedHeader, type GameRecords } from '#core/loader'
import type { Problem } from '#core/result'
import { putJson, type FolderReader, type Output } from '#project/files/folder'
import { recordsOf } from '#project/loader'
import type { Project } from '#project/project'
import { LEVELS } from '../game'
import { ICONS, isIconPack } from './loader/icons'
import { NOT_UTF8, refusedAsRead, stillAsRead, type IndexPath } from './loader/refused'

/** Notes what the game refuses in an index that was just read. `files` holds it and its withheld part. */
export function noteAsRead(
  reader: FolderReader,
  path: IndexPath,
  files: JsonObject,
  hasWithheld: boolean,
  faultsOf: (records: GameRecords) => Iterable<Problem>,
): void {
  const records = recordsOf(reader.draft.project, () => undefined, LEVELS)
  const bytes = reader.bytes(path)
  const problems = [...faultsOf(records), ...(!bytes || isUtf8(bytes) ? [] : [NOT_UTF8])]
  if (problems.length > 0 || hasWithheld)
    reader.draft.put('headers', refusedHeader(path), refusedAsRead(records, path, problems, files))
}

/** Puts an index and its withheld part: as they were read while they are noted and unedited, or else as `make` gives them. */
export function putIndex(
  output: Output,
  records: GameRecords,
  path: IndexPath,
  make: () => JsonObject,
): void {
  for (const [file, json] of Object.entries(stillAsRead(records, path)?.files ?? make()))
    if (json !== undefined) putJson(output, file, json)
}

/** Findings are drawn from the project alone, so it holds the files that they rest on. */
export function keepIcons(reader: FolderReader): void {
  // Any one file shows that the folder has icons of its own.
  for (const path of reader.under(ICONS).filter((file, at) => at === 0 || isIconPack(file))) {
    const bytes = reader.bytes(path)
    if (bytes) reader.draft.put('files', path, { bytes })
  }
}

export function keepUnlessUtf8(reader: FolderReader, path: string, json: unknown): void {
  const bytes = reader.bytes(path)
  if (bytes && !isUtf8(bytes)) reader.draft.put('files', path, { bytes, standsFor: hashOf(json) })
}

const carriedHeader = (path: string) => `carried/${path}`

/** Holds on to what a file by id says of ids that the project lacks, which a merge or a mended index may bring back. */
export function carry(
  reader: FolderReader,
  path: string,
  byId: Map<string, unknown>,
  isKnown: (id: string) => boolean,
): void {
  const entries = [...byId].filter(([id]) => !isKnown(id))
  if (entries.length > 0) reader.draft.put('headers', carriedHeader(path), { entries })
}

export function carriedIn({ headers }: Project, path: string): [string, unknown][] {
  const entries = headers.get(carriedHeader(path))?.entries
  return (Array.isArray(entries) ? entries : []) as [string, unknown][]
}

export function putById(
  output: Output,
  project: Project,
  path: string,
  entries: (readonly [string, unknown])[],
): void {
  const own = new Set(entries.map(([id]) => id))
  const all = [...entries, ...carriedIn(project, path).filter(([id]) => !own.has(id))]
  if (all.length > 0) putJson(output, path, Object.fromEntries(all))
}
