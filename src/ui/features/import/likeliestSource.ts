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
  const takers = files.map(({ file, start }) => sources.find(({ accepts }) => accepts(file.name, start)))
  const votes = sources.map((source) => takers.filter((taker) => taker === source).length)
  return sources[votes.indexOf(Math.max(1, ...votes))]
}
