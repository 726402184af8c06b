import { cellLabel, cellOfItem, headersOf } from '../columns'
import type { Item } from '../item'
import { filledDown } from './chapter-edits'
import { itemsIn, likelyBosses } from './columns'
import type { Ramp } from './ramp'

interface ChapterSource {
  id: string
  label: string
  /** For each slot, the name of its chapter. `length` is for runs of equal length. */
  names: (length: number) => (string | undefined)[]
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
  return [
    ...ofItems('worlds', 'The source’s worlds', (item) => game.chapterOf?.(item, model)),
    ...ofItems('ids', 'The first number of ids such as 2-7', ({ id }) =>
      /^\D*(\d+)\D+\d+$/.exec(id)?.[1]?.replace(/^0*(?=\d)/, 'World '),
    ),
    ...bossRuns(ramp),
    {
      id: 'length',
      label: 'Runs of equal length',
      names: (length) => slots.map((_, at) => `Chapter ${Math.floor(at / length) + 1}`),
    },
    ...headersOf(game, items).flatMap((header) =>
      ofItems(
        `column:${header}`,
        `The column “${header}”`,
        (item) => cellLabel(cellOfItem(game, item, header) ?? [header, '']) || undefined,
      ),
    ),
    { id: 'none', label: 'Nothing: remove all chapters', names: () => [] },
  ]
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
