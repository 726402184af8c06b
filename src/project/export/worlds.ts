import { groupBy } from '#core/group'
import type { Item } from '#core/item'
import type { Rubric } from '#core/rating'

interface InChapter {
  item: Item
  chapter: string | undefined
}

/**
 * For each entry, an item of the source's world that its chapter stands for, or else the entry's own item. A chapter
 * stands for the world whose name it has or, once renamed, for the one that it mostly is.
 */
export function hostsOf(
  { game, model }: Rubric,
  items: readonly Item[],
  entries: readonly InChapter[],
): Item[] {
  const worlds = new Map<Item, string | undefined>()
  const hosts = new Map<string | undefined, Item>()
  let world: string | undefined
  for (const item of items) {
    // A world may be named only in its first row.
    world = game.chapterOf?.(item, model)?.toLowerCase() ?? world
    worlds.set(item, world)
    if (world !== undefined && !hosts.has(world)) hosts.set(world, item)
  }

  const worldOf = ({ item }: InChapter) => worlds.get(item)
  const byWorld = groupBy(entries, worldOf)
  const byChapter = groupBy(entries, ({ chapter }) => chapter?.toLowerCase())
  const standsFor = new Map(
    [...byChapter].map(([chapter, members]) => {
      if (chapter === undefined || hosts.has(chapter)) return [chapter, chapter]
      const held = [...groupBy(members, worldOf)].filter(
        ([name, some]) => !byChapter.has(name) && 2 * some.length > byWorld.get(name)!.length,
      )
      const [only, another] = held
      return [chapter, only && !another && 2 * only[1].length > members.length ? only[0] : undefined]
    }),
  )
  return entries.map((entry) => {
    const wanted = standsFor.get(entry.chapter?.toLowerCase())
    return wanted === undefined || wanted === worldOf(entry) ? entry.item : hosts.get(wanted)!
  })
}
