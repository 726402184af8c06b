import type { Game, Measurement } from '#core/game'
import type { Model } from '#core/model'
import { rubricOf, type Rubric } from '#core/rating'
import { measureContent } from '#project/measure'
import { Measurer, type MeasureInWorker, type MeasureOptions } from '#workers/measurer'
import { tasksOf, WORKER_COUNT } from '#workers/pool'
import type { TaskOptions } from '#workers/scheduler'
import { isScriptAllowed, sandboxFor } from './scripts'

const tasks = tasksOf('engine')

/** Goes past the cache. An engine that works in a sandbox only waits for it, so it takes up no worker of the pool. */
export const measureAfresh: MeasureInWorker = async (rubric, contents, options) => {
  const { game, model, needsSandbox } = rubric
  if (!needsSandbox) return tasks.run('measure', { gameType: game.id, model, contents }, options)
  const { signal, priority = 'normal' } = options
  const measuring = contents.map((content) =>
    measureContent(rubric, content, (script) => sandboxFor(script, signal, priority)),
  )
  return { measurements: await Promise.all(measuring), ms: Infinity }
}

export const measurer = new Measurer(measureAfresh, WORKER_COUNT, isScriptAllowed)

export const measureUnder = measurer.measureAll.bind(measurer)

/** Measures under a model that no project need hold, such as a draft. */
export function measureContents<Detail>(
  game: Game<unknown, Model, Detail>,
  model: Model,
  contents: readonly unknown[],
  options?: MeasureOptions<Detail>,
): Promise<Measurement<Detail>[]> {
  return measureUnder(rubricOf(game, model), contents, options) as Promise<Measurement<Detail>[]>
}

/** The solver's working for this content, as text. */
export async function traceOf(rubric: Rubric, content: unknown, options?: TaskOptions): Promise<string> {
  const { game, model, needsSandbox, script } = rubric
  if (!needsSandbox) return tasks.run('trace', { gameType: game.id, model, content }, options)
  return (await game.loadEngine()).trace(content, model, sandboxFor(script, options?.signal))
}
