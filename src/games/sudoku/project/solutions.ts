import { isJsonObject } from '#core/json'
import type { Draft } from '#project/edit'
import { setContent } from '#project/edits/items'
import { itemKey } from '#project/project'
import type { HeldPuzzle } from '../engine/repeats'

/** Gives items the solutions that an import now states for them. A corrected file also gives its text, which an export writes back. */
export function restateSolutions(draft: Draft, restated: readonly HeldPuzzle[]): void {
  for (const { item, found } of restated) {
    const key = itemKey(item)
    setContent(draft, key, Object.assign({}, item.content, { solution: found.content.solution }))
    const edited = draft.project.items.get(key)
    const isFromThatFile =
      isJsonObject(item.source) && 'text' in item.source && item.source.file === found.file
    if (edited && isFromThatFile) draft.put('items', key, { ...edited, source: found.source })
  }
}
