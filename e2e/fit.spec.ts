import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['mystery'] })

test('a presenter fits children to a log, runs on them, and goes back to the assumed ones', async ({
  page,
  otherBrowser,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.goto('/#/simulator/fit')
  await button('Try a simulated log').click()
  await expect(page.getByText('It rests on 4,000 attempts by 100 children.')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Children left out' })).toContainText('Sweet spot')
  await expectAccessible(page)

  await button('Save…').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Spring')
  await button('Save').click()
  const file = await downloaded(page, () => button('Export').click())
  expect(JSON.parse(file.bytes)).toMatchObject({ name: 'Spring', children: 100 })

  await button('Use these children').click()
  await expect(page.getByText('“Spring” rests on 4,000 attempts')).toBeVisible()
  await expectSaved(page)
  const colleague = await otherBrowser()
  await colleague.goto(page.url().replace('/population', '/tune'))
  await expect(colleague.getByText('“Spring” rests on 4,000 attempts')).toBeVisible()

  await button('Spring').click()
  await page.getByRole('menuitemradio', { name: 'Assumed children' }).click()
  await expect(page.getByText('follow assumed formulas')).toBeVisible()
  await button('Assumed children').click()
  await page.getByRole('menuitemradio', { name: 'Spring' }).click()
  await expect(page.getByText('“Spring” rests on')).toBeVisible()
})
