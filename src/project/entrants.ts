import type { Item } from '#core/item'
import type { Rating } from '#core/rating'
import type { Standing } from '#core/standing'
import { applyEdit, type Edit } from './edit'
import { keyOf, type Project } from './project'
import { standingOf } from './standing'

/** A generated item that an edit puts into a slot. */
export interface Entrant {
  item: Item
  target: string | undefined
  /** Its standing after the edit, since the main track asks more of an override. */
  standingWith: (rating: Rating | undefined) => Standing
}

export function entrantsOf(before: Project, edit: Edit): Entrant[] {
  const { project, changes } = applyEdit(before, edit)
  const keys = changes.flatMap(({ table, key }) => (table === 'tracks' ? [key] : []))
  const placed = new Set(
    keys.flatMap((key) => before.tracks.get(key)?.slots ?? []).map(({ id, itemId }) => `${id} ${itemId}`),
  )
  return keys.flatMap((key) => {
    const { game = '', slots = [] } = project.tracks.get(key) ?? {}
    return slots.flatMap(({ id, itemId = '', target }): Entrant[] => {
      const item = project.items.get(keyOf(game, itemId))
      if (item?.class !== 'generated' || placed.has(`${id} ${itemId}`)) return []
      return [{ item, target, standingWith: (rating) => standingOf(project, item, rating) }]
    })
  })
}
