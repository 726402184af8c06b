// Files that a flag such as `--out` names.
import { existsSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import type * as z from 'zod'
import { isJsonObject } from '#core/json'
import { overrideSchema } from '#core/override'
import { parseJson, parseJsonWith } from '#core/parse-json'
import { decodeText, encodeText } from '#core/text'
import { collectionsOf } from '#project/files/documents'
import type { Formats } from '#project/files/formats'
import { PROJECT_FILE } from '#project/files/paths'
import { projectFileSchema } from '#project/files/read'
import { foldPath } from '#project/files/spelling'
import { inTheWay } from '#project/files/write'
import { commit, contentOf, type Write } from './commit'
import { fileRefusal, Refusal } from './exit'
import { isProjectFile } from './folder'
import { realPath, withAncestors } from './links'
import { noteUse } from './uses'

/** For an output that a project can hold. */
export interface FileKind {
  schema: z.ZodType
  /** Whether such a file may be written at this path of a project. */
  belongsAt(path: string, exists: boolean): boolean
}

/** The model of a game that designers add. Such a game always has that file, so a new one would belong to another game. */
export function gameModelFile(schema: z.ZodType): FileKind {
  return { schema, belongsAt: (path, exists) => exists && /^studio\/games\/[^/]+\/model\.json$/.test(path) }
}

export interface OutputFile extends Omit<Write, 'bytes'> {
  /** A pipe or a device, such as `/dev/stdout`. It is written to, never replaced. */
  isStream?: boolean
}

/** Call it before the work and before reading, so that a wrong path is refused at once. */
export function claimOutput(
  formats: Formats,
  path: string | undefined,
  kind?: FileKind,
): OutputFile | undefined {
  if (!path) return undefined
  const stats = existsSync(path) ? statSync(path) : undefined
  if (stats && !stats.isFile() && !stats.isDirectory()) return { path, before: undefined, isStream: true }
  if (/[\\/]$/.test(path)) throw new Refusal({ file: path, cause: 'This is a folder, not a file' })
  const spellings = [resolve(path), join(realPath(dirname(path)), basename(path)), realPath(path)]
  const before = contentOf(path)
  noteUse(path, { name: path, role: 'output', before })

  const places = spellings.flatMap((spelling) => placesInProjects(formats, spelling))
  // A game's own file is known by its name, even with no project around it.
  const names = before ? spellings.map((spelling) => basename(spelling)) : []
  places.push(...names.filter((name) => isProjectFile(formats, name)))
  if (places.some((place) => !kind?.belongsAt(place, before !== undefined))) throw otherKind(path)
  if (kind && before && places.length > 0) {
    const held = parseJsonWith(kind.schema, decodeText(before))
    if (!held.ok) throw new Refusal(inTheWay({ file: path, ...held.problems[0]! }))
  }
  if (before && isOfOtherKind(formats, before, kind)) throw otherKind(path)
  return { path, before }
}

/** Refuses a new project whose index would be a file of a project around it. */
export function claimProject(formats: Formats, directory: string, index: string): void {
  const places = [resolve(directory), realPath(directory)].flatMap((folder) =>
    placesInProjects(formats, join(folder, index)),
  )
  if (places.some((place) => place !== index)) throw otherKind(join(directory, index))
}

export type Output = [file: OutputFile | undefined, content: () => string | Uint8Array]

/** Writes all the files or none. An output that was not asked for is skipped, and its text is never made. */
export async function writeOutputs(...outputs: Output[]): Promise<void> {
  const writes: Write[] = []
  for (const [file, make] of outputs) {
    if (!file) continue
    const content = make()
    const bytes = typeof content === 'string' ? encodeText(content) : content
    if (file.isStream) writeStream(file.path, bytes)
    else writes.push({ ...file, bytes })
  }
  if (writes.length > 0) await commit(writes)
}

function writeStream(path: string, bytes: Uint8Array): void {
  try {
    writeFileSync(path, bytes)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw fileRefusal(path, error)
  }
}

/** A project may link to a file that lies anywhere, and then only its content tells. */
function isOfOtherKind(formats: Formats, bytes: Uint8Array, kind: FileKind | undefined): boolean {
  const json = parseJson(decodeText(bytes))
  if (!json.ok || !isJsonObject(json.value) || Object.keys(json.value).length === 0) return false
  const fits = (schema: z.ZodType) => schema.safeParse(json.value).success
  if (kind && fits(kind.schema)) return false
  return [
    projectFileSchema,
    overrideSchema,
    ...formats.storages.flatMap(({ schemas }) => Object.values(schemas)),
    ...formats.catalogue.map(({ modelSchema }) => modelSchema),
    ...collectionsOf(formats).map(({ schema }) => schema),
  ].some(fits)
}

function otherKind(file: string): Refusal {
  return new Refusal({
    file,
    cause: 'This is the place of another kind of project file',
    fix: 'Write somewhere else.',
  })
}

/** The file's path within each project that would read it. */
function placesInProjects(formats: Formats, file: string): string[] {
  const indexes = formats.catalogue.flatMap(({ ownFiles }) => ownFiles?.indexPaths ?? [])
  const signs = [PROJECT_FILE, ...indexes.filter((path) => !path.includes('/'))]
  return withAncestors(dirname(file))
    .filter((folder) => signs.some((sign) => existsSync(join(folder, sign))))
    .map((root) => foldPath(relative(root, file).replaceAll(sep, '/')))
    .filter((path) => isProjectFile(formats, path))
}
