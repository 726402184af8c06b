import { expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const guide = (page) => page.getByRole('status', { name: 'The guide says' })
const verdict = (page) => page.getByRole('group', { name: 'What the rules decide' })

/** The clock stands still between calls of `pass`, while timers go on running. */
async function openWithClock(page) {
  let now = Date.UTC(2025, 0, 1)
  await page.clock.setFixedTime(now)
  await page.goto('/#/simulator/play')
  return (seconds) => page.clock.setFixedTime((now += seconds * 1000))
}

async function paintByKeyboard(page) {
  const labels = await page
    .getByRole('button', { name: /^Row \d/ })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))
  let [row, column] = [1, 1]
  for (const [, toRow, toColumn, colour] of labels.flatMap((label) => [
    ...label.matchAll(/Row (\d), column (\d): needs (\w+)/g),
  ])) {
    await page.keyboard.press(String(['red', 'blue', 'yellow'].indexOf(colour) + 1))
    for (; row < Number(toRow); row++) await page.keyboard.press('ArrowDown')
    for (; column < Number(toColumn); column++) await page.keyboard.press('ArrowRight')
    for (; column > Number(toColumn); column--) await page.keyboard.press('ArrowLeft')
    await page.keyboard.press('Enter')
  }
}

/** Keeps one hand on the hedge, going by what a screen reader is told. */
async function walkByKeyboard(page) {
  const compass = ['up', 'right', 'down', 'left']
  const labyrinth = page.getByRole('application', { name: 'Labyrinth' })
  await expect(labyrinth).toBeFocused()
  for (let heading = 1; await labyrinth.isVisible();) {
    const [, open] = (await labyrinth.textContent()).split('Paths lead')
    heading = [1, 0, 3, 2].map((turn) => (heading + turn) % 4).find((way) => open.includes(compass[way]))
    await page.keyboard.press(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][heading])
  }
}

/** The first answer is double-clicked, which must not answer the next round too. */
async function count(page) {
  for (let round = 0; round < 3; round++) {
    const dots = await page.getByRole('img', { name: /^Dots:/ }).getAttribute('aria-label')
    const answer = String(dots.match(/dot\b/g).length)
    if (round === 0) await button(page, answer).dblclick()
    else await page.keyboard.press(answer)
  }
}

test('a level of each activity is played by keyboard, and the rules answer', async ({ page }) => {
  const pass = await openWithClock(page)
  await button(page, 'Start playing').click()
  await pass(25)
  await expectAccessible(page)
  await paintByKeyboard(page)
  await expect(page.getByText('Solved in 25 s, 0 mistakes')).toBeVisible()
  await expect(verdict(page)).toContainText('1 of 3 scores')

  await page.keyboard.press('Enter')
  await expect(page.getByText('8 decision points, paths 60 wide')).toBeVisible()
  await pass(20)
  await expectAccessible(page)
  await walkByKeyboard(page)
  await expect(guide(page)).toContainText('Well done!')

  await page.keyboard.press('Enter')
  await expect(page.getByText('Numbers from 1 to 5')).toBeVisible()
  await pass(15)
  await expectAccessible(page)
  await count(page)
  await expect(page.getByText('Solved in 15 s, 0 mistakes')).toBeVisible()
  await expect(verdict(page)).toContainText('the mean of 3 scores')
})

test('hints escalate at 10, 20 and 30 seconds, and a week away brings grace', async ({ page }) => {
  const pass = await openWithClock(page)
  await page.getByRole('radio', { name: 'Deutsch' }).check()
  await button(page, 'Start playing').click()
  const pointer = page.locator('[data-pointer]')
  const steps = [
    [9, 9, 'Male das Muster nach.'],
    [1, 10, 'Du schaffst das!'],
    [9, 19, 'Du schaffst das!'],
    [1, 20, 'Welche Farbe fehlt noch?'],
    [9, 29, 'Welche Farbe fehlt noch?'],
    [1, 30, 'Schau mal hier!'],
  ]
  for (const [seconds, idle, words] of steps) {
    await pass(seconds)
    await expect(page.getByText(`${idle} s`, { exact: true }).first()).toBeVisible()
    await expect(guide(page)).toContainText(words)
    await expect(pointer).toHaveCount(idle === 30 ? 1 : 0)
  }
  await expect(page.getByRole('button', { name: /needs red/ }).filter({ has: pointer })).toBeVisible()

  await button(page, 'A week').click()
  await button(page, 'Start playing').click()
  await button(page, '10 seconds').click()
  await page.getByRole('radio', { name: 'English' }).check()
  await expect(guide(page)).toContainText('You can do it!')
  await button(page, 'Quit level').click()
  await expect(verdict(page)).toContainText('by its own score of −0.30')
  await expect(guide(page)).toContainText(/simpler|easier|next time/)

  await button(page, 'A week').click()
  await expect(guide(page)).toContainText('Good to have you back!')
  await button(page, 'Next level').click()
  await page.keyboard.press('q')
  await expect(verdict(page)).toContainText('Grace after a break, 1 of 3: −0.30 counts as 0')
})

test('edits reach the next level but not the last, and the keys stay with the board', async ({ page }) => {
  const pass = await openWithClock(page)
  await button(page, 'Start playing').click()
  await pass(4)
  await button(page, 'Speak the messages').click()
  await paintByKeyboard(page)
  await expect(page.getByText('Pick a colour, then tap its cells')).toBeVisible()

  await button(page, 'Edit rules').click()
  await page.getByRole('slider', { name: 'Fast is under' }).fill('1')
  await page.getByText('Bounds and rate limit').click()
  await page.getByRole('slider', { name: 'Minimum difficulty' }).fill('0.5')
  await page.keyboard.press('Escape')
  await expect(page.getByText('Under 10 s')).toBeVisible()
  await button(page, 'Next level').click()
  await expect(page.getByRole('heading', { name: 'Level 2 at difficulty 0.50' })).toBeVisible()

  const labyrinth = page.getByRole('application', { name: 'Labyrinth' })
  const picker = page.getByRole('combobox', { name: 'Rule set' })
  await picker.focus()
  await picker.selectOption('Elo')
  await expect(labyrinth).toBeFocused()
  await picker.click()
  await expect(page.locator('select:open')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(labyrinth).toBeFocused()
  await expect(page.getByText('Under 10 s')).toBeVisible()
  await page.getByRole('radio', { name: 'Deutsch' }).click()
  await walkByKeyboard(page)
  await expect(guide(page)).toContainText('Super gemacht!')
  await expect(verdict(page)).toContainText('expected')

  await page.getByRole('radio', { name: 'Labyrinth' }).click()
  await expect(button(page, 'Next level')).toBeFocused()
})
