import { exec } from 'node:child_process'
import { linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { drawPack } from '../games/levels/draw'
import { packFiles } from '../project/gameFolder'
import { gameOnDisk, snapshot } from './disk'
import { BIN } from './run'

const EVAL = 'studio eval --all --public-data-dir game'
const GENERATE = 'studio levels generate --tier easy --mechanics push --out game'
const CONFLICT = '<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n'

/** Runs a line of bash, in which `studio` is the built command line. */
function shell(cwd, line): Promise<{ status: number; stdout: string; stderr: string }> {
  const script = `set -o pipefail; studio() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }
  return new Promise((resolve) =>
    exec(script, { cwd, env, shell: 'bash' }, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code) : 0, stdout, stderr }),
    ),
  )
}

const packsIn = (at) => JSON.parse(readFileSync(at('game/index.json'), 'utf8')).packs
const latin1 = Buffer.from('{"schemaVersion":1,"packs":[{"id":"hall","name":"Süd"}]}', 'latin1')

test.each([
  [`${EVAL} --write`, { 'studio/overrides/levels/hall.json': CONFLICT }, /hall\.json, line 1: .*conflict/],
  [`${EVAL} --write`, { 'progression/index.json': CONFLICT }, /progression\/index\.json, line 1/],
  [`${EVAL} --write`, { 'studio/games/levels/withheld-manifest.json': CONFLICT }, /manifest\.json, line 1/],
  [`${EVAL} --write`, { 'index.json': latin1 }, /index\.json: .*not UTF-8/],
  [`${GENERATE} --seed 2`, { 'studio/games/levels/focus.json': CONFLICT }, /focus\.json, line 1/],
  ['ulimit -f 1; studio schemas --out new/folder', {}, /larger than this disk/],
  ['studio table score x.csv --save-model link.csv', {}, /link\.csv: .*also an input/],
  ['studio table score - --out hard.csv < x.csv', {}, /also an input/],
  ['cat x.csv | studio table calibrate - --target a --out x.csv', {}, /also an input/],
  ['studio table score x.csv --out new --save-model game/../NEW', {}, /also another output/],
  ['studio sudoku fit x.csv --out x.csv', {}, /also an input/],
  ['studio mystery migrate x.csv --out ./x.csv', {}, /also an input/],
  ['studio adaptive tune --out game/index.json', {}, /another kind/],
  ['studio schemas --out game/studio/overrides', {}, /another kind/],
])('%s names the file, exits 2 and changes nothing', async (line, extra, message) => {
  const at = await gameOnDisk(extra)
  writeFileSync(at('x.csv'), 'id,a,b\n1,2,3\n2,4,1\n')
  symlinkSync('x.csv', at('link.csv'))
  linkSync(at('x.csv'), at('hard.csv'))
  const before = snapshot(at())
  const { status, stdout, stderr } = await shell(at(), line)
  expect(stderr).toMatch(message)
  expect(stderr).not.toMatch(/\n +at /)
  expect([status, stdout]).toEqual([2, ''])
  expect(snapshot(at())).toEqual(before)
})

test('commands that run at once in one folder all keep their work, and copy no file with decomposed accents', async () => {
  const at = await gameOnDisk({
    'index.json': { schemaVersion: 1, packs: [{ id: 'hall', difficulty: 'hard' }, { id: 'tür' }] },
    ...packFiles('tür'.normalize('NFD'), drawPack(['@..X'])),
  })
  const lines = [`${GENERATE} --seed 4`, `${GENERATE} --seed 2`, `${EVAL} --write`]
  const runs = await Promise.all(lines.map((line) => shell(at(), line)))
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0])
  expect(packsIn(at).map(({ difficulty }) => difficulty)).toEqual(['easy', 'easy', 'easy', 'easy'])
  expect(Object.keys(snapshot(at('game'))).filter((name) => /^(\.|tür)/.test(name))).toEqual([])
})

test('a closed pipe skips no write and hides no failure', async () => {
  const at = await gameOnDisk({ 'generated/bend.rules.json': '{' })
  expect((await shell(at(), `${EVAL} --write --json 2>&1 | true`)).status).toBe(1)
  expect(packsIn(at)[0].difficulty).toBe('easy')

  const puzzle = '530070000600195000098000060800060003400803001700020006060000280000419005000080079'
  writeFileSync(at('puzzles.txt'), `${puzzle}\n`.repeat(300) + `55${puzzle.slice(2)}\n`)
  expect((await shell(at(), 'studio sudoku rate puzzles.txt --tier-only --json | true')).status).toBe(1)
})

test('eval fails on an override that it cannot read, and both it and check name an unlisted pack', async () => {
  const at = await gameOnDisk({ 'studio/overrides/levels/hall.json': '{"ga', 'stray.level.json': {} })
  const evaluated = await shell(at(), `${EVAL} --json`)
  expect([evaluated.status, JSON.parse(evaluated.stdout)]).toMatchObject([
    1,
    { errors: [{ packId: 'hall' }], notes: [expect.stringContaining('stray')] },
  ])
  expect((await shell(at(), 'studio check game')).stderr).toMatch(/^warning: .*stray/)
})

test('--write keeps the progression and the withheld fields in step, but not for another manifest', async () => {
  const WITHHELD = 'studio/games/levels/withheld-manifest.json'
  const foreign = { id: 'hall', source: { kind: 'dream' } }
  const at = await gameOnDisk({
    'index.json': { schemaVersion: 1, packs: [{ id: 'hall', difficulty: 'hard' }] },
    'progression/index.json': {
      schemaVersion: 1,
      tracks: [{ id: 'main', entries: [{ packId: 'hall', difficulty: 'hard' }] }],
    },
    [WITHHELD]: [{ id: 'hall', field: 'difficultyMeta', value: { checkedBy: 'ci' } }],
  })
  const jsonAt = (path) => JSON.parse(readFileSync(at(path), 'utf8'))
  writeFileSync(at('other.json'), JSON.stringify({ schemaVersion: 1, packs: [foreign] }))
  const before = snapshot(at('game'))
  await shell(at(), `${EVAL} --write --manifest other.json`)
  expect(jsonAt('other.json').packs).toMatchObject([{ ...foreign, difficulty: 'easy' }])
  expect(snapshot(at('game'))).toEqual(before)

  await shell(at(), `${EVAL} --write`)
  expect(packsIn(at)[0].difficultyMeta).toMatchObject({ checkedBy: 'ci', source: 'measured' })
  expect(jsonAt('game/progression/index.json').tracks[0].entries[0].difficulty).toBe('easy')
  expect(snapshot(at('game/studio/games/levels'))).toEqual({})
})
