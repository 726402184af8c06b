import { cellOfItem } from '#core/columns'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import type { Problem } from '#core/result'
import { count, excerpt } from '#core/text'
import { setContent } from '#project/edits/items'
import { itemKey, rubricIn } from '#project/project'
import { currentProject } from './project'
import { listedItems } from './standings'
import { editWithUndo } from './undoable'

/** Has the game read `text` into a cell. It gives the reason if the game refuses. */
export async function editCell(asked: Item, header: string, text: string): Promise<Problem | undefined> {
  const editor = await rubricIn(currentProject(), asked.game).game.cellEdits?.load()
  const project = currentProject()
  const item = project.items.get(itemKey(asked))
  if (!editor || !item) return { cause: 'The row is no longer in the project' }
  const { game, model } = rubricIn(project, item.game)
  const items = listedItems(project, item.game)
  const content = editor.edit(item, header, text, { items, model, documents: project.documents })
  if (!content.ok) return content.problems[0]
  if (sameJson(content.value, item.content)) return undefined
  const textIn = (row: Item) => excerpt(cellOfItem(game, row, header)?.[1] ?? '') || 'empty'
  editWithUndo(
    `Edit ${header} of “${item.name}”`,
    (draft) => setContent(draft, itemKey(item), content.value),
    `“${item.name}”, ${header}: ${textIn(item)} → ${textIn({ ...item, content: content.value })}`,
  )
  return undefined
}

/** Takes back every edit of a game's cells. */
export async function revertCells(gameId: string): Promise<void> {
  const { cellEdits } = rubricIn(currentProject(), gameId).game
  if (!cellEdits) return
  const editor = await cellEdits.load()
  const edited = listedItems(currentProject(), gameId).filter(
    (item) => cellEdits.originalsOf(item).length > 0,
  )
  const cells = count(edited.flatMap((item) => cellEdits.originalsOf(item)).length, 'edited cell')
  editWithUndo(
    `Revert ${cells}`,
    (draft) => edited.forEach((item) => setContent(draft, itemKey(item), editor.revert(item))),
    `Reverted ${cells}`,
  )
}
