import { rememberHash } from '../../core/hash'
import type { Rating } from '../../core/rating'
import { LEVELS, type Project } from '../../project/project'
import { tasksOf } from '../../workers/pool'
import type { Hashed, RatedProject } from '../../workers/tasks/files'
import { currentProject } from '../store/project'
import { settledRatings } from '../store/ratings'

export const fileTasks = tasksOf<typeof import('../../workers/tasks/files')>('files')

/** The project that a worker read, with the hashes that it worked out. */
export function adopt({ project, hashes }: Hashed<{ project: Project }>): Project {
  for (const [at, item] of [...project.items.values()].entries()) rememberHash(item.content, hashes[at]!)
  return project
}

/** The open project, once its level packs are measured. Only their files hold labels. */
export async function ratedProject(): Promise<RatedProject> {
  const ratingOf = await settledRatings((item) => item.game === LEVELS)
  const project = currentProject()
  const ratings = new Map<string, Rating>()
  for (const [key, item] of project.items) {
    const rating = item.game === LEVELS && ratingOf(item)
    if (rating) ratings.set(key, rating)
  }
  return { project, ratings }
}
