import type { Finding } from '#core/finding'
import { list } from '#core/text'
import { keyOf, type Project } from '#project/project'
import { formatNumber } from '../../kit/format'

/** "Hills › The climb", "Hills", or the project's files. */
export function sectionTitle(
  project: Project,
  { gameId, trackId }: Pick<Finding, 'gameId' | 'trackId'>,
): string {
  if (gameId === undefined) return 'Files'
  const game = project.games.get(gameId)?.name ?? gameId
  if (trackId === undefined) return game
  return `${game} › ${project.tracks.get(keyOf(gameId, trackId))?.title ?? trackId}`
}

/** "Slots 4, 9 and 12", or the names of items or files. */
export function describePlaces(project: Project, findings: readonly Finding[], limit: number): string {
  const places = new Set(findings.map(({ slot, itemId, file }) => slot ?? itemId ?? file))
  const { gameId = '', slot } = findings[0] ?? {}
  const named = [...places].slice(0, limit).map((place = '') => {
    if (typeof place === 'number') return String(place + 1)
    return project.items.get(keyOf(gameId, place))?.name || place
  })
  const text = list(places.size > limit ? [...named, `${formatNumber(places.size - limit)} more`] : named)
  return slot === undefined ? text : `${places.size > 1 ? 'Slots' : 'Slot'} ${text}`
}
