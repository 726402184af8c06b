import { list } from '#core/text'
import type { Track } from '#core/track'
import { unreadFilesOf } from '#project/export/track'
import { keyOf, tracksOf, type Project, type ProjectGame } from '#project/project'
import { mainTrackOf } from '#project/standing'
import { usedGames } from '#project/used-games'
import { Refusal } from './exit'

/** The game that `--game` names. */
export function requireGame(project: Project, gameId: string): ProjectGame {
  const games = usedGames(project)
  const game = games.find(({ id }) => id === gameId)
  if (game) return game
  const ids = games.map(({ id }) => `"${id}"`)
  throw new Refusal({
    cause: `The project has no game "${gameId}"`,
    fix: ids.length > 0 ? `Give --game ${list(ids, 'or')}.` : 'Add one with "import".',
  })
}

/** For a command whose answer would be wrong without some item or track of the game. */
export function refuseUnreadFiles(project: Project, gameId: string): void {
  const unread = unreadFilesOf(project, gameId)
  if (unread.length > 0) throw new Refusal(...unread)
}

/** The track that a flag names, or else the main one. */
export function requireTrack(
  project: Project,
  gameId: string,
  id: string | undefined,
  flag = '--track',
): Track {
  const track = id === undefined ? mainTrackOf(project, gameId) : project.tracks.get(keyOf(gameId, id))
  if (track) return track
  refuseUnreadFiles(project, gameId)
  const ids = tracksOf(project, gameId).map((each) => `"${each.id}"`)
  throw new Refusal({
    cause: `The game "${gameId}" has no ${id === undefined ? 'main track' : `track "${id}"`}`,
    fix: ids.length > 0 ? `Give ${flag} ${list(ids, 'or')}.` : 'Start one under Ramp in the studio.',
  })
}
