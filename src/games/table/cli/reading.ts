import { Option } from 'commander'
import { announce } from '#cli/output'
import { announceReading, settingsFrom, type ReadingFlags } from '#cli/reading'
import { fail, type Result } from '#core/result'
import { list } from '#core/text'
import { mergeRecipes, type Recipe } from '#imports/recipe'
import { headerKey, quoted } from '#imports/sheet/columns'
import type { TableModel } from '../engine/model'
import { LEVEL_SHEET } from '../engine/open'
import type { LevelSheet } from '../engine/read'
import { rateSheet, type RatedSheet } from '../project/sheet-rating'

export interface LevelFlags extends ReadingFlags {
  id?: string
}

export const FIELDS = Object.keys(LEVEL_SHEET.aliases)

export const idFlag = () => new Option('--id <column>', "the sheet's column of ids, if the guess is wrong")

/** A model may have been calibrated since the recipe was saved, so it wins over that file, though not over `--set`. */
export async function levelSettings(flags: LevelFlags, model?: TableModel): Promise<Recipe> {
  const id = flags.id === undefined ? {} : { columns: { id: flags.id === '' ? [] : [flags.id] } }
  const settings = mergeRecipes(await settingsFrom(flags), id)
  if (!model?.metrics.length) return settings
  const overruled = Object.entries(settings.metrics ?? {}).filter(([name, use]) => {
    const metric = model.metrics.find(({ column }) => headerKey(column) === headerKey(name))
    return (
      use !== (metric ? (metric.inverted ? 'easier' : 'harder') : 'no') && use !== flags.set?.metrics?.[name]
    )
  })
  if (overruled.length > 0) {
    const cause = `The model and the recipe differ on ${list(overruled.map(([name]) => quoted(name)))}, and the model decides`
    announce('warning', [
      { cause, fix: 'To change the model, give --set metrics.COLUMN=harder, easier or no.' },
    ])
  }
  return { ...settings, metrics: flags.set?.metrics }
}

/** Names the flag that lets a model do without a column that is gone. */
export function rateWithHint(sheet: LevelSheet): Result<RatedSheet> {
  const rated = rateSheet(sheet)
  if (rated.ok || sheet.lostColumns.length === 0) return rated
  const flags =
    'To do without a metric, give --set metrics.COLUMN=no; to add one, --set metrics.COLUMN=harder or easier.'
  return fail(rated.problems.map((problem) => ({ ...problem, fix: `${problem.fix} ${flags}` })))
}

export function announceSheet({ reading, notes }: LevelSheet): void {
  announceReading(reading)
  announce('warning', notes)
}
