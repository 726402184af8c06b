import { calibrate, type Calibration } from '#core/calibration'
import { scoringOf, withScoring } from '#core/metric-model'
import { rate, rubricOf, type Rating } from '#core/rating'
import { fail, ok, type Problem, type Result } from '#core/result'
import { count, list } from '#core/text'
import { soundsEasier } from '#imports/direction'
import { matchLevels } from '#imports/playtest/matching'
import { entryOf } from '#imports/recipe'
import { describeColumns, findColumn, quoted } from '#imports/sheet/columns'
import { cellUnder, missingColumns, numericColumns, rowsOf } from '../engine/columns'
import { engine } from '../engine/engine'
import { keysOfRow } from '../engine/keys'
import type { SheetLevel } from '../engine/levels'
import type { TableModel } from '../engine/model'
import { withEvenTiers } from '../engine/proposal'
import type { LevelSheet } from '../engine/read'
import { labelsUnder, targetValue } from '../engine/targets'
import { game } from '../game'

export interface RatedSheet {
  levels: (SheetLevel & { rating: Rating })[]
  errors: Problem[]
}

/** Fails if the sheet lacks a metric of its model, other than those in `except`, or has none. */
export function rateSheet(sheet: LevelSheet, except: readonly string[] = []): Result<RatedSheet> {
  const fix = describeColumns(sheet.columns)
  const lost = missingColumns(sheet.lostColumns, except)
  if (lost.length > 0)
    return fail({ cause: `The model needs ${list(lost.map(quoted))}, which the sheet lacks`, fix })
  if (sheet.model.metrics.length === 0) return fail({ cause: 'No column holds numbers to score', fix })
  const rubric = rubricOf(game, sheet.model)
  const levels = sheet.levels.map((level) => ({
    ...level,
    rating: rate(rubric, engine.measure(level.content, sheet.model)),
  }))
  const invalid = levels.flatMap(({ line, rating }) =>
    rating.problems.map((problem) => ({
      ...problem,
      place: [`line ${line}`, problem.place].filter(Boolean).join(', '),
    })),
  )
  return ok({ levels, errors: [...sheet.faults, ...invalid] })
}

interface TargetRequest {
  target: string
  /** Another sheet that holds the target, matched by id or name. */
  observed?: LevelSheet
  /** What a higher value of the target means. Without it, the header decides. */
  higher?: 'harder' | 'easier'
  /** The model was given, and not proposed. */
  keepTiers?: boolean
}

interface SheetCalibration extends Calibration {
  target: string
  higher: 'harder' | 'easier'
  /** From the lowest to the highest, if the target holds labels. */
  labels?: string[]
  model: TableModel
  rated: RatedSheet
}

/** Fits a sheet's weights and directions to a column of numbers or labels. The sheet was read with that `target`. */
export function calibrateSheet(sheet: LevelSheet, request: TargetRequest): Result<SheetCalibration> {
  const { observed = sheet } = request
  const targetAt = findColumn(observed.columns, request.target)
  if (!targetAt.ok) return targetAt
  const target = observed.columns[targetAt.value]!
  const rated = rateSheet(sheet, [target])
  if (!rated.ok) return rated

  const rows = rowsOf(observed)
  const isNumeric = numericColumns(rows).includes(target)
  const labels = isNumeric ? undefined : labelsUnder(rows, target, entryOf(observed.model.labels, target))
  if (!isNumeric && !labels)
    return fail({ cause: `The column ${quoted(target)} holds neither numbers nor a few labels to fit to` })
  const higher = request.higher ?? (isNumeric && soundsEasier(target) ? 'easier' : 'harder')
  const partners = partnersIn(sheet, observed)
  const values = new Map(
    observed.levels.map(({ id, content }) => [
      partners.get(id)?.id,
      targetValue(cellUnder(content.cells, target), labels),
    ]),
  )
  const examples = rated.value.levels.flatMap(({ id, rating }) => {
    const value = values.get(id)
    if (value === undefined || rating.verdict !== 'solved') return []
    return { metrics: rating.metrics, observed: higher === 'easier' ? -value : value }
  })
  const result = calibrate({ scoring: scoringOf(sheet.model), examples, freeDirections: true })
  if (!result.ok) return result

  const fitted = withScoring(sheet.model, result.value.scoring)
  const model = request.keepTiers ? fitted : withEvenTiers(fitted, rowsOf(sheet))
  const blanks = sheet.levels.filter(({ id }) => values.get(id) === undefined).map(({ id }) => quoted(id))
  const leftOut = `No ${labels ? 'label' : 'number'} under ${quoted(target)} for ${count(blanks.length, 'level')}, such as ${list(blanks.slice(0, 3))}. The fit does without them.`
  const warnings = [...(blanks.length > 0 ? [leftOut] : []), ...result.value.warnings]
  return ok({ ...result.value, warnings, target, higher, labels, model, rated: rated.value })
}

function partnersIn(sheet: LevelSheet, observed: LevelSheet): Map<string, SheetLevel> {
  const keysIn = ({ model }: LevelSheet, { id, content }: SheetLevel) =>
    keysOfRow(id, content.cells, model.identity)
  const played = observed.levels.map((level) => ({
    level: level.id,
    alias: keysIn(observed, level).find((key) => key !== level.id),
  }))
  return matchLevels(played, sheet.levels, (level) => keysIn(sheet, level))
}
