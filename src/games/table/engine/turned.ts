import { mean } from '#core/statistics/summary'
import { soundsEasier } from '#imports/direction'
import { isBlank } from '#imports/sheet/cells'
import { matchColumns } from '#imports/sheet/columns'
import type { Sheet } from '#imports/sheet/sheet'
import { IDENTITY_HEADERS } from './identity'

const MAX_TURNED_ROWS = 200
/** A corner cell that says that the rows are fields. */
const FIELDS = /^(param(eter)?|stat|metric|property|attribute|variable)s?$/i
/** How many times more the sizes of numbers must differ between rows than between columns. */
const CONTRAST = 4

/** Whether a sheet has a column for each level, and its headers down the side. */
export function turnedness({ columns, rows, hasHeader }: Sheet): 'turned' | 'doubtful' | undefined {
  const [top = [], ...body] = [...(hasHeader ? [columns] : []), ...rows.map(({ cells }) => cells)]
  const [corner = '', ...across] = top
  const side = body.map(([label = '']) => label)
  if (across.length < 2 || body.length === 0 || body.length > MAX_TURNED_ROWS) return undefined
  if (isSeries(side) || !side.every((label) => /\p{L}{2}|\p{Lo}/u.test(label))) return undefined

  const namesRows = (headers: readonly string[]) =>
    Object.keys(matchColumns(headers, IDENTITY_HEADERS)).length > 0
  const soundLikeHeaders = (labels: readonly string[]) => namesRows(labels) || labels.some(soundsEasier)
  const sideHasHeaders = soundLikeHeaders(side) && !soundLikeHeaders(across)
  const sizes = body
    .map((cells) => cells.slice(1).map((cell) => Math.log1p(Math.abs(parseFloat(cell)))))
    .filter((row) => row.every(Number.isFinite))
  if (sizes.length === 0) return undefined
  const byColumn = across.map((_, at) => mean(sizes.map((row) => row[at] ?? 0)))
  const rowsDiffer = spread(sizes.map(mean)) > Math.max(1.5, CONTRAST * spread(byColumn))

  if (isSeries(across)) {
    // "Name, Wave 1, Wave 2" has a row for each level, but "Level, 1, 2" has not.
    const areLevels = !/\p{L}{2}/u.test(across[0]!) || namesRows([across[0]!.replace(/[\d\W_]+$/, '')])
    const cornerNamesRows = namesRows([corner]) && /\p{L}/u.test(across[0]!) && !areLevels
    if (!hasHeader && !namesRows([corner]) && !sideHasHeaders && corner !== '') return undefined
    if (areLevels || sideHasHeaders || FIELDS.test(corner)) return 'turned'
    return cornerNamesRows ? undefined : rowsDiffer ? 'turned' : 'doubtful'
  }
  if (!hasHeader || soundLikeHeaders(across)) return undefined
  if (sideHasHeaders && (rowsDiffer || namesRows(side))) return 'turned'
  // Where levels are in rows, no level has words under all the headers under which the others have numbers.
  const hasWordRow = body.some((cells) =>
    cells.slice(1).every((cell) => /^\p{L}/u.test(cell) && !isBlank(cell)),
  )
  if (FIELDS.test(corner) || (hasWordRow && sizes.length > 1 && !namesRows([corner]))) return 'turned'
  return rowsDiffer && !namesRows([corner]) ? 'doubtful' : undefined
}

/** "Level 1", "Level 2": the same words, each with a number of its own. */
function isSeries(labels: readonly string[]): boolean {
  const stems = new Set(labels.map((label) => label.toLowerCase().replace(/\d+/g, '0')))
  return (
    labels.length > 1 && stems.size === 1 && new Set(labels).size === labels.length && /\d/.test(labels[0]!)
  )
}

function spread(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values)
}
