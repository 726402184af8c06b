import { ITEM_CLASSES } from '#core/item'
import type { Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { capitalise } from '#core/text'
import type { Track } from '#core/track'
import { hasWords, searchTextOf, wordsOf } from '../../kit/match'

type Test = (standing: Standing) => boolean

export interface Filter {
  /** Its name in the URL. */
  id: string
  label: string
  options: { value: string; label: string }[]
  testFor: (value: string) => Test
}

export interface Shelf {
  rubric: Rubric
  tags: readonly string[]
  tracks: readonly Track[]
  /** The ids of the items whose stored labels disagree with the measurement. */
  stale: ReadonlySet<string>
}

/** Begins with a character that the studio never puts in a track's id. */
const NO_TRACK = '~none'
const MAX_TAG_OPTIONS = 200

const option = ({ id, label }: { id: string; label: string }) => ({ value: id, label })

export function filtersOf({ rubric, tags, tracks, stale }: Shelf): Filter[] {
  const states: { id: string; label: string; test: Test }[] = [
    ...['solved', 'unsolvable', 'undecided', 'invalid'].map((id) => ({
      id,
      label: capitalise(id),
      test: ({ rating }: Standing) => rating?.verdict === id,
    })),
    { id: 'overridden', label: 'Has an override', test: ({ override }) => override !== undefined },
    { id: 'stale', label: 'Stale label', test: ({ item }) => stale.has(item.id) },
  ]
  return [
    {
      id: 'tier',
      label: 'Tier',
      options: rubric.ladder.map(option),
      testFor: (tier) => (standing) => standing.effectiveTier === tier,
    },
    {
      id: 'status',
      label: 'Status',
      options: states.map(option),
      testFor: (value) => states.find(({ id }) => id === value)?.test ?? (() => false),
    },
    {
      id: 'mechanic',
      label: 'Mechanic',
      options: rubric.mechanics.map(option),
      testFor: (mechanic) => (standing) => standing.rating?.mechanics.includes(mechanic) ?? false,
    },
    {
      id: 'class',
      label: 'Class',
      options: ITEM_CLASSES.map((id) => option({ id, label: capitalise(id) })),
      testFor: (value) => (standing) => standing.item.class === value,
    },
    {
      id: 'tag',
      label: 'Tag',
      options: tags.map((id) => option({ id, label: id })),
      testFor: (tag) => (standing) => standing.item.tags.includes(tag),
    },
    {
      id: 'track',
      label: 'Track',
      options:
        tracks.length === 0
          ? []
          : [
              ...tracks.map(({ id, title }) => option({ id, label: title })),
              { value: NO_TRACK, label: 'In no track' },
            ],
      testFor(value) {
        const searched = tracks.filter(({ id }) => value === NO_TRACK || id === value)
        const members = new Set(searched.flatMap(({ slots }) => slots.map(({ itemId }) => itemId)))
        return ({ item }) => members.has(item.id) !== (value === NO_TRACK)
      },
    },
  ]
}

/** Those that hold every word of the search `q`, and pass every filter that the query sets. */
export function filtered(
  standings: readonly Standing[],
  filters: readonly Filter[],
  query: URLSearchParams,
): Standing[] {
  const words = wordsOf(query.get('q') ?? '')
  const tests = filters.flatMap(({ id, testFor }) => {
    const value = query.get(id)
    return value ? [testFor(value)] : []
  })
  if (words.length > 0) tests.push(({ item }) => hasWords(searchTextOf(item), words))
  return standings.filter((standing) => tests.every((test) => test(standing)))
}

/** The most used tags, in alphabetical order. */
export function commonTags(items: readonly { tags: string[] }[]): string[] {
  const uses = new Map<string, number>()
  for (const { tags } of items) for (const tag of tags) uses.set(tag, (uses.get(tag) ?? 0) + 1)
  const common = [...uses].sort(([, a], [, b]) => b - a).slice(0, MAX_TAG_OPTIONS)
  return common.map(([tag]) => tag).sort((a, b) => a.localeCompare(b, 'en'))
}
