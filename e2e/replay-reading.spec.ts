import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })

async function openLog(page, child, minutes) {
  const rows = minutes.map((length, at) => `${child},Maze,2025-05-06T09:0${2 * at}:00Z,${length},0,true`)
  const buffer = Buffer.from(['pupil_id,activity,started,spell,errors,completed', ...rows].join('\n'))
  await page
    .getByLabel('Choose a log, or drop it here')
    .setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer })
}

async function correct(page, phrase, choice) {
  await page.getByRole('button', { name: phrase }).click()
  await page.getByRole('menuitemradio', { name: choice, exact: true }).click()
}

test('a presenter corrects the reading of a log, and the next log needs no correction', async ({ page }) => {
  const undo = page.getByRole('banner').getByRole('button', { name: /^Undo/ })
  const reading = page.getByRole('group', { name: 'How it is read' })
  await page.goto('/#/simulator/replay')
  await button(page, 'Try a simulated log').click()
  await expect(reading).toContainText('which names 100 children')
  await expect(undo).toBeDisabled()
  await button(page, 'Close the log').click()

  await openLog(page, 'zq17', [0.5, 0.25, 0.5])
  await expect(page.getByRole('alert')).toContainText('The column "duration" is missing')
  await correct(page, 'Column of the duration', 'spell')
  await correct(page, 'Unit of the duration', 'minutes')
  await expect(reading).toContainText('the median attempt lasts 30 s')
  await expect(page.getByRole('table', { name: 'Rows of the file' })).toContainText('Completed in 15 s')
  await expectAccessible(page)
  await button(page, 'How it is read').click()
  await expect(reading).toBeHidden()
  await button(page, 'Last level').click()
  await expect(page.getByRole('group', { name: 'Standard', exact: true })).toContainText('Adjusted by +0.10')

  await expectSaved(page)
  await page.reload()
  await openLog(page, 'zq18', [0.75, 0.5, 1])
  await expect(reading).toContainText('the median attempt lasts 45 s')
  await expect(page.getByText('What each rule set would have given zq18')).toBeVisible()

  await button(page, 'Guess again').click()
  await expect(page.getByRole('alert')).toContainText('The column "duration" is missing')
  await expect(undo).toHaveAccessibleName(/forget how logs are read/i)
})
