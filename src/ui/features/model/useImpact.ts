import type { Model } from '#core/model'
import { rateItem, rateUnread } from '#project/measure'
import { impactOf, withModel, type ModelImpact } from '#project/model-impact'
import { itemsOf, rubricIn, type Project, type Ratings } from '#project/project'
import type { TaskOptions } from '#workers/scheduler'
import { measureUnder } from '../../store/measurements'
import { useProject } from '../../store/project'
import { useAllowedScripts } from '../../store/scripts'
import { useLiveTask, type Task } from '../../store/useTask'

/** What saving `model` would change. Items are measured again only if the model changes how they are measured. */
export function useImpact(gameId: string, model: Model | undefined): Task<ModelImpact> {
  const project = useProject()
  const allowed = useAllowedScripts()
  return useLiveTask(
    model &&
      (async (options) => {
        const proposed = withModel(project, gameId, model)
        const before = { project, ratings: await ratingsIn(project, gameId, { signal: options.signal }) }
        return impactOf(gameId, before, {
          project: proposed,
          ratings: await ratingsIn(proposed, gameId, options),
        })
      }),
    [project, gameId, model, allowed],
  )
}

async function ratingsIn(project: Project, gameId: string, options: TaskOptions): Promise<Ratings> {
  const rubric = rubricIn(project, gameId)
  const items = itemsOf(project, gameId).filter((item) => !item.unread)
  const measurements = await measureUnder(
    rubric,
    items.map((item) => item.content),
    options,
  )
  const ratings = new Map(items.map((item, at) => [item.id, rateItem(rubric, item, measurements[at]!)]))
  return (item) => ratings.get(item.id) ?? rateUnread(rubric, item)
}
