import clsx from 'clsx'
import { PenLine } from 'lucide-react'
import { Link } from 'wouter'
import type { Item } from '#core/item'
import { blockingFailures } from '#core/promotion'
import { rankOf, type Rubric } from '#core/rating'
import { MAX_SCORE, metricsOf } from '#core/scoring'
import type { Standing } from '#core/standing'
import { sum } from '#core/statistics/summary'
import { labelOf } from '#core/term'
import { capitalise } from '#core/text'
import { BlockedMark } from '../../components/BlockedMark'
import { naturalKey } from '../../components/search'
import { StandingBadge } from '../../components/StandingBadge'
import { tierColor } from '../../components/TierBadge'
import { formatNumber } from '../../kit/format'
import { ToneIcon } from '../../kit/Notice'
import { Meter } from '../../kit/Progress'
import type { TableColumn } from '../../kit/table/useTableModel'
import { paths } from '../../routing/paths'
import type { UsedFacet } from './facets'
import styles from './Library.module.css'

const nameKeys = new WeakMap<Item, string>()

function nameKey({ item }: Standing): string {
  let key = nameKeys.get(item)
  if (key === undefined) nameKeys.set(item, (key = naturalKey(item.name)))
  return key
}

const CHECKS_COLUMN: TableColumn<Standing> = {
  id: 'checks',
  header: 'Checks',
  definition: 'The checks that keep it from shipping.',
  width: 120,
  sortKey: ({ rubric, rating }) => rating && blockingFailures(rubric.game, rating).length,
  cell: (standing) =>
    standing.rating?.gates.length && standing.rating.gates.every(({ passed }) => passed) ? (
      <span className="muted">Passes</span>
    ) : (
      <BlockedMark standing={standing} />
    ),
}

interface ColumnOptions {
  showsOrder?: boolean
  longestName?: number
  /** The columns that have one value throughout, which are hidden until chosen. */
  repeating?: readonly string[]
  /** The order in which mechanics are listed. */
  byRarity?: readonly string[]
}

const MAX_AXES_IN_VIEW = 6
const AXIS = { minWidth: 28, maxWidth: 84, gap: 6 }

/** Room for an axis's name in small type, on two lines, with no word broken. */
function axisWidth(label: string): number {
  const letterWidth = (letter: string) => (/[ijltfrI ]/.test(letter) ? 3.5 : /[mwMW]/.test(letter) ? 10 : 6.5)
  const widthOf = (words: string[]) => sum(Array.from(words.join(' '), letterWidth))
  const words = label.split(' ')
  const widths = words.map((_, at) => Math.max(widthOf(words.slice(0, at)), widthOf(words.slice(at))))
  return Math.ceil(Math.max(AXIS.minWidth, Math.min(AXIS.maxWidth, ...widths)))
}

