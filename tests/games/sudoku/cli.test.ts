import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, studio } from '../../cli/run'
import { BEYOND, PUZZLES, randomPuzzles } from './positions'

const sudoku = (args, input) => studio(['sudoku', ...args.split(' ')], input)

test('rate reports each puzzle with the contract’s names', () => {
  const run = sudoku('rate - --json --log', Object.values(PUZZLES).join('\n'))
  const { contractVersion, results } = run.json()
  expect([run.status, run.stderr, contractVersion]).toEqual([0, '', '1.0'])
  expect(results.map(({ tier, puzzle }) => [tier, puzzle])).toEqual(Object.entries(PUZZLES))
  expect(results[3]).toMatchObject({
    verdict: 'rated',
    solution: expect.stringMatching(/^[1-9]{81}$/),
    score: expect.any(Number),
    metrics: {
      avg_candidates_per_empty_cell: expect.any(Number),
      stall_runs: expect.any(Number),
      backtracking_used: false,
    },
    checks: { A1: true, B2: true, E2: true },
  })
  expect(results[3].log[0]).toMatchObject({
    step_index: 0,
    technique: 'NAKED_SINGLE',
    placements: 1,
    eliminations: 0,
    inference_links: 0,
    branch_depth: 0,
    notes: 'Only 3 is left for r3c5.',
    placed: [{ cell: 22, digit: 3 }],
    eliminated: [],
  })
})

test('rate goes on past bad puzzles, names their lines, and exits with 1', () => {
  const run = sudoku(
    'rate - --json --tier-only',
    ['0'.repeat(81), '1'.repeat(81), PUZZLES.novice.slice(1), BEYOND, PUZZLES.skilled].join('\n'),
  )
  const { results } = run.json()
  expect(run.status).toBe(1)
  expect(results.map(({ verdict }) => verdict)).toEqual([
    'many-solutions',
    'invalid',
    'invalid',
    'beyond-contract',
    'rated',
  ])
  expect(results[4].checks).toEqual({ A1: true })
  expect(results[4]).not.toHaveProperty('score')
  expect(run.stderr).toContain('standard input, line 3: Expected 81 cells, but found 80')
  expect(run.stderr).toContain('line 4: The contract’s techniques cannot finish this puzzle')
})

test('a puzzle that cannot be rated still has every field', () => {
  expect(studio(['sudoku', 'rate', '-', '--json'], '0'.repeat(81)).json().results).toMatchObject([
    { solution: null, tier: null, highestTechnique: null, score: null, vector: null, metrics: null },
  ])
})

test('a failed check fails the command only when it is strict', () => {
  const minimal = randomPuzzles('strict', 5).join('\n')
  expect(sudoku('rate -', minimal)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Puzzle +Tier[^]* C1/),
  })
  expect(sudoku('rate - --strict', minimal).status).toBe(1)
})

test.each([
  ['rate - --json', 'No puzzle was found'],
  ['rate missing.sdm', 'There is no such file'],
  ['generate --tier hard', 'There is no tier "hard"'],
  ['generate --mix novice=1,hard=2', 'There is no tier "hard"'],
  ['generate --mix 4,x', '"x" is no count'],
  ['generate --mix 1,000,500', 'Write 1000, not 1,000'],
  ['generate --mix 2 --technique X_WING', 'Novice does not allow X-Wing'],
  ['generate', 'Give --tier, or --mix'],
])('%s is refused with nothing on standard output', (args, cause) => {
  expect(sudoku(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
})

test('generate gives the same puzzles as lines and as JSON', () => {
  const args = 'generate --tier Advanced --count 3 --seed 7 --symmetry rotational'
  const { results } = sudoku(`${args} --json`).json()
  expect(sudoku(args).stdout).toBe(results.map(({ puzzle }) => `${puzzle}\n`).join(''))
  expect(results.map(({ tier, shippable }) => [tier, shippable])).toEqual(Array(3).fill(['advanced', true]))
})

test('generate makes a mix from each tier’s own series, and replaces what an excluded file holds in disguise', () => {
  const lines = (args, input) => sudoku(`generate --seed 7 ${args}`, input).stdout.trim().split('\n')
  const [first, second, third, advanced] = lines('--mix 3,0,1')
  expect(lines('--tier advanced')).toEqual([advanced])
  const turned = second.split('').reverse().join('')
  expect(lines('--mix Advanced=1,novice=2 --exclude -', turned)).toEqual([first, third, advanced])
})

test('fit writes the next version of the model, which rate then names', () => {
  const model = join(scratchFolder(), 'model.json')
  const rows = randomPuzzles('fit', 60).map((givens) => `${givens};${givens.split('0').length * 30 - 1400}`)
  const fitted = sudoku(`fit - --json --out ${model}`, ['Puzzle;Mean seconds', ...rows, 'none;12'].join('\n'))
  expect(fitted.json()).toMatchObject({ modelVersion: '1.1', puzzles: 60 })
  expect(fitted.json().crossValidatedSpearman).toBeGreaterThan(0.8)
  expect(fitted.stderr).toContain('line 62')
  expect(sudoku(`rate - --json --model ${model}`, PUZZLES.novice).json().contractVersion).toBe('1.1')
})

test('verify accepts a proof, and names the step of one that was changed', () => {
  const { trace } = JSON.parse(readFileSync('tests/frozen/sudoku-run.json', 'utf8'))
  const file = join(scratchFolder(), 'trace.json')
  writeFileSync(file, JSON.stringify(trace))
  expect(sudoku(`verify ${file}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('solve the puzzle'),
  })
  const forged = sudoku('verify - --json', JSON.stringify({ ...trace, steps: trace.steps.slice(-1) }))
  expect([forged.status, forged.json().failedStep]).toEqual([1, 0])
  const empty = sudoku('verify - --json', JSON.stringify({ ...trace, steps: [] }))
  expect([empty.status, empty.json()]).toEqual([
    1,
    { valid: false, complete: false, message: expect.stringContaining('no steps') },
  ])
})
