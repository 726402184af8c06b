import { expect, test } from 'vitest'
import { nextModelVersion } from '#core/model'
import { normalise, scoreOf, tierBoundsFault, tierOfScore } from '#core/scoring'

test.each([
  [15, { min: 10, max: 30 }, 25],
  [5, { min: 10, max: 30 }, 0],
  [99, { min: 10, max: 30 }, 100],
  [15, { min: 10, max: 30, inverted: true }, 75],
  [9, { min: 0, max: 99, scale: 'log' }, 50],
  [7, { min: 7, max: 7 }, 0],
])('%d within %j is %d', (raw, range, scaled) => {
  expect(normalise(raw, range)).toBeCloseTo(scaled, 9)
})

const part = (id, weight) => ({ id, weight, metrics: [{ id, weight: 1, min: 0, max: 100 }] })

test('a score that is exactly half rounds up, whatever floating point makes of the sum', () => {
  const scoring = { parts: [part('a', 0.35), part('b', 0.65)], axes: [{ id: 'both', parts: ['a', 'b'] }] }
  expect(0.35 * 90).toBeLessThan(31.5)
  expect(scoreOf(scoring, { a: 90, b: 0 })).toEqual({
    score: 32,
    parts: { a: 90, b: 0 },
    vector: { both: 45 },
  })
})

const bounds = (...edges) => edges.map(([min, max], rank) => ({ tier: `tier ${rank}`, min, max }))

test('both ends of a bound belong to its tier', () => {
  const tiers = [0, 24, 25, 100].map((score) => tierOfScore(bounds([0, 24], [25, 100]), score))
  expect(tiers).toEqual(['tier 0', 'tier 0', 'tier 1', 'tier 1'])
})

test.each([
  [bounds([0, 24], [26, 100]), 'must start at 25'],
  [bounds([0, 24], [24, 100]), 'must start at 25'],
  [bounds([0, 24], [25, 99]), 'must end at 100'],
])('bounds with a gap or an overlap are refused', (given, fault) => {
  expect(tierBoundsFault(given)).toContain(fault)
})

test.each([
  ['v1', [], 'v2'],
  ['v9', ['v10'], 'v11'],
  ['1.0', [], '1.1'],
  ['launch', [], 'launch-2'],
])('the version after %s, with %j taken, is %s', (current, taken, next) => {
  expect(nextModelVersion(current, taken)).toBe(next)
})
