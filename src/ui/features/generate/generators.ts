// What games build their generators from.
import { ok, type Problem, type Result } from '#core/result'
import { tasksOf, WORKER_COUNT } from '#workers/pool'
import type { BatchContext, BatchRequest, GeneratedItem, GeneratorView } from '../../catalogue/view'

const MAX_ATTEMPTS = 3

type Series = Pick<BatchContext, 'first' | 'onItem'>

/** Keeps every worker busy with items that do not depend on each other. After a failure it starts no more. */
export async function generateInParallel(
  count: number,
  { first, onItem }: Series,
  generateOne: (position: number) => Promise<Result<GeneratedItem>>,
): Promise<Problem[]> {
  let next = first
  let problems: Problem[] = []
  async function work(): Promise<void> {
    while (next < first + count && problems.length === 0) {
      const position = next++
      const made = await generateOne(position)
      if (made.ok) onItem(position, made.value)
      else problems = made.problems
    }
  }
  await Promise.all(Array.from({ length: WORKER_COUNT }, work))
  return problems
}

/**
 * Makes a few items side by side, and makes again any that is too like an earlier one. They are accepted in order, so
 * the batch does not depend on which worker is quickest. The first failure ends it, since the rest would fail alike.
 */
export async function generateDistinct(
  { seed, count }: BatchRequest,
  { first, onItem }: Series,
  generateOne: (seed: string, earlier: readonly GeneratedItem[]) => Promise<Result<GeneratedItem>>,
  isRepeat: (item: GeneratedItem, earlier: readonly GeneratedItem[]) => boolean,
): Promise<Problem[]> {
  const seedAt = (index: number) => `${seed}-${first + index + 1}`
  const firstAttempts = Array.from({ length: count }, (_, index) => generateOne(seedAt(index), []))
  // Those after a failure or a cancellation are never awaited.
  void Promise.allSettled(firstAttempts)
  const accepted: GeneratedItem[] = []
  for (const [index, firstAttempt] of firstAttempts.entries()) {
    let made = await firstAttempt
    for (let attempt = 2; made.ok && isRepeat(made.value, accepted); attempt++) {
      if (attempt > MAX_ATTEMPTS)
        return [{ cause: 'The generator kept repeating what the library has', fix: 'Try another seed.' }]
      made = await generateOne(`${seedAt(index)}-${attempt}`, accepted)
    }
    if (!made.ok) return made.problems
    accepted.push(made.value)
    onItem(first + index, made.value)
  }
  return []
}

/** Serves any game whose engine has `generate`. */
export const defaultGenerator: GeneratorView = {
  generate(request, context) {
    const { game, model } = context.rubric
    return generateInParallel(request.count, context, async (position) => {
      const seed = `${request.seed}-${position + 1}`
      const input = { gameType: game.id, model, request: { tier: request.tier, seed } }
      const made = await tasksOf('engine').run('generate', input, { signal: context.signal })
      return made.ok ? ok({ ...made.value, source: { kind: 'generator', seed } }) : made
    })
  },
}

export const randomSeed = () => String(Math.floor(Math.random() * 1e6))
