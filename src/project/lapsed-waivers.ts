import type { Finding } from '#core/finding'
import { groupBy } from '#core/group'
import { isMeasured } from '#core/standing'
import { fileProblems, keyOf, type Project, type Ratings } from './project'
import { subjectKey, waivers, type Accepted, type StoredWaiver, type Waiver } from './waivers'

export const LAPSES = {
  error: 'It is now an error, which cannot be accepted.',
  changed: 'The items or tiers that it was about have changed, so the warning is open again.',
  gone: 'The warning that it was about is gone.',
}

export interface Lapsed extends StoredWaiver {
  why: keyof typeof LAPSES
  /** The open finding that has taken its warning's place. */
  successor?: Finding
}

function placeKey({ code, gameId, trackId, itemId, file }: Finding | Waiver): string {
  return JSON.stringify([code, gameId, trackId, itemId, file])
}

/** The waivers that accept nothing. One that cannot be judged, as its game is not yet measured or not read whole, is left out. */
export function lapsedWaivers(
  project: Project,
  ratings: Ratings,
  { open, accepted }: { open: readonly Finding[]; accepted: readonly Accepted[] },
): Lapsed[] {
  const holding = new Set(accepted.flatMap((each) => each.waivers.map(({ id }) => id)))
  const idle = waivers.all(project).filter(({ id }) => !holding.has(id))
  if (idle.length === 0) return []

  const waiting = new Set<string | undefined>()
  for (const item of project.items.values()) if (!isMeasured(ratings(item))) waiting.add(item.game)
  const hasUnreadFiles = fileProblems(project).length > 0
  const mayBeUnread = ({ gameId = '', trackId, itemId }: Waiver) =>
    hasUnreadFiles &&
    ((trackId !== undefined && !project.tracks.has(keyOf(gameId, trackId))) ||
      (itemId !== undefined && !project.items.has(keyOf(gameId, itemId))))

  const byPlace = groupBy(open, placeKey)
  return idle
    .filter(({ value }) => !waiting.has(value.gameId) && !mayBeUnread(value))
    .map((stored) => {
      const found = byPlace.get(placeKey(stored.value)) ?? []
      const successor = found.find((each) => subjectKey(each) === subjectKey(stored.value)) ?? found[0]
      const why = !successor ? 'gone' : successor.severity === 'error' ? 'error' : 'changed'
      return { ...stored, why, successor }
    })
}
