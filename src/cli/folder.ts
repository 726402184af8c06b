import { existsSync, readdirSync, readFileSync, statSync, type Dirent } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { makeJson, sameJson } from '#core/json'
import { compareText, listSome } from '#core/text'
import { collectionsOf } from '#project/files/documents'
import type { Folder } from '#project/files/folder'
import type { Formats } from '#project/files/formats'
import { foldersHolding, isClutter, isSafePath, PROJECT_FILE } from '#project/files/paths'
import { NO_PROJECT, parseProject, readProject, type ReadOptions } from '#project/files/read'
import { prefixesOf, respell } from '#project/files/spelling'
import { blockedEdits, writeProject } from '#project/files/write'
import type { Project, Ratings } from '#project/project'
import { mayHoldRawRows, withoutRawRows } from '#project/raw-rows'
import { commit } from './commit'
import { attempt, orRefuse, Refusal } from './exit'
import { linkFault, realPath, withAncestors } from './links'
import { refuseIfUsed } from './uses'

export const DEFAULT_FOLDER = 'public/data'

const MAX_FILE_MB = 64

type Entry = 'file' | 'folder' | 'linked folder' | 'broken link'

export interface DiskFolder extends Folder {
  /** Each path that was asked for, with what it held. */
  read: ReadonlyMap<string, Uint8Array | undefined>
  /** A file that is no longer as it was read. */
  changedFile: () => string | undefined
}

/**
 * A folder on disk, with its links followed. A file is read only when it is asked for, so the game's other assets
 * cost nothing. Names are matched exactly, so that a disk that ignores letter case gives the same project.
 */
export function openFolder(directory: string, { mayBeAbsent = false } = {}): DiskFolder {
  const listings = new Map<string, Map<string, Entry>>()
  const read = new Map<string, Uint8Array | undefined>()

  function listing(folder: string): Map<string, Entry> {
    if (!listings.has(folder)) listings.set(folder, listFolder(join(directory, folder)))
    return listings.get(folder)!
  }

  /** What lies at a path, or the broken link on the way to it. */
  function find(path: string): { at: string; entry: Entry } | undefined {
    let found: { at: string; entry: Entry } = { at: '', entry: 'folder' }
    for (const name of path === '' ? [] : path.split('/')) {
      if (found.entry === 'broken link') break
      const entry = found.entry === 'file' ? undefined : listing(found.at).get(name)
      if (!entry) return undefined
      found = { at: within(found.at, name), entry }
    }
    return found
  }

  /** `entered` holds the folders that a link must not lead to: each is walked once, so no loop goes on. */
  function* walk(folder: string, entered: Set<string>, isNeeded: boolean): Generator<string> {
    for (const [name, entry] of listing(folder)) {
      const path = within(folder, name)
      if (entry === 'file' || entry === 'broken link') {
        yield path
        continue
      }
      try {
        const real = realPath(join(directory, path))
        if (entry === 'linked folder' && entered.has(real)) continue
        yield* walk(path, entered.add(real), isNeeded)
      } catch (error) {
        if (isNeeded || !(error instanceof Refusal)) throw error
      }
    }
  }

  // This refuses a broken link by its name.
  const root = realPath(directory)
  if (mayBeAbsent && !existsSync(directory)) listings.set('', new Map())
  else listing('')

  return {
    read,
    keys(folder = '') {
      if (!find(folder)?.entry.endsWith('folder')) return []
      const steps = prefixesOf(folder).map((step) => join(directory, step))
      const above = [root, ...steps.map(realPath)].flatMap(withAncestors)
      // A folder that cannot be listed matters only where the project's files lie.
      return walk(folder, new Set(above), folder !== '')
    },
    get(path) {
      if (!read.has(path))
        read.set(path, find(path)?.entry === 'file' ? readLimited(join(directory, path)) : undefined)
      return read.get(path)
    },
    brokenLink(path) {
      const found = find(path)
      const fault = found?.entry === 'broken link' && linkFault(join(directory, found.at))
      return fault ? { file: found.at, ...fault } : undefined
    },
    changedFile() {
      const now = openFolder(directory, { mayBeAbsent })
      const changed = [...read].find(([path, bytes]) => !sameJson(bytes, now.get(path)))
      return changed && join(directory, changed[0])
    },
  }
}

/** The project in a folder. It is refused if one of the games in `needs` cannot be read. */
export function readFolder(
  formats: Formats,
  directory: string,
  { folder = openFolder(directory), needs }: { folder?: Folder; needs?: string[] } = {},
): Project {
  const project = parseProject(formats, folder, { name: basename(resolve(directory)), needs })
  if (!project.ok) refuseIfAboveProject(formats, folder, directory)
  if (project.ok || project.problems[0] !== NO_PROJECT) return orRefuse(project)
  const fix = 'To score your own level files, use "measure". To make a project of them, use "import".'
  throw new Refusal({ ...NO_PROJECT, file: directory, fix })
}

/** For a folder that could not be read as a project. A repository's top is easily given for its data folder. */
export function refuseIfAboveProject(formats: Formats, folder: Folder, directory: string): void {
  const paths = [...folder.keys()]
  const indexes = formats.catalogue.flatMap(({ ownFiles }) => ownFiles?.indexPaths ?? [])
  if ([PROJECT_FILE, ...indexes].some((path) => paths.includes(path))) return
  const below = foldersHolding(PROJECT_FILE, paths).map((root) => join(directory, root.slice(0, -1)))
  if (below.length === 0) return
  throw new Refusal({
    file: directory,
    cause: 'This folder holds no project at its top, but one lies within it',
    fix: `Name that folder: ${listSome(below)}.`,
  })
}

