import { expect, test } from 'vitest'
import { arrange } from '#core/arrange/arrange'
import { arrangeProposal, fillProposal, proposedRamp } from '#core/arrange/outcome'
import { layoutOf } from '#core/arrange/proposal'
import { toyRamp } from './toy-game'

const pinned = (at) => ({ slots: { [at]: { pinned: true } } })
const failure = (words) => ({ summary: expect.stringContaining(words), failed: true })
const from = (...positions) => positions.map((position) => ({ from: position }))
const NEW = { itemId: 'new' }

test.each([
  ['ENH', {}, { summary: 'This order is already valid, so nothing needs to move.' }],
  [
    'ENHE',
    {},
    {
      summary: 'Moving 1 slot gives a valid order. No order takes fewer moves.',
      placements: from(0, 3, 1, 2),
      changed: [1],
    },
  ],
  ['EX', {}, failure('the track has no hard slot to climb through')],
  ['XEHN', pinned(0), failure('with the pinned slots where they are')],
])('arranging %s', (spelling, options, proposal) => {
  const ramp = toyRamp(spelling, options)
  expect(arrangeProposal(ramp, arrange(layoutOf(ramp)))).toEqual(proposal)
})

test.each([
  [{ verdict: 'undecided' }, 'ran out before it found an order'],
  [{ verdict: 'found', fewest: false, order: [1, 0], moved: [1] }, 'so fewer moves may do'],
])('a search that runs out says so (%#)', (found, words) => {
  expect(arrangeProposal(toyRamp('NE'), found).summary).toContain(words)
})

test.each([
  ['EN', {}, from(0, 1), 2, 'There is nothing to add.', undefined],
  [
    'E_',
    {},
    from(0, 1),
    3,
    'There is nothing to add. The library has nothing that fits 2 more slots.',
    undefined,
  ],
  ['E_', {}, [...from(0), { from: 1, ...NEW }], 2, 'Adds 1 hill, in a valid order.', [1]],
  [
    'EN',
    {},
    [...from(0), NEW, ...from(1)],
    4,
    'Adds 1 hill, in a valid order. The library has nothing that fits 1 more slot.',
    [1, 2],
  ],
  [
    'EN',
    pinned(1),
    [...from(0, 1), NEW],
    3,
    'Adds 1 hill, in a valid order. “N1” is pinned to slot 2, so it is no longer last.',
    [2],
  ],
])('filling %s (%#)', (spelling, options, placements, length, summary, changed) => {
  expect(fillProposal(toyRamp(spelling, options), placements, length)).toEqual({
    summary,
    changed,
    placements: changed && placements,
  })
})

test.each([
  ['none', 'No valid order exists with these hills and pins.'],
  ['undecided', 'ran out before it found an order'],
])('a fill that ends in %s fails', (verdict, words) => {
  expect(fillProposal(toyRamp('EN'), verdict, 4)).toEqual(failure(words))
})

test('placements make a new ramp, unless they name a slot that has gone', () => {
  const ramp = toyRamp('NE')
  expect(proposedRamp(ramp, from(1, 0)).ranks).toEqual([0, 1])
  expect(proposedRamp(toyRamp(''), [NEW]).track.slots).toMatchObject([NEW])
  expect(proposedRamp(ramp, from(2, 1, 0))).toBe(ramp)
  expect(proposedRamp(ramp, undefined)).toBe(ramp)
})
