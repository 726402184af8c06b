import clsx from 'clsx'
import { ListFilter } from 'lucide-react'
import { useMemo, useState } from 'react'
import {
  makeCellFilter,
  parseCellFilter,
  valueKey,
  type CellFilter,
  type OwnColumn,
} from '#core/column-filter'
import type { Cell } from '#core/columns'
import { groupBy } from '#core/group'
import { compareText, count, excerpt } from '#core/text'
import { fold, hasWords, naturalKey, wordsOf } from '../../components/search'
import { Button } from '../../kit/Button'
import { Checkbox } from '../../kit/Choice'
import { SearchField, Select, TextField } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Row, Stack } from '../../kit/Layout'
import { Popover } from '../../kit/Popover'
import { setQuery, useQuery } from '../../routing/router'
import styles from './Library.module.css'
import { ownCell, ownColumnId, rangeEndReader } from './ownColumns'
import type { Listing } from './useListing'

const MAX_VALUES = 100
const SEARCHED_FROM = 9

/** A chip for each of the designer's own columns that is filtered, and a button for another. */
export function ColumnFilters({ listing }: { listing: Listing }) {
  const query = useQuery()
  // The chips wait for an open popover to close, or it would move under the pointer.
  const [frozen, setFrozen] = useState<URLSearchParams>()
  const onOpenChange = (open: boolean) => setFrozen(open ? query : undefined)
  const [chosen, choose] = useState('')
  const { own } = listing
  const column = own.find(({ header }) => header === chosen) ?? own.find((each) => each.isGroupable) ?? own[0]
  if (!column) return null
  return (
    <>
      {own.map((each) => {
        const spelled = (frozen ?? query).get(ownColumnId(each))
        const chip = spelled && (
          <Button variant="ghost" className={clsx(styles.chip, styles.chipSet)}>
            {excerpt(each.header)}: {describeFilter(parseCellFilter(spelled, each), each)}
          </Button>
        )
        return (
          chip && (
            <Popover
              key={each.header}
              trigger={chip}
              label={`Filter by ${each.header}`}
              onOpenChange={onOpenChange}
            >
              <FilterFields listing={listing} column={each} />
            </Popover>
          )
        )
      })}
      <Popover
        label="Filter by a column"
        onOpenChange={onOpenChange}
        trigger={
          <Button variant="ghost" icon={ListFilter} className={styles.chip}>
            Filter by column
          </Button>
        }
      >
        <Stack>
          <Select
            label="Column"
            className={styles.fields}
            value={column.header}
            options={own.map(({ header }) => ({ value: header, label: header }))}
            onChange={choose}
          />
          <FilterFields key={column.header} listing={listing} column={column} />
        </Stack>
      </Popover>
    </>
  )
}

function describeFilter(filter: CellFilter, { readDate }: OwnColumn): string {
  if ('values' in filter) return excerpt(filter.values.map((value) => value || 'empty').join(', '))
  const { from, to } = filter
  if (from && to) return from === to ? from : `${from} to ${to}`
  return from ? `${from} or ${readDate ? 'later' : 'more'}` : `up to ${to}`
}

interface FieldsProps {
  listing: Listing
  column: OwnColumn
}

function FilterFields({ listing, column }: FieldsProps) {
  const { rubric, items, table } = listing
  const id = ownColumnId(column)
  const spelled = useQuery().get(id) ?? ''
  const filter = parseCellFilter(spelled, column)
  const cells = useMemo(
    () => items.map((item) => ownCell(rubric.game, item, column)),
    [rubric.game, items, column],
  )
  // No range reaches an empty cell or a "tbd", so those are ticked.
  const ticked = useMemo(
    () => (column.isNumeric ? cells.filter(([, , value]) => value === undefined) : cells),
    [cells, column],
  )
  function change(next: CellFilter): void {
    if (!spelled) table.showColumns([id], true)
    setQuery({ [id]: makeCellFilter(next, column) })
  }
  return (
    <Stack gap={2} className={styles.fields}>
      {column.isNumeric && (
        <Range
          {...{ cells, column }}
          range={'values' in filter ? { from: '', to: '' } : filter}
          onChange={change}
        />
      )}
      {ticked.length > 0 && (
        <ValueList
          cells={ticked}
          chosen={'values' in filter ? filter.values : []}
          onChange={(values) => change({ values })}
        />
      )}
      <Row justify="space-between">
        <span className="muted small">{count(table.rows.length, rubric.noun)} listed</span>
        <Button size="sm" variant="ghost" onClick={() => setQuery({ [id]: undefined })}>
          Reset
        </Button>
      </Row>
    </Stack>
  )
}

interface RangeProps {
  cells: readonly Cell[]
  range: { from: string; to: string }
  column: OwnColumn
  onChange: (range: RangeProps['range']) => void
}

function Range({ cells, range, column, onChange }: RangeProps) {
  const read = useMemo(() => rangeEndReader(column, cells), [column, cells])
  const ends: { from?: Cell; to?: Cell } = {}
  for (const cell of cells) {
    if (cell[2] === undefined) continue
    if (cell[2] < (ends.from?.[2] ?? Infinity)) ends.from = cell
    if (cell[2] > (ends.to?.[2] ?? -Infinity)) ends.to = cell
  }
  function errorOf(end: 'from' | 'to'): string | false {
    if (range[end] === '') return false
    const value = read(range[end])
    if (value === undefined) return `Write it like ${ends[end]?.[1]}`
    return end === 'to' && value < (read(range.from) ?? value) && `It comes before ${range.from}`
  }
  return (
    <Row align="flex-start" className={styles.range}>
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          label={end === 'from' ? 'From' : 'To'}
          placeholder={ends[end]?.[1]}
          value={range[end]}
          error={errorOf(end)}
          onCommit={(text) => onChange({ ...range, [end]: text.trim() })}
        />
      ))}
    </Row>
  )
}

interface ValueListProps {
  cells: readonly Cell[]
  chosen: readonly string[]
  onChange: (values: string[]) => void
}

function ValueList({ cells, chosen, onChange }: ValueListProps) {
  const [search, setSearch] = useState('')
  const values = useMemo(
    () =>
      [...groupBy(cells, ([, text]) => valueKey(text)).values()]
        .map((alike) => {
          const [, text] = alike[0]!
          return { text, uses: alike.length, key: naturalKey(text), folded: fold(text) }
        })
        .sort((a, b) => compareText(a.key, b.key)),
    [cells],
  )
  const words = wordsOf(search)
  const found = values.filter(({ folded }) => hasWords(folded, words))
  const others = (text: string) => chosen.filter((each) => valueKey(each) !== valueKey(text))
  const isChosen = (text: string) => others(text).length < chosen.length
  const shown = found.filter(({ text }, at) => at < MAX_VALUES || isChosen(text))
  return (
    <>
      {values.length >= SEARCHED_FROM && (
        <SearchField label="Find a value" value={search} onChange={setSearch} />
      )}
      <ul aria-label="Values" className={styles.values}>
        {shown.map(({ text, uses }) => (
          <li key={text}>
            <Checkbox
              label={excerpt(text) || '(empty)'}
              checked={isChosen(text)}
              onChange={(ticked) => onChange(ticked ? [...chosen, text] : others(text))}
            />
            <span className="muted small numeric">{formatNumber(uses)}</span>
          </li>
        ))}
      </ul>
      {found.length > shown.length && (
        <p className="muted small">Search to find the other {formatNumber(found.length - shown.length)}.</p>
      )}
    </>
  )
}
