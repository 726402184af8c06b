import { makeWorkbook } from '../tests/imports/sheet/make-workbook'
import { dropFile } from './support/drop'
import { expect, expectAccessible, exportProject, test } from './support/studio'

test.use({ sampleGames: ['lantern-leap'] })

const RESULTS = `user_id,room,num_attempts,num_success
${[80, 70, 10, 60, 55].flatMap((wins, at) => [1, 2, 3, 4, 5].map((player) => `p${player},${at + 1},100,${wins}`)).join('\n')}
p6,5,0,500
p1,6,4,2`

test('results alone give a curve, after odd rows are excluded', async ({ page }) => {
  await page.goto('/#/playtests')
  await page.getByRole('button', { name: 'Import results' }).click()
  const dialog = page.getByRole('dialog')
  await dialog
    .getByLabel('Choose or drop an export')
    .setInputFiles({ name: 'beta.csv', mimeType: 'text/csv', buffer: Buffer.from(RESULTS) })
  await dialog.getByRole('button', { name: 'Rows with more wins than attempts: counted' }).click()
  await page.getByRole('menuitemradio', { name: 'excluded' }).click()
  await expect(
    dialog.getByRole('button', { name: 'Rows with more wins than attempts: excluded' }),
  ).toBeVisible()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import results' }).click()

  await expect(page).toHaveURL(/playtests\/beta$/)
  await page.goto('/#/playtests/beta?figures=raw')
  await expect(page.getByRole('group', { name: 'Attempts for a win by level' })).toBeVisible()
  await expect(page.getByRole('row', { name: /Level 3/ })).toContainText(/10\.0%.*Spike/)
  await expect(page.getByRole('row', { name: /Level 5/ })).toContainText('55.0%')
  await expect(page.getByRole('row', { name: /Level 6/ })).toContainText('Thin')
  const headers = page.getByRole('table', { name: 'Results by level' }).getByRole('columnheader')
  await expect(headers.filter({ hasText: 'Win rate' })).toBeVisible()
  await expect(headers.filter({ hasText: /Measured|Score|Median time/ })).toHaveCount(0)
  const rows = page.getByRole('table', { name: 'Results by level' }).getByRole('row')
  await page.getByRole('button', { name: 'Win rate', exact: true }).dblclick()
  await expect(rows.nth(1)).toContainText('Level 3')
})

test('an outlier of the simulated results drafts an override with evidence', async ({ page }) => {
  await page.goto('/#/playtests')
  await expect(page.getByText('Simulated players')).toBeVisible()
  await expect(page.getByRole('row', { name: /The Blind Drop/ })).toContainText('Spike')
  const curve = page.getByRole('group', { name: 'Intended, measured and observed' })
  await expect(curve.getByRole('list', { name: 'Legend' })).toContainText(/Measured score.*Simulated.*Target/)
  await page.getByText('Measured against observed').click()
  await page.getByRole('button', { name: /^Draft an override to/ }).click()
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Open the override' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Blind Drop')
  await expect(page.getByLabel('Note')).toHaveValue(/find it harder/)
  const { files } = await exportProject(page)
  const override = JSON.parse(new TextDecoder().decode(files['studio/overrides/lantern-leap/1-8.json']))
  expect(override).toMatchObject({
    tier: 'ordeal',
    evidence: [{ text: expect.stringMatching(/simulated players.*Win rate/s) }],
  })
  await page.goto('/#/review/lantern-leap/1-8')
  await expect(page.getByText('Adjusted win rate', { exact: true })).toBeInViewport()
  await page.goBack()
  await page.getByLabel('Authored tier').selectOption('stroll')
  await expect(page.getByLabel('Note')).toHaveValue('')
})

test('calibration proposes a model version', async ({ page }) => {
  await page.goto('/#/playtests/lantern-leap/calibration')
  await expect(page.getByText(/ranks unseen levels better/)).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Preview as a new model' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Save as v2' }).click()
  await expect(page.getByText(/does not clearly beat/)).toBeVisible()
})

