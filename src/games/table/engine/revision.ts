import { sameJson } from '#core/json'
import { headerKey } from '#imports/sheet/columns'
import { cellUnder } from './columns'
import { cellsOf, sheetCellsOf, type Cell, type Level } from './content'
import type { TableModel } from './model'

export interface Held {
  id: string
  name: string
  content: unknown
}

export interface CellChange {
  column: string
  before: string
  after: string
}

/** How a newer sheet differs from the levels that a game holds. */
export interface Revision<Old extends Held = Held> {
  added: Level[]
  changed: { before: Old; after: Level; cells: CellChange[] }[]
  missing: Old[]
  unchanged: number
}

/** Matches rows by id. A value that is only spelled or placed differently is no change. */
export function compareLevels<Old extends Held>(
  held: readonly Old[],
  levels: readonly Level[],
  { metrics }: Pick<TableModel, 'metrics'>,
): Revision<Old> {
  const scored = new Set(metrics.map(({ column }) => headerKey(column)))
  const unmatched = new Map(held.map((level) => [level.id, level]))
  const revision: Revision<Old> = { added: [], changed: [], missing: [], unchanged: 0 }
  for (const after of levels) {
    const before = unmatched.get(after.id)
    unmatched.delete(after.id)
    const cells = before && cellChanges(cellsOf(before.content), after.content.cells, scored)
    if (!before || !cells) revision.added.push(after)
    else if (
      cells.length > 0 ||
      before.name !== after.name ||
      !sameJson(sheetCellsOf(before.content), sheetCellsOf(after.content))
    )
      revision.changed.push({ before, after, cells })
    else revision.unchanged++
  }
  return { ...revision, missing: [...unmatched.values()] }
}

function cellChanges(
  before: readonly Cell[],
  after: readonly Cell[],
  scored: ReadonlySet<string>,
): CellChange[] {
  const dropped = before.filter(([header]) => !cellUnder(after, header))
  return [...after, ...dropped].flatMap(([column]) => {
    const [, was = '', oldValue] = cellUnder(before, column) ?? []
    const [, now = '', newValue] = cellUnder(after, column) ?? []
    // Text that is no longer read as a number matters only to a metric.
    const same =
      was === now || `${was}.0` === now || was === `${now}.0`
        ? oldValue === newValue || (!scored.has(headerKey(column)) && newValue === undefined)
        : oldValue === newValue && oldValue !== undefined
    return same ? [] : [{ column, before: was, after: now }]
  })
}
