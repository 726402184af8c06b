import { dropFile } from './support/drop'
import { misbehavingProject, misdeeds, startTarget } from './support/misdeeds'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })

function countRuns(page) {
  const runs = []
  page.on('console', (message) => message.text() === 'The script ran' && runs.push(message))
  return runs
}

test('a script from a zip or a link runs only once allowed, and however it misbehaves it reaches nothing', async ({
  page,
  otherBrowser,
}) => {
  const { server, requests, address } = await startTarget()
  const runs = countRuns(page)

  await page.goto('./')
  await expectSaved(page)
  await dropFile(page, 'walks.zip', misbehavingProject(address))
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('group', { name: /^The script/ })).toContainText('No exit here')
  await expect(dialog.getByRole('row', { name: /^Walk/ })).toContainText('Not measured')
  await expectAccessible(page)
  await button(page, 'Open as a new project').click()
  await expect(page.getByRole('table', { name: 'Walks' })).toContainText('Not measured')
  await page.goto('#/problems')
  const problems = page.getByRole('list', { name: 'Problems' }).getByRole('listitem')
  await expect(problems).toHaveText([/No level of Walks is measured/])
  expect([runs.length, page.frames().length]).toEqual([0, 1])

  await button(page, 'Allow').click()
  await page.goto('#/items/walks/walk')
  await expect(page.getByText('Score 30 of 100')).toBeVisible()
  await page.getByLabel('Authored tier').selectOption('Expert')
  await page.getByLabel('Note', { exact: true }).fill('The floor is lava.')
  await button(page, 'Attach the solver’s trace').click()
  await expect(page.getByText(/still needs an approval/)).toBeVisible()
  await page.getByLabel('Your name').fill('Designer')
  await button(page, 'Request review').click()
  await page.getByRole('link', { name: 'Open or send the request' }).click()
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await button(page, 'Copy request link').click()
  await expect(page.getByText('Link copied')).toBeVisible()

  const reviewer = await otherBrowser()
  const reviewerRuns = countRuns(reviewer)
  await reviewer.goto(await page.evaluate(() => navigator.clipboard.readText()))
  await expect(reviewer.getByText(/has not been allowed to run/)).toBeVisible()
  expect([reviewerRuns.length, reviewer.frames().length]).toEqual([0, 1])
  await button(reviewer, 'Allow').click()
  await expect(reviewer.getByText(/Measured here under model v1: score 30/)).toBeVisible()
  expect(reviewerRuns).not.toEqual([])

  for (const [name, [, message]] of Object.entries(misdeeds(address))) {
    await page.goto(`#/problems?q=“${name}”`)
    await expect(problems.first()).toContainText(message)
  }
  expect(requests).toEqual([])
  server.close()
})
