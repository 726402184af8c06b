import type { Item } from '#core/item'
import { imagesUsedBy } from '../../maps/map'
import { compareLevels } from '../compare'
import { idDealer } from '../identify'
import type { LevelSet, SourceLevel } from '../level-set'

const fileNameIn = (id: string) => id.replace(/(?<=\.\w+)(-\d+)+$/, '')

/**
 * A newer set with its images under the ids that the game has for them. Images of one file name are numbered as they
 * are met, so a part of a game's maps would otherwise give its image the id of another's.
 */
export function withHeldImageIds(
  set: LevelSet,
  items: readonly Item[],
  stored: Record<string, string>,
): LevelSet {
  const { images = {} } = set
  const wanted = new Set(set.levels.flatMap(({ content }) => imagesUsedBy(content)))
  if (wanted.size === 0 || items.length === 0) return set
  const { levels, changed, unchanged } = compareLevels(items, set)
  const before = new Map([...changed, ...unchanged].map((level) => [level.id, level.before]))
  const held = [...new Set(items.flatMap(({ content }) => imagesUsedBy(content)))]
  const ids = new Map<string, string>()
  const give = (id: string, candidates: readonly string[]) => {
    const given = new Set(ids.values())
    const free = candidates.find((each) => fileNameIn(each) === fileNameIn(id) && !given.has(each))
    if (free !== undefined && !ids.has(id)) ids.set(id, free)
  }

  // The same picture, then what the same level had, then the name alone where there is no picture to tell by.
  for (const id of wanted)
    if (images[id])
      give(
        id,
        held.filter((each) => stored[each] === images[id]),
      )
  for (const { id: level, content } of levels)
    for (const id of imagesUsedBy(content)) give(id, imagesUsedBy(before.get(level)?.content))
  for (const id of wanted) if (!images[id] || !stored[id]) give(id, [id])
  const deal = idDealer([...held, ...ids.values()])
  for (const id of wanted) if (!ids.has(id)) ids.set(id, deal(fileNameIn(id)))

  const renamed = (level: SourceLevel): SourceLevel => {
    const { map } = level.content
    if (!map || map.images.every(({ id }) => ids.get(id) === id)) return level
    const used = map.images.map((image) => ({ ...image, id: ids.get(image.id)! }))
    return { ...level, content: { ...level.content, map: { ...map, images: used } } }
  }
  const addresses = [...ids].flatMap(([id, heldId]) => (images[id] ? [[heldId, images[id]] as const] : []))
  return { ...set, levels: set.levels.map(renamed), images: Object.fromEntries(addresses) }
}
