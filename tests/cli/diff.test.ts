import { zipSync } from 'fflate'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFolder } from '#cli/folder'
import { folderAtRef } from '#cli/git'
import { decodeText } from '#core/text'
import { drawPack } from '../games/levels/draw'
import { hill, hillFolder, hillsOf } from '../project/diff/hills'
import { filesOf, packFiles } from '../project/gameFolder'
import { snapshot } from './disk'
import { BIN, scratchFolder, studio } from './run'

const BEFORE = hillsOf('ENEN').with(1, hill('cedar', 41, { name: 'Cedar' }))
const AFTER = [
  ...BEFORE.with(1, hill('cedar', 58, { name: 'Cedar' })),
  hill('new', 30, { name: 'Bell\u0007\u001b[2J' }),
]

async function onDisk(folder, directory = scratchFolder()) {
  await writeFolder(directory, filesOf(folder))
  return directory
}

function git(directory, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  return execFileSync('git', [...identity, ...args], { cwd: directory, stdio: 'pipe' })
}

function commit(top) {
  git(top, 'init', '-q')
  git(top, 'add', '-A')
  git(top, 'commit', '-qm', 'Levels')
}

test('compares two folders or zips, and exits 1 only for a new error', async () => {
  const head = await onDisk(hillFolder({ items: AFTER }))
  const base = join(scratchFolder(), 'base.zip')
  const zipped = [...filesOf(hillFolder({ items: BEFORE }))].map(([path, bytes]) => [`game/${path}`, bytes])
  writeFileSync(base, zipSync(Object.fromEntries(zipped)))

  const run = studio(['diff', base, head, '--json', '--markdown'])
  expect(run.json()).toMatchObject({
    items: [
      {
        gameId: 'hills',
        id: 'cedar',
        name: 'Cedar',
        change: 'changed',
        before: { score: 41, tier: 'normal' },
        after: { score: 58, tier: 'hard' },
      },
      { id: 'new', change: 'added', before: null, after: { score: 30, tier: 'normal' } },
    ],
    tracks: [{ id: 'main', slots: [{ change: 'added', itemId: 'new', from: null, to: 4 }] }],
    models: [],
    findings: {
      added: [
        { code: 'ramp/spike', severity: 'warning', itemId: 'cedar', trackId: 'main', slot: 1 },
        { code: 'ramp/drop-too-deep', severity: 'error', itemId: 'h2', trackId: 'main', slot: 2 },
      ],
      removed: [],
    },
    markdown: expect.stringContaining('- Cedar: Normal 41 → Hard 58; breaks the ramp at slot 3'),
  })
  expect(run.status).toBe(1)

  const back = studio(['diff', head, base])
  expect(back.stdout).toMatch(/hills +Cedar +changed +Hard 58 +Normal 41 +mends the ramp at slot 3/)
  expect(back.stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  expect(back.status).toBe(0)
})

test('compares a subfolder with a ref, whatever its line ends and accents, and touches nothing', async () => {
  const top = scratchFolder()
  writeFileSync(join(top, 'README'), 'A game')
  commit(top)
  const data = join(top, 'Süd tor', 'data')
  const packs = {
    'index.json': { schemaVersion: 1, packs: [{ id: 'é' }] },
    ...packFiles('é', drawPack(['@.X'])),
  }
  await onDisk({ ...hillFolder({ items: BEFORE }), ...packs }, data)
  commit(top)
  git(top, 'update-ref', 'refs/tags/-v1', 'HEAD')
  const items = join(data, 'studio/games/hills/items.jsonl')
  writeFileSync(items, readFileSync(items, 'utf8').replaceAll('\n', '\r\n').replace('"41",41', '"45",45'))
  const was = snapshot(top)

  const run = studio(['diff', data, '--git', '-v1', '--markdown'])
  expect(run.stdout).toBe(
    '### Difficulty changes\n\n**No new problems; 1 item changed.**\n\n#### Items\n\n- Cedar: Normal 41 → Normal 45\n',
  )
  const first = studio(['diff', data, '--git', 'HEAD~1', '--json']).json()
  expect(first.items.map(({ change }) => change)).toEqual(Array(5).fill('added'))
  expect(snapshot(top)).toEqual(was)
})

test('a folder at a ref follows the links that it had then', async () => {
  const top = await onDisk({ 'shared/a.json': 'A', 'shared/deep/b.json': 'B', 'data/plain.json': 'P' })
  const links = {
    'file.json': '../shared/a.json',
    folder: '../shared/deep/',
    up: '..',
    circle: 'circle',
    'gone.json': 'nothing.json',
    outside: '../../elsewhere',
  }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(top, 'data', name))
  commit(top)
  renameSync(join(top, 'shared'), join(top, 'moved'))

  const folder = folderAtRef(join(top, 'data'), 'HEAD', (path) => path !== 'plain.json')
  expect(folder.keys()).toEqual([
    'circle',
    'file.json',
    'folder/b.json',
    'gone.json',
    'outside',
    'plain.json',
  ])
  const texts = ['file.json', 'folder/b.json', 'plain.json'].map((path) => decodeText(folder.get(path)))
  expect(texts).toEqual(['A', 'B', 'P'])
  expect(
    ['circle', 'gone.json', 'outside/a.json', 'folder/none.json'].map((path) => folder.brokenLink(path)),
  ).toEqual([
    { file: 'circle', cause: 'This is a link to circle, which leads in a circle at HEAD' },
    { file: 'gone.json', cause: 'This is a link to nothing.json, which does not exist at HEAD' },
    {
      file: 'outside',
      cause: 'This is a link to ../../elsewhere, which lies outside the repository at HEAD',
    },
    undefined,
  ])
})

