// The part of a reading that says what each column is taken for.
import { MAX_METRICS } from '#core/metric-model'
import { excerpt } from '#core/text'
import { labelKey, usualRank } from '#imports/labels'
import { listed, pick, say, warn, type Phrase, type Sentence } from '#imports/reading'
import { entryOf, type Recipe } from '#imports/recipe'
import { quoted } from '#imports/sheet/columns'
import { rowsOf, type Rows } from './columns'
import type { SheetLevel } from './levels'
import type { TableModel } from './model'
import type { Reason, Role, Use } from './roles'
import { areUsual, labelsUnder } from './targets'
import { valueSentences } from './value-sentences'
import type { ValueColumn } from './values'

/** How each reason ends a sentence about one column, and about several. */
const REASONS: Record<Reason, [one: string, many: string]> = {
  text: ['it holds text', 'they hold text'],
  nothing: ['it is empty', 'they are empty'],
  mixed: ['most of its cells are no numbers', 'most of their cells are no numbers'],
  lists: ['it holds lists of numbers', 'they hold lists of numbers'],
  world: ['it groups the levels', 'they group the levels'],
  link: ['it names other levels', 'they name other levels'],
  bookkeeping: ['it looks like an id, an order or a date', 'they look like ids, orders or dates'],
  constant: ['it never varies', 'they never vary'],
  rating: ['it holds an earlier rating', 'they hold earlier ratings'],
  intent: ['it says how hard a level is meant to be', 'they say how hard a level is meant to be'],
  boss: ['it marks the bosses of the worlds', 'they mark the bosses of the worlds'],
  target: ['it is the target', 'they are the target'],
  chosen: ['it was left out by choice', 'they were left out by choice'],
  new: ['it is new since the model was made', 'they are new since the model was made'],
  limit: [`a model is limited to ${MAX_METRICS} metrics`, `a model is limited to ${MAX_METRICS} metrics`],
}
/** Nobody would expect these to be scored. */
const PLAIN: readonly Reason[] = ['text', 'nothing', 'world', 'target', 'chosen']

const SUSPICIONS = {
  counter: 'only count the rows',
  link: 'name other levels',
  lists: 'hold lists of numbers',
}

const USES: readonly (readonly [Use, string])[] = [
  ['harder', 'More is harder'],
  ['easier', 'More is easier'],
  ['no', 'No metric'],
]

export interface ColumnReading {
  levels: readonly SheetLevel[]
  roles: readonly Role[]
  values: ReadonlyMap<string, ValueColumn>
  model: TableModel
  recipe: Recipe
  /** Columns that the settings name, and the sheet lacks. */
  unknown: readonly string[]
}

export function columnSentences(reading: ColumnReading): Sentence[] {
  const { roles, model, unknown } = reading
  const rows = rowsOf(reading)
  const metrics = roles.filter(({ reason }) => !reason)
  const directions = (['harder', 'easier'] as const).flatMap((use) => {
    const columns = metrics.filter(({ inverted }) => inverted === (use === 'easier'))
    const phrases = columns.map(({ column }) => metricPhrase(column, use))
    return columns.length > 0 ? say`More of ${listed(phrases, 'or')} makes a level ${use}.` : []
  })
  const suspects = metrics.flatMap(({ column, inverted, suspect }) => {
    if (!suspect) return []
    const use = inverted ? 'easier' : 'harder'
    const phrase = pick<Use>(
      `Whether ${column} is a metric`,
      use,
      [
        [use, 'is a metric'],
        ['no', 'is no metric'],
      ],
      (chosen) => ({ metrics: { [column]: chosen } }),
    )
    return warn`${quoted(column)} ${phrase}, although it may ${SUSPICIONS[suspect]}.`
  })
  const labelled = roles.flatMap(({ column, reason, holds }) => {
    const known = entryOf(model.labels, column)
    const labels = holds === 'text' && labelsUnder(rows, column, known)
    if (!labels) return []
    return { column, labels, known, isShown: known !== undefined || areUsual(labels) || reason === 'target' }
  })
  return [
    ...directions,
    ...suspects,
    ...valueSentences(reading),
    ...unscoredSentences(
      roles,
      rows,
      labelled.filter(({ isShown }) => !isShown),
    ),
    ...labelled.filter(({ isShown }) => isShown).map(labelSentence),
    ...unknown.map(
      (name) => warn`The recipe has a setting for ${quoted(name)}, but the sheet has no such column.`,
    ),
  ]
}

/** A column's name, as a menu of what it can be. */
function metricPhrase(column: string, use: Use): Phrase {
  const phrase = pick(`Use of ${column}`, use, USES, (chosen) => ({ metrics: { [column]: chosen } }))
  return { ...phrase, text: column, literal: true }
}

interface Labelled {
  column: string
  labels: string[]
  known?: string[]
}

function unscoredSentences(roles: readonly Role[], rows: Rows, orderable: readonly Labelled[]): Sentence[] {
  const reasons = [...new Set(roles.flatMap(({ reason }) => reason ?? []))]
  return reasons.map((reason) => {
    const columns = roles.filter((role) => role.reason === reason)
    const phrases = columns.map(({ column, holds }) => {
      const phrase = metricPhrase(column, 'no')
      if (holds !== 'text' && holds !== 'nothing') return phrase
      // Text cannot be scored, but it can name a level or order the levels.
      const labels = orderable.find(
        (each) => each.column === column && each.labels.length < rows.length,
      )?.labels
      const choices = [
        ...phrase.choices.filter(({ current }) => current),
        { label: 'The name', settings: { columns: { name: [column] } }, current: false },
        ...(labels
          ? [{ label: 'Ordered labels', settings: { labels: { [column]: labels } }, current: false }]
          : []),
      ]
      return { ...phrase, choices }
    })
    const isGuess = !PLAIN.includes(reason) && columns.some(({ settled }) => !settled)
    const [verb, why] =
      columns.length > 1 ? ['are no metrics', REASONS[reason][1]] : ['is no metric', REASONS[reason][0]]
    return (isGuess ? warn : say)`${listed(phrases)} ${verb}, as ${why}.`
  })
}

function labelSentence({ column, labels, known }: Labelled): Sentence {
  const phrases = labels.map((label, from): Phrase => {
    const places = labels.map((_, at) => [at, placeName(at, labels.length)] as const)
    const moved = (to: number) => ({
      labels: { [column]: labels.toSpliced(from, 1).toSpliced(to, 0, label) },
    })
    return { ...pick(`Place of ${label}`, from, places, moved), text: excerpt(label), literal: true }
  })
  const isSure = labels.every((label) =>
    known
      ? known.some((each) => labelKey(each) === labelKey(label))
      : usualRank(label) !== undefined || /[\d★⭐*]/.test(label),
  )
  const order = listed(phrases)
  return isSure
    ? say`From easiest to hardest, the labels of ${quoted(column)} are ${order}.`
    : warn`From easiest to hardest, the labels of ${quoted(column)} are taken to be ${order}, by their levels’ places and numbers.`
}

function placeName(at: number, places: number): string {
  return at === 0 ? 'Easiest' : at === places - 1 ? 'Hardest' : `Place ${at + 1}`
}
