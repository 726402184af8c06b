import fc from 'fast-check'
import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { makeJson } from '#core/json'
import { describeSide, modelChanges, modelProblems, parseModel } from '#core/model-changes'
import { metricsOf } from '#core/scoring'
import { withRange } from '#core/scoring-edits'

const bundled = catalogue
  .filter((game) => game.bundledModel)
  .map((game) => [game.id, game, game.bundledModel])

test('changes are named by path, and the version is not one', () => {
  const before = { modelVersion: 'v1', cap: 1, tiers: [{ id: 'easy', max: 24 }], order: ['a', 'b'] }
  const after = { modelVersion: 'v2', tiers: [{ id: 'easy', max: 30 }], order: ['b', 'a'], constructor: 2 }
  expect(modelChanges(before, after)).toEqual([
    { path: 'cap', before: 1, after: undefined },
    { path: 'tiers.easy.max', before: 24, after: 30 },
    { path: 'order', before: ['a', 'b'], after: ['b', 'a'] },
    { path: 'constructor', before: undefined, after: 2 },
  ])
})

test('a list of other entries is one change, told by their labels', () => {
  const model = (...ids) => ({ metrics: ids.map((id) => ({ id, label: id.toUpperCase() })) })
  const changes = modelChanges(model('a', 'b'), model('c', 'd'))
  expect(changes.map((change) => [change.path, describeSide(change, 'after')])).toEqual([['metrics', 'C, D']])
})

test.each([
  [
    ['a', 'b'],
    ['a', 'c'],
    ['["a","b"]', '["a","c"]'],
  ],
  [
    ['a'.repeat(40), ['b'], 'c'],
    ['a'.repeat(40), ['b'], 'd', 'c'],
    ['[…,"c"]', '[…,"d","c"]'],
  ],
])('a long list is told from its first entry that differs (%#)', (before, after, told) => {
  const [change] = modelChanges({ order: before }, { order: after })
  expect([describeSide(change, 'before'), describeSide(change, 'after')]).toEqual(told)
})

const script = (...lines) => ({ script: lines })

test.each([
  [undefined, { template: 'maze' }, ['rules', undefined, '–', 'Template “maze”']],
  [{ template: 'maze' }, script('a', 'b'), ['rules', undefined, 'Template “maze”', 'A script of 2 lines']],
  [script('a', '  b', 'c'), script('a', '  x', 'c'), ['rules.script', 2, 'b', 'x']],
  [script('a', 'a'), script('a', 'a', 'a', 'a'), ['rules.script', 3, '0 lines', '2 lines']],
  [script('a'), undefined, ['rules', undefined, 'A script of 1 line', '–']],
])('rules that go from %j to %j are one change, told in words', (before, after, told) => {
  const changes = modelChanges({ rules: before }, { rules: after })
  const tell = (change) => [
    change.path,
    change.line,
    describeSide(change, 'before'),
    describeSide(change, 'after'),
  ]
  expect(changes.map(tell)).toEqual([told])
})

test.each(bundled)('%s: putting back the same scoring changes nothing', (_, game, model) => {
  expect(modelChanges(model, game.withScoring(model, game.scoring(model)))).toEqual([])
})

test.each(bundled)('%s: an edited range is one change, and an empty one is refused', (_, game, model) => {
  const scoring = game.scoring(model)
  const [{ id, min, max }] = metricsOf(scoring)
  const ending = (end) => game.withScoring(model, withRange(scoring, id, { max: end }))
  expect(modelChanges(model, ending(max + 1))).toMatchObject([{ before: max, after: max + 1 }])
  expect(modelProblems(game, ending(max + 1))).toEqual([])
  expect(modelProblems(game, ending(min))).not.toEqual([])
})

test.each(bundled)('%s: a model file is read back whole, and by no other game', (_, game, model) => {
  const text = makeJson({ studioNote: 'kept', ...model })
  expect(makeJson(parseModel(game, `\uFEFF${text}`).value)).toBe(text)
  for (const other of catalogue) expect(parseModel(other, text).ok).toBe(other === game)
})

test.each(bundled)('%s: a damaged model file gives a model or a cause', (_, game, model) => {
  const text = makeJson(model)
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.constantFrom('', '-', '"', 'null', '1e999', '[]', '{'),
  )
  fc.assert(
    fc.property(damage, ([at, cut, inserted]) => {
      const read = parseModel(game, text.slice(0, at) + inserted + text.slice(at + cut))
      expect(read.ok ? read.value.modelVersion : read.problems[0].cause).toMatch(/\S/)
    }),
    { seed: 4, numRuns: 150 },
  )
})
