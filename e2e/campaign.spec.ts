import Papa from 'papaparse'
import { openCampaign } from './support/campaign'
import { button, slot, slots } from './support/ramp'
import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const forecast = (page) => page.getByRole('status', { name: 'Drag' })

async function chooseInChapters(page, name) {
  await button(page, 'Chapters').click()
  await page.getByRole('menuitem', { name }).click()
}

test('a campaign of 200 levels is imported, mended and exported with its bosses last', async ({ page }) => {
  await openCampaign(page, 200, 63)
  await expect(page.getByRole('link', { name: /^1 error, 1 warning/ })).toBeVisible()
  await chooseInChapters(page, /^Pin by a column/)
  await expectAccessible(page)
  await button(page, 'Pin 10 slots').click()
  await page.getByRole('radio', { name: 'Board' }).check()
  await page.getByRole('link', { name: /“Quarry 3” jumps 2 tiers/ }).click()
  await expect(slots(page).getByRole('option', { selected: true })).toContainText('Quarry 3')
  await expect(page.getByRole('radio', { name: 'Board' })).toBeChecked()
  await page
    .getByRole('button', { name: /^Move “Quarry 3”/ })
    .first()
    .click()
  await expect(page.getByText('This track keeps the ramp policy.')).toBeVisible()

  await button(page, 'Export').click()
  const { bytes } = await downloaded(page, () =>
    page
      .getByRole('dialog')
      .getByRole('button', { name: /^Download/ })
      .click(),
  )
  const rows = Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true }).data
  expect(rows).toHaveLength(200)
  expect(rows.slice(60, 64).map(({ Name }) => Name)).toEqual(['Quarry 1', 'Quarry 2', 'Quarry 4', 'Quarry 5'])
  expect(rows.findIndex(({ Name }) => Name === 'Quarry 3')).toBeGreaterThan(64)
  const lasts = rows.filter(({ World }, at) => World !== rows[at + 1]?.World)
  expect(lasts.map(({ Type }) => Type)).toEqual(Array(10).fill('Boss'))
})

test('the board moves a level between chapters, and the policy and panes are edited', async ({ page }) => {
  await openCampaign(page, 50)
  await slot(page, 'Meadow boss').click()
  await page
    .getByLabel('Pinned', { exact: true })
    .and(page.locator('select'))
    .selectOption('Last in its chapter')
  await page.getByRole('separator', { name: 'Height of the curve' }).press('Home')
  await page.getByRole('radio', { name: 'Board' }).check()
  const [from, boss] = [
    await slot(page, 'Orchard 4').boundingBox(),
    await slot(page, 'Meadow boss').boundingBox(),
  ]
  await page.mouse.move(from.x + 40, from.y + 40)
  await page.mouse.down()
  await page.mouse.move(boss.x + boss.width, boss.y + 40, { steps: 5 })
  await expect(forecast(page)).toContainText('At slot 5, in “Meadow”:')
  await page.mouse.up()
  await expect(slots(page).getByRole('option').nth(5)).toContainText('Meadow boss')
  await expectAccessible(page)

  await slot(page, 'Meadow boss').click()
  for (const key of ['Space', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(forecast(page)).toContainText(
    '“Meadow boss” is pinned last in “Meadow”, but loses that place.',
  )
  for (const key of ['Escape', 'ControlOrMeta+z']) await page.keyboard.press(key)

  await slot(page, 'Orchard 1').click()
  await chooseInChapters(page, 'Rename…')
  await page.getByLabel('Name', { exact: true }).fill('Meadow')
  await expect(page.getByText('Another chapter has this name')).toBeVisible()
  await page.getByLabel('Name', { exact: true }).fill('<i>Grove</i>')
  await page.keyboard.press('Enter')

  await button(page, 'Policy').click()
  await page.getByRole('switch', { name: 'Reset at each chapter' }).uncheck()
  await expect(page.getByRole('row', { name: /^Main/ })).toContainText(/No problems\d+ errors/)
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expectSaved(page)
  await page.reload()
  await expect(page.getByRole('separator', { name: 'Height of the curve' })).toHaveAttribute(
    'aria-valuenow',
    '140',
  )
  await expect(slots(page)).toContainText('<i>Grove</i>')
  await button(page, 'Reset at each chapter').click()
  await expect(page.getByText('This track keeps the ramp policy.')).toBeVisible()

  await button(page, 'Track actions').click()
  await page.getByRole('menuitem', { name: 'Unlock the slots in order' }).click()
  await slot(page, 'Meadow 3').click()
  await page.getByLabel('Unlocks after').selectOption('Nothing: always open')
  await expect(page.getByText('“Meadow 4” now unlocks after “Meadow 2”.')).toBeVisible()
})
