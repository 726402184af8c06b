import type { Files } from './folder'
import { foldPath, prefixesOf, spellingsOf } from './spelling'

/** A folder on disk as it was last listed. */
export interface Listing {
  files: Files
  /** Every folder, the empty ones too. */
  folders: string[]
  /** What is no part of a project and must stay, such as `.git`. */
  foreign: string[]
}

/** Without bytes, the file is removed. */
export interface Step {
  path: string
  bytes?: Uint8Array
}

export interface SavePlan {
  steps: Step[]
  /** Folders that go once they are empty, innermost first: those to be spelled another way, and that of the copies. */
  vacated: string[]
  /** Pairs of names that only a disk that heeds letter case can hold. */
  clashes: [string, string][]
}

/**
 * Orders the `changed` paths so that a save may stop after any step, on any disk, and lose nothing. New files come
 * before the indexes that name them, and removals come last. But where a disk ignores letter case, `a` must go before
 * `A` is written, or the two would be one file. It is copied aside for that time.
 */
export function planSave(files: Files, disk: Listing, changed: readonly string[]): SavePlan {
  const spellings = spellingsOf([...files.keys(), ...disk.foreign])
  const isInTheWay = (path: string) =>
    prefixesOf(path).some((prefix) => spellings.get(foldPath(prefix))?.has(prefix) === false)
  const added = changed.filter((path) => !disk.files.has(path))
  const edited = changed.filter((path) => disk.files.has(path) && files.has(path))
  const removed = changed.filter((path) => !files.has(path))
  const moved = removed.filter(isInTheWay)

  let aside = 'studio/unfinished-save'
  for (let n = 2; spellings.has(aside) || disk.folders.includes(aside); n++)
    aside = `studio/unfinished-save-${n}`
  const copies = moved.map((path, at) => ({
    path: `${aside}/${at + 1}-${path.split('/').at(-1)}.bak`,
    bytes: disk.files.get(path),
  }))
  const newNames = spellingsOf(added)
  return {
    steps: [
      ...copies,
      ...moved.map((path) => ({ path })),
      ...[...added, ...edited].map((path) => ({ path, bytes: files.get(path) })),
      ...removed.filter((path) => !isInTheWay(path)).map((path) => ({ path })),
      ...copies.map(({ path }) => ({ path })),
    ],
    vacated: [...disk.folders.filter(isInTheWay), ...(copies.length > 0 ? [aside] : [])].sort(
      (a, b) => b.length - a.length,
    ),
    clashes: [...spellings].flatMap(([key, [one, other]]) =>
      other !== undefined && newNames.has(key) ? [[one!, other]] : [],
    ),
  }
}
