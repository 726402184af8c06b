import { unzipSync } from 'fflate'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createController } from '#adaptive/index'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { exampleLog } from '#simulator/engine/handover/pack'
import { verifyLog } from '#simulator/engine/handover/verify'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { scratchFolder, studio } from '../cli/run'
import { done, timed } from './attempts'
import { randomRules } from './random-rules'
import { readLog } from './read-log'

/** What an app that runs the library logs for one child. */
function played(player, rules = STANDARD, attempts = timed(Array(9).fill(done(20)))) {
  const controller = createController(rules)
  return attempts.map((attempt) => {
    const { difficulty } = controller
    controller.record(attempt)
    return { player, ...attempt, difficulty, after: controller.difficulty }
  })
}

const FIELDS = ['player', 'startedAt', 'duration', 'mistakes', 'longPauses', 'quit', 'difficulty']
const csvOf = (rows) => [FIELDS, ...rows.map((row) => FIELDS.map((field) => row[field]))].join('\n')
const verified = async (text, rules = STANDARD) => unwrap(verifyLog(rules, unwrap(await readLog(text))))
const changed = (rows, at, changes) => rows.with(at, { ...rows[at], ...changes })

const [ADA, BEN] = [played('ada'), played('ben')]
const SET_BACK = timed(Array(6).fill(done(20))).map((attempt, at) => ({
  ...attempt,
  startedAt: attempt.startedAt - (at > 3 ? 1e7 : 0),
}))

test.each([
  ['is right', [...ADA, ...BEN], 'follows', [], /^$/],
  [
    'has 32-bit floats',
    ADA.map((row) => ({ ...row, difficulty: Math.fround(row.difficulty) })),
    'follows',
    [],
    /^$/,
  ],
  ['runs from the newest', ADA.toReversed(), 'follows', [], /^$/],
  ['has one wrong cell', [...ADA, ...changed(BEN, 4, { difficulty: 0.41 })], 'departs', [15], /^$/],
  [
    'drifts from one slip on',
    ADA.map((row, at) => ({ ...row, difficulty: row.difficulty + (at > 2 ? 0.01 : 0) })),
    'departs',
    [5],
    /^$/,
  ],
  ['is not in hundredths', changed(ADA, 3, { difficulty: 0.4004 }), 'departs', [5], /^$/],
  [
    'never moves, from the newest',
    ADA.map((row) => ({ ...row, difficulty: 0.3 })).toReversed(),
    'departs',
    [7],
    /^$/,
  ],
  [
    'holds the difficulty after',
    ADA.map((row) => ({ ...row, difficulty: row.after })),
    'departs',
    [4],
    /after each attempt/,
  ],
  ['follows another preset', played('ada', PRESETS.get('staircase')), 'departs', [3], /preset “Staircase”/],
  ['has a clock that was set back', played('ada', STANDARD, SET_BACK), 'undecided', [6], /set back/],
  ['starts in the middle', [...ADA, ...BEN.slice(4)], 'undecided', [11], /middle of their history/],
  ['has a bad row', changed(ADA, 8, { duration: -1 }), 'undecided', [], /left out/],
  ['has an empty difficulty', changed(ADA, 3, { difficulty: '' }), 'undecided', [], /no difficulty/],
  [
    'runs past the bounds',
    changed(changed(ADA, 5, { difficulty: 0.95 }), 8, { difficulty: 1.15 }),
    'departs',
    [7],
    /no difficulty/,
  ],
  ['is one right row', [ADA[0]], 'follows', [], /^$/],
  ['shows no decision', [ADA[0], BEN[0]], 'undecided', [], /no decision/],
])('a log that %s', async (_, rows, verdict, lines, cause) => {
  const verification = await verified(csvOf(rows))
  expect([verification.verdict, verification.results.map(({ line }) => line)]).toEqual([verdict, lines])
  expect(verification.causes.join(' ')).toMatch(cause)
})

test('a wrong decision is listed even behind a hundred children who start elsewhere', async () => {
  const late = Array.from({ length: 150 }, (_, at) => ({ ...ADA[5], player: `late-${at}` }))
  const { results, departingChildren } = await verified(
    csvOf([...late, ...changed(ADA, 3, { difficulty: 0.5 })]),
  )
  expect([results.length, departingChildren, results.at(-1).player]).toEqual([100, 151, 'ada'])
})

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'the example log of random rules %i passes, until any one cell changes',
  async (seed) => {
    const rules = randomRules(seed)
    const text = exampleLog(rules)
    expect((await verified(text, rules)).verdict).toBe('follows')
    const lines = text.trimEnd().split(/\r?\n/)
    const at = seededRandom(seed).int(1, lines.length - 1)
    const wrong = lines.with(
      at,
      lines[at].replace(/[^,]+$/, (cell) => Math.abs(Number(cell) - 0.01).toFixed(2)),
    )
    expect((await verified(wrong.join('\n'), rules)).results.map(({ line }) => line)).toEqual([at + 1])
  },
)

test('verify exits with 0, with 1 and the first row of a departure, or with 2 without difficulties', () => {
  const verify = (rows, ...flags) => studio(['adaptive', 'verify', '-', ...flags], csvOf(rows))
  expect(verify(ADA)).toMatchObject({
    status: 0,
    stdout: 'The log follows the rules: 9 attempts by 1 child.\n',
  })
  const run = verify(changed(ADA, 3, { difficulty: 0.39 }), '--json')
  expect([run.status, run.json().unjudged]).toEqual([1, 5])
  expect(run.json().results).toEqual([
    {
      line: 5,
      player: 'ada',
      logged: 0.39,
      expected: 0.4,
      previousLine: 4,
      reasons: expect.arrayContaining(['Adjusted by +0.10, the mean of 3 scores.']),
    },
  ])
  expect(verify(changed(ADA, 3, { difficulty: '' }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 5, column "difficulty"'),
  })
  expect(verify(ADA.map((row) => ({ ...row, difficulty: '' }))).status).toBe(2)
})

test('the pack is the same in a folder and in a zip, and holds what vectors prints', () => {
  const folder = scratchFolder()
  for (const out of ['pack', 'pack', 'pack.zip'])
    expect(studio(['adaptive', 'handover', '--rules', 'staircase', '--out', join(folder, out)]).status).toBe(
      0,
    )
  const textOf = (name) => readFileSync(join(folder, 'pack', name), 'utf8')
  const zipped = Object.entries(unzipSync(readFileSync(join(folder, 'pack.zip'))))
  expect(Object.fromEntries(zipped.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]))).toEqual(
    Object.fromEntries(readdirSync(join(folder, 'pack')).map((name) => [name, textOf(name)])),
  )
  const vectors = ['adaptive', 'vectors', '--rules', join(folder, 'pack', 'rules.json')]
  expect(studio([...vectors, '--json']).stdout).toBe(textOf('vectors.json'))
  expect(studio(vectors).stdout).toMatch(/withinSeconds is 45, not 45.001 +0 +45.001 .* 0.30 +0.26/)
})
