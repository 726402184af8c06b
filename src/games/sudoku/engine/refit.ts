import { nextModelVersion } from '#core/model'
import { fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import { describeColumns, matchColumns } from '#imports/sheet/columns'
import { durationColumn } from '#imports/sheet/durations'
import { readSheet } from '#imports/sheet/sheet'
import { clarityOf } from './clarity'
import { contractOf, type Contract } from './contract'
import { crossValidatedSpearman, fitScoring, type TimedPuzzle } from './fit'
import { entryOfText } from './formats/cells'
import { isRead } from './formats/entry'
import { PUZZLE_HEADERS } from './formats/table'
import { metricsOf, type Metrics } from './metrics'
import type { SudokuModel } from './model'
import { isSolved, ratePuzzle } from './rate'
import { scoringOf, withScoring } from './scoring'

const FEWEST_PUZZLES = 30

const HEADERS = {
  puzzle: PUZZLE_HEADERS,
  seconds: ['mean_seconds', 'seconds', 'mean time', 'average time', 'time', 'duration'],
}

interface Refit {
  /** The next version, with new weights. */
  model: SudokuModel
  puzzles: number
  crossValidatedSpearman: number
  warnings: Problem[]
}

function metricsOrCause(text: string, contract: Contract): Metrics | string {
  const entry = entryOfText('', text)
  const rating = isRead(entry) ? ratePuzzle(entry.puzzle, contract) : entry.fault
  if (!isSolved(rating)) return rating.cause
  if (!rating.tier) return 'The puzzle is beyond the contract'
  return metricsOf(rating, clarityOf(rating.givens, rating.log), contract)
}

/** Fits the score to a sheet of puzzles and the mean time that people took over each. */
export function refit(input: Uint8Array | string, model: SudokuModel): Result<Refit> {
  const read = readSheet(input, { aliases: HEADERS })
  if (!read.ok) return read
  const sheet = read.value
  const { puzzle, seconds } = matchColumns(sheet.columns, HEADERS)
  if (puzzle === undefined || seconds === undefined) {
    return fail({
      cause: 'The sheet needs the columns "puzzle" and "mean_seconds"',
      fix: describeColumns(sheet.columns),
    })
  }
  const times = durationColumn(sheet, seconds)
  const warnings = [...sheet.notes, ...sheet.faults, ...times.notes]
  const timed = sheet.rows.flatMap(({ line, cells }, row): TimedPuzzle[] => {
    const time = times.read(cells[seconds]!) ?? 0
    const metrics =
      time > 0
        ? metricsOrCause(cells[puzzle]!, contractOf(model.contract))
        : 'The time is not a positive number'
    if (typeof metrics !== 'string') return [{ row, metrics, seconds: time }]
    warnings.push({ place: `line ${line}`, cause: metrics, fix: 'The row is left out.' })
    return []
  })
  if (timed.length < FEWEST_PUZZLES) {
    const cause = `A fit takes at least ${FEWEST_PUZZLES} timed puzzles, but the sheet has ${count(timed.length, 'usable row')}`
    return fail([{ cause }, ...warnings.slice(0, 3)])
  }
  const scoring = scoringOf(model)
  return ok({
    model: {
      ...withScoring(model, fitScoring(scoring, timed)),
      modelVersion: nextModelVersion(model.modelVersion, []),
    },
    puzzles: timed.length,
    crossValidatedSpearman: crossValidatedSpearman(scoring, timed),
    warnings,
  })
}
