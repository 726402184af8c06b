import { headerWords } from '../sheet/columns'

interface Named {
  id: string
  name: string
}

/** A level of the data. Its `alias` is its id with or without its world, whichever `level` is not. */
type Played = string | { level: string; alias?: string }

/** Ever looser ways to compare a level in the data with an item: "Level_07" is "level 07", and at last 7. */
const exactly = (text: string) => text
const loosely = (text: string) => headerWords(text.toLowerCase())
const byNumber = (text: string) =>
  loosely(text)
    .replace(/^(level|lvl|lv|stage|puzzle|l) ?(?=\d)/, '')
    .replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, ''))

interface Spellings {
  /** With its world, if it is known to have one. */
  full?: string
  /** Without that world. */
  short?: string
  id: string
  name?: string
}

type Field = keyof Spellings

/** The level's field and the item's. A world on both sides is compared before anything that lacks one. */
const SPECIFIC: [Field, Field][] = [
  ['full', 'full'],
  ['full', 'id'],
  ['id', 'full'],
]
const OWN: [Field, Field][] = [
  ['id', 'id'],
  ['id', 'name'],
]
const SHORT: [Field, Field][] = [
  ['short', 'id'],
  ['id', 'short'],
  ['short', 'name'],
]

const PASSES = [SPECIFIC, OWN, SHORT].flatMap((pairs) =>
  [exactly, loosely, byNumber].flatMap((spell) =>
    pairs.filter(([, field]) => spell !== byNumber || field !== 'name').map((pair) => ({ pair, spell })),
  ),
)

/**
 * The item for each level of the data, by its `level`. A match must be the only one on both sides.
 * `keysOf` gives an item's key with its world and without it, where it has a world.
 */
export function matchLevels<Item extends Named>(
  levels: readonly Played[],
  items: readonly Item[],
  keysOf: (item: Item) => readonly string[] = () => [],
): Map<string, Item> {
  const played = levels.map(spellingsOf)
  const held = items.map((item) => {
    const [full, short] = keysOf(item)
    return { item, full, short, id: item.id, name: item.name }
  })
  const matches = new Map<string, Item>()
  const taken = new Set<Item>()
  for (const { pair, spell } of PASSES) {
    const [levelField, itemField] = pair
    // Without its world a key is ambiguous even if its twins in other worlds have found their match.
    const waiting = soleBy(
      played.filter(({ id }) => levelField === 'short' || !matches.has(id)),
      (level) => spell(level[levelField] ?? ''),
    )
    if (waiting.size === 0) continue
    const free = held.filter(({ item }) => itemField === 'short' || !taken.has(item))
    for (const [key, candidate] of soleBy(free, (each) => spell(each[itemField] ?? ''))) {
      const level = waiting.get(key)
      if (!candidate || !level || matches.has(level.id) || taken.has(candidate.item)) continue
      if (level.full && candidate.full && isElsewhere(level.full, candidate.full)) continue
      matches.set(level.id, candidate.item)
      taken.add(candidate.item)
    }
  }
  return matches
}

/** "2-3" is not "1-3", but "Forest-3" may be, as one side may name a world that the other numbers. */
function isElsewhere(a: string, b: string): boolean {
  const numbersIn = (key: string) => byNumber(key).match(/\d+/g) ?? []
  const [left, right] = [numbersIn(a), numbersIn(b)]
  if (left.length !== right.length) return false
  return left.length > 1 ? left.join() !== right.join() : byNumber(a) !== byNumber(b)
}

function spellingsOf(played: Played): Spellings {
  const { level, alias } = typeof played === 'string' ? { level: played, alias: undefined } : played
  if (alias === undefined) return { id: level }
  const [short, full] = alias.length < level.length ? [alias, level] : [level, alias]
  return { id: level, full, short }
}

/** By key, the value that has it, or nothing where several do. */
export function soleBy<T>(
  values: readonly T[],
  keyOf: (value: T) => string | undefined,
): Map<string, T | undefined> {
  const sole = new Map<string, T | undefined>()
  for (const value of values) {
    const key = keyOf(value)
    if (key) sole.set(key, sole.has(key) ? undefined : value)
  }
  return sole
}
