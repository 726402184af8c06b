import type { Rubric } from '#core/rating'
import { Measurer } from '#workers/measurer'
import { tasksOf, WORKER_COUNT } from '#workers/pool'
import type { TaskOptions } from '#workers/scheduler'

const tasks = tasksOf('engine')

export const measurer = new Measurer(
  ({ game, model }, contents, options) =>
    tasks.run('measure', { gameType: game.id, model, contents }, options),
  WORKER_COUNT,
)

export const measureUnder = measurer.measureAll.bind(measurer)

/** The solver's working for this content, as text. */
export function traceOf({ game, model }: Rubric, content: unknown, options?: TaskOptions): Promise<string> {
  return tasks.run('trace', { gameType: game.id, model, content }, options)
}
