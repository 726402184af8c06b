import { mkdirSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { writeFolder } from '#cli/folder'
import { drawPack } from '../games/levels/draw'
import { filesOf, packFiles } from '../project/gameFolder'
import { scratchFolder, studio } from './run'

/** Every pack is an easy corridor, but for "walled", which cannot be solved, and "absent", which has no files. */
async function folderOf(packs, tracks, extra = {}) {
  const directory = scratchFolder()
  const drawn = packs
    .filter(({ id }) => id !== 'absent')
    .map(({ id }) => packFiles(id, drawPack([id === 'walled' ? '@#X' : '@..X'])))
  const progression = {
    schemaVersion: 1,
    tracks: Object.entries(tracks).map(([id, entries]) => ({ id, entries })),
  }
  const files = { 'index.json': { schemaVersion: 1, packs }, 'progression/index.json': progression }
  await writeFolder(directory, filesOf(Object.assign(files, ...drawn, extra)))
  return directory
}

const overridden = (id, difficulty, note) => ({
  id,
  difficulty,
  difficultyMeta: { source: 'authored-override', note },
})

test('reports every finding of a folder, and exits 1', async () => {
  const packs = [
    { id: 'plain', difficulty: 'expert' },
    overridden('near', 'normal', 'Dark'),
    overridden('mute', 'normal'),
    overridden('far', 'hard', 'Very dark'),
    overridden('generated/made', 'normal', 'Dark'),
    { id: 'walled' },
    { id: 'absent' },
  ]
  const main = [
    { packId: 'near', difficulty: 'normal' },
    { packId: 'far', difficultyTarget: 'hard' },
    { packId: 'ghost' },
    {
      packId: 'generated/made',
      difficultyTarget: 'normal',
      unlock: { kind: 'CompletePack', packId: 'nobody' },
    },
  ]
  const run = studio(['check', await folderOf(packs, { main }), '--json'])
  const found = run
    .json()
    .findings.map(
      ({ severity, code, itemId, trackId, slot }) => `${severity} ${code} ${itemId} ${trackId} ${slot}`,
    )
  expect(run.status).toBe(1)
  expect([...new Set(found)]).toEqual([
    'warning manifest/stale plain null null',
    'error override/note-required mute null null',
    'error override/review-required far null null',
    'error item/unsolvable walled null null',
    'error item/invalid absent null null',
    'warning game/will-not-load null null null',
    'warning ramp/off-target far main 1',
    'error ramp/unknown-item ghost main 2',
    'error ramp/unreachable generated/made main 3',
    'warning ramp/off-target generated/made main 3',
    'error promotion/gate-failed generated/made main 3',
    'error promotion/outside-target generated/made main 3',
    'error promotion/generated-override generated/made main 3',
  ])
})

test('warnings pass, unless --strict is given', async () => {
  const directory = await folderOf([{ id: 'a', difficulty: 'easy' }], {
    main: [{ packId: 'a', difficultyTarget: 'hard' }],
  })
  const run = studio(['check', directory])
  expect(run.status).toBe(0)
  expect(run.stdout).toMatch(
    /warning +ramp\/off-target +levels: main, slot 1 .*\n\n0 errors and 1 warning in 1 item and 1 track/,
  )
  expect(studio(['check', directory, '--strict']).status).toBe(1)
})

test('a broken progression file is a finding, and a missing folder is a refusal', async () => {
  const broken = studio([
    'check',
    await folderOf([{ id: 'a' }], {}, { 'progression/index.json': '{"tracks": [' }),
    '--json',
  ])
  expect([broken.status, broken.json().findings]).toMatchObject([
    1,
    [{ code: 'file/unreadable', file: 'progression/index.json' }],
  ])
  expect(studio(['check', 'no/such/folder', '--json'])).toMatchObject({ status: 2, stdout: '' })
})

test('a broken manifest fails the check beside other games, and refuses a folder that holds nothing else', async () => {
  const broken = { 'index.json': '{' }
  const line = JSON.stringify({ id: 'p', name: 'P', order: 0, class: 'curated', tags: [], content: {} })
  const mixed = await folderOf([{ id: 'a' }], {}, { ...broken, 'studio/games/sudoku/items.jsonl': line })
  const run = studio(['check', mixed, '--json'])
  expect([run.status, run.json().findings]).toMatchObject([
    1,
    [
      { code: 'file/unreadable', file: 'index.json' },
      { gameId: 'sudoku', itemId: 'p' },
    ],
  ])
  expect(studio(['eval', '--all', '--public-data-dir', mixed])).toMatchObject({ status: 2, stdout: '' })
  expect(studio(['check', await folderOf([{ id: 'a' }], {}, broken)])).toMatchObject({
    status: 2,
    stdout: '',
  })
  expect(studio(['check', scratchFolder()])).toMatchObject({ status: 2, stdout: '' })
})

test('--strict passes once a level pack’s warning is accepted, and a waiver written for an error does nothing', async () => {
  const directory = await folderOf([{ id: 'plain', difficulty: 'easy' }], {
    main: [{ packId: 'plain', difficultyTarget: 'hard' }],
  })
  const check = () => {
    const { status: code, json } = studio(['check', directory, '--strict', '--json'])
    return { code, ...json() }
  }
  const waive = (name, waiver) => {
    mkdirSync(`${directory}/studio/waivers`, { recursive: true })
    const signed = {
      schemaVersion: 1,
      gameId: 'levels',
      trackId: 'main',
      message: '',
      by: 'A',
      reason: 'Meant',
    }
    writeFileSync(`${directory}/studio/waivers/${name}.json`, JSON.stringify({ ...signed, ...waiver }))
  }
  expect(check()).toMatchObject({ code: 1, warnings: 1, accepted: [] })
  waive('target', { code: 'ramp/off-target', itemId: 'plain', about: ['plain at easy', 'meant as hard'] })
  expect(check()).toMatchObject({
    code: 0,
    findings: [],
    accepted: [{ slot: 0, by: 'A', reason: 'Meant' }],
  })
  expect(studio(['check', directory]).stdout).toMatch(/Accepted as intended:[^]*Meant[^]*1 warning accepted/)

  const tracks = [{ id: 'main', entries: [{ packId: 'lost' }] }]
  writeFileSync(`${directory}/progression/index.json`, JSON.stringify({ schemaVersion: 1, tracks }))
  waive('lost', { code: 'ramp/unknown-item', itemId: 'lost', about: ['lost at no tier'] })
  expect(check()).toMatchObject({
    code: 1,
    errors: 1,
    accepted: [],
    lapsed: [{ waiver: 'studio/waivers/lost.json', why: 'error' }, { why: 'gone' }],
  })
})
