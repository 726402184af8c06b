import { invalidMeasurement, type Measurement } from '../core/game'
import type { Item } from '../core/item'
import { rate, type Rating, type Rubric } from '../core/rating'
import type { Problem } from '../core/result'
import { itemKey, LEVELS, rubricIn, type Project, type Ratings } from './project'

/** A measurement knows only content, so the names of the item's files are filled in here. */
export function rateItem(rubric: Rubric, item: Item, measurement: Measurement): Rating {
  const rating = rate(rubric, measurement)
  if (item.game !== LEVELS) return rating
  const inPack = (problem: Problem) => ({ ...problem, file: `${item.id}.${problem.file ?? 'level.json'}` })
  return { ...rating, problems: rating.problems.map(inPack), warnings: rating.warnings.map(inPack) }
}

/** The rating of an item whose files could not be read; no engine is needed for that. */
export function rateUnread(rubric: Rubric, item: Item): Rating | undefined {
  return item.unread && rate(rubric, invalidMeasurement(item.unread))
}

/** Measures items on this thread, for the command line and tests. The page uses its workers. */
export async function measureProject(
  project: Project,
  items: Iterable<Item> = project.items.values(),
): Promise<Ratings> {
  const ratings = new Map<string, Rating>()
  for (const item of items) {
    const rubric = rubricIn(project, item.game)
    const engine = await rubric.game.loadEngine()
    const rating =
      rateUnread(rubric, item) ?? rateItem(rubric, item, engine.measure(item.content, rubric.model))
    ratings.set(itemKey(item), rating)
  }
  return (item) => ratings.get(itemKey(item))
}
