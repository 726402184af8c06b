import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, studio } from '../../cli/run'

const rows = Array.from({ length: 40 }, (_, at) => [`0${at}`, at, (at * 7) % 11])
const METRICS = ['id,foes,lanterns', ...rows].join('\n')

test('table score prints results, and a faulty row gives exit 1 beside the rest', () => {
  const run = studio(['table', 'score', '-', '--json'], 'Id;Gap\n007;1,5\n1-10;4\n007;2\n')
  expect(run.status).toBe(1)
  expect(run.json().results).toMatchObject([
    { id: '007', score: 0, tier: 'easy', vector: { gap: 0 } },
    { id: '1-10', score: 100, tier: 'expert', vector: { gap: 100 } },
  ])
  expect(run.stderr).toMatch(/line 4: The id "007" is already on line 2/)
})

test('table calibrate writes a model that table score reads', () => {
  const folder = scratchFolder()
  const [times, model, sheet] = ['times.csv', 'model.json', 'scored.csv'].map((name) => join(folder, name))
  writeFileSync(
    times,
    ['id,seconds', ...rows.map(([id, foes, lanterns]) => [id, 200 + (75 * foes) / 39 - 2.5 * lanterns])].join(
      '\n',
    ),
  )
  const fit = studio(
    ['table', 'calibrate', '-', '--target', 'seconds', '--observed', times, '--out', model, '--json'],
    METRICS,
  ).json()
  expect(fit).toMatchObject({
    weights: { foes: 0.75, lanterns: 0.25 },
    directions: { foes: 'harder', lanterns: 'easier' },
  })
  expect(fit.crossValidatedSpearman).toBeGreaterThan(0.99)
  expect(studio(['table', 'score', '-', '--model', model, '--out', sheet], METRICS).status).toBe(0)
  expect(readFileSync(sheet, 'utf8')).toContain('difficulty_score,difficulty_tier\r\n00,0,0,25,')
})

test('playtest sums up each level, and warns of what it counted', () => {
  const text = 'player,room,attempts,wins\na,007,3,1\nb,007,1,2\n'
  const run = studio(['playtest', '-', '--map', 'level=room', '--json'], text)
  expect(run.status).toBe(0)
  expect(run.json()).toMatchObject({
    results: [{ level: '007', players: 2, attempts: 4, wins: 3, winRate: 0.75 }],
    warnings: [expect.stringMatching(/^1 row has more wins than attempts, and is counted: line 3/)],
  })
  expect(
    studio(['playtest', '-', '--map', 'level=room', '--exclude', 'all', '--json'], text).json().results[0]
      .wins,
  ).toBe(1)
})

test.each([
  [['table', 'score', '-'], 'id,name\na,b\n', /No column holds numbers/],
  [['table', 'calibrate', '-', '--target', 'nope'], METRICS, /no column "nope"/],
  [['playtest', '-'], 'a,b\n1,2\n', /No column names the level/],
])('%j is refused', (args, input, message) => {
  expect(studio([...args, '--json'], input)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
})

test('a saved recipe reads the next sheet in the same way, and a model wins over it', () => {
  const [recipe, model] = ['recipe.json', 'model.json'].map((name) => join(scratchFolder(), name))
  const text = 'id,slot,shields\na,7,1\nb,9,5\n'
  const scores = (...flags) =>
    studio(['table', 'score', '-', '--json', ...flags], text)
      .json()
      .results.map(({ id, score }) => `${id}=${score}`)
  const corrected = scores('--id', 'slot', '--set', 'metrics.shields=easier', '--save-recipe', recipe)
  expect(corrected).toEqual(['7=100', '9=0'])
  expect(scores('--recipe', recipe)).toEqual(corrected)
  scores('--save-model', model)
  const run = studio(['table', 'score', '-', '--json', '--recipe', recipe, '--model', model], text)
  expect(run.json().results.map(({ id, score }) => `${id}=${score}`)).toEqual(['7=0', '9=100'])
  expect(run.stderr).toMatch(/the model decides[^]*More of "shields" makes a level harder/)
})

test('import keeps the recipe, and says where new levels go', () => {
  const project = join(scratchFolder(), 'project')
  const run = (levels, ...flags) =>
    studio(
      ['import', '-', '--project', project, '--game', 'hop', ...flags],
      ['id,slot,rats', ...levels.map((n) => `x${n},${10 * n},${n * n}`)].join('\n'),
    )
  expect(run([1, 2], '--map', 'id=slot').status).toBe(0)
  expect(run([1, 2, 3]).stdout).toMatch(/1 level added.* 2 unchanged\.\nThe main track gains 1 new level/)
  expect(run([1, 2, 3, 4], '--keep-tracks', '--json').json()).toMatchObject({
    added: [{ id: '40' }],
    warnings: [expect.stringContaining('1 new level is in no track')],
  })
})

test('import takes JSON as a sheet where a flag or the game says so', () => {
  const [project, file] = ['project', 'levels.json'].map((name) => join(scratchFolder(), name))
  const run = (...flags) =>
    studio(['import', file, '--project', project, '--game', 'hop', '--json', ...flags]).json()
  writeFileSync(file, '[{"key":"a","rats":1},{"key":"b","rats":4}]')
  expect(run('--id', 'key')).toMatchObject({ type: 'table', added: [{ id: 'a' }, { id: 'b' }] })
  expect(run()).toMatchObject({ type: 'table', unchanged: 2 })
})
