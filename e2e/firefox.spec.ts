import { strFromU8, unzipSync } from 'fflate'
import { differing, filesOf, gameFolder } from '../tests/project/gameFolder'
import { expectSaved, expectText, fill, goTo, press, test } from './support/firefox'
import { misbehavingProject, misdeeds, startTarget } from './support/misdeeds'
import { zipOf } from './support/projects'
import { expect, expectAccessible } from './support/studio'

const CRATES = `; Porch
#######
#@$  .#
#######

; Café
###############
#@$          .#
###############
`

async function fromProjectMenu(page, name) {
  await page.locator('button[aria-label^="Project:"]').click()
  await press(page, name)
}

async function importFile(page, path) {
  await expectSaved(page)
  await fromProjectMenu(page, 'Import…')
  const input = await page.waitForSelector('[role=dialog] input[type=file]:not([webkitdirectory])')
  await input.uploadFile(path)
}

async function exportProject(firefox, page, name) {
  await fromProjectMenu(page, 'Export as zip')
  return unzipSync(await firefox.downloaded(name))
}

async function copied(page, label) {
  await press(page, label)
  await expectText(page, 'Link copied')
  return page.evaluate(() => navigator.clipboard.readText())
}

test('in Firefox, levels are imported and measured, outlast a reload, are reviewed by link, and are exported', async ({
  firefox,
}) => {
  const page = await firefox.open()
  await importFile(page, firefox.fileOf('crates.xsb', CRATES))
  await expectText(page, /Porch Easy \d+ Café Expert \d+/)
  await expectAccessible(page)
  await page.locator('button::-p-text(Add 2 levels)').click({ count: 2 })
  await expectText(page, 'Added 2 levels')
  await press(page, 'Porch')
  await expectText(page, /Score \d+ of 100/)
  await fill(page, 'Authored tier', 'hard')
  await fill(page, 'Note', 'It is dark in here.')
  await press(page, 'Attach the solver’s trace')
  await expectText(page, 'still needs an approval')
  await expectSaved(page)

  await page.reload()
  await expectText(page, 'still needs an approval')
  await expectAccessible(page)
  await fill(page, 'Your name', 'Designer')
  await press(page, 'Request review')
  await press(page, 'Open or send the request')

  const reviewer = await firefox.open(await copied(page, 'Copy request link'), { otherBrowser: true })
  await expectText(reviewer, /Measured here under model v1: score \d+/)
  await expectText(reviewer, 'It is dark in here.')
  await fill(reviewer, 'Your name', 'Reviewer')
  await press(reviewer, 'Approve')
  const decision = await copied(reviewer, 'Copy decision link')

  await page.bringToFront()
  await goTo(page, new URL(decision).hash)
  await press(page, 'Merge the decision')
  await expectText(page, 'In effect')

  const files = await exportProject(firefox, page, 'crates.zip')
  const items = strFromU8(files['studio/games/crates/items.jsonl']).trim().split('\n').map(JSON.parse)
  expect(Object.fromEntries(items.map(({ name, content }) => [name, content.rows[1]]))).toEqual({
    Porch: '#@$  .#',
    Café: '#@$          .#',
  })
  const overrides = Object.keys(files).filter((path) => path.startsWith('studio/overrides/'))
  expect(overrides.map((path) => strFromU8(files[path])).join()).toMatch(/It is dark in here[^]*Reviewer/)
})

test('in Firefox, a game’s zip is measured and comes back byte for byte, and a stranger’s script reaches nothing', async ({
  firefox,
}) => {
  const page = await firefox.open()
  await importFile(page, firefox.fileOf('game.zip', zipOf(gameFolder()).buffer))
  await press(page, 'Open as a new project')
  await press(page, 'Hall')
  await expectText(page, /Score \d+ of 100/)
  await expectAccessible(page)
  const exported = new Map(Object.entries(await exportProject(firefox, page, 'game.zip')))
  expect(differing(filesOf(gameFolder()), exported)).toEqual([
    'difficulty.model.v1.json',
    'studio/project.json',
  ])

  const { server, requests, address } = await startTarget()
  await importFile(page, firefox.fileOf('walks.zip', misbehavingProject(address)))
  await press(page, 'Open as a new project')
  await expectText(page, 'From a stranger')
  await goTo(page, '#/problems')
  await expectText(page, 'No level of Walks is measured')
  expect(page.frames()).toHaveLength(1)
  await press(page, 'Allow')
  await goTo(page, '#/items/walks/walk')
  await expectText(page, 'Score 30 of 100')
  // Storage belongs to an origin, and the page can look into any frame that shares its own.
  const shared = await page.$$eval('iframe', (frames) =>
    frames.map((frame) => frame.contentDocument !== null),
  )
  expect(new Set(shared)).toEqual(new Set([false]))

  for (const [name, [, message]] of Object.entries(misdeeds(address))) {
    await goTo(page, `#/problems?q=“${name}”`)
    await expectText(page, message)
  }
  expect(requests).toEqual([])
  server.close()
  // Firefox logs each import that the frame refuses.
  const refusals = firefox.faults.splice(0)
  expect(refusals).not.toEqual([])
  for (const refusal of refusals)
    expect(refusal).toContain(`blocked a script (script-src-elem) at ${address}`)
})
