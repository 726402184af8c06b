import {
  columnVisibilityFeature,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
} from '@tanstack/react-table'
import { useMemo } from 'react'
import type { Standing } from '#core/standing'
import { useQueryParam } from '../../routing/router'
import type { LibraryColumn } from './columns'

const features = tableFeatures({
  rowSortingFeature,
  columnVisibilityFeature,
  columnMeta: {} as LibraryColumn,
})

/**
 * The table's columns, with their order of sorting and their visibility kept in the URL. It is given only the rows
 * in view: a row object for each of 50,000 items would cost more than sorting and filtering them does.
 */
export function useLibraryTable(columns: readonly LibraryColumn[], rowsInView: Standing[]) {
  const defaults = columns.filter((column) => column.shownByDefault).map(({ id }) => id)
  const [sort, setSort] = useQueryParam('sort')
  const [shown, setShown] = useQueryParam('columns', defaults.join('|'))

  const definitions = useMemo(
    () =>
      columns.map((column): ColumnDef<typeof features, Standing> => ({
        id: column.id,
        meta: column,
        accessorFn: column.sortKey ?? (() => undefined),
        enableSorting: column.sortKey !== undefined,
        enableHiding: column.id !== 'name',
        sortDescFirst: column.numeric ?? false,
      })),
    [columns],
  )
  const state = useMemo(() => {
    const ids = new Set(['name', ...shown.split('|')])
    const sorted = columns.filter(({ id }) => id === sort.replace(/^-/, ''))
    return {
      sorting: sorted.map(({ id }) => ({ id, desc: sort.startsWith('-') })),
      columnVisibility: Object.fromEntries(columns.map(({ id }) => [id, ids.has(id)])),
    }
  }, [columns, sort, shown])

  return useTable({
    features,
    columns: definitions,
    data: rowsInView,
    state,
    manualSorting: true,
    enableMultiSort: false,
    onSortingChange(update) {
      const [first] = functionalUpdate(update, state.sorting)
      setSort(first ? `${first.desc ? '-' : ''}${first.id}` : '')
    },
    onColumnVisibilityChange(update) {
      const visibility = functionalUpdate(update, state.columnVisibility)
      setShown(
        Object.keys(visibility)
          .filter((id) => visibility[id])
          .join('|'),
      )
    },
  })
}
