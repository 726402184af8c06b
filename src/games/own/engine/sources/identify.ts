import { worldLevelId } from '#imports/sheet/ids'
import type { Level, Origin } from '../level'
import type { SourceLevel } from './level-set'

/** A level as a reader found it, before it has an id that is its own in the whole set. */
export interface FoundLevel {
  /** The id that the source gives it: a field, a key or its file. */
  key?: string
  /** Its key is a number in a sequence, as a name may be. */
  isNumbered?: boolean
  name?: string
  /** The file or world in which its numbering may start again, where the set has several. */
  group?: string
  content: Pick<Level, 'rows' | 'width' | 'height' | 'numbers' | 'par' | 'moveLimit' | 'record'>
  origin: Origin
}

const MAX_ID_LENGTH = 120

/** Ids that differ only in letter case would be one file on many disks, and one level to most people. */
const folded = (id: string) => id.toLowerCase()

/** Hands out ids that none has yet, numbering those that are taken. */
export function idDealer(taken: Iterable<string> = []): (wanted: string) => string {
  const nextNumbers = new Map(Array.from(taken, (id) => [folded(id), 2]))
  return (wanted) => {
    let id = wanted
    let n = nextNumbers.get(folded(wanted)) ?? 2
    while (nextNumbers.has(folded(id))) id = `${wanted}-${n++}`
    nextNumbers.set(folded(id), 2).set(folded(wanted), n)
    return id
  }
}

/** An id is the source's own, or else a name that no other level has, or else the level's position. */
export function identify(found: readonly FoundLevel[]): SourceLevel[] {
  const own = found.map(({ key, name }) => (key ?? name)?.slice(0, MAX_ID_LENGTH))
  const inGroup = own.map((id, at) => id && worldLevelId(found[at]!.group, id))
  const [isUnique, isUniqueInGroup] = [uniqueIn(own), uniqueIn(inGroup)]
  const restarts = own.some((id, at) => !isUnique(id) && isUniqueInGroup(inGroup[at]))
  const stated = own.map((id, at) => {
    if (isUnique(id) && !(restarts && /\d/.test(id!))) return id
    return isUniqueInGroup(inGroup[at]) ? inGroup[at] : undefined
  })

  const deal = idDealer()
  const dealt = stated.map((id) => id && deal(id))
  const offsets = own.map((name, at) => Number(/\d+/.exec(name ?? '')?.[0]) - at)
  let position = 0
  return found.map(({ key, isNumbered, name, group, content, origin }, at) => {
    position = group === found[at - 1]?.group ? position + 1 : 1
    // Names that count up, such as "Level 3", are renumbered when a level is inserted.
    const countsUp = [offsets[at - 1], offsets[at + 1], position - at].some(
      (offset) => offset === offsets[at],
    )
    const positional = !dealt[at] || ((key === undefined || isNumbered) && countsUp)
    return {
      id: dealt[at] || deal(worldLevelId(group, String(position))),
      content: { name: name ?? key ?? String(position), ...content },
      origin: { ...origin, ...(positional && { positional }) },
    }
  })
}

function uniqueIn(ids: readonly (string | undefined)[]): (id: string | undefined) => boolean {
  const counts = new Map<string, number>()
  for (const id of ids) if (id) counts.set(folded(id), (counts.get(folded(id)) ?? 0) + 1)
  return (id) => counts.get(folded(id ?? '')) === 1
}
