import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { studio } from '../tests/cli/run'
import { drawPack } from '../tests/games/levels/draw'
import { packFiles } from '../tests/project/gameFolder'
import { boardOf, measurementOf, press } from './support/editor'
import { chooseFiles, expectHeading, typeInto, zipOf } from './support/projects'
import { replaceSample, sampleOf } from './support/sample'
import { expect, expectAccessible, exportProject, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

const jsonIn = (files, path) => JSON.parse(Buffer.from(files[path]).toString())
const gameOf = (page) => page.getByRole('status', { name: 'Game' })

async function scoreOf(page) {
  await expect(measurementOf(page)).toHaveAttribute('aria-busy', 'false')
  return Number((await measurementOf(page).textContent()).match(/Score (\d+)/)[1])
}

async function openLevel(page, id) {
  await page.goto(`./#/editor/${id}`)
  await expect(measurementOf(page)).toHaveAttribute('aria-busy', 'false')
  return boardOf(page)
}

async function openImported(page, pack, entry, otherFiles = {}) {
  await replaceSample(page, sampleOf([]))
  await page.goto('./#/editor')
  const manifest = { schemaVersion: 1, packs: [{ id: 'yard', name: 'Yard', ...entry }] }
  await chooseFiles(page, zipOf({ 'index.json': manifest, ...packFiles('yard', pack), ...otherFiles }))
  await page.getByRole('button', { name: 'Open as a new project' }).click()
  await expect(page.getByRole('link', { name: 'Yard', exact: true })).toBeVisible()
  return openLevel(page, 'yard')
}

test('a level drawn from nothing is solved, made harder, won, sequenced, and scores the same on the command line', async ({
  page,
}, info) => {
  await page.goto('./#/editor')
  await page.getByRole('button', { name: 'New level' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Crossing')
  await page.keyboard.press('Enter')
  const measurement = measurementOf(page)
  await expect(measurement).toContainText('Unsolvable')
  const board = await boardOf(page)

  await board.stroke([4, 0], [4, 6])
  await press(page, 'x')
  await board.stroke([9, 3])
  await expect(measurement).toContainText('as far as (3, 3), 6 steps short of an exit')
  await expect(board.element.locator('[data-mark=reachable]')).toBeVisible()

  await press(page, 'e')
  await board.stroke([5, 0], [5, 6])
  await press(page, 'r')
  await board.stroke([5, 0])
  await expect(page.getByRole('radio', { name: 'Loop' })).toBeChecked()
  await expect(page.getByText('Repeats every 12 turns')).toBeVisible()
  for (const name of ['There and back', 'Loop']) {
    await page.getByRole('radio', { name }).check()
    await expect(page.getByText('Repeats every 12 turns')).toBeVisible()
  }

  await board.hover([4, 3])
  await expect(page.getByText('(4, 3) Wall')).toBeVisible()
  await press(page, 'Delete')
  await expect(page.getByText(/^\(4, 3\) Floor.*\sDelete erases Enemy/)).toBeVisible()
  await expect(board.pieces('enemy')).toHaveCount(1)
  await press(page, 'Delete')
  await expect(measurement).toContainText('Solved in 9 actions')
  await expect(measurement).toContainText('Easy')
  const easy = await scoreOf(page)

  await press(page, 'b')
  await board.stroke([4, 3])
  await expect(measurement).toContainText('Normal')
  const score = await scoreOf(page)
  await expect(measurement).toContainText(`+${score - easy} from ${easy}, Easy`)
  await expect(page.getByText('Before the last edit')).toBeVisible()
  await expectAccessible(page)

  await press(page, 'p ArrowLeft')
  await expect(gameOf(page)).toContainText('Refused: That is off the board')
  await press(page, 'ArrowUp z ArrowRight*5 ArrowUp ArrowRight*4 ArrowDown')
  await expect(page.getByText('Won in 11 actions')).toBeVisible()

  await page.getByRole('button', { name: 'Add to track' }).click()
  await page.getByRole('menuitem').first().click()
  const { files } = await exportProject(page)
  const folder = info.outputPath('project')
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), bytes)
  }
  const { results } = studio(['eval', '--pack-id', 'crossing', '--public-data-dir', folder, '--json']).json()
  expect(results).toMatchObject([{ verdict: 'solved', difficultyScore: score }])
  // The finale is pinned, so it stays the last.
  expect(jsonIn(files, 'progression/index.json').tracks[0].entries.slice(-2)).toMatchObject([
    { packId: 'crossing', difficulty: 'normal' },
    { packId: 'vault-job', unlock: { packId: 'crossing' } },
  ])
})

