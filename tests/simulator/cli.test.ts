import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { makeJson } from '#core/json'
import { BIN, scratchFolder, studio } from '../cli/run'

const LOG = `player,startedAt,duration,mistakes,longPauses,quit
a,2025-03-03T09:00:00Z,20,0,0,false
a,2025-03-03T09:00:28Z,20,0,0,false
a,2025-03-03T09:00:56Z,20,0,0,false
a,2025-03-03T09:01:24Z,5,0,0,true
`
const moves = ({ results }) =>
  results.map((row) => [row.player, row.difficultyBefore, row.difficultyAfter].join(' '))

test('replay gives a row an attempt', () => {
  const run = studio(['adaptive', 'replay', '-', '--json'], LOG)
  expect([run.status, run.json().warnings]).toEqual([0, []])
  expect(run.stderr).toContain('"duration" gives the duration in seconds')
  expect(moves(run.json())).toEqual(['a 0.3 0.3', 'a 0.3 0.3', 'a 0.3 0.4', 'a 0.4 0.1'])
  expect(run.json().results[3].reasons).toContain('Quit (−0.30).')
  expect(studio(['adaptive', 'replay', '-', '--rules', 'as-written'], LOG).stdout).toMatch(/0\.30 +0\.50/)
})

test('replay exits with 1 for a bad row, and with 2 for a missing column', () => {
  const run = studio(['adaptive', 'replay', '-', '--json'], LOG.replace(',5,', ',-5,'))
  expect([run.status, run.json().results.length]).toEqual([1, 3])
  expect(run.stderr).toContain('line 5, column "duration"')
  expect(studio(['adaptive', 'replay', '-', '--json'], LOG.replace('mistakes', 'other'))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('"mistakes" is missing'),
  })
})

test('replay saves a corrected reading as a recipe for the next log', () => {
  const recipe = join(scratchFolder(), 'recipe.json')
  const log = 'who,at,spell,slips\nzq1,01/02/2025 09:00,0.5,3\nzq2,01/02/2025 09:05,0.25,0\n'
  const flags = '--map player=who --map duration=spell --map mistakes=slips --set units.duration=min'
  const more = ['--date-order', 'day-first', '--set', 'only.who=zq1', '--save-recipe', recipe]
  const first = studio(['adaptive', 'replay', '-', ...flags.split(' '), ...more], log)
  expect(first.stdout).toMatch(/zq1 +2025-02-01 09:00:00 +30 /)
  expect(first.stderr + readFileSync(recipe, 'utf8')).not.toContain('zq')
  expect(studio(['adaptive', 'replay', '-', '--recipe', recipe], log).stdout).toMatch(
    /zq2 +2025-02-01 09:05:00 +15 /,
  )
})

test('contradictory rules are refused by field', () => {
  const file = join(scratchFolder(), 'rules.json')
  writeFileSync(
    file,
    readFileSync('public/data/adaptive/standard.v1.json', 'utf8').replace(
      '"maximum": 0.9',
      '"maximum": 0.05',
    ),
  )
  expect(studio(['adaptive', 'simulate', '--rules', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bounds.minimum'),
  })
})

test('simulate gives the same bytes for the same seed', () => {
  const simulate = (seed) =>
    studio([
      'adaptive',
      'simulate',
      '--scenario',
      'quit-prone',
      '--controller',
      'elo',
      '--children',
      '50',
      '--levels',
      '30',
      '--seed',
      seed,
      '--json',
    ])
  const run = simulate('4')
  expect(run.json().quitShare).toBeGreaterThan(0.07)
  expect(simulate('4').stdout).toBe(run.stdout)
  expect(simulate('5').json().sweetSpotShare).not.toBe(run.json().sweetSpotShare)
})

test('tune writes a better rule set that --rules reads', () => {
  const out = join(scratchFolder(), 'tuned.json')
  const run = studio([
    'adaptive',
    'tune',
    '--seed',
    '1',
    '--children',
    '10',
    '--lock',
    'time',
    '--out',
    out,
    '--json',
  ])
  expect(run.status).toBe(0)
  expect(run.json().changes.filter(({ field }) => field.startsWith('time.'))).toEqual([])
  const share = (...flags) =>
    studio(['adaptive', 'simulate', '--children', '100', '--json', ...flags]).json().sweetSpotShare
  expect(share('--rules', out)).toBeGreaterThan(share() + 0.05)
})

const LONG_LOG = [
  LOG.split('\n')[0],
  ...Array.from(
    { length: 3000 },
    (_, at) => `${'ö'.repeat(1 + at / 1000)},${1.7e9 + at * 99},${at % 70},${at % 4},0,no`,
  ),
].join('\n')

test('replay streams the same bytes as a whole document, in columns that fit the last row too', () => {
  const run = studio(['adaptive', 'replay', '-', '--json'], LONG_LOG)
  expect([run.stdout, run.json().results.length]).toEqual([makeJson(run.json()), 3000])
  const lines = studio(['adaptive', 'replay', '-'], `${LONG_LOG}\na long name,1800000000,9,0,0,no`).stdout
  expect(new Set(lines.match(/^.*?(?=Started|20\d\d-)/gm).map((start) => start.length))).toEqual(
    new Set([13]),
  )
})

test('replay ends quietly, with its own exit code, when its reader stops early', async () => {
  const child = spawn(process.execPath, [BIN, 'adaptive', 'replay', '-', '--json'])
  child.stdin.end(`${LONG_LOG}\nb,1800000000,-1,0,0,no`)
  child.stdout.once('data', () => child.stdout.destroy())
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
  expect([status, stderr.includes('EPIPE')]).toEqual([1, false])
})
