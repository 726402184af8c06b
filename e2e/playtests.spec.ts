import { makeWorkbook } from '../tests/imports/sheet/make-workbook'
import { dropFile } from './support/drop'
import { expect, expectAccessible, exportProject, test } from './support/studio'

test.use({ sampleGames: ['lantern-leap'] })

const RESULTS = `user_id,room,num_attempts,num_success
${[80, 70, 10, 60, 55].flatMap((wins, at) => [1, 2, 3, 4, 5].map((player) => `p${player},${at + 1},100,${wins}`)).join('\n')}
p6,5,0,500
p1,6,4,2`

test('results alone give a curve, after a corrected column and excluded rows', async ({ page }) => {
  await page.goto('/#/playtests')
  await page.getByRole('button', { name: 'Import results' }).click()
  const dialog = page.getByRole('dialog')
  await dialog
    .getByLabel('Choose or drop an export')
    .setInputFiles({ name: 'beta.csv', mimeType: 'text/csv', buffer: Buffer.from(RESULTS) })
  await expect(dialog.getByRole('alert')).toContainText('No column names the level')
  await dialog.getByLabel('Level', { exact: true }).selectOption('room')
  await expect(dialog.getByRole('list', { name: 'Checks of the data' })).toContainText(
    'line 27: p6, 5, 0, 500',
  )
  await dialog.getByRole('checkbox', { name: 'Exclude rows with more wins than attempts' }).check()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import results' }).click()

  await expect(page).toHaveURL(/playtests\/beta$/)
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
  const { files } = await exportProject(page)
  const override = JSON.parse(new TextDecoder().decode(files['studio/overrides/lantern-leap/1-8.json']))
  expect(override).toMatchObject({
    tier: 'ordeal',
    evidence: [{ text: expect.stringMatching(/simulated players.*Win rate/s) }],
  })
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
