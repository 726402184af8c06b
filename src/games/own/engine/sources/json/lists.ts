import { isJsonObject } from '#core/json'
import { headerWords } from '#imports/sheet/columns'
import { asBoard, boardsIn, inList, isBoardKey } from './board'
import { EACH, entriesOf, makePath, parsePath, valueAt, type Path, type Step } from './path'

/** A level within its file. */
export interface Entry {
  record: unknown
  path: Step[]
  /** Its key, in an object of levels. */
  key?: string
  /** The names of the worlds that it lies in. */
  worlds: string[]
}

const LEVELS_KEY =
  /\b(levels|stages|puzzles|maps|missions|boards|mazes|challenges|(level|stage|puzzle) (list|data))$/
/** Lists within one level, whose entries may have grids of their own. */
const PARTS_KEY =
  /\b(layers|floors|pieces|shapes|blocks|solutions|hints|frames|tests|examples|steps|tilesets)$/
const MAX_DEPTH = 6
/** Lists are judged by so many of their entries. */
const SAMPLE = 12

const isRecord = (value: unknown) =>
  isJsonObject(value) || boardsIn(value).some(({ path }) => path.length === 0)

/** The levels that a recipe's `list` names in a document. With no list, the document is the list or the one level. */
export function entriesIn(document: unknown, list: string): Entry[] {
  const path = parsePath(list)
  const top: Entry = { record: document, path: [], worlds: [] }
  if (path.length === 0 && (!Array.isArray(document) || isRecord(document))) return [top]
  return follow(top, path.at(-1) === EACH ? path : [...path, EACH])
}

function follow(entry: Entry, path: Path): Entry[] {
  const [step, ...rest] = path
  if (step === undefined) return [entry]
  const { record, worlds } = entry
  // `worlds.levels` means the levels of each world.
  if (Array.isArray(record) && typeof step === 'string' && !/^\d+$/.test(step))
    return follow(entry, [EACH, ...path])
  if (step !== EACH)
    return follow({ record: valueAt(record, [step]), path: [...entry.path, step], worlds }, rest)
  return entriesOf(record).flatMap(([at, child]) => {
    const key = typeof at === 'string' ? at : undefined
    // Beside keyed levels there may be a version or a schema.
    if (key !== undefined && typeof child !== 'object' && !isRecord(child)) return []
    const within = rest.length > 0 ? [...worlds, worldName(child, at)] : worlds
    return follow({ record: child, path: [...entry.path, at], key, worlds: within }, rest)
  })
}

function worldName(world: unknown, at: Step): string {
  const name = ['name', 'title', 'id']
    .map((key) => valueAt(world, [key]))
    .find((each) => typeof each === 'string' && each)
  return typeof name === 'string' ? name : typeof at === 'string' ? at : `World ${at + 1}`
}

/** The lists that could be the levels of these documents, the likeliest first. */
export function guessLists(documents: readonly unknown[]): string[] {
  const sample = spreadOver(documents)
  const candidates = [{ path: [] as Path, nodes: sample }, ...listsUnder(sample, [])]
  const ranked = candidates.flatMap(({ path, nodes }) => {
    const records = nodes.filter(isRecord)
    if (2 * records.length <= nodes.length) return []
    const keys = path.filter((step) => typeof step === 'string').map(headerWords)
    const isNamed = LEVELS_KEY.test(keys.at(-1) ?? '') && path.at(-2) !== EACH
    const boards = records.map((record) => boardsIn(record))
    const share = (test: (path: Path) => boolean) =>
      boards.filter((found) => found.some((board) => test(board.path))).length / nodes.length
    const hasBoards = share((at) => !inList(at) || PARTS_KEY.test(headerWords(String(at[0])))) > 0.5
    const isPart = keys.some((key) => PARTS_KEY.test(key))
    const list =
      makePath(path.at(-2) === EACH || path.length === 0 ? path : path.slice(0, -1)) ||
      (path.length > 0 && !sample.some(Array.isArray) ? '[]' : '')
    // One of many files that has fields of its own is a level, whatever lists it holds.
    const isOwnFile =
      path.length === 0 &&
      documents.length > 1 &&
      records.every((record) => entriesOf(record).some(([, value]) => typeof value !== 'object'))
    const rank = hasBoards
      ? [
          isPart ? 0 : 3,
          Number(isNamed),
          Number(share((at) => at.length === 0) < 0.5 || isNamed || path.length < 2 || path.at(-2) === EACH),
          nodes.length,
        ]
      : [isNamed ? 2 : 1, Number(isOwnFile), path.length === 0 ? -MAX_DEPTH : -path.length, nodes.length]
    return [{ list, rank }]
  })
  ranked.sort((a, b) => b.rank.map((value, at) => value - a.rank[at]!).find(Boolean) ?? 0)
  return [...new Set(ranked.map(({ list }) => list))]
}

/** Every list, and every object of like entries, at any depth below these nodes. */
function listsUnder(nodes: readonly unknown[], path: Path): { path: Path; nodes: unknown[] }[] {
  if (path.length >= MAX_DEPTH) return []
  const isNamed = LEVELS_KEY.test(headerWords(String(path.at(-1))))
  const lists = nodes.filter((node) =>
    Array.isArray(node) ? !asBoard(node) || node.some(isRecord) : isKeyed(node, isNamed),
  )
  const entries = lists.flatMap((list) =>
    spreadOver(entriesOf(list).map(([, entry]) => entry)).filter(
      (entry) => Array.isArray(list) || typeof entry === 'object' || isRecord(entry),
    ),
  )
  const fields = new Map<string, unknown[]>()
  for (const node of nodes.filter(isJsonObject)) {
    for (const [key, value] of Object.entries(node).slice(0, 4 * SAMPLE)) {
      if (typeof value === 'object' && value !== null) fields.set(key, [...(fields.get(key) ?? []), value])
    }
  }
  const each = [...path, EACH]
  return [
    ...(entries.length > 0 ? [{ path: each, nodes: entries }, ...listsUnder(spreadOver(entries), each)] : []),
    ...[...fields].flatMap(([key, values]) => listsUnder(values, [...path, key])),
  ]
}

/** Whether an object is a list by another name: its keys are ids, and its entries are alike. */
function isKeyed(node: unknown, isNamed: boolean): boolean {
  if (!isJsonObject(node)) return false
  const entries = Object.entries(node).filter(([, value]) => typeof value === 'object' || isRecord(value))
  if (isNamed) return entries.length > 0
  if (entries.length < 2 || 2 * entries.length <= Object.keys(node).length) return false
  if (entries.some(([key]) => isBoardKey(key) || LEVELS_KEY.test(headerWords(key)))) return false
  const shapes = spreadOver(entries).map(([, value]) =>
    isJsonObject(value) ? Object.keys(value) : [typeof value],
  )
  return (
    shapes[0]!.slice(0, SAMPLE).some((key) => shapes.every((keys) => keys.includes(key))) ||
    entries.every(([key]) => /\d/.test(key))
  )
}

function spreadOver<T>(values: readonly T[]): T[] {
  const size = Math.min(SAMPLE, values.length)
  return Array.from({ length: size }, (_, at) => values[Math.floor((at * values.length) / size)]!)
}
