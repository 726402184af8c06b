import { readFileSync } from 'node:fs'
import { typeInto } from './support/projects'
import { expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: ['sudoku'] })

const frozen = (file) => readFileSync(`tests/frozen/${file}`, 'utf8')
const { givens: EXPERT, trace } = JSON.parse(frozen('sudoku-run-2.json'))
const FIRST_RELEASE = { 'difficulty-studio:sudoku-game': frozen('sudoku-game.json') }

const button = (page, name) => page.getByRole('button', { name, exact: true })
// Finding each of many cells by its role and name is slow.
const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`)
const games = (page) => page.getByRole('table', { name: 'Unfinished games' }).locator('tbody tr')

/** Puts saved games in the browser, as an earlier visit would have left them. */
async function store(page, entries) {
  await page.addInitScript((all) => {
    if (localStorage.length === 0)
      for (const [key, text] of Object.entries(all)) localStorage.setItem(key, text)
  }, entries)
}

/** Makes the strikes and placements of a trace by keyboard. */
async function play(page, steps) {
  for (const [, name, sign, digit] of steps.join(' ').matchAll(/(r\dc\d)([=-])(\d)/g)) {
    await cell(page, name).focus()
    for (const key of sign === '=' ? [digit] : ['x', digit, 'x']) await page.keyboard.press(key)
  }
}

test('a proof takes the player’s own strikes, and stays under the contract that it began with', async ({
  page,
}) => {
  await store(page, { ...JSON.parse(frozen('sudoku-games-2.json')), ...FIRST_RELEASE })
  await page.goto('/#/model/sudoku?tab=settings')
  await typeInto(page, '3D Medusa at Expert: Most links', '0')
  await page
    .getByRole('button', { name: /^(Preview|Review|Save)/ })
    .last()
    .click()
  await expect(page.getByRole('dialog')).toContainText('Crossroads')
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()

  await page.goto('/#/sudoku')
  await expect(games(page)).toContainText([
    /Crossroads.*Paused.*Expert.*Proof.*5:12/,
    /Crossroads.*Fiendish.*Proof.*0:42/,
  ])
  await page.getByRole('link', { name: 'Resume Crossroads' }).first().click()
  await expect(page.getByText('Judged under contract 1.0')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await button(page, 'Go on').click()
  await cell(page, 'r1c1').click()
  await page.keyboard.press('4')
  await expect(page.getByText('4 in r1c1 does not follow')).toBeVisible()
  await expect(page.getByText('Judged under contract 1.0')).toBeVisible()

  await button(page, 'Strike').click()
  await expect(cell(page, 'r1c1')).toHaveAccessibleName(/^r1c1, candidates 4 6,/)
  await button(page, 'Strike 4').click()
  await expect(page.getByText('4 stays in r1c1')).toBeVisible()
  await cell(page, 'r6c6').click()
  await button(page, 'Strike 2').click()
  await expect(page.getByText('Struck 2 from r6c6: 3D Medusa.')).toBeVisible()
  await expect(cell(page, 'r6c6')).toHaveAccessibleName(/struck 2$/)
  await expectAccessible(page)
  await button(page, 'Strike').click()

  await play(page, trace.steps.slice(trace.steps.indexOf('MULTI_COLORING r6c6-2') + 1))
  await expect(page.getByRole('heading', { name: 'Best times: Expert, Proof' })).toBeVisible()
  await expect(page.getByRole('table', { name: 'Best times' })).toContainText(
    '1 refused digit and 1 refused strike',
  )
  await button(page, 'Verify again').click()
  await expect(page.getByText('The proof holds')).toBeVisible()
})

test('every unfinished game is kept, whichever tab plays it', async ({ page, context }) => {
  await store(page, { ...FIRST_RELEASE, 'difficulty-studio/sudoku-game/damaged': '{' })
  await page.goto(`/#/sudoku/play/${EXPERT}`)
  await expect(cell(page, 'r3c5')).toHaveAccessibleName('r3c5, 3')
  await expect(page.getByText('This game began under the earlier rule')).toBeVisible()

  const other = await context.newPage()
  await other.goto(page.url())
  await play(other, ['r3c3=9'])
  await expect(cell(page, 'r3c3')).toHaveAccessibleName('r3c3, 9')
  await play(page, ['r1c9=3'])
  await expect(cell(other, 'r1c9')).toHaveAccessibleName('r1c9, 3')
  await button(other, 'Pause').click()
  await expect(button(page, 'Go on')).toBeVisible()

  await other.goto(`/#/sudoku/play/${EXPERT.replaceAll(/[12]/g, (digit) => String(3 - digit))}`)
  await button(other, 'Start').click()
  await page.goto('/#/sudoku')
  await expect(games(page)).toContainText([/Standard/, /Crossroads.*Paused.*Proof/])
  await other.close()
  await expect(page.getByText('1 unfinished game cannot be read')).toBeVisible()
  await button(page, 'Discard Crossroads').dblclick()
  await expect(games(page)).toHaveCount(1)
  await page.locator('[aria-live=polite]').getByRole('button', { name: 'Undo' }).click()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Resume Crossroads' }).click()
  await button(page, 'Go on').click()
  await expect(page.getByRole('timer')).toHaveText(/^(0:[45]|[1-9]:)/)
  await button(page, 'Take back').click()
  await expect(cell(page, 'r1c9')).toHaveAccessibleName('r1c9, empty')
  await expect(cell(page, 'r3c3')).toHaveAccessibleName('r3c3, 9')

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await play(page, ['r1c9=3'])
  await expect(page.getByText('This game is not being saved')).toBeVisible()
  await expect(cell(page, 'r1c9')).toHaveAccessibleName('r1c9, 3')
})
