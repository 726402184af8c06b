import { expect, test } from 'vitest'
import { stabilityCheck } from '#core/promotion'
import { compareRamps } from '#core/ramp/change'
import { rampFindings } from '#core/ramp/findings'
import { introductionsOf } from '#core/ramp/mechanics'
import { faultsOf } from '#core/ramp/pace'
import { withSlots } from '#core/ramp/ramp'
import { circularSlots } from '#core/ramp/reachability'
import { moveSlots } from '#core/ramp/slots'
import { hill, naiveFaults, toyRamp, toyRubric } from '../toy-game'

const found = (spelling, options) =>
  rampFindings(toyRamp(spelling, options)).map(({ severity, code, slot }) => `${severity} ${code} ${slot}`)

test.each([
  { top: 3, maxDrop: 1, allowConsecutive: false, hardFirst: true },
  { top: 3, maxDrop: 2, allowConsecutive: true, hardFirst: false },
  { top: 2, maxDrop: 0, allowConsecutive: false, hardFirst: true },
])('the validator agrees with a naive reference on every sequence up to length 7: %j', (rules) => {
  const disagreements = []
  const sequences = [[]]
  for (const ranks of sequences) {
    const faults = faultsOf({ ranks, rules }).map(({ code, slot }) => `${code} ${slot}`)
    if (faults.join() !== naiveFaults(ranks, rules).join()) disagreements.push(ranks)
    for (let rank = 0; ranks.length < 7 && rank <= rules.top; rank++) sequences.push([...ranks, rank])
  }
  expect(sequences.length).toBe(((rules.top + 1) ** 8 - 1) / rules.top)
  expect(disagreements).toEqual([])
})

test.each([
  ['a steady climb', 'ENHX', []],
  ['separate one-tier cooldowns', 'ENENHNHXHX', []],
  ['a deep drop', 'ENHE', ['error ramp/drop-too-deep 3']],
  ['two cooldowns in a row', 'HNE', ['error ramp/consecutive-cooldown 2']],
  [
    'each expert before the first hard',
    'XXHX',
    ['error ramp/expert-before-hard 0', 'error ramp/expert-before-hard 1'],
  ],
  ['a spike', 'EH', ['warning ramp/spike 1']],
  ['a reset', 'HNNE', ['warning ramp/reset 3']],
  ['a drop across an empty slot', 'H_E', ['error ramp/drop-too-deep 2']],
])('%s', (_, spelling, expected) => {
  expect(found(spelling)).toEqual(expected)
})

test('a breach is a warning off the main track', () => {
  expect(found('HE', { id: 'side' })).toEqual(['warning ramp/drop-too-deep 1'])
})

test('the limits come from the model', () => {
  const under = (ramp, spelling, id) => found(spelling, { rubric: toyRubric({ ramp }), id })
  expect(under({ cooldownMaxTierDrop: 2 }, 'HE')).toEqual([])
  expect(under({ allowConsecutiveCooldown: true }, 'HNE')).toEqual([])
  expect(under({ requireHardBeforeExpert: false }, 'X')).toEqual([])
  expect(under({ allowCooldownInMain: false }, 'NE')).toEqual(['error ramp/drop-too-deep 1'])
  expect(under({ allowCooldownInMain: false }, 'NE', 'side')).toEqual([])
})

test('slots are judged by their effective tier', () => {
  expect(found('HE', { items: { 1: { record: { tier: 'normal', note: 'Steep' } } } })).toEqual([])
  expect(found('HE', { items: { 1: { record: { tier: 'hard', note: 'Steep' } } } })).toEqual([
    'error ramp/drop-too-deep 1',
  ])
})

test('an item that waits to be measured causes nothing; an unsolved one is an error, and hides no breach', () => {
  expect(found('NHX', { items: { 1: { measured: null } } })).toEqual([])
  expect(found('HNE', { items: { 1: { measured: { verdict: 'undecided' } } } })).toEqual([
    'error ramp/unrated 1',
    'error ramp/drop-too-deep 2',
  ])
})

test.each(['undecided', 'unsolvable', 'invalid'])('a slot whose item is %s cannot pass', (verdict) => {
  expect(found('EXE', { items: { 1: { measured: { verdict } } } })).toEqual(['error ramp/unrated 1'])
})

test('a slot whose item is invalid names the place of the fault', () => {
  const measured = { verdict: 'invalid', problems: [{ place: 'map.width', cause: 'This is missing' }] }
  const [{ message }] = rampFindings(toyRamp('E', { items: { 0: { measured } } }))
  expect(message).toMatch(/cannot be judged here\. map\.width: This is missing\.$/)
})

