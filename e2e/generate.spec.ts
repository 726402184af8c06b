import { button } from './support/ramp'
import { expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

/** Generating takes as long as the machine needs. */
const GENERATED = { timeout: 60_000 }

async function generate(dialog, { tier, seed }) {
  if (tier) await dialog.getByLabel('Tier').selectOption(tier)
  await dialog.getByLabel('How many').fill('3')
  await dialog.getByLabel('Seed', { exact: true }).fill(seed)
  await dialog.getByLabel('Seed', { exact: true }).press('Enter')
}

test('a designer generates levels around a mechanic, and keeps two', async ({ page }) => {
  await page.goto('/#/library')
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Generate levels' }).click()
  const dialog = page.getByRole('dialog')
  const cards = dialog.getByRole('group', { name: 'Candidates' }).locator('label')

  await dialog.getByRole('button', { name: 'Tunnel' }).click()
  await dialog.getByRole('switch', { name: 'No others' }).check()
  await generate(dialog, { tier: 'expert', seed: '1' })
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(dialog.getByText('No candidates')).toBeVisible()

  await generate(dialog, { tier: 'easy', seed: '1' })
  await expect(cards).toHaveText(Array(3).fill(/Score \d+EasyTunnel$/), GENERATED)
  await cards.nth(0).click()
  await cards.nth(2).getByRole('checkbox').press('Space')
  await expectAccessible(page)
  const name = await cards.nth(2).locator('strong').textContent()
  await dialog.getByRole('button', { name: 'Add 2 levels to the library' }).dblclick()
  await expect(page.getByText('Added 2 levels to the library.').first()).toBeVisible()

  await page.getByRole('searchbox').fill(name)
  await expect(page.getByRole('row').filter({ hasText: name })).toContainText('Easy')
})

test('a mix of tiers outlasts Escape, other settings and a reload, and becomes a track', async ({ page }) => {
  await page.goto('/#/sudoku')
  const dialog = page.getByRole('dialog')
  const open = () => button(page, 'Generate puzzles').click()
  const add = button(dialog, 'Add 8 puzzles to a new track')
  await open()
  await dialog.getByLabel('Tier').selectOption('A mix of tiers')
  for (const [tier, count] of Object.entries({ Novice: '4', Skilled: '3', Advanced: '2' }))
    await dialog.getByRole('spinbutton', { name: tier }).fill(count)
  await dialog.getByLabel('Add to').selectOption('A new track')
  await dialog.getByLabel('Track name').fill('Spring')
  await button(dialog, 'Generate').click()
  await page.keyboard.press('Escape')

  await open()
  await expect(dialog).toContainText('9 puzzles found', GENERATED)
  await expect(dialog.getByRole('checkbox')).toHaveCount(9, GENERATED)
  await dialog.getByRole('checkbox').first().uncheck()
  await expect(add).toBeEnabled(GENERATED)
  const names = await dialog.locator('label strong').allTextContents()
  for (const [symmetry, cards] of Object.entries({ 'Half turn': 0, None: 9, Diagonal: 0 })) {
    await dialog.getByLabel('Symmetry').selectOption(symmetry)
    await expect(dialog.getByRole('checkbox')).toHaveCount(cards)
  }
  await expect(button(dialog, 'Add to a new track')).toBeDisabled()

  await page.reload()
  await open()
  await expect(dialog.getByLabel('Symmetry')).toHaveValue('diagonal')
  await button(dialog, 'Back to the last batch').click()
  await expect(dialog.locator('label strong')).toHaveText(names, GENERATED)
  await expect(dialog).toContainText('Adds 8 puzzles, in a valid order.', GENERATED)
  await expectAccessible(page)
  await add.dblclick()
  await expect(page.getByRole('heading', { name: /^8 slots/ })).toBeVisible()
  await expect(page.getByRole('listbox', { name: /slots/i })).toContainText(/Novice.*Skilled.*Advanced/)
  await expect(page.getByText('Added 8 puzzles to “Spring”.').first()).toBeVisible()

  await page.keyboard.press('ControlOrMeta+z')
  await page.goto('/#/library?game=sudoku')
  await expect(page.getByRole('row').filter({ hasText: names[1] })).toHaveCount(0)
})

test('on a phone, a refused count generates nothing, and a run outlasts Escape and can be cancelled', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto('/#/library?game=sudoku')
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Generate puzzles' }).click()
  const dialog = page.getByRole('dialog')
  const [howMany, seed] = [dialog.getByLabel('How many'), dialog.getByLabel('Seed', { exact: true })]
  const firstSeed = await seed.inputValue()

  for (const refused of ['9999999', '0', '2.5', '']) {
    await howMany.fill(refused)
    await dialog.getByRole('button', { name: 'Generate', exact: true }).click()
    await dialog.getByRole('button', { name: 'Generate with a new seed' }).click()
    await expect(howMany).toHaveValue(refused)
    await expect(seed).toHaveValue(firstSeed)
  }

  await dialog.getByLabel('Tier').selectOption('Fiendish')
  await howMany.fill('10000')
  await dialog.getByRole('button', { name: 'Generate with a new seed' }).click()
  await expect(seed).not.toHaveValue(firstSeed)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Generate puzzles' }).click()
  await expect(dialog).toContainText('of 10,000 puzzles found', GENERATED)
  await expect(dialog.getByRole('button', { name: 'Cancel' })).toBeInViewport({ ratio: 1 })
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(dialog.getByRole('progressbar')).toBeHidden()
  await expect(button(dialog, 'Generate the rest')).toBeVisible()
})

test('an empty slot is filled by promoting a candidate through the checklist', async ({ page }) => {
  await page.goto('/#/ramp/levels/time-trials')
  const slot = page.getByRole('listbox', { name: /slots/i }).getByRole('option').nth(7)
  await slot.click()
  await page.getByRole('button', { name: 'Generate candidates' }).click()
  const dialog = page.getByRole('dialog')
  const cards = dialog.getByRole('radiogroup', { name: 'Candidates' }).locator('label')
  const promote = dialog.getByRole('button', { name: 'Promote into slot 8' })
  await expect(dialog.getByLabel('Tier')).toHaveValue('normal')

  await generate(dialog, { tier: 'hard', seed: '2' })
  await cards.filter({ hasText: 'Hard' }).first().click(GENERATED)
  await expect(dialog.getByText('It is Hard, and the target is Normal.')).toBeVisible()
  await expect(dialog.getByText('7 of 8 passed')).toBeVisible(GENERATED)
  await expect(promote).toBeDisabled()

  await generate(dialog, { tier: 'normal', seed: '2' })
  const card = cards.filter({ hasText: 'Normal' }).first()
  await card.click(GENERATED)
  await expect(dialog.getByText('8 of 8 passed')).toBeVisible(GENERATED)
  await expectAccessible(page)
  const name = await card.locator('strong').textContent()
  await promote.click()
  await expect(slot).toContainText(name)
})
