import { soundsLikeAmount } from '#imports/direction'
import { parseBoolean } from '#imports/sheet/cells'
import { headerWords, matchColumns } from '#imports/sheet/columns'
import { LEVEL_HEADERS, WORLD_HEADERS } from '#imports/sheet/ids'
import type { Sheet } from '#imports/sheet/sheet'
import { cellUnder, type Rows } from './columns'
import type { Cell } from './content'
import { areCodes, countsInSteps, countsRows, isRowNumber, LONG_COUNT, startsAgain } from './counters'
import { columnsIn } from './keys'
import type { Identity } from './model'

export const IDENTITY_HEADERS = {
  id: ['id', 'uid', 'uuid', 'slug', ...LEVEL_HEADERS, 'code', '#', 'no', 'nr', 'number'],
  name: [
    'name',
    'title',
    'level name',
    'level title',
    'display name',
    'stage name',
    'label',
    ...'nom nombre nome titel titre название 名前 名称'.split(' '),
  ],
  world: WORLD_HEADERS,
}

/** The columns that name a row. Its id joins those of `world` and `id`; with none, it is the row's number. */
export interface Key {
  world: string[]
  id: string[]
  name?: string
  /** The id column was chosen because it counts the rows, and not for its header. */
  counts?: 'surely' | 'perhaps'
}

interface KeyRequest {
  /** By field, as the recipe has them. */
  chosen?: Partial<Record<string, string[]>>
  /** The columns of an earlier import, used where the sheet still has them. */
  earlier?: Identity
  /** The rows of that import. */
  held?: Rows
  /** Columns of which it is known that they describe a level, and so do not name it. */
  described?: readonly string[]
}

/** A column is an id if this share of its values are distinct. The rest are slips, and are reported. */
const DISTINCT = 0.8
/** Columns that make a key stand at the left. */
const KEY_COLUMNS = 5

/** Proposes whichever of the id, world and name is not settled: by the usual headers, and by what the columns hold. */
export function proposeKey(
  sheet: Sheet,
  { chosen = {}, earlier = {}, held = [], described = [] }: KeyRequest,
): Key {
  const { columns } = sheet
  const headers = columns.map((header): Cell => [header, ''])
  const settled = (field: 'id' | 'world' | 'name') => {
    const kept = columnsIn(headers, earlier[field])
    return chosen[field] ?? (kept.length > 0 || earlier[field] === '' ? kept : undefined)
  }
  const matched = matchColumns(columns, IDENTITY_HEADERS)
  const [id, name, world] = [matched.id, matched.name, matched.world].map((at) => columns[at ?? -1])
  const free = columns.filter((column) => !described.includes(column))
  const table = { ...valuesIn(sheet), free, named: { id, name, world } }

  const given = settled('id')
  const own = given ? { id: given } : proposeId(table)
  const worlds = settled('world')?.filter((column) => !own.id.includes(column))
  const isName = (column: string) => !own.id.includes(column) && /\b(name|title)$/.test(headerWords(column))
  return {
    ...own,
    world: worlds ?? proposeWorld(table, own.id, held),
    name: (settled('name') ?? [name ?? columns.find((column) => column !== world && isName(column))])[0],
  }
}

export function identityOf({ id, world, name }: Key): Identity {
  return {
    ...(id.length > 0 && { id: id.join('+') }),
    ...(world.length > 0 && { world: world.join('+') }),
    ...(name !== undefined && { name }),
  }
}

function valuesIn({ columns, rows }: Sheet) {
  const cellsOf = (column: string) => {
    const at = columns.indexOf(column)
    return rows.map(({ cells }) => cells[at]!)
  }
  /** A world may be named only in its first row. */
  const filledDown = (column: string) => {
    let last = ''
    return cellsOf(column).map((cell) => (last = cell || last))
  }
  const variety = (own: readonly string[], worlds: readonly string[] = []) => {
    const parts = [...worlds.map(filledDown), ...own.map(cellsOf)]
    return new Set(rows.map((_, at) => parts.map((cells) => cells[at]).join('\0'))).size
  }
  return { size: rows.length, cellsOf, filledDown, variety }
}

type Table = ReturnType<typeof valuesIn> & { free: string[]; named: Partial<Record<keyof Identity, string>> }

