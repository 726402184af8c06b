import type { ReviewStatus } from '#core/review'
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

/** Every item that has an override, by status, and then the longest untouched first. */
export function reviewQueue(project: Project, ratings: Ratings): Standing[] {
  const standings = [...project.overrides.keys()].flatMap((key) => {
    const item = project.items.get(key)
    const standing = item && standingOf(project, item, ratings(item))
    return standing?.override ? [standing] : []
  })
  const turn = ({ status = 'draft' }: Standing) => QUEUE_ORDER.indexOf(status)
  const touched = ({ override }: Standing) => override?.history?.at(-1)?.at ?? ''
  return standings.sort(
    (a, b) =>
      turn(a) - turn(b) ||
      compareText(touched(a), touched(b)) ||
      compareText(itemKey(a.item), itemKey(b.item)),
  )
}
