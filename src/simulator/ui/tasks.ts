import { sum } from '#core/statistics/summary'
import type { Work } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import type { Contender } from '../engine/controllers'
import type { CohortResult, Study } from '../engine/population'

export const tasks = tasksOf('simulator')

export interface PopulationRun {
  study: Study
  contenders: Contender[]
  /** By cohort, then by contender. */
  results: CohortResult[][]
}

/** What the screen calls a cohort. Fitted children come in fifths by ability. */
export function groupNoun({ assumptions }: Study): string {
  return assumptions.curves ? 'fifth' : 'scenario'
}

/** The cohorts run side by side, each in a worker. */
export function runPopulation(study: Study, contenders: Contender[]): Work<PopulationRun> {
  return async ({ signal, onProgress }) => {
    const done = study.cohorts.map(() => 0)
    const cohorts = study.cohorts.map((cohort, at) =>
      tasks.run(
        'cohort',
        { study, cohort, contenders },
        {
          signal,
          onProgress(children) {
            done[at] = children
            onProgress(sum(done), study.children * done.length)
          },
        },
      ),
    )
    return { study, contenders, results: await Promise.all(cohorts) }
  }
}
