import type { Item } from '#core/item'
import type { Rating } from '#core/rating'
import { resolveTier, type Standing } from '#core/standing'
import { MAIN_TRACK, type Track } from '#core/track'
import { itemKey, keyOf, rubricIn, type Project, type Ratings } from './project'

type Judged = Pick<Project, 'catalogue' | 'headers' | 'games' | 'overrides' | 'tracks'>

const standings = new WeakMap<Item, { key: string; standing: Standing }>()
const members = new WeakMap<Track, Set<string | undefined>>()

/** Which tier an item counts as, and why. While nothing that it rests on changes, it is the same object. */
export function standingOf(project: Judged, item: Item, rating: Rating | undefined): Standing {
  const last = standings.get(item)
  const key = last?.key ?? itemKey(item)
  const record = project.overrides.get(key)
  const rubric = rubricIn(project, item.game)
  // The main track matters only to an override, so other items need not look it up.
  const onMain = record !== undefined && isOnMain(project, item)
  const was = last?.standing
  if (
    was &&
    was.rating === rating &&
    was.rubric === rubric &&
    was.record === record &&
    was.onMain === onMain
  ) {
    return was
  }
  const standing = resolveTier({ item, rating, rubric, record, onMain })
  standings.set(item, { key, standing })
  return standing
}

/** Looks up a game's items by id. An id that names no item gives nothing. */
export function standingsIn(project: Project, ratings: Ratings, gameId: string) {
  return (itemId: string): Standing | undefined => {
    const item = project.items.get(keyOf(gameId, itemId))
    return item && standingOf(project, item, ratings(item))
  }
}

/** The track with the id `main`, or else the one that the game's own files name as their default. */
export function mainTrackOf(project: Judged, gameId: string): Track | undefined {
  const named = (id: string | undefined) =>
    id === undefined ? undefined : project.tracks.get(keyOf(gameId, id))
  return named(MAIN_TRACK) ?? named(rubricIn(project, gameId).game.ownFiles?.defaultTrack?.(project.headers))
}

export function isMainTrack(project: Judged, track: Track): boolean {
  return mainTrackOf(project, track.game)?.id === track.id
}

function isOnMain(project: Judged, item: Item): boolean {
  const main = mainTrackOf(project, item.game)
  if (!main) return false
  let ids = members.get(main)
  if (!ids) members.set(main, (ids = new Set(main.slots.map((slot) => slot.itemId))))
  return ids.has(item.id)
}