export function columnsOf(
  { game, mechanics, ladder, scoring }: Rubric,
  stale: ReadonlySet<string>,
  facets: readonly UsedFacet[],
  own: readonly TableColumn<Standing>[],
  { showsOrder = false, longestName = 0, repeating = [], byRarity = [] }: ColumnOptions = {},
): TableColumn<Standing>[] {
  const colorOf = (tier: string | undefined) => tierColor(rankOf(ladder, tier), ladder.length)
  const figure = (value: (standing: Standing) => number | undefined) => ({
    width: 130,
    hidden: true,
    numeric: true,
    sortKey: value,
    cell: (standing: Standing) => formatNumber(value(standing)),
  })
  const words = (value: (standing: Standing) => string) => ({
    sortKey: (standing: Standing) => naturalKey(value(standing)) || undefined,
    cell: (standing: Standing) => (
      <span className="truncate muted" title={value(standing)}>
        {value(standing)}
      </span>
    ),
  })
  const axisWidths = scoring.axes.map(({ label }) => axisWidth(label))
  const axisGrid = {
    gap: AXIS.gap,
    gridTemplateColumns: axisWidths.map((width) => `minmax(${width}px, ${AXIS.maxWidth}px)`).join(' '),
  }
  const columns: TableColumn<Standing>[] = [
    {
      id: 'name',
      header: 'Name',
      width: Math.min(200, Math.max(130, 16 + 7 * longestName)),
      grow: longestName > 24 ? 5 : 2,
      sortKey: nameKey,
      cell: ({ item }) => (
        <Link href={paths.item(item)} className={styles.name} title={item.name}>
          {item.name || item.id}
        </Link>
      ),
    },
    { id: 'id', header: 'Id', width: 140, grow: 1, hidden: true, ...words(({ item }) => item.id) },
    {
      id: 'order',
      header: 'Order',
      definition: 'Where it comes in the game’s own list.',
      ...figure(({ item }) => item.order + 1),
      width: 64,
      hidden: !showsOrder,
    },
    ...facets.map(({ id, label, values, valueOf }): TableColumn<Standing> => {
      const ranks = new Map<string | undefined, number>(values.map((value, rank) => [value, rank]))
      const longest = values.reduce((most, { length }) => Math.max(most, length), 0)
      return {
        id,
        header: label,
        width: Math.max(96, 22 + 7 * label.length, Math.min(130, 16 + 7 * longest)),
        grow: 1,
        ...words(({ item }) => capitalise(valueOf(item) ?? '')),
        sortKey: ({ item }) => ranks.get(valueOf(item)),
      }
    }),
    {
      id: 'tier',
      header: 'Tier',
      definition: 'The tier that it counts as: the measured one, unless an override is in effect.',
      width: 88 + 7 * Math.min(20, Math.max(7, ...ladder.map(({ label }) => label.length))),
      sortKey: ({ effectiveTier, rating }) =>
        rating?.score === undefined
          ? undefined
          : rankOf(ladder, effectiveTier) * (MAX_SCORE + 1) + rating.score,
      cell: (standing) => (
        <>
          <StandingBadge standing={standing} />
          {standing.inEffect && (
            <span
              title={`Overridden; it measures ${labelOf(ladder, standing.measuredTier ?? '')}`}
              className={styles.mark}
            >
              <PenLine role="img" aria-label="Overridden" />
            </span>
          )}
          {stale.has(standing.item.id) && (
            <span title="Its stored label disagrees with the measurement" className={styles.mark}>
              <ToneIcon tone="warning" label="Stale label" />
            </span>
          )}
        </>
      ),
    },
    {
      id: 'score',
      header: 'Score',
      definition: 'Measured difficulty, from 0 to 100.',
      width: 84,
      numeric: true,
      sortKey: ({ rating }) => rating?.score,
      cell: ({ rating }) => (
        <>
          {rating?.score !== undefined && (
            <Meter share={rating.score / MAX_SCORE} color={colorOf(rating.tier)} />
          )}
          <b className={styles.score}>{formatNumber(rating?.score)}</b>
        </>
      ),
    },
    ...(game.gatesBlockShipping ? [CHECKS_COLUMN] : []),
    {
      id: 'profile',
      header: 'Profile',
      definition: `The axes of the radar: ${scoring.axes.map(({ label }) => label).join(', ')}.`,
      heading: (
        <span className={clsx(styles.profile, styles.axes)} style={axisGrid}>
          <span className="visually-hidden">Profile:</span>
          {scoring.axes.map(({ id, label, definition }) => (
            <span key={id} title={[label, definition].filter(Boolean).join(': ')}>
              {label}
            </span>
          ))}
        </span>
      ),
      width: 16 + sum(axisWidths) + AXIS.gap * axisWidths.length,
      grow: scoring.axes.length,
      hidden: scoring.axes.length <= 1 || scoring.axes.length > MAX_AXES_IN_VIEW || facets.length > 1,
      cell({ rating }) {
        const vector = rating?.vector
        if (!vector) return null
        const text = scoring.axes.map(({ id, label }) => `${label} ${formatNumber(vector[id], 0)}`).join(', ')
        return (
          <span role="img" aria-label={text} title={text} className={styles.profile} style={axisGrid}>
            {scoring.axes.map(({ id }) => (
              <i key={id} style={{ backgroundSize: `${vector[id] ?? 0}% 100%` }} />
            ))}
          </span>
        )
      },
    },
    {
      id: 'mechanics',
      header: 'Mechanics',
      definition: 'Those that the solution uses, the rarest first.',
      width: 90,
      grow: 2,
      hidden: mechanics.length === 0,
      ...words(
        ({ rating }) =>
          rating?.mechanics
            .toSorted((a, b) => byRarity.indexOf(a) - byRarity.indexOf(b))
            .map((id) => labelOf(mechanics, id))
            .join(', ') ?? '',
      ),
      sortKey: ({ rating }) => rating?.mechanics.length,
    },
    {
      id: 'class',
      header: 'Class',
      width: 100,
      hidden: mechanics.length > 0 || showsOrder,
      ...words(({ item }) => capitalise(item.class)),
    },
    {
      id: 'tags',
      header: 'Tags',
      width: 110,
      grow: 2,
      hidden: mechanics.length > 0 || facets.length > 0,
      ...words(({ item }) => item.tags.join(', ')),
    },
    {
      id: 'stored',
      header: 'Stored label',
      definition: 'The tier and score that its file held when it was opened.',
      width: 120,
      hidden: true,
      ...words(({ item: { stored } }) =>
        [labelOf(ladder, stored?.tier ?? ''), stored?.score ?? ''].join(' ').trim(),
      ),
    },
    ...own,
    ...scoring.axes.map(({ id, label, definition }) => ({
      section: 'Axes',
      id: `axis.${id}`,
      header: `${label} (axis)`,
      definition,
      ...figure(({ rating }) => rating?.vector?.[id]),
    })),
    ...metricsOf(scoring).map(({ id, label, definition }) => ({
      section: 'Metrics',
      id: `metric.${id}`,
      header: label,
      definition,
      ...figure(({ rating }) => rating?.metrics[id]),
    })),
  ]
  return columns.map((column) => (repeating.includes(column.id ?? '') ? { ...column, hidden: true } : column))
}
