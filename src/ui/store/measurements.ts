import { interruptedMeasurement, type Measurement } from '#core/game'
import { measurementKey, type Rubric } from '#core/rating'
import { tasksOf, wasCancelled, WORKER_COUNT, type TaskOptions } from '#workers/pool'

const tasks = tasksOf('engine')

/** Long enough to hide the cost of messages, short enough that results stream in. */
const BATCH_MS = 80
const MAX_BATCH = 250

const cache = new Map<string, Measurement>()
const batchSizes = new Map<string, number>()
let keep: (fresh: [string, Measurement][]) => void = () => {}

export function cachedMeasurement(key: string): Measurement | undefined {
  return cache.get(key)
}

/** Starts from the measurements of earlier visits, and hands each new one to `store`. */
export function connectMeasurementCache(stored: Iterable<[string, Measurement]>, store: typeof keep): void {
  for (const [key, measurement] of stored) cache.set(key, measurement)
  keep = store
}

/** How many of this game's items to send to a worker at once, judging by the last batch. */
export function batchSize(rubric: Rubric): number {
  return batchSizes.get(rubric.game.id) ?? 1
}

/** Measures in one worker whatever the cache lacks. */
export async function measureBatch(
  rubric: Rubric,
  contents: readonly unknown[],
  options: TaskOptions,
): Promise<Measurement[]> {
  const keys = contents.map((content) => measurementKey(rubric, content))
  const missing = new Map(keys.flatMap((key, at) => (cache.has(key) ? [] : [[key, contents[at]]])))
  if (missing.size > 0) {
    const measured = await measureOrRetry(rubric, [...missing.values()], options)
    const fresh = [...missing.keys()].map((key, at): [string, Measurement] => [key, measured[at]!])
    for (const [key, measurement] of fresh) cache.set(key, measurement)
    keep(fresh.filter(([, measurement]) => !measurement.transient))
  }
  return keys.map((key) => cache.get(key)!)
}

/** Measures content that need not be in the project, under any model, on all workers. */
export async function measureUnder(
  rubric: Rubric,
  contents: readonly unknown[],
  { onProgress, ...options }: TaskOptions = {},
): Promise<Measurement[]> {
  const batches: Measurement[][] = []
  let sent = 0
  let done = 0
  async function work(): Promise<void> {
    while (sent < contents.length) {
      options.signal?.throwIfAborted()
      const batch = contents.slice(sent, (sent += batchSize(rubric)))
      const position = batches.push([]) - 1
      batches[position] = await measureBatch(rubric, batch, options)
      done += batch.length
      onProgress?.(done, contents.length)
    }
  }
  await Promise.all(Array.from({ length: WORKER_COUNT }, work))
  return batches.flat()
}

/** The solver's working for this content, as text. */
export function traceOf({ game, model }: Rubric, content: unknown, options?: TaskOptions): Promise<string> {
  return tasks.run('trace', { gameType: game.id, model, content }, options)
}

const CRASHED = interruptedMeasurement(
  'The engine stopped twice while measuring this. Reload the page to try again.',
)

/** After a crash each content is tried alone in a new worker, so that one cannot take the rest down. */
async function measureOrRetry(
  rubric: Rubric,
  contents: unknown[],
  options: TaskOptions,
  isRetry = false,
): Promise<Measurement[]> {
  try {
    const { game, model } = rubric
    const { measurements, ms } = await tasks.run('measure', { gameType: game.id, model, contents }, options)
    const fitting = Math.floor((contents.length * BATCH_MS) / (ms + 1))
    batchSizes.set(game.id, Math.max(1, Math.min(fitting, 4 * contents.length, MAX_BATCH)))
    return measurements
  } catch (error) {
    if (wasCancelled(error)) throw error
    if (isRetry) return [CRASHED]
    return (
      await Promise.all(contents.map((content) => measureOrRetry(rubric, [content], options, true)))
    ).flat()
  }
}
