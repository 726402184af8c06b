// Values lie in 256 files, chosen by their key's first byte. A file is a run of records: key, length, checksum, value.
// A record is found by searching for its key and trusted only by its checksum, so nothing depends on the bytes around
// it. That makes a torn write, a second process, or a file cut anywhere harmless, and no lock is needed.
import { createHash } from 'node:crypto'
import { appendFileSync, closeSync, mkdirSync, openSync, readSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { groupBy } from '#core/group'

const KEY_BYTES = 16
const SUM_AT = KEY_BYTES + 4
const VALUE_AT = SUM_AT + KEY_BYTES

/** 128 MB in all. A file that would outgrow it keeps its newer half. */
export const MAX_FILE_BYTES = 2 ** 19

/** The first 128 bits of SHA-256. */
export function digestOf(...parts: (string | Uint8Array)[]): Buffer {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part)
  return hash.digest().subarray(0, KEY_BYTES)
}

/** One buffer serves every read, so that a long run's memory stays flat. */
const scratch = Buffer.allocUnsafe(MAX_FILE_BYTES)

function readFile(path: string): Buffer {
  const file = openSync(path, 'r')
  try {
    return scratch.subarray(0, readSync(file, scratch))
  } finally {
    closeSync(file)
  }
}

/** Does `work` for each file that the keys fall in, with their positions. A file that fails is passed over. */
function forEachFile(
  folder: string,
  keys: Buffer[],
  work: (path: string, positions: number[]) => void,
): void {
  const files = groupBy(keys.keys(), (at) => keys[at]!.toString('hex', 0, 1))
  for (const [name, positions] of files) {
    try {
      work(join(folder, name), positions)
    } catch {
      // Whatever is not found or not stored is worked out again.
    }
  }
}

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** The value of each key that has an intact one. */
export function readValues(folder: string, keys: Buffer[]): (Buffer | undefined)[] {
  const values = keys.map((): Buffer | undefined => undefined)
  forEachFile(folder, keys, (path, positions) => {
    if (sizeOf(path) === 0) return
    const bytes = readFile(path)
    for (const at of positions) {
      const start = bytes.lastIndexOf(keys[at]!)
      if (start < 0 || start + VALUE_AT > bytes.length) continue
      const record = bytes.subarray(start)
      const value = record.subarray(VALUE_AT, VALUE_AT + record.readUInt32LE(KEY_BYTES))
      if (digestOf(keys[at]!, value).equals(record.subarray(SUM_AT, VALUE_AT)))
        values[at] = Buffer.from(value)
    }
  })
  return values
}

export function writeValues(folder: string, keys: Buffer[], values: Buffer[]): void {
  let hasFolder = false
  forEachFile(folder, keys, (path, positions) => {
    if (!hasFolder) mkdirSync(folder, { recursive: true, mode: 0o700 })
    hasFolder = true
    const records = Buffer.concat(positions.flatMap((at) => recordOf(keys[at]!, values[at]!)))
    if (sizeOf(path) + records.length <= MAX_FILE_BYTES) return appendFileSync(path, records)
    const newerHalf = sizeOf(path) > 0 ? [readFile(path).subarray(-MAX_FILE_BYTES / 2)] : []
    writeFileSync(path, Buffer.concat([...newerHalf, records]).subarray(-MAX_FILE_BYTES))
  })
}

function recordOf(key: Buffer, value: Buffer): Buffer[] {
  if (VALUE_AT + value.length > MAX_FILE_BYTES / 2) return []
  const length = Buffer.alloc(SUM_AT - KEY_BYTES)
  length.writeUInt32LE(value.length)
  return [key, length, digestOf(key, value), value]
}
