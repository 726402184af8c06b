import { Download } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import { makeCsv } from '#core/csv'
import type { Observation } from '#core/playtest/observation'
import { rubricIn } from '#project/project'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { DataTable, type Column } from '../../kit/DataTable'
import { formatDuration, formatNumber } from '../../kit/format'
import { Panel, Row } from '../../kit/Layout'
import { download } from '../../kit/transfer'
import { paths } from '../../routing/paths'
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

  /** A column, unless the data has that figure for no level. */
  function figure<Key extends keyof Observation>(
    header: string,
    key: Key,
    format: (value: NonNullable<Observation[Key]>, observation: Observation) => string,
  ): Column<ResultRow>[] {
    const cell = ({ observation }: ResultRow) =>
      observation?.[key] === undefined ? '–' : format(observation[key]!, observation)
    return rows.some(({ observation }) => observation?.[key] !== undefined)
      ? [{ header, cell, numeric: true }]
      : []
  }
  const measured: Column<ResultRow>[] = [
    {
      header: 'Measured',
      cell: ({ item }) => <TierBadge ladder={ladder} tier={item && ratings(item)?.tier} />,
    },
    { header: 'Score', numeric: true, cell: ({ item }) => formatNumber(item && ratings(item)?.score) },
  ]
  const dropOff: Column<ResultRow> = {
    header: 'Drop-off',
    numeric: true,
    cell: (row) => formatRate(row.dropOff),
  }
  const columns: Column<ResultRow>[] = [
    {
      header: 'Level',
      cell: ({ item, name }) => (item ? <Link href={paths.item(item)}>{name}</Link> : name),
    },
    ...(hasItems ? measured : []),
    ...figure('Players', 'players', (players) => formatNumber(players)),
    ...figure('Attempts', 'attempts', (attempts) => formatNumber(attempts)),
    ...figure('Win rate', 'winRate', formatRate),
    ...figure('95% interval', 'interval', (_, observation) => formatInterval(observation)),
    ...figure('For a win', 'attemptsPerWin', (attempts) => attempts.toFixed(1)),
    ...figure('Median time', 'medianSeconds', formatDuration),
    ...(rows.some((row) => row.dropOff !== undefined) ? [dropOff] : []),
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

  const actions = (
    <>
      {rows.length > PAGE && (
        <>
          <span className="muted small numeric">
            {formatNumber(first + 1)}–{formatNumber(Math.min(rows.length, first + PAGE))} of{' '}
            {formatNumber(rows.length)}
          </span>
          <Button size="sm" disabled={first === 0} onClick={() => setPage(page - 1)}>
            Previous
          </Button>
          <Button size="sm" disabled={first + PAGE >= rows.length} onClick={() => setPage(first / PAGE + 1)}>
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
      <DataTable
        label="Results by level"
        columns={columns}
        rows={rows.slice(first, first + PAGE)}
        rowKey={({ position }) => position}
      />
    </Panel>
  )
}

const CSV_HEADER =
  'level name players attempts wins win_rate low high attempts_per_win median_seconds drop_off spike thin'

function csvOf(rows: readonly ResultRow[]): string {
  const lines = rows.flatMap(({ name, item, observation, dropOff, spike }) => {
    if (!observation) return []
    const { level, players, attempts, wins, winRate, interval, attemptsPerWin, medianSeconds, thin } =
      observation
    const figures = [
      players,
      attempts,
      wins,
      winRate,
      interval?.low,
      interval?.high,
      attemptsPerWin,
      medianSeconds,
    ]
    return [[item?.id ?? level, name, ...figures, dropOff, spike !== undefined, thin]]
  })
  return makeCsv([CSV_HEADER.split(' '), ...lines])
}
