import { headerWords } from '../sheet/columns'

interface Named {
  id: string
  name: string
}

/** Ever looser ways to compare a level in the data with an item: "Level_07" is "level 07", and at last 7. */
const loosely = (text: string) => headerWords(text.toLowerCase())
const byNumber = (text: string) =>
  loosely(text)
    .replace(/^(level|lvl|lv|stage|puzzle|l) ?(?=\d)/, '')
    .replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, ''))

const PASSES: [field: keyof Named, key: (text: string) => string][] = [
  ['id', (text) => text],
  ['name', (text) => text],
  ['id', loosely],
  ['name', loosely],
  ['id', byNumber],
]

/** The item for each level id of the data. A match must be the only one on both sides. */
export function matchLevels<Item extends Named>(
  levels: readonly string[],
  items: readonly Item[],
): Map<string, Item> {
  const matches = new Map<string, Item>()
  const free = new Set(items)
  for (const [field, keyOf] of PASSES) {
    const waiting = soleBy(
      levels.filter((level) => !matches.has(level)),
      keyOf,
    )
    if (waiting.size === 0) break
    for (const [key, item] of soleBy([...free], (candidate) => keyOf(candidate[field]))) {
      const level = waiting.get(key)
      if (item === undefined || level === undefined || key === '') continue
      matches.set(level, item)
      free.delete(item)
    }
  }
  return matches
}

/** By key, the value that has it, or nothing where several do. */
function soleBy<T>(values: readonly T[], keyOf: (value: T) => string): Map<string, T | undefined> {
  const sole = new Map<string, T | undefined>()
  for (const value of values) {
    const key = keyOf(value)
    sole.set(key, sole.has(key) ? undefined : value)
  }
  return sole
}
