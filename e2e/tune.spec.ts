import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })

async function enter(field, text) {
  await field.fill(text)
  await field.press('Enter')
}

test('a designer adds an activity, then tunes Elo twice and loses nothing', async ({ page }) => {
  await page.goto('/#/simulator')
  await page.getByRole('slider', { name: 'Slow is over' }).fill('30')
  await expect(page.getByText('“Monitor over” (45 s) can only fire')).toBeVisible()

  await button(page, 'Activities and messages…').click()
  await button(page, 'New activity').dblclick()
  await enter(page.getByLabel('Activity name'), 'Memory')
  await enter(page.getByLabel('Name of parameter 1'), 'pairs')
  await button(page, 'Add a parameter').click()
  await enter(page.getByLabel('Name of parameter 2'), 'pairs')
  await expect(page.getByRole('alert')).toContainText('already has a column called “pairs”')
  await button(page, 'Remove parameter').click()
  await button(page, 'Remove band 3').click()
  await button(page, 'Delete the activity').click()
  await button(page.getByRole('dialog'), 'Undo').click()
  await page.getByLabel('pairs, band 2').fill('6')
  await expectAccessible(page)
  await page.reload()

  await page.getByRole('link', { name: 'Tune' }).click()
  await page.getByRole('combobox', { name: 'Rule set' }).selectOption('As written')
  await expect(page.getByText('The first draft of the rules')).toBeVisible()
  await button(page, 'Undo').last().click()
  await page.getByLabel('Method').selectOption('Elo')
  await enter(page.getByLabel('Children a scenario'), '10')
  await button(page, 'Search for better rules').click()
  await expect(page.getByRole('table', { name: 'Changes to the rule set' })).toContainText('Least step')
  await button(page, 'Accept the changes').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('option', { selected: true }).first()).toHaveText('Elo (edited)')
  await button(page, 'Accept the changes').click()
  await expect(page.getByRole('link', { name: 'Ship these rules' })).toBeVisible()

  await enter(page.getByLabel('Sweet spot to'), '25')
  await button(page, 'Search again').click()
  await expect(button(page, 'Accept the changes')).toBeEnabled()
  await enter(page.getByLabel('Sweet spot to'), '30')
  await expect(button(page, 'Accept the changes')).toBeDisabled()
  await enter(page.getByLabel('Sweet spot to'), '25')
  await button(page, 'Accept the changes').click()
  await expect(page.getByRole('option', { name: /^Elo, tuned( 2)?$/ })).toHaveCount(2)

  const rules = JSON.parse((await downloaded(page, () => button(page, 'Export').click())).bytes.toString())
  expect(rules.method).toBe('elo')
  expect(rules.activities.own).toEqual([
    {
      name: 'Memory',
      bands: [
        { from: 0, pairs: 3 },
        { from: 0.4, pairs: 6 },
      ],
    },
  ])
})
