import { hashOf } from '#core/hash'
import type { Problem } from '#core/result'
import { labelOf } from '#core/term'
import type { BatchContext, BatchRequest, GeneratedItem, GeneratorView } from '../../catalogue/view'
import { distinctEntries, nextPositions, partsOf, totalOf, type BatchEntry, type HeldKeys } from './batch'

const REPORT_MS = 100
/** A series may pass through the whole library. With this many repeats more, it has nothing new to give. */
const SPARE_REPEATS = 20

export interface RunContext extends Omit<BatchContext, 'onItem' | 'first'> {
  held: HeldKeys
  /** What an earlier run of the same request made. */
  earlier?: readonly BatchEntry[]
  /** Hears all entries as they grow, and once more however the run ends, so that a cancelled one keeps what it has. */
  onEntries: (entries: BatchEntry[]) => void
}

/** Generates until each tier has as many new items as were asked for. Gives the problems of those that fell short. */
export async function runBatch(
  generator: GeneratorView,
  request: BatchRequest,
  { rubric, library, held, earlier = [], onEntries, onProgress, ...context }: RunContext,
): Promise<Problem[]> {
  const { contentKey = hashOf } = generator
  const parts = partsOf(request, rubric.ladder)
  const entries = [...earlier]
  let timer: ReturnType<typeof setTimeout> | undefined

  function report(): void {
    clearTimeout(timer)
    timer = undefined
    onEntries([...entries])
  }

  async function complete(part: BatchRequest, signal: AbortSignal): Promise<Problem[]> {
    const { tier } = part
    for (;;) {
      const distinct = distinctEntries(parts, entries, held)
      const found = distinct[parts.indexOf(part)]!.length
      if (found === part.count) return []
      const series = entries.filter((entry) => entry.tier === tier)
      if (series.length - found > held.size + SPARE_REPEATS)
        return [{ cause: 'The generator kept repeating itself', fix: 'Try another seed.' }]

      const { first, count } = nextPositions(series, part.count - found)
      const made = distinct.flat().map(({ item }) => item)
      function onItem(
        position: number,
        { id, name, content, focus, source, gates, caption }: GeneratedItem,
      ): void {
        signal.throwIfAborted()
        const item = { id, name, content, focus, source, class: 'generated' as const }
        entries.push({ tier, position, key: contentKey(content), item, gates, caption })
        timer ??= setTimeout(report, REPORT_MS)
      }
      const problems = await generator.generate(
        { ...part, count },
        {
          rubric,
          first,
          signal,
          onItem,
          library: [...library, ...made],
          onProgress: (done, total) => onProgress(made.length + (count * done) / total, totalOf(parts)),
        },
      )
      if (problems.length > 0) return problems
    }
  }

  const problems: Problem[] = []
  try {
    for (const part of parts) {
      const leftovers = new AbortController()
      const signal = AbortSignal.any([context.signal, leftovers.signal])
      const own = await complete(part, signal).finally(() => leftovers.abort())
      const place = request.mix && labelOf(rubric.ladder, part.tier)
      problems.push(...own.map((problem) => (place ? { place, ...problem } : problem)))
    }
  } finally {
    report()
  }
  return problems
}
