import { isRecord } from './board'
import { EACH, entriesOf, parsePaths, textAt, valueAt, type Path, type Step } from './path'

/** A level within its file. */
export interface Entry {
  file: string
  record: unknown
  path: Step[]
  /** Its key, in an object of levels. */
  key?: string
  /** The names of the worlds that it lies in. */
  worlds: string[]
}

/** The levels that a recipe's `list` names in a document. With no list, the document is the list or the one level. */
export function entriesIn(file: string, document: unknown, list: string): Entry[] {
  const paths = parsePaths(list)
  return paths.flatMap((path) => {
    // Lists that lie side by side are chapters.
    const key = paths.length > 1 ? path.findLast((step) => typeof step === 'string') : undefined
    const top: Entry = { file, record: document, path: [], worlds: key && !path.includes(EACH) ? [key] : [] }
    if (path.length === 0 && (!Array.isArray(document) || isRecord(document))) return [top]
    return follow(top, path.at(-1) === EACH ? path : [...path, EACH])
  })
}

function follow(entry: Entry, path: Path): Entry[] {
  const [step, ...rest] = path
  if (step === undefined) return [entry]
  const { record } = entry
  // `worlds.levels` means the levels of each world.
  if (Array.isArray(record) && typeof step === 'string' && !/^\d+$/.test(step))
    return follow(entry, [EACH, ...path])
  if (step !== EACH)
    return follow({ ...entry, record: valueAt(record, [step]), path: [...entry.path, step] }, rest)
  return entriesOf(record).flatMap(([at, child]) => {
    const key = typeof at === 'string' ? at : undefined
    // Beside keyed levels there may be a version or a schema.
    if (key !== undefined && typeof child !== 'object' && !isRecord(child)) return []
    const worlds = rest.length > 0 ? [...entry.worlds, worldName(child, at)] : entry.worlds
    return follow({ ...entry, record: child, path: [...entry.path, at], key, worlds }, rest)
  })
}

function worldName(world: unknown, at: Step): string {
  const id = textAt(world, ['id']) ?? String(typeof at === 'number' ? at + 1 : at)
  return textAt(world, ['name']) ?? textAt(world, ['title']) ?? chapterName('World', id)
}

/** "World 2" for a 2, and any other name as it is. */
export const chapterName = (noun: string, name: string) => (/^\d+$/.test(name) ? `${noun} ${name}` : name)
