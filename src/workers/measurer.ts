import { interruptedMeasurement, type Measurement } from '#core/game'
import { measurementKey, type Rubric } from '#core/rating'
import type { Script } from '#core/sandbox'
import { wasCancelled, type TaskOptions } from './scheduler'

/** Long enough to hide the cost of messages, short enough that results stream in. */
const BATCH_MS = 80
const MAX_BATCH = 250

const CRASHED = interruptedMeasurement(
  'The engine stopped twice while measuring this. Reload the page to try again.',
)

const AWAITS_SCRIPT: Measurement = {
  ...interruptedMeasurement('The script of its rules has not been allowed to run in this browser.'),
  awaitsScript: true,
}

export interface MeasureOptions<Detail = unknown> extends TaskOptions {
  /** Hears each measurement as it arrives, with the position of its content. */
  onEach?(this: void, index: number, measurement: Measurement<Detail>): void
}

export type KeyedMeasurement = [key: string, measurement: Measurement]

/** Measures in one worker, and says how long that took. */
export type MeasureInWorker = (
  rubric: Rubric,
  contents: unknown[],
  options: TaskOptions,
) => Promise<{ measurements: Measurement[]; ms: number }>

/** Measures content in batches, and each content only once. A transient answer lasts until the page is reloaded. */
export class Measurer {
  private readonly cache = new Map<string, Measurement>()
  private readonly batchSizes = new Map<string, number>()
  private readonly inWorker: MeasureInWorker
  private readonly isAllowed: (script: Script | undefined) => boolean
  private store: (fresh: KeyedMeasurement[]) => void = () => {}
  readonly workerCount: number

  constructor(inWorker: MeasureInWorker, workerCount: number, isAllowed: Measurer['isAllowed']) {
    this.inWorker = inWorker
    this.workerCount = workerCount
    this.isAllowed = isAllowed
  }

  /** Starts from the measurements of earlier visits, and hands each new one that lasts to `store`. */
  connect(stored: Iterable<KeyedMeasurement>, store: (fresh: KeyedMeasurement[]) => void): void {
    for (const [key, measurement] of stored) this.cache.set(key, measurement)
    this.store = store
  }

  cached(key: string): Measurement | undefined {
    return this.cache.get(key)
  }

  /** What stands for every measurement under this rubric, while its script is not allowed. */
  withheld({ script }: Rubric): Measurement | undefined {
    return this.isAllowed(script) ? undefined : AWAITS_SCRIPT
  }

  /** How many of this game's items to send to a worker at once, judging by the last batch. A sandbox takes one. */
  batchSize({ game, needsSandbox }: Rubric): number {
    return needsSandbox ? 1 : (this.batchSizes.get(game.id) ?? 1)
  }

  /** Measures in one worker whatever the cache lacks. */
  async measureBatch(
    rubric: Rubric,
    contents: readonly unknown[],
    options: TaskOptions,
  ): Promise<Measurement[]> {
    const withheld = this.withheld(rubric)
    if (withheld) return contents.map(() => withheld)
    const { cache } = this
    const keys = contents.map((content) => measurementKey(rubric, content))
    const missing = new Map(keys.flatMap((key, at) => (cache.has(key) ? [] : [[key, contents[at]]])))
    if (missing.size > 0) {
      const measured = await this.measureOrRetry(rubric, [...missing.values()], options)
      const fresh = [...missing.keys()].map((key, at): KeyedMeasurement => [key, measured[at]!])
      for (const [key, measurement] of fresh) cache.set(key, measurement)
      this.store(fresh.filter(([, { transient }]) => !transient))
    }
    return keys.map((key) => cache.get(key)!)
  }

  /** Measures content that need not be in the project, under any model, on all workers. */
  async measureAll(
    rubric: Rubric,
    contents: readonly unknown[],
    { onProgress, onEach, ...options }: MeasureOptions = {},
  ): Promise<Measurement[]> {
    const batches: Measurement[][] = []
    let sent = 0
    let done = 0
    const work = async () => {
      while (sent < contents.length) {
        options.signal?.throwIfAborted()
        const first = sent
        const batch = contents.slice(first, (sent += this.batchSize(rubric)))
        const position = batches.push([]) - 1
        batches[position] = await this.measureBatch(rubric, batch, options)
        batches[position].forEach((measurement, at) => onEach?.(first + at, measurement))
        done += batch.length
        onProgress?.(done, contents.length)
      }
    }
    await Promise.all(Array.from({ length: this.workerCount }, work))
    return batches.flat()
  }

  /** After a crash each content is tried alone in a new worker, so that one cannot take the rest down. */
  private async measureOrRetry(
    rubric: Rubric,
    contents: unknown[],
    options: TaskOptions,
    isRetry = false,
  ): Promise<Measurement[]> {
    try {
      const { measurements, ms } = await this.inWorker(rubric, contents, options)
      const fitting = Math.floor((contents.length * BATCH_MS) / (ms + 1))
      this.batchSizes.set(rubric.game.id, Math.max(1, Math.min(fitting, 4 * contents.length, MAX_BATCH)))
      return measurements
    } catch (error) {
      if (wasCancelled(error)) throw error
      if (isRetry) return [CRASHED]
      const alone = contents.map((content) => this.measureOrRetry(rubric, [content], options, true))
      return (await Promise.all(alone)).flat()
    }
  }
}
