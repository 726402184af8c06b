import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { evenBounds, proposeRange, rangeFault, withStarts } from '#core/ranges'
import { tierBoundsFault, tierOfScore } from '#core/scoring'
import { balanced, totalWeight } from '#core/scoring-edits'

const upTo = (n) => Array.from({ length: n }, (_, at) => at)
const tiers = (n) => upTo(n).map((rank) => ({ tier: `t${rank}`, min: 0, max: 0 }))

describe('a range against the library', () => {
  test.each([
    ['fits', [1, 3, 5, 7, 9], { min: 0, max: 10 }, undefined],
    ['is saturated at the top', [1, 5, 10, 20, 30], { min: 0, max: 10 }, { kind: 'high', share: 0.6 }],
    ['is saturated at the bottom', [1, 2, 15, 17, 19], { min: 10, max: 20 }, { kind: 'low', share: 0.4 }],
    ['forgives one outlier', [1, 2, 3, 4, 5, 6, 7, 900], { min: 0, max: 10 }, undefined],
    ['forgives a count that is mostly 0', [0, 0, 0, 0, 3], { min: 0, max: 4 }, undefined],
    ['forgives a yes-or-no metric', [0, 1, 1, 1, 1], { min: 0, max: 1 }, undefined],
    ['is too wide', [1, 2, 3, 4, 11], { min: 0, max: 100 }, { kind: 'cramped', span: 10 }],
    ['is wide, but on a log scale', [1, 2, 3, 4, 11], { min: 0, max: 100, scale: 'log' }, undefined],
    ['meets one value only', [4, 4, 4, 4, 4], { min: 0, max: 10 }, { kind: 'constant' }],
    ['is not judged by four values', [50, 60, 70, 80], { min: 0, max: 10 }, undefined],
  ])('%s', (_, values, range, fault) => expect(rangeFault(values, range)).toEqual(fault))
})

describe('a proposed range', () => {
  test('leaves out an outlier', () => expect(proposeRange([...upTo(100), 1e6])).toEqual({ min: 5, max: 95 }))
  test('keeps a rare count', () => expect(proposeRange([...upTo(99).fill(0), 2])).toEqual({ min: 0, max: 2 }))
  test('needs values that differ', () => expect(proposeRange([3, 3, 3, 3, 3])).toBeUndefined())

  test('is never empty, and never earns a warning itself', () => {
    const value = fc.oneof(
      fc.integer({ min: 0, max: 3 }),
      fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1000),
    )
    fc.assert(
      fc.property(fc.array(value, { minLength: 5, maxLength: 60, size: 'max' }), (values) => {
        fc.pre(new Set(values).size > 1)
        const range = proposeRange(values)
        expect(range.max).toBeGreaterThan(range.min)
        expect(rangeFault(values, range)).toBeUndefined()
      }),
      { seed: 1, numRuns: 1000 },
    )
  })
})

describe('tier bounds', () => {
  test('cover 0 to 100 once, whatever starts are asked for', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -20, max: 130 }), { minLength: 1, maxLength: 12 }), (starts) => {
        expect(tierBoundsFault(withStarts(tiers(starts.length), starts))).toBeUndefined()
      }),
      { seed: 2 },
    )
  })

  test('can share scores evenly', () => {
    const scores = upTo(40).map((at) => 10 + at)
    const bounds = evenBounds(tiers(4), scores)
    const held = bounds.map(
      ({ tier }) => scores.filter((score) => tierOfScore(bounds, score) === tier).length,
    )
    expect(held).toEqual([10, 10, 10, 10])
  })
})

test('balanced weights add up to 1 and keep their proportions', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 10 }), (weights) => {
      const terms = weights.map((weight) => ({ weight }))
      const scaled = balanced(terms)
      expect(totalWeight(scaled)).toBeCloseTo(1, 9)
      scaled.forEach(({ weight }, at) => expect(weight).toBeCloseTo(weights[at] / totalWeight(terms), 2))
    }),
    { seed: 3 },
  )
})
