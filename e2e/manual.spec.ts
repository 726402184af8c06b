import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: ['lantern-leap'] })

test('a newcomer opens a screen’s help, follows its links, searches the manual and goes back', async ({
  page,
}) => {
  const heading = (name) => page.getByRole('heading', { name, exact: true })
  await page.goto('#/model')
  await page.getByRole('button', { name: 'Help for this screen' }).dblclick()
  await expect(heading('Models')).toBeFocused()
  await expect(heading('Models')).toBeInViewport()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'promotion checks' }).click()
  await expect(heading('Arrange and Fill')).toBeInViewport()
  await page.reload()
  await expect(heading('Arrange and Fill')).toBeInViewport()
  await page.goBack()
  await page.goBack()
  await expect(page).toHaveURL(/#\/model$/)

  await page.keyboard.press('Control+k')
  await page.getByRole('combobox', { name: /^Search/ }).fill('XDG_CACHE_HOME')
  await expect(page.getByRole('option', { name: /Cores and the cache/ })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(heading('Cores and the cache')).toBeInViewport()

  await page
    .getByRole('navigation', { name: 'Manual' })
    .getByRole('link', { name: 'Measure your levels' })
    .click()
  await expect(heading('Measure your levels')).toBeInViewport()
  const example = await downloaded(page, () => page.getByRole('link', { name: 'these four mazes' }).click())
  expect(example.bytes.toString()).toContain('The rink')

  await page.goto('#/manual/nothing')
  await expect(page.getByText('There is no such page in the manual')).toBeVisible()
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto('#/items/lantern-leap/1-6')
  await expect(heading('Moth Orchard')).toBeVisible()
  await page.getByRole('button', { name: 'Screens' }).click()
  await page.getByRole('button', { name: 'Help for this screen' }).click()
  await expect(heading('Spreadsheets')).toBeVisible()
  await page.goto('#/manual/benchmarks')
  await expect(heading('Benchmarks')).toBeVisible()
})