test('the keyboard alone draws a patrol and a rift, and each stroke is one undo step', async ({ page }) => {
  const board = await openLevel(page, 'stuck-door')
  const before = await scoreOf(page)
  await press(page, 'e ArrowRight*3')
  await page.keyboard.down('Shift')
  await press(page, 'ArrowRight*2')
  await page.keyboard.up('Shift')
  await expect(page.getByText('Repeats every 4 turns')).toBeVisible()
  await page.getByRole('button', { name: 'Give it its own' }).click()
  await typeInto(page, 'Range', '1')

  await board.element.focus()
  await press(page, 't ArrowLeft*4 Space ]*3 ArrowRight*2 ArrowDown*3 Space')
  await expect(page.getByLabel('At time', { exact: true })).toHaveValue('3')
  await expect(page.getByLabel('Row')).toHaveValue('3')
  await expectAccessible(page)

  await press(page, 'Control+z*5')
  await expect(board.pieces('enemy')).toHaveCount(0)
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled()
  expect(await scoreOf(page)).toBe(before)

  const rifts = await board.pieces('rift').count()
  await board.stroke([1, 0])
  await board.hover([3, 0])
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount })
    await page.mouse.up({ clickCount })
  }
  await expect(board.pieces('rift')).toHaveCount(rifts + 1)
})

test('play explains a loss, and a winning run becomes the evidence of an override', async ({ page }) => {
  await page.goto('./#/editor/night-round?mode=play')
  await expect(gameOf(page)).toContainText('0 actions')
  const floor = await page.getByRole('application').locator('svg > rect').first().boundingBox()
  await page.mouse.dblclick(floor.x + (floor.width * 1.5) / 9, floor.y + floor.height / 2)
  await expect(gameOf(page)).toContainText('(1, 3) at time 1, 1 action')
  await press(page, 'ArrowRight*4')
  await expect(gameOf(page)).toContainText(/Detected: at time \d, enemy.1 sees you/)
  await expectAccessible(page)
  await press(page, 'Home Space ArrowRight*8')
  await page.getByRole('button', { name: 'Attach as evidence' }).click()
  await page.getByLabel('Note').fill('Newcomers do not think of waiting.')
  await page.getByRole('button', { name: 'Override and attach' }).click()
  await expect(page.getByRole('link', { name: 'Attached to the override' })).toBeVisible()
  const { files } = await exportProject(page)
  expect(jsonIn(files, 'studio/overrides/levels/night-round.json').evidence).toMatchObject([
    { title: 'Winning run in 9 actions' },
  ])
})

test('a suggestion gives the score that it shows, and idle objects are pointed out', async ({ page }) => {
  await openLevel(page, 'side-door')
  const before = await scoreOf(page)
  await page.getByRole('tab', { name: 'Suggestions' }).click()
  await page.getByRole('button', { name: 'Make it harder' }).click()
  const best = page.getByRole('list', { name: 'Suggested edits' }).getByRole('button').first()
  const promised = Number((await best.textContent()).match(/Score (\d+)/)[1])
  expect(promised).toBeGreaterThan(before)
  await expectAccessible(page)
  await press(page, 'w')
  await best.press('Enter')
  await expect(measurementOf(page)).toContainText(`Score ${promised}`)
  await expect(page.getByRole('tabpanel')).toBeFocused()
  await press(page, 'Enter')
  await expect(page.getByRole('tabpanel')).toBeFocused()

  await press(page, 'Control+z b')
  await (await boardOf(page)).stroke([8, 4])
  await expect(page.getByRole('button', { name: 'Erase box.1' })).toBeVisible()
  await expect(page.getByText('Nothing is pushed')).toBeVisible()
})

