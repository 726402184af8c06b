import { copyFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { bringGame } from './support/own-game'
import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

const NAMES = ['<b>Ash</b>', 'Birch', 'Cedar']
const level = (name) =>
  `; ${name}\n; par: 9\nS${'.'.repeat(NAMES.indexOf(name) + 1)}#\n#${'.'.repeat(NAMES.indexOf(name) + 1)}E\n\n`
const setOf = (names) => `; My set\n; of three mazes.\n\n${names.map(level).join('')}`
const button = (scope, name) => scope.getByRole('button', { name, exact: true })

test('a track goes back to the game in its new order, and to the producer as a report', async ({
  page,
  context,
}, testInfo) => {
  await page.goto('./#/library')
  await page.getByRole('heading', { name: 'Library' }).waitFor()
  await bringGame(page, 'woods.txt', setOf(NAMES), { rules: 'No rules' })
  await page.goto('./#/ramp/woods')
  await page.getByRole('listbox', { name: 'Slots' }).getByRole('option', { name: /Ash/ }).click()
  for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key)
  const moved = [NAMES[1], NAMES[0], NAMES[2]]
  const dialog = page.getByRole('dialog')

  await test.step('from the ramp', async () => {
    await button(page, 'Export').click()
    await expect(dialog.getByRole('row').nth(2)).toContainText('<b>Ash</b>')
    await expectAccessible(page)
    await dialog.getByText('Source format').click()
    await expect(dialog.getByLabel('The first lines')).toContainText('; My set')
    await expectAccessible(page)
    const { name, bytes } = await downloaded(page, () => button(dialog, 'Download').click())
    expect([name, bytes.toString()]).toEqual(['woods.txt', setOf(moved)])
  })

  await test.step('from the library, while it lists the track', async () => {
    await page.goto('./#/library?game=woods&track=main')
    await expect(page.getByRole('row').getByRole('link')).toHaveText(moved)
    await button(page, 'Export').click()
    const { bytes } = await downloaded(page, () =>
      page.getByRole('menuitem', { name: /^Levels as text/ }).click(),
    )
    expect(bytes.toString()).toBe(setOf(moved))
  })

  await test.step('the report', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: /search/i }).fill('report')
    await page.getByRole('option', { name: 'Make a report', exact: true }).click()
    await expect(dialog.frameLocator('iframe').getByRole('img', { name: /^Score by slot/ })).toBeVisible()
    const { name, path } = await downloaded(page, () => button(dialog, 'Download').click())
    copyFileSync(path, testInfo.outputPath(name))
    const report = await context.newPage()
    await report.goto(pathToFileURL(testInfo.outputPath(name)).href)
    await expect(report.locator('.cards li')).toContainText(moved)
    await expect(report.locator('.cards svg')).toHaveCount(3)
    await expectAccessible(report)
  })
})
