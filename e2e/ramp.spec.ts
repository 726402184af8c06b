import { boardOf, measurementOf, press } from './support/editor'
import { hill, openHills } from './support/hills'
import { button, expectOrder, slot, slots } from './support/ramp'
import { expect, expectAccessible, exportProject, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

async function openRamp(page, items) {
  await openHills(page, items)
  await page.goto('#/ramp/hills')
  await expect(page.getByText('This track keeps the ramp policy.')).toBeVisible()
}

/** Picks a row up and holds it over a share of another's height. */
async function hold(page, row, over, share) {
  const [from, to] = [await row.boundingBox(), await over.boundingBox()]
  await page.mouse.move(from.x + 60, from.y + from.height / 2)
  await page.mouse.down()
  await page.mouse.move(to.x + 200, to.y + to.height * share, { steps: 6 })
}

test('a drag warns of what it would break, and the offered fix mends it', async ({ page }) => {
  await openRamp(page)
  await hold(page, slot(page, 'Mound'), slot(page, 'Peak'), 0.9)
  await expect(page.getByRole('status', { name: 'Drag' })).toContainText('At slot 4: “Mound” drops 3 tiers')
  await expect(page.getByRole('link', { name: /^0 errors,/ })).toBeVisible()
  await page.mouse.up()
  await expectOrder(page, 'Slope', 'Ridge', 'Peak', 'Mound')
  await expect(page.getByRole('link', { name: /^1 error,/ })).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Problems', exact: true }).click()
  await expectAccessible(page)
  await page.getByRole('link', { name: /drops 3 tiers/ }).click()
  await expect(slots(page).getByRole('option', { selected: true })).toContainText('Mound')
  await page.getByRole('button', { name: /^Move “Mound”/ }).click()
  await expect(page.getByText('This track keeps the ramp policy.')).toBeVisible()
  await expect(page.getByRole('link', { name: /^0 errors,/ })).toBeVisible()
})

test('slots move by keyboard, and their unlocks follow', async ({ page }) => {
  await openRamp(page)
  await button(page, 'Track actions').click()
  await page.getByRole('menuitem', { name: 'Unlock the slots in order' }).click()
  await expect(button(page, 'Track actions')).toBeFocused()
  await slots(page).focus()
  for (const key of ['Shift+ArrowDown', 'Space', 'End']) await page.keyboard.press(key)
  await expect(page.getByRole('status', { name: 'Drag' })).toContainText('At slot 3: “Mound” drops')
  await page.keyboard.press('Space')
  await expectOrder(page, 'Ridge', 'Peak', 'Mound', 'Slope')
  for (const key of ['Home', 'ArrowDown', 'Alt+ArrowUp']) await page.keyboard.press(key)
  await expectOrder(page, 'Peak', 'Ridge', 'Mound', 'Slope')
  await slot(page, /^2 Ridge/).click()
  await expect(page.getByLabel('Unlocks after').locator('option:checked')).toHaveText('Peak, the slot before')
})

test('a track is planned, filled from the library, and previewed', async ({ page }) => {
  const spare = [5, 15, 28, 35, 45, 60, 70, 90].map((height) => hill(`h${height}`, `Hill ${height}`, height))
  await openRamp(page, [
    hill('a', 'Mound', 10),
    hill('b', 'Slope', 30),
    hill('c', 'Ridge', 55),
    hill('d', 'Peak', 80),
    ...spare,
    hill('made', 'Made hill', 99, { class: 'generated' }),
  ])
  await slot(page, 'Slope').click()
  await button(page, 'Empty slot').click()
  await page.getByLabel('Target', { exact: true }).selectOption('Normal')
  await page.getByLabel('Flavour text').fill('<b>Mind the scree</b>')
  await page.getByRole('tab', { name: 'Library' }).click()
  await page.getByRole('searchbox', { name: 'Search the library' }).fill('made')
  await page.getByRole('option', { name: /^Made hill/ }).dblclick()
  await expect(page.getByText(/“Made hill” was not added: .*Fits the slot’s target/)).toBeVisible()
  await page.getByRole('searchbox', { name: 'Search the library' }).fill('')
  await hold(page, page.getByRole('option', { name: /^Hill 35/ }), slot(page, 'Empty slot'), 0.5)
  await expect(page.getByRole('status', { name: 'Drag' })).toContainText('At slot 3: breaks nothing')
  await page.mouse.up()
  await expectOrder(page, 'Mound', 'Slope', 'Hill 35', 'Ridge', 'Peak')

  await page.getByRole('listbox', { name: 'Library' }).focus()
  for (const key of ['Home', 'Enter']) await page.keyboard.press(key)
  await expect(slots(page).getByRole('option').nth(3)).toContainText('Hill 5')

  await button(page, 'Player’s view').click()
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Hill 35' })).toContainText(
    '<b>Mind the scree</b>',
  )
})

test('search offers the ramp’s actions, and the slot keys work after a click on the curve', async ({
  page,
}) => {
  await openRamp(page)
  await page.getByRole('img', { name: /^Score by slot/ }).click({ position: { x: 60, y: 60 } })
  await page.keyboard.press('Alt+ArrowDown')
  await expectOrder(page, 'Slope', 'Mound', 'Ridge', 'Peak')
  for (const key of ['Delete', 'n']) await page.keyboard.press(key)
  await expectOrder(page, 'Slope', 'Ridge', 'Empty slot', 'Peak')

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('fill the track')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: /^Fill/ })).toBeVisible()
})

test('a track says which of its levels cannot be won, and the game is not given it', async ({ page }) => {
  await page.goto('./#/editor/stuck-door')
  await expect(measurementOf(page)).toContainText('Solved')
  await press(page, 'd')
  await (await boardOf(page)).stroke([6, 2])
  await expect(measurementOf(page)).toContainText('Unsolvable')
  await page.goto('./#/ramp/levels/main')
  await page.getByRole('link', { name: /^Slot 1\. “Stuck Door” has no tier.*Unsolvable/ }).click()
  const { files } = await exportProject(page)
  expect(new TextDecoder().decode(files['progression/index.json'])).not.toContain('stuck-door')
  await page.getByRole('link', { name: 'Stuck Door', exact: true }).click()
  await expect(page.getByText('This level cannot be solved')).toBeVisible()
})
