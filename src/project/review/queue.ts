import type { Override } from '#core/override'
import { isDecision, type ReviewEvent, type ReviewStatus } from '#core/review'
import type { Standing } from '#core/standing'
import { compareText } from '#core/text'
import { itemKey, type Project, type Ratings } from '../project'
import { standingOf } from '../standing'

/** What waits for someone comes first. */
export const QUEUE_ORDER: readonly ReviewStatus[] = [
  'requested',
  'stale',
  'changes-requested',
  'draft',
  'approved',
  'rejected',
  'withdrawn',
]

/** Every item that has an override, in the queue's order. */
export function reviewQueue(project: Project, ratings: Ratings): Standing[] {
  const standings = [...project.overrides.keys()].flatMap((key) => {
    const item = project.items.get(key)
    const standing = item && standingOf(project, item, ratings(item))
    return standing?.override ? [standing] : []
  })
  return standings.sort(compareTurns)
}

/** By status, and then the longest untouched first. */
export function compareTurns(a: Standing, b: Standing): number {
  const turn = ({ status = 'draft' }: Standing) => QUEUE_ORDER.indexOf(status)
  const touched = ({ override }: Standing) => override?.history?.at(-1)?.at ?? ''
  return (
    turn(a) - turn(b) || compareText(touched(a), touched(b)) || compareText(itemKey(a.item), itemKey(b.item))
  )
}

export function latestRequest(override: Override | undefined): ReviewEvent | undefined {
  return override?.history?.findLast(({ kind }) => kind === 'requested')
}

/** Each reviewer's answer, a rejection that still holds, and comments since the request. A withdrawal hides none. */
export function repliesToActOn({ override, review }: Standing): ReviewEvent[] {
  const history = override?.history ?? []
  const since = history.findLastIndex(({ kind }) => kind === 'requested')
  const counted = new Set([...(review?.answers ?? []), review?.rejection])
  const isSaid = ({ kind, comment }: ReviewEvent) =>
    kind === 'commented' || (!review?.request && isDecision(kind) && comment !== undefined)
  return history.filter((event, at) => counted.has(event) || (at > since && isSaid(event)))
}

/** The first that waits after this one, going round to the top of the list. */
export function nextWaiting<Row extends { standing: Standing }>(
  rows: readonly Row[],
  after: Row,
): Row | undefined {
  const at = rows.indexOf(after)
  return [...rows.slice(at + 1), ...rows.slice(0, at)].find(({ standing }) => standing.status === 'requested')
}