test('a forecast compares two orders, and a link repeats it', async ({ page }) => {
  await page.goto('/#/playtests/lantern-leap/forecast')
  const last = page
    .getByRole('table', { name: /^Forecast: A/ })
    .getByRole('row')
    .last()
  await expect(page.getByRole('table', { name: /^Forecast: B/ })).toBeVisible()
  const patient = await last.textContent()
  await page.getByRole('slider', { name: 'Patience', exact: true }).fill('4')
  await expect(last).not.toHaveText(patient)
  const impatient = await last.textContent()
  await expect(page).toHaveURL(/patience=4/)
  await page.reload()
  await expect(last).toHaveText(impatient)
  await page.getByLabel('Players', { exact: true }).fill('150')
  await page.reload()
  await expect(page.getByLabel('Players', { exact: true })).toHaveValue('150')
})

test('dropped workbooks are told apart, and results lead on to their levels', async ({ page }) => {
  const ids = ['a', 'b', 'c', 'd', 'e']
  const results = [['Level', 'Attempts', 'Wins'], ...ids.map((id, at) => [id, 100, 90 - 15 * at])]
  const levels = makeWorkbook({ Levels: [['Level', 'Enemies'], ...ids.map((id, at) => [id, at])] })
  await page.goto('/#/playtests')
  await expect(page.getByText('Simulated players')).toBeVisible()
  const dialog = page.getByRole('dialog')
  await dropFile(page, 'levels.xlsx', levels)
  await expect(dialog.getByRole('button', { name: 'Import 5 levels' })).toBeVisible()
  await dialog.getByRole('button', { name: 'Cancel' }).click()

  await dropFile(page, 'beta.xlsx', makeWorkbook({ Results: results }))
  await dialog.getByRole('button', { name: 'Import results' }).click()
  await expect(page).toHaveURL(/playtests\/beta$/)
  await page.getByText('Measured against observed').click()
  await page.getByRole('button', { name: 'Add a spreadsheet of levels' }).click()
  await dialog
    .getByLabel('Choose or drop a sheet')
    .setInputFiles({ name: 'levels.xlsx', mimeType: '', buffer: Buffer.from(levels) })
  await dialog.getByRole('button', { name: 'Import 5 levels' }).click()
  await page.goto('/#/playtests/beta/fit')
  await expect(page.getByText(/^Rank correlation 1/)).toBeVisible()
})

const levelsCsv = (wins) =>
  `level,attempts,wins\n${wins.map((won, at) => `z${at + 1},500,${won}`).join('\n')}`

async function importResults(page, name, text) {
  await page.getByRole('button', { name: 'Import results' }).click()
  const dialog = page.getByRole('dialog')
  await dialog
    .getByLabel('Choose or drop an export')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) })
  await dialog.getByRole('button', { name: 'Import results' }).click()
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name)
}

test('a second playtest is kept beside the first, compared with it, renamed and removed', async ({
  page,
}) => {
  await page.goto('/#/playtests')
  await importResults(page, 'may.csv', levelsCsv([400, 400, 400, 0, 400, 400]))
  await expect(page.getByRole('group', { name: 'Attempts for a win by level' })).toContainText(
    'z4 (nobody wins)',
  )
  await page.getByText('Compare playtests').click()
  await expect(page.getByText('A comparison needs two playtests')).toBeVisible()
  await importResults(page, 'june.csv', levelsCsv([405, 250, 395, 380, 400, 400, 390]))

  await page.getByText('Compare playtests').click()
  await page.reload()
  const changes = page.getByRole('table', { name: 'Changes by level' })
  await expect(changes.getByRole('row')).toContainText([
    'Verdict',
    'Within noise',
    /80\.0%.*50\.0%.*−30 points.*Harder/,
    'Within noise',
    'Easier',
    'Within noise',
    'Within noise',
    'Only after',
  ])
  await expectAccessible(page)
  await changes.getByRole('button', { name: 'Change' }).click()
  await expect(changes.getByRole('row').nth(1)).toContainText('z4')
  await page.getByLabel('Before', { exact: true }).selectOption('june.csv')
  await expect(changes.getByRole('row', { name: /z4/ })).toContainText('Harder')

  await page.getByText('Results', { exact: true }).click()
  await page.getByLabel('Playtest in use').selectOption('may.csv')
  await expect(page.getByRole('row', { name: /z4/ })).toContainText('Nobody wins')
  const name = page.getByLabel('Name', { exact: true })
  await name.fill('Spring')
  await name.press('Enter')
  await page.getByRole('button', { name: 'Remove these results' }).dblclick()
  await expect(name).toHaveValue('june.csv')
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click()
  await expect(name).toHaveValue('Spring')
})

