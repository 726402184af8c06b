import { interruptedMeasurement, invalidMeasurement, type Measurement } from '#core/game'
import type { Item } from '#core/item'
import { rate, type Rating, type Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import { ScriptRefused, type SandboxFor } from '#core/sandbox'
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

/** Measures on this thread, apart from what the engine does in its sandbox. */
export async function measureContent(
  { game, model, needsSandbox, script }: Rubric,
  content: unknown,
  sandboxFor?: SandboxFor,
): Promise<Measurement> {
  const engine = await game.loadEngine()
  try {
    return await engine.measure(content, model, needsSandbox ? sandboxFor?.(script) : undefined)
  } catch (error) {
    if (error instanceof ScriptRefused) return interruptedMeasurement(error.message)
    throw error
  }
}

/** For the command line and tests; the page uses its workers. No script runs but through `sandboxFor`. */
export async function measureProject(
  project: Project,
  items: Iterable<Item> = project.items.values(),
  sandboxFor?: SandboxFor,
): Promise<Ratings> {
  const rated = Array.from(items, async (item) => {
    const rubric = rubricIn(project, item.game)
    const rating =
      rateUnread(rubric, item) ??
      rateItem(rubric, item, await measureContent(rubric, item.content, sandboxFor))
    return [itemKey(item), rating] as const
  })
  const ratings = new Map(await Promise.all(rated))
  return (item) => ratings.get(itemKey(item))
}
