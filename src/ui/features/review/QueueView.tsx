import { ArrowLeft, ChevronDown, ChevronUp } from 'lucide-react'
import { useEffect, useRef, useState, useSyncExternalStore, type KeyboardEvent, type ReactNode } from 'react'
import { Link } from 'wouter'
import { groupBy } from '#core/group'
import { REVIEW_WORDING } from '#core/override-status'
import { plainName } from '#core/review'
import type { Standing } from '#core/standing'
import { latestRequest, nextWaiting, QUEUE_ORDER } from '#project/review/queue'
import { fold, hasWords, searchTextOf, wordsOf } from '../../components/search'
import { Button, IconButton } from '../../kit/Button'
import { SearchField, Select } from '../../kit/Field'
import { formatDateTime } from '../../kit/format'
import { HeadingLevel, Panel, Row, Stack } from '../../kit/Layout'
import { useShortcut } from '../../kit/shortcuts'
import { Table } from '../../kit/table/Table'
import { useTableModel, type TableColumn } from '../../kit/table/useTableModel'
import { Tabs } from '../../kit/Tabs'
import { withQuery } from '../../routing/paths'
import { setQuery, usePath, useQuery } from '../../routing/router'
import styles from './queue.module.css'
import { StatusBadge, TierChange } from './Status'

const PAGE = 200
/** The list and the preview take turns, as they have no room side by side. */
const NARROW = matchMedia('(max-width: 1000px)')

export interface QueueRow {
  key: string
  standing: Standing
  /** Its game, or the project that it came from. */
  origin: string
}

/** What a preview calls once its request has gained an event. */
export type OnActed = (decided: boolean) => void

interface QueueViewProps<Row> {
  label: string
  /** In the queue's order. */
  rows: readonly Row[]
  received?: boolean
  /** Beside the previewed request's name. */
  actionsOf: (row: Row) => ReactNode
  previewOf: (row: Row, onActed: OnActed) => ReactNode
}

export function authorOf({ standing }: QueueRow): string | undefined {
  return latestRequest(standing.override)?.by
}

function matching<Row extends QueueRow>(rows: readonly Row[], search: string, author: string): Row[] {
  const words = wordsOf(search)
  const textOf = (row: Row) =>
    searchTextOf(row.standing.item) +
    fold(['', row.origin, authorOf(row), row.standing.override?.note].join('\n'))
  return rows.filter(
    (row) =>
      (!author || plainName(authorOf(row) ?? '') === plainName(author)) &&
      (words.length === 0 || hasWords(textOf(row), words)),
  )
}

function watchWidth(changed: () => void): () => void {
  NARROW.addEventListener('change', changed)
  return () => NARROW.removeEventListener('change', changed)
}

