import { makeCsv } from '#core/csv'
import type { ExportContext, Exporter, Placed } from '#core/exporter'
import type { Item } from '#core/item'
import { ok, type Problem } from '#core/result'
import { listNames } from '#core/text'
import { headerKey, quoted } from '#imports/sheet/columns'
import { makeOwnSheet, RATING_HEADERS, sheetOf } from '#imports/sheet/exported'
import { cellUnder } from './columns'
import { cellsOf, type Cell } from './content'
import { columnsIn, worldColumnsOf } from './keys'
import type { TableModel } from './model'

interface RatedRow {
  content: unknown
  score?: number
  /** The tier's name. */
  tier?: string
}

/** The sheet as it came, with a score and a tier after each row. */
export function makeRatedSheet(levels: readonly RatedRow[]): string {
  const rows = levels.map(({ content }) => cellsOf(content))
  return makeCsv(sheetOf(rows, RATING_HEADERS, (at) => [levels[at]!.score, levels[at]!.tier]))
}

export const exporter: Exporter<TableModel> = {
  rows: rowsInWorlds,
  source(placed, context) {
    const { rows, notes } = rowsInWorlds(placed, context)
    return ok({
      files: [{ path: `${context.gameId}.csv`, text: makeOwnSheet(rows, context.delimiter) }],
      notes,
    })
  },
}

/** Each row names the world that it is now in, unless that would change its id or its score. */
function rowsInWorlds(placed: readonly Placed[], { items, model }: ExportContext<TableModel>) {
  const { identity = {}, metrics } = model
  const cells = new Map(items.map((item) => [item, cellsOf(item.content)]))
  let rows = placed.map(({ item }) => cells.get(item)!)
  const columns = rows.map((row) => worldColumnsOf(row, identity)).find(({ length }) => length > 0) ?? []
  const naming = [identity.world, identity.id].flatMap((joined) => columnsIn(rows[0] ?? [], joined))
  const isAmong = (names: readonly string[]) =>
    columns.some((column) => names.some((name) => headerKey(name) === headerKey(column)))
  const reason = isAmong(naming) ? 'id' : isAmong(metrics.map(({ column }) => column)) ? 'score' : undefined
  const homes = placed.map(({ item, host }) => (reason ? item : host))
  for (const column of columns) rows = withWorlds(rows, column, homes, cells)

  const moved = placed.filter(({ item, host }) => item !== host).map(({ item }) => item.name)
  const column = `The column ${columns.map(quoted).join(' and ')}`
  const cause = reason
    ? `${column} is part of a level’s ${reason}, so it still has the old world of ${listNames(moved)}`
    : `${column} now follows the chapter for ${listNames(moved)}`
  const notes: Problem[] = moved.length > 0 ? [{ cause }] : []
  return { rows, notes }
}

/** A blank world means the one above it, so whichever row now starts a world must name it. */
function withWorlds(
  rows: readonly Cell[][],
  column: string,
  homes: readonly Item[],
  source: ReadonlyMap<Item, Cell[]>,
): Cell[][] {
  const worlds = new Map<Item, Cell | undefined>()
  let above: Cell | undefined
  let [hasBlanks, hasRepeats] = [false, false]
  for (const [item, cells] of source) {
    const cell = cellUnder(cells, column)
    if (cell?.[1]) [hasRepeats, above] = [hasRepeats || cell[1] === above?.[1], cell]
    else hasBlanks = true
    worlds.set(item, above)
  }
  return rows.map((cells, at) => {
    const [own, world] = [cellUnder(cells, column), worlds.get(homes[at]!)]
    if (!own || !world) return cells
    const goesOn = at > 0 && worlds.get(homes[at - 1]!)?.[1] === world[1]
    const isBlank = goesOn && (own[1] === '' || (hasBlanks && !hasRepeats))
    return cells.with(cells.indexOf(own), isBlank ? [own[0], ''] : [own[0], world[1], world[2]])
  })
}
