import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { nodeSandbox } from '#cli/sandbox'
import { unwrap } from '#core/result'
import { engine } from '#games/own/engine/engine'
import { scriptOf } from '#games/own/engine/model'
import { legendOf, playthrough } from '#games/own/engine/play'
import { syntaxProblem } from '#games/own/engine/syntax'
import { rulesFor } from '#games/own/engine/templates/templates'
import { levelOf, measure, modelOf } from './levels'
import { sandbox } from './sandbox'

const LEVEL = levelOf(['.'])

/** Counts from 0 to 3. The changes, which replace parts of that, start on line 5. */
const counting = (changes) => `export default (level) => ({
  start: 0,
  moves: (n) => [['add', n + 1]],
  won: (n) => n === 3,
  ${changes}
})`

test.each([
  ['a generator', 'moves: function* (n) { yield [1, n + 1] }'],
  ['a Map of moves', "moves: (n) => new Map([['add', n + 1]])"],
  ['strings', "start: '', moves: (s) => [['add', s + '_']], won: (s) => s.length === 3"],
  [
    'a Set',
    "start: { s: new Set() }, moves: ({ s }) => [['add', { s: new Set([...s, s.size]) }]], won: ({ s }) => s.size === 3",
  ],
  ['a BigInt', "start: [0n], moves: ([n]) => [['add', [n + 1n]]], won: ([n]) => n === 3n"],
  ['a number as key', 'key: (n) => n'],
  ['a method that uses this', 'goal: 3, won(n) { return n === this.goal }'],
  ['a rounding error in the estimate', 'estimate: (n) => (3 - n) * 0.1 * 10'],
  [
    'a key that merges mirror images',
    "moves: (n) => [['sub', n - 1], ['add', n + 1]], key: Math.abs, won: (n) => n * n === 9",
  ],
])('a script may use %s', async (_, changes) => {
  expect(await measure(LEVEL, counting(changes))).toMatchObject({
    metrics: { solutionLength: 3 },
    warnings: [],
  })
})

test('a script is given its level, and nothing that the studio keeps', async () => {
  const level = levelOf(['ab'], { record: { id: 7 }, par: 1 })
  const { problems } = await measure(level, 'export default (level) => { throw JSON.stringify(level) }')
  expect(JSON.parse(problems[0].cause)).toEqual({
    name: 'Test',
    rows: ['ab'],
    width: 2,
    height: 1,
    record: { id: 7 },
  })
})

describe('a faulty script makes the level invalid', () => {
  const expectFault = ({ verdict, problems, detail }, cause, line) => {
    expect([verdict, detail.line]).toEqual(['invalid', line])
    expect(problems[0].cause).toContain(cause)
  }

  test.each([
    ['export function rules() {}', 'The script has no default export', undefined],
    ['export default { start: 0 }', 'The default export is not a function', undefined],
    ['\nexport default function rules() {}', 'rules(level) returned nothing', 2],
    ['export default async () => { throw 1 }', 'rules(level) returned a promise', 1],
    ['\n\nnull.x', 'TypeError', 3],
    ["export default () => {\n  throw new Error('No hero')\n}", 'No hero', 2],
    ['export default () => {\n  let 1\n}', 'let', 2],
    ["\nimport x from 'x'", 'cannot import', 2],
  ])('%j', async (source, cause, line) => expectFault(await measure(LEVEL, source), cause, line))

  test.each([
    ['start: undefined', 'The rules have nothing for start', 1],
    ['moves: undefined', 'The rules have nothing for moves', 1],
    ['won: true', 'The rules have true for won', 1],
    ['estimate: 0', 'The rules have 0 for estimate', 1],
    ['moves: (n) => { [n] }', 'moves(state) returned nothing', 5],
    ['moves: (n) => ({ add: n + 1 })', 'moves(state) returned {"add":1}', 5],
    ['moves: (n) => [n + 1]', 'moves(state) gave 1 as a move', 5],
    ["moves: (n) => ['add', n + 1]", 'moves(state) gave "add" as a move', 5],
    ["moves: (n) => [['add', null]]", 'gave null as the state after "add"', 5],
    ["moves: (n) => [['add', n + n.x]]", 'gave NaN as the state after "add"', 5],
    ['moves: async (n) => []', 'moves(state) returned a promise', 5],
    ["moves: function* (n) { for (;;) yield ['stay', n] }", 'more than 100,000 moves', 5],
    ["moves: (n) => {\n if (n === 2) n.x.y\n return [['add', n + 1]] }", 'TypeError', 6],
    ["won: (n) => { throw 'Oops' }", 'Oops', 5],
    ['won: function deep(n) { return deep(n) + 1 }', 'call stack', 5],
    ['moves: (n) => [],\n won: (n) => { n === 0 }', 'won(state) returned nothing', 6],
    ['won: (n) => [n].filter(Boolean)', 'won(state) returned []', 5],
    ['key: (n) => [n]', 'key(state) returned [0]', 5],
    ['key: (n) => `${{ n }}`', 'key(state) returned "[object Object]"', 5],
    ['estimate: (n) => NaN', 'estimate(state) returned NaN', 5],
    ['estimate: (n) => n - 3', 'estimate(state) returned -3', 5],
    ['start: (level.self = level)', 'A state contains itself', 1],
    ["start: { n: [] }, moves: (s) => {\n s.n.push(1)\n return [['add', { ...s }]] }", 'changed a state', 6],
    ["start: [0], moves: function* (s) {\n s[0]++\n yield ['add', s]\n s[0]-- }", 'changed a state', 6],
    [
      "moves: (n) => ((level.used ??= new Set()).has(n) ? [] : level.used.add(n) && [['add', n + 1]])",
      'behaved differently',
      5,
    ],
  ])('%j', async (changes, cause, line) => expectFault(await measure(LEVEL, counting(changes)), cause, line))

  test.each([
    ['won: () => Math.random() > 2', 'Math.random is not available'],
    ['won: () => Date.now() < 0', 'Date is not defined'],
  ])('%j in a real sandbox', async (changes, cause) => {
    const model = modelOf(counting(changes))
    expectFault(await engine.measure(LEVEL, model, nodeSandbox(scriptOf(model))), cause, 5)
  })
})

