// A file becomes levels, a model, and the reading that explains both.
import { sameJson } from '#core/json'
import type { Observation } from '#core/playtest/observation'
import { withChapterResets } from '#core/ramp/source-order'
import { fail, ok, type Problem, type Result } from '#core/result'
import type { ImportRequest } from '#imports/pipeline'
import type { Reading, Sentence } from '#imports/reading'
import { mergeRecipes, type Recipe } from '#imports/recipe'
import { findColumn } from '#imports/sheet/columns'
import { exportedColumns } from '#imports/sheet/exported'
import { wholeSheet } from '#imports/sheet/sheet'
import { columnSentences } from './column-sentences'
import { cellUnder, missingColumns, rowsOf } from './columns'
import { cellsOf, type Cell } from './content'
import { asImported, keepEdits } from './edited-cells'
import { identityOf, proposeKey, type Key } from './identity'
import { keepIds } from './kept-ids'
import { worldOf } from './keys'
import { keptColumns, levelsOf, type SheetLevel } from './levels'
import type { TableModel } from './model'
import { openLevels } from './open'
import { playtestSentences } from './playtest-check'
import { proposeModel, withChoices } from './proposal'
import type { Held } from './revision'
import { rolesOf, type ColumnFacts, type Role } from './roles'
import { rowSentences, samplesOf } from './row-sentences'
import { valueColumn } from './values'

const MAX_LEVELS = 50_000

export interface LevelRequest extends ImportRequest {
  /** It decides the metrics and their directions in place of a kept recipe. `settings` change it. */
  model?: TableModel
  /** The levels of the game that the sheet updates. */
  held?: readonly Held[]
  /** That game's playtest results. */
  played?: readonly Observation[]
  /** The column that a calibration is fitted to. */
  target?: string
}

export interface LevelSheet {
  reading: Reading
  /** The sentences of the reading that are about what the columns hold. */
  aboutColumns: Sentence[]
  columns: string[]
  levels: SheetLevel[]
  /** It has no metrics if no column can be one. */
  model: TableModel
  /** Metrics of the given model that the sheet lacks, unless the settings drop them. `model` does without them. */
  lostColumns: string[]
  notes: Problem[]
  /** Rows that did not become a level. */
  faults: Problem[]
}

export async function readLevelSheet(
  input: Uint8Array | string,
  request: LevelRequest = {},
): Promise<Result<LevelSheet>> {
  const opened = await openLevels(input, request)
  if (!opened.ok) return opened
  const whole = wholeSheet(opened.value.sheet, MAX_LEVELS)
  if (!whole.ok) return whole
  const sheet = whole.value
  const { recipe, isLayoutDoubtful } = opened.value
  if (sheet.rows.length === 0) {
    const isFiltered = Object.values(recipe.only ?? {}).some((values) => values.length > 0)
    return fail({
      cause: isFiltered
        ? 'No row has the values that were chosen to count'
        : 'The sheet has a header, but no rows below it',
    })
  }

  const { held = [], played = [], settings = {} } = request
  const given = request.model?.metrics.length ? request.model : undefined
  const columns = keptColumns(sheet)
  const heldRows = held.map(({ content }) => cellsOf(content))
  const stated = statedFacts(columns, recipe, { ...request, model: given }, heldRows.slice(0, 200))
  const isScored = ({ use }: Omit<ColumnFacts, 'holds'>) => use === 'harder' || use === 'easier'
  const key = proposeKey(sheet, {
    chosen: recipe.columns,
    earlier: given?.identity,
    held: heldRows,
    described: [
      ...stated.filter((facts) => isScored(facts) || facts.isTarget).map(({ column }) => column),
      ...exportedColumns(sheet),
    ],
  })
  const naming = [...key.world, ...key.id, key.name]
  // A column that was just made the id leaves the metrics, but a model may have scored its id column from the start.
  const named = Object.values(settings.columns ?? {}).flat()
  const described = stated.filter(
    (facts) =>
      !naming.includes(facts.column) || (facts.metric && isScored(facts) && !named.includes(facts.column)),
  )
  const units = byHeader(columns, recipe.units)
  const values = new Map(
    described.map((facts) => {
      const options = { scored: isScored(facts), unit: units.get(facts.column) }
      return [facts.column, valueColumn(sheet, sheet.columns.indexOf(facts.column), options)]
    }),
  )
  const read = levelsOf(sheet, key, columns, values)
  const levels = keepIds(read.levels, key, held.map(asImported), given?.identity)
  const rows = rowsOf({ levels })
  const roles = rolesOf(
    described.map((facts) => ({ ...facts, ...values.get(facts.column)! })),
    rows,
    key,
  )
  const choices = roles.filter(({ reason }) => !reason)
  const labels = { ...given?.labels, ...Object.fromEntries(byHeader(columns, recipe.labels)) }
  const identity = identityOf(key)
  const worlds = () => rows.map((cells) => worldOf(cells, identity))
  const model = {
    ...(given ? withChoices(given, rows, choices) : withChapterResets(proposeModel(rows, choices), worlds())),
    identity,
    ...(!sameJson(labels, {}) && { labels }),
  }

  const scored = given?.metrics.map(({ column }) => column) ?? []
  const dropped = Object.keys(settings.metrics ?? {}).filter((name) => settings.metrics![name] === 'no')
  const unknown = [settings.metrics, settings.noLimit, settings.labels, settings.units]
    .flatMap((setting) => Object.keys(setting ?? {}))
    .filter((name) => !findColumn([...columns, ...scored], name).ok)
  const aboutColumns = [
    ...columnSentences({ levels, roles, values, model, recipe, unknown: [...new Set(unknown)] }),
    ...playtestSentences(levels, model, played),
  ]
  const reading: Reading = {
    recipe: resolved(recipe, key, roles),
    sentences: opened.value.sentences([
      ...rowSentences({ sheet, key, recipe, isLayoutDoubtful }),
      ...aboutColumns,
    ]),
    headers: sheet.columns,
    roles: [
      ...choices.map(({ column }): [string, string] => [column, 'Metric']),
      ...(key.name === undefined ? [] : [[key.name, 'Name'] as [string, string]]),
      ...[...key.world, ...key.id].map((column): [string, string] => [column, 'Id']),
    ],
    samples: samplesOf(sheet, levels, model),
  }
  const edited = keepEdits(levels, held, (column, text) => values.get(column)?.read(text))
  return ok({
    reading,
    aboutColumns,
    columns,
    levels: edited.levels,
    model,
    lostColumns: missingColumns(scored, [...columns, ...dropped]),
    notes: [
      ...edited.notes,
      ...sheet.notes,
      ...read.notes,
      ...[...values.values()].flatMap(({ notes }) => notes),
    ],
    faults: [...sheet.faults, ...read.faults],
  })
}

