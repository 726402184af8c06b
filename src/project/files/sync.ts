import { hashOfBytes } from '#core/hash'
import type { Files } from './folder'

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
