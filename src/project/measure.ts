import { interruptedMeasurement, invalidMeasurement, type Engine, type Measurement } from '#core/game'
import type { Item } from '#core/item'
import type { Model } from '#core/model'
import { rate, type Rating, type Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import { itemKey, rubricIn, type Project, type Ratings } from './project'

/** A measurement knows only content, so the names of the item's files are filled in here. */
export function rateItem(rubric: Rubric, item: Item, measurement: Measurement): Rating {
  const { ownFiles } = rubric.game
  const rating = rate(rubric, measurement)
  if (!ownFiles) return rating
  const named = (problem: Problem) => ({ ...problem, file: ownFiles.pathOfPart(item.id, problem.file) })
  return { ...rating, problems: rating.problems.map(named), warnings: rating.warnings.map(named) }
}

/** The rating of an item whose files could not be read; no engine is needed for that. */
export function rateUnread(rubric: Rubric, item: Item): Rating | undefined {
  return item.unread && rate(rubric, invalidMeasurement(item.unread))
}

export function overdueMeasurement(deadlineMs: number): Measurement<never> {
  return interruptedMeasurement(`The engine gave no answer in ${deadlineMs / 1000} s, and was stopped.`)
}

/** By its name, which is all that an error keeps on its way out of a worker. */
export function wasOverdue(error: unknown): boolean {
  return error instanceof Error && error.name === 'TimeoutError'
}

/** Past the deadline, the engine is told to stop and this throws, so that a worker that runs it is replaced. */
export async function measureWithin(
  deadlineMs: number | undefined,
  engine: Engine,
  content: unknown,
  model: Model,
): Promise<Measurement> {
  if (deadlineMs === undefined) return engine.measure(content, model)
  const deadline = new AbortController()
  const overdue = new Promise<never>((_, reject) =>
    deadline.signal.addEventListener('abort', () => reject(new DOMException('Too late', 'TimeoutError'))),
  )
  // oxlint-disable-next-line no-restricted-globals -- the one clock in measuring; what it gives is never cached
  const timer = setTimeout(() => deadline.abort(), deadlineMs)
  try {
    return await Promise.race([overdue, engine.measure(content, model)])
  } finally {
    clearTimeout(timer)
  }
}

async function measureItem({ game, model }: Rubric, { content }: Item): Promise<Measurement> {
  try {
    return await measureWithin(game.deadlineMs, await game.loadEngine(), content, model)
  } catch (error) {
    if (game.deadlineMs && wasOverdue(error)) return overdueMeasurement(game.deadlineMs)
    throw error
  }
}

/** Measures items on this thread, for the command line and tests. The page uses its workers. */
export async function measureProject(
  project: Project,
  items: Iterable<Item> = project.items.values(),
): Promise<Ratings> {
  const ratings = new Map<string, Rating>()
  for (const item of items) {
    const rubric = rubricIn(project, item.game)
    const rating = rateUnread(rubric, item) ?? rateItem(rubric, item, await measureItem(rubric, item))
    ratings.set(itemKey(item), rating)
  }
  return (item) => ratings.get(itemKey(item))
}
