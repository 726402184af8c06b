import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from '../tests/conformance/outside-data'
import { drawPack } from '../tests/games/levels/draw'
import { differing, filesOf, gameFolder, packFiles } from '../tests/project/gameFolder'
import { chooseFiles, expectHeading, fromProjectMenu, openSmallGame, zipOf } from './support/projects'
import { expect, expectAccessible, expectSaved, exportProject, test } from './support/studio'

test.use({ sampleGames: [] })

const filesIn = async (page) => new Map(Object.entries((await exportProject(page)).files))

test("a real game's folder is measured, played to the exit, and still there after a reload", async ({
  page,
}) => {
  test.skip(!hasOutsideData, NO_OUTSIDE_DATA)
  await page.goto('./')
  await fromProjectMenu(page, 'Import…')
  await page.getByLabel('Choose a folder').setInputFiles(outsideData('levels', 'he-walks-unseen'))
  await expect(page.getByRole('row', { name: /Variant Hall.*Normal.*Easy/ })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Open as a new project' }).click()

  const lengths = { 'Default Lab': 10, 'Variant Hall': 9, 'Generated fixture-001': 12 }
  for (const [name, length] of Object.entries(lengths)) {
    await page.getByRole('link', { name: 'Library' }).click()
    await page.getByRole('link', { name }).click()
    await expect(page.getByText(`Solved in ${length} actions, the fewest possible.`)).toBeVisible()
    await expect(page.locator('.recharts-radar-polygon')).toBeVisible()
  }
  await page
    .getByRole('group', { name: 'Playback' })
    .getByRole('button', { name: 'Play', exact: true })
    .click()
  await expect(page.getByText('Step 12 of 12')).toBeVisible()

  await expectSaved(page)
  await page.reload()
  await expectHeading(page, 'Generated fixture-001')
  await page.getByRole('link', { name: 'Library' }).click()
  await expect(page.getByText('3 levels', { exact: true })).toBeVisible()
})

test('a zip is exported again with every byte, and a failed import changes nothing', async ({ page }) => {
  await openSmallGame(page)
  const exported = await filesIn(page)
  expect(differing(filesOf(gameFolder()), exported)).toEqual([
    'difficulty.model.v1.json',
    'studio/project.json',
  ])
  await expect(page.getByRole('button', { name: 'Saved and exported' })).toBeVisible()

  await fromProjectMenu(page, 'Import…')
  for (const [spoilt, message] of [
    [{ 'index.json': '{\n<<<<<<< HEAD\n}' }, 'index.json, line 2: The file holds merge-conflict markers'],
    [{ 'studio/project.json': { formatVersion: 99 } }, 'It was left untouched'],
    [{ '../up.json': {} }, '../up.json: This path leaves the folder'],
  ]) {
    await page.getByLabel('Choose a zip or files').setInputFiles(zipOf({ ...gameFolder(), ...spoilt }))
    await expect(page.getByRole('alert')).toContainText(message)
  }
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  expect(differing(exported, await filesIn(page))).toEqual([])
})

test('a project whose manifest is broken opens, says so, and lets nothing overwrite its levels', async ({
  page,
}) => {
  const folder = {
    ...gameFolder(),
    'studio/project.json': { formatVersion: 1, name: 'Merged' },
    'index.json': '{',
  }
  await page.goto('./')
  await chooseFiles(page, zipOf(folder))
  const openAsNew = page.getByRole('button', { name: 'Open as a new project' })
  const firstPlace = await openAsNew.boundingBox()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  expect(await openAsNew.boundingBox()).toEqual(firstPlace)
  await openAsNew.click()
  await expect(page.getByText('Your other project is under Projects')).toBeVisible()
  await page.getByRole('link', { name: 'Level editor' }).click()
  await expectHeading(page, 'Levels could not be opened')
  await expect(page.getByRole('main').getByRole('alert')).toContainText('index.json')
  await expectAccessible(page)
  for (const path of [
    'library?game=levels',
    'ramp/levels',
    'model/levels',
    'playtests/levels',
    'items/levels/a',
  ]) {
    await page.goto(`./#/${path}`)
    await page.reload()
    await expectHeading(page, 'Levels could not be opened')
  }
  await page.goto('./#/review')
  await expect(page.getByText('Overrides of Levels are not listed')).toBeVisible()

  await chooseFiles(page, zipOf(gameFolder()))
  await page.getByRole('button', { name: 'Add to this project' }).click()
  await expect(page.getByText(/^Nothing was changed. index.json/)).toBeVisible()
  expect(differing(filesOf(folder), await filesIn(page))).toEqual([])
})

test('dropped packs are previewed with their faults, added, and taken back from a restore point', async ({
  page,
}) => {
  await openSmallGame(page)
  const name = '<img src=x onerror=alert(1)>'
  const loose = {
    ...packFiles('new', drawPack(['@.X'], { name })),
    'half.level.json': '{ "map": ',
    'hall.level.json': drawPack(['@.......X']).level,
  }
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer()
      for (const [path, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], path))
      return transfer
    },
    [...filesOf(loose)].map(([path, bytes]) => [path, [...bytes]]),
  )
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
  await expect(page.getByRole('alert')).toContainText('half.level.json, line 1, column 10')
  await expect(
    page.getByRole('row', { name: 'Replaced Level “Hall” Only its hall.level.json.' }),
  ).toBeVisible()
  const hall = page.getByRole('row', { name: /^Hall hall.*invalid/ })
  const score = (await hall.getByText(/^score \d+$/).innerText()).replace('score ', '')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Add to this project' }).click()
  await expect(
    page.getByRole('row', { name: /Hall/ }).getByText(score, { exact: true }).first(),
  ).toBeVisible()
  await expect(page.getByRole('link', { name })).toBeVisible()
  await expect(page.getByText('4 levels', { exact: true })).toBeVisible()

  await page.getByRole('link', { name: 'Projects' }).click()
  await page
    .getByRole('row', { name: /Before: Import/ })
    .getByRole('button', { name: 'Restore' })
    .click()
  await expect(page.getByRole('row', { name: /Before: Restore/ })).toBeVisible()
  await page.getByRole('link', { name: 'Library' }).click()
  await expect(page.getByText('2 levels', { exact: true })).toBeVisible()
})

test('files that hold no level say what to choose', async ({ page }) => {
  await page.goto('./')
  await chooseFiles(page, { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from('x') })
  await expect(page.getByRole('alert')).toContainText('photo.png: No levels were recognised in this file')
})
