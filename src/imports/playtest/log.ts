import { columnPhrase, type Phrase } from '../reading'
import type { Recipe } from '../recipe'
import { headerWords, matchColumns } from '../sheet/columns'
import { joinColumns, type Column, type Table } from '../sheet/table'
import { FIELDS, type Field } from './fields'
import { MISLEADING, PLAYTEST_HEADERS, TELLTALES } from './headers'

/** A file, and what each column is taken for so far. Each step of the proposal may correct the steps before it. */
export interface Log {
  table: Table
  /** What the user has settled, which no step may change. */
  settled: Recipe
  fields: Partial<Record<Field, Column[]>>
  /** Fields whose column was found by its values alone. */
  doubtful: Set<Field>
}

/** A field's column, or its columns as one. */
export function columnOf({ fields }: Log, field: Field): Column | undefined {
  const columns = fields[field]
  return columns?.length ? joinColumns(columns, field === 'clock' ? ' ' : '-') : undefined
}

export function has({ fields }: Log, ...any: Field[]): boolean {
  return any.some((field) => fields[field]?.length)
}

/** Whether the proposal may choose a field's column. */
export function isOpen({ settled }: Log, field: Field): boolean {
  return settled.columns?.[field] === undefined
}

/** Gives a field these columns, or none, unless the user has settled it. */
export function propose(log: Log, field: Field, ...columns: Column[]): void {
  if (isOpen(log, field)) log.fields[field] = columns
}

export function unusedColumns({ table, fields, settled }: Log): Column[] {
  const used = new Set(Object.values(fields).flat())
  return table.columns.filter((column) => !used.has(column) && !settled.unpack?.[column.header])
}

export function fieldPhrase({ table, fields }: Log, field: Field, none?: string): Phrase {
  return columnPhrase(
    FIELDS.find(({ id }) => id === field)!,
    fields[field]?.map(({ header }) => header) ?? [],
    table.columns.map(({ header }) => header),
    { joins: field === 'level' || field === 'world' || field === 'clock', none },
  )
}

/** The unused columns whose headers suggest a field, the likeliest first. */
export function nominees(log: Log, field: Field): Column[] {
  const columns = unusedColumns(log)
  const headers = columns.map(({ header }) => header)
  const found: Column[] = []
  for (
    let at;
    (at = matchColumns(headers, { field: PLAYTEST_HEADERS[field] }).field) !== undefined;
    headers[at] = ''
  ) {
    found.push(columns[at]!)
  }
  const hasTelltale = (words: string) => TELLTALES[field]?.test(words) && !MISLEADING.test(words)
  return [...found, ...columns.filter((_, at) => hasTelltale(headerWords(headers[at]!)))]
}

export function take(log: Log, field: Field, [first]: readonly Column[]): boolean {
  if (!first || has(log, field) || !isOpen(log, field)) return false
  propose(log, field, first)
  return true
}