/** Requests beside a preview of one. The search, the filters, the sort and that one are all in the address. */
export function QueueView<Row extends QueueRow>(props: QueueViewProps<Row>) {
  const { label, rows: all, received, actionsOf, previewOf } = props
  const query = useQuery()
  const path = usePath()
  const narrow = useSyncExternalStore(watchWidth, () => NARROW.matches)
  const [limit, setLimit] = useState(PAGE)
  const list = useRef<HTMLDivElement>(null)
  const searchField = useRef<HTMLInputElement>(null)
  const heading = useRef<HTMLHeadingElement>(null)
  /** A new object for each time that the focus must follow the previewed request. */
  const [focus, setFocus] = useState<{ on: 'row' | 'preview' }>()

  const [search, author] = [query.get('q') ?? '', query.get('author') ?? '']
  const status = QUEUE_ORDER.find((one) => one === query.get('status')) ?? 'all'
  const found = matching(all, search, author)
  const groups = groupBy(found, ({ standing }) => standing.status)
  const linkTo = ({ key }: Row) => withQuery(path, { ...Object.fromEntries(query), at: key })
  const table = useTableModel({
    rows: status === 'all' ? found : (groups.get(status) ?? []),
    rowId: ({ key }) => key,
    columns: columnsOf(linkTo, new Set(all.map(({ origin }) => origin)).size > 1, received),
    query,
    setQuery,
  })
  const { rows } = table
  const chosen = rows.find(({ key }) => key === query.get('at'))
  const current = chosen ?? (narrow ? undefined : rows[0])
  const at = current ? rows.indexOf(current) : -1

  function show(row: Row | undefined, on?: 'row' | 'preview'): void {
    setQuery({ at: row?.key })
    setFocus(on && { on })
  }
  function step(by: number): void {
    const row = rows[at + by]
    if (row) show(row, 'row')
  }
  useShortcut('j', () => step(1), { label: 'Next request' })
  useShortcut('k', () => step(-1), { label: 'Previous request' })
  useShortcut('/', () => searchField.current?.focus(), { label: 'Search this list' })

  function onListKey(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLAnchorElement) || narrow) return
    const isCurrent = event.target.closest('[aria-current]') !== null
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') step(event.key === 'ArrowDown' ? 1 : -1)
    else if (event.key === 'Enter' && isCurrent) heading.current?.focus()
    else return
    event.preventDefault()
  }

  useEffect(() => {
    const row = list.current?.querySelector('[aria-current]')
    if (focus) row?.scrollIntoView({ block: 'nearest' })
    if (focus?.on === 'row') row?.querySelector('a')?.focus()
    if (focus?.on === 'preview') heading.current?.focus()
  }, [focus])
  const keyInPlaceOfList = narrow ? current?.key : undefined
  useEffect(() => {
    if (keyInPlaceOfList) heading.current?.focus()
  }, [keyInPlaceOfList])

  const preview = current && (
    <Stack gap={3} role="region" aria-label="Preview" className={styles.preview}>
      <div className={styles.header}>
        {narrow && <IconButton icon={ArrowLeft} label="Back to the list" onClick={() => show(undefined)} />}
        <Row wrap className={styles.title}>
          <h2 ref={heading} tabIndex={-1}>
            {current.standing.item.name}
          </h2>
          <StatusBadge standing={current.standing} received={received} />
        </Row>
        <Row gap={1}>
          <span className="muted small numeric">
            {at + 1} of {rows.length}
          </span>
          <StepButtons previous={rows[at - 1]} next={rows[at + 1]} onGo={show} />
          {actionsOf(current)}
        </Row>
      </div>
      <HeadingLevel key={current.key} value={3}>
        {previewOf(current, (decided) => {
          const next = decided ? nextWaiting(rows, current) : undefined
          show(next ?? current, next && 'preview')
        })}
      </HeadingLevel>
    </Stack>
  )
  if (narrow && preview) return preview

  const tabs = [
    { value: 'all', label: 'All', count: found.length },
    ...QUEUE_ORDER.map((value) => ({
      value,
      label: REVIEW_WORDING[value].label,
      count: groups.get(value)?.length ?? 0,
    })),
  ].filter(({ value, count }) => count > 0 || value === status)
  const authors = new Map(
    [author, ...all.map(authorOf)].flatMap((name) => (name ? [[plainName(name), name]] : [])),
  )
  const names = [...authors.values()].sort((a, b) => a.localeCompare(b))
  return (
    <Tabs
      label="Status"
      value={status}
      onChange={(value) => setQuery({ status: value === 'all' ? undefined : value })}
      tabs={tabs}
    >
      <div className={styles.panes}>
        <Stack gap={2} className={styles.side}>
          <div className={styles.filters}>
            <SearchField
              ref={searchField}
              label="Search requests"
              value={search}
              onChange={(q) => setQuery({ q })}
            />
            <Select
              label="Author"
              hideLabel
              value={authors.get(plainName(author)) ?? ''}
              options={[
                { value: '', label: 'Any author' },
                ...names.map((name) => ({ value: name, label: name })),
              ]}
              onChange={(name) => setQuery({ author: name })}
            />
          </div>
          <Panel flush className={styles.list}>
            <Table
              ref={list}
              label={label}
              table={table}
              rows={rows.slice(0, Math.max(limit, at + 1))}
              isCurrent={(row) => row === current}
              onRowClick={({ key }) => setQuery({ at: key }, { push: true })}
              bodyProps={{ onKeyDown: onListKey }}
              empty={search || author ? 'No request matches.' : 'No override has this status.'}
            />
          </Panel>
          {rows.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
        </Stack>
        {preview}
      </div>
    </Tabs>
  )
}

export function StepButtons<To>({
  previous,
  next,
  onGo,
}: {
  previous?: To
  next?: To
  onGo: (to: To) => void
}) {
  return (
    <Row gap={0} data-repeats>
      <IconButton
        icon={ChevronUp}
        label="Previous request"
        keys="k"
        disabled={!previous}
        onClick={() => previous && onGo(previous)}
      />
      <IconButton
        icon={ChevronDown}
        label="Next request"
        keys="j"
        disabled={!next}
        onClick={() => next && onGo(next)}
      />
    </Row>
  )
}

function columnsOf<Row extends QueueRow>(
  linkTo: (row: Row) => string,
  showsOrigin: boolean,
  received?: boolean,
): TableColumn<Row>[] {
  const lastAt = ({ standing }: Row) => standing.override?.history?.at(-1)?.at
  return [
    {
      id: 'item',
      header: 'Item',
      sortKey: ({ standing }) => fold(standing.item.name),
      cell: (row) => (
        <Stack gap={1}>
          <Link href={linkTo(row)}>{row.standing.item.name}</Link>
          <span className="muted small">
            {[authorOf(row), showsOrigin && row.origin].filter(Boolean).join(' · ')}
          </span>
        </Stack>
      ),
    },
    {
      id: 'status',
      header: 'Status',
      sortKey: ({ standing }) => QUEUE_ORDER.findIndex((one) => one === standing.status),
      cell: ({ standing }) => (
        <Stack gap={1}>
          <StatusBadge standing={standing} received={received} />
          <TierChange standing={standing} />
        </Stack>
      ),
    },
    {
      id: 'last',
      header: 'Last event',
      sortKey: lastAt,
      cell: (row) => <span className="muted small">{formatDateTime(lastAt(row) ?? '')}</span>,
    },
  ]
}
