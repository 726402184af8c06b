import { interruptedMeasurement, invalidMeasurement, type Measurement } from '#core/game'
import { groupBy } from '#core/group'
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

/** Gives a measurement for each content. */
export type Measure = (rubric: Rubric, contents: unknown[]) => Promise<Measurement[]>

/** No script runs but through `sandboxFor`. */
export const measureHere =
  (sandboxFor?: SandboxFor): Measure =>
  (rubric, contents) =>
    Promise.all(contents.map((content) => measureContent(rubric, content, sandboxFor)))

/** For the command line and tests; the page uses its workers. */
export async function measureProject(
  project: Project,
  items: Iterable<Item> = project.items.values(),
  measure = measureHere(),
): Promise<Ratings> {
  const ratings = new Map<string, Rating | undefined>()
  for (const [gameId, ofGame] of groupBy(items, ({ game }) => game)) {
    const rubric = rubricIn(project, gameId)
    for (const item of ofGame) ratings.set(itemKey(item), rateUnread(rubric, item))
    const read = ofGame.filter(({ unread }) => !unread)
    const measurements = await measure(
      rubric,
      read.map(({ content }) => content),
    )
    for (const [at, item] of read.entries())
      ratings.set(itemKey(item), rateItem(rubric, item, measurements[at]!))
  }
  return (item) => ratings.get(itemKey(item))
}
