import { count } from '#core/text'
import { addItems, withFreeIds, type NewItem } from '#project/edits/items'
import { currentProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'

/** Adds generated items in one edit, under ids that the library does not have yet. Gives those ids. */
export function addToLibrary(gameId: string, noun: string, made: readonly NewItem[]): string[] {
  const some = count(made.length, noun)
  const items = withFreeIds(currentProject(), gameId, made)
  editWithUndo(`Add ${some}`, (draft) => addItems(draft, gameId, items), `Added ${some} to the library.`)
  return items.map(({ id }) => id)
}
