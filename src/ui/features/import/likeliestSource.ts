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

const MAY_HOLD_RECORDS = /\.(csv|tsv|json)$/i
const JSON_LINES = /^\s*\{.*\}\s*^\{/m

/** The file whose rows decide where a drop goes, unless its looks settle that. `byLooks` accepted the most files. */
export function fileToSample(
  files: readonly SniffedFile[],
  byLooks: Pick<FileSource, 'accepts' | 'records'> | undefined,
): File | undefined {
  if (!byLooks) return files[0]?.file
  const { file, start } = files.find((each) => byLooks.accepts?.(each.file.name, each.start))!
  return byLooks.records || MAY_HOLD_RECORDS.test(file.name) || JSON_LINES.test(start) ? file : undefined
}

/** The other sheets and logs of a drop. An import reads one, so these wait for their turn. */
export function filesAfter(
  first: File,
  files: readonly SniffedFile[],
  sources: readonly Pick<FileSource, 'accepts' | 'records'>[],
): File[] {
  const ending = ({ name }: File) => name.split('.').pop()!.toLowerCase()
  const holdsRecords = ({ file, start }: SniffedFile) =>
    ending(file) === ending(first) ||
    sources.some(({ records, accepts }) => records && accepts?.(file.name, start))
  return files.filter((each) => each.file !== first && holdsRecords(each)).map(({ file }) => file)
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
