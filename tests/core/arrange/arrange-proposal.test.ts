import { expect, test } from 'vitest'
import { arrange } from '#core/arrange/arrange'
import { proposeArrangement } from '#core/arrange/arrange-proposal'
import { campaign, RESETTING, spell } from './reference'

const propose = (ramp, options = {}) =>
  proposeArrangement(ramp, options, ({ layout, goal }) => arrange(layout, goal))
const ids = ({ track }) => track.slots.map(({ itemId }) => itemId).join(' ')
const resetting = { rubric: RESETTING }

test.each([
  ['ENH', {}, 'ENH', 'This order is already valid, so nothing needs to move.'],
  ['ENHE', {}, 'EENH', 'Moving 1 slot gives a valid order. No order takes fewer moves.'],
  ['ENHX*|ENHX*', resetting, 'ENHX*|ENHX*', 'This order is already valid, so nothing needs to move.'],
  ['ENHX*|NHEX*', resetting, 'ENHX*|ENHX*', 'Moving 1 slot gives a valid order. No order takes fewer moves.'],
  [
    'ENHE',
    { items: { 1: { measured: { verdict: 'unsolvable' } } } },
    'E_EH',
    'Moving 1 slot gives an order that keeps the ramp policy. No order takes fewer moves. The track would have 1 error.',
  ],
])('arranging %s (%#)', async (spelling, options, result, summary) => {
  const proposal = await propose(campaign(spelling, options))
  expect(proposal).toMatchObject({ summary, obstacles: [], effects: [] })
  expect(spell(proposal.after)).toBe(result)
})

test.each([
  ['EX', {}, 'EX', /^“X1” is expert, and the track has no hard slot\. Add one/],
  ['X*EHN', {}, 'X*EHN', /^No valid order exists with the pinned slots where they are/],
  ['EX|ENHE', resetting, 'EX|EENH', /^“X1” is expert, and there is no hard slot in the same chapter or/],
  ['EXN|XH', resetting, 'ENX|HX', /^“X1” is expert/],
  ['ENHE|XE*', resetting, 'EENH|XE*', /^“B” is left as it is\. No valid order exists with the pinned slots/],
  ['ENHX*|EN|ENHE', {}, 'ENHX*|EN|EENH', /^“B” is left as it is\..* drop from “A”.* reset at each chapter/],
])('%s cannot all be arranged, and it says why', async (spelling, options, result, cause) => {
  const { after, obstacles, summary, isValid, broken } = await propose(campaign(spelling, options))
  expect([spell(after), obstacles, isValid]).toEqual([result, [expect.stringMatching(cause)], false])
  expect(broken.filter(({ code }) => code !== 'ramp/reset')).toEqual([])
  expect(summary).not.toContain('valid')
})

test('a breach on a side track is only a warning, but its order is not valid', async () => {
  expect((await propose(campaign('EX', { id: 'side' }))).summary).toBe(
    'Nothing moves. The track has 1 breach of the ramp policy.',
  )
})

test('a chapter that cannot avoid a spike names the tier that it lacks', async () => {
  const { obstacles } = await propose(campaign('EH|NH', resetting), { smooth: true })
  expect(obstacles).toEqual([expect.stringMatching(/^“A” is left as it is\..* no normal slot to climb/)])
})

test('a boss that nothing can lead up to does not keep its chapter from being sorted', async () => {
  const sort = { by: 'score', values: [2, 1, 3, 4], withinPolicy: true }
  expect(ids((await propose(campaign('EENX*'), { sort })).after)).toBe('E1 E0 N2 X3')
})

test('when slots may change chapters, the chapters keep their places', async () => {
  const { after, summary, changes } = await propose(campaign('EX|NH'), { across: true })
  expect([spell(after), changes.length]).toEqual([expect.stringMatching(/^E[NH]\|..$/), 2])
  expect(after.track.slots.find(({ itemId }) => itemId === 'X1').chapter).toBe('B')
  expect(summary).toContain('2 slots change chapter.')
})

test.each([
  [
    { stuck: [{ start: 0, end: 2, cause: 'undecided' }], order: [0, 1], moved: [] },
    'ran out before it found an order',
  ],
  [{ stuck: [], fewest: false, order: [1, 0], moved: [1] }, 'so fewer moves may do'],
])('a search that runs out says so (%#)', async (found, words) => {
  const { summary, obstacles } = await proposeArrangement(campaign('NE'), {}, () => found)
  expect([summary, ...obstacles].join()).toContain(words)
})

test.each([
  ['NEE|HNH', [3, 2, 1, 9, 8, 7], false, 'E2 E1 N0 H5 N4 H3', 'within each chapter, moves 4 slots.'],
  [
    'EEEE*',
    [3, undefined, 1, 0],
    true,
    'E2 E1 E0 E3',
    '1 slot with a pin stays in place. 1 slot with no observation stays',
  ],
  ['ENHX', [2, 3, 4, 1], false, 'X3 E0 N1 H2', 'The track would have 2 breaches'],
  ['EENHX', [3, 2, 4, 5, 1], true, 'E1 E0 N2 H3 X4', 'To keep the ramp policy, 5 slots depart'],
  ['EN', [1, 1], true, 'E0 N1', 'already in order by observed difficulty'],
  ['EX|NE', [2, 1, 2, 1], true, 'E0 X1 E3 N2', 'moves 2 slots'],
])('ordering %s by %j', async (spelling, values, withinPolicy, order, words) => {
  const { after, summary } = await propose(campaign(spelling, resetting), {
    sort: { by: 'observed difficulty', values, withinPolicy },
  })
  expect([ids(after), summary]).toEqual([order, expect.stringContaining(words)])
})

test('it takes more moves to keep an unlock that was set by hand', async () => {
  const slots = { 4: { unlock: 'H3', unlockKind: 'side' } }
  expect(ids((await propose(campaign('ENNHE'))).after)).toBe('E0 E4 N1 N2 H3')
  const { after, broken, summary, isValid } = await propose(campaign('ENNHE', { slots }))
  expect([ids(after), broken.map(({ code }) => code), isValid]).toEqual([
    expect.stringMatching(/H3 .*E4$/),
    expect.not.arrayContaining(['ramp/unlock-order']),
    true,
  ])
  expect(summary).toContain('unlocks that were set by hand')
  expect(summary).not.toContain('fewer')
})

test('an unlock that no valid order can keep is named', async () => {
  const { broken } = await propose(campaign('EHE', { slots: { 2: { unlock: 'H1', unlockKind: 'side' } } }))
  expect(broken.map(({ message }) => message)).toContain(
    '“E2” unlocks after “H1”, which comes later in the track.',
  )
})
