import { useMemo } from 'react'
import { headersOf } from '#core/columns'
import type { Game } from '#core/game'
import type { Item } from '#core/item'
import { Checkbox } from '../../../kit/Choice'
import { SearchField, Select, type Option } from '../../../kit/Field'
import { Fieldset } from '../../../kit/Fieldset'
import styles from './arrange.module.css'
import { cellText, type FillFilter } from './fill-filter'

/** A column with more values than this is no category. The search finds the rest. */
const MAX_VALUES = 500

interface FillFilterFieldsProps {
  game: Game
  items: readonly Item[]
  hasOtherTracks: boolean
  filter: FillFilter
  onChange: (filter: FillFilter) => void
}

const inReadingOrder = new Intl.Collator('en', { numeric: true }).compare

function choices(none: string, texts: readonly string[], lead = ''): Option[] {
  const distinct = [...new Set(texts)].filter(Boolean).slice(0, MAX_VALUES)
  return [{ value: '', label: none }, ...distinct.map((value) => ({ value, label: `${lead}${value}` }))]
}

export function FillFilterFields({ game, items, hasOtherTracks, filter, onChange }: FillFilterFieldsProps) {
  const { search, tag, column, value, unusedOnly } = filter
  const change = (fields: Partial<FillFilter>) => onChange({ ...filter, ...fields })
  const tags = useMemo(
    () => choices('Any tag', items.flatMap((item) => item.tags).sort(inReadingOrder), 'Tagged '),
    [items],
  )
  const columns = useMemo(() => choices('Any column', headersOf(game, items)), [game, items])
  const values = useMemo(
    () => choices('Any value', items.map((item) => cellText(game, item, column)).sort(inReadingOrder)),
    [game, items, column],
  )
  return (
    <Fieldset label="Draw on" className={styles.filter}>
      <SearchField label="Filter the library" value={search} onChange={(text) => change({ search: text })} />
      {tags.length > 1 && (
        <Select hideLabel label="Tag" value={tag} options={tags} onChange={(one) => change({ tag: one })} />
      )}
      {columns.length > 1 && (
        <div className={styles.pair}>
          <Select
            hideLabel
            label="Column"
            value={column}
            options={columns}
            onChange={(one) => change({ column: one, value: '' })}
          />
          <Select
            hideLabel
            label="Value"
            disabled={!column}
            value={value}
            options={values}
            onChange={(one) => change({ value: one })}
          />
        </div>
      )}
      {hasOtherTracks && (
        <Checkbox
          label="Leave out what other tracks use"
          checked={unusedOnly}
          onChange={(on) => change({ unusedOnly: on })}
        />
      )}
    </Fieldset>
  )
}
