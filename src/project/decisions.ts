import { groupBy } from '#core/group'
import type { Override } from '#core/override'
import { compareRamps, type RampChange } from '#core/ramp/change'
import type { Problem } from '#core/result'
import { isDecision, unseenEvents, type ReviewEvent } from '#core/review'
import { resolveTier, type Standing } from '#core/standing'
import type { Track } from '#core/track'
import { applyEdit, type Draft } from './edit'
import { putOverride } from './edits/overrides'
import { rampIn } from './findings'
import { keyOf, projectName, type Project, type Ratings } from './project'
import { unlabelled } from './review/effects'
import { isReply, type DecisionPacket } from './review/packet'
import { standingOf } from './standing'

/** What the decisions on one item would do. */
export interface Merge {
  packets: DecisionPacket[]
  /** What the history lacks. With none, they were merged before. */
  events: ReviewEvent[]
  /** The override with those events appended. */
  merged: Override
  before: Standing
  after: Standing
}

export interface MergePlan {
  merges: Merge[]
  /** The decisions that this project never asked for. */
  strays: DecisionPacket[]
  /** One for each of those. */
  problems: Problem[]
}

/** Works out what reviewers' decisions would do together, without touching the project. */
export function planMerge(project: Project, ratings: Ratings, given: readonly DecisionPacket[]): MergePlan {
  const merges: Merge[] = []
  const strays: DecisionPacket[] = []
  for (const [key, group] of groupBy(given, ({ game, itemId }) => keyOf(game, itemId))) {
    const item = project.items.get(key)
    const record = project.overrides.get(key)
    const history = record?.history ?? []
    const ids = new Set<string | undefined>(history.map(({ id }) => id))
    const isAsked = ({ kind, answers }: ReviewEvent) => !isDecision(kind) || ids.has(answers)
    const packets: DecisionPacket[] = []
    for (const packet of group) {
      if (item && record && packet.events.every(isAsked)) packets.push(packet)
      else strays.push(packet)
    }
    if (!item || !record || packets.length === 0) continue
    const events = unseenEvents(history, packets.flatMap((packet) => packet.events).filter(isReply))
    const merged = events.length > 0 ? { ...record, history: [...history, ...events] } : record
    const before = standingOf(project, item, ratings(item))
    const after = merged === record ? before : resolveTier({ ...before, record: merged })
    merges.push({ packets, events, merged, before, after })
  }
  return { merges, strays, problems: strays.map((packet) => unasked(project, packet)) }
}

function unasked(project: Project, packet: DecisionPacket): Problem {
  return {
    cause: `“${projectName(project)}” holds no such request for “${packet.itemName}”`,
    fix: `Open the project that the request was sent from, “${packet.project}”, and then this decision.`,
  }
}

export function isNew({ events }: Merge): boolean {
  return events.length > 0
}

export function applyMerges(draft: Draft, merges: readonly Merge[]): void {
  for (const { merged } of merges.filter(isNew)) putOverride(draft, merged)
}

/** Why each decision that would join the history without counting does not count. */
export function uncountedIn({ events, after: { review } }: Merge): Map<ReviewEvent, string> {
  const counted = new Set(review?.answers)
  const why = ({ answers }: ReviewEvent) => {
    if (!review) return 'The override has since been removed.'
    if (answers !== review.request?.id) return 'That request has since been withdrawn or replaced.'
    return 'Its reviewer has since answered again, or made the request.'
  }
  const uncounted = events.filter((event) => isDecision(event.kind) && !counted.has(event))
  return new Map(uncounted.map((event) => [event, why(event)]))
}

/** The tracks that gain or lose a finding once all of these are merged. */
export function rampChangesOf(
  project: Project,
  ratings: Ratings,
  merges: readonly Merge[],
): (RampChange & { track: Track })[] {
  const moved = merges.filter(({ before, after }) => before.effectiveTier !== after.effectiveTier)
  const games = new Set(moved.map(({ merged }) => merged.game))
  const next = applyEdit(project, (draft) => applyMerges(draft, merges)).project
  // An edit makes new items, which have the same content but are not yet known to `ratings`.
  const rated: Ratings = (item) => ratings(project.items.get(keyOf(item.game, item.id)) ?? item)
  return [...project.tracks.values()]
    .filter(({ game }) => games.has(game))
    .map((track) => ({
      track,
      ...compareRamps(rampIn(project, rated, unlabelled(track)), rampIn(next, rated, unlabelled(track))),
    }))
    .filter(({ broken, mended }) => broken.length + mended.length > 0)
}
