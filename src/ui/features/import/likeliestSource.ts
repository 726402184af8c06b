import { FIT, type Fit } from '#imports/fit'
import type { FileSource } from '../../catalogue/view'

export interface SniffedFile {
  file: File
  /** Its first few kilobytes. */
  start: string
}

/** Each file counts for the first source that accepts it, and the source with the most files wins. */
export function likeliestSource<Source extends Pick<FileSource, 'accepts'>>(
  sources: readonly Source[],
  files: readonly SniffedFile[],
): Source | undefined {
  const takers = files.map(({ file, start }) => sources.find(({ accepts }) => accepts?.(file.name, start)))
  const votes = sources.map((source) => takers.filter((taker) => taker === source).length)
  return sources[votes.indexOf(Math.max(1, ...votes))]
}

/** The sources that a file of records suits best. `byLooks` accepted it for its name and its first lines. */
export function bestFitting<Source extends Pick<FileSource, 'records'>>(
  fits: ReadonlyMap<Source, Fit>,
  byLooks: Source | undefined,
): Source[] {
  const all = new Map(byLooks && !byLooks.records ? [[byLooks, FIT.likely], ...fits] : fits)
  const best = Math.max(FIT.possibly, ...all.values())
  const sources = [...all.keys()].filter((source) => all.get(source) === best)
  return sources.length === 0 && byLooks ? [byLooks] : sources
}
