import { count } from '#core/text'
import { addItems, withFreeIds, type NewItem } from '#project/edits/items'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { currentProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'
import { SUDOKU } from '../../game'

/** Adds puzzles in one edit, and shows them: one on its own screen, several in the library. */
export function addPuzzles(puzzles: readonly NewItem[]): void {
  // An id comes from the givens, but an item keeps its id when its givens are edited.
  const items = withFreeIds(currentProject(), SUDOKU, puzzles)
  const what = items.length === 1 ? `“${items[0]!.name}”` : count(items.length, 'puzzle')
  editWithUndo(`Add ${what}`, (draft) => addItems(draft, SUDOKU, items), `Added ${what}`, {
    restorePoint: items.length > 1,
  })
  navigate(items.length === 1 ? paths.item({ game: SUDOKU, id: items[0]!.id }) : paths.library(SUDOKU))
}
