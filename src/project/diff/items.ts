import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import type { Override } from '#core/override'
import type { Rubric } from '#core/rating'
import { isMeasured, type Standing } from '#core/standing'
import { decodeText } from '#core/text'
import { gamesOf, itemKey, itemsOf, rubricIn, type Project, type Ratings } from '../project'
import { standingOf } from '../standing'
import { changeKindOf, mapSides, SIDES, type ChangeKind, type Sides } from './sides'

/** What was edited. A score or a tier can move with none of these, after an edit of the model. */
export type Edited = 'content' | 'name' | 'class' | 'tags' | 'focus' | 'override' | 'review'

export interface ItemChange extends Partial<Sides<Standing>> {
  gameId: string
  id: string
  name: string
  change: ChangeKind
  edited: Edited[]
}

/** The keys of the items that may be rated or judged differently on the two sides, in the order of the library. */
export function touchedItems(projects: Sides<Project>): string[] {
  const gameIds = new Set([projects.after, projects.before].flatMap(gamesOf).map(({ id }) => id))
  return [...gameIds].flatMap((gameId) => {
    const items = [projects.after, projects.before].flatMap((project) => itemsOf(project, gameId))
    const keys = [...new Set(items.map(itemKey))]
    if (SIDES.some((side) => !projects[side].games.has(gameId))) return keys
    const rubrics = mapSides(projects, (project) => rubricIn(project, gameId))
    if (ratingBasis(rubrics.before) !== ratingBasis(rubrics.after)) return keys
    if (rubrics.after.game.loader && !sameJson(loaderFiles(projects.before), loaderFiles(projects.after)))
      return keys
    const isSameModel = sameJson(rubrics.before.model, rubrics.after.model)
    const isSameVersion = rubrics.before.model.modelVersion === rubrics.after.model.modelVersion

    return keys.filter((key) => {
      const [was, now] = [projects.before.items.get(key), projects.after.items.get(key)]
      if (!was || !now) return true
      const pair = { before: was, after: now }
      if (editsOf(projects, pair).length > 0) return true
      if (!sameJson([was.stored, was.unread], [now.stored, now.unread])) return true
      if (!isSameVersion && now.stored?.modelVersion !== undefined) return true
      if (!projects.after.overrides.has(key)) return false
      const onMain = mapSides(pair, (item, side) => standingOf(projects[side], item, undefined).onMain)
      return !isSameModel || onMain.before !== onMain.after
    })
  })
}

/** All that turns content into a score and a tier, without the words that name it. */
function ratingBasis({ measureKey, scoring, ladder }: Rubric): string {
  const { parts, offset, standIns, tierBounds } = scoring
  return JSON.stringify([measureKey, ladder, parts, offset, standIns, tierBounds], (key, value: unknown) =>
    (key === 'label' || key === 'definition') && typeof value === 'string' ? undefined : value,
  )
}

/** What a game's loader may judge an item by, besides its content. A checkout's line ends make no difference. */
function loaderFiles({ files }: Project): Record<string, string> {
  const outside = [...files].filter(([path]) => !path.startsWith('studio/') && path.endsWith('.json'))
  return Object.fromEntries(
    outside.map(([path, { bytes }]) => [path, decodeText(bytes).replaceAll('\r', '')]),
  )
}

function editsOf(projects: Sides<Project>, items: Sides<Item>): Edited[] {
  const { before, after } = mapSides(items, (item, side): Record<Edited, unknown> => {
    const record = projects[side].overrides.get(itemKey(item))
    const override = record?.removed ? undefined : record
    return {
      content: item.content,
      name: item.name,
      class: item.class,
      tags: item.tags,
      focus: item.focus ?? [],
      override: override && claimOf(override),
      review: override?.history ?? [],
    }
  })
  const aspects: Edited[] = ['content', 'name', 'class', 'tags', 'focus', 'override', 'review']
  return aspects.filter((aspect) => !sameJson(before[aspect], after[aspect]))
}

function claimOf({ tier, note, evidence = [], onGenerated = false }: Override) {
  return { tier, note, evidence, onGenerated }
}

/** Those of the items that did change. */
export function itemChanges(
  projects: Sides<Project>,
  ratings: Sides<Ratings>,
  keys: readonly string[],
): ItemChange[] {
  return keys.flatMap((key) => {
    const standings = mapSides(projects, (project, side) => {
      const item = project.items.get(key)
      return item && standingOf(project, item, ratings[side](item))
    })
    const { before, after } = standings
    const edited = before && after ? editsOf(projects, { before: before.item, after: after.item }) : []
    if (before && after && edited.length === 0 && !isRatedAnew(before, after)) return []
    const { game, id, name } = (after ?? before)!.item
    return { gameId: game, id, name, change: changeKindOf(standings), edited, ...standings }
  })
}

export function isRatedAnew(before: Standing, after: Standing): boolean {
  const outcome = ({ rating, effectiveTier }: Standing) => [rating?.verdict, rating?.score, effectiveTier]
  return isMeasured(before.rating) && isMeasured(after.rating) && !sameJson(outcome(before), outcome(after))
}
