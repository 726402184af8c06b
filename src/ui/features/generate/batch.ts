import { hashOf } from '#core/hash'
import { rate, type Rating } from '#core/rating'
import { ok, type Problem, type Result } from '#core/result'
import type { NewItem } from '#project/edits/items'
import { tasksOf, WORKER_COUNT } from '#workers/pool'
import type { BatchContext, BatchRequest, GeneratedItem, GeneratorView } from '../../catalogue/view'
import { measureUnder } from '../../store/measurements'

/** Only this many items of a batch are measured and drawn. */
const MAX_CANDIDATES = 100
const MAX_ATTEMPTS = 3
const REPORT_MS = 100

/** A generated item with its rating, to be shown on a card. */
export interface Candidate {
  item: NewItem
  rating: Rating
  caption?: string
}

export interface Batch {
  items: NewItem[]
  /** The first of the items. */
  candidates: Candidate[]
  /** What ended it early. */
  problems: Problem[]
}

/** Reports the batch as it grows, and once more however it ends, so that a cancelled one keeps what it has. */
export async function runBatch(
  generator: GeneratorView,
  request: BatchRequest,
  context: Omit<BatchContext, 'onItem'>,
  onChange: (batch: Batch) => void,
): Promise<void> {
  const { rubric } = context
  const leftovers = new AbortController()
  const signal = AbortSignal.any([context.signal, leftovers.signal])
  // Both have holes until the batch is complete.
  const items: NewItem[] = []
  const candidates: Candidate[] = []
  let problems: Problem[] = []
  let timer: ReturnType<typeof setTimeout> | undefined

  function report(): void {
    clearTimeout(timer)
    timer = undefined
    onChange({ items: items.filter(Boolean), candidates: candidates.filter(Boolean), problems })
  }

  async function onItem(index: number, generated: GeneratedItem): Promise<void> {
    const { id, name, content, focus, source, gates, caption } = generated
    const item: NewItem = { id, name, content, focus, source, class: 'generated' }
    if (index < MAX_CANDIDATES) {
      const [measurement] = await measureUnder(rubric, [content], { signal, priority: 'urgent' })
      const rating = rate(rubric, { ...measurement!, gates: gates ?? measurement!.gates })
      candidates[index] = { item, rating, caption }
    }
    signal.throwIfAborted()
    items[index] = item
    timer ??= setTimeout(report, REPORT_MS)
  }

  try {
    problems = await generator.generate(request, { ...context, signal, onItem })
  } finally {
    leftovers.abort()
    report()
  }
}

/** Keeps every worker busy with items that do not depend on each other. After a failure it starts no more. */
export async function generateInParallel(
  count: number,
  onItem: BatchContext['onItem'],
  generateOne: (index: number) => Promise<Result<GeneratedItem>>,
): Promise<Problem[]> {
  let next = 0
  let problems: Problem[] = []
  async function work(): Promise<void> {
    while (next < count && problems.length === 0) {
      const index = next++
      const made = await generateOne(index)
      if (made.ok) await onItem(index, made.value)
      else problems = made.problems
    }
  }
  await Promise.all(Array.from({ length: WORKER_COUNT }, work))
  return problems
}

/**
 * Makes a few items side by side, and makes again any that turns out to be a repeat. They are accepted in order, so
 * the batch does not depend on which worker is quickest. The first failure ends it, since the rest would fail alike.
 */
export async function generateDistinct(
  { seed, count }: BatchRequest,
  onItem: BatchContext['onItem'],
  generateOne: (seed: string, earlier: readonly GeneratedItem[]) => Promise<Result<GeneratedItem>>,
  isRepeat: (item: GeneratedItem, earlier: readonly GeneratedItem[]) => boolean,
): Promise<Problem[]> {
  const firstAttempts = Array.from({ length: count }, (_, index) => generateOne(`${seed}-${index + 1}`, []))
  // Those after a failure or a cancellation are never awaited.
  void Promise.allSettled(firstAttempts)
  const accepted: GeneratedItem[] = []
  for (const [index, firstAttempt] of firstAttempts.entries()) {
    let made = await firstAttempt
    for (let attempt = 2; made.ok && isRepeat(made.value, accepted); attempt++) {
      if (attempt > MAX_ATTEMPTS)
        return [{ cause: 'The generator kept repeating what the library has', fix: 'Try another seed.' }]
      made = await generateOne(`${seed}-${index + 1}-${attempt}`, accepted)
    }
    if (!made.ok) return made.problems
    accepted.push(made.value)
    await onItem(index, made.value)
  }
  return []
}

/** Serves any game whose engine has `generate`. */
export const defaultGenerator: GeneratorView = {
  generate(request, { rubric: { game, model }, library, signal, onItem }) {
    async function generateOne(seed: string): Promise<Result<GeneratedItem>> {
      const input = { gameType: game.id, model, request: { tier: request.tier, seed } }
      const made = await tasksOf('engine').run('generate', input, { signal })
      return made.ok ? ok({ ...made.value, source: { kind: 'generator', seed } }) : made
    }
    return generateDistinct(request, onItem, generateOne, (item, earlier) =>
      [...library, ...earlier].some(({ content }) => hashOf(content) === hashOf(item.content)),
    )
  },
}

/** Each content once, and none that the library has under whatever id. */
export function newItems(items: readonly NewItem[], library: readonly NewItem[], keyOf = hashOf): NewItem[] {
  const seen = new Set(library.map(({ content }) => keyOf(content)))
  return items.filter(({ content }) => !seen.has(keyOf(content)) && seen.add(keyOf(content)))
}
