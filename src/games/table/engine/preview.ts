import { ok, type Result } from '#core/result'
import { matchLevels } from '#imports/playtest/matching'
import { missingColumns, numericColumns, rowsOf } from './columns'
import { cellsOf } from './content'
import { readLevelSheet, type LevelSheet, type LevelSheetOptions } from './levels'
import type { TableModel } from './model'
import { proposeModel } from './proposal'
import { compareLevels, type Held, type Revision } from './revision'

export interface HeldGame {
  id: string
  model: TableModel
  levels: Held[]
  /** The level ids of its playtest results, by which a game that has no levels yet is known. */
  played?: string[]
}

export interface ImportRequest {
  options: LevelSheetOptions
  games: readonly HeldGame[]
  /** The game to update, or '' for a new one. Without it, a game with the sheet's metrics and ids is updated. */
  into?: string
}

export interface ImportPreview {
  sheet: LevelSheet
  into: string
  model: TableModel
  /** Absent for a game that has no levels yet. */
  revision?: Revision
  /** Metrics that the sheet no longer has, which `model` does without. */
  lostColumns: string[]
  /** Columns of numbers that the game's levels do not have. */
  newColumns: string[]
}

/** What importing a sheet would do. Nothing is changed. */
export async function previewImport(
  input: Uint8Array | string,
  { options, games, into }: ImportRequest,
): Promise<Result<ImportPreview>> {
  const game = games.find(({ id }) => id === into)
  const read = await readLevelSheet(input, { ...options, earlier: game?.model.identity })
  if (!read.ok) return read
  const sheet = read.value
  const rows = rowsOf(sheet)
  const likely = into === undefined ? games.find((held) => isNewerSheetOf(held, sheet)) : undefined
  if (likely) return previewImport(input, { options, games, into: likely.id })

  if (!game || game.levels.length === 0) {
    const model = game?.model.metrics.length ? game.model : proposeModel(rows, sheet.identity)
    return ok({ sheet, into: game?.id ?? '', ...fitted(model, sheet), newColumns: [] })
  }
  const known = numericColumns(game.levels.map(({ content }) => cellsOf(content)))
  const newColumns = missingColumns(numericColumns(rows), known)
  const revision = compareLevels(game.levels, sheet.levels)
  return ok({ sheet, into: game.id, ...fitted(game.model, sheet), revision, newColumns })
}

function fitted(model: TableModel, sheet: LevelSheet): Pick<ImportPreview, 'model' | 'lostColumns'> {
  const lostColumns = missingColumns(
    model.metrics.map(({ column }) => column),
    sheet.columns,
  )
  const metrics = model.metrics.filter(({ column }) => !lostColumns.includes(column))
  return { model: lostColumns.length > 0 ? { ...model, metrics } : model, lostColumns }
}

function isNewerSheetOf({ model, levels, played = [] }: HeldGame, sheet: LevelSheet): boolean {
  if (levels.length === 0) return 2 * matchLevels(played, sheet.levels).size > played.length
  const ids = new Set(levels.map(({ id }) => id))
  const shared = sheet.levels.filter(({ id }) => ids.has(id)).length
  const sharesMetrics = 2 * fitted(model, sheet).lostColumns.length < model.metrics.length
  return sharesMetrics && shared > 0 && 2 * shared >= Math.min(ids.size, sheet.levels.length)
}
