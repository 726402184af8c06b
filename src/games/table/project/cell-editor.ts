import type { CellEditor } from '#core/columns'
import { ok } from '#core/result'
import { parseWith } from '#core/schema'
import { recipes } from '#project/recipes'
import { cellsOf, rowContentSchema, sheetCellsOf } from '../engine/content'
import { withCell } from '../engine/edited-cells'
import type { TableModel } from '../engine/model'
import { readTypedCell } from '../engine/typed-cell'

export const cellEditor: CellEditor<TableModel> = {
  edit(item, header, text, { items, model, documents }) {
    const row = parseWith(rowContentSchema, item.content)
    if (!row.ok) return row
    const original = sheetCellsOf(item.content).find(([name]) => name === header)
    if (original?.[1] === text.trim()) return ok(withCell(row.value, original))
    const cell = readTypedCell(header, text, {
      rows: items.map(({ content }) => cellsOf(content)),
      model,
      recipe: recipes.get({ documents }, item.game)?.recipes.find(({ kind }) => kind === 'levels'),
    })
    return cell.ok ? ok(withCell(row.value, cell.value)) : cell
  },
  revert({ content }) {
    const row = rowContentSchema.safeParse(content).data
    return row ? sheetCellsOf(row).reduce(withCell, row) : content
  },
}
