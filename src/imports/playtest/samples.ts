import { count } from '#core/text'
import type { SampleRow } from '../reading'
import { MEANINGS } from '../recipe'
import { cellAt, type Table } from '../sheet/table'
import { describeSeconds } from '../times'
import { QUIT, START } from './events'
import type { ReadRows } from './rows'

const FIRST_ROWS = 4
const MAX_SAMPLES = 9

/** The first rows, then the first of each meaning and of each odd kind. */
export function sampleRows(table: Table, rows?: ReadRows): SampleRow[] {
  const { ofRow } = rows?.meanings ?? {}
  const firsts = [...table.lines.subarray(0, FIRST_ROWS).keys()]
  const telling = [
    ...(rows?.odd.firstRows() ?? []),
    ...MEANINGS.map((_, meaning) => ofRow?.indexOf(meaning) ?? -1),
  ]
  return [...new Set([...firsts, ...telling.filter((row) => row >= 0)])]
    .slice(0, MAX_SAMPLES)
    .sort((a, b) => a - b)
    .map((row) => ({
      line: table.lines[row]!,
      cells: table.columns.map((column) => cellAt(column, row)),
      became: rows ? describeRow(rows, row) : 'Nothing yet',
      leftOut: !rows?.odd.counts(row),
    }))
}

/** The rows of a matrix, each with what its first cells became. `lines` are those of the cells. */
export function sampleMatrixRows(table: Table, lines: Int32Array, rows: ReadRows): SampleRow[] {
  return sampleRows(table).map((sample) => {
    const first = lines.indexOf(sample.line)
    if (first < 0) return { ...sample, became: 'No results' }
    const more = lines.lastIndexOf(sample.line) - first
    return {
      ...sample,
      leftOut: false,
      became: `${describeRow(rows, first)}${more > 0 ? `, and ${count(more, 'more level')}` : ''}`,
    }
  })
}

function describeRow(
  { odd, levels, attempts, wins, seconds, statedWinRate, events }: ReadRows,
  row: number,
): string {
  if (!odd.counts(row)) return `Left out: ${odd.traitOf(row)}`
  const [tried, won, rate, time = NaN] = [
    attempts?.[row],
    wins?.[row] ?? 0,
    statedWinRate?.[row],
    seconds?.[row],
  ]
  const event = events?.[row] === START ? 'start' : events?.[row] === QUIT ? 'quit' : undefined
  const result =
    tried === undefined
      ? rate !== undefined && `${Math.round(100 * rate)}% wins`
      : event
        ? tried === 1
          ? `a ${event}`
          : count(tried, event)
        : tried === 1 && won <= 1
          ? won === 1
            ? 'a win'
            : 'a loss'
          : `${count(won, 'win')} in ${count(tried, 'attempt')}`
  const facts = [result, time >= 0 && describeSeconds(time)].filter(Boolean)
  return `${levels.ids[levels.ofRow[row]!]!.level}: ${facts.join(', ') || 'played'}`
}
