import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { ranks, spearman } from '#core/statistics/correlation'
import { wilsonInterval } from '#core/statistics/intervals'
import { fitLinear, kFold } from '#core/statistics/regression'
import { histogram, quantiles } from '#core/statistics/summary'

const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits))

test('quantiles interpolate', () => {
  expect(quantiles([10, 1, 2, 3], [0, 0.25, 0.5, 1])).toEqual([1, 1.75, 2.5, 10])
})

test('a histogram holds every value', () => {
  expect(histogram([-1, 0, 5, 10, 99], 0, 10, 2).map(({ count }) => count)).toEqual([2, 3])
})

test('ranks agree with counting', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 5 })), (values) => {
      const counted = values.map(
        (x) => values.filter((y) => y < x).length + (values.filter((y) => y === x).length + 1) / 2,
      )
      expect(ranks(values)).toEqual(counted)
    }),
    { seed: 1 },
  )
})

test('rank correlation follows order alone', () => {
  expect(spearman([1, 2, 3, 4, 5], [1, 30, 20, 5000, 400])).toBeCloseTo(1 - (6 * 4) / (5 * 24))
  expect(spearman([1, 2, 3], [7, 7, 7])).toBe(0)
})

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('the Wilson interval of %i in %i', (wins, trials, ...ends) => {
  expect(Object.values(wilsonInterval(wins, trials))).toEqual(near(ends, 4))
})

test('least squares finds a plane, and its limits hold', () => {
  const random = seededRandom('plane')
  const rows = Array.from({ length: 200 }, () => [random.float(), 100 * random.float(), 7])
  const target = rows.map(([a, b]) => 5 + 3 * a - 0.02 * b)
  const { weights, intercept } = fitLinear(rows, target)
  expect([...weights, intercept]).toEqual(near([3, -0.02, 0, 5], 6))
  expect(fitLinear(rows, target, { nonNegative: true }).weights[1]).toBe(0)
  expect(fitLinear(rows, target, { ridge: 1 }).weights[0]).toBeCloseTo(1.5, 0)
})

test('folds hold each index out once', () => {
  const folds = kFold(13, 5, seededRandom(1))
  expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...Array(13).keys()])
  for (const { train, test } of folds)
    expect(new Set([...train, ...test]).size).toBe(train.length + test.length)
})
