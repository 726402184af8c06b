import type { Override } from '#core/override'
import { fail, ok, type Result } from '#core/result'
import { isDecision, unseenEvents, type ReviewEvent } from '#core/review'
import { resolveTier, type Standing } from '#core/standing'
import { keyOf, projectName, type Project, type Ratings } from '../project'
import { standingOf } from '../standing'
import { isReply, type DecisionPacket } from './packet'

export interface Merge {
  /** What the history lacks. With none, the decision was merged before. */
  events: ReviewEvent[]
  /** The override with those events appended. */
  merged: Override
  /** How the item would stand after the merge. */
  standing: Standing
}

/** Works out what a reviewer's decision would do, without touching the project. */
export function planMerge(project: Project, ratings: Ratings, packet: DecisionPacket): Result<Merge> {
  const key = keyOf(packet.game, packet.itemId)
  const item = project.items.get(key)
  const record = project.overrides.get(key)
  const history = record?.history ?? []
  const events = unseenEvents(history, packet.events.filter(isReply))
  const isAsked = ({ kind, answers }: ReviewEvent) =>
    !isDecision(kind) || history.some(({ id }) => id === answers)
  if (!item || !record || !events.every(isAsked)) {
    return fail({
      cause: `“${projectName(project)}” holds no such request for “${packet.itemName}”`,
      fix: `Open the project that the request was sent from, “${packet.project}”, and then this decision.`,
    })
  }
  const merged = events.length > 0 ? { ...record, history: [...history, ...events] } : record
  return ok({
    events,
    merged,
    standing: resolveTier({ ...standingOf(project, item, ratings(item)), record: merged }),
  })
}
