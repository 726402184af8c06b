import { cellLabel, cellOfItem, headersOf } from '../columns'
import type { Item } from '../item'
import type { Slot } from '../track'
import { filledDown, withChapters } from './chapter-edits'
import { chaptersOf, hasChapters } from './chapters'
import { itemsIn, likelyBosses } from './columns'
import { forbiddenDrops } from './pace'
import type { Ramp } from './ramp'
import { areChapters } from './source-order'

/** A column is proposed as worlds only if its runs are this long on average, and no more than this many. */
const MIN_RUN = 3
const MAX_WORLDS = 200

interface ChapterSource {
  id: string
  label: string
  /** For each slot, the name of its chapter. `length` is for runs of equal length. */
  names: (length?: number) => (string | undefined)[]
}

/** What chapters can be made from, likeliest first. */
export function chapterSources(ramp: Ramp): ChapterSource[] {
  const { game, model } = ramp.rubric
  const { slots } = ramp.track
  const items = itemsIn(ramp)
  const ofItems = (id: string, label: string, nameOf: (item: Item) => string | undefined) =>
    items.some((item) => nameOf(item) !== undefined)
      ? [{ id, label, names: () => namesOf(ramp, nameOf) }]
      : []
  const labelIn = (header: string) => (item: Item) =>
    cellLabel(cellOfItem(game, item, header) ?? [header, '']) || undefined
  const ofColumn = (header: string) => ofItems(`column:${header}`, `The column “${header}”`, labelIn(header))
  const headers = headersOf(game, items)
  // A count that only rises has runs too, so words come before numbers.
  const isNumeric = (header: string) => !/\p{L}/u.test(cellOfItem(game, items[0]!, header)?.[1] ?? '')
  const worldLike = headers
    .filter((header) => looksLikeWorlds(items, labelIn(header)))
    .sort((a, b) => Number(isNumeric(a)) - Number(isNumeric(b)))
  return [
    ...ofItems('worlds', 'The source’s worlds', (item) => game.chapterOf?.(item, model)),
    ...ofItems('ids', 'The first number of ids such as 2-7', ({ id }) =>
      /^\D*(\d+)\D+\d+$/.exec(id)?.[1]?.replace(/^0*(?=\d)/, 'World '),
    ),
    ...worldLike.flatMap(ofColumn),
    ...bossRuns(ramp),
    {
      id: 'length',
      label: 'Runs of equal length',
      names: (length = slots.length) => slots.map((_, at) => `Chapter ${Math.floor(at / length) + 1}`),
    },
    ...headers.filter((header) => !worldLike.includes(header)).flatMap(ofColumn),
    { id: 'none', label: 'Nothing: remove all chapters', names: () => [] },
  ]
}

/** It is asked of every column after every edit of some tracks, so it gives up as soon as it can. */
function looksLikeWorlds(items: readonly Item[], nameOf: (item: Item) => string | undefined): boolean {
  const names: (string | undefined)[] = []
  let [runs, last]: [number, string?] = [0]
  for (const item of items) {
    const name = nameOf(item)
    if (name !== undefined && name !== last) [runs, last] = [runs + 1, name]
    if (runs === 0 || runs * MIN_RUN > items.length || runs > MAX_WORLDS) return false
    names.push(name)
  }
  return runs > 1 && areChapters(names)
}

/** For a track with no chapters, those that would make a saw-tooth of its forbidden drops. They move no slot. */
export function likelyChapters(ramp: Ramp): { label: string; slots: Slot[]; drops: number } | undefined {
  const dropping = hasChapters(ramp.chapters) ? new Set() : forbiddenDrops(ramp)
  if (dropping.size < 2) return undefined
  const sources = chapterSources(ramp)
  // What comes after runs of equal length is unlikely.
  for (const { label, names } of sources.slice(
    0,
    sources.findIndex(({ id }) => id === 'length'),
  )) {
    const slots = withChapters(ramp.track.slots, names())
    const chapters = chaptersOf(slots)
    const drops = chapters.filter(({ start }) => dropping.has(start)).length
    if (drops >= Math.max(2, chapters.length / 3) && chapters.length * MIN_RUN <= slots.length)
      return { label, slots, drops }
  }
  return undefined
}

/** A sheet may name each world only in its first row. The rows under that are in it, wherever their slots now are. */
function namesOf(ramp: Ramp, nameOf: (item: Item) => string | undefined): (string | undefined)[] {
  const items = [...new Set(itemsIn(ramp))].sort((a, b) => a.order - b.order)
  const given = items.map(nameOf)
  const named = given.filter((name) => name !== undefined)
  const names = new Set(named).size === named.length ? filledDown(given) : given
  const byItem = new Map(items.map((item, nth) => [item, names[nth]]))
  return ramp.standings.map((standing) => standing && byItem.get(standing.item))
}

function bossRuns(ramp: Ramp): ChapterSource[] {
  const bosses = likelyBosses(ramp)?.group.ids
  if (!bosses || bosses.size < 2) return []
  const isBoss = ramp.track.slots.map(({ id }) => bosses.has(id))
  function names(): string[] {
    let number = 1
    return isBoss.map((is, at) => `Chapter ${isBoss[at - 1] && !is ? ++number : number}`)
  }
  return [{ id: 'bosses', label: 'Runs that end with a boss', names }]
}
