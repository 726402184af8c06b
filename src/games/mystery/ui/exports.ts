import type { Item } from '#core/item'
import { makeJson } from '#core/json'
import { slug } from '#core/text'
import { readable } from '#ui/components/readable'
import { download } from '#ui/kit/transfer'
import { caseLines } from '../engine/wording'
import { caseOf } from './cases'

export type ExportFormat = 'json' | 'text'

/** Neither format holds an answer. One case is written bare, and several as records with their names. */
export function exportCases(items: readonly Item[], format: ExportFormat): void {
  const records = readable(items, 'case', caseOf).map(({ item, content }) => ({
    name: item.name,
    case: content,
  }))
  if (records.length === 0) return
  const only = records.length === 1 ? records[0] : undefined
  const file = (only && slug(only.name)) || 'cases'
  if (format === 'json') return download(`${file}.json`, makeJson(only?.case ?? records), 'application/json')
  const pages = records.map((record) => `${[record.name, ...caseLines(record.case).slice(1)].join('\n')}\n`)
  download(`${file}.txt`, pages.join('\n\n'), 'text/plain')
}
