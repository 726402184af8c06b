import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellTest, makeCellFilter, ownColumnsOf, parseCellFilter } from '#core/column-filter'

test('a column is numeric if most of its cells are amounts, and groups if its cells repeat', () => {
  const rows = [
    [
      ['boss', 'yes', 1],
      ['time', '1:30', 90],
      ['note', 'a'],
    ],
    [
      ['boss', 'no', 0],
      ['time', '∞'],
      ['note', 'b'],
      ['late', ''],
    ],
    [
      ['boss', 'no', 0],
      ['time', '2:00', 120],
      ['note', 'c'],
    ],
  ]
  const columns = ownColumnsOf(
    { cellsOf: ({ content }) => content },
    rows.map((content) => ({ content })),
  )
  expect(columns.map(({ header, isNumeric, isGroupable }) => [header, isNumeric, isGroupable])).toEqual([
    ['boss', false, true],
    ['time', true, false],
    ['note', false, false],
    ['late', false, true],
  ])
})

test.each([
  ['2..4', [2, 3, 4]],
  ['3..', [3, 4]],
  ['..-1', [-1]],
  ['3', [3]],
  ['4..2', []],
  ['x..4', []],
  ['["2","4"]', [2, 4]],
])('the filter %s lets through %j', (spelled, passed) => {
  const passes = cellTest(parseCellFilter(spelled, { isNumeric: true }), (end) => Number(end) || undefined)
  expect([-1, 2, 3, 4].filter((value) => passes(['h', String(value), value]))).toEqual(passed)
  expect(passes(['h', ''])).toBe(false)
})

test('a ticked value lets through its other letter cases, and no value lets everything through', () => {
  const passes = cellTest({ values: ['Boss'] }, () => undefined)
  expect(['boss', 'BOSS', 'Miniboss', ''].filter((text) => passes(['Type', text]))).toEqual(['boss', 'BOSS'])
  expect(makeCellFilter({ values: [] }, { isNumeric: false })).toBe('')
})

test('any values come back from the address as they were', () => {
  const texts = fc.oneof(fc.string(), fc.constantFrom('', '[]', '["a"]', '1..2'))
  fc.assert(
    fc.property(
      fc.array(texts, { minLength: 1, maxLength: 3 }),
      fc.record({ isNumeric: fc.boolean() }),
      (values, column) => {
        expect(parseCellFilter(makeCellFilter({ values }, column), column)).toEqual({ values })
      },
    ),
    { seed: 16 },
  )
})