/** What the recipe and the model already say of each column. */
function statedFacts(
  columns: readonly string[],
  recipe: Recipe,
  { model, settings = {}, target }: LevelRequest,
  heldRows: readonly Cell[][],
): Omit<ColumnFacts, 'holds'>[] {
  const own = model ? settings : recipe
  const [uses, noLimits] = [byHeader(columns, own.metrics), byHeader(columns, own.noLimit)]
  const vouched = byHeader(columns, recipe.metrics)
  const targets = byHeader(columns, target === undefined ? {} : { [target]: true })
  const headers = columns.map((header): Cell => [header, ''])
  const metrics = new Map(model?.metrics.map((metric) => [cellUnder(headers, metric.column)?.[0], metric]))
  return columns.map((column) => {
    const metric = metrics.get(column)
    const modelled = model && (metric ? (metric.inverted ? 'easier' : 'harder') : 'no')
    return {
      column,
      metric,
      inRecipe: vouched.has(column),
      use: targets.has(column) ? 'no' : (uses.get(column) ?? modelled),
      noLimit: noLimits.get(column),
      isTarget: targets.has(column),
      isNew:
        !metric &&
        !uses.has(column) &&
        heldRows.length > 0 &&
        !heldRows.some((cells) => cellUnder(cells, column)),
    }
  })
}

function byHeader<T>(columns: readonly string[], setting: Record<string, T> = {}): Map<string, T> {
  return new Map(
    Object.entries(setting).flatMap(([name, value]) => {
      const found = findColumn(columns, name)
      return found.ok ? [[columns[found.value]!, value] as const] : []
    }),
  )
}

/** What is left open is what a later sheet may change: a world that is not needed yet, or a column that does not vary yet. */
function resolved(recipe: Recipe, { id, world, name }: Key, roles: readonly Role[]): Recipe {
  const lasting = roles.filter(
    ({ reason }) => !reason || ['chosen', 'target', 'link', 'lists', 'bookkeeping'].includes(reason),
  )
  const limited = roles.filter(({ reason, noLimit }) => !reason && noLimit?.length)
  return mergeRecipes(
    { ...recipe, metrics: {} },
    {
      columns: {
        ...(id.length > 0 && { id }),
        ...(world.length > 0 && { world }),
        ...(name && { name: [name] }),
      },
      metrics: Object.fromEntries(
        lasting.map(({ column, reason, inverted }) => [
          column,
          reason ? 'no' : inverted ? 'easier' : 'harder',
        ]),
      ),
      noLimit: Object.fromEntries(limited.map(({ column, noLimit = [] }) => [column, noLimit])),
    },
  )
}