test('says why a ref cannot be used', async () => {
  const top = await onDisk(hillFolder({ items: BEFORE }))
  const refusal = (directory, ref) => {
    try {
      return folderAtRef(directory, ref, () => true)
    } catch ({ problems: [{ cause, fix }] }) {
      return `${cause}. ${fix}`
    }
  }
  expect(refusal(top, 'HEAD')).toContain('in no git repository')
  commit(top)
  for (const ref of ['nope', '', '--output=x', 'HEAD:studio', 'HEAD\nHEAD', 'HEAD..HEAD', '@{upstream}'])
    expect(refusal(top, ref)).toContain(`${JSON.stringify(ref)} names no commit`)
  git(top, 'commit', '-qm', 'More', '--allow-empty')
  const clone = scratchFolder()
  git(clone, 'clone', '-q', '--depth=1', `file://${top}`, '.')
  expect(refusal(clone, 'HEAD~1')).toContain('shallow clone')

  const withoutGit = spawnSync(process.execPath, [BIN, 'diff', top, '--git', 'HEAD'], {
    env: { PATH: clone },
  })
  expect([withoutGit.status, String(withoutGit.stderr)]).toEqual([2, expect.stringContaining('needs git')])
})

test('refuses a wrong call or a folder that is no project, and names it', async () => {
  const good = await onDisk(hillFolder({ items: BEFORE }))
  const empty = join(scratchFolder(), 'empty')
  mkdirSync(empty)
  for (const [message, ...args] of [
    ['Give either two folders, or one folder and a git ref', good],
    [`${empty}-not: There is no such file or folder`, good, `${empty}-not`],
    [`${empty}: This folder holds no project`, empty, good],
  ]) {
    expect(studio(['diff', ...args, '--json'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  }
})

test('a script that only the base holds needs the flag too', async () => {
  const model = JSON.parse(readFileSync('public/data/studio/games/cold-storage/model.json', 'utf8'))
  const head = hillFolder({ items: BEFORE })
  const base = await onDisk({
    ...head,
    'studio/games/own/game.json': { type: 'own', name: 'Own' },
    'studio/games/own/model.json': { ...model, rules: { script: ['export default {}'] } },
  })
  const args = ['diff', base, await onDisk(head)]
  expect(studio(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${base}/studio/games/own/model.json: This holds a rules script`),
  })
  expect(studio([...args, '--allow-scripts'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('game removed'),
  })
})
