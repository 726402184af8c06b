import type { GameRecords } from '#core/loader'
import { gamesOf, keyOf, rubricIn, tracksOf, type Project, type Ratings } from './project'
import { standingOf } from './standing'

export function recordsOf(project: Project, ratings: Ratings, gameId: string): GameRecords {
  return {
    gameId,
    model: rubricIn(project, gameId).model,
    headers: project.headers,
    files: project.files,
    tracks: tracksOf(project, gameId),
    items: () => [...project.items.values()].filter(({ game }) => game === gameId),
    itemOf: (id) => project.items.get(keyOf(gameId, id)),
    ratingOf: ratings,
    effectiveTierOf: (item) => standingOf(project, item, ratings(item)).effectiveTier,
  }
}

/** What whoever puts the written folder into a game must know. */
export function exportNotes(project: Project, ratings: Ratings): string[] {
  return gamesOf(project).flatMap(
    ({ id }) => rubricIn(project, id).game.loader?.exportNotes(recordsOf(project, ratings, id)) ?? [],
  )
}
