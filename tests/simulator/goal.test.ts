import { expect, test } from 'vitest'
import { describeClosed, describeConstraint } from '#simulator/engine/glossary'
import { DEFAULT_GOAL, lockedPaths, withSweetBound } from '#simulator/engine/goal'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { withSlider } from '#simulator/engine/settings'

test('with no flags, the default locks hold', () => {
  expect(lockedPaths(STANDARD, [], [])).toEqual(DEFAULT_GOAL.locked)
})

test.each([
  [['quit'], ['bounds'], ['quit.step']],
  [['bounds.start'], ['bounds'], ['bounds.start']],
  [['bounds'], ['bounds.start'], ['bounds.minimum', 'bounds.maximum']],
  [['staircase.up'], ['staircase.up', 'bounds'], ['staircase.up']],
])('locking %j and unlocking %j leaves %j locked', (lock, unlock, locked) => {
  expect(lockedPaths(PRESETS.get('staircase'), lock, unlock)).toEqual(locked)
})

test.each([
  ['from', 44.5, { from: 44.5, to: 45 }],
  ['from', 45, { from: 45, to: 80 }],
  ['from', 3599, { from: 3599, to: 3600 }],
  ['to', 120, { from: 10, to: 120 }],
  ['to', 10, { from: 0, to: 10 }],
])('a sweet spot of 10–45 s with %s at %d', (bound, seconds, after) => {
  expect(withSweetBound({ from: 10, to: 45 }, bound, seconds)).toEqual(after)
})

test('a bound takes the start along, but never passes the other bound', () => {
  const raised = withSlider(STANDARD, 'bounds.minimum', 0.5).value
  expect(raised.bounds).toEqual({ start: 0.5, minimum: 0.5, maximum: 0.9 })
  expect(withSlider(raised, 'bounds.minimum', 0.1, 0.3).value).toEqual(STANDARD)
  expect(withSlider(STANDARD, 'bounds.maximum', 0.2).value.bounds.start).toBe(0.2)
  expect(withSlider(STANDARD, 'bounds.minimum', 0.95).problems[0].cause).toContain('above the maximum')
})

test('a loss and a narrow miss are said in words', () => {
  expect([-2.7, 0.79, 1.1].map(describeClosed)).toEqual([
    'no closer to the oracle',
    '79% of the way to the oracle',
    'better than the oracle',
  ])
  const missed = { label: 'Quits', measure: 'quits', limit: 0.0361, met: false }
  expect(describeConstraint({ ...missed, value: 0.0362 })).toContain('both round to 3.6%')
  expect(describeConstraint({ ...missed, value: 0.04 })).toBe('Quits: not met, with 4.0% against 3.6%.')
})
