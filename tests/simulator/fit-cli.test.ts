import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, studio } from '../cli/run'
import { csvOf, GENERATORS, logOf, POLICIES, trueShare } from './other-children'

const SLOW = GENERATORS['Very slow, tiring, noise over 1']
const csv = (children, policy = 'standard') => csvOf(logOf(SLOW, POLICIES[policy], { children, levels: 30 }))
const fit = (log, out, ...flags) => studio(['adaptive', 'fit', '-', '--out', out, ...flags], log)

test('fit writes a population, the same each time, that simulate and tune run on', () => {
  const folder = scratchFolder()
  const [out, tuned] = [join(folder, 'children.json'), join(folder, 'tuned.json')]
  const run = fit(csv(150), out, '--json', '--name', 'Class 2')
  expect([run.status, run.json()]).toMatchObject([
    0,
    { name: 'Class 2', children: 150, attempts: 4500, heldOut: { children: 30 }, errors: [] },
  ])
  const written = readFileSync(out, 'utf8')
  expect(written + run.stdout).not.toContain('pupil')
  expect(JSON.parse(fit(csv(150), '-', '--name', 'Class 2').stdout)).toEqual(JSON.parse(written))

  const simulate = [
    'adaptive',
    'simulate',
    '--population',
    out,
    '--controller',
    'staircase',
    '--children',
    '200',
  ]
  const { sweetSpotShare, population } = studio([...simulate, '--json']).json()
  expect(population).toEqual({ name: 'Class 2', children: 150, attempts: 4500 })
  expect(Math.abs(sweetSpotShare - trueShare(SLOW, POLICIES.staircase, 1000))).toBeLessThan(0.04)
  expect(studio([...simulate, '--scenario', 'returning']).status).toBe(2)

  const tuning = studio([
    'adaptive',
    'tune',
    '--population',
    out,
    '--children',
    '10',
    '--levels',
    '20',
    '--out',
    tuned,
    '--json',
  ])
  expect(tuning.stderr).toContain('"Class 2", fitted to 4,500 attempts by 150 children')
  expect(tuning.json().before.sweetSpotShare).toBeLessThan(0.35)

  writeFileSync(out, written.replace(/"timeNoise": [\d.]+/, '"timeNoise": -1'))
  expect(studio(simulate)).toMatchObject({ status: 2, stderr: expect.stringContaining('model.timeNoise') })
})

test.each([
  [csv(3), 'The log has 3 children, and a fit needs at least 5'],
  [csv(10).replace(/,[^,]+$/gm, ''), 'The column "difficulty" is missing'],
])('fit exits with 2 and writes nothing for a log that it cannot use (%#)', (log, cause) => {
  const out = join(scratchFolder(), 'children.json')
  expect(fit(log, out, '--json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
  expect(existsSync(out)).toBe(false)
})

test('fit leaves out a row with a bad difficulty, and says what the log did not settle', () => {
  const log = csv(10, 'fixed')
    .replace(/0\.3\n/, 'hard\n')
    .replace('longPauses', 'other')
  const run = fit(log, join(scratchFolder(), 'children.json'), '--map', 'longPauses=')
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('line 2, column "difficulty"')])
  expect(run.stdout).toContain('299 attempts by 10 children')
  expect(run.stdout).toMatch(/Time, 0\.1 harder +× 1\.28 +× 1\.28 +Every attempt has the difficulty 0\.30/)
  expect(run.stdout).toContain('The log has no column for pauses')
})
