import { count } from '#core/text'
import type { SampleRow } from '#imports/reading'
import { quoted } from '#imports/sheet/columns'
import { cellAt, type Table } from '#imports/sheet/table'
import type { LoggedAttempt, RowReader } from './attempts'
import { describeMoment } from './dates'

const FIRST_ROWS = 4
const MAX_SEARCHED = 5000

/** The first rows, and the first that is a quit, no attempt or unreadable. */
export function sampleRows(table: Table, readRow?: RowReader): SampleRow[] {
  const samples: SampleRow[] = []
  const kinds = new Set<string>()
  for (let row = 0; row < Math.min(table.lines.length, MAX_SEARCHED); row++) {
    const read = readRow?.(row)
    const kind = Array.isArray(read) ? 'fault' : String(read?.quit)
    if (row >= FIRST_ROWS && kinds.has(kind)) continue
    kinds.add(kind)
    const cells = table.columns.map((column) => cellAt(column, row))
    const sample = { line: table.lines[row]!, cells }
    if (!read) samples.push({ ...sample, became: readRow ? 'No attempt' : 'Nothing yet', leftOut: true })
    else if (!Array.isArray(read)) samples.push({ ...sample, became: describeAttempt(read) })
    else
      samples.push({
        ...sample,
        became: `Left out: ${quoted(read[0]!.column.header)} ${read[0]!.cause}`,
        leftOut: true,
      })
  }
  return samples
}

function describeAttempt({
  startedAt,
  duration,
  mistakes,
  longPauses,
  quit,
  difficulty,
}: LoggedAttempt): string {
  const level = difficulty === undefined ? '' : ` at difficulty ${difficulty}`
  const pauses = longPauses > 0 ? ` and ${count(longPauses, 'long pause')}` : ''
  const ending = `${quit ? 'Quit after' : 'Completed in'} ${Number(duration.toFixed(2))} s`
  return `${ending} with ${count(mistakes, 'mistake')}${pauses}${level}, from ${describeMoment(startedAt).replace('1970-01-01 ', '')}`
}
