// The files behind a command's PATH arguments.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path'
import type { Problem } from '#core/result'
import type { Files } from '#project/files/folder'
import { sizeProblem } from '#project/files/limits'
import { foldersHolding, PROJECT_FILE } from '#project/files/paths'
import { foldPath } from '#project/files/spelling'
import { Refusal } from './exit'
import { openFolder } from './folder'
import { inputName, readInput } from './input'
import { withAncestors } from './links'

export interface SourceKind {
  /** Which of a given folder's files to read. A file that is named itself is always read. */
  chooseFiles(paths: string[]): string[]
  /** The files that this one needs, as paths like its own. `siblings` are the names in its folder. */
  referencedFiles?(path: string, bytes: Uint8Array, siblings: readonly string[]): string[]
}

export interface Sources {
  /** By their paths from the nearest folder that holds them all, so that a project never depends on where they lay. */
  files: Files
  /** Names a problem's file as the user would. */
  locate: (problem: Problem) => Problem
}

/** Standard input can be read only once. */
let piped: Promise<Uint8Array> | undefined
const listings = new Map<string, string[]>()

/** `except` are the command's other inputs, such as a model, which may lie among the sources. */
export async function readSources(
  paths: readonly string[],
  kind: SourceKind,
  except: readonly (string | undefined)[] = [],
): Promise<Sources> {
  const named = paths.filter((path) => path !== '-')
  const others = new Set(except.map((path) => path && resolve(path)))
  const wanted = new Set(
    named.flatMap((path) =>
      isFolder(path) ? filesIn(path, kind).filter((file) => !others.has(file)) : resolve(path),
    ),
  )
  const shown = (file: string) => named.find((path) => resolve(path) === file) ?? shortest(file)
  const sizes = [...wanted].map((file) => (existsSync(file) ? statSync(file).size : 0))
  const tooLarge = sizeProblem(sizes)
  if (tooLarge) throw new Refusal({ ...tooLarge, file: named.join(', ') })

  const read: Files = new Map()
  for (const file of wanted) {
    const bytes = await readInput(shown(file))
    read.set(file, bytes)
    for (const needed of referencesOf(file, bytes, kind)) wanted.add(needed)
  }

  const root = commonFolder([...wanted].map((file) => dirname(file)))
  const files: Files = new Map([...read].map(([file, bytes]) => [keyOf(root, file), bytes]))
  const names = new Map([...read.keys()].map((file) => [keyOf(root, file), shown(file)]))
  if (paths.includes('-')) files.set(inputName('-'), await (piped ??= readInput('-')))
  return {
    files,
    locate: ({ file, ...problem }) => ({
      file: file === undefined ? paths.map(inputName).join(', ') : (names.get(file) ?? file),
      ...problem,
    }),
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** A project may lie among its own sources, and hidden folders belong to tools. */
function filesIn(folder: string, kind: SourceKind): string[] {
  const paths = [...openFolder(folder).keys()].filter((path) => !/(^|\/)\./.test(path))
  const studios = foldersHolding(PROJECT_FILE, paths).map((root) => `${root}studio/`)
  const outside = paths.filter((path) => !studios.some((studio) => path.startsWith(studio)))
  return kind.chooseFiles(outside).map((path) => resolve(folder, path))
}

/** A file that is not where it is said to be may lie beside the one that needs it. If not, the reader warns of it. */
function referencesOf(file: string, bytes: Uint8Array, kind: SourceKind): string[] {
  const { root, dir } = parse(file)
  const needed = kind.referencedFiles?.(keyOf(root, file), bytes, namesIn(dir)) ?? []
  return needed.flatMap((path) => findFile(root, path) ?? findFile(dir, basename(path)) ?? [])
}

/** In any letter case, as a reference that was made on Windows may have. */
function findFile(folder: string, path: string): string | undefined {
  let found = folder
  for (const step of path.split('/')) {
    const name = existsSync(join(found, step))
      ? step
      : namesIn(found).find((each) => foldPath(each) === foldPath(step))
    if (name === undefined) return undefined
    found = join(found, name)
  }
  return existsSync(found) && statSync(found).isFile() ? found : undefined
}

/** Nothing for a folder that cannot be listed. */
function namesIn(folder: string): string[] {
  if (!listings.has(folder)) {
    try {
      listings.set(folder, readdirSync(folder).sort())
    } catch {
      return []
    }
  }
  return listings.get(folder)!
}

function commonFolder(folders: readonly string[]): string {
  const chains = [...new Set(folders)].map(withAncestors)
  return chains[0]?.find((folder) => chains.every((chain) => chain.includes(folder))) ?? ''
}

function keyOf(root: string, file: string): string {
  return relative(root, file).replaceAll(sep, '/')
}

function shortest(file: string): string {
  const fromHere = relative('', file)
  return fromHere.length < file.length ? fromHere : file
}
