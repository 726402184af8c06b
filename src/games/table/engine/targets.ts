import type { CalibrationTarget } from '#core/game'
import type { Item } from '#core/item'
import { soundsEasier } from '#imports/direction'
import { labelKey, orderLabels, usualRank, type Measure } from '#imports/labels'
import { isBlank } from '#imports/sheet/cells'
import { cellsUnder, cellUnder, missingColumns, numericColumns, type Rows } from './columns'
import { cellsOf, type Cell } from './content'
import { columnsIn } from './keys'
import type { TableModel } from './model'

const MAX_LABELS = 12
/** Each column of text is held against each of numbers, which would slow a longer sheet's reading. */
const MAX_MEASURED = 2000

/** The labels of a column of text, from the easiest to the hardest, if it has only a few. */
export function labelsUnder(rows: Rows, column: string, known?: readonly string[]): string[] | undefined {
  const texts = rows.map((cells) => {
    const [, text = ''] = cellUnder(cells, column) ?? []
    return isBlank(text) ? undefined : text
  })
  if (new Set(texts).size > 3 * MAX_LABELS) return undefined
  const labels = orderLabels(texts, known, rows.length <= MAX_MEASURED ? measuresIn(rows) : [])
  return labels.length > 1 && labels.length <= MAX_LABELS ? labels : undefined
}

function measuresIn(rows: Rows): Measure[] {
  return numericColumns(rows).map((column) => {
    const sign = soundsEasier(column) ? -1 : 1
    return cellsUnder(rows, column).map(([, , value]) => value && sign * value)
  })
}

export function areUsual(labels: readonly string[]): boolean {
  return labels.filter((label) => usualRank(label) !== undefined).length > 1
}

/** A cell's number, or with `labels` its label's place among them. */
export function targetValue(
  [, text, value]: Cell = ['', ''],
  labels?: readonly string[],
): number | undefined {
  if (!labels) return value
  return labels.findIndex((label) => labelKey(label) === labelKey(text)) + 1 || undefined
}

/** Each column of numbers that is no metric, and each column of a few labels. Those that speak of difficulty come first. */
export function columnTargets(items: readonly Item[], model: TableModel): CalibrationTarget[] {
  const rows = items.map(({ content }) => cellsOf(content))
  const numeric = numericColumns(rows)
  const target = (column: string, labels?: string[]): CalibrationTarget => ({
    id: `column:${column}`,
    label: `The column “${column}”`,
    hint:
      labels &&
      `From low to high: ${labels.join(', ')}. The sheet’s reading, at an import, can change that order.`,
    higher: !labels && soundsEasier(column) ? 'easier' : 'harder',
    valueOf: ({ content }) => targetValue(cellUnder(cellsOf(content), column), labels),
  })
  const { id, world, name } = model.identity ?? {}
  const naming = [id, world, name].flatMap((joined) => columnsIn(rows[0] ?? [], joined))
  const taken = [...naming, ...model.metrics.map(({ column }) => column)]
  const texts = missingColumns(rows[0]?.map(([header]) => header) ?? [], [...numeric, ...taken])
  const labelled = texts.flatMap((column) => {
    const known = model.labels && Object.hasOwn(model.labels, column) ? model.labels[column] : undefined
    const labels = labelsUnder(rows, column, known)
    // Text that never repeats is a name or a note.
    if (!labels || (!known && labels.length === rows.length)) return []
    return { target: target(column, labels), isLikely: known !== undefined || areUsual(labels) }
  })
  const those = (likely: boolean) => labelled.flatMap((each) => (each.isLikely === likely ? each.target : []))
  return [...those(true), ...missingColumns(numeric, taken).map((column) => target(column)), ...those(false)]
}
