import {
  chmodSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { LOCK_NAME } from '#cli/commit'
import { openFolder, readFolder, unusedFiles, writeFolder } from '#cli/folder'
import { claimOutput, claimProject, writeOutputs } from '#cli/output-file'
import { describeProblem } from '#core/result'
import { readProblems } from '#project/project'
import { ruleSetSchema } from '#simulator/engine/rule-schema'
import { filesOf } from '../project/gameFolder'
import { gameOnDisk, snapshot } from './disk'

const OVERRIDE = {
  'studio/overrides/levels/hall.json': { game: 'levels', itemId: 'hall', tier: 'normal', note: 'Dark' },
}

function moveBehindLink(at, path) {
  renameSync(at(`game/${path}`), at('moved'))
  symlinkSync(at('moved'), at(`game/${path}`))
}

describe.each([
  'progression',
  'generated',
  'hall.rules.json',
  'studio/overrides',
  'studio/overrides/levels',
  'studio/overrides/levels/hall.json',
])('a linked %s', (path) => {
  test('is followed, and is named once it leads nowhere', async () => {
    const at = await gameOnDisk(OVERRIDE)
    const plain = readFolder(formats, at('game'))
    moveBehindLink(at, path)
    expect(readFolder(formats, at('game'))).toEqual(plain)
    rmSync(at('moved'), { recursive: true })
    expect([...new Set(readProblems(readFolder(formats, at('game'))).map(describeProblem))]).toEqual([
      `${path}: This is a link to ${at('moved')}, which does not exist. Mend or remove the link.`,
    ])
  })
})

test('links that loop or give a second name change nothing, and only a stray pack is unused', async () => {
  const at = await gameOnDisk({ ...OVERRIDE, 'old/stray.level.json': {} })
  const plain = readFolder(formats, at('game'))
  const links = {
    here: '.',
    up: '..',
    self: 'self',
    alias: 'generated',
    'art/there': '../notes',
    'notes/back': '../art',
    'studio/overrides/up': '..',
    'studio/overrides/levels/top': '../../..',
    'studio/overrides/levels/.#hall.json': 'someone@editing',
  }
  for (const [path, target] of Object.entries(links)) symlinkSync(target, at(`game/${path}`))
  const folder = openFolder(at('game'))
  const project = readFolder(formats, at('game'), { folder })
  expect(project).toEqual(plain)
  expect(unusedFiles(formats, at('game'), folder, project)).toEqual([
    expect.stringMatching(/1 pack .*old\/stray/),
  ])
})

describe('writing a folder', () => {
  const files = filesOf({ 'new/deep/file.json': 'New', 'index.json': 'Replaced' })

  test('goes through a link, keeps the mode, and leaves nothing else', async () => {
    const at = await gameOnDisk()
    moveBehindLink(at, 'index.json')
    chmodSync(at('moved'), 0o660)
    const { game } = snapshot(at())
    await writeFolder(at('game'), files)
    expect(snapshot(at())).toEqual({
      game: { ...game, new: { deep: { 'file.json': 'New' } } },
      moved: 'Replaced',
    })
    expect(statSync(at('moved')).mode & 0o777).toBe(0o660)
  })

  test.each([
    ['a file to replace is edited', 'index.json', (path) => writeFileSync(path, 'Theirs'), /changed/],
    [
      'a file that was only read is edited',
      'hall.level.json',
      (path) => writeFileSync(path, '{}'),
      /changed/,
    ],
    ['a file to replace is removed', 'index.json', (path) => rmSync(path), /changed/],
    ['a file to create appears', 'last.json', (path) => writeFileSync(path, 'Theirs'), /changed/],
    ['a folder is in the way', 'last.json', (path) => mkdirSync(path), /a folder/],
    ['a broken link is in the way', 'last.json', (path) => symlinkSync('nowhere', path), /link to nowhere/],
  ])('writes nothing if %s meanwhile', async (_, path, change, cause) => {
    const at = await gameOnDisk()
    const folder = openFolder(at('game'))
    readFolder(formats, at('game'), { folder })
    change(at(`game/${path}`))
    const before = snapshot(at())
    await expect(
      writeFolder(at('game'), new Map([...files, ...filesOf({ 'last.json': 'Ours' })]), folder),
    ).rejects.toMatchObject({ problems: [{ file: at(`game/${path}`), cause: expect.stringMatching(cause) }] })
    expect(snapshot(at())).toEqual(before)
  })

  test("waits for another command's lock, and takes over one that was abandoned", async () => {
    const at = await gameOnDisk()
    mkdirSync(at(`game/${LOCK_NAME}`))
    const before = snapshot(at())
    const writing = writeFolder(at('game'), files)
    await sleep(120)
    expect(snapshot(at())).toEqual(before)
    utimesSync(at(`game/${LOCK_NAME}`), 0, 0)
    await writing
    expect(snapshot(at('game/index.json'))).toBe('Replaced')
    expect(snapshot(at('game'))[LOCK_NAME]).toBeUndefined()
  })
})

describe('an output', () => {
  const rules = { schema: ruleSetSchema, belongsAt: (path) => path.startsWith('studio/rule-sets/') }
  // A call's outputs are remembered by their inodes, so no file here is deleted.
  test.each([
    ['game/index.json', /another kind/],
    ['game/INDEX.json', /another kind/],
    ['game/art/../progression/index.json', /another kind/],
    ['game/absent.theme.json', /another kind/],
    ['game/studio/project.json', /another kind/],
    ['game/studio/overrides/levels/hall.json', /another kind/],
    ['game/studio/rule-sets/broken.json', /merge-conflict/],
    ['shortcut', /another kind/],
    ['moved', /another kind/],
  ])('may not be %s', async (path, cause) => {
    const at = await gameOnDisk({ 'studio/rule-sets/broken.json': '<<<<<<< ours\n' })
    symlinkSync('game/hall.theme.json', at('shortcut'))
    moveBehindLink(at, 'index.json')
    expect(() => claimOutput(formats, `${at()}/${path}`, rules)).toThrow(cause)
  })

  test.each([
    'game/scores.json',
    'game/notes/read me.txt',
    'game/studio/rule-sets/new.json',
    'new/index.json',
  ])('may be %s', async (path) => {
    const at = await gameOnDisk()
    await writeOutputs([claimOutput(formats, at(path), rules), () => 'Ours'])
    expect(snapshot(at(path))).toBe('Ours')
  })

  test('does not replace what another command wrote meanwhile', async () => {
    const at = await gameOnDisk()
    const output = claimOutput(formats, at('tuned.json'))
    writeFileSync(at('tuned.json'), 'Theirs')
    await expect(writeOutputs([output, () => 'Ours'])).rejects.toThrow(/changed/)
    expect(snapshot(at('tuned.json'))).toBe('Theirs')
  })

  test('that is a project may lie within another, but not on its files', async () => {
    const at = await gameOnDisk()
    expect(() => claimProject(formats, at('game/generated'), 'index.json')).not.toThrow()
    expect(() => claimProject(formats, at('game/progression'), 'index.json')).toThrow(/another kind/)
  })
})