test('an override with a note and evidence gives an undecided item the tier that the ramp judges', () => {
  const record = { tier: 'hard', note: 'Steep', evidence: [{ title: 'Climb', text: 'Nobody got up' }] }
  const under = (verdict, record) => found('NHE', { items: { 1: { measured: { verdict }, record } } })
  expect(under('undecided', record)).toEqual(['error ramp/drop-too-deep 2'])
  expect(under('undecided', { ...record, evidence: [] })).toEqual(['error ramp/unrated 1'])
  expect(under('unsolvable', record)).toEqual(['error ramp/unrated 1'])
})

test('a target or a label that differs is off target, and flavour is never judged', () => {
  const slots = {
    0: { target: 'hard' },
    1: { stored: { tier: 'hard' } },
    2: { target: 'easy', stored: {}, flavour: 'expert' },
  }
  expect(found('EEE', { slots, items: { 1: { stored: {} } } })).toEqual([
    'warning ramp/off-target 0',
    'warning ramp/off-target 1',
  ])
})

test('a plan that would breach the policy is a warning', () => {
  expect(found('NH_', { slots: { 2: { target: 'easy' } } })).toEqual(['warning ramp/plan 2'])
  expect(found('NH_', { slots: { 2: { target: 'normal' } } })).toEqual([])
})

test.each([
  ['an unknown item', { 1: { itemId: 'constructor' } }, ['error ramp/unknown-item 1']],
  ['an unknown unlock', { 1: { unlock: 'gone' }, 2: { unlock: 'E1' } }, ['error ramp/unreachable 1']],
  ['an unlock of itself', { 1: { unlock: 'E1' } }, ['error ramp/unreachable 1']],
  [
    'a circle',
    { 0: { unlock: 'E1' }, 1: { unlock: 'E0' }, 2: { unlock: 'E1' } },
    ['error ramp/unreachable 0', 'error ramp/unreachable 1'],
  ],
  ['an unlock that comes later', { 0: { unlock: 'E2' } }, ['warning ramp/unlock-order 0']],
  ['a repeat that follows itself', { 1: { itemId: 'E0', unlock: 'E0' } }, ['warning ramp/repeated-item 1']],
  ['an unlock outside the track', { 0: { unlock: 'other' } }, []],
])('%s', (_, slots, expected) => {
  expect(found('EEE', { slots, spare: [hill('other', 0)] })).toEqual(expected)
})

test('a circle can run through another track', () => {
  const [a, b] = [
    { id: 'a', itemId: 'a', unlock: 'b' },
    { id: 'b', itemId: 'b', unlock: 'a' },
  ]
  expect(circularSlots([[a], [b]])).toEqual(new Set([a, b]))
  expect(circularSlots([[a], [b], [{ id: 'free', itemId: 'b' }]])).toEqual(new Set())
})

test('a generated item must pass its gates, fit its target, and keep its tier on the main track', () => {
  const gates = [{ id: 'steep', label: 'Not flat', passed: false, reason: 'It is flat.' }]
  const generated = (fields, options) =>
    found('E', { items: { 0: { class: 'generated', ...fields } }, ...options })
  expect(generated({})).toEqual([])
  expect(generated({ measured: { gates } }, { id: 'side' })).toEqual(['error promotion/gate-failed 0'])
  expect(generated({ measured: { gates }, class: 'hybrid' })).toEqual([])
  expect(generated({ measured: { verdict: 'undecided' } })).toEqual([
    'error ramp/unrated 0',
    'error promotion/gate-failed 0',
  ])
  expect(generated({}, { slots: { 0: { target: 'hard' } } })).toContain('error promotion/outside-target 0')
  const record = { tier: 'normal', note: 'Steep' }
  expect(generated({ record })).toEqual(['error promotion/generated-override 0'])
  expect(generated({ record }, { id: 'side' })).toEqual([])
})

test('an item that measures differently twice is not stable', () => {
  expect(stabilityCheck(hill('a', 1).rating, hill('a', 1).rating).passed).toBe(true)
  expect(stabilityCheck(hill('a', 1).rating, hill('a', 2).rating).passed).toBe(false)
})

test('a move is compared by what it breaks and mends, not by where findings shift to', () => {
  const before = toyRamp('ENHEN', { slots: { 4: { target: 'hard' } } })
  const { broken, mended } = compareRamps(
    before,
    withSlots(before, moveSlots(before.track.slots, new Set(['s1']), 5)),
  )
  expect([broken.map(({ code }) => code), mended]).toEqual([['ramp/spike'], []])
})

test('each mechanic is introduced once, by the first solution that uses it', () => {
  const uses = (...mechanics) => ({ measured: { mechanics } })
  const ramp = toyRamp('EEEE', {
    items: { 1: uses('rope'), 2: uses('rope'), 3: uses('wind', 'ice', 'rope') },
  })
  const introductions = introductionsOf(ramp).map(({ slot, mechanics }) => [
    slot,
    ...mechanics.map(({ id }) => id),
  ])
  expect(introductions).toEqual([
    [1, 'rope'],
    [3, 'ice', 'wind'],
  ])
})
