import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFolder } from '#cli/folder'
import bundledModel from '../../../public/data/difficulty.model.v1.json'
import { scratchFolder, studio } from '../../cli/run'
import { filesOf, gameFolder, packFiles } from '../../project/gameFolder'
import { drawPack } from './draw'

async function onDisk(change = (_folder) => {}) {
  const [folder, directory] = [gameFolder(), scratchFolder()]
  change(folder)
  await writeFolder(directory, filesOf(folder))
  return {
    evaluate: (args, input) => studio(['eval', '--public-data-dir', directory, ...args], input),
    read: (path) => readFileSync(join(directory, path), 'utf8'),
  }
}

test('reports one pack as JSON, or all as a table', async () => {
  const { evaluate } = await onDisk()
  const run = evaluate(['--pack-id', 'hall', '--json'])
  expect(run.status).toBe(0)
  expect(run.json()).toMatchObject({
    modelVersion: 'studio2-v1',
    results: [
      {
        packId: 'hall',
        verdict: 'solved',
        optimal: true,
        solution: ['move east', 'move east', 'move east'],
        metrics: { shortestSolutionLength: 3, timeDepth: 12 },
        measuredTier: 'easy',
        difficultyTier: 'easy',
        difficultySource: 'measured',
      },
    ],
    errors: [],
  })
  expect(evaluate(['--all']).stdout).toMatch(/generated\/bend +solved +3 +\d+ +easy/)
})

test('a broken or unsolvable pack gives exit code 1, no score, and a complete report', async () => {
  const { evaluate } = await onDisk((folder) => {
    folder['index.json'].packs.push({ id: 'missing' }, { id: 'walled' })
    Object.assign(folder, packFiles('walled', drawPack(['@#X'])))
  })
  const run = evaluate(['--all', '--json'])
  expect(run.status).toBe(1)
  expect(run.json()).toMatchObject({
    results: [{ verdict: 'solved' }, { verdict: 'solved' }, { verdict: 'unsolvable', difficultyScore: null }],
    errors: [
      { packId: 'missing', message: expect.stringContaining('missing.level.json: The file is missing') },
    ],
  })
})

test('--write drops the rows that an earlier version stored with a playtest', async () => {
  const path = 'studio/playtests/levels.json'
  const { evaluate, read } = await onDisk((folder) => {
    folder[path] = readFileSync('tests/frozen/playtest-with-rows-1.json', 'utf8')
  })
  expect(evaluate(['--all', '--write']).status).toBe(0)
  expect(read(path)).not.toContain('example.com')
  expect(JSON.parse(read(path)).levels).toMatchObject([{ level: 'hall', wins: 5 }])
})

test('--write refreshes the labels of the chosen pack alone, and a second run changes nothing', async () => {
  const { evaluate, read } = await onDisk()
  const { difficultyScore } = evaluate(['--pack-id', 'hall', '--write', '--json']).json().results[0]
  const written = read('index.json')
  expect(JSON.parse(written).packs).toEqual([
    expect.objectContaining({
      difficulty: 'easy',
      difficultyMeta: expect.objectContaining({ score: difficultyScore }),
    }),
    { id: 'generated/bend', tags: ['short'] },
  ])
  expect(evaluate(['--pack-id', 'hall', '--write']).stderr).toContain('up to date')
  expect(read('index.json')).toBe(written)
})

test('--write moves an override that lacks its review out of the manifest, and does not lose it', async () => {
  const { evaluate, read } = await onDisk((folder) =>
    Object.assign(folder['index.json'].packs[0].difficultyMeta, {
      source: 'authored-override',
      note: 'Dark',
    }),
  )
  evaluate(['--all', '--write'])
  expect(JSON.parse(read('index.json')).packs[0].difficulty).toBe('easy')
  expect(JSON.parse(read('studio/overrides/levels/hall.json'))).toMatchObject({ tier: 'hard', note: 'Dark' })
})

test('--model replaces the model, from standard input too', async () => {
  const { evaluate } = await onDisk()
  const model = JSON.stringify({ ...bundledModel, modelVersion: 'trial' })
  expect(evaluate(['--all', '--json', '--model', '-'], model).json().modelVersion).toBe('trial')
})

test.each([
  [[], 'Give --all or --pack-id'],
  [['--all', '--pack-id', 'hall'], 'cannot be used with'],
  [['--pack-id', 'nope'], 'It lists hall and generated/bend'],
  [['--all', '--model', 'nope.json'], 'nope.json: There is no such file'],
  [['--all', '--manifest', '-'], 'standard input: The file is empty'],
])('%j gives exit code 2 and no output', async (args, message) => {
  const { status, stdout, stderr } = (await onDisk()).evaluate(args)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toContain(message)
})
