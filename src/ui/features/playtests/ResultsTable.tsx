import { Link } from 'wouter'
import type { Figure, Observation } from '#core/playtest/observation'
import { rubricIn } from '#project/project'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { formatDuration, formatNumber } from '../../kit/format'
import { Row } from '../../kit/Layout'
import type { TableColumn } from '../../kit/table/useTableModel'
import { download } from '../../kit/transfer'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { ADJUSTED, attemptsForWin, figureName, formatInterval, formatRate } from './ObservationFacts'
import { PagedTable } from './PagedTable'
import { resultsCsv, type ResultRow } from './results'

export function ResultsTable({ rows, gameId }: { rows: readonly ResultRow[]; gameId: string }) {
  const { ladder } = useProject((project) => rubricIn(project, gameId))
  const ratings = useRatings()
  const hasItems = rows.some(({ item }) => item)

  /** Hidden if the data has that figure for no level. */
  function column(
    id: string,
    header: string,
    of: (observation: Observation, row: ResultRow) => number | undefined,
    format: (value: number) => string = formatNumber,
  ): TableColumn<ResultRow> {
    const sortKey = (row: ResultRow) => row.observation && of(row.observation, row)
    const cell = (row: ResultRow) => (sortKey(row) === undefined ? '–' : format(sortKey(row)!))
    return {
      id,
      header,
      cell,
      sortKey,
      numeric: true,
      hidden: rows.every((row) => sortKey(row) === undefined),
    }
  }
  function estimate(id: string, figure: Figure, format: (value: number) => string): TableColumn<ResultRow> {
    const adjusted = rows.some(({ observation }) => observation?.estimates[figure]?.adjusted)
    return {
      ...column(id, figureName(figure, adjusted), ({ estimates }) => estimates[figure]?.value, format),
      definition: adjusted ? ADJUSTED : undefined,
    }
  }
  const columns: TableColumn<ResultRow>[] = [
    {
      header: 'Level',
      cell: ({ item, name }) => (item ? <Link href={paths.item(item)}>{name}</Link> : name),
    },
    {
      header: 'Measured',
      hidden: !hasItems,
      cell: ({ item }) => <TierBadge ladder={ladder} tier={item && ratings(item)?.tier} />,
    },
    {
      id: 'score',
      header: 'Score',
      sortKey: ({ item }) => item && ratings(item)?.score,
      numeric: true,
      hidden: !hasItems,
      cell: ({ item }) => formatNumber(item && ratings(item)?.score),
    },
    column('players', 'Players', ({ players }) => players),
    column('attempts', 'Attempts', ({ attempts }) => attempts),
    estimate('winRate', 'winRate', formatRate),
    {
      id: 'interval',
      header: '95% interval',
      numeric: true,
      hidden: !rows.some(({ observation }) => observation?.estimates.winRate?.interval),
      cell: ({ observation }) => formatInterval('winRate', observation?.estimates.winRate),
    },
    column('attemptsPerWin', 'For a win', attemptsForWin, (attempts) => attempts.toFixed(1)),
    estimate('medianSeconds', 'seconds', formatDuration),
    column('dropOff', 'Drop-off', (_, { dropOff }) => dropOff, formatRate),
    {
      header: 'Flags',
      cell: ({ spike, observation, item, inNoTrack }) => (
        <Row gap={1} wrap>
          {spike && <Badge tone="error">Spike{Number.isFinite(spike) && ` ×${spike.toFixed(1)}`}</Badge>}
          {observation?.winRate === 0 && <Badge tone="error">Nobody wins</Badge>}
          {observation?.thin && <Badge tone="warning">Thin</Badge>}
          {!observation && <Badge>No data</Badge>}
          {inNoTrack && <Badge>In no track</Badge>}
          {hasItems && observation && !item && <Badge>No such item</Badge>}
        </Row>
      ),
    },
  ]
  return (
    <PagedTable
      title="Each level, in the order played"
      label="Results by level"
      {...{ rows, columns }}
      onSave={() => download(`${gameId}-results.csv`, resultsCsv(rows), 'text/csv')}
    />
  )
}
