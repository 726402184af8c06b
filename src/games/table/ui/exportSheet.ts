import { makeCsv } from '#core/csv'
import type { Item } from '#core/item'
import { labelOf } from '#core/term'
import type { Track } from '#core/track'
import { exportName, prepareExport, trackSheet } from '#project/export/track'
import { standingOf } from '#project/standing'
import { download } from '#ui/kit/transfer'
import { currentProject } from '#ui/store/project'
import { settledRatings } from '#ui/store/ratings'
import { tasksOf } from '#workers/pool'

/** Without a track the rows keep the sheet's order, and the tier is the one in effect, so an override shows. */
export async function exportSheet(items: readonly Item[], track?: Track): Promise<void> {
  const ratings = await settledRatings()
  const project = currentProject()
  if (track) {
    const [prepared, listed] = [await prepareExport(project, ratings, track), new Set(items)]
    const { sheet } = trackSheet({
      ...prepared,
      entries: prepared.entries.filter(({ item }) => listed.has(item)),
    })
    return download(`${exportName(track)}.csv`, makeCsv(sheet), 'text/csv')
  }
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
