import { readFileSync } from 'node:fs'
import { typeInto } from './support/projects'
import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: ['sudoku'] })

const SAMPLE = Object.fromEntries(
  readFileSync('public/data/studio/games/sudoku/items.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ id, content }) => [id, content.givens]),
)
const [{ givens: EXPERT, solution: SOLVED }] = JSON.parse(
  readFileSync('tests/frozen/sudoku-puzzles.json', 'utf8'),
).map(({ givens, solution }) => ({ givens: givens.join(''), solution: solution.join('') }))
/** Two Expert puzzles that the sample project does not hold. */
const FRESH = [
  '000070002400080500009040063094520000000001040260000030910000000006007000030000607',
  '004000000700346080000820500027003000900000060000001700000500002510062030008000400',
]
/** The same puzzle under other digits. */
const relabelled = (givens) => givens.replace(/[1-9]/g, (digit) => String(10 - digit))
const cleared = (grid, cells) => grid.replace(/./g, (digit, cell) => (cells.includes(cell) ? '0' : digit))

const button = (page, name) => page.getByRole('button', { name, exact: true })
const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name},`) })
const explanation = (page) => page.getByRole('group', { name: 'Explanation' })

test('a designer steps through a puzzle, and checks it against another tier', async ({ page }) => {
  await page.goto('/#/items/sudoku/all-roads')
  await expect(explanation(page)).toContainText('From 24 clues')
  await expect(page.getByRole('img', { name: 'The board at the start' }).locator('text')).toHaveCount(24 + 18)
  await page.keyboard.press('ArrowRight')
  await expect(explanation(page)).toContainText(/single.*r\dc\d/)
  await expect(page).toHaveURL(/step=1$/)

  await page.getByRole('switch', { name: 'Skip singles' }).check()
  await button(page, 'Next step').click()
  await expect(explanation(page)).toContainText('Hidden pair')
  await expect(page.getByRole('list', { name: 'Steps' })).not.toContainText('Naked single')

  await button(page, 'Hardest').click()
  await expect(page.locator('[aria-current=step]')).toContainText('Forcing chain')
  const links = page.locator('[data-link]')
  const all = await links.count()
  await page.getByRole('group', { name: 'Branches' }).getByRole('button').last().click()
  await expect(explanation(page)).toContainText(/If r\dc\d is \d.*, so r\dc\d is not \d\./)
  expect(await links.count()).toBeLessThan(all)
  await expect(page).toHaveURL(/branch=\d$/)
  await page.reload()
  await expect(page.getByRole('group', { name: 'Branches' }).getByRole('button').last()).toHaveAttribute(
    'aria-pressed',
    'true',
  )

  await page.locator('.recharts-bar-rectangle').nth(16).click()
  await expect(page.getByText(/^Step 17 of/)).toBeVisible()

  await page.getByRole('tab', { name: 'Other moves' }).click()
  await page.getByRole('list', { name: 'Other moves' }).getByRole('button').first().click()
  await expect(explanation(page)).toContainText('Not played')

  await expect(page.getByText('It can ship as Fiendish.')).toBeVisible()
  await page.getByLabel('Check against').selectOption('Expert')
  await expect(page.getByRole('list', { name: 'Checks against Expert' })).toContainText(
    'which Expert does not allow',
  )
})

test('a link opens any puzzle at a step, and a broken one says why', async ({ page }) => {
  await page.goto(`/#/sudoku/steps/${relabelled(EXPERT)}?step=1`)
  await expect(explanation(page)).toContainText('Only 7 is left for r3c5.')
  await expect(page.getByText('It repeats Crossroads, turned')).toBeVisible()
  await expect(button(page, 'Add to the project')).toBeHidden()
  await page.goto(`/#/sudoku/steps/${FRESH[0]}`)
  await button(page, 'Add to the project').click()
  await expect(page).toHaveURL(/items\/sudoku\/sudoku-/)

  await page.goto(`/#/sudoku/steps/11${EXPERT.slice(2)}`)
  await expect(page.getByRole('alert')).toContainText('The digit 1 is repeated in row 1')
  await page.goto('/#/sudoku/steps/123')
  await expect(page.getByText('Expected 81 cells, but found 3')).toBeVisible()
})

