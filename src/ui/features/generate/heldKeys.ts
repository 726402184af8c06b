import { hashOf } from '#core/hash'
import type { Project } from '#project/project'
import type { GeneratorView } from '../../catalogue/view'
import { listedItems } from '../../store/standings'
import type { HeldKeys } from './batch'

const known = new WeakMap<object, Promise<HeldKeys>>()

/** The keys of a game's library, worked out once for as long as the project's items stay the same. */
export function heldKeys(project: Project, gameId: string, generator: GeneratorView): Promise<HeldKeys> {
  const { contentKey = hashOf } = generator
  const items = listedItems(project, gameId)
  let keys = known.get(items)
  if (!keys) {
    keys =
      generator.heldKeys?.(project) ??
      Promise.resolve(new Set(items.map(({ content }) => contentKey(content))))
    known.set(items, keys)
    keys.catch(() => known.delete(items))
  }
  return keys
}
