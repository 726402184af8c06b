import type { Item } from '#core/item'
import { labelOf } from '#core/term'
import { standingOf } from '#project/standing'
import { download } from '#ui/kit/transfer'
import { currentProject } from '#ui/store/project'
import { settledRatings } from '#ui/store/ratings'
import { tasksOf } from '#workers/pool'

/** The rows keep the sheet's order, and the tier is the one in effect, so an override shows. */
export async function exportSheet(items: readonly Item[]): Promise<void> {
  const ratings = await settledRatings()
  const project = currentProject()
  const rows = items
    .toSorted((a, b) => a.order - b.order)
    .map((item) => {
      const { rating, rubric, effectiveTier } = standingOf(project, item, ratings(item))
      const tier = effectiveTier && labelOf(rubric.ladder, effectiveTier)
      return { content: item.content, score: rating?.score, tier }
    })
  download(
    `${items[0]?.game ?? 'levels'}.csv`,
    await tasksOf('table').run('makeRatedSheet', rows),
    'text/csv',
  )
}
