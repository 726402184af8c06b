import { isJsonObject, sameJson, type JsonObject } from '#core/json'

export interface Merged {
  value: unknown
  /** Both sides changed the same field, and ours was kept. */
  clashed: boolean
}

/** Joins two edits of one record, field by field. `undefined` stands for a record or field that is absent. */
export function merge(base: unknown, ours: unknown, theirs: unknown): Merged {
  let clashed = false

  function join(was: unknown, mine: unknown, other: unknown): unknown {
    if (sameJson(other, was) || sameJson(other, mine)) return mine
    if (sameJson(mine, was)) return other
    if (isRecord(was) && isRecord(mine) && isRecord(other)) {
      return Object.fromEntries(joinFields(fieldsOf(was), fieldsOf(mine), fieldsOf(other)))
    }
    if (Array.isArray(was) && Array.isArray(mine) && Array.isArray(other)) {
      const list = joinLists(was, mine, other)
      if (list) return list
    }
    clashed = true
    return mine
  }

  function joinFields(was: Fields, mine: Fields, other: Fields): Fields {
    const joined: Fields = new Map()
    for (const key of new Set([...mine.keys(), ...other.keys()])) {
      const value = join(was.get(key), mine.get(key), other.get(key))
      if (value !== undefined) joined.set(key, value)
    }
    return joined
  }

  function joinLists(was: unknown[], mine: unknown[], other: unknown[]): unknown[] | undefined {
    const [wasById, mineById, otherById] = [was, mine, other].map(byId)
    if (wasById && mineById && otherById) {
      const joined = joinFields(wasById, mineById, otherById)
      const reordered = (side: Fields) => !sameJson(shared(side, wasById), shared(wasById, side))
      clashed ||= reordered(mineById) && reordered(otherById)
      const order = new Set([...(reordered(mineById) ? mineById : otherById).keys(), ...joined.keys()])
      return [...order].filter((id) => joined.has(id)).map((id) => joined.get(id))
    }
    const extendsBase = (side: unknown[]) => sameJson(side.slice(0, was.length), was)
    if (!extendsBase(mine) || !extendsBase(other)) return undefined
    const added = mine.slice(was.length).filter((entry) => !other.some((each) => sameJson(each, entry)))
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

/** A list whose entries all have an id of their own, such as slots or a level's objects. */
function byId(list: unknown[]): Fields | undefined {
  const entries: Fields = new Map()
  for (const entry of list) {
    if (isJsonObject(entry) && typeof entry.id === 'string') entries.set(entry.id, entry)
  }
  return entries.size === list.length ? entries : undefined
}

function shared(side: Fields, other: Fields): string[] {
  return [...side.keys()].filter((id) => other.has(id))
}
