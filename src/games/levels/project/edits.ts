import { contentOf } from '#core/game'
import { slug } from '#core/text'
import type { Draft } from '#project/edit'
import { addItems, describeItem, setContent } from '#project/edits/items'
import { keepingResults } from '#project/edits/playtests'
import { changeSlots } from '#project/edits/tracks'
import { isSafePath } from '#project/files/paths'
import { itemsOf, keyOf, tracksOf, type Project } from '#project/project'
import { newPack, setMeta, type Size } from '../engine/editing/packs'
import { game, LEVELS } from '../game'

/** A pack's id names its files, and some file systems do not tell letter case apart. */
function isTaken(project: Pick<Project, 'items'>, id: string, except?: string): boolean {
  return itemsOf(project, LEVELS).some(
    (item) => item.id !== except && item.id.toLowerCase() === id.toLowerCase(),
  )
}

export function freeLevelId(project: Pick<Project, 'items'>, name: string): string {
  const wanted = slug(name) || 'level'
  let id = wanted
  for (let n = 2; isTaken(project, id); n++) id = `${wanted}-${n}`
  return id
}

/** Why the level `current` cannot take this id, if it cannot. */
export function levelIdFault(
  project: Pick<Project, 'items'>,
  id: string,
  current: string,
): string | undefined {
  if (id === current) return undefined
  if (!/^[\w-][\w./-]{0,99}$/.test(id) || !isSafePath(id) || /^studio\//i.test(id)) {
    return 'Use up to 100 letters, digits, hyphens and underscores, with / between folders.'
  }
  return isTaken(project, id, current) ? 'Another level has this id.' : undefined
}

export function createLevel(draft: Draft, id: string, name: string, size: Size): void {
  addItems(draft, LEVELS, [{ id, name, content: newPack(id, name, size) }])
}

/** The copy has no override and is in no track. */
export function duplicateLevel(draft: Draft, original: string, id: string, name: string): void {
  const item = draft.project.items.get(keyOf(LEVELS, original))
  const pack = contentOf(game, item)
  if (!item || !pack) return
  const content = setMeta(pack, { id, name })
  const { tags, focus, source } = item
  addItems(draft, LEVELS, [{ id, name, content, class: item.class, tags, focus, source }])
}

/** Tracks, the override and playtest results follow a new id. */
export function renameLevel(draft: Draft, from: string, { id, name }: { id: string; name: string }): void {
  const [oldKey, key] = [keyOf(LEVELS, from), keyOf(LEVELS, id)]
  const item = draft.project.items.get(oldKey)
  if (!item || levelIdFault(draft.project, id, from)) return
  const override = draft.project.overrides.get(oldKey)
  keepingResults(draft, item, id, () => {
    if (id !== from) {
      draft.remove('items', oldKey)
      draft.put('items', key, { ...item, id })
      draft.remove('overrides', oldKey)
      if (override) draft.put('overrides', key, { ...override, itemId: id })
      followId(draft, from, id)
    }
    describeItem(draft, key, { name })
  })
  // The level file names itself too, but a new name is not worth a stale approval or the loss of a class.
  const pack = contentOf(game, item)
  if (!pack || override || item.class === 'generated') return
  setContent(draft, key, setMeta(pack, id === from ? { name } : { id, name }))
}

function followId(draft: Draft, from: string, to: string): void {
  const follow = (id: string | undefined) => (id === from ? to : id)
  for (const track of tracksOf(draft.project, LEVELS)) {
    changeSlots(draft, keyOf(LEVELS, track.id), (slots) =>
      slots.map((slot) =>
        slot.itemId === from || slot.unlock === from
          ? { ...slot, itemId: follow(slot.itemId), unlock: follow(slot.unlock) }
          : slot,
      ),
    )
  }
}

/** Keeps a winning run with the pack, or with none forgets it. That is no design change, so the class stays. */
export function setBestKnownSolution(draft: Draft, id: string, run: readonly string[] | undefined): void {
  const key = keyOf(LEVELS, id)
  const item = draft.project.items.get(key)
  const pack = contentOf(game, item)
  if (!item || !pack) return
  const { bestKnownSolution: _, ...level } = pack.level
  setContent(draft, key, { ...pack, level: run ? { ...level, bestKnownSolution: [...run] } : level })
  describeItem(draft, key, { class: item.class })
}
