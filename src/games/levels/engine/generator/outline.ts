import type { Item } from '#core/item'
import { SYMMETRIES } from '../canonical'
import { entryOf, type Pack } from '../pack'
import { parsePack } from '../parse'

/** What stands where in a level: all that is needed to tell whether another is a near-duplicate. */
export interface Outline {
  name: string
  width: number
  height: number
  marks: [kind: string, x: number, y: number][]
}

export function outlineOf({ level }: Pack, name: string): Outline {
  const { width, height, start } = level.map
  const marks = level.instances.map(({ archetype, position }): Outline['marks'][number] => [
    entryOf(level.archetypes, archetype)?.kind ?? archetype,
    position.x,
    position.y,
  ])
  return { name, width, height, marks: [...marks, ['start', start.x, start.y]] }
}

/** Items that are not readable packs are left out. */
export function outlinesOf(items: readonly Pick<Item, 'name' | 'content'>[]): Outline[] {
  return items.flatMap(({ name, content }) => {
    const pack = parsePack(content)
    return pack.ok ? [outlineOf(pack.value, name)] : []
  })
}

/** The most similar of some levels. Similarity is shared marks over all marks, however the level is turned or mirrored. */
export function nearestTo(
  outline: Outline,
  others: readonly Outline[],
): { name: string; similarity: number } | undefined {
  const views = SYMMETRIES.map(({ flipX, flipY, swap }) => {
    const keys = outline.marks.map(([kind, x, y]) => {
      const [across, down] = [flipX ? outline.width - 1 - x : x, flipY ? outline.height - 1 - y : y]
      return swap ? `${kind} ${down} ${across}` : `${kind} ${across} ${down}`
    })
    return new Set(keys)
  })
  let nearest
  for (const { name, marks } of others) {
    const keys = [...new Set(marks.map((mark) => mark.join(' ')))]
    for (const view of views) {
      const shared = keys.filter((key) => view.has(key)).length
      const similarity = shared / (view.size + keys.length - shared)
      if (!nearest || similarity > nearest.similarity) nearest = { name, similarity }
    }
  }
  return nearest
}
