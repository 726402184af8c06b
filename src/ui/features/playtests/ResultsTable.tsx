import { Download } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import { makeCsv } from '#core/csv'
import type { Observation } from '#core/playtest/observation'
import { rubricIn } from '#project/project'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { formatDuration, formatNumber } from '../../kit/format'
import { Panel, Row } from '../../kit/Layout'
import { Table } from '../../kit/table/Table'
import { useTableModel, type TableColumn } from '../../kit/table/useTableModel'
import { download } from '../../kit/transfer'
import { paths } from '../../routing/paths'
import { setQuery, useQuery } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { formatInterval, formatRate } from './ObservationFacts'
import type { ResultRow } from './results'

const PAGE = 100

export function ResultsTable({ rows, gameId }: { rows: readonly ResultRow[]; gameId: string }) {
  const { ladder } = useProject((project) => rubricIn(project, gameId))
  const ratings = useRatings()
  const [page, setPage] = useState(0)
  const first = page * PAGE < rows.length ? page * PAGE : 0
  const hasItems = rows.some(({ item }) => item)

  /** Hidden if the data has that figure for no level. */
  function figure<Key extends keyof Observation & string>(
    header: string,
    key: Key,
    format: (value: NonNullable<Observation[Key]>, observation: Observation) => string,
  ): TableColumn<ResultRow> {
    const cell = ({ observation }: ResultRow) =>
      observation?.[key] === undefined ? '–' : format(observation[key]!, observation)
    const hidden = rows.every(({ observation }) => observation?.[key] === undefined)
    const sortKey = ({ observation }: ResultRow) => {
      const value = observation?.[key]
      return typeof value === 'number' ? value : undefined
    }
    return { id: key, header, cell, hidden, numeric: true, sortKey: key === 'interval' ? undefined : sortKey }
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
    figure('Players', 'players', (players) => formatNumber(players)),
    figure('Attempts', 'attempts', (attempts) => formatNumber(attempts)),
    figure('Win rate', 'winRate', formatRate),
    figure('95% interval', 'interval', (_, observation) => formatInterval(observation)),
    figure('For a win', 'attemptsPerWin', (attempts) => attempts.toFixed(1)),
    figure('Median time', 'medianSeconds', formatDuration),
    {
      id: 'dropOff',
      header: 'Drop-off',
      sortKey: ({ dropOff }) => dropOff,
      numeric: true,
      hidden: rows.every(({ dropOff }) => dropOff === undefined),
      cell: ({ dropOff }) => formatRate(dropOff),
    },
    {
      header: 'Flags',
      cell: ({ spike, observation, item }) => (
        <Row gap={1}>
          {spike && <Badge tone="error">Spike{Number.isFinite(spike) && ` ×${spike.toFixed(1)}`}</Badge>}
          {observation?.thin && <Badge tone="warning">Thin</Badge>}
          {!observation && <Badge>No data</Badge>}
          {hasItems && observation && !item && <Badge>No such item</Badge>}
        </Row>
      ),
    },
  ]
  const table = useTableModel({
    rows,
    rowId: ({ position }) => String(position),
    columns,
    query: useQuery(),
    setQuery(changes) {
      setPage(0)
      setQuery(changes)
    },
  })

  const actions = (
    <>
      {rows.length > PAGE && (
        <>
          <span className="muted small numeric">
            {formatNumber(first + 1)}–{formatNumber(Math.min(rows.length, first + PAGE))} of{' '}
            {formatNumber(rows.length)}
          </span>
          <Button size="sm" data-repeats disabled={first === 0} onClick={() => setPage(page - 1)}>
            Previous
          </Button>
          <Button
            size="sm"
            data-repeats
            disabled={first + PAGE >= rows.length}
            onClick={() => setPage(first / PAGE + 1)}
          >
            Next
          </Button>
        </>
      )}
      <Button
        size="sm"
        variant="ghost"
        icon={Download}
        onClick={() => download(`${gameId}-results.csv`, csvOf(rows), 'text/csv')}
      >
        Save as CSV
      </Button>
    </>
  )
  return (
    <Panel flush title="Each level" actions={actions}>
      <Table label="Results by level" table={table} rows={table.rows.slice(first, first + PAGE)} />
    </Panel>
  )
}

const CSV_HEADER =
  'level name players attempts wins win_rate low high attempts_per_win median_seconds drop_off spike thin'

function csvOf(rows: readonly ResultRow[]): string {
  const lines = rows.flatMap(({ name, item, observation, dropOff, spike }) => {
    if (!observation) return []
    const { level, players, attempts, wins, winRate, interval, attemptsPerWin, medianSeconds } = observation
    const counts = [players, attempts, wins]
    const figures = [winRate, interval?.low, interval?.high, attemptsPerWin, medianSeconds, dropOff]
    return [[item?.id ?? level, name, ...counts, ...figures, spike !== undefined, observation.thin]]
  })
  return makeCsv([CSV_HEADER.split(' '), ...lines])
}
