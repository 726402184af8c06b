import { cellLabel } from '#core/columns'
import type { Item } from '#core/item'
import { headerKey } from '#imports/sheet/columns'
import { WORLD_HEADERS } from '#imports/sheet/ids'
import { cellUnder } from './columns'
import { cellsOf, type Cell } from './content'
import type { Identity, TableModel } from './model'

const WORLDS = new Set(WORLD_HEADERS.map(headerKey))

export function isWorld(header: string): boolean {
  return WORLDS.has(headerKey(header))
}

/** The headers that an identity joins with `+`, as this row spells them. None if the row lacks one. */
export function columnsIn(cells: readonly Cell[], joined = ''): string[] {
  const names = cellUnder(cells, joined) ? [joined] : joined.split('+')
  const found = names.flatMap((name) => cellUnder(cells, name)?.[0] ?? [])
  return joined !== '' && found.length === names.length ? found : []
}

/** Whether a column gives a row its id, its world or its name, by which a newer sheet or a playtest finds it. */
export function isNaming(header: string, cells: readonly Cell[], identity: Identity = {}): boolean {
  return [identity.id, worldColumnOf(cells, identity), identity.name].some((joined) =>
    columnsIn(cells, joined).includes(header),
  )
}

function worldColumnOf(cells: readonly Cell[], identity: Identity): string | undefined {
  return identity.world ?? cells.find(([header]) => isWorld(header))?.[0]
}

export function worldColumnsOf(cells: readonly Cell[], identity: Identity): string[] {
  return columnsIn(cells, worldColumnOf(cells, identity))
}

/** The world that a row names. A bare number gets its header before it: "World 3". */
export function worldOf(cells: readonly Cell[], identity: Identity = {}): string | undefined {
  const named = worldColumnsOf(cells, identity).map((name) => cellUnder(cells, name)!)
  return named.map(cellLabel).filter(Boolean).join(', ') || undefined
}

/** A row's key with its world and without it. The world counts even while the ids do without it. */
export function keysOfRow(id: string, cells: readonly Cell[], identity: Identity = {}): string[] {
  const textsUnder = (joined?: string) => columnsIn(cells, joined).map((name) => cellUnder(cells, name)![1])
  const own = textsUnder(identity.id)
  const worldColumn = worldColumnOf(cells, identity)
  const parts = [...(worldColumn === identity.id || own.length > 1 ? [] : textsUnder(worldColumn)), ...own]
  const short = own.at(-1)
  if (!short) return []
  // A world that is named only in its first row is still in the id.
  const full = parts.length > 1 && parts.includes('') ? id : parts.join('-')
  return full === id && short === id ? [] : [full, short]
}

export function keysOf({ id, content }: Item, { identity }: TableModel): string[] {
  return keysOfRow(id, cellsOf(content), identity)
}