/** With the bytes of the project's own files, so that `changedFiles` knows which of them it must leave alone. */
export function readForEditing(formats: Formats, folder: Folder, options: ReadOptions): Project {
  const keys = (below?: string) =>
    [...folder.keys(below)].filter((path) => below !== undefined || isProjectFile(formats, path))
  return orRefuse(readProject(formats, { ...folder, keys }, options))
}

/** What to write to make the folder's project `after`: the files that differ, hold raw rows, or are lacking. */
export function changedFiles(
  formats: Formats,
  folder: DiskFolder,
  before: Project,
  after: Project,
  ratings: Ratings,
): Map<string, Uint8Array | undefined> {
  const files = writeProject(formats, after, ratings)
  const blocked = blockedEdits(after, files)
  if (blocked.length > 0) throw new Refusal(...blocked.map(({ problem }) => problem))
  const onDisk = [...folder.read].flatMap(([path, bytes]) => (bytes ? [path] : []))
  const old = respell(writeProject(formats, before, ratings), onDisk)
  const fresh = respell(files, onDisk)
  const changed = [...new Set([...fresh.keys(), ...old.keys()])].filter((path) =>
    (folder.get(path) ?? before.files.get(path))
      ? !sameJson(mayHoldRawRows(path) ? folder.get(path) : old.get(path), fresh.get(path))
      : fresh.has(path),
  )
  return new Map(changed.map((path) => [path, fresh.get(path)]))
}

/** The playtests in a folder that hold raw rows, each with the text to write in its place. */
export function rawRowRewrites(folder: Folder, project: Project): [path: string, text: string][] {
  return [...project.documents].flatMap(([key, document]) => {
    const path = `studio/${key}.json`
    const bytes = mayHoldRawRows(path) && folder.get(path)
    return bytes && !withoutRawRows('files', path, { bytes }) ? [[path, makeJson(document)]] : []
  })
}

/** Writes these files, or none if what was read from `folder` has changed since. A path without bytes is removed. */
export async function writeFolder(
  directory: string,
  files: ReadonlyMap<string, Uint8Array | undefined>,
  folder = openFolder(directory, { mayBeAbsent: true }),
): Promise<void> {
  const writes = [...files].map(([path, bytes]) => {
    if (!isSafePath(path)) throw new Refusal({ file: path, cause: 'The path leaves the folder' })
    refuseIfUsed(join(directory, path))
    return { path: join(directory, path), bytes, before: folder.get(path) }
  })
  await commit(writes, folder.changedFile)
}

/** Whether a project would read a file at this path. */
export function isProjectFile(formats: Formats, path: string): boolean {
  if (path === PROJECT_FILE || formats.catalogue.some(({ ownFiles }) => ownFiles?.includes(path))) return true
  const folders = ['games', 'overrides', ...collectionsOf(formats).map(({ folder }) => folder)]
  return /\.jsonl?$/.test(path) && folders.some((folder) => path.startsWith(`studio/${folder}/`))
}

/** A sentence for each game that has files here which the project does not use. */
export function unusedFiles(formats: Formats, directory: string, folder: DiskFolder, project: Project) {
  const real = (path: string) => realPath(join(directory, path))
  const unread = [...folder.keys()].filter(
    (path) => !folder.read.has(path) && isProjectFile(formats, path) && !folder.brokenLink?.(path),
  )
  if (unread.length === 0) return []
  // Through a link, a file that is in use may have a second name.
  const used = new Set([...folder.read].flatMap(([path, bytes]) => (bytes ? [real(path)] : [])))
  const unused = unread.filter((path) => !used.has(real(path)))
  return formats.storages.flatMap((storage) => storage.describeUnused(unused, project) ?? [])
}

function within(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`
}

function listFolder(folder: string): Map<string, Entry> {
  const entries = attempt(folder, () => readdirSync(folder, { withFileTypes: true }))
  return new Map(
    entries
      .sort((a, b) => compareText(a.name, b.name))
      .flatMap((dirent) => {
        const entry = isClutter(dirent.name) ? undefined : entryOf(join(folder, dirent.name), dirent)
        return entry ? [[dirent.name, entry] as const] : []
      }),
  )
}

function entryOf(path: string, dirent: Dirent): Entry | undefined {
  const isLink = dirent.isSymbolicLink()
  // Emacs marks an open file with a hidden link to nowhere.
  if (isLink && !existsSync(path)) return dirent.name.startsWith('.') ? undefined : 'broken link'
  const target = isLink ? statSync(path) : dirent
  if (target.isDirectory()) return isLink ? 'linked folder' : 'folder'
  return target.isFile() ? 'file' : undefined
}

export function refuseIfTooLarge(file: string, size: number): void {
  if (size > MAX_FILE_MB * 2 ** 20)
    throw new Refusal({ file, cause: `The file is over the limit of ${MAX_FILE_MB} MB` })
}

function readLimited(file: string): Uint8Array {
  refuseIfTooLarge(
    file,
    attempt(file, () => statSync(file).size),
  )
  return attempt(file, () => readFileSync(file))
}
