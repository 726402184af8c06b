import type { Finding } from '#core/finding'
import { paths, withQuery } from './paths'

const SHOWN_ON_ITEM = ['promotion/generated-override', 'promotion/gate-failed', 'ramp/failed-check']

/** In an address, slots are counted from 1, as they are on screen. */
export function slotPath(gameId: string | undefined, trackId: string, slot: number | undefined): string {
  return withQuery(paths.ramp(gameId, trackId), { slot: slot === undefined ? undefined : slot + 1 })
}

/** Where the cause of a finding can be seen and mended. */
export function causePath({ code, gameId, itemId, trackId, slot, file }: Finding): string {
  const item =
    gameId !== undefined && itemId !== undefined ? paths.item({ game: gameId, id: itemId }) : undefined
  if (item && SHOWN_ON_ITEM.includes(code)) return item
  if (trackId !== undefined) return slotPath(gameId, trackId, slot)
  if (file !== undefined) return paths.fileProblems(file)
  if (code === 'playtest/spike') return paths.playtests(gameId)
  if (code === 'ramp/no-main') return paths.ramp(gameId)
  return item ?? (gameId === undefined ? paths.problems : paths.library(gameId))
}
