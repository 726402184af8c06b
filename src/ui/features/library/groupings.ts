import type { OwnColumn } from '#core/column-filter'
import { cellLabel, cellOfItem } from '#core/columns'
import { groupBy } from '#core/group'
import { rankOf, type Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { capitalise } from '#core/text'
import type { UsedFacet } from './facets'
import { ownColumnId } from './ownColumns'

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
    ...own
      .filter(({ isGroupable }) => isGroupable)
      .map((column): Grouping => {
        const cellOf = ({ item }: Standing) => cellOfItem(game, item, column.header) ?? [column.header, '']
        return {
          id: ownColumnId(column),
          label: column.header,
          nameOf: (standing) => cellLabel(cellOf(standing)),
          rankOf: column.isNumeric ? (standing) => cellOf(standing)[2] : undefined,
        }
      }),
  ]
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