test('an estimate above 0 at a win is a warning on its line', async () => {
  expect(await measure(LEVEL, counting('estimate: () => 1'))).toMatchObject({
    detail: { optimal: true },
    warnings: [{ place: 'line 5 of the rules', cause: 'estimate(state) gave 1 for a state that is won' }],
  })
})

test.each([
  [
    { stopped: 'timeout' },
    { verdict: 'undecided', transient: true, summary: expect.stringContaining('5 seconds') },
  ],
  [
    { stopped: 'memory' },
    { verdict: 'undecided', transient: true, summary: expect.stringContaining('memory') },
  ],
  [{ value: { result: { verdict: 'solved' } } }, { verdict: 'invalid' }],
])('a sandbox that answers %j', async (outcome, expected) => {
  expect(await engine.measure(LEVEL, modelOf(counting('')), async () => outcome)).toMatchObject(expected)
})

test.each([
  ['export default () => Array.from("import")', undefined],
  ['let a\n  let a', { line: 2, column: 7, cause: "Identifier 'a' has already been declared." }],
  ["export * from 'x'", { line: 1, column: 1 }],
  ["export { x } from 'x'", { line: 1, column: 1 }],
  ["function f() {\n  import('x')\n}", { line: 2, column: 3 }],
  ['['.repeat(50_000), { line: 1 }],
])('syntax problem %#', (source, problem) => {
  expect(syntaxProblem(source)).toEqual(problem && expect.objectContaining(problem))
})

test.each([
  ['', ['.'], false],
  ["draw: (n) => [[n, '!']]", ['1!'], true],
  ['draw: (n) => `${n}\\n#`', ['1', '#'], true],
])('playing with %j', async (changes, rows, draws) => {
  const played = unwrap(await playthrough(LEVEL, rulesFor(counting(changes)), [0], sandbox))
  expect(played).toMatchObject({ steps: [{}, { move: 'add', rows }], moves: [{ name: 'add' }], draws })
})

test('a board that is none is reported on its line', async () => {
  expect(await playthrough(LEVEL, rulesFor(counting('draw: (n) => n')), [], sandbox)).toMatchObject({
    problems: [{ place: 'line 5 of the rules', cause: 'draw(state) gave 0 as a board' }],
  })
})

test('a legend keeps what is sound in it', async () => {
  const rules = rulesFor(
    "export const legend = { a: { name: 'Ant', color: 'url(x)' }, b: 5, c: { color: '#0af' } }",
  )
  expect(await legendOf(rules, sandbox)).toEqual({ a: { name: 'Ant' }, b: {}, c: { color: '#0af' } })
  expect(await legendOf(rulesFor('oops('), sandbox)).toEqual({})
})

test("the manual's script solves and draws its game", async () => {
  const [, script] = /```js\n([^]*?)```/.exec(readFileSync('docs/rules.md', 'utf8'))
  const level = levelOf(['F~..~.'])
  const { detail } = await measure(level, script)
  const { steps } = unwrap(await playthrough(level, rulesFor(script), detail.path, sandbox))
  expect(steps.map(({ rows }) => rows[0])).toEqual(['F~..~.', '.~F.~.', '.~.F~.', '.~..~F'])
})
