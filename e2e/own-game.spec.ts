import { dropFile } from './support/drop'
import { chooseFiles, expectHeading, zipOf } from './support/projects'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const corridor = (name, pushes) =>
  [`; ${name}`, '#'.repeat(pushes + 4), `#@$${' '.repeat(pushes - 1)}.#`, '#'.repeat(pushes + 4)].join('\n')
const setOf = (pushesByName) =>
  Buffer.from(
    Object.entries(pushesByName)
      .map((level) => corridor(...level))
      .join('\n\n'),
  )

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const card = (scope, list, name) =>
  scope.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: name })

test('a Sokoban file becomes a rated game, is played, outlasts a reload, and takes a newer file', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog')
  await page.goto('./')
  await dropFile(page, 'crates.xsb', setOf({ Porch: 3, Hall: 7, Cellar: 11, Attic: 20 }))
  await expect(dialog.getByRole('radio', { name: /^Sokoban/ })).toBeChecked()
  await expect(card(dialog, 'Added levels', 'Attic')).toContainText(/Expert\d+/)
  await expectAccessible(page)
  await button(dialog, 'Add 4 levels').dblclick()

  await expect(button(page, 'Project: Crates')).toBeVisible()
  await expect(page.getByRole('navigation', { name: 'Games' }).getByRole('link')).toHaveText(['Crates 4'])
  await expect(page.getByRole('link', { name: /^(Level editor|Sudoku|Mystery)$/ })).toHaveCount(0)
  await expect(card(page, 'Crates', 'Porch')).toContainText(/Easy\d+/)
  await expect(card(page, 'Crates', 'Porch').locator('[aria-hidden] :is(svg, canvas)').first()).toBeVisible()
  await page.getByRole('link', { name: 'Hall' }).click()
  await button(page.getByRole('group', { name: 'Playback' }), 'Play').click()
  await expect(page.getByText(/7 of 7/).first()).toBeVisible()
  await page.getByLabel('Authored tier').selectOption('Hard')
  await page.getByLabel('Note', { exact: true }).fill('It is dark in here.')
  await expectSaved(page)
  await page.reload()
  await expectHeading(page, 'Hall')

  await dropFile(page, 'crates-2.xsb', setOf({ Porch: 3, Yard: 5, Hall: 7, Attic: 4 }))
  await expect(dialog.getByLabel('These levels are')).toHaveValue('crates')
  await expect(card(dialog, 'Changed levels', 'Attic')).toContainText(/Expert\d+(Easy|Normal)\d+/)
  await dialog.getByRole('radio', { name: 'No longer there 1' }).check()
  await expect(card(dialog, 'No longer there', 'Cellar')).toBeVisible()
  await dialog.getByRole('checkbox', { name: /^Remove 1 level/ }).check()
  await expectAccessible(page)
  await button(dialog, 'Update the game').click()
  const names = page.getByRole('list', { name: 'Crates' }).getByRole('link')
  await expect(names).toHaveText(['Porch', 'Yard', 'Hall', 'Attic'])
  await expect(card(page, 'Crates', 'Hall')).toContainText('Hard')

  await page.keyboard.press('ControlOrMeta+z')
  await page.goto('#/library?view=gallery')
  await expect(names).toHaveText(['Porch', 'Hall', 'Cellar', 'Attic'])
})

test('pasted text outlasts a reload, a zip with its own index is levels, and guesses can be corrected', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog')
  await page.goto('./')
  await button(page, 'Bring your own levels').click()
  await dialog.getByLabel('Or paste your levels').fill('S.#\n..E\n\nS#\n.E')
  await page.reload()
  await button(page, 'Bring your own levels').click()
  await expect(button(dialog, 'Add 2 levels')).toBeVisible()
  await button(dialog, 'Cancel').click()

  const level = (name, alias, difficulty, rows) => ({ name, alias, difficulty, rows })
  await chooseFiles(
    page,
    zipOf({
      'index.json': { levels: ['b.json', 'a.json'] },
      'a.json': level('Second', 'Peak', 'hard', ['#####', '#o.o#', '#####']),
      'b.json': level('First', 'Meadow', 'easy', ['###', '#o#', '###']),
    }),
  )
  await expect(card(dialog, 'Added levels', 'First')).toBeVisible()
  await dialog.getByLabel('Read as').selectOption('Sudoku puzzles')
  await expect(dialog).toHaveAccessibleName('Import puzzles')
  await dialog.getByLabel('Read as').selectOption('Your game’s levels')
  await dialog.getByLabel('Name', { exact: true }).selectOption('alias')
  await expect(card(dialog, 'Added levels', 'Meadow')).toBeVisible()
  await button(dialog, 'Add 2 levels').click()
  await page.getByRole('radio', { name: 'Table' }).check()
  await page.getByRole('combobox', { name: 'Author’s label' }).selectOption('Hard')
  await expect(page.getByRole('row').last()).toContainText(/Peak2Hard/)

  await page.getByRole('link', { name: 'Add a game' }).click()
  await button(page, 'New level').click()
  await dialog.getByRole('button', { name: /^Create/ }).click()
  await page.getByRole('link', { name: 'Home' }).click()
  await expect(page.getByRole('link', { name: 'Level editor' })).toBeVisible()
})
