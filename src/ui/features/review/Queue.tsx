import { ClipboardCheck, FileInput } from 'lucide-react'
import { useRef, useState } from 'react'
import { Link } from 'wouter'
import type { Standing } from '#core/standing'
import { itemKey } from '#project/project'
import { QUEUE_ORDER, reviewQueue } from '#project/review/queue'
import { fold } from '../../components/search'
import { Button, LinkButton } from '../../kit/Button'
import { formatDateTime } from '../../kit/format'
import { Panel, Stack } from '../../kit/Layout'
import { EmptyState, ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { useShortcut } from '../../kit/shortcuts'
import { Table } from '../../kit/table/Table'
import { useTableModel, type TableColumn } from '../../kit/table/useTableModel'
import { Tabs } from '../../kit/Tabs'
import { paths } from '../../routing/paths'
import { navigate, setQuery, useQuery, useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import OpenDialog from './OpenDialog'
import { requestPath } from './paths'
import styles from './queue.module.css'
import { StatusBadge, STATUSES, TierChange } from './Status'

const PAGE = 200

export function Queue() {
  const project = useProject()
  const queue = reviewQueue(project, useRatings())
  const unreadGames = [...project.games.values()].filter(({ unread }) => unread)
  const [asked, setStatus] = useQueryParam('status', 'all')
  const [opening, setOpening] = useState(false)
  const [limit, setLimit] = useState(PAGE)
  const panel = useRef<HTMLDivElement>(null)

  function step(by: number): void {
    const links = [...(panel.current?.querySelectorAll('a') ?? [])]
    links[Math.max(0, links.findIndex((link) => link === document.activeElement) + by)]?.focus()
  }
  useShortcut('j', () => step(1), { label: 'Next request' })
  useShortcut('k', () => step(-1), { label: 'Previous request' })

  const columns: TableColumn<Standing>[] = [
    {
      id: 'item',
      header: 'Item',
      sortKey: ({ item }) => fold(item.name),
      cell: ({ item }) => (
        <Stack gap={0}>
          <Link href={requestPath(item)}>{item.name}</Link>
          <span className="muted small">{project.games.get(item.game)?.name}</span>
        </Stack>
      ),
    },
    {
      id: 'status',
      header: 'Status',
      sortKey: ({ status }) => QUEUE_ORDER.findIndex((one) => one === status),
      cell: (standing) => (
        <>
          <StatusBadge standing={standing} />
          <div className={styles.move}>
            <TierChange standing={standing} />
          </div>
        </>
      ),
    },
    { header: 'Measured to authored', cell: (standing) => <TierChange standing={standing} /> },
    { header: 'In effect', cell: ({ inEffect }) => (inEffect ? 'Yes' : 'No') },
    { header: 'Note', cell: ({ override }) => <span className={styles.note}>{override?.note}</span> },
    {
      id: 'last',
      header: 'Last event',
      sortKey: ({ override }) => override?.history?.at(-1)?.at,
      cell: (standing) => <LastEvent standing={standing} />,
    },
  ]
  const status = QUEUE_ORDER.find((one) => one === asked) ?? 'all'
  const options = { rowId: ({ item }: Standing) => itemKey(item), columns, query: useQuery(), setQuery }
  const { groups } = useTableModel({ ...options, rows: queue, groupBy: ({ status }) => status })
  // A model of its own, so that a sort of all the rows runs across the groups.
  const table = useTableModel({ ...options, rows: status === 'all' ? queue : (groups.get(status) ?? []) })
  const { rows } = table
  const tabs = [
    { value: 'all', label: 'All', count: queue.length },
    ...QUEUE_ORDER.map((value) => ({
      value,
      label: STATUSES[value].label,
      count: groups.get(value)?.length ?? 0,
    })),
  ].filter(({ value, count }) => count > 0 || value === status)
  const open = (
    <Button icon={FileInput} onClick={() => setOpening(true)}>
      Open a link or file
    </Button>
  )
  return (
    <Page
      title="Review"
      description="Every override of a measured tier, with what waits for a reviewer first."
      actions={open}
      fill={queue.length === 0}
    >
      {unreadGames.map(({ id, name, unread = [] }) => (
        <ProblemList key={id} problems={unread} title={`Overrides of ${name} are not listed`} />
      ))}
      {queue.length === 0 ? (
        <EmptyState
          icon={ClipboardCheck}
          title={unreadGames.length > 0 ? 'No other tier is overridden' : 'No tier is overridden'}
          actions={<LinkButton href={paths.library()}>Open the library</LinkButton>}
        >
          To dispute a measurement, open the item and choose an authored tier.
        </EmptyState>
      ) : (
        <Tabs label="Status" value={status} onChange={setStatus} tabs={tabs}>
          <Stack ref={panel} className={styles.queue}>
            <Panel flush>
              <Table
                label="Overrides"
                table={table}
                rows={rows.slice(0, limit)}
                onRowClick={({ item }) => navigate(requestPath(item))}
                empty="No override has this status."
              />
            </Panel>
            {rows.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
          </Stack>
        </Tabs>
      )}
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
    </Page>
  )
}

function LastEvent({ standing }: { standing: Standing }) {
  const event = standing.override?.history?.at(-1)
  if (!event) return <span className="muted">–</span>
  return (
    <Stack gap={0}>
      {event.by}
      <span className="muted small">{formatDateTime(event.at)}</span>
    </Stack>
  )
}
