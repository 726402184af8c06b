import { makeCsv, type CsvCell } from '#core/csv'
import { headerKey } from '#imports/sheet/columns'
import { cellUnder } from './columns'
import { cellsOf, type Cell } from './content'
import { RATING_HEADERS } from './levels'

interface RatedRow {
  content: unknown
  score?: number
  /** The tier's name. */
  tier?: string
}

/** The sheet as it came, with a score and a tier after each row. */
export function makeRatedSheet(levels: readonly RatedRow[]): string {
  const rows = levels.map(({ content }) => cellsOf(content))
  const headers = new Map<string, string>()
  for (const cells of rows) {
    const own = new Set<string>()
    for (const [header] of cells) {
      // Rows of two imports may spell one header differently, but within a row each header is its own column.
      const key = own.has(headerKey(header)) ? `\0${header}` : headerKey(header)
      own.add(key)
      if (!headers.has(key)) headers.set(key, header)
    }
  }
  const columns = [...headers.values()]
  return makeCsv([
    [...columns, RATING_HEADERS.score[0], RATING_HEADERS.tier[0]],
    ...levels.map(({ score, tier }, at) => [
      ...columns.map((column) => written(cellUnder(rows[at]!, column))),
      score,
      tier,
    ]),
  ])
}

/** A number goes out as one where its text would be taken for a formula, or misread beside commas. */
function written([, text, value]: Cell = ['', '']): CsvCell {
  const isLocal = /^[\d.,' ]+$/.test(text) && Number(text) !== value
  return value !== undefined && (isLocal || /^[-+]/.test(text)) ? value : text
}
