import { cellOfItem, headersOf } from '../columns'
import type { Item } from '../item'
import type { Slot } from '../track'
import type { Ramp } from './ramp'

/** Something that a track's items say of themselves: one of the designer's columns, their tags or their names. */
export interface SlotColumn {
  id: string
  label: string
  valuesOf: (item: Item, slot: Slot) => string[]
}

/** The slots that have a value, or one of several. */
export interface SlotGroup {
  id: string
  label: string
  ids: ReadonlySet<string>
}

export const itemsIn = ({ standings }: Ramp) => standings.flatMap((standing) => standing?.item ?? [])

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
  const names: SlotColumn = { id: 'names', label: 'Name', valuesOf: ({ name }) => [name] }
  const hasNames = columns.some(({ label }) => /^name$/i.test(label))
  return [...columns, tags, ...(hasNames ? [] : [names])].filter(({ valuesOf }) =>
    ramp.standings.some(
      (standing, at) => standing && valuesOf(standing.item, ramp.track.slots[at]!).length > 0,
    ),
  )
}

const NO = /^(no?|none|false|0|n\/a|\p{Pd}+)$/iu
const LESSER_BOSS = /\b(mini|mid|sub|pre|no[nt]?)[\s-]*boss|^(mini|mid|sub)$/i

/** "Boss", "FinalBoss" and "boss_3" do, but neither "Emboss" nor "Mini-boss". */
function saysBoss(text: string): boolean {
  const words = text.replace(/([a-z])([A-Z])|[_\d]/g, '$1 $2')
  return /\b(is)?boss(fight)?\b/i.test(words) && !LESSER_BOSS.test(words)
}

/** The slots of each value. Letter case does not count. */
function valueGroups({ track, standings }: Ramp, { valuesOf }: SlotColumn): SlotGroup[] {
  const groups = new Map<string, SlotGroup & { ids: Set<string> }>()
  track.slots.forEach((slot, at) => {
    for (const label of standings[at] ? valuesOf(standings[at].item, slot) : []) {
      const id = `value:${label.toLowerCase()}`
      if (!groups.has(id)) groups.set(id, { id, label, ids: new Set() })
      groups.get(id)!.ids.add(slot.id)
    }
  })
  return [...groups.values()]
}

/** The groups of several values that a column may have. One that holds nearly every item marks none of them. */
function wideGroups(ramp: Ramp, values: readonly SlotGroup[]) {
  const most = (2 * itemsIn(ramp).length) / 3
  function groupOf(id: string, label: string, takes: (value: string) => boolean): SlotGroup | undefined {
    const parts = values.filter((value) => takes(value.label))
    const ids = new Set(parts.flatMap((part) => [...part.ids]))
    if (ids.size > most) return undefined
    return parts.length > 1 ? { id, label, ids } : parts[0]
  }
  return {
    bosses: groupOf('boss', 'Any that says “boss”', saysBoss),
    marked: groupOf(
      'marked',
      'Any but a blank or a no',
      (value) => !NO.test(value) && !LESSER_BOSS.test(value),
    ),
  }
}

/** The ways to pick slots by a column. Sheets mark one thing in several ways, so groups of values come first. */
export function slotGroups(ramp: Ramp, column: SlotColumn): SlotGroup[] {
  const values = valueGroups(ramp, column)
  const { bosses, marked } = wideGroups(ramp, values)
  return [...new Set([bosses ?? [], marked ?? [], values].flat())]
}

/**
 * The slots whose value says "boss", or that are marked in a column which is so named. A remark can mention a boss
 * too, so of several such columns the one that best picks out the chapters' last slots is taken.
 */
export function likelyBosses(ramp: Ramp): { column: SlotColumn; group: SlotGroup } | undefined {
  const closing = ramp.chapters.map(({ end }) => ramp.track.slots[end - 1]!.id)
  const found = slotColumns(ramp).flatMap((column) => {
    const values = valueGroups(ramp, column)
    const { bosses, marked } = wideGroups(ramp, values)
    const isNamed = saysBoss(column.label)
    const group = (isNamed && marked) || bosses
    if (!group) return []
    const isPlain = isNamed || values.some(({ id }) => id === 'value:boss')
    const fit = 2 * closing.filter((id) => group.ids.has(id)).length - group.ids.size
    return { column, group, isPlain, fit }
  })
  return found.sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || b.fit - a.fit)[0]
}

/** The ids of the bosses that close their chapters with no pin to keep them there. */
export function unpinnedBosses(ramp: Ramp): Set<string> {
  const free = ramp.chapters.map(({ end }) => ramp.track.slots[end - 1]!).filter(({ pinned }) => !pinned)
  const bosses = free.length > 0 ? likelyBosses(ramp)?.group.ids : undefined
  return new Set(free.map(({ id }) => id).filter((id) => bosses?.has(id)))
}
