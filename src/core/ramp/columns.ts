import { cellLabel, cellOfItem, headersOf } from '../columns'
import type { Item } from '../item'
import type { Slot } from '../track'
import { withChapters } from './chapter-edits'
import type { Ramp } from './ramp'

/** Something that a track's items say of themselves: one of the designer's columns, or their tags. */
interface SlotColumn {
  id: string
  label: string
  valuesOf: (item: Item, slot: Slot) => string[]
}

const itemsIn = ({ standings }: Ramp) => standings.flatMap((standing) => standing?.item ?? [])

/** The columns that have a value in some slot. */
export function slotColumns(ramp: Ramp): SlotColumn[] {
  const { game } = ramp.rubric
  const columns = headersOf(game, itemsIn(ramp)).map((header): SlotColumn => ({
    id: `column:${header}`,
    label: header,
    valuesOf: (item) => [cellOfItem(game, item, header)?.[1].trim() ?? ''].filter(Boolean),
  }))
  const tags: SlotColumn = {
    id: 'tags',
    label: 'Tags',
    valuesOf: (item, slot) => [...item.tags, ...(slot.tags ?? [])],
  }
  return [...columns, tags].filter(({ valuesOf }) =>
    ramp.standings.some(
      (standing, at) => standing && valuesOf(standing.item, ramp.track.slots[at]!).length > 0,
    ),
  )
}

/** The ids of the slots that have each value of a column. Letter case does not count. */
export function slotsByValue(
  { track, standings }: Ramp,
  { valuesOf }: SlotColumn,
): { value: string; ids: Set<string> }[] {
  const groups = new Map<string, { value: string; ids: Set<string> }>()
  track.slots.forEach((slot, at) => {
    for (const value of standings[at] ? valuesOf(standings[at].item, slot) : []) {
      const key = value.toLowerCase()
      groups
        .set(key, groups.get(key) ?? { value, ids: new Set() })
        .get(key)!
        .ids.add(slot.id)
    }
  })
  return [...groups.values()]
}

/** A value "boss", or else the rarest value but a "no" of a column that is so named. */
export function likelyBosses(
  ramp: Ramp,
  columns: readonly SlotColumn[],
): { column: string; value: string } | undefined {
  const valued = columns.flatMap((column) =>
    slotsByValue(ramp, column).map((group) => ({ column, ...group })),
  )
  const found =
    valued.find(({ value }) => /^boss$/i.test(value)) ??
    valued
      .filter(({ column, value }) => /boss/i.test(column.label) && !/^(no?|false|0|-)$/i.test(value))
      .sort((a, b) => a.ids.size - b.ids.size)[0]
  return found && { column: found.column.id, value: found.value }
}

interface ChapterSource {
  id: string
  label: string
  nameOf?: (item: Item) => string | undefined
}

/** What chapters can be made from, likeliest first. */
export function chapterSources(ramp: Ramp): ChapterSource[] {
  const { game, model } = ramp.rubric
  const items = itemsIn(ramp)
  const worlds: ChapterSource = {
    id: 'worlds',
    label: 'The source’s worlds',
    nameOf: (item) => game.chapterOf?.(item, model),
  }
  const numbered: ChapterSource = {
    id: 'ids',
    label: 'The first number of ids such as 2-7',
    nameOf: ({ id }) => /^\D*(\d+)\D+\d+$/.exec(id)?.[1]?.replace(/^0*(?=\d)/, 'World '),
  }
  const columns = headersOf(game, items).map((header): ChapterSource => ({
    id: `column:${header}`,
    label: `The column “${header}”`,
    nameOf: (item) => cellLabel(cellOfItem(game, item, header) ?? [header, '']) || undefined,
  }))
  const isUsed = ({ nameOf }: ChapterSource) => items.some((item) => nameOf?.(item) !== undefined)
  return [
    ...[worlds, numbered].filter(isUsed),
    { id: 'length', label: 'Runs of equal length' },
    ...columns.filter(isUsed),
    { id: 'none', label: 'Nothing: remove all chapters' },
  ]
}

/** The track's slots, in their order, with the chapters that a source gives. */
export function chaptersFrom(
  { track, standings }: Ramp,
  { id, nameOf }: ChapterSource,
  length: number,
): Slot[] {
  return withChapters(track.slots, (_, at) => {
    if (id === 'length') return `Chapter ${Math.floor(at / length) + 1}`
    return standings[at] && nameOf?.(standings[at].item)
  })
}
