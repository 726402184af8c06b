import type { Observation } from '#core/playtest/observation'
import { ok, type Result } from '#core/result'
import type { Slot } from '#core/track'
import type { ImportRequest } from '#imports/pipeline'
import type { Recipe } from '#imports/recipe'
import { missingColumns } from './columns'
import type { TableModel } from './model'
import { matchPlayed } from './playtest-check'
import { readLevelSheet, type LevelSheet } from './read'
import type { Held } from './revision'

export interface HeldGame {
  id: string
  name: string
  model: TableModel
  levels: Held[]
  recipes: Recipe[]
  /** The slots of its main track. */
  slots?: Slot[]
  /** Its playtest results, by which a game that has no levels yet is known. */
  played: Observation[]
}

export interface PreviewRequest extends ImportRequest {
  /** The likeliest first. */
  games: readonly HeldGame[]
  /** The game to update, or '' for a new one. Without it, the first game with the sheet's metrics and levels is. */
  into?: string
}

export interface ImportPreview {
  sheet: LevelSheet
  into: string
}

/** What importing a sheet would do. Nothing is changed. */
export async function previewImport(
  input: Uint8Array | string,
  { games, into, ...request }: PreviewRequest,
): Promise<Result<ImportPreview>> {
  async function readFor(game?: HeldGame): Promise<Result<ImportPreview>> {
    // Another game's recipe could give this one's levels other ids.
    const kept = game?.levels.length && request.kept?.length ? game.recipes : request.kept
    const { model, levels: held, played } = game ?? {}
    const sheet = await readLevelSheet(input, { ...request, kept, model, held, played })
    return sheet.ok ? ok({ sheet: sheet.value, into: game?.id ?? '' }) : sheet
  }

  if (into !== undefined) return readFor(games.find(({ id }) => id === into))
  const fresh = await readFor()
  if (!fresh.ok) return fresh
  for (const game of games.filter((each) => mayBeFor(each, fresh.value.sheet))) {
    const preview = await readFor(game)
    if (preview.ok && sharesLevels(game, preview.value.sheet)) return preview
  }
  return fresh
}

function mayBeFor({ model, levels, played }: HeldGame, sheet: LevelSheet): boolean {
  if (levels.length === 0) return 2 * matchPlayed(sheet.levels, sheet.model, played).size > played.length
  const scored = model.metrics.map(({ column }) => column)
  return 2 * missingColumns(scored, sheet.columns).length < scored.length
}

function sharesLevels({ levels }: HeldGame, sheet: LevelSheet): boolean {
  const ids = new Set(levels.map(({ id }) => id))
  const shared = sheet.levels.filter(({ id }) => ids.has(id)).length
  return ids.size === 0 || (shared > 0 && 2 * shared >= Math.min(ids.size, sheet.levels.length))
}
