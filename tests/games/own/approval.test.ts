import { expect, test } from 'vitest'
import { interruptedMeasurement } from '#core/game'
import { blankMetricModel } from '#core/metric-model'
import { rate, rubricOf } from '#core/rating'
import { obstacleTo, perform, resolveTier } from '#core/standing'
import { game } from '#games/own/game'

const LEVEL = { name: 'Hall', rows: ['@.X'], width: 3, height: 1 }
const METRIC = { id: 'solutionLength', label: 'Length', weight: 1, min: 0, max: 100 }
const MODEL = { ...blankMetricModel(), metrics: [METRIC], maxStates: 9, rules: { script: ['// One'] } }
const SOLVED = { ...interruptedMeasurement(''), verdict: 'solved', metrics: { solutionLength: 2 } }
const NOT_ALLOWED = { ...interruptedMeasurement(''), awaitsScript: true }

const CLAIM = { tier: MODEL.tiers.at(-1).id, note: 'Dark', evidence: [{ title: 'Players', text: 'Lost' }] }

function standing(record, { level = {}, model = {}, measurement = SOLVED } = {}) {
  const rubric = rubricOf(game, { ...MODEL, ...model })
  const item = { class: 'curated', content: { ...LEVEL, ...level } }
  return resolveTier({ item, rubric, rating: rate(rubric, measurement), record, onMain: true })
}

const requested = perform(standing(CLAIM), { kind: 'requested', by: 'Ann', at: '' }).value
const approved = perform(standing(requested), { kind: 'approved', by: 'Bo', at: '' }).value

test.each([
  ['the script', { model: { rules: { script: ['// Two'] } } }, ['the rules']],
  ['the script for a template', { model: { rules: { template: 'maze' } } }, ['the rules']],
  ['the board', { level: { rows: ['X.@'] } }, ['the content']],
  ['the name', { level: { name: 'Lobby' } }, []],
  ['the budget', { model: { maxStates: 99 } }, []],
  ['the browser for one that has not allowed the script', { measurement: NOT_ALLOWED }, []],
])('an approval after changing %s', (_name, change, changes) => {
  const status = changes.length > 0 ? 'stale' : 'approved'
  expect(standing(approved, change).review).toMatchObject({ status, changes })
})

test('while a script is not allowed, no override counts and none can be approved', () => {
  const waiting = standing(requested, { measurement: NOT_ALLOWED })
  expect(waiting.effectiveTier).toBeUndefined()
  expect(obstacleTo(waiting, { kind: 'approved', by: 'Bo' })).toMatch(/must be known first/)
})