test('a file that is split by build opens a comparison of its builds', async ({ page }) => {
  const rows = ['1.0', '1.1'].flatMap((build) =>
    ['a', 'b', 'c', 'd'].flatMap((level) =>
      Array.from({ length: 30 }, (_, n) => {
        const attempts = 1 + (n % 2) + (build === '1.1' && level === 'c' ? 5 : 0)
        return `${build}-p${n},${build},${level},${attempts},1`
      }),
    ),
  )
  const buffer = Buffer.from(['player,build,level,attempts,wins', ...rows].join('\n'))
  await page.goto('/#/playtests')
  await page.getByRole('button', { name: 'Import results' }).click()
  const dialog = page.getByRole('dialog')
  await dialog
    .getByLabel('Choose or drop an export')
    .setInputFiles({ name: 'log.csv', mimeType: 'text/csv', buffer })
  await dialog.getByRole('button', { name: /^Split/ }).click()
  await page.getByRole('menuitemradio', { name: 'a playtest for each build' }).click()
  await expect(dialog.getByRole('button', { name: 'Split: a playtest for each build' })).toBeVisible()
  await dialog.getByRole('button', { name: 'Import results' }).click()
  await expect(page).toHaveURL(/playtests\/log$/)
  await page.getByText('Compare playtests').click()
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText(
    /Before: log.csv, build 1.0.*After: log.csv, build 1.1/,
  )
  await expect(page.getByRole('table', { name: 'Changes by level' }).getByRole('row')).toContainText([
    'Verdict',
    'Within noise',
    'Within noise',
    'Harder',
    'Within noise',
  ])
})

test('a spike leads from Problems to the chart and to its item, and raw figures can be shown', async ({
  page,
}) => {
  await page.goto('/#/problems')
  await page.getByRole('link', { name: /“The Blind Drop” is a spike/ }).click()
  await expect(page.getByRole('group', { name: 'Attempts for a win by level' })).toContainText(
    /The Blind Drop ×\d/,
  )
  const headers = page.getByRole('table', { name: 'Results by level' }).getByRole('columnheader')
  await expect(headers.filter({ hasText: 'Adjusted' })).toHaveCount(2)
  await page.getByRole('switch', { name: 'Raw figures' }).click()
  await expect(headers.filter({ hasText: 'Adjusted' })).toHaveCount(0)
  await page.getByRole('link', { name: 'The Blind Drop' }).first().click()
  await expect(page.getByRole('heading', { name: /^Playtest.*Spike/ })).toBeVisible()
  await expect(page.getByText('Adjusted win rate')).toBeInViewport()
})

test.describe('with two games', () => {
  test.use({ sampleGames: ['lantern-leap', 'sudoku'] })

  test('the screen starts from the game that was last on screen', async ({ page }) => {
    await page.goto('/#/library?game=sudoku')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Library')
    await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Playtests' }).click()
    await expect(page.getByText('No results for this game yet')).toBeVisible()
    await expect(page.getByRole('navigation', { name: 'Games' }).locator('[aria-current]')).toHaveText(
      /Sudoku/,
    )
  })
})
