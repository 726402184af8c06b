import * as z from 'zod'
import type { Item } from '#core/item'
import { levelResultSchema } from '#core/playtest/playtest'
import { observedIn } from './observed'
import { playtestName } from './playtests'
import type { Project } from './project'

/** How players did on one item, in a form that a review request can carry. */
export const itemFiguresSchema = z.looseObject({
  playtest: z.string(),
  simulated: z.boolean(),
  spike: z.boolean(),
  result: levelResultSchema,
})

export type ItemFigures = z.infer<typeof itemFiguresSchema>

/** From the playtest in use. */
export function figuresOf(project: Project, item: Pick<Item, 'game' | 'id'>): ItemFigures | undefined {
  const observed = observedIn(project, item.game)
  const at = observed?.levels.findIndex((level) => level.item?.id === item.id) ?? -1
  if (!observed || at < 0) return undefined
  const { playtest, levels } = observed
  return {
    playtest: playtestName(playtest),
    simulated: playtest.simulated === true,
    spike: levels[at]!.spike !== undefined,
    result: playtest.levels[at]!,
  }
}
