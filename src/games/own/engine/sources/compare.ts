import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import type { Slot } from '#core/track'
import { boardOf, levelSchema, originOf, type Level } from '../level'
import { idDealer } from './identify'
import type { LevelSet, SourceLevel } from './level-set'
import { matchLevels } from './match'

/** A level that the game holds already. Its id, content and origin are those that it will have. */
export interface MatchedLevel extends SourceLevel {
  before: Item
  /** It was painted in the studio, and the source has not changed its board since. */
  keepsPainting: boolean
  /** Its board was changed both in the studio and in the source, whose board it gets. */
  losesPainting: boolean
}

/** How a newer source differs from the levels that a game holds. */
export interface Comparison {
  /** All the source's levels as they will be stored, in its order. */
  levels: SourceLevel[]
  added: SourceLevel[]
  changed: MatchedLevel[]
  unchanged: MatchedLevel[]
  missing: Item[]
  /** The main track still follows the source, so added levels take their places in it. Otherwise it is left alone. */
  joinsMain: boolean
}

/** Matches by id, then by equal content. A level whose id is only its position goes by content, then by place. */
export function compareLevels(
  items: readonly Item[],
  set: Pick<LevelSet, 'levels'>,
  main?: readonly Slot[],
): Comparison {
  const matches = matchLevels(items.map(asImported), set.levels)
  const deal = idDealer(items.map(({ id }) => id))
  const comparison: Omit<Comparison, 'missing' | 'joinsMain'> = {
    levels: [],
    added: [],
    changed: [],
    unchanged: [],
  }
  const kept: string[] = []
  for (const level of set.levels) {
    const old = matches.get(level)
    const id = old?.item.id ?? deal(level.id)
    const stored = { ...level, id, origin: { ...level.origin, id: id === level.id ? undefined : level.id } }
    if (!old) {
      comparison.added.push(stored)
      comparison.levels.push(stored)
      continue
    }
    const matched = revised(old, stored)
    comparison[sameJson(matched.content, old.item.content) ? 'unchanged' : 'changed'].push(matched)
    comparison.levels.push(matched)
    kept.push(id)
  }
  const isKept = new Set<string | undefined>(kept)
  const inMain = main?.map(({ itemId }) => itemId).filter((id) => isKept.has(id))
  const missing = items.filter(({ id }) => !isKept.has(id))
  return { ...comparison, missing, joinsMain: items.length === 0 || sameJson(inMain, kept) }
}

/** An item as its source last gave it. */
function asImported(item: Item) {
  const origin = originOf(item) ?? { format: 'grid' as const }
  const held: Level = levelSchema.safeParse(item.content).data ?? { name: item.name, ...boardOf([]) }
  const content = { ...held, name: origin.name ?? held.name, ...(origin.rows && boardOf(origin.rows)) }
  return { id: origin.id ?? item.id, content, origin, item, held, painted: origin.rows && held.rows }
}

function revised(old: ReturnType<typeof asImported>, { id, content, origin }: SourceLevel): MatchedLevel {
  const differs = old.painted !== undefined && !sameJson(old.painted, content.rows)
  const keepsPainting = differs && sameJson(old.content.rows, content.rows)
  // A new number is no new level, so it costs neither a measurement nor an approval.
  const withoutNumber = (name: string) => name.replace(/\d+/, '')
  const isRenumbered =
    (origin.positional || old.origin.positional) &&
    content.name !== old.held.name &&
    withoutNumber(content.name) === withoutNumber(old.held.name)
  const next = { ...content, ...(keepsPainting && boardOf(old.held.rows)) }
  const keepsName = isRenumbered && sameJson({ ...next, name: old.held.name }, old.held)
  return {
    id,
    content: keepsName ? old.held : next,
    origin: {
      ...origin,
      name: keepsName ? content.name : undefined,
      rows: keepsPainting ? content.rows : undefined,
    },
    before: old.item,
    keepsPainting,
    losesPainting: differs && !keepsPainting,
  }
}
