import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unwrap } from '../../src/core/result'
import { makeCsv } from '../../src/core/sheet/csv'
import { readSheet } from '../../src/core/sheet/sheet'
import { readLevelSheet } from '../../src/games/table/levels'
import { calibrateSheet } from '../../src/games/table/rating'
import { applyEdit } from '../../src/project/edit'
import { addItems } from '../../src/project/edits/items'
import { measureProject } from '../../src/project/measure'
import { metricsSheet } from '../../src/project/metrics-sheet'
import { emptyProject, itemsOf, rubricIn } from '../../src/project/project'
import { standingOf } from '../../src/project/standing'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

test('sudoku metrics calibrated on human times beat equal weights', async ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const times = readFileSync(outsideData('sudoku', 'human-times.csv'))
  const puzzles = unwrap(readSheet(times)).rows.map(({ cells: [id, puzzle] }) => {
    return { id, name: id, content: { givens: puzzle.replaceAll('.', '0') } }
  })
  const { project } = applyEdit(emptyProject('Times'), (draft) => addItems(draft, 'sudoku', puzzles))
  const ratings = await measureProject(project)
  const standings = itemsOf(project, 'sudoku').map((item) => standingOf(project, item, ratings(item)))
  const exported = makeCsv(metricsSheet(rubricIn(project, 'sudoku').scoring, standings))

  const [metrics, observed] = [unwrap(await readLevelSheet(exported)), unwrap(await readLevelSheet(times))]
  const { levels, before, after } = unwrap(calibrateSheet(metrics, { target: 'mean_seconds', observed }))
  expect(levels).toBeGreaterThan(1150)
  expect(after).toBeGreaterThan(before + 0.03)
})
