import { calibrate, type Calibration } from '#core/calibration'
import { scoringOf, withScoring } from '#core/metric-model'
import { rate, rubricOf, type Rating } from '#core/rating'
import { fail, ok, type Problem, type Result } from '#core/result'
import { count, list } from '#core/text'
import { soundsEasier } from '#imports/direction'
import { matchLevels } from '#imports/playtest/matching'
import { describeColumns, findColumn, quoted } from '#imports/sheet/columns'
import { cellUnder, missingColumns, numericColumns, rowsOf } from '../engine/columns'
import { engine } from '../engine/engine'
import type { LevelSheet } from '../engine/levels'
import { type TableModel } from '../engine/model'
import { proposeModel, withEvenTiers } from '../engine/proposal'
import { game } from '../game'

/** The given model if it fits the sheet, or else one proposed for it. No metric is drawn from `except`. */
export function modelFor(
  sheet: LevelSheet,
  given?: TableModel,
  except: readonly string[] = [],
): Result<TableModel> {
  const model = given
    ? { ...given, metrics: given.metrics.filter(({ column }) => missingColumns([column], except).length > 0) }
    : proposeModel(rowsOf(sheet), sheet.identity, except)
  const fix = describeColumns(sheet.columns)
  const missing = missingColumns(
    model.metrics.map(({ column }) => column),
    sheet.columns,
  )
  if (missing.length > 0)
    return fail({ cause: `The model needs ${list(missing.map(quoted))}, which the sheet lacks`, fix })
  return model.metrics.length > 0 ? ok(model) : fail({ cause: 'No column holds numbers to score', fix })
}

/** Names the columns of numbers that a proposed model passed over, so that no guess goes unseen. */
export function unscoredNote(sheet: LevelSheet, model: TableModel, except: readonly string[] = []): string[] {
  const used = [...model.metrics.map(({ column }) => column), ...except]
  const unscored = missingColumns(numericColumns(rowsOf(sheet)), used)
  if (unscored.length === 0) return []
  return [
    `Not scored, since the numbers look constant or like ids, order or dates: ${list(unscored.map(quoted))}.`,
  ]
}

export interface RatedSheet {
  levels: (LevelSheet['levels'][number] & { rating: Rating })[]
  warnings: Problem[]
  errors: Problem[]
}

export function rateSheet(sheet: LevelSheet, model: TableModel): RatedSheet {
  const rubric = rubricOf(game, model)
  const levels = sheet.levels.map((level) => ({
    ...level,
    rating: rate(rubric, engine.measure(level.content, model)),
  }))
  const placed = (kind: 'warnings' | 'problems') =>
    levels.flatMap(({ line, rating }) =>
      rating[kind].map((problem) => ({
        ...problem,
        place: [`line ${line}`, problem.place].filter(Boolean).join(', '),
      })),
    )
  return {
    levels,
    warnings: [...sheet.notes, ...placed('warnings')],
    errors: [...sheet.faults, ...placed('problems')],
  }
}

interface TargetRequest {
  target: string
  /** Another sheet that holds the target, matched by id or name. */
  observed?: LevelSheet
  /** What a higher value of the target means. Without it, the header decides. */
  higher?: 'harder' | 'easier'
  model?: TableModel
  ignore?: readonly string[]
}

interface SheetCalibration extends Calibration {
  target: string
  higher: 'harder' | 'easier'
  model: TableModel
  rated: RatedSheet
}

/** Fits a sheet's weights and directions to one of its columns, which is then no metric. */
export function calibrateSheet(sheet: LevelSheet, request: TargetRequest): Result<SheetCalibration> {
  const { observed = sheet, ignore = [] } = request
  const targetAt = findColumn(observed.columns, request.target)
  if (!targetAt.ok) return targetAt
  const target = observed.columns[targetAt.value]!
  for (const name of ignore) {
    const column = findColumn(sheet.columns, name)
    if (!column.ok) return column
  }
  const ignored = sheet.columns.filter((header) => ignore.some((name) => findColumn([header], name).ok))
  const start = modelFor(sheet, request.model, [target, ...ignored])
  if (!start.ok) return start

  const higher = request.higher ?? (soundsEasier(target) ? 'easier' : 'harder')
  const partners = matchLevels(
    observed.levels.map(({ id }) => id),
    sheet.levels,
  )
  const values = new Map(
    observed.levels.map(({ id, content }) => [partners.get(id)?.id, cellUnder(content.cells, target)?.[2]]),
  )
  if ([...values.values()].every((value) => value === undefined)) {
    return fail({ cause: `The column ${quoted(target)} holds no numbers to fit to` })
  }
  const rated = rateSheet(sheet, start.value)
  const examples = rated.levels.flatMap(({ id, rating }) => {
    const value = values.get(id)
    if (value === undefined || rating.verdict !== 'solved') return []
    return { metrics: rating.metrics, observed: higher === 'easier' ? -value : value }
  })
  const result = calibrate({ scoring: scoringOf(start.value), examples, freeDirections: true })
  if (!result.ok) return result

  const fitted = withScoring(start.value, result.value.scoring)
  const model = request.model ? fitted : withEvenTiers(fitted, rowsOf(sheet))
  const blanks = rated.levels.filter(({ id }) => values.get(id) === undefined).map(({ id }) => quoted(id))
  const leftOut = `No number under ${quoted(target)} for ${count(blanks.length, 'level')}, such as ${list(blanks.slice(0, 3))}. The fit does without them.`
  const unscored = request.model ? [] : unscoredNote(sheet, model, [target, ...ignored])
  const warnings = [...unscored, ...(blanks.length > 0 ? [leftOut] : []), ...result.value.warnings]
  return ok({ ...result.value, warnings, target, higher, model, rated })
}
