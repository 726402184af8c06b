import { hill, openHills } from './support/hills'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const expectWarnings = (page, n) =>
  expect(page.getByRole('link', { name: new RegExp(`^0 errors, ${n} warning`) })).toBeVisible()

/** Four times from Easy to Hard, and gently down again. */
const SAW = [1, 2, 3, 4].flatMap((n) => [
  hill(`low${n}`, `Low ${n}`, 10),
  hill(`boss${n}`, `Boss ${n}`, 60),
  hill(`rest${n}`, `Rest ${n}`, 30),
  hill(`flat${n}`, `Flat ${n}`, 30),
])

test('warnings are accepted one by one and as a group, lapse with their items, and are reopened', async ({
  page,
}) => {
  await openHills(page, SAW, { placed: 14 })
  await page.goto('#/ramp/hills?slot=2')
  const own = page.getByRole('list', { name: 'Problems of this track' })
  await expect(own.getByRole('button', { name: /Spike 4 Slots 2, 6, 10 and 1 more/ })).toBeVisible()
  await button(own.getByRole('list', { name: 'Spike' }), 'Accept').click()
  await page.getByLabel('Reason').fill('<b>Bosses</b> are meant to hurt')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Give your name')
  await expectAccessible(page)
  await page.getByLabel('Your name').fill('Designer')
  await page.keyboard.press('Enter')
  await page.getByRole('link', { name: '1 warning accepted as intended' }).click()
  const accepted = page.getByRole('list', { name: 'Accepted warnings' })
  await expect(accepted).toContainText('Designer: <b>Bosses</b> are meant to hurt')

  await page.goto('#/problems')
  await button(page.getByRole('listitem').filter({ hasText: /^Spike/ }), 'Accept all 3').click()
  await page.getByLabel('Reason').fill('So are these')
  await button(page, 'Accept 3 warnings').click()
  await expectSaved(page)
  await page.reload()
  await expectWarnings(page, 3)

  await page.goto('#/ramp/hills?slot=1')
  await page.getByRole('listbox').focus()
  await page.keyboard.press('Delete')
  await page.goto('#/problems')
  const lapsed = page.getByRole('list', { name: 'Lapsed waivers' })
  await expect(lapsed).toContainText(/“Boss 1” jumps 2 tiers.*is gone/)
  await expectAccessible(page)
  await button(lapsed, 'Clear').click()
  await button(accepted, 'Reopen all 3').click()
  await expectWarnings(page, 6)
  await expect(accepted.or(lapsed)).toHaveCount(0)
})

test('a file’s problem leads to the lines round its place, and cannot be accepted', async ({ page }) => {
  const track = JSON.stringify({ id: 'b', title: 'B', order: 1, slots: [{ id: 's', itemId: 7 }] }, null, 2)
  await openHills(page, undefined, { files: { 'studio/games/hills/tracks/b.json': track } })
  await page.goto('#/problems')
  await page.getByRole('link', { name: /File cannot be read/ }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('studio/games/hills/tracks/b.json')
  await expect(page.locator('mark')).toHaveText('"itemId": 7')
  await expect(button(page, 'Accept')).toHaveCount(0)
})
