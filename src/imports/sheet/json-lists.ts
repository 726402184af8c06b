// Finds the lists of records in a JSON document.
import { isJsonObject, type JsonObject } from '#core/json'
import { pairsOf } from './json-fields'

const MAX_LIST_DEPTH = 6
/** More keys than this are ids, whatever they look like. */
const MAX_SECTIONS = 8

export interface JsonRecord {
  /** The object or array as it was parsed. */
  value: JsonObject | unknown[]
  /** The fields that it takes from where it lies: its key, and those of the record that holds its list. */
  inherited?: JsonObject
}

export interface JsonList {
  /** The keys that lead to it, between full stops. `*` stands for any id. */
  name: string
  records: JsonRecord[]
  /** For records that are arrays, if a key beside the list names their columns. */
  header?: string[]
  /** It is a detail of records that hold values of their own, as enemies are of a level. */
  isDetail: boolean
}

interface Place {
  path: string[]
  inherited?: JsonObject
  isDetail: boolean
}

export function findLists(document: unknown): JsonList[] {
  const lists = new Map<string, JsonList>()
  function add({ path, inherited, isDetail }: Place, value: JsonRecord['value'], header?: string[]): void {
    const name = path.join('.')
    if (!lists.has(name)) lists.set(name, { name, records: [], header, isDetail })
    lists.get(name)!.records.push({ value, inherited })
  }

  function addRecord(record: JsonObject, place: Place): void {
    add(place, record)
    const inner = Object.keys(record).filter(
      (key) => isRecordList(record[key]) || isKeyedById(record[key], true),
    )
    if (inner.length === 0) return
    const own = Object.entries({ ...place.inherited, ...record }).filter(([key]) => !inner.includes(key))
    const isDetail = place.isDetail || own.filter(([, value]) => typeof value === 'number').length > 1
    const inherited = { [singular(place.path.at(-1))]: Object.fromEntries(own) }
    for (const key of inner) walk(record[key], { path: [...place.path, key], inherited, isDetail })
  }

  function walk(value: unknown, place: Place, header?: string[]): void {
    if (place.path.length > MAX_LIST_DEPTH) return
    if (Array.isArray(value)) {
      for (const item of value as unknown[]) {
        if (isJsonObject(item)) addRecord(item, place)
        else if (Array.isArray(item)) add(place, item, header)
      }
    } else if (isKeyedById(value, false)) {
      for (const [key, item] of Object.entries(value)) {
        const name = 'id' in (item as object) || Array.isArray(item) ? 'key' : 'id'
        const inherited = { ...place.inherited, [name]: key }
        if (isJsonObject(item)) addRecord(item, { ...place, inherited })
        else walk(item, { ...place, path: [...place.path, '*'], inherited })
      }
    } else if (isJsonObject(value)) {
      for (const record of recordsOfColumns(value)) add(place, record)
      const names = headerIn(value)
      for (const [key, inner] of Object.entries(value))
        walk(inner, { ...place, path: [...place.path, key] }, names)
    }
  }

  walk(document, { path: [], isDetail: false })
  if (lists.size === 0 && isJsonObject(document)) add({ path: [], isDetail: false }, document)
  return [...lists.values()]
}

function singular(key = 'parent'): string {
  return key === '*' ? 'parent' : key.replace(/(?<=[^s])s$/, '')
}

function isRecordList(value: unknown): value is JsonObject[] {
  return Array.isArray(value) && isJsonObject(value[0]) && !pairsOf(value)
}

/** Its values are alike: records, or lists of them. With `plainly`, the keys must look like ids too. */
function isKeyedById(value: unknown, plainly: boolean): value is JsonObject {
  if (!isJsonObject(value)) return false
  const keys = Object.keys(value)
  const items = keys.slice(0, 50).map((key) => value[key])
  if (items.length === 0 || items.some((item) => typeof item !== 'object' || item === null)) return false
  const likeIds = keys.length > MAX_SECTIONS || keys.every((key) => /\d/.test(key))
  const areLists = items.every(Array.isArray)
  if (!likeIds && (plainly || areLists || keys.length < 2)) return false
  const records = areLists ? items.flatMap((item: unknown[]) => item.slice(0, 1)) : items
  if (records.length === 0 || !records.every(isJsonObject)) return false
  const shares = (record: JsonObject) => Object.keys(record).some((key) => key in records[0]!)
  return records.filter(shares).length > records.length / 2
}

/** `{ id: [1, 2], enemies: [3, 5] }`. */
function recordsOfColumns(table: JsonObject): JsonObject[] {
  const columns = Object.entries(table)
  const length = (columns[0]?.[1] as unknown[] | null | undefined)?.length ?? 0
  const isColumn = (cells: unknown) =>
    Array.isArray(cells) &&
    cells.length === length &&
    cells.every((cell) => typeof cell !== 'object' || !cell)
  if (columns.length < 2 || length < 2 || !columns.every(([, cells]) => isColumn(cells))) return []
  return Array.from({ length }, (_, at) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, (cells as unknown[])[at]])),
  )
}

/** The names in `{ columns: ['id', 'n'], data: [[1, 2]] }`. */
function headerIn(table: JsonObject): string[] | undefined {
  const key = Object.keys(table).find((each) => /^(columns|cols|fields|headers?)$/i.test(each))
  const columns = key === undefined ? undefined : table[key]
  if (!Array.isArray(columns)) return undefined
  const names = columns.map((column: unknown) => (isJsonObject(column) ? column.name : column))
  return names.every((name) => typeof name === 'string') ? names : undefined
}
