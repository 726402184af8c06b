import {
  columnFilteringFeature,
  columnGroupingFeature,
  columnVisibilityFeature,
  createFilteredRowModel,
  createGroupedRowModel,
  createSortedRowModel,
  functionalUpdate,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowData,
  type SortFn,
} from '@tanstack/react-table'
import { useMemo, type ReactNode } from 'react'

const features = tableFeatures({
  columnFilteringFeature,
  columnGroupingFeature,
  columnVisibilityFeature,
  rowSelectionFeature,
  rowSortingFeature,
  filteredRowModel: createFilteredRowModel(),
  groupedRowModel: createGroupedRowModel(),
  sortedRowModel: createSortedRowModel(),
})

type SortKey = string | number | undefined

export interface TableColumn<Row> {
  /** Its name in the query; by default, its header. */
  id?: string
  header: string
  /** Drawn in place of `header` over a column that cannot be sorted. */
  heading?: ReactNode
  cell: (row: Row) => ReactNode
  definition?: string
  /** Aligned right, and sorted from the largest first. */
  numeric?: boolean
  /** The heading that it stands under where columns are chosen. */
  section?: string
  /** Unless the query names it. */
  hidden?: boolean
  /** Ties keep their order, and rows with no key come last in either direction. */
  sortKey?: (row: Row) => SortKey
  /** In a virtual table: the least width in pixels, and the share of any room that is left. */
  width?: number
  grow?: number
}

export interface TableFilter<Row> {
  id: string
  testFor: (value: string) => (row: Row) => boolean
}

interface TableOptions<Row> {
  rows: readonly Row[]
  rowId: (row: Row) => string
  columns: readonly TableColumn<Row>[]
  filters?: readonly TableFilter<Row>[]
  /** Groups come in the order of their first rows. */
  groupBy?: (row: Row) => string | undefined
  /** Names a row's checkbox. Without it, rows have none. */
  rowName?: (row: Row) => string
  /** `sort` is a column's id, after a minus to descend; `columns` is ids joined by `|`; a filter's id holds its value. */
  query: URLSearchParams
  setQuery: (changes: Record<string, string | undefined>) => void
  /** Lets the user choose which columns are shown. */
  choosable?: boolean
}

/** Filters, groups, sorts and selects rows. `Table` draws the result. */
export function useTableModel<Row extends RowData>(options: TableOptions<Row>) {
  const { rows, rowId, filters, groupBy, rowName, query, setQuery, choosable = false } = options
  const columns = useMemo(() => options.columns.map((one) => ({ id: one.header, ...one })), [options.columns])
  const grouping = useMemo(() => (groupBy ? ['group'] : []), [groupBy])
  const sort = query.get('sort')
  const sorting = useMemo(() => (sort ? [{ id: sort.replace(/^-/, ''), desc: sort[0] === '-' }] : []), [sort])
  const definitions = useMemo(
    (): ColumnDef<typeof features, Row>[] => [
      ...columns.map(({ id, sortKey, numeric = false }, at) => ({
        id,
        accessorFn: sortKey,
        sortFn: sortKey && compareBy(rows, sortKey, sort?.[0] === '-'),
        sortUndefined: false as const,
        sortDescFirst: numeric,
        enableHiding: at > 0,
      })),
      // TanStack filters and groups only by columns, so each filter and the grouping get one that is never drawn.
      ...(filters ?? []).map(({ id }) => ({ id: `filter.${id}`, filterFn: passes })),
      { id: 'group', getGroupingValue: groupBy },
    ],
    [rows, columns, filters, groupBy, sort],
  )
  const columnFilters = useMemo(() => {
    const active = filters?.filter(({ id }) => query.get(id)) ?? []
    return active.map(({ id, testFor }) => ({ id: `filter.${id}`, value: testFor(query.get(id) ?? '') }))
  }, [filters, query])
  const defaults = columns.flatMap(({ id, hidden }) => (hidden ? [] : id)).join('|')
  const shown = (choosable ? query.get('columns') : undefined) ?? defaults
  const columnVisibility = useMemo(
    () => Object.fromEntries(columns.map(({ id }, at) => [id, at === 0 || shown.split('|').includes(id)])),
    [columns, shown],
  )

  const instance = useTable({
    features,
    data: rows,
    columns: definitions,
    getRowId: rowId,
    state: { sorting, grouping, columnFilters, columnVisibility },
    enableMultiSort: false,
    enableHiding: choosable,
    onSortingChange(update) {
      const [first] = functionalUpdate(update, sorting)
      setQuery({ sort: first && `${first.desc ? '-' : ''}${first.id}` })
    },
    onColumnVisibilityChange(update) {
      const visibility = functionalUpdate(update, columnVisibility)
      const ids = columns.flatMap(({ id }) => (visibility[id] ? id : [])).join('|')
      setQuery({ columns: ids === defaults ? undefined : ids })
    },
  })

  const model = instance.getRowModel()
  const groups = useMemo(
    () =>
      new Map(
        groupBy && model.rows.map(({ original, subRows }) => [groupBy(original), originalsOf(subRows)]),
      ),
    [model, groupBy],
  )
  const listed = useMemo(
    () => (groupBy ? [...groups.values()].flat() : originalsOf(model.flatRows)),
    [model, groupBy, groups],
  )
  return {
    rowId,
    columns: columns.map((column) => ({ ...column, state: instance.getColumn(column.id)! })),
    query,
    rowName,
    rows: listed,
    groups,
    showColumns: (ids: readonly string[], isShown: boolean) =>
      instance.setColumnVisibility({
        ...columnVisibility,
        ...Object.fromEntries(ids.map((id) => [id, isShown])),
      }),
    /** In the listed order. A row that a filter hides is left out, since nobody can see that it is ticked. */
    selected: originalsOf(instance.getGroupedSelectedRowModel().flatRows),
    isSelected: (row: Row) => instance.getRow(rowId(row)).getIsSelected(),
    /** With `shiftKey`, every row back to the one last toggled follows this one. */
    toggle(row: Row, shiftKey: boolean): void {
      const toggled = instance.getRow(rowId(row))
      toggled.getToggleSelectedHandler()({ shiftKey, target: { checked: !toggled.getIsSelected() } })
    },
    selectAll: () => instance.setRowSelection(Object.fromEntries(listed.map((row) => [rowId(row), true]))),
    clearSelection: () => instance.setRowSelection({}),
  }
}

export type TableModel<Row extends RowData> = ReturnType<typeof useTableModel<Row>>

function passes<Row>({ original }: { original: Row }, _: string, test: (row: Row) => boolean): boolean {
  return test(original)
}

/** Reads the keys from an array: TanStack's own comparators look each up by name, which is several times slower. */
function compareBy<Row extends RowData>(
  rows: readonly Row[],
  sortKey: (row: Row) => SortKey,
  descending: boolean,
): SortFn<typeof features, Row> {
  const last = descending ? -1 : 1
  let keys: SortKey[] | undefined
  return (rowA, rowB) => {
    keys ??= rows.map(sortKey)
    const a = keys[rowA.index]
    const b = keys[rowB.index]
    if (a === b || rowA.subRows.length > 0) return 0
    if (a === undefined) return last
    if (b === undefined) return -last
    return a < b ? -1 : 1
  }
}

/** Leaves out the rows that stand for groups. */
function originalsOf<Row>(rows: readonly { original: Row; subRows: unknown[] }[]): Row[] {
  return rows.filter(({ subRows }) => subRows.length === 0).map(({ original }) => original)
}
