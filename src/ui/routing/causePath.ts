import type { Finding } from '#core/finding'
import { paths, withQuery } from './paths'

/** In an address, slots are counted from 1, as they are on screen. */
export function slotPath(gameId: string | undefined, trackId: string, slot: number | undefined): string {
  return withQuery(paths.ramp(gameId, trackId), { slot: slot === undefined ? undefined : slot + 1 })
}

/** Where the cause of a finding can be seen and mended. */
export function causePath({ code, gameId, itemId, trackId, slot, file }: Finding): string {
  const item =
    gameId !== undefined && itemId !== undefined ? paths.item({ game: gameId, id: itemId }) : undefined
  if (item && code === 'promotion/generated-override') return item
  if (trackId !== undefined) return slotPath(gameId, trackId, slot)
  if (code === 'override/unknown-item' || code === 'script/not-allowed') return paths.library(gameId)
  if (code === 'playtest/spike') return paths.playtests(gameId)
  if (code === 'ramp/no-main') return paths.ramp(gameId)
  if (!item && code === 'game/will-not-load') {
    if (file?.includes('model')) return paths.model(gameId)
    return file?.startsWith('progression') ? paths.ramp(gameId) : paths.library(gameId)
  }
  return item ?? paths.projects
}
