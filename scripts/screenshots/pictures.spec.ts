import { test } from '@playwright/test'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dropFile } from '../../e2e/support/drop'
import { button } from '../../e2e/support/ramp'
import { downloaded, expect, expectSaved } from '../../e2e/support/studio'

const FOLDER = 'docs/images'
const BUSY = '[role=progressbar], [aria-busy=true], .lucide-loader-circle'

const dropExample = (page, name) => dropFile(page, name, readFileSync(`docs/examples/${name}`))

async function press(page, ...names) {
  for (const name of names) await button(page, name).click()
}

/** The sample, after someone made one level far harder, and renamed another. */
function editedSample() {
  const files = unzipSync(readFileSync('dist/app/sample.zip'))
  const path = 'studio/games/cold-storage/items.jsonl'
  const items = strFromU8(files[path])
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const item = (id) => items.find((one) => one.id === id)
  item('Loading Bay').content = { ...item('Stocktaking').content, name: 'Loading Bay' }
  item('The Pillar').content = { ...item('Two Pallets').content, name: 'The Pillar' }
  item('Three Abreast').name = 'The Long Way Round'
  files[path] = strToU8(items.map((one) => JSON.stringify(one)).join('\n'))
  return { name: 'new-levels.zip', mimeType: 'application/zip', buffer: Buffer.from(zipSync(files)) }
}

/** Each picture opens the sample at `path`, does its `steps`, and is taken once the page `shows` these words. */
const SCENES = {
  book: {
    path: 'ramp/sudoku/main',
    steps: (page) => press(page, 'Book', 'Next pages'),
    shows: /^Pages 4–5 of/,
  },
  compare: {
    path: 'compare?later=other',
    steps: (page) => page.getByLabel('Choose a zip or files').setInputFiles(editedSample()),
    shows: /^Breaks the ramp/,
  },
  curve: {
    path: 'ramp/lantern-leap/main',
    async steps(page) {
      await press(page, 'Target curve', 'Draw scores', 'Done', 'Lines')
      await page.getByRole('menuitemcheckbox', { name: /^Simulated/, checked: true }).click()
      await page.keyboard.press('Escape')
    },
    shows: /^Furthest from/,
  },
  editor: { path: 'editor/vault-job', shows: /^Solved in/ },
  fill: { path: 'ramp/levels/main', steps: (page) => press(page, 'Fill'), shows: /^Adds \d+ levels/ },
  fit: {
    path: 'simulator/fit',
    steps: (page) => press(page, 'Try a simulated log'),
    shows: 'Error on children left out',
  },
  handover: { path: 'simulator/ship', shows: 'Attempts and numbers' },
  import: {
    path: '',
    async steps(page) {
      await dropExample(page, 'levels.xsb')
      await page.getByLabel('These levels are').selectOption('A new game')
      await page.getByLabel('Name of the game').fill('Warehouse')
    },
    shows: /^Add \d+ levels/,
  },
  item: { path: 'items/cold-storage/Crossdock?step=13', shows: /^Move 13 of/ },
  mystery: { path: 'items/mystery/ivory-globe?step=4', shows: /^Step 4 of/ },
  'playtest-changes': { path: 'playtests/lantern-leap/compare', shows: 'What changed' },
  playtests: { path: 'playtests/lantern-leap', shows: 'Attempts for a win by level' },
  present: {
    path: 'simulator/child?level=18',
    steps: (page) => press(page, 'Present'),
    shows: /^Level 18 of/,
  },
  ramp: {
    path: 'ramp/levels/main',
    steps: (page) => page.getByRole('radio', { name: 'Board' }).check(),
    shows: 'Difficulty curve',
  },
  report: {
    path: 'ramp/lantern-leap/main',
    async steps(page) {
      await press(page, 'Search')
      await page.getByRole('combobox', { name: /search/i }).fill('report')
      await page.getByRole('option', { name: 'Make a report' }).first().click()
      await page.getByLabel('Report on').selectOption('Lantern Leap')
      await page.getByText('lantern-leap-report.html').waitFor()
      const { bytes } = await downloaded(page, () => press(page, 'Download'))
      await page.goto(`data:text/html;base64,${bytes.toString('base64')}`)
    },
    shows: /^Difficulty report/,
  },
  review: { path: 'review', shows: /^Measured here/ },
  simulator: { path: 'simulator/child', shows: 'What the rules decide' },
  spreadsheet: {
    path: 'library',
    async steps(page) {
      await dropExample(page, 'stages.csv')
      await page.getByLabel('Read as').selectOption('A spreadsheet of levels')
    },
    shows: 'Rows of the file',
  },
  sudoku: { path: 'items/sudoku/all-roads?step=17', shows: /^Strong link/ },
}

/** Takes the picture once no work or toast shows, and two in a row are the same. */
async function stillPicture(page) {
  await page.mouse.move(0, 0)
  let picture
  await expect(async () => {
    const before = picture
    picture = undefined
    expect(await page.locator(BUSY).or(button(page, 'Dismiss')).count()).toBe(0)
    await page.evaluate(() => document.activeElement.blur())
    picture = await page.screenshot({ animations: 'disabled' })
    expect(before?.equals(picture)).toBe(true)
  }).toPass({ timeout: 60_000 })
  return picture
}

/** On several threads, pngquant chooses a slightly different palette each time. */
const compressed = (input) =>
  execFileSync('pngquant', ['--strip', '--nofs', '-'], {
    input,
    env: { ...process.env, OMP_NUM_THREADS: '1' },
  })

test('every picture of the manual has a scene', () => {
  expect(readdirSync(FOLDER).filter((file) => !(file.replace(/\.png$/, '') in SCENES))).toEqual([])
})

for (const [name, scene] of Object.entries(SCENES))
  test(name, async ({ page }) => {
    await page.goto(`./#/${scene.path}`)
    await expectSaved(page)
    await scene.steps?.(page)
    await expect(page.getByText(scene.shows).first()).toBeVisible()
    writeFileSync(`${FOLDER}/${name}.png`, compressed(await stillPicture(page)))
  })
