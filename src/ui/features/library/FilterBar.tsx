import clsx from 'clsx'
import { X } from 'lucide-react'
import { useRef } from 'react'
import { Button } from '../../kit/Button'
import { optionsOf, SearchField, Select } from '../../kit/Field'
import { Toolbar } from '../../kit/Layout'
import { useShortcut } from '../../kit/shortcuts'
import { setQuery, useQuery } from '../../routing/router'
import { ColumnFilters } from './ColumnFilters'
import type { Filter } from './filters'
import styles from './Library.module.css'
import type { Listing } from './useListing'

export function clearFilters(filters: readonly Filter[]): void {
  setQuery(Object.fromEntries(filters.map(({ id }) => [id, undefined])))
}

export function FilterBar({ listing }: { listing: Listing }) {
  const { filters, own } = listing
  const query = useQuery()
  const search = useRef<HTMLInputElement>(null)
  useShortcut('/', () => search.current?.focus(), { label: 'Search this list' })
  return (
    <Toolbar label="Filters">
      <SearchField
        ref={search}
        label={own.length > 0 ? 'Search by name, tag or cell' : 'Search by name, id or tag'}
        className={styles.search}
        value={query.get('q') ?? ''}
        onChange={(q) => setQuery({ q })}
      />
      {filters.map(({ id, label, options }) => {
        const value = query.get(id) ?? ''
        if (!options || (options.length === 0 && !value)) return null
        // A link can name a value that this project lacks. Showing it explains why nothing is listed.
        const unknown =
          value && !options.some((option) => option.id === value) ? [{ id: value, label: value }] : []
        return (
          <Select
            key={id}
            label={label}
            hideLabel
            className={clsx(styles.filter, value && styles.set)}
            value={value}
            options={optionsOf([{ id: '', label: `Any ${label.toLowerCase()}` }, ...options, ...unknown])}
            onChange={(chosen) => setQuery({ [id]: chosen })}
          />
        )
      })}
      <ColumnFilters listing={listing} />
      {filters.some(({ id }) => query.has(id)) && (
        <Button variant="ghost" icon={X} onClick={() => clearFilters(filters)}>
          Clear
        </Button>
      )}
    </Toolbar>
  )
}
