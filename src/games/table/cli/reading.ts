import { Option } from 'commander'
import { announce } from '#cli/output'
import { announceReading, settingsFrom, type ReadingFlags } from '#cli/reading'
import { list } from '#core/text'
import { mergeRecipes, type Recipe } from '#imports/recipe'
import { headerKey, quoted } from '#imports/sheet/columns'
import type { TableModel } from '../engine/model'
import { LEVEL_SHEET, type LevelSheet } from '../engine/read'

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

export function announceSheet({ reading, notes }: LevelSheet): void {
  announceReading(reading)
  announce('warning', notes)
}
