import { readFileSync } from 'node:fs'
import { hill, hillFolder, hillsOf } from '../tests/project/diff/hill-folder'
import { fromProjectMenu, typeInto, zipOf } from './support/projects'
import { replaceSample } from './support/sample'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

const cedar = (height) => hillsOf('EENNNNEN').with(5, hill('cedar', height, { name: 'Cedar <b>' }))

async function open(page, folder, path) {
  await replaceSample(page, zipOf(folder).buffer)
  await page.goto(path)
}

const summary = (page) => page.getByRole('main').getByRole('status')
const rows = (page, name) => page.getByRole('list', { name }).getByRole('listitem')

test('a zip is compared with the open project, and the result copied for a pull request', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await open(page, hillFolder({ items: cedar(58) }), '#/projects')
  await page.getByRole('link', { name: 'Compare', exact: true }).click()
  const choose = (file) => page.getByLabel('Choose a zip or files').setInputFiles(file)
  await choose({ name: 'cut.zip', mimeType: 'application/zip', buffer: Buffer.from('PK') })
  await expect(page.getByRole('alert')).toContainText('cut.zip: This is not a zip that can be read')
  await page.getByRole('button', { name: 'Choose another' }).click()
  await choose(zipOf(hillFolder({ items: [...cedar(41), hill('Gone', 30)] })))

  await expect(summary(page)).toHaveText('1 new error; 2 items and 1 track changed')
  await expect(rows(page, 'Changed items')).toHaveText([
    /^Cedar <b>.*Normal41.*Hard58$/,
    /^Gone.*Normal30Removed$/,
  ])
  await expect(rows(page, 'Changes to The climb')).toHaveText(['“Gone” removed from slot 9'])
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Copy as Markdown' }).click()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '- Cedar &lt;b&gt;: Normal 41 → Hard 58; breaks the ramp at slot 7\n',
  )

  await page.getByRole('link', { name: 'Breaks the ramp at slot 7' }).click()
  await expect(page).toHaveURL(/ramp\/hills\/main\?slot=7/)
  await page.goBack()
  await page.getByRole('button', { name: 'Swap' }).click()
  await expect(summary(page)).toHaveText('1 problem resolved; 2 items and 1 track changed')
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled()
  await page.reload()
  await expect(page.getByText('choose them again')).toBeVisible()
})

test('a restore point and the folder on disk show what was edited since', async ({ page }) => {
  // The browser's private file system stands in for a folder on disk.
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('data', { create: true })
  })
  await open(page, hillFolder({ items: cedar(41) }), '#/projects')
  await page.getByRole('button', { name: 'Keep one now' }).click()
  await page.getByRole('table', { name: 'Restore points' }).getByRole('link', { name: 'Compare' }).click()
  await expect(page.getByText('Nothing changed')).toBeVisible()
  const withPoint = page.url()
  await fromProjectMenu(page, /^Save to/)
  await expect(page.getByText(/^Saved \d+ files to data/)).toBeVisible()

  await page.goto('#/items/hills/cedar')
  await typeInto(page, 'Name', 'Larch')
  await expectSaved(page)
  await page.goto(withPoint)
  await page.reload()
  await expect(rows(page, 'Changed items')).toHaveText([/^LarchRenamed from “Cedar <b>”/])

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox').fill('diff')
  await page.getByRole('option', { name: 'Compare with another version' }).click()
  await page.getByRole('link', { name: /^The folder on disk/ }).click()
  await expect(summary(page)).toHaveText('No new problems; 1 item changed')
  await fromProjectMenu(page, /^Save to/)
  await expect(page.getByText('Nothing changed')).toBeVisible()
})

test('a script in the other version runs only once it is allowed', async ({ page }) => {
  const game = 'studio/games/cold-storage'
  const sample = (path) => readFileSync(`public/data/${game}/${path}`, 'utf8')
  const script = readFileSync('src/games/own/engine/templates/sokoban.js', 'utf8').split('\n')
  const hills = hillFolder({ items: cedar(41) })
  await open(page, hills, '#/compare')
  await page.getByLabel('Choose a zip or files').setInputFiles(
    zipOf({
      ...hills,
      [`${game}/game.json`]: sample('game.json'),
      [`${game}/model.json`]: { ...JSON.parse(sample('model.json')), rules: { script } },
      [`${game}/items.jsonl`]: sample('items.jsonl')
        .split('\n')
        .find((line) => line.includes('First Delivery')),
    }),
  )
  await expect(rows(page, 'Changed items')).toHaveText([/Not measured/])
  await expect(page.getByText('its script has not been allowed to run')).toBeVisible()
  await page.getByRole('button', { name: 'Allow' }).click()
  await expect(rows(page, 'Changed items')).toHaveText([/^First Delivery.*Easy\d+Removed$/])
})
