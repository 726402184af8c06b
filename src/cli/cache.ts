import { readFileSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { gunzipSync, gzipSync } from 'node:zlib'
import { digestOf, readValues, writeValues } from './cache-store'
import { measuring } from './measuring-flags'
import { THREAD_ENTRY, type OnOutput } from './threads'

/** A run that is stopped loses no more work than this. */
const SAVE_EVERY_MS = 5000
/** Below this, compressing takes a noticeable share of the time that the work itself took. */
const COMPRESS_FROM_BYTES = 2 ** 16
const GZIP_MARK = 0x1f

let opened: Promise<{ folder: string; build: Buffer } | undefined> | undefined

async function openCache() {
  const { default: envPaths } = await import('env-paths')
  const folder = envPaths('difficulty-studio', { suffix: '' }).cache
  // The thread's entry names the engines' files by the hashes of their code, so no other build's answer is ever used.
  const build = digestOf(process.version, readFileSync(THREAD_ENTRY))
  return isAbsolute(folder) ? { folder, build } : undefined
}

/** The order of fields counts, as it can order an answer. JSON would write a number that overflowed as `null`. */
function keyText(value: unknown): string {
  const text = JSON.stringify(value) ?? ''
  if (!text.includes('null')) return text
  return text + JSON.stringify(value, (_, part) => (typeof part === 'number' ? String(part) : part))
}

function pack(output: unknown): Buffer {
  const bytes = serialize(output)
  return bytes.length < COMPRESS_FROM_BYTES ? bytes : gzipSync(bytes, { level: 1 })
}

const unpack = (bytes: Buffer): unknown => deserialize(bytes[0] === GZIP_MARK ? gunzipSync(bytes) : bytes)

export interface Work<Input, Output> {
  /** Everything beside an input that its output depends on. */
  scope: unknown
  compute(inputs: readonly Input[], onOutput: OnOutput<Output>): Promise<void>
  mayStore?(output: Output): boolean
}

/** Hands over each input's output, in any order: from the user's cache where it is known, and else by `compute`. */
export async function withCache<Input, Output>(
  work: Work<Input, Output>,
  inputs: readonly Input[],
  onOutput: OnOutput<Output>,
): Promise<void> {
  // A user may have no home folder at all.
  const cache = measuring.cache && (await (opened ??= openCache().catch(() => undefined)))
  if (!cache) return work.compute(inputs, onOutput)

  const scope = digestOf(cache.build, keyText(work.scope))
  const keys = inputs.map((input) => digestOf(scope, keyText(input)))
  const missing: number[] = []
  for (const [at, bytes] of readValues(cache.folder, keys).entries()) {
    if (bytes) onOutput(at, unpack(bytes) as Output)
    else missing.push(at)
  }

  const unsaved = { keys: [] as Buffer[], values: [] as Buffer[], since: performance.now() }
  const save = () => {
    writeValues(cache.folder, unsaved.keys.splice(0), unsaved.values.splice(0))
    unsaved.since = performance.now()
  }
  await work.compute(
    missing.map((at) => inputs[at]!),
    (nth, output) => {
      if (work.mayStore?.(output) ?? true) {
        unsaved.keys.push(keys[missing[nth]!]!)
        unsaved.values.push(pack(output))
      }
      onOutput(missing[nth]!, output)
      if (performance.now() - unsaved.since > SAVE_EVERY_MS) save()
    },
  )
  save()
}