function proposeId(table: Table): Pick<Key, 'id' | 'counts'> {
  const { free, named, size, cellsOf, variety } = table
  const isDistinct = (column: string) => variety([column], proposeWorld(table, [column])) >= DISTINCT * size
  const byHeader = [named.id, ...free.filter((column) => /\bid$/.test(headerWords(column)))].find(
    (column) => column !== undefined && isDistinct(column),
  )
  if (byHeader) return { id: [byHeader] }

  const numbersOf = (column: string) =>
    cellsOf(column).map((cell) => Number(cell.replace(',', '.').replace(/(?<=\d)\p{Lu}$/u, '') || NaN))
  const numeric = free.filter((column) =>
    cellsOf(column).some((cell) => /^[-\d]/.test(cell) || parseBoolean(cell) !== undefined),
  )
  // A sheet's only numbers are what it has to score.
  const mayCount = (column: string) =>
    !soundsLikeAmount(column) || (column === free[0] && size > LONG_COUNT && isRowNumber(numbersOf(column)))
  const spare = numeric.length > 1 ? numeric.filter(mayCount) : []
  const [first, second] = free.filter((column) => column !== named.world && cellsOf(column).some(Boolean))
  const counter =
    spare.find((column) => column === second && startsAgain(numbersOf(column), table.filledDown(first!))) ??
    spare.find(
      (column) =>
        column === first &&
        (countsRows(numbersOf(column)) ||
          countsInSteps(numbersOf(column)) ||
          areCodes(cellsOf(column)) ||
          countsInWorlds(table, column)),
    ) ??
    spare.find(
      (column) => !named.id && size > (named.name ? LONG_COUNT : 2) && isRowNumber(numbersOf(column)),
    )
  const isText = (column: string) =>
    cellsOf(column).every(
      (cell) => /\p{L}|^0\d|\d-\d/u.test(cell) && !/^\d[\d.,]* ?\p{L}{1,3}$|\dE[-+]/u.test(cell),
    )
  const isNaming = (column: string) => isText(column) && variety([column]) >= DISTINCT * size
  const leading = [first].find((column) => column !== undefined && isNaming(column))
  if (counter && (!leading || (leading === named.name && size > LONG_COUNT))) {
    const start = numbersOf(counter).reduce((least, value) => Math.min(least, value))
    const couldBeAmount = size <= LONG_COUNT && start >= 2 && start <= 100
    return { id: [counter], counts: couldBeAmount ? 'perhaps' : 'surely' }
  }
  const id = named.name ?? free.find(isNaming)
  // Ids that repeat are still ids, and the repeats are reported.
  return {
    id: [(named.id && variety([named.id]) > size / 2 ? named.id : undefined) ?? id ?? named.id ?? []].flat(),
  }
}

function countsInWorlds({ named, cellsOf, filledDown }: Table, column: string): boolean {
  return named.world !== undefined && startsAgain(cellsOf(column).map(Number), filledDown(named.world))
}

/** The columns that tell apart levels whose ids repeat. */
function proposeWorld(table: Table, id: readonly string[], held: Rows = []): string[] {
  const { free, named, size, variety, filledDown } = table
  if (id.length === 0) return []
  const usual = named.world !== undefined && !id.includes(named.world) ? [named.world] : []
  const alone = variety(id)
  const worlds = usual.filter(
    (column) => variety(id, [column]) > alone || isNewWorld(filledDown(column), column, held),
  )
  let distinct = variety(id, worlds)
  for (const column of free.slice(0, KEY_COLUMNS)) {
    if (distinct === size) break
    if (id.includes(column) || worlds.includes(column)) continue
    const cells = filledDown(column)
    const groups = new Set(cells).size
    const inBlocks = cells.filter((cell, at) => cell !== cells[at - 1]).length === groups
    const leads = free.indexOf(column) < free.indexOf(id[0]!)
    const mayGroup = 2 * groups <= size && (distinct < DISTINCT * size || (inBlocks && leads))
    const more = mayGroup ? variety(id, [...worlds, column]) : 0
    if (more > distinct && (leads || more === size)) {
      worlds.push(column)
      distinct = more
    }
  }
  return worlds.sort((a, b) => free.indexOf(a) - free.indexOf(b))
}

/** A sheet of one world that the game does not have, whose numbers would be taken for those of its levels. */
function isNewWorld(worlds: readonly string[], column: string, held: Rows): boolean {
  const before = new Set(held.flatMap((cells) => cellUnder(cells, column)?.[1] ?? []))
  return before.size > 0 && new Set(worlds).size === 1 && !before.has(worlds[0]!)
}
