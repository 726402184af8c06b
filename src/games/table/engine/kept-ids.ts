// A level's id is given once. A newer sheet finds it again by its cells, whatever id the sheet would now give it.
import { groupBy } from '#core/group'
import { soleBy } from '#imports/playtest/matching'
import { cellUnder } from './columns'
import { cellsOf, type Cell, type Level } from './content'
import type { Key } from './identity'
import { columnsIn, keysOfRow } from './keys'
import type { Identity } from './model'
import type { Held } from './revision'

interface Placed {
  id: string
  name: string
  cells: readonly Cell[]
  world: string
  /** Its id within that world. */
  own?: string
}

/** The sheet's levels, each under the id and name that it has in the game. */
export function keepIds<L extends Level>(
  levels: readonly L[],
  key: Key,
  held: readonly Held[],
  earlier: Identity = {},
): L[] {
  if (held.length === 0) return [...levels]
  const columns = [...key.world, ...key.id]
  const [worlds, own] = [columns.slice(0, -1), columns.at(-1)]
  const after = placed(levels, own, () => worlds)
  const before = placed(held, own, (cells) => {
    if (worlds.length > 0 && worlds.every((column) => cellUnder(cells, column))) return worlds
    return [...columnsIn(cells, earlier.world), ...columnsIn(cells, earlier.id).slice(0, -1)]
  })
  const shared = (after[0]?.cells ?? [])
    .map(([header]) => header)
    .filter((column) => !columns.includes(column) && cellUnder(before[0]!.cells, column))
  const valuesOf = ({ cells }: Placed) =>
    shared.map((column) => {
      const [, text, value] = cellUnder(cells, column) ?? []
      return value ?? text
    })

  const partners = new Map<Placed, Placed>()
  const free = new Set(before)
  function pair(keyBefore: (level: Placed) => string | undefined, keyAfter = keyBefore): void {
    const waiting = soleBy(
      after.filter((level) => !partners.has(level)),
      keyAfter,
    )
    if (waiting.size === 0) return
    for (const [text, old] of soleBy([...free], keyBefore)) {
      const level = waiting.get(text)
      if (old && level && free.delete(old)) partners.set(level, old)
    }
  }
  const byValues = () => shared.length > 0 && pair((level) => JSON.stringify(valuesOf(level)))

  if (own === undefined) {
    byValues()
    const places = new Map([
      ...placesAfterKnown(before, (old) => (free.has(old) ? undefined : old)),
      ...placesAfterKnown(after, (level) => partners.get(level)),
    ])
    pair((level) => places.get(level))
  } else {
    const renamed = pairWorlds(before, after, valuesOf)
    const keyIn = (world: string, level: Placed) => level.own && `${world}\0${level.own}`
    pair(
      (old) => keyIn(renamed.get(old.world) ?? old.world, old),
      (level) => keyIn(level.world, level),
    )
    // The sheet may now write the world and the level in one cell, or in two.
    pair(
      (old) => keysOfRow(old.id, old.cells, earlier)[0] ?? old.id,
      ({ id }) => id,
    )
    pair(
      (old) => (old.own === undefined || (worlds.length > 0 && old.world !== '') ? old.id : undefined),
      ({ id }) => id,
    )
    const isKeyNew = columns.join('+') !== [earlier.world ?? [], earlier.id].flat().join('+')
    // Where names serve as ids, a level that was renamed is known by its cells.
    if (isKeyNew || (own === key.name && partners.size > free.size)) byValues()
  }

  const taken = new Set([
    ...held.map(({ id }) => id),
    ...after.flatMap((level) => (partners.has(level) ? [] : level.id)),
  ])
  const heldIds = new Set(held.map(({ id }) => id))
  return levels.map((level, at) => {
    const old = partners.get(after[at]!)
    if (old) return { ...level, id: old.id, name: nameAfter(old, after[at]!, key.name, earlier.name) }
    if (!heldIds.has(level.id)) return level
    let id = level.id
    for (let n = 2; taken.has(id); n++) id = `${level.id}-${n}`
    taken.add(id)
    return { ...level, id, name: level.name === level.id ? id : level.name }
  })
}

/** Each level's distance from the last known one above it, which an inserted row elsewhere does not change. */
function placesAfterKnown(levels: readonly Placed[], knownAs: (level: Placed) => Placed | undefined) {
  let last = { id: '', at: -1 }
  return levels.map((level, at) => {
    const known = knownAs(level)
    if (known) last = { id: known.id, at }
    return [level, `${last.id}\0${at - last.at}`] as const
  })
}

function placed(
  levels: readonly Held[],
  ownColumn: string | undefined,
  worldsOf: (cells: Cell[]) => string[],
): Placed[] {
  const last = new Map<string, string>()
  return levels.map(({ id, name, content }) => {
    const cells = cellsOf(content)
    const textUnder = (column: string) => cellUnder(cells, column)?.[1].replace(/^(\d+)[.,]0$/, '$1')
    const own = ownColumn === undefined ? undefined : textUnder(ownColumn)
    // A world may be named only in its first row.
    const worlds = worldsOf(cells).map((column) => {
      last.set(column, textUnder(column) || (last.get(column) ?? ''))
      return last.get(column)
    })
    return { id, name, cells, own, world: worlds.join('-') }
  })
}

/** For each world that only the game has, the world of the sheet whose levels are most like its own. */
function pairWorlds(
  before: readonly Placed[],
  after: readonly Placed[],
  valuesOf: (level: Placed) => unknown[],
) {
  const [had, has] = [new Set(before.map(({ world }) => world)), new Set(after.map(({ world }) => world))]
  const inNewWorlds = after.filter(({ world }) => !had.has(world))
  const byOwn = groupBy(inNewWorlds, ({ own }) => own)

  const likeness = new Map<string, { from: string; to: string; same: number; all: number }>()
  for (const old of before.filter(({ world }) => !has.has(world))) {
    for (const level of byOwn.get(old.own) ?? []) {
      const name = `${old.world}\0${level.world}`
      const tally = likeness.get(name) ?? { from: old.world, to: level.world, same: 0, all: 0 }
      const [was, now] = [valuesOf(old), valuesOf(level)]
      const same = now.filter((value, at) => value === was[at]).length
      likeness.set(name, { ...tally, same: tally.same + same, all: tally.all + now.length })
    }
  }
  // Where one side names no world, its levels are those of some world of the other, however much they have changed.
  const isCertain = [had, has].some((worlds) => worlds.size === 1 && worlds.has(''))
  const renamed = new Map<string, string>()
  const claimed = new Set<string>()
  for (const { from, to, same, all } of [...likeness.values()].sort((a, b) => b.same - a.same)) {
    if (renamed.has(from) || claimed.has(to) || (!isCertain && 2 * same <= all)) continue
    renamed.set(from, to)
    claimed.add(to)
  }
  return renamed
}

/** A name that was typed in the studio stays until the sheet changes that very cell. */
function nameAfter(old: Placed, level: Placed, column = '', earlierColumn = ''): string {
  const nameIn = ({ cells }: Placed, header: string) =>
    header && cellUnder(cells, header)?.[1].replace(/\s+/g, ' ')
  const [was, now] = [nameIn(old, column), nameIn(level, column)]
  const isTyped = old.name !== (nameIn(old, earlierColumn) || old.id)
  return now && (!isTyped || (was !== undefined && was !== now)) ? now : old.name
}
