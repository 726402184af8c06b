import { strToU8, zipSync } from 'fflate'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { dropFile } from './support/drop'
import { HILL_MODEL } from './support/hills'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })

/** What the script does on each level, and what the designer is told. The hoard ends by itself below 1 GB. */
const misdeeds = (address) => ({
  Loop: ['for (;;);', /did not return within 5 seconds/],
  Hoard: ['const kept = []; while (kept.length < 100) kept.push(new Uint8Array(1e7))', /out of memory/],
  Throw: ['throw new Error("No exit here")', /line \d+.*No exit here/i],
  Fetch: [`fetch("${address}")`, /fetch is not defined/],
  Import: ['throw refusal', /Failed to fetch/],
  Store: ['indexedDB.open("difficulty-studio")', /indexedDB is not defined/],
})

function projectZip(address) {
  const cases = Object.entries(misdeeds(address))
  const script = [
    'console.log("The script ran")',
    // No global gives this away, so only the frame can stop it.
    `const refusal = await Function('return import("${address}")')().catch((error) => error)`,
    'export default function rules({ name, width }) {',
    ...cases.map(([name, [code]]) => `  if (name === "${name}") { ${code} }`),
    '  return { start: 0, moves: (at) => [["right", at + 1]], won: (at) => at === width }',
    '}',
  ]
  const metrics = [{ id: 'solutionLength', label: 'Solution length', weight: 1, min: 0, max: 10 }]
  const items = [...cases.map(([name]) => name), 'Walk'].map((name, order) => {
    const content = { name, rows: ['@..'], width: 3, height: 1 }
    return JSON.stringify({ id: name.toLowerCase(), name, order, class: 'curated', tags: [], content })
  })
  const json = (value) => strToU8(JSON.stringify(value))
  return zipSync({
    'studio/project.json': json({ formatVersion: 1, name: 'From a stranger' }),
    'studio/games/walks/game.json': json({ type: 'own', name: 'Walks' }),
    'studio/games/walks/model.json': json({ ...HILL_MODEL, metrics, maxStates: 100, rules: { script } }),
    'studio/games/walks/items.jsonl': strToU8(items.join('\n')),
  })
}

function countRuns(page) {
  const runs = []
  page.on('console', (message) => message.text() === 'The script ran' && runs.push(message))
  return runs
}

test('a script from a zip or a link runs only once allowed, and however it misbehaves it reaches nothing', async ({
  page,
  otherBrowser,
}) => {
  const requests = []
  const server = createServer((request, response) => response.end(void requests.push(request.url)))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const address = `http://127.0.0.1:${server.address().port}/`
  const runs = countRuns(page)

  await page.goto('./')
  await expectSaved(page)
  await dropFile(page, 'walks.zip', projectZip(address))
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
