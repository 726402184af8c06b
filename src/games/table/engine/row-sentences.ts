// The part of a reading that says what a level is, and what names it.
import { labelOf } from '#core/term'
import { count, excerpt, list } from '#core/text'
import { columnPhrase, pick, say, warn, type Phrase, type SampleRow, type Sentence } from '#imports/reading'
import { entryOf, type Recipe } from '#imports/recipe'
import { quoted } from '#imports/sheet/columns'
import { exportedColumns } from '#imports/sheet/exported'
import { packingPhrase } from '#imports/sheet/refine'
import type { Row, Sheet } from '#imports/sheet/sheet'
import { rateRow } from './engine'
import type { Key } from './identity'
import type { SheetLevel } from './levels'
import type { TableModel } from './model'

const SAMPLES = 8
/** A column with more values than this is no way to choose rows. */
const MAX_FILTER_VALUES = 6
const MAX_FILTERS = 24

interface RowFacts {
  sheet: Sheet
  key: Key
  recipe: Recipe
  isLayoutDoubtful?: boolean
}

export function rowSentences({ sheet, key, recipe, isLayoutDoubtful }: RowFacts): Sentence[] {
  const turned = recipe.turned ?? false
  const noun = turned ? 'column' : 'row'
  const layout = pick(
    'Levels are in',
    turned,
    [
      [false, 'row'],
      [true, 'column'],
    ],
    (chosen) => ({ turned: chosen }),
  )
  const id = keyPhrase(key, sheet.columns, `the ${noun}’s number`)
  const name = columnPhrase({ id: 'name', label: 'Name' }, key.name ? [key.name] : [], sheet.columns, {
    none: 'its id',
  })
  // Without this, the recipe would take the column from the id.
  for (const { settings } of name.choices)
    if (key.id.includes(settings.columns!.name![0]!)) settings.columns!.id = key.id
  const exported = exportedColumns(sheet)
  return [
    isLayoutDoubtful
      ? warn`Each ${layout} is taken as a level, although the levels may be in the ${turned ? 'rows' : 'columns'}.`
      : say`Each ${layout} is a level, and ${filterPhrase(sheet, key, recipe, noun)}.`,
    key.id.length === 0
      ? warn`No column holds ids, so a level’s id is ${id}, and its name is ${name}. With an id column, a newer sheet is matched more surely.`
      : key.counts === 'perhaps'
        ? warn`A level’s id is ${id}, which may be a metric instead, and its name is ${name}.`
        : say`A level’s id is ${id}${key.counts ? ', which counts the levels and so is no metric' : ''}, and its name is ${name}.`,
    ...packedKey(sheet, key, recipe),
    ...(exported.length > 0 ? [say`An export added ${list(exported.map(quoted))}, which are left out.`] : []),
  ]
}

function keyPhrase({ world, id }: Key, headers: readonly string[], none: string): Phrase {
  const phrase = columnPhrase({ id: 'id', label: 'Id' }, [...world, ...id], headers, { joins: true, none })
  if (world.length === 0) return phrase
  const choices = phrase.choices.map((choice) => {
    const ticked = choice.settings.columns!.id!
    const own = ticked.filter((column) => !world.includes(column))
    const worlds = world.filter((column) => ticked.includes(column))
    return {
      ...choice,
      settings: { columns: own.length > 0 ? { id: own, world: worlds } : { id: worlds, world: [] } },
    }
  })
  return { ...phrase, choices }
}

/** Offers each value of the columns that have only a few. Once one is chosen, the pipeline's own sentence takes over. */
function filterPhrase({ columns, rows }: Sheet, key: Key, { only }: Recipe, noun: string): Phrase {
  const filtered = Object.entries(only ?? {}).filter(([, values]) => values.length > 0)
  const filters = columns.flatMap((column, at) => {
    const values = [...new Set(rows.map(({ cells }) => cells[at]!))]
    if (values.length < 2 || values.length > Math.min(MAX_FILTER_VALUES, rows.length - 1)) return []
    // Counts with few values are mostly metrics, by which nobody chooses rows.
    if (values.every((value) => /^-?\d/.test(value)) && !key.world.includes(column)) return []
    return values.map((value) => ({
      label: `Only where ${excerpt(column)} is ${excerpt(value) || 'empty'}`,
      settings: { only: { [column]: [value] } },
      current: false,
    }))
  })
  const all = {
    label: `Every ${noun}`,
    settings: { only: Object.fromEntries(filtered.map(([column]) => [column, []])) },
    current: filtered.length === 0,
  }
  return {
    text:
      rows.length === 1
        ? `1 ${noun} counts`
        : `${all.current ? 'all ' : ''}${count(rows.length, noun)} count`,
    label: 'Levels that count',
    choices: [all, ...filters.slice(0, MAX_FILTERS)],
  }
}

/** An id such as `forest/03/hard` can be cut into columns, of which any can then be the id. */
function packedKey({ columns, rows }: Sheet, { id }: Key, { unpack }: Recipe): Sentence[] {
  return id.flatMap((column) => {
    const at = columns.indexOf(column)
    const isPacked = rows.every(({ cells }) => /.[:/_|].|.[-.].+[-.]./.test(cells[at]!))
    if (!isPacked || entryOf(unpack, column)) return []
    return say`Each cell of ${quoted(column)} holds ${packingPhrase(column, '')}.`
  })
}

/** The first rows, and the first that is left out. */
export function samplesOf({ rows }: Sheet, levels: readonly SheetLevel[], model: TableModel): SampleRow[] {
  const lines = new Set(levels.map(({ line }) => line))
  const lost = rows.slice(SAMPLES).find(({ line }) => !lines.has(line))
  return sampleResults([...rows.slice(0, SAMPLES), ...(lost ? [lost] : [])], levels, model)
}

/** What each of some rows becomes under a model. */
export function sampleResults(
  rows: readonly Row[],
  levels: readonly SheetLevel[],
  model: TableModel,
): SampleRow[] {
  return rows.map(({ line, cells }) => {
    const level = levels.find((each) => each.line === line)
    if (!level) return { line, cells, became: 'Left out: no id of its own', leftOut: true }
    const named = level.name === level.id ? level.id : `${excerpt(level.name)} (${level.id})`
    if (model.metrics.length === 0) return { line, cells, became: named }
    const { score, tier } = rateRow(level.content, model)
    if (score === undefined) return { line, cells, became: `${named} is invalid`, leftOut: true }
    return { line, cells, became: `${named}: ${score}, ${labelOf(model.tiers, tier!)}` }
  })
}