test('an edited generated pack becomes a hybrid, and keeps what the editor does not know', async ({
  page,
}) => {
  const pack = structuredClone(drawPack(['@...X', '.....']))
  pack.level.weather = 'fog'
  pack.level.archetypes.statue = {
    kind: 'statue',
    components: [{ kind: 'BlocksMovement' }, { kind: 'TimePersistent' }, { kind: 'Hums', hz: 50 }],
  }
  pack.level.instances.push({
    id: 'old',
    archetype: 'statue',
    position: { x: 1, y: 1, t: 0 },
    sculptor: 'unknown',
  })
  const board = await openImported(page, pack, { class: 'generated' })
  await board.stroke([1, 1], [2, 0])
  await expect(page.getByText('Kept for the game, with no effect here: Hums.')).toBeVisible()
  await expect(measurementOf(page)).toContainText('Solved in 6 actions')

  await page.getByRole('button', { name: 'Level actions' }).click()
  await page.getByRole('menuitem', { name: 'Resize' }).click()
  await page.getByLabel('Width').fill('7')
  await page.keyboard.press('Enter')
  await expect(board.element).toHaveAccessibleName('Board, 7 by 2 cells')
  await press(page, 'F2')
  await page.getByRole('textbox', { name: 'Name' }).fill('Garden')
  await page.getByLabel('Pack id').fill('garden')
  await page.keyboard.press('Enter')
  await expectHeading(page, 'Garden')
  await press(page, 'Control+d')
  await expectHeading(page, 'Garden copy')
  await page.getByRole('button', { name: 'Level actions' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(page.getByRole('list', { name: 'Levels' }).getByRole('link')).toHaveCount(1)

  const { files } = await exportProject(page)
  expect(Object.keys(files).filter((path) => path.endsWith('.level.json'))).toEqual(['garden.level.json'])
  expect(jsonIn(files, 'index.json').packs).toMatchObject([{ id: 'garden', class: 'hybrid' }])
  const level = jsonIn(files, 'garden.level.json')
  expect(level).toMatchObject({ weather: 'fog', archetypes: pack.level.archetypes })
  expect(level.instances.at(-1)).toMatchObject({ sculptor: 'unknown', position: { x: 2, y: 0 } })
})

test('a run that wins an undecided level is kept as its best known solution', async ({ page }) => {
  const bundled = JSON.parse(readFileSync('public/data/difficulty.model.v1.json', 'utf8'))
  const model = { ...bundled, solverNodeBudget: 1, surveyCap: 1 }
  await openImported(page, drawPack(['@b..#', '##.#X', '##...']), {}, { 'difficulty.model.v1.json': model })
  await expect(measurementOf(page)).toContainText('Undecided')
  await page.getByRole('button', { name: 'Keep this run' }).click()
  await expect(measurementOf(page)).toContainText(/Solved in \d+ actions by a kept run/)
  await press(page, 'Control+z')
  await expect(measurementOf(page)).toContainText('Undecided')
  await press(page, 'p ArrowRight*2 ArrowDown*2 ArrowRight*2 ArrowUp')
  await expect(page.getByText('This run is kept as the best known solution.')).toBeVisible()
  await press(page, 'p')
  await expect(measurementOf(page)).toContainText('Solved in 7 actions by a kept run')
})

test('an edit shows the ramp and the approval that it breaks, and undo mends them', async ({ page }) => {
  const broken = page.getByRole('group', { name: 'Broken by your edits' })
  const gallery = await openLevel(page, 'the-long-gallery')
  await press(page, 'w')
  await gallery.stroke([1, 0])
  await expect(broken).toContainText('The approval of this level’s override is stale')
  await press(page, 'Control+z')
  await expect(broken).toBeHidden()

  await page.goto('./#/editor/vault-job')
  await expectHeading(page, 'Vault Job')
  await press(page, 'x')
  await (await boardOf(page)).stroke([10, 7])
  await expect(measurementOf(page)).toContainText('Solved in 1 action')
  await expect(broken.getByRole('link', { name: /drops/ })).toHaveAttribute('href', /ramp\/levels\/main/)
})
