import { valueKey, type OwnColumn } from '#core/column-filter'
import { cellLabel } from '#core/columns'
import type { Game } from '#core/game'
import { groupBy } from '#core/group'
import { rankOf, type Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { capitalise } from '#core/text'
import type { UsedFacet } from './facets'
import { ownCell, ownColumnId, ownLabel } from './ownColumns'

export interface Grouping {
  id: string
  label: string
  /** The name of a row's group, which is empty for a row that has no value. */
  nameOf: (standing: Standing) => string
  /** Orders the groups. Without it, they come as their first rows do. */
  rankOf?: (standing: Standing) => number | undefined
}

export function groupingsOf(
  { game, ladder }: Rubric,
  facets: readonly UsedFacet[],
  own: readonly OwnColumn[],
): Grouping[] {
  return [
    {
      id: 'tier',
      label: 'Tier',
      nameOf: ({ effectiveTier = '' }) => labelOf(ladder, effectiveTier),
      rankOf: ({ effectiveTier }) => rankOf(ladder, effectiveTier),
    },
    ...facets.map(({ id, label, values, valueOf }): Grouping => ({
      id,
      label,
      nameOf: ({ item }) => capitalise(valueOf(item) ?? ''),
      rankOf: ({ item }) => values.indexOf(valueOf(item) ?? ''),
    })),
    ...own.filter(({ isGroupable }) => isGroupable).map((column) => ownGrouping(game, column)),
  ]
}

/** Cells that differ only in letter case, or in how they write a number, share the group of the first. */
function ownGrouping(game: Game, column: OwnColumn): Grouping {
  const names = new Map<string | number, string>()
  return {
    id: ownColumnId(column),
    label: ownLabel(column),
    nameOf({ item }) {
      const cell = ownCell(game, item, column)
      const [header, text, value] = cell
      if (text === '') return ''
      const key = value ?? valueKey(text)
      // "Yes" and "45%" say nothing without their column.
      const standsAlone = value === undefined || /^\d+$/.test(text)
      if (!names.has(key)) names.set(key, standsAlone ? cellLabel(cell) : `${header}: ${text}`)
      return names.get(key)!
    },
    rankOf: column.isNumeric ? ({ item }) => ownCell(game, item, column)[2] : undefined,
  }
}

/** The rows group by group, with those that have no value last. */
export function inGroupOrder(
  standings: readonly Standing[],
  grouping: Grouping,
  descending: boolean,
): Standing[] {
  const groups = [...groupBy(standings, grouping.nameOf)].map(([name, rows], at) => ({
    rows,
    isBlank: Number(name === ''),
    rank:
      (grouping.rankOf?.(rows[0]!) ?? (grouping.rankOf ? Number.MAX_SAFE_INTEGER : at)) *
      (descending ? -1 : 1),
  }))
  return groups.sort((a, b) => a.isBlank - b.isBlank || a.rank - b.rank).flatMap(({ rows }) => rows)
}
