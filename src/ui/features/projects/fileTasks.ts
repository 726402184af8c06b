import { rememberHash } from '#core/hash'
import type { Item } from '#core/item'
import type { Rating } from '#core/rating'
import { exportNotes } from '#project/loader'
import { rubricIn, tablesOf, type Project } from '#project/project'
import { tasksOf } from '#workers/pool'
import type { Hashed, RatedProject } from '#workers/tasks/files'
import { toast } from '../../kit/toast'
import { currentProject } from '../../store/project'
import { settledRatings } from '../../store/ratings'

export const fileTasks = tasksOf('files')

/** The project that a worker read, with the hashes that it worked out. */
export function adopt({ project, hashes }: Hashed): Project {
  for (const [at, item] of [...project.items.values()].entries()) rememberHash(item.content, hashes[at]!)
  return { ...project, catalogue: currentProject().catalogue }
}

/** The open project, once the items whose files hold labels are measured. */
export async function ratedProject(): Promise<{ project: Project; forWorker: RatedProject }> {
  const isLabelled = (item: Item) => rubricIn(currentProject(), item.game).game.ownFiles !== undefined
  const ratingOf = await settledRatings(isLabelled)
  const project = currentProject()
  const ratings = new Map<string, Rating>()
  for (const [key, item] of project.items) {
    const rating = isLabelled(item) && ratingOf(item)
    if (rating) ratings.set(key, rating)
  }
  return { project, forWorker: { project: tablesOf(project), ratings } }
}

/** Says what whoever puts the written files into the game must know, but for what was `told`. It gives all the notes. */
export async function showExportNotes(project: Project, told: readonly string[] = []): Promise<string[]> {
  const notes = exportNotes(project, await settledRatings(() => false))
  const news = notes.filter((note) => !told.includes(note))
  if (news.length > 0) toast(news.join('\n'), { tone: 'info' })
  return notes
}
