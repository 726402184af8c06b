import type { Playtest } from '#core/playtest/playtest'
import { matchLevels } from '#imports/playtest/matching'
import { matchItems } from './observed'
import { playtestInUse } from './playtests'
import { itemsOf, type Project } from './project'

/**
 * The game on screen, if it has any of the data's levels. Else the best of those that share at least half of
 * their levels, or of the data's, with the data.
 */
export function likeliestGame(project: Project, playtest: Playtest, onScreen?: string): string | undefined {
  const levels = playtest.levels.map(({ level }) => level)
  const fits = [...project.games.keys()].flatMap((id) => {
    const items = itemsOf(project, id)
    // A game that has only results is known by their levels.
    const earlier = playtestInUse(project, id)?.levels.map(({ level }) => ({ id: level, name: level }))
    const known = items.length > 0 ? items : (earlier ?? [])
    const matches = (items.length > 0 ? matchItems(project, id, playtest) : matchLevels(levels, known)).size
    const isEnough = id === onScreen || 2 * matches >= Math.min(levels.length, known.length)
    return matches > 0 && isEnough ? { id, matches } : []
  })
  return (fits.find(({ id }) => id === onScreen) ?? fits.sort((a, b) => b.matches - a.matches)[0])?.id
}
