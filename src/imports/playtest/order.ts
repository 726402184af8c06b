// The order in which players met the levels, or else the best that the file shows.
import { groupBy } from '#core/group'
import type { Plays } from '#core/playtest/plays'
import type { LevelResult } from '#core/playtest/playtest'
import { compareText } from '#core/text'
import { pick, say, warn, type Sentence } from '../reading'
import type { Recipe } from '../recipe'
import { compareIds } from '../sheet/ids'

type Order = NonNullable<Recipe['levelOrder']>

/** Below this share of players' steps going forwards, they followed no one order. */
const AGREEMENT = 0.8
const WORDS = [
  ['played', 'the order in which players met them'],
  ['file', 'the order of the file'],
  ['number', 'the order of their numbers'],
  ['players', 'the order of their players, most first'],
] as const

/** How many players went from one level to another that was new to them. */
interface Step {
  from: number
  to: number
  players: number
}

/** Gives the numbers of the levels that have results, in order. `hasClock` says that rows were sorted by time. */
export function orderLevels(
  levels: readonly (LevelResult | undefined)[],
  plays: Plays,
  hasClock: boolean,
  settled?: Order,
): { order: number[]; sentence: Sentence } {
  const file = [...levels.keys()].filter((at) => levels[at])
  const idOf = (at: number) => levels[at]!.level
  const playersOf = (at: number) => levels[at]!.players ?? 0
  const steps = stepsOf(plays)
  const orders: Record<Order, number[]> = {
    played: followSteps(file, steps),
    file,
    number: byNumber(file, idOf),
    players: file.toSorted((a, b) => playersOf(b) - playersOf(a)),
  }
  const isSorted = (order: readonly number[], compare: (a: number, b: number) => number) =>
    order.every((at, place) => place === 0 || compare(order[place - 1]!, at) <= 0)
  const isAlphabetical = (order: readonly number[]) =>
    isSorted(order, (a, b) => compareText(idOf(a).toLowerCase(), idOf(b).toLowerCase())) ||
    isSorted(order, (a, b) => compareIds(idOf(a), idOf(b)))
  const isNumbered = areNumbered(file.map(idOf))
  const hasPlayers = new Set(file.map(playersOf)).size > 1

  function likeliest(): [Order, doubtful?: boolean] {
    const agreement = forwardShare(orders.played, steps)
    if (agreement >= AGREEMENT) {
      // Without a clock, a player's rows may only have been sorted: by name, or newest first.
      const isReversed = hasPlayers && isSorted(orders.played, (a, b) => playersOf(a) - playersOf(b))
      if (!hasClock && isReversed) orders.played.reverse()
      else if (isNumbered && forwardShare(orders.number, steps) >= agreement - 0.02)
        orders.played = orders.number
      else if (!hasClock && isAlphabetical(orders.played) && file.length > 2)
        return isNumbered ? ['number'] : byName()
      return ['played']
    }
    const isList = file.every((at) => levels[at]!.rows === 1) && file.some((at) => levels[at]!.attempts !== 1)
    const isRankedBy = (figure: 'attempts' | 'players') =>
      (levels[file[0]!]?.[figure] ?? 0) > (levels[file.at(-1)!]?.[figure] ?? 0) &&
      isSorted(file, (a, b) => levels[b]![figure]! - levels[a]![figure]!)
    // Players who dwindle down the list are a funnel, whatever the levels' numbers are.
    const isRanked = isRankedBy('attempts') && !isRankedBy('players')
    if (isNumbered && (!isList || isRanked || isAlphabetical(file) || isAlphabetical(file.toReversed())))
      return ['number']
    return isAlphabetical(file) && file.length > 3 ? byName() : ['file', isNumbered]
  }
  function byName(): [Order, boolean?] {
    const isFunnel = isSorted(file, (a, b) => playersOf(b) - playersOf(a))
    return hasPlayers ? (isFunnel ? ['file'] : ['players', true]) : ['file', true]
  }

  const [chosen, doubtful] = settled ? [settled] : likeliest()
  const isOffered = {
    played: steps.length > 0,
    file: true,
    number: file.some((at) => /\d/.test(idOf(at))),
    players: hasPlayers,
  }
  const words = WORDS.filter(([each]) => each === chosen || isOffered[each])
  const phrase = pick<Order>('Order of the levels', chosen, words, (levelOrder) => ({ levelOrder }))
  const why = isNumbered
    ? 'The file’s rows are not in the order of their numbers.'
    : 'The file is sorted by name, which is seldom the order of play.'
  return {
    order: orders[chosen],
    sentence: doubtful ? warn`Levels stand in ${phrase}. ${why}` : say`Levels stand in ${phrase}.`,
  }
}

