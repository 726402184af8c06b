import { groupBy } from '#core/group'
import type { Item } from '#core/item'
import { isJsonObject, jsonOrNothing, makeJson, sameJson, type JsonObject } from '#core/json'
import { cutRecords } from '#imports/json-frame'
import { levelSchema, originOf } from '../../level'
import { EACH, parsePaths, type Step } from '../json/path'

/** A JSON level as it is written back. One that is a whole file has an empty path and no frame. */
export interface JsonLevel {
  path: Step[]
  text: string
  frame?: string
  /** The project does not hold what stood around it, so the frame is made from the recipe. */
  isGuessed?: boolean
}

export function jsonLevelsOf(items: readonly Item[], list = ''): Map<Item, JsonLevel> {
  const files = groupBy(items, (item) => originOf(item)?.file)
  const isFileEach = list === '' && files.size === items.length
  return new Map(
    [...files.values()].flatMap((held) => {
      const levels = keptLevels(held) ?? guessedLevels(held, list, isFileEach)
      return held.map((item, at) => [item, levels[at]!] as const)
    }),
  )
}

const recordOf = ({ content }: Item) => levelSchema.safeParse(content).data?.record ?? null

function keptLevels(items: readonly Item[]): JsonLevel[] | undefined {
  const kept = items.map((item) => originOf(item)?.json)
  const frame = kept.findLast((json) => json?.frame)?.frame
  if (!frame && !kept.every((json) => json?.path.length === 0)) return undefined
  return items.map((item, at) => {
    const [{ path = [], text = '' } = {}, record] = [kept[at], recordOf(item)]
    const isCurrent = sameJson(jsonOrNothing(text), record)
    return { path, frame, text: isCurrent ? text : frame ? JSON.stringify(record) : makeJson(record) }
  })
}

function guessedLevels(items: readonly Item[], list: string, isFileEach: boolean): JsonLevel[] {
  if (isFileEach) return items.map((item) => ({ path: [], text: makeJson(recordOf(item)) }))
  const lists = parsePaths(list).map((path) => (path.at(-1) === EACH ? path.slice(0, -1) : path))
  const holderFor = (step: Step | null | undefined) => (typeof step === 'string' ? Object.create(null) : [])
  const root: JsonObject | unknown[] = holderFor(lists[0]![0])
  const worlds = new Map<string, number>()
  const paths = items.map((item) => {
    const names = originOf(item)?.chapter?.split(' / ') ?? []
    const steps = lists.find((path) => path.at(-1) === names.at(-1)) ?? lists[0]!
    const path: Step[] = []
    let holder = root
    for (const [depth, step] of steps.entries()) {
      let child: unknown = holderFor(steps[depth + 1])
      if (Array.isArray(holder)) {
        const name =
          step === EACH ? names.at(-steps.slice(depth).filter((each) => each === EACH).length) : undefined
        const key = JSON.stringify([path, name])
        if (!worlds.has(key)) worlds.set(key, holder.push(isJsonObject(child) ? { name } : child) - 1)
        path.push(worlds.get(key)!)
        child = holder[worlds.get(key)!]
      } else {
        path.push(String(step))
        child = holder[String(step)] ??= child
      }
      if (Array.isArray(child) || isJsonObject(child)) holder = child
    }
    if (Array.isArray(holder)) return [...path, holder.push(recordOf(item)) - 1]
    holder[item.id] = recordOf(item)
    return [...path, item.id]
  })
  const { frame, texts } = cutRecords(makeJson(root), paths)
  return paths.map((path, at) => ({ path, text: texts[at]!, frame, isGuessed: list !== '' }))
}
