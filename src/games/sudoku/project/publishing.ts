// A project's puzzles on their way to a book or a calendar.
import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import type { Problem } from '#core/result'
import { excerpt } from '#core/text'
import type { Track } from '#core/track'
import { unreadFilesOf } from '#project/export/track'
import { fileProblems, keyOf, type Project, type Ratings } from '#project/project'
import { standingOf } from '#project/standing'
import type { RatedContent } from '../engine/publish/check'
import { placesOf, type Notes, type Origin } from '../engine/publish/selection'
import { game, SUDOKU } from '../game'
import { calendars } from './calendars'

export interface Listing extends Notes {
  entries: (Origin & { item: Item })[]
}

export function listTrack(project: Project, track: Track): Listing {
  const slots = track.slots.map(({ itemId, chapter, title }, at) => ({
    place: `slot ${at + 1}`,
    itemId,
    chapter,
    title,
    item: project.items.get(keyOf(SUDOKU, itemId ?? '')),
  }))
  const empty = slots.filter(({ itemId }) => itemId === undefined)
  const unknown = slots.flatMap(({ place, itemId, item }): Problem[] =>
    itemId === undefined || item
      ? []
      : [{ place, cause: `Left out. There is no puzzle “${excerpt(itemId)}”` }],
  )
  return {
    entries: slots.flatMap(({ item, title, ...origin }) =>
      item ? { ...origin, name: title || item.name, item } : [],
    ),
    errors: [...unreadFilesOf(project, SUDOKU), ...unknown],
    warnings: empty.length > 0 ? [{ ...placesOf(empty), cause: 'An empty slot is left out' }] : [],
  }
}

export function listItems(project: Project, items: readonly Item[]): Listing {
  return {
    entries: items.map((item) => ({
      place: `“${excerpt(item.name || item.id)}”`,
      itemId: item.id,
      name: item.name,
      item,
    })),
    errors: unreadFilesOf(project, SUDOKU),
    warnings: [],
  }
}

/** Every listed item must have its rating. */
export function ratedContents(
  project: Project,
  ratings: Ratings,
  entries: Listing['entries'],
): RatedContent[] {
  return entries.map(({ item, ...origin }) => {
    const rating = ratings(item)!
    const { verdict, summary, problems, gates, score } = rating
    const tier = standingOf(project, item, rating).effectiveTier
    return { ...origin, content: item.content, rating: { verdict, summary, problems, gates, score }, tier }
  })
}

/** Those that are still there. */
export function tracksNamed(project: Project, ids: readonly string[] = []): Track[] {
  return ids.flatMap((id) => project.tracks.get(keyOf(SUDOKU, id)) ?? [])
}

/** Why the saved calendar may hold puzzles that were meant to stay out. While there is an error, none is published. */
export function exclusionNotes(project: Project): Notes {
  const excluded = calendars.get(project, SUDOKU)?.excludedTracks ?? []
  const errors = [
    ...fileProblems(project).filter(({ file }) => file === `studio/${calendars.folder}/${SUDOKU}.json`),
    ...(excluded.length > 0 ? unreadFilesOf(project, SUDOKU) : []),
  ]
  const deleted = errors.length > 0 ? [] : excluded.filter((id) => !project.tracks.has(keyOf(SUDOKU, id)))
  const warnings = deleted.map((id) => ({
    cause: `The excluded track “${excerpt(id)}” has been deleted, so its puzzles can appear`,
  }))
  return { errors, warnings }
}

/** The givens of the tracks' puzzles, sound or not. */
export function givensIn(project: Project, tracks: readonly Track[]): string[] {
  return tracks
    .flatMap((track) => listTrack(project, track).entries)
    .flatMap(({ item }) => contentOf(game, item)?.givens ?? [])
}
