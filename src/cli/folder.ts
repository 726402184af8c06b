import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Files, Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { isClutter, isSafePath } from '#project/files/paths'
import { parseProject } from '#project/files/read'
import type { Project } from '#project/project'
import { orRefuse, Refusal } from './exit'
import { fileRefusal } from './input'
import { writeOutput } from './output'

export const DEFAULT_FOLDER = 'public/data'

const MAX_FILE_MB = 64

/** A folder on disk. A file is read only when it is asked for, so the game's other assets cost nothing. */
export function openFolder(directory: string): Folder {
  const paths = new Set(listFiles(directory, ''))
  const cache = new Map<string, Uint8Array>()
  return {
    keys: () => paths,
    get(path) {
      if (paths.has(path) && !cache.has(path)) cache.set(path, readLimited(join(directory, path)))
      return cache.get(path)
    },
  }
}

/** The project in a folder. It is refused if one of the games in `needs` cannot be read. */
export function readFolder(
  formats: Formats,
  directory: string,
  { folder = openFolder(directory), needs }: { folder?: Folder; needs?: string[] } = {},
): Project {
  return orRefuse(parseProject(formats, folder, { name: basename(resolve(directory)), needs }))
}

export async function writeFolder(directory: string, files: Files): Promise<void> {
  for (const [path, bytes] of files) {
    if (!isSafePath(path)) throw new Refusal({ file: path, cause: 'The path leaves the folder' })
    await writeOutput(join(directory, path), bytes)
  }
}

/** A link to a folder is not followed, since it may lead in a circle. */
function* listFiles(root: string, prefix: string): Generator<string> {
  for (const entry of attempt(join(root, prefix), (path) => readdirSync(path, { withFileTypes: true }))) {
    const path = prefix + entry.name
    if (isClutter(path)) continue
    if (entry.isDirectory()) yield* listFiles(root, `${path}/`)
    else if (entry.isFile() || statSync(join(root, path), { throwIfNoEntry: false })?.isFile()) yield path
  }
}

function readLimited(file: string): Uint8Array {
  if (attempt(file, (path) => statSync(path).size) > MAX_FILE_MB * 2 ** 20) {
    throw new Refusal({ file, cause: `The file is over the limit of ${MAX_FILE_MB} MB` })
  }
  return attempt(file, (path) => readFileSync(path))
}

function attempt<T>(path: string, access: (path: string) => T): T {
  try {
    return access(path)
  } catch (error) {
    throw fileRefusal(path, error)
  }
}
