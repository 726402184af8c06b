import { list } from '#core/text'
import type { Project, ProjectGame } from '#project/project'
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