test('an import shows tiers, faults and repeats, and a wrong solution stays marked', async ({ page }) => {
  await page.goto('/#/sudoku')
  await button(page, 'Import puzzles').click()
  const pasted = [
    JSON.stringify({ name: 'Misprint', givens: FRESH[0], solution: SOLVED }),
    `55${'0'.repeat(79)}`,
    EXPERT.slice(2),
    `${relabelled(EXPERT)} Mirror image`,
  ]
  await page.getByLabel('Paste puzzles').fill(pasted.join('\n'))
  const faults = page.getByRole('list', { name: 'Faults' })
  await expect(faults).toContainText('line 2: The digit 5 is repeated in row 1, at r1c1 and r1c2')
  await expect(faults).toContainText('line 3: Expected 81 cells, but found 79')
  await expect(page.getByRole('dialog').locator('[data-role=fault]')).toHaveCount(2)
  await expect(page.getByRole('radio', { name: 'A new project' })).toBeChecked()
  await page.getByRole('radio', { name: 'This project' }).check()
  await expect(page.getByText('1 already in the project')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Repeats' })).toContainText(
    'repeats the project’s “Crossroads”',
  )
  await expect(page.getByRole('list', { name: 'Puzzles', exact: true })).toContainText(
    'MisprintExpertFails A2',
  )
  await expectAccessible(page)

  const csv = `name,puzzle\nFrom a file,${FRESH[1]}`
  await page
    .getByLabel('Or choose files')
    .setInputFiles({ name: 'week.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) })
  await button(page, 'Add 2 puzzles').click()
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Export/ })
    .first()
    .click()
  const { bytes } = await downloaded(page, () =>
    page.getByRole('menuitem', { name: 'Puzzles as the contract’s JSON' }).click(),
  )
  const exported = JSON.parse(bytes.toString())
  expect(exported).toHaveLength(Object.keys(SAMPLE).length + 2)
  expect(exported.find(({ name }) => name === 'Misprint')).toMatchObject({
    solution: SOLVED.split('').map(Number),
    rating: { tier: 'expert', contract_version: '1.0', shippable: false, failed_checks: ['A2'] },
  })

  await page.goto('/#/ramp/sudoku')
  await button(page, 'Fill').click()
  await expect(page.getByRole('list', { name: 'Failed checks' })).toContainText('Import a corrected file')
  await page.getByRole('link', { name: 'Show in the library' }).click()
  await expect(page.getByRole('main').getByText('Fails A2')).toBeVisible()
  await page.getByRole('link', { name: 'Misprint' }).click()
  await page.getByRole('link', { name: 'Large view' }).click()
  await page.getByRole('link', { name: 'Its rating' }).waitFor()
  await expect(page.getByText('It cannot ship as Expert: it fails A2.')).toBeVisible()
  await page.getByRole('link', { name: 'Its rating' }).click()
  await button(page, 'Edit').click()
  await page.getByLabel('Drop its stated solution').check()
  await button(page.getByRole('dialog'), 'Save').click()
  await expect(page.getByText('It can ship as Expert.')).toBeVisible()
})

test('a puzzle is typed in by keyboard, and rated as it grows', async ({ page }) => {
  await page.goto('/#/sudoku')
  await button(page, 'Type in a puzzle').click()
  await expect(cell(page, 'r1c1')).toBeFocused()
  await page.keyboard.type('44')
  await expect(page.getByRole('alert')).toContainText('The digit 4 is repeated in row 1')
  await expect(button(page, 'Add puzzle')).toBeDisabled()
  await expectAccessible(page)
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Backspace')
  await page.keyboard.type(relabelled(EXPERT))
  await expect(page.getByRole('dialog')).toContainText(
    'It repeats Crossroads, turned, reordered or with other digits',
  )
  await expect(button(page, 'Add puzzle')).toBeDisabled()
  await button(page, 'Clear the grid').click()
  await expect(cell(page, 'r1c1')).toBeFocused()
  await page.keyboard.type(FRESH[0].slice(0, 7))
  await page.reload()
  await button(page, 'Type in a puzzle').click()
  await expect(cell(page, 'r1c8')).toBeFocused()
  await page.keyboard.type(FRESH[0].slice(7))
  await button(page, 'Clear the grid').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('dialog')).toContainText('so it is Expert')
  await page.getByLabel('Name').fill('By hand')
  await button(page, 'Add puzzle').click()
  await expect(page.getByRole('heading', { name: 'By hand' })).toBeVisible()
})

