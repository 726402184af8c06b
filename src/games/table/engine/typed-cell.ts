// Text that is typed into one cell, read by the importer's own readers as if it stood in the sheet.
import { fail, ok, type Result } from '#core/result'
import { count, list } from '#core/text'
import { labelKey } from '#imports/labels'
import type { Recipe } from '#imports/recipe'
import { isBlank } from '#imports/sheet/cells'
import { headerKey, quoted } from '#imports/sheet/columns'
import { unitOfHeader } from '#imports/sheet/durations'
import { decimalMarkOf } from '#imports/sheet/numbers'
import type { Sheet } from '#imports/sheet/sheet'
import { cellsUnder, type Rows } from './columns'
import type { Cell } from './content'
import type { TableModel } from './model'
import { EMPTY, isNoLimit, saysNoLimit } from './no-limit'
import { valueColumn } from './values'

const MAX_TYPED = 10_000
/** Enough of a column's different cells to show its marks and its unit. */
const SAMPLE = 2000
const SOUNDS_LIKE_TIME = /time|duration|clock|elapsed/i

interface SheetFacts {
  rows: Rows
  model: TableModel
  /** How the sheet was last read. */
  recipe?: Recipe
}

export function readTypedCell(
  header: string,
  typed: string,
  { rows, model, recipe = {} }: SheetFacts,
): Result<Cell> {
  const text = typed.trim()
  if (text.length > MAX_TYPED) return fail({ cause: `A cell takes at most ${count(MAX_TYPED, 'character')}` })
  const isThis = (column: string) => headerKey(column) === headerKey(header)
  const settingIn = <T>(settings: Record<string, T> = {}) =>
    Object.entries(settings).find(([column]) => isThis(column))?.[1]
  const metric = model.metrics.find(({ column }) => isThis(column))
  const numbers = new Map(
    cellsUnder(rows, header).flatMap(([, written, value]) =>
      value === undefined || saysNoLimit(written) ? [] : [[written, value]],
    ),
  )
  if (!metric && numbers.size === 0) return readLabel(header, text, settingIn(model.labels))

  const sample = [...numbers].slice(0, SAMPLE)
  const texts = sample.map(([written]) => written)
  const options = { scored: true, unit: settingIn(recipe.units) }
  const shown =
    recipe.decimal ??
    decimalMarkOf(rows.slice(0, 200).flatMap((cells) => cells.map(([, written]) => written)))
  /** Under whichever decimal mark gives the other cells the numbers that they have. */
  const readerOf = (column: readonly string[]) =>
    ([shown, '.', ','] as const)
      .map((decimal) => valueColumn(columnSheet(header, column, decimal), 0, options))
      .find(({ read }) => sample.every(([written, value]) => read(written) === value))
  const usual = readerOf(texts) ?? valueColumn(columnSheet(header, texts, shown), 0, options)
  let value = usual.read(text)
  if (value === undefined) {
    // The cell may be the column's first to carry a unit, or to be a clock time.
    const wider = readerOf([...texts, text])
    const mayBeTime = unitOfHeader(header) !== undefined || SOUNDS_LIKE_TIME.test(header)
    if (wider?.holds !== 'times' || mayBeTime) value = wider?.read(text)
  }
  if (value !== undefined) return ok([header, text, value])
  if (isBlank(text) || isNoLimit([header, text], metric?.noLimit)) return ok([header, text])

  const [sentinel] = metric?.noLimit ?? []
  if (saysNoLimit(text) && !(metric?.noLimit && sentinel === undefined)) {
    if (!metric) return ok([header, text])
    if (sentinel === undefined) return ok([header, text, metric.max])
    // In the sheet's own spelling, which is the one that the game reads.
    const spelled = sentinel === EMPTY ? '' : sentinel
    const number = usual.read(spelled)
    return ok(number === undefined ? [header, spelled] : [header, spelled, number])
  }
  const examples = texts
    .filter((written) => !isNoLimit([header, written, numbers.get(written)], metric?.noLimit))
    .slice(0, 2)
  return fail({
    cause: `${quoted(text)} is not ${usual.holds === 'times' ? 'a time' : 'a number'} that the column ${quoted(header)} can hold`,
    fix: `Write it like ${list(examples.length > 0 ? examples.map(quoted) : ['12'], 'or')}${sentinel === undefined ? '' : ', or type "no limit"'}.`,
  })
}

function readLabel(header: string, text: string, labels: readonly string[] | undefined): Result<Cell> {
  if (!labels?.length || isBlank(text)) return ok([header, text])
  const label = labels.find((each) => labelKey(each) === labelKey(text))
  if (label !== undefined) return ok([header, label])
  return fail({
    cause: `${quoted(text)} is none of the labels of ${quoted(header)}`,
    fix: `Use ${list(labels, 'or')}.`,
  })
}

function columnSheet(header: string, texts: readonly string[], decimal: Sheet['decimal']): Sheet {
  const rows = texts.map((text, at) => ({ line: at + 1, cells: [text] }))
  return { columns: [header], hasHeader: true, rows, decimal, notes: [], faults: [] }
}
