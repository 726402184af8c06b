import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { snapshot } from './disk'
import { manyPacks } from './many-packs'
import { disguisedPuzzles } from './many-puzzles'
import { scratchFolder, studio } from './run'

/** A user whose cache lies in a new folder, on any system. */
function newUser(home = scratchFolder()) {
  const env = { HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home }
  const files = () =>
    readdirSync(home, { recursive: true })
      .map((path) => join(home, path))
      .filter((path) => statSync(path).isFile())
  return {
    files,
    stored: () => files().reduce((bytes, path) => bytes + statSync(path).size, 0),
    run: (args, input) => {
      const { status, stdout, stderr } = studio(args, input, env)
      return { status, stdout, stderr }
    },
  }
}

const evalOf = (folder) => ['eval', '--all', '--json', '--public-data-dir', folder]
const hall = (width) => ['#'.repeat(width), `${'#@'.padEnd(width - 1, '.')}#`, '#'.repeat(width)].join('\n')

/** Measures standard input by a script that does `setUp` for each level, and wins after `goal` moves. */
function measureWith(setUp, goal = 2) {
  const script = join(scratchFolder(), 'rules.js')
  writeFileSync(
    script,
    `export default ({ width }) => {
      ${setUp}
      return { start: 0, moves: (at) => [['on', at + 1]], won: (at) => at === ${goal} }
    }`,
  )
  return ['measure', '-', '--rules', script, '--json']
}

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')))

test.each([
  ['eval', evalOf(manyPacks(5))],
  ['check', ['check', 'public/data', '--json']],
  ['diff', ['diff', manyPacks(1), manyPacks(3), '--json']],
  ['measure', ['measure', '-', '--rules', 'sokoban', '--json'], '#####\n#@$.#\n#####\n\n#####\n#$@.#\n#####'],
  ['sudoku rate', ['sudoku', 'rate', '-', '--json'], `${disguisedPuzzles(9)}\n${'1'.repeat(81)} Ones`],
])('%s says the same with no cache, an empty one and a full one', (_, args, input) => {
  const { run, stored } = newUser()
  const plain = run([...args, '--no-cache', '--jobs', '1'], input)
  expect(JSON.parse(plain.stdout)).toBeTypeOf('object')
  expect(stored()).toBe(0)
  expect(run(args, input)).toEqual(plain)
  const first = stored()
  expect(first).toBeGreaterThan(0)
  expect(run(args, input)).toEqual(plain)
  // What is measured is appended, so nothing was.
  expect(stored()).toBe(first)
})

describe('a changed input is measured again', () => {
  const model = readFileSync('public/data/difficulty.model.v1.json', 'utf8')
  test.each([
    ['a level', 'pack-0.level.json', (text) => text.replace(/"timeDepth": \d+/, '"timeDepth": 2')],
    [
      'the model',
      'difficulty.model.v1.json',
      () => JSON.stringify({ ...JSON.parse(model), solverNodeBudget: 1000 }),
    ],
  ])('%s', (_, file, change) => {
    const { run, stored } = newUser()
    const folder = manyPacks(2)
    writeFileSync(join(folder, 'difficulty.model.v1.json'), model)
    run(evalOf(folder))
    const first = stored()
    edit(join(folder, file), change)
    expect(run(evalOf(folder))).toEqual(run([...evalOf(folder), '--no-cache']))
    expect(stored()).toBeGreaterThan(first)
  })

  test('a rules script', () => {
    const { run } = newUser()
    const lengthFor = (goal) =>
      JSON.parse(run(measureWith('', goal), hall(4)).stdout).results[0].solution.length
    expect([2, 3, 2].map(lengthFor)).toEqual([2, 3, 2])
  })
})

test('a script prints on every run', () => {
  const { run } = newUser()
  const args = measureWith("console.log('Width', width)")
  const first = run(args, hall(4))
  expect(first.stderr).toContain('Width 4')
  expect(run(args, hall(4))).toEqual(first)
})

test('which levels a failing script is given up on depends on neither the cache nor the cores', () => {
  const { run } = newUser()
  const args = measureWith('if (width % 2) new Uint8Array(2 ** 30).fill(1)')
  const levels = [5, 4, 7, 9, 11, 13, 6, 15].map(hall).join('\n\n')
  const plain = run([...args, '--no-cache', '--jobs', '1'], levels)
  expect(plain.stderr.match(/The rules ran out|It was not tried/g)).toEqual([
    ...Array(5).fill('The rules ran out'),
    ...Array(2).fill('It was not tried'),
  ])
  run(args, [4, 6].map(hall).join('\n\n'))
  expect(run(args, levels)).toEqual(plain)
})

test('sudoku that have only moved in their file are not rated again, and are given their new places', () => {
  const { run, stored } = newUser()
  const [args, puzzles] = [['sudoku', 'rate', '-', '--json', '--tier-only'], disguisedPuzzles(2000)]
  run(args, puzzles)
  const first = stored()
  const moved = `${disguisedPuzzles(1, 'another')} Added\n${puzzles}`
  expect(run(args, moved)).toEqual(run([...args, '--no-cache'], moved))
  expect(stored() - first).toBeLessThan(first / 4)
})

test('a damaged or unwritable cache changes nothing, and nothing is written in the project', () => {
  const folder = manyPacks(8)
  const before = snapshot(folder)
  const { run, files } = newUser()
  const expected = run(evalOf(folder))
  const damages = [
    (path) => writeFileSync(path, readFileSync(path, 'latin1').replace('solved', 'sealed'), 'latin1'),
    (path) => writeFileSync(path, readFileSync(path).subarray(0, 100)),
    (path) => writeFileSync(path, readFileSync(files()[0])),
    (path) => {
      rmSync(path)
      mkdirSync(path)
    },
  ]
  for (const [at, path] of files().entries()) damages[at % damages.length](path)
  expect(run(evalOf(folder))).toEqual(expected)
  expect(newUser(join(folder, 'index.json')).run(evalOf(folder))).toEqual(expected)
  expect(snapshot(folder)).toEqual(before)
})

test.each(['0', '-1', '1.5', 'many'])('--jobs %s is refused', (jobs) => {
  expect(studio(['check', '--jobs', jobs])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to'),
  })
})
