import { hashOfBytes } from '#core/hash'
import { makeJson, sameJson } from '#core/json'
import { parseJson } from '#core/parse-json'
import { decodeText, encodeText } from '#core/text'
import { merge } from '../merge'
import type { Files } from './folder'
import type { Formats } from './formats'
import { encodingProblem } from './write'

/** The hash of each file when the studio and the disk last agreed. */
export type Baseline = Map<string, string>

export function baselineOf(files: Files): Baseline {
  return new Map([...files].map(([path, bytes]) => [path, hashOfBytes(bytes)]))
}

/** Where the studio's files and the disk's differ, by who changed them. A deletion is a change too. */
export interface Differences {
  ours: string[]
  theirs: string[]
  both: string[]
}

export function compareFiles(baseline: Baseline, ours: Baseline, theirs: Baseline): Differences {
  const differences: Differences = { ours: [], theirs: [], both: [] }
  for (const path of new Set([...ours.keys(), ...theirs.keys()])) {
    const [was, mine, other] = [baseline.get(path), ours.get(path), theirs.get(path)]
    if (mine !== other) differences[other === was ? 'ours' : mine === was ? 'theirs' : 'both'].push(path)
  }
  return differences
}

/** `target`, with these paths as `source` has or lacks them. */
export function takeFrom<T>(
  target: Map<string, T>,
  source: Map<string, T>,
  paths: readonly string[],
): Map<string, T> {
  const taken = new Map(target)
  for (const path of paths) {
    const value = source.get(path)
    if (value === undefined) taken.delete(path)
    else taken.set(path, value)
  }
  return taken
}

/** The files that list many items, as a manifest does. Two people's unrelated edits meet in them. */
export function indexesIn({ catalogue }: Formats, files: Files): Files {
  const paths = catalogue.flatMap(
    ({ ownFiles }) => ownFiles?.indexPaths.filter((path) => path !== ownFiles.modelPath) ?? [],
  )
  return takeFrom(new Map<string, Uint8Array>(), files, paths)
}

/** Joins two edits of an index, entry by entry. Nothing comes of it if both changed one field, and neither is preferred. */
export function mergeIndex(
  [base, ours, theirs]: (Uint8Array | undefined)[],
  prefer?: 'ours' | 'theirs',
): Uint8Array | undefined {
  const [was, mine, other] = [base, ours, theirs].map((bytes) => bytes && parseJson(decodeText(bytes)))
  if (!was?.ok || !mine?.ok || !other?.ok || encodingProblem('', theirs!)) return undefined
  const { value, clashed } =
    prefer === 'theirs'
      ? merge(was.value, other.value, mine.value)
      : merge(was.value, mine.value, other.value)
  if (clashed && !prefer) return undefined
  return sameJson(value, other.value) ? theirs : encodeText(makeJson(value))
}
