import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate'
import { fail, ok, type Problem, type Result } from '#core/result'
import type { Files } from './folder'
import { sizeProblem } from './limits'
import { isClutter, isSafePath } from './paths'

/** A fixed date, so that the same project gives the same zip. With no zone, it is stored alike everywhere. */
const FILE_DATE = '1980-01-02T00:00:00'
const PROBE_BYTES = 4096

export function makeZip(files: Files): Result<Uint8Array> {
  const tooLarge = sizeProblem([...files.values()].map((bytes) => bytes.length))
  return tooLarge ? fail(tooLarge) : ok(zipSync(Object.fromEntries(files), { mtime: FILE_DATE }))
}

export function parseZip(zip: Uint8Array): Result<Files> {
  try {
    const problem = problemIn(zip)
    if (problem) return fail(problem)
    const entries = Object.entries(unzipSync(zip, { filter: ({ name }) => isWanted(pathOf(name)) }))
    return ok(new Map(entries.map(([name, bytes]) => [pathOf(name), bytes])))
  } catch {
    return fail({
      cause: 'This is not a zip that can be read',
      fix: 'It may be cut short, damaged or encrypted.',
    })
  }
}

/** Some Windows tools write backslashes. */
function pathOf(name: string): string {
  return name.replaceAll('\\', '/').replace(/^(\.\/)+/, '')
}

function isWanted(path: string): boolean {
  return path !== '' && !path.endsWith('/') && !isClutter(path)
}

/** Judges a zip by its directory before anything in it is kept. */
function problemIn(zip: Uint8Array): Problem | undefined {
  const entries: [name: string, size: number][] = []
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (isWanted(pathOf(name))) entries.push([name, originalSize])
      return false
    },
  })
  const outside = entries.find(([name]) => !isSafePath(pathOf(name)))?.[0]
  if (outside !== undefined) return { place: outside, cause: 'This path leaves the folder' }
  return sizeProblem(entries.map(([, size]) => size)) ?? understatedEntry(zip, new Map(entries))
}

/** A directory can lie about sizes, so entries are inflated a little at a time and only counted. */
function understatedEntry(zip: Uint8Array, sizes: ReadonlyMap<string, number>): Problem | undefined {
  let problem: Problem | undefined
  const stream = new Unzip((entry) => {
    let room = sizes.get(entry.name)
    if (room === undefined || entry.compression === 0) return
    entry.ondata = (error, chunk) => {
      if (error) throw error
      room! -= chunk.length
      if (room! < 0)
        problem ??= { place: entry.name, cause: 'This file expands past the size that the zip states' }
    }
    entry.start()
  })
  stream.register(UnzipInflate)
  for (let at = 0; at < zip.length && !problem; at += PROBE_BYTES)
    stream.push(zip.subarray(at, at + PROBE_BYTES))
  return problem
}
