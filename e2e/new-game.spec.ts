import { strToU8, zipSync } from 'fflate'
import { execSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { dropFile } from './support/drop'
import { expect, expectAccessible, expectSaved, exportProject, test } from './support/studio'

const SOURCES = [
  'src',
  'docs',
  'public',
  'scripts',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
]
const WORDS = ['cat', 'garden', 'caterpillar', 'incomprehensible', 'ox']
const CLI = 'dist/cli/main.js'

let studio
let server
let address

// A copy of the studio gets the game as the manual says: one folder, and one entry in the catalogue.
test.beforeAll(async () => {
  studio = mkdtempSync(join(tmpdir(), 'difficulty-studio-'))
  for (const path of SOURCES) cpSync(path, join(studio, path), { recursive: true })
  symlinkSync(resolve('node_modules'), join(studio, 'node_modules'), 'junction')
  cpSync('tests/tiny-game', join(studio, 'src/games/words'), { recursive: true })
  const entries = readFileSync('src/app/catalogue.ts', 'utf8').replace(/]\n$/, ', words]\n')
  writeFileSync(
    join(studio, 'src/app/catalogue.ts'),
    `import { game as words } from '#games/words/game'\n${entries}`,
  )
  execSync('npm run -s typecheck && npm run -s build', { cwd: studio, stdio: 'inherit' })
  server = spawn(process.execPath, [CLI, '--port', '0'], { cwd: studio })
  address = /http\S+/.exec(String(await once(server.stdout, 'data')))[0]
})

test.afterAll(() => {
  server?.kill()
  rmSync(studio, { recursive: true })
})

function wordProject() {
  const line = (value) => `${JSON.stringify(value)}\n`
  const items = WORDS.map((word, order) => ({
    id: word,
    name: word,
    order,
    class: 'curated',
    tags: [],
    content: { word },
  }))
  const slots = WORDS.map((word) => ({ id: word, itemId: word }))
  return zipSync({
    'index.json': strToU8(line({ schemaVersion: 1, packs: [] })),
    'studio/project.json': strToU8(line({ formatVersion: 1, name: 'Spelling' })),
    'studio/games/words/items.jsonl': strToU8(items.map(line).join('')),
    'studio/games/words/tracks/main.json': strToU8(line({ id: 'main', title: 'Term one', order: 0, slots })),
  })
}

/** Runs `check` on the project as the page exports it. */
async function check(page) {
  const folder = mkdtempSync(join(studio, 'export-'))
  for (const [path, bytes] of Object.entries((await exportProject(page)).files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), bytes)
  }
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'check', folder, '--json'], { cwd: studio })
  const errors = JSON.parse(String(stdout)).findings.filter(({ severity }) => severity === 'error')
  return { status, errors: errors.map(({ code, gameId, itemId }) => `${code} ${gameId} ${itemId}`) }
}

test('a game of one folder and a catalogue entry gets the library, ramp, review, saving and check', async ({
  page,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.goto(address)
  await dropFile(page, 'spelling.zip', wordProject())
  await button('Open as a new project').click()
  const library = page.getByRole('table', { name: 'Words' })
  await expect(library.getByRole('row', { name: /caterpillar/ })).toContainText(/Hard.*55/)
  await expectAccessible(page)

  await page.goto(`${address}#/ramp/words`)
  await expect(page.getByText(/“ox” drops 3 tiers/).first()).toBeVisible()
  await expectAccessible(page)
  expect(await check(page)).toEqual({ status: 1, errors: ['ramp/drop-too-deep words ox'] })

  await page.goto(`${address}#/items/words/ox`)
  await expect(page.getByText('Spelt in 2 letters.')).toBeVisible()
  await page.getByLabel('Authored tier').selectOption('Hard')
  await page.getByLabel('Note', { exact: true }).fill('Few children have met one.')
  await page.getByLabel('Your name').fill('Designer')
  await button('Attach the solver’s trace').click()
  await expect(page.getByText(/still needs an approval/)).toBeVisible()
  await button('Request review').click()
  await page.getByRole('link', { name: 'Open or send the request' }).click()
  await page.getByLabel('Your name').fill('Reviewer')
  await button('Approve').click()
  await expectSaved(page)

  await page.reload()
  await expect(page.getByText(/^In effect/)).toBeVisible()
  expect(await check(page)).toEqual({ status: 0, errors: [] })
})
