import clsx from 'clsx'
import { X } from 'lucide-react'
import { useRef } from 'react'
import { Button } from '../../kit/Button'
import { SearchField, Select } from '../../kit/Field'
import { Toolbar } from '../../kit/Layout'
import { useShortcut } from '../../kit/shortcuts'
import { setQuery, useQuery } from '../../routing/router'
import type { Filter } from './filters'
import styles from './Library.module.css'

export function clearFilters(filters: readonly Filter[]): void {
  setQuery({ q: undefined, ...Object.fromEntries(filters.map(({ id }) => [id, undefined])) })
}

export function FilterBar({ filters }: { filters: readonly Filter[] }) {
  const query = useQuery()
  const search = useRef<HTMLInputElement>(null)
  useShortcut('/', () => search.current?.focus(), { label: 'Search this list' })
  return (
    <Toolbar label="Filters">
      <SearchField
        ref={search}
        label="Search by name, id or tag"
        className={styles.search}
        value={query.get('q') ?? ''}
        onChange={(q) => setQuery({ q })}
      />
      {filters.map(({ id, label, options }) => {
        const value = query.get(id) ?? ''
        // A link can name a value that this project lacks. Showing it explains why nothing is listed.
        const offered =
          value && !options.some((option) => option.value === value)
            ? [...options, { value, label: value }]
            : options
        return (
          offered.length > 0 && (
            <Select
              key={id}
              label={label}
              hideLabel
              className={clsx(styles.filter, value && styles.set)}
              value={value}
              options={[{ value: '', label: `Any ${label.toLowerCase()}` }, ...offered]}
              onChange={(chosen) => setQuery({ [id]: chosen })}
            />
          )
        )
      })}
      {(query.has('q') || filters.some(({ id }) => query.has(id))) && (
        <Button variant="ghost" icon={X} onClick={() => clearFilters(filters)}>
          Clear
        </Button>
      )}
    </Toolbar>
  )
}
