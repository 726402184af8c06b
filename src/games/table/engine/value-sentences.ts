// The part of a reading that is about a metric's cells: no limit, gaps, unreadable text and units.
import { standIn } from '#core/metric-model'
import { count } from '#core/text'
import { pick, say, warn, type Phrase, type Sentence } from '#imports/reading'
import { entryOf, type Recipe } from '#imports/recipe'
import { keyword } from '#imports/sheet/cells'
import { quoted } from '#imports/sheet/columns'
import { cellUnder } from './columns'
import type { SheetLevel } from './levels'
import { readMetric, type CellState } from './metric-cell'
import type { ColumnMetric, TableModel } from './model'
import { EMPTY } from './no-limit'
import type { Role } from './roles'
import type { ValueColumn } from './values'

const MAX_NAMED_VALUES = 3

const UNITS = [
  ['ms', 'milliseconds'],
  ['s', 'seconds'],
  ['min', 'minutes'],
  ['h', 'hours'],
] as const

interface MetricReading {
  levels: readonly SheetLevel[]
  roles: readonly Role[]
  values: ReadonlyMap<string, ValueColumn>
  model: TableModel
  recipe: Recipe
}

/** The levels that have one text in one state. */
interface Tally {
  text: string
  state: CellState
  levels: number
  line: number
}

export function valueSentences({ levels, roles, values, model, recipe }: MetricReading): Sentence[] {
  return model.metrics.flatMap((metric) => {
    const column = cellUnder(levels[0]?.content.cells ?? [], metric.column)?.[0]
    const role = roles.find((each) => each.column === column)
    if (!column || !role) return []
    const sentences = talliesOf(levels, metric, role).map((tally) =>
      tallySentence(tally, column, metric, recipe),
    )
    const { unit } = values.get(column)!
    if (!unit) return sentences
    const phrase = pick(`Unit of ${column}`, unit, UNITS, (chosen) => ({ units: { [column]: chosen } }))
    return [...sentences, say`${quoted(column)} holds times, and a bare number there is in ${phrase}.`]
  })
}

function talliesOf(levels: readonly SheetLevel[], metric: ColumnMetric, { doubtful }: Role): Tally[] {
  const tallies = new Map<string, Tally>()
  for (const { line, content } of levels) {
    const { state, text, value } = readMetric(content.cells, metric)
    if (state === 'number' && !doubtful.includes(String(value)) && keyword(text) !== 'none') continue
    const tally = tallies.get(text) ?? { text, state, line, levels: 0 }
    tallies.set(text, { ...tally, levels: tally.levels + 1 })
  }
  // Each invalid row has an error of its own, so a few unreadable values are enough here.
  let unreadable = 0
  return [...tallies.values()].filter(
    ({ state }) => state !== 'unreadable' || ++unreadable <= MAX_NAMED_VALUES,
  )
}

function tallySentence(tally: Tally, column: string, metric: ColumnMetric, recipe: Recipe): Sentence {
  const { text, state, levels, line } = tally
  const lines = levels > 1 ? `${count(levels, 'level')}, first on line ${line}` : `line ${line}`
  const subject = `Under ${quoted(column)}, ${text === '' ? 'an empty cell' : quoted(text)} (${lines})`
  const meaning = meaningPhrase(tally, column, metric, recipe)
  if (state === 'empty')
    return warn`${subject} ${meaning}, so the typical ${String(standIn(metric))} stands in.`
  if (state === 'unreadable')
    return warn`${subject} ${meaning}, so ${levels > 1 ? 'those levels are' : 'that level is'} invalid.`
  if (state === 'number')
    return keyword(text) === 'none'
      ? say`${subject} ${meaning}.`
      : warn`${subject} ${meaning}, although it may stand for no limit.`
  return warn`${subject} ${meaning}, and counts as the ${metric.inverted ? 'easiest' : 'hardest'} value, ${String(metric.max)}.`
}

function meaningPhrase(
  { text, state }: Tally,
  column: string,
  { noLimit = [] }: ColumnMetric,
  { missing }: Recipe,
): Phrase {
  const others = noLimit.filter(
    (each) => keyword(each) !== keyword(text || EMPTY) && Number(each) !== parseFloat(text),
  )
  const asWritten =
    state === 'empty' || text === ''
      ? 'has no value'
      : state === 'unreadable'
        ? 'is no number'
        : keyword(text) === 'none'
          ? 'is 0'
          : 'is read as written'
  const blanks = [...(entryOf(missing, column) ?? []), text]
  const choices = [
    { label: asWritten, settings: { noLimit: { [column]: others } }, current: state !== 'unlimited' },
    ...(asWritten === 'has no value'
      ? []
      : [{ label: 'is an empty cell', settings: { missing: { [column]: blanks } }, current: false }]),
    {
      label: 'means no limit',
      settings: { noLimit: { [column]: [...others, text || EMPTY] } },
      current: state === 'unlimited',
    },
  ]
  if (state === 'number') choices.reverse()
  const label = `Meaning of ${text || 'an empty cell'} under ${column}`
  return { text: choices.find(({ current }) => current)!.label, label, choices }
}
