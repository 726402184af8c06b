import { cellOfItem, headersOf } from '../columns'
import type { Item } from '../item'
import { listNames } from '../text'
import type { Slot } from '../track'
import { chapterTitle, hasChapters } from './chapters'
import type { End } from './pins'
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
  return [...columns, tags, ...(hasNames ? [] : [names])].filter((column) =>
    hasValue(ramp, column, () => true),
  )
}

function hasValue(
  { standings, track }: Ramp,
  { valuesOf }: SlotColumn,
  takes: (value: string) => boolean,
): boolean {
  return standings.some((standing, at) => standing && valuesOf(standing.item, track.slots[at]!).some(takes))
}

const NO = /^(no?|none|false|0|n\/a|\p{Pd}+)$/iu
const LESSER_BOSS = /\b(mini|mid|sub|pre|no[nt]?)[\s-]*boss|^(mini|mid|sub)$/i

/** "Boss", "FinalBoss" and "boss_3" do, but neither "Emboss" nor "Mini-boss". */
export function saysBoss(text: string): boolean {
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

/** How many of a group stand at one end of their chapters, less those that do not. */
function endFit({ chapters, track }: Ramp, { ids }: SlotGroup, side: End): number {
  const ends = chapters.filter(({ start, end }) =>
    ids.has(track.slots[side === 'last' ? end - 1 : start]!.id),
  )
  return 2 * ends.length - ids.size
}

/** Of a column's groups, the one that best picks out the slots at one end of the chapters. */
export function likelyGroup(ramp: Ramp, groups: readonly SlotGroup[], side: End): SlotGroup | undefined {
  const fits = groups.map((group) => endFit(ramp, group, side))
  return groups[fits.indexOf(fits.reduce((a, b) => Math.max(a, b), -Infinity))]
}

/** What to pin last: the bosses, or else whatever the chapters' last slots have in common. A word says more than a number. */
export function likelyClosers(ramp: Ramp): { column: SlotColumn; group: SlotGroup } | undefined {
  const bosses = likelyBosses(ramp)
  if (bosses) return bosses
  const found = slotColumns(ramp).flatMap((column) => {
    const group = likelyGroup(ramp, slotGroups(ramp, column), 'last')!
    const fit = endFit(ramp, group, 'last')
    return fit > 1 ? { column, group, fit: fit + Number(/\p{L}/u.test(group.label)) } : []
  })
  return found.sort((a, b) => b.fit - a.fit)[0]
}

/**
 * The slots whose value says "boss", or that are marked in a column which is so named. A remark can mention a boss
 * too, so of several such columns the one that best picks out the chapters' last slots is taken.
 */
export function likelyBosses(ramp: Ramp): { column: SlotColumn; group: SlotGroup } | undefined {
  const found = slotColumns(ramp).flatMap((column) => {
    const isNamed = saysBoss(column.label)
    if (!isNamed && !hasValue(ramp, column, (value) => /boss/i.test(value))) return []
    const values = valueGroups(ramp, column)
    const { bosses, marked } = wideGroups(ramp, values)
    const group = (isNamed && marked) || bosses
    if (!group) return []
    const isPlain = isNamed || values.some(({ id }) => id === 'value:boss')
    return { column, group, isPlain, fit: endFit(ramp, group, 'last') }
  })
  return found.sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || b.fit - a.fit)[0]
}

/** The ids of the bosses that close their chapters with no pin to keep them there. */
export function unpinnedBosses(ramp: Ramp): Set<string> {
  const free = ramp.chapters.map(({ end }) => ramp.track.slots[end - 1]!).filter(({ pinned }) => !pinned)
  const bosses = free.length > 0 ? likelyBosses(ramp)?.group.ids : undefined
  return new Set(free.map(({ id }) => id).filter((id) => bosses?.has(id)))
}

/** Says which chapters hold several of a group, or none. Nothing, if each holds one. */
export function unevenSpread({ chapters, track }: Ramp, { ids }: SlotGroup, side: End): string | undefined {
  const together = `would stand together at the ${side === 'last' ? 'end' : 'start'}`
  if (!hasChapters(chapters))
    return ids.size > 1
      ? `This track has no chapters, so all ${ids.size} ${together}. To give each its own, make chapters first.`
      : undefined
  const held = chapters.map(({ start, end }) => track.slots.slice(start, end).filter(({ id }) => ids.has(id)))
  function say(takes: (count: number) => boolean, what: string): string[] {
    const titles = chapters.filter((_, at) => takes(held[at]!.length)).map(chapterTitle)
    return titles.length > 0 ? [`${listNames(titles)} ${titles.length === 1 ? 'has' : 'have'} ${what}.`] : []
  }
  const sentences = [
    ...say((count) => count > 1, `more than one, which ${together}`),
    ...say((count) => count === 0, 'none'),
  ]
  return sentences.join(' ') || undefined
}
