import type { FileEntry } from '@zip.js/zip.js'
import { Inflate, zipSync } from 'fflate'
import { fail, ok, type Result } from '#core/result'
import type { Files } from './folder'
import { MAX_PROJECT_FILES, sizeProblem } from './limits'
import { isClutter, isSafePath } from './paths'

/** A fixed date, so that the same project gives the same zip. With no zone, it is stored alike everywhere. */
const FILE_DATE = '1980-01-02T00:00:00'
const [STORED, DEFLATED] = [0, 8]
/** Deflate expands about a thousandfold at most, so this much input gives at most 4 MB. */
const CHUNK_BYTES = 4096

export function makeZip(files: Files): Result<Uint8Array> {
  const tooLarge = sizeProblem([...files.values()].map((bytes) => bytes.length))
  return tooLarge ? fail(tooLarge) : ok(zipSync(Object.fromEntries(files), { mtime: FILE_DATE }))
}

/** A zip is judged by its directory before anything in it is unpacked. */
export async function parseZip(zip: Uint8Array): Promise<Result<Files>> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js')
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    filenameValidation: 'tolerant',
    checkLocalDirectory: false,
  })
  let place: string | undefined
  try {
    const entries: FileEntry[] = []
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || !isWanted(pathOf(entry))) continue
      if (!isSafePath(pathOf(entry)))
        return fail({ place: entry.filename, cause: 'This path leaves the folder' })
      if (entries.push(entry) > MAX_PROJECT_FILES) break
    }
    const tooLarge = sizeProblem(entries.map((entry) => entry.uncompressedSize))
    if (tooLarge) return fail(tooLarge)

    const files: Files = new Map()
    for (const entry of entries) {
      place = entry.filename
      // This only finds the entry's data. zip.js would open streams to unpack each, which is 25 times slower.
      await entry.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true })
      const start = entry.localDirectory!.dataOffset
      const bytes = unpack(entry, zip.subarray(start, start + entry.compressedSize))
      if (!bytes.ok) return fail(bytes.problems.map((problem) => ({ place, ...problem })))
      files.set(pathOf(entry), bytes.value)
    }
    return ok(files)
  } catch {
    return fail({
      place,
      cause: 'This is not a zip that can be read',
      fix: 'It may be cut short, damaged or encrypted.',
    })
  }
}

/** Some Windows tools write backslashes. */
function pathOf({ filename }: FileEntry): string {
  return filename.replaceAll('\\', '/').replace(/^(\.\/)+/, '')
}

function isWanted(path: string): boolean {
  return path !== '' && !path.endsWith('/') && !isClutter(path)
}

/** A directory can lie about sizes, so an entry is inflated a little at a time. */
function unpack(entry: FileEntry, data: Uint8Array): Result<Uint8Array> {
  const { compressionMethod, uncompressedSize, signature } = entry
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
    return fail({
      cause: 'This file is not compressed with Deflate',
      fix: 'Unpack the zip, and drop its folder.',
    })
  }
  const bytes = new Uint8Array(uncompressedSize)
  let size = 0
  function append(chunk: Uint8Array): void {
    if (size + chunk.length <= bytes.length) bytes.set(chunk, size)
    size += chunk.length
  }
  if (compressionMethod === STORED) append(data)
  else {
    const inflate = new Inflate(append)
    for (let at = 0; at < data.length && size <= bytes.length; at += CHUNK_BYTES)
      inflate.push(data.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= data.length)
  }
  if (size > bytes.length) return fail({ cause: 'This file expands past the size that the zip states' })
  if (crc32(bytes) === signature) return ok(bytes)
  return fail({ cause: 'This file is damaged: its checksum is wrong', fix: 'Get a new copy of the zip.' })
}

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1
  return crc
})

/** The checksum of the zip format, which neither library exports. */
function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) crc = CRC_OF_BYTE[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8)
  return ~crc >>> 0
}
