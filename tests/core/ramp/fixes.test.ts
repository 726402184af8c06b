import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareRamps } from '#core/ramp/change'
import { rampFindings } from '#core/ramp/findings'
import { fixesFor } from '#core/ramp/fixes'
import { withSlots } from '#core/ramp/ramp'
import { insertSlots, moveSlots, removeSlots, setSlotItem } from '#core/ramp/slots'
import { chained, circularSlots } from '#core/ramp/unlocks'
import { hill, toyRamp } from '../toy-game'

const spare = [10, 30, 45, 60].map((height) => hill(`spare${height}`, height))
const candidates = spare.map(({ item, rating }) => ({
  itemId: item.id,
  rank: Math.floor(rating.score / 25),
  score: rating.score,
}))

function offered(spelling, options) {
  const ramp = toyRamp(spelling, { spare, ...options })
  return fixesFor(ramp, rampFindings(ramp)[0], candidates).map(({ label }) => label)
}

test('a finding offers a move, a swap or a fitting item', () => {
  expect(offered('ENHE')[0]).toBe('Move “E3” to slot 2')
  expect(offered('HNE')).toContain('Swap “E2” with “H0”')
  expect(offered('NX')).toEqual(['Insert “spare60” (hard) before it'])
  expect(offered('E', { slots: { 0: { target: 'normal' } } })).toEqual([
    'Target easy',
    'Replace with “spare30”',
  ])
})

test('a pinned slot is not offered for moving', () => {
  expect(offered('ENHE', { slots: { 3: { pinned: true } } }).join()).not.toContain('“E3”')
})

test('every fix ends its finding and adds no error', () => {
  const slot = fc.record(
    { target: fc.constantFrom('easy', 'hard'), unlock: fc.constantFrom('gone', 'E0', 'N1') },
    { requiredKeys: [] },
  )
  let tried = 0
  fc.assert(
    fc.property(fc.stringMatching(/^[ENHX]{1,8}$/), slot, fc.nat(7), (spelling, fields, at) => {
      const ramp = toyRamp(spelling, { spare, slots: { [at]: fields } })
      for (const finding of rampFindings(ramp)) {
        for (const fix of fixesFor(ramp, finding, candidates)) {
          const { broken, mended } = compareRamps(ramp, withSlots(ramp, fix.slots()))
          expect(mended).toContainEqual(finding)
          expect(broken.filter(({ severity }) => severity === 'error')).toEqual([])
          tried++
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  )
  expect(tried).toBeGreaterThan(500)
})

const chain = () => chained(toyRamp('EN_HX').track.slots)
const links = (slots) =>
  slots.flatMap(({ itemId, unlock }) => (itemId ? [`${unlock ?? ''}>${itemId}`] : [])).join(' ')

test.each([
  ['moving the last slot first', (slots) => moveSlots(slots, new Set(['s4']), 0), '>X4 X4>E0 E0>N1 N1>H3'],
  ['moving two slots', (slots) => moveSlots(slots, new Set(['s0', 's3']), 5), '>N1 N1>X4 X4>E0 E0>H3'],
  ['removing a slot', (slots) => removeSlots(slots, new Set(['s0', 's3'])), '>N1 N1>X4'],
  [
    'inserting an item',
    (slots) => insertSlots(slots, 1, [{ itemId: 'new' }]),
    '>E0 E0>new new>N1 N1>H3 H3>X4',
  ],
  ['filling an empty slot', (slots) => setSlotItem(slots, 's2', 'new'), '>E0 E0>N1 N1>new new>H3 H3>X4'],
  ['emptying a slot', (slots) => setSlotItem(slots, 's1', undefined), '>E0 E0>H3 H3>X4'],
])('a chain of unlocks survives %s', (_, change, expected) => {
  expect(links(change(chain()))).toBe(expected)
})

test('the condition for entering a track stays at its head, and a branch keeps its unlock', () => {
  const slots = toyRamp('ENHX', {
    slots: { 0: { unlock: 'door' }, 1: { unlock: 'E0' }, 3: { unlock: 'E0' } },
  }).track.slots
  expect(links(moveSlots(slots, new Set(['s1']), 0))).toBe('door>N1 N1>E0 >H2 E0>X3')
})

test('no move makes unlocks circular', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(8), { minLength: 6, maxLength: 6 }),
      fc.subarray([0, 1, 2, 3, 4, 5]),
      fc.nat(6),
      (keys, chosen, gap) => {
        const slots = keys.map((key, at) => ({
          id: `${at}`,
          itemId: `${at}`,
          unlock: key < 6 ? `${key}` : undefined,
        }))
        fc.pre(circularSlots([slots]).size === 0)
        expect(circularSlots([moveSlots(slots, new Set(chosen.map(String)), gap)]).size).toBe(0)
      },
    ),
    { seed: 2, numRuns: 1000 },
  )
})