/** A player's entries are in the order in which they first met each level. */
function stepsOf({ player, level, levels }: Plays): Step[] {
  const counts = new Map<number, number>()
  for (let at = 1; at < player.length; at++) {
    if (player[at] !== player[at - 1]) continue
    const step = level[at - 1]! * levels + level[at]!
    counts.set(step, (counts.get(step) ?? 0) + 1)
  }
  return [...counts].map(([step, players]) => ({
    from: Math.floor(step / levels),
    to: step % levels,
    players,
  }))
}

/** Each level follows the one from which most players came to it. A side branch comes before the longer way on. */
function followSteps(file: readonly number[], steps: readonly Step[]): number[] {
  const parents = new Map<number, number>()
  const branches = new Map(file.map((level) => [level, level]))
  function branchOf(level: number): number {
    let top = level
    while (branches.get(top) !== top) top = branches.get(top)!
    for (let at = level, next; at !== top; at = next) {
      next = branches.get(at)!
      branches.set(at, top)
    }
    return top
  }
  for (const { from, to } of steps.toSorted((a, b) => b.players - a.players)) {
    if (parents.has(to) || branchOf(from) === branchOf(to)) continue
    parents.set(to, from)
    branches.set(branchOf(to), branchOf(from))
  }
  const children = groupBy(file, (level) => parents.get(level))
  const walk = (compare: (a: number, b: number) => number) => {
    const order: number[] = []
    const waiting = children.get(undefined)?.toReversed() ?? []
    for (let level; (level = waiting.pop()) !== undefined; order.push(level)) {
      for (const child of children.get(level)?.toSorted(compare).reverse() ?? []) waiting.push(child)
    }
    return order
  }
  const sizes = new Map<number | undefined, number>(file.map((level) => [level, 1]))
  for (const level of walk(() => 0).reverse())
    sizes.set(parents.get(level), (sizes.get(parents.get(level)) ?? 0) + sizes.get(level)!)
  return walk((a, b) => sizes.get(a)! - sizes.get(b)!)
}

function forwardShare(order: readonly number[], steps: readonly Step[]): number {
  const places = new Map(order.map((level, place) => [level, place]))
  let [forward, all] = [0, 0]
  for (const { from, to, players } of steps) {
    all += players
    if (places.get(from)! < places.get(to)!) forward += players
  }
  return forward / Math.max(1, all)
}

/** Whether most ids are one word with numbers that count levels. Ids from a database are far apart. */
function areNumbered(ids: readonly string[]): boolean {
  const stems = groupBy(
    ids.filter((id) => /\d/.test(id)),
    (id) => id.toLowerCase().replace(/\d+/g, '#'),
  )
  const [most = []] = [...stems.values()].sort((a, b) => b.length - a.length)
  const numbers = most.map((id) => Number(/(\d+)\D*$/.exec(id)![1])).sort((a, b) => a - b)
  const gaps = numbers.slice(1).map((number, at) => number - numbers[at]!)
  return 4 * most.length > 3 * ids.length - 2 && 2 * gaps.filter((gap) => gap <= 10).length >= gaps.length
}

/** Levels with no number keep to the start, if the file has them there, or else go to the end. */
function byNumber(file: readonly number[], idOf: (at: number) => string): number[] {
  const numbered = file.filter((at) => /\d/.test(idOf(at)))
  const opening = file.slice(0, Math.max(0, file.indexOf(numbered[0]!)))
  return [...new Set([...opening, ...numbered.sort((a, b) => compareIds(idOf(a), idOf(b))), ...file])]
}