test('puzzles are generated to order, and a long search can be cancelled', async ({ page }) => {
  await page.goto('/#/sudoku')
  await button(page, 'Generate puzzles').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Seed', { exact: true }).fill('journey')
  await dialog.getByLabel('Tier').selectOption('Ultimate')
  await dialog.getByLabel('Technique that must appear').selectOption('BUG+1')
  await button(dialog, 'Generate').click()
  await expect(dialog).toContainText('No solve can use BUG+1')
  await button(dialog, 'Try BUG+1 before chains').click()
  await button(page, 'Save as 1.1').click()
  await expect(dialog).toBeFocused()
  await expect(dialog).not.toContainText('chain too')
  await dialog.getByLabel('Technique that must appear').selectOption('Hidden quad')
  await dialog.getByLabel('How many').fill('500')
  await button(dialog, 'Generate').click()
  await button(dialog, 'Cancel').click()
  await expect(dialog.getByRole('progressbar')).toBeHidden()

  await dialog.getByLabel('Tier').selectOption('Expert')
  await dialog.getByLabel('Technique that must appear').selectOption('X-Wing')
  await dialog.getByLabel('How many').fill('1')
  await button(dialog, 'Generate').click()
  await expect(dialog).toContainText('1 puzzle found')
  await expectAccessible(page)
  await button(dialog, 'Add 1 puzzle to the library').click()
  await expect(page.getByText('It can ship as Expert.')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText('X-Wing')
})

test('a changed cap makes a new version of the contract, which rates puzzles again', async ({ page }) => {
  await page.goto('/#/model/sudoku?tab=settings')
  await typeInto(page, 'Simple colouring at Advanced: Most links', '0')
  await expectAccessible(page)
  await page
    .getByRole('button', { name: /^(Preview|Review|Save)/ })
    .last()
    .click()
  await expect(page.getByRole('dialog')).toContainText('Two-tone')
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
  await page.goto('/#/items/sudoku/two-tone')
  await expect(page.getByRole('group', { name: 'Contract 1.1' })).toContainText('so it is Expert')
})

test('a Standard game records its assists, outlives a reload, and goes on its own board', async ({
  page,
}) => {
  await page.goto(`/#/sudoku/play/${cleared(SOLVED, [0, 1, 9])}`)
  await button(page, 'Start').click()
  await page.keyboard.press('Shift+Digit3')
  await expect(cell(page, 'r1c1')).toHaveAccessibleName('r1c1, pencil marks 3')
  await page.keyboard.press(SOLVED[1])
  await button(page, 'Check').click()
  await expect(page.getByText('1 digit is wrong: r1c1.')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await button(page, 'Hint').click()
  await expect(explanation(page)).toContainText('Full house')
  await expectAccessible(page)

  await page.reload()
  await expect(cell(page, 'r1c1')).toHaveAccessibleName('r1c1, pencil marks 3')
  await expect(button(page, 'Take back')).toBeEnabled()
  await expect(cell(page, 'r1c1')).toBeFocused()
  for (const key of [SOLVED[0], 'ArrowRight', SOLVED[1], 'ArrowLeft', 'ArrowDown', SOLVED[9]])
    await page.keyboard.press(key)
  await expect(page.getByText(/^Solved in/)).toBeVisible()

  await page.goto('/#/sudoku')
  const board = page.getByRole('table', { name: 'Best times' })
  await expect(board).toContainText('1 hint and 1 check')
  await page.getByRole('radio', { name: 'No-Hint' }).check()
  await expect(board).not.toContainText('1 hint')
})

test('Proof mode refuses what the tier cannot justify, and its trace verifies again', async ({ page }) => {
  await page.goto(`/#/sudoku/play/${cleared(SOLVED, [0, 1])}`)
  await page.getByRole('radio', { name: /^Proof/ }).check()
  await button(page, 'Start').click()
  await expect(button(page, 'Hint')).toBeHidden()
  await page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name: SOLVED[1] }).dblclick()
  await expect(page.getByText(`${SOLVED[1]} in r1c1 does not follow`)).toBeVisible()
  for (const key of [SOLVED[0], 'ArrowRight', SOLVED[1]]) await page.keyboard.press(key)

  const { path, bytes } = await downloaded(page, () => button(page, 'Export').click())
  expect(JSON.parse(bytes.toString()).steps).toEqual([
    `FULL_HOUSE r1c1=${SOLVED[0]}`,
    `FULL_HOUSE r1c2=${SOLVED[1]}`,
  ])
  await expect(page.getByRole('table', { name: 'Best times' })).toContainText('1 refused digit')
  await expectAccessible(page)

  await page.goto('/#/sudoku')
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Verify a proof trace').click(),
  ])
  await chooser.setFiles(path)
  await expect(page.getByText('All 2 steps hold at Novice, and solve the puzzle.')).toBeVisible()
})
