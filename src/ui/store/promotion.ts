import { promotionChecks } from '#core/promotion'
import { count } from '#core/text'
import type { Edit } from '#project/edit'
import { entrantsOf, type Entrant } from '#project/entrants'
import { toast } from '../kit/toast'
import { measureAfresh } from './measurements'
import { currentProject } from './project'
import { settledRatings } from './ratings'

/** Measuring more than this many again takes long enough to need a word. */
const QUICK = 20

/**
 * The one way into a track. Each generated item that `change` would put into a slot goes through the promotion
 * checklist, and `then` is given the ids of those that fail. With no such item, it is called at once.
 */
export function afterPromotion(change: Edit, then: (refused: ReadonlySet<string>) => void): void {
  const entrants = entrantsOf(currentProject(), change)
  if (entrants.length === 0) return then(new Set())
  if (entrants.length > QUICK)
    toast(`Measuring ${count(entrants.length, 'generated item')} a second time…`, { tone: 'info' })
  const before = currentProject()
  refusalsOf(entrants).then(
    (refusals) => {
      const { tracks, items, games } = currentProject()
      if (tracks !== before.tracks || items !== before.items || games !== before.games)
        return toast('Nothing was added, since the project changed during the promotion checks.', {
          tone: 'warning',
        })
      const [first, ...others] = refusals.values()
      if (first)
        toast(others.length > 0 ? `${first}\n${count(others.length, 'other')} failed too.` : first, {
          tone: 'warning',
        })
      then(new Set(refusals.keys()))
    },
    (error: unknown) =>
      toast(`Nothing was added, since the promotion checks failed to run. ${String(error)}`, {
        tone: 'error',
      }),
  )
}

/** By item id, why it may not enter. The second measurement goes past the cache. */
async function refusalsOf(entrants: Entrant[]): Promise<Map<string, string>> {
  const items = new Set(entrants.map(({ item }) => item))
  const ratings = await settledRatings((item) => items.has(item))
  const refusals = await Promise.all(
    entrants.map(async ({ item, target, standingWith }) => {
      const standing = standingWith(ratings(item))
      const { measurements } = await measureAfresh(
        standing.rubric,
        [item.content],
        entrants.length > QUICK ? {} : { priority: 'urgent' },
      )
      const failed = promotionChecks(standing, target, measurements[0]!).find(({ passed }) => !passed)
      return failed
        ? [
            [
              item.id,
              `“${item.name}” was not added: it fails the check “${failed.label}”. ${failed.reason}`,
            ] as const,
          ]
        : []
    }),
  )
  return new Map(refusals.flat())
}
