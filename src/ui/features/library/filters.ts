import type { OwnColumn } from '#core/column-filter'
import { ITEM_CLASSES, type Item } from '#core/item'
import { blockingFailures } from '#core/promotion'
import type { Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { capitalise } from '#core/text'
import type { Track } from '#core/track'
import type { TableFilter } from '../../kit/table/useTableModel'
import type { UsedFacet } from './facets'
import { ownFilter, searchTest } from './ownColumns'

export interface Filter extends TableFilter<Standing> {
  label: string
  /** The search and the designer's own columns have none, and draw themselves. */
  options?: readonly { id: string; label: string }[]
}

interface FilterSources {
  rubric: Rubric
  items: readonly Item[]
  own: readonly OwnColumn[]
  tags: readonly string[]
  facets: readonly UsedFacet[]
  tracks: readonly Track[]
  /** The ids of the items whose stored labels disagree with the measurement. */
  stale: ReadonlySet<string>
}

/** Begins with a character that the studio never puts in a track's id. */
const NO_TRACK = '~none'
const MAX_TAG_OPTIONS = 200
const STATUSES = [
  // A game without a solver gives the same verdict to whatever it can score.
  { id: 'solved', label: 'Has a score' },
  ...['unsolvable', 'undecided', 'invalid'].map((id) => ({ id, label: capitalise(id) })),
  { id: 'overridden', label: 'Has an override' },
  { id: 'stale', label: 'Stale label' },
]

export function filtersOf({ rubric, items, own, tags, tracks, stale, facets }: FilterSources): Filter[] {
  const { game } = rubric
  const trackOptions = tracks.map(({ id, title }) => ({ id, label: title }))
  return [
    {
      id: 'q',
      label: 'Search',
      testFor(search) {
        const isFound = searchTest(game, search)
        return ({ item }) => isFound(item)
      },
    },
    {
      id: 'tier',
      label: 'Tier',
      options: rubric.ladder,
      testFor: (tier) => (standing) => standing.effectiveTier === tier,
    },
    {
      id: 'status',
      label: 'Status',
      options: [
        ...STATUSES,
        ...(game.gatesBlockShipping ? [{ id: 'blocked', label: 'Cannot ship' }] : []),
        ...(game.cellEdits ? [{ id: 'edited', label: 'Has an edited cell' }] : []),
      ],
      testFor: (status) => (standing) => {
        if (status === 'edited') return Boolean(game.cellEdits?.originalsOf(standing.item).length)
        if (status === 'blocked') return blockingFailures(game, standing.rating).length > 0
        if (status === 'overridden') return standing.override !== undefined
        return status === 'stale' ? stale.has(standing.item.id) : standing.rating?.verdict === status
      },
    },
    ...facets.map(({ id, label, values, valueOf }): Filter => ({
      id,
      label,
      options: values.map((value) => ({ id: value, label: capitalise(value) })),
      testFor: (value) => (standing) => valueOf(standing.item) === value,
    })),
    {
      id: 'mechanic',
      label: 'Mechanic',
      options: rubric.mechanics,
      testFor: (mechanic) => (standing) => standing.rating?.mechanics.includes(mechanic) ?? false,
    },
    {
      id: 'class',
      label: 'Class',
      options: ITEM_CLASSES.map((id) => ({ id, label: capitalise(id) })),
      testFor: (value) => (standing) => standing.item.class === value,
    },
    {
      id: 'tag',
      label: 'Tag',
      options: tags.map((id) => ({ id, label: id })),
      testFor: (tag) => (standing) => standing.item.tags.includes(tag),
    },
    {
      id: 'track',
      label: 'Track',
      options: tracks.length === 0 ? [] : [...trackOptions, { id: NO_TRACK, label: 'In no track' }],
      testFor(value) {
        const searched = tracks.filter(({ id }) => value === NO_TRACK || id === value)
        const members = new Set(searched.flatMap(({ slots }) => slots.map(({ itemId }) => itemId)))
        return ({ item }) => members.has(item.id) !== (value === NO_TRACK)
      },
    },
    ...own.map((column) => ({ label: column.header, ...ownFilter(game, items, column) })),
  ]
}

/** The most used tags, in alphabetical order. */
export function commonTags(items: readonly { tags: string[] }[]): string[] {
  const uses = new Map<string, number>()
  for (const { tags } of items) for (const tag of tags) uses.set(tag, (uses.get(tag) ?? 0) + 1)
  const common = [...uses].sort(([, a], [, b]) => b - a).slice(0, MAX_TAG_OPTIONS)
  return common.map(([tag]) => tag).sort((a, b) => a.localeCompare(b, 'en'))
}
