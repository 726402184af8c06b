import { canonicalJson, isJsonObject, sameJson, type JsonObject } from '#core/json'

export interface Merged {
  value: unknown
  /** Both sides changed the same field, and ours was kept. */
  clashed: boolean
}

type EntryId = (entry: unknown) => unknown

const fieldOf = (name: string) => (entry: unknown) => (isJsonObject(entry) ? entry[name] : undefined)

/**
 * What tells the entries of these lists apart; in other lists it is their `id`. A review history may only grow, since
 * later events answer earlier ones. Where one of these lists is absent, it is empty.
 */
const KNOWN_LISTS = new Map<string, EntryId>([
  ['tags', (tag) => tag],
  ['focus', (mechanic) => mechanic],
  ['evidence', fieldOf('title')],
  ['entries', fieldOf('packId')],
  ['history', () => undefined],
])

/** Joins two edits of one value, field by field. `undefined` stands for a record or field that is absent. */
export function merge(base: unknown, ours: unknown, theirs: unknown): Merged {
  let clashed = false

  function join(was: unknown, mine: unknown, other: unknown, idOf?: EntryId): unknown {
    if (sameJson(other, was) || sameJson(other, mine)) return mine
    if (sameJson(mine, was)) return other
    if (isRecord(was) && isRecord(mine) && isRecord(other)) {
      return Object.fromEntries(joinFields(fieldsOf(was), fieldsOf(mine), fieldsOf(other)))
    }
    const [wasList, myList, otherList] = [was, mine, other].map((side) => (idOf ? (side ?? []) : side))
    if (Array.isArray(wasList) && Array.isArray(myList) && Array.isArray(otherList)) {
      const list = joinLists(wasList, myList, otherList, idOf ?? fieldOf('id'))
      if (list) return list
    }
    clashed = true
    return mine
  }

  function joinFields(was: Fields, mine: Fields, other: Fields): Fields {
    const joined: Fields = new Map()
    for (const key of new Set([...mine.keys(), ...other.keys()])) {
      const value = join(was.get(key), mine.get(key), other.get(key), KNOWN_LISTS.get(key))
      if (value !== undefined) joined.set(key, value)
    }
    return joined
  }

  function joinLists(was: unknown[], mine: unknown[], other: unknown[], idOf: EntryId) {
    const [wasById, mineById, otherById] = [was, mine, other].map((list) => byId(list, idOf))
    if (wasById && mineById && otherById) {
      const joined = joinFields(wasById, mineById, otherById)
      const reordered = (side: Fields) => !sameJson(shared(side, wasById), shared(wasById, side))
      clashed ||=
        reordered(mineById) &&
        reordered(otherById) &&
        !sameJson(shared(mineById, otherById), shared(otherById, mineById))
      const order = reordered(mineById) ? interleave(mineById, otherById) : interleave(otherById, mineById)
      return order.filter((id) => joined.has(id)).map((id) => joined.get(id))
    }
    const extendsBase = (side: unknown[]) => sameJson(side.slice(0, was.length), was)
    if (!extendsBase(mine) || !extendsBase(other)) return undefined
    const held = new Set(other.map(canonicalJson))
    const added = mine.slice(was.length).filter((entry) => !held.has(canonicalJson(entry)))
    return [...other, ...added]
  }

  return { value: join(base, ours, theirs), clashed }
}

type Fields = Map<string, unknown>

function isRecord(value: unknown): value is JsonObject {
  return isJsonObject(value) && !(value instanceof Uint8Array)
}

function fieldsOf(record: JsonObject): Fields {
  return new Map(Object.entries(record))
}

/** A list whose entries can all be told apart, such as slots or a level's objects. */
function byId(list: unknown[], idOf: EntryId): Fields | undefined {
  const entries: Fields = new Map()
  for (const entry of list) {
    const id = idOf(entry)
    if (typeof id === 'string') entries.set(id, entry)
  }
  return entries.size === list.length ? entries : undefined
}

function shared(side: Fields, other: Fields): string[] {
  return [...side.keys()].filter((id) => other.has(id))
}

/** The order of `leading`, in which each entry that only `other` has stands before the one that follows it there. */
function interleave(leading: Fields, other: Fields): string[] {
  const before = new Map<string, string[]>()
  let waiting: string[] = []
  for (const id of other.keys()) {
    if (!leading.has(id)) waiting.push(id)
    else {
      before.set(id, waiting)
      waiting = []
    }
  }
  return [...[...leading.keys()].flatMap((id) => [...(before.get(id) ?? []), id]), ...waiting]
}
