import { HILL_MODEL, openHills } from './support/hills'
import { typeInto } from './support/projects'
import { downloaded, expect, expectAccessible, test } from './support/studio'

const button = (page, name) => page.getByRole('button', { name, exact: true })

test('a model is previewed, saved as a new version, and restored', async ({ page }) => {
  await openHills(page)
  await page.goto('#/model/hills')
  await expect(page.getByText('Saturated: 83% of the levels are at 4 or more')).toBeVisible()
  await page.getByRole('group', { name: 'Wind', exact: true }).getByRole('button', { name: /^Use / }).click()
  await expect(page.getByText(/^Saturated/)).toHaveCount(0)

  await typeInto(page, 'Height: to', '0')
  await button(page, 'Preview and save').click()
  await expect(page.getByRole('dialog')).toContainText('The range must end above its start')
  await expect(button(page, 'Save as v2')).toBeDisabled()
  await page.keyboard.press('Escape')
  await typeInto(page, 'Height: to', '100')

  await typeInto(page, 'Hard starts at', '60')
  await page.getByRole('link', { name: 'Library' }).click()
  await expect(page.getByRole('row', { name: /Ridge/ })).toContainText('Hard')
  await page.goBack()
  await page.reload()
  await expect(page.getByText('0 scores and 1 tier would change')).toBeVisible()
  await button(page, 'Preview and save').click()
  await expect(
    page.getByRole('table', { name: 'Items that change tier' }).getByRole('row').last(),
  ).toHaveText(/Ridge.*Hard.*Normal/)
  await expect(
    page.getByRole('group', { name: 'Track: The climb' }).getByRole('img', { name: 'New error' }),
  ).toHaveCount(1)
  await expectAccessible(page)
  await button(page, 'Save as v2').click()
  await expect(page.getByRole('link', { name: /^1 error,/ })).toBeVisible()

  await page.getByRole('radio', { name: 'Versions' }).check()
  await button(page, 'View v1').click()
  await expect(page.getByRole('row', { name: 'Tiers › Hard › From 50 60' })).toBeVisible()
  await page.keyboard.press('Escape')
  await button(page, 'Restore v1').click()
  await expect(page.getByText(/It mends 2 problems/)).toBeVisible()
  await button(page, 'Save as v3').click()
  await expect(page.getByRole('link', { name: /^0 errors,/ })).toBeVisible()
  const file = await downloaded(page, () => button(page, 'Export v3').click())
  expect(JSON.parse(file.bytes.toString())).toEqual({ ...HILL_MODEL, modelVersion: 'v3' })
})

test("Undo takes back a draft's changes first, and the draft outlasts another tab's save", async ({
  page,
  context,
}) => {
  await openHills(page)
  await page.goto('#/items/hills/ridge')
  await typeInto(page, 'Tags', 'steep')
  await page.goto('#/model/hills')
  await typeInto(page, 'Hard starts at', '60')
  await page.getByRole('heading', { level: 1 }).click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByLabel('Hard starts at')).toHaveValue('50')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(page.getByLabel('Hard starts at')).toHaveValue('60')

  const second = await context.newPage()
  await second.goto('./#/model/hills')
  await typeInto(second, 'Height: to', '90')
  await button(second, 'Preview and save').click()
  await button(second, 'Save as v2').click()
  await expect(page.getByLabel('Height: to')).toHaveValue('90')
  await expect(page.getByLabel('Hard starts at')).toHaveValue('60')

  await button(page, 'Preview and save').click()
  await button(page, 'Save as v3').click()
  await expect(second.getByLabel('Hard starts at')).toHaveValue('60')
  await button(second, 'Undo: Save model v2').click()
  await expect(second.getByText('Not undone: Save model v2. The same thing')).toBeVisible()
  await expect(second.getByLabel('Height: to')).toHaveValue('90')

  for (const step of ['Save model v3', 'Change the unsaved model', 'Change the tags']) {
    await button(page, `Undo: ${step}`).click()
    await expect(page.getByText(`Undid: ${step}`)).toBeVisible()
  }
  await expect(page).toHaveURL(/#\/items\/hills\/ridge$/)
  await expect(page.getByLabel('Tags', { exact: true })).toHaveValue('snow')

  await typeInto(second, 'Hard starts at', '65')
  await second.close()
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('left-model-draft')))
  await page.goto('#/model/hills')
  await expect(page.getByLabel('Hard starts at')).toHaveValue('65')
})

test('a model file is checked, and one that measures otherwise is measured again for its preview', async ({
  page,
}) => {
  async function importModel(text) {
    await button(page, 'Model file').click()
    const chooser = page.waitForEvent('filechooser')
    await page.getByRole('menuitem', { name: 'Import a model file' }).click()
    await (
      await chooser
    ).setFiles({ name: 'tuned.json', mimeType: 'application/json', buffer: Buffer.from(text) })
  }
  await openHills(page)
  await page.goto('#/model/hills')
  await importModel(JSON.stringify({ ...HILL_MODEL, rampPolicy: 3 }))
  await expect(page.getByRole('dialog')).toContainText(
    'tuned.json, rampPolicy: Expected an object, but found 3.',
  )
  await page.keyboard.press('Escape')

  const [height, ...others] = HILL_MODEL.metrics
  await importModel(JSON.stringify({ ...HILL_MODEL, metrics: [{ ...height, column: 'wind' }, ...others] }))
  await expect(page.getByRole('row', { name: /Peak/ })).toHaveText(/Expert.*Easy.*80.*16/)
  await button(page, 'Cancel').click()
  await expect(button(page, 'Undo')).toBeDisabled()
})
