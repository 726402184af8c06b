import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { makeCsv } from '#core/csv'
import { unwrap } from '#core/result'
import { readLevelSheet } from '#games/table/engine/read'
import { calibrateSheet } from '#games/table/project/sheet-rating'
import { readSheet } from '#imports/sheet/sheet'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { measureProject } from '#project/measure'
import { metricsSheet } from '#project/metrics-sheet'
import { emptyProject, itemsOf, rubricIn } from '#project/project'
import { standingOf } from '#project/standing'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

test('sudoku metrics calibrated on human times beat equal weights', async ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const times = readFileSync(outsideData('sudoku', 'human-times.csv'))
  const puzzles = unwrap(readSheet(times)).rows.map(({ cells: [id, puzzle] }) => {
    return { id, name: id, content: { givens: puzzle.replaceAll('.', '0') } }
  })
  const { project } = applyEdit(emptyProject(catalogue, 'Times'), (draft) =>
    addItems(draft, 'sudoku', puzzles),
  )
  const ratings = await measureProject(project)
  const standings = itemsOf(project, 'sudoku').map((item) => standingOf(project, item, ratings(item)))
  const exported = makeCsv(metricsSheet(rubricIn(project, 'sudoku').scoring, standings))

  const [metrics, observed] = [unwrap(await readLevelSheet(exported)), unwrap(await readLevelSheet(times))]
  const { levels, before, after } = unwrap(calibrateSheet(metrics, { target: 'mean_seconds', observed }))
  expect(levels).toBeGreaterThan(1150)
  expect(after).toBeGreaterThan(before + 0.03)
})
