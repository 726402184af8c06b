import { expectHeading } from './support/projects'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['levels', 'lantern-leap'] })

const card = (page) => page.getByRole('dialog', { name: 'Tour' })

async function expectStep(page, title, screen) {
  await expect(card(page).getByRole('heading')).toHaveText(title)
  await expectHeading(page, screen)
  await expect(card(page)).toHaveAttribute('data-side', /left|right/)
}

test('a newcomer takes the tour by keyboard, through a reload and Back, and nothing changes', async ({
  page,
}) => {
  await page.goto('')
  await page.getByRole('button', { name: 'Take the tour' }).press('Enter')
  await expectStep(page, 'A level and its solution', 'Loose Brick')
  await expect(page.getByText(/^Step 0 of/)).toBeVisible()
  await page.keyboard.press('ArrowRight')
  await expect(page.getByRole('main').getByText(/^Step 1 of/)).toBeVisible()
  await expectAccessible(page)

  await page.keyboard.press('Enter')
  await expectStep(page, 'Why it is this hard', 'Loose Brick')
  await expect(page.getByRole('heading', { name: 'Why this score' })).toBeInViewport()
  await card(page).getByRole('button', { name: 'Next' }).dblclick()
  await expectStep(page, 'Every level at a glance', 'Library')
  await page.goBack()
  await expectStep(page, 'Why it is this hard', 'Loose Brick')
  await page.goForward()
  await page.reload()
  await expectStep(page, 'Every level at a glance', 'Library')

  await test.step('a solution that plays leaves the address of a slow screen alone', async () => {
    await page.goBack()
    await page.route(/ProjectsScreen-.*js$/, (route) => setTimeout(() => void route.continue(), 900))
    await page.getByRole('main').getByRole('button', { name: 'Play', exact: true }).click()
    await page.getByRole('link', { name: 'Projects' }).click()
    await expectHeading(page, 'Projects')
    await expect(page).toHaveURL(/#\/projects$/)
    await page.unrouteAll()
    await page.goto('#/library?tour=library')
    await expectStep(page, 'Every level at a glance', 'Library')
  })

  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Model' }).click()
  await page.keyboard.press('F6')
  await expect(card(page).getByRole('button', { name: 'Return to the tour' })).toBeFocused()
  for (const [title, screen] of [
    ['Every level at a glance', 'Library'],
    ['The order of play', 'Ramp'],
    ['When you know better', 'Review'],
    ['What players did', 'Playtests'],
  ]) {
    await page.keyboard.press('Enter')
    await expectStep(page, title, screen)
  }
  await page.keyboard.press('Enter')
  await expectHeading(page, 'Sample project')
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled()
  await page.goBack()
  await expectHeading(page, 'Playtests')
  await expect(card(page)).toHaveCount(0)

  await test.step('an emptied sample is toured in a fresh copy, and stays empty', async () => {
    for (const game of ['levels', 'lantern-leap']) {
      await page.goto(`#/library?game=${game}&view=table`)
      await page.getByRole('checkbox', { name: 'Select all' }).click()
      await page.getByRole('button', { name: 'Delete', exact: true }).click()
    }
    await page.goto('#/')
    await page.getByRole('button', { name: 'Take the tour' }).click()
    await expectStep(page, 'A level and its solution', 'Loose Brick')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('main').getByRole('link', { name: 'Add a game' })).toBeVisible()
  })
})

test('levels dropped on Home become a project, from which the tour borrows the sample', async ({ page }) => {
  await page.goto('')
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n'], 'Crates.xsb'))
    return transfer
  })
  await page
    .getByRole('region', { name: 'Drop your own levels here' })
    .dispatchEvent('drop', { dataTransfer })
  await page.getByRole('button', { name: 'Add 2 levels' }).click()
  await expect(page.getByRole('button', { name: 'Project: Crates' })).toBeVisible()
  await expectSaved(page)
  await page.goto('#/')
  await expect(page.getByText('2 levels in 1 game.')).toBeVisible()
  await expect(page.getByRole('list', { name: 'From first to last' }).getByRole('link')).toHaveCount(2)
  await expect(page.getByText('Drop your own levels here')).toHaveCount(0)

  await test.step('the tour costs nothing that could be undone', async () => {
    await page.goto('#/projects')
    await page.getByLabel('Name', { exact: true }).fill('Cellar')
    await page.getByRole('link', { name: 'Home' }).click()
    await page.getByRole('button', { name: 'Take the tour' }).dblclick()
    await expectStep(page, 'A level and its solution', 'Loose Brick')
    await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled()
    await card(page).getByRole('button', { name: 'Leave the tour' }).click()
    await expectHeading(page, 'Cellar')
    await page.getByRole('button', { name: /^Undo: / }).click()
    await expect(page.getByRole('button', { name: 'Project: Crates' })).toBeVisible()
  })

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('take the tour')
  await page.getByRole('option', { name: 'Take the tour' }).click()
  await expectStep(page, 'A level and its solution', 'Loose Brick')
  await expect(card(page).getByRole('button', { name: 'Next' })).toBeFocused()
  await page.reload()
  await expectStep(page, 'A level and its solution', 'Loose Brick')
  await page.setViewportSize({ width: 390, height: 760 })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('columnheader', { name: 'Points' })).toBeInViewport({ ratio: 1 })
  for (const screen of ['Library', 'Ramp', 'Review']) {
    await page.keyboard.press('Enter')
    await expectHeading(page, screen)
  }
  await expect(page.getByRole('heading', { name: 'Claim' })).toBeInViewport()
  await page.keyboard.press('F6')
  await page.keyboard.press('Escape')
  await expectHeading(page, 'Crates')
  await expect(card(page)).toHaveCount(0)
})
