import type { Meaning } from '../recipe'
import { isBlank, keyword } from '../sheet/cells'
import { valueCounts, type Column } from '../sheet/table'

/** One value of the event or the outcome column. Spellings that differ only in case are one. */
export interface Value {
  text: string
  rows: number
  meaning: Meaning | undefined
  /** It may hold a player's id, so it is neither shown nor kept. */
  isPrivate?: boolean
}

export interface Values {
  values: Value[]
  ofRow: (row: number) => Value | undefined
}

export function totalRows(values: readonly Value[]): number {
  return values.reduce((rows, value) => rows + value.rows, 0)
}

export function valuesIn(column: Column | undefined): Values {
  if (!column) return { values: [], ofRow: () => undefined }
  const counts = valueCounts(column)
  const byKeyword = new Map<string, Value>()
  const ofCode = column.values.map((text, code) => {
    if (isBlank(text)) return undefined
    const value = byKeyword.get(keyword(text)) ?? { text, rows: 0, meaning: undefined }
    byKeyword.set(keyword(text), value)
    value.rows += counts[code]!
    return value
  })
  return { values: [...byKeyword.values()], ofRow: (row) => ofCode[column.codes[row]!] }
}
