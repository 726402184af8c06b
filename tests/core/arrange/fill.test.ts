import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arrange } from '#core/arrange/arrange'
import { proposeArrangement } from '#core/arrange/arrange-proposal'
import { fill } from '#core/arrange/fill'
import { planOf, proposeFill } from '#core/arrange/fill-proposal'
import { spareItems } from '#core/arrange/proposal'
import { proposeQuotas } from '#core/arrange/quotas'
import { tally } from '#core/arrange/tally'
import { pinsOf } from '#core/ramp/pins'
import { withSlots } from '#core/ramp/ramp'
import { chained, setUnlocks } from '#core/ramp/unlocks'
import { hill } from '../toy-game'
import { campaign, obeys, RESETTING, spell, STANDARD } from './reference'

const LIBRARY = Array.from({ length: 32 }, (_, n) => hill(`new${n}`, 25 * Math.floor(n / 8) + 3 * (n % 8)))
const without = (letters) => LIBRARY.filter((_, n) => !letters.includes('ENHX'[Math.floor(n / 8)]))
const resetting = { rubric: RESETTING }
const target = (tier) => ({ target: tier })

function fillRamp(ramp, { library = LIBRARY, extra = 0, quotas, shape = 'keep', into }) {
  const candidates = spareItems(ramp, library)
  const available = tally(
    candidates.map(({ rank }) => rank),
    3,
  )
  quotas ??= proposeQuotas(planOf(ramp, into), available, extra)
  return proposeFill(ramp, { candidates, quotas, shape, into }, fill)
}

const filled = (spelling, options) => fillRamp(campaign(spelling, { spare: LIBRARY, ...options }), options)

test.each([
  ['', { extra: 12, shape: 'steady' }, 'EEENNNHHHXXX'],
  ['', { extra: 12, shape: 'saw-tooth' }, 'EENENHNHXXHX'],
  ['________', { shape: 'steady' }, 'EENNHHXX'],
  ['E_______*', {}, 'EEENNHXX*'],
  ['ENHX*', { extra: 4 }, 'EENNHHXX*'],
  ['ENHX*', { extra: 4, shape: 'saw-tooth' }, 'EENHNHXX*'],
  ['E*NN*', { extra: 3 }, 'E*EENNN*'],
  ['EN*NH', { quotas: [0, 1, 1, 0] }, 'EN*NNHH'],
  ['EEN*N', { quotas: [1, 0, 0, 0] }, 'EEN*EN'],
  ['H*_', { slots: { 1: target('expert') } }, 'H*X'],
  ['E_*H', {}, 'EN*H'],
  ['E_*H', { shape: 'steady' }, 'EN*H'],
  ['EN_*', { slots: { 2: target('hard') } }, 'ENH*'],
  ['HX_N', { quotas: [0, 0, 2, 0] }, 'HXHHN'],
  ['NENH_H', {}, 'NENHHH'],
  ['EN*|NH*|HX*', { extra: 2, into: 1 }, 'EN*|NNHH*|HX*'],
  ['NE|EN|NE', { extra: 2, into: 1, shape: 'steady', ...resetting }, 'NE|EENN|NE'],
  ['E_|N_', { into: 1 }, 'E_|NN'],
  ['ENH*|ENH*', { quotas: [2, 2, 0, 0], ...resetting }, 'EENNH*|EENNH*'],
  ['EE|NN|NH', { quotas: [1, 0, 1, 1] }, 'EEE|NN|NHHX'],
  ['HH*H', { extra: 3 }, 'HH*NNHX'],
  ['EH*H|EN', { quotas: [2, 0, 0, 0], ...resetting }, 'EH*H|EEEN'],
  ['HN*', { quotas: [0, 0, 2, 1] }, 'HXHHN*'],
])('filling %s (%#)', async (spelling, options, result) => {
  const { after, summary, effects, obstacles, isValid } = await filled(spelling, options)
  expect([spell(after), effects, obstacles, isValid]).toEqual([result, [], [], true])
  expect(summary).toMatch(/^Adds \d+ hills?, in a valid order\./)
})

test('a steady fill climbs evenly by score, and a lone empty slot takes a score between its neighbours’', async () => {
  const scoresOf = ({ after }) => after.standings.map(({ rating }) => rating.score)
  const scores = scoresOf(await filled('', { extra: 12, shape: 'steady' }))
  expect(scores).toEqual(scores.toSorted((a, b) => a - b))
  expect(scoresOf(await filled('N_N', {}))).toEqual([35, 34, 35])
})

test('a drop between chapters that was there is no reason to turn a chapter round, but the order is not valid', async () => {
  for (const shape of ['keep', 'steady']) {
    const { after, summary } = await filled('ENH|ENH|ENH', { quotas: [0, 1, 0, 0], into: 1, shape })
    expect(spell(after)).toBe('ENH|ENNH|ENH')
    expect(summary).toBe(
      'Adds 1 hill. The others keep their order. The track would have 2 breaches of the ramp policy.',
    )
  }
})

test('a new slot pushes another past a pinned position only if it fits nowhere after, and that is a move', async () => {
  const easy = { quotas: [1, 0, 0, 0] }
  expect((await filled('EN*NH', easy)).summary).toContain('The others keep their order.')
  const { after, summary } = await filled('ENH*H', easy)
  expect([obeys(after.ranks, STANDARD), after.track.slots[2].id, summary]).toEqual([
    true,
    's2',
    'Adds 1 hill, in a valid order. 1 slot moves.',
  ])
})

test('on a valid track that is pinned only at its ends, the quotas that Fill proposes add no breach and move no slot', async () => {
  await fc.assert(
    fc.asyncProperty(ramps, fc.nat(6), fc.constantFrom(undefined, 0), async (ramp, extra, into) => {
      const keeps = ({ ranks, resets }) => obeys(ranks, STANDARD, false, [...resets])
      const { slots } = ramp.track
      fc.pre(keeps(ramp) && slots.every(({ target: aim }) => !aim) && !pinsOf(slots).includes('position'))
      const { after, changes } = await fillRamp(ramp, { extra, into })
      expect([
        spell(ramp),
        spell(after),
        keeps(after),
        changes.filter(({ from }) => from !== undefined),
      ]).toEqual([spell(ramp), spell(after), true, []])
    }),
    { seed: 9, numRuns: 100 },
  )
})

test('a slot moves where the policy demands it', async () => {
  const { after, summary } = await filled('ENH_', { slots: { 3: target('easy') } })
  expect([after.ranks, summary]).toEqual([
    expect.toSatisfy((ranks) => obeys(ranks, STANDARD)),
    'Adds 1 hill, in a valid order. 1 slot moves.',
  ])
})

test.each([
  ['EN', { quotas: [0, 0, 0, 0] }, 'EN', [0, 0, 0, 0], []],
  [
    '',
    { extra: 9, library: [LIBRARY[7], LIBRARY[8], ...LIBRARY.slice(27)] },
    'EN',
    [2, 1, 2, 0],
    [/left out, since no hard/],
  ],
  ['EN', { quotas: [10, 0, 1, 0], library: without('H') }, 'EEEEEEEEEN', [2, 0, 1, 0], []],
  [
    'N_*',
    { slots: { 1: target('hard') }, library: without('H') },
    'N_*',
    [0, 0, 1, 0],
    [/too few hills of the target’s tier/],
  ],
  [
    'N_',
    { slots: { 1: target('hard') }, quotas: [0, 1, 0, 0] },
    'NN_',
    [0, 0, 0, 0],
    [/quota of the target’s tier is too small/],
  ],
  ['EH_H', { quotas: [1, 0, 0, 0] }, 'EEH_H', [0, 0, 0, 0], [/no hill that is left to add suits/]],
  ['H_H', { library: without('NHX') }, 'H_H', [0, 0, 1, 0], [/no hill that is left to add suits/]],
])('what cannot be added to %s is reported (%#)', async (spelling, options, result, missing, obstacles) => {
  const proposal = await filled(spelling, options)
  expect([spell(proposal.after), proposal.missing, proposal.obstacles]).toEqual([
    result,
    missing,
    obstacles.map((words) => expect.stringMatching(words)),
  ])
})

test('a fill of an empty track is valid, whatever the library holds', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.subarray(LIBRARY),
      fc.nat(30),
      fc.constantFrom('keep', 'steady', 'saw-tooth'),
      async (library, extra, shape) => {
        const { after, missing } = await filled('', { library, extra, shape })
        expect(obeys(after.ranks, STANDARD)).toBe(true)
        expect(after.ranks.length + missing.reduce((a, b) => a + b)).toBeLessThanOrEqual(extra)
      },
    ),
    { seed: 5, numRuns: 150 },
  )
})

const marks = fc.record({
  letter: fc.constantFrom(...'EENNHHX_'.split('')),
  pin: fc.constantFrom('', '', '', '*'),
  bar: fc.constantFrom('', '', '', '|'),
  aim: fc.constantFrom(undefined, undefined, 'normal', 'hard'),
  kind: fc.constantFrom('order', 'order', 'order', 'order', 'hand', 'side'),
  key: fc.nat(),
})

/** Chapters, pins, planned slots, and a chain with unlocks set by hand on earlier slots. */
const ramps = fc
  .tuple(fc.array(marks, { minLength: 2, maxLength: 8, size: 'max' }), fc.boolean())
  .map(([drawn, resets]) => {
    const spelling = drawn.map(({ letter, pin, bar }, at) => `${at > 0 ? bar : ''}${letter}${pin}`).join('')
    const fields = drawn.map(({ letter, aim }) => (letter === '_' ? target(aim) : {}))
    const ramp = campaign(spelling, { spare: LIBRARY, slots: fields, ...(resets && resetting) })
    let slots = chained(ramp.track.slots)
    drawn.forEach(({ kind, key }, at) => {
      const unlock = slots[key % Math.max(1, at)].itemId
      if (at > 0 && kind !== 'order' && unlock && slots[at].itemId)
        slots = setUnlocks(slots, new Set([slots[at].id]), kind, unlock)
    })
    return withSlots(ramp, slots)
  })

const fillOptions = fc.record({
  library: fc.subarray(LIBRARY, { minLength: 8 }),
  quotas: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
  shape: fc.constantFrom('keep', 'keep', 'steady', 'saw-tooth'),
  into: fc.constantFrom(undefined, 0),
})

/** How many items a player must complete before each slot opens, by following its unlocks back. */
function depthOf(slots, { unlock }, depth = 0) {
  if (unlock === undefined || depth > slots.length) return depth > slots.length ? Infinity : depth
  return depthOf(
    slots,
    slots.find(({ itemId }) => itemId === unlock),
    depth + 1,
  )
}

function expectNoSilentHarm({ before, after, effects, broken }, keepsChapters) {
  const [old, slots] = [before.track.slots, after.track.slots]
  const chain = (all) => all.filter(({ itemId, unlockKind }) => itemId && unlockKind !== 'side')
  const skipped = (all, slot) => chain(all.slice(0, all.indexOf(slot))).length - depthOf(all, slot)
  expect([...new Set(slots.map(({ chapter }) => chapter))]).toEqual([
    ...new Set(old.map(({ chapter }) => chapter)),
  ])
  expect(after.chapters).toHaveLength(before.chapters.length)
  // The rest of the chain, with its new slots, follows the order.
  const kindOf = ({ id }) => old.find((was) => was.id === id)?.unlockKind ?? 'order'
  const links = slots.filter((slot) => slot.itemId && kindOf(slot) !== 'side')
  links.forEach((slot, at) => kindOf(slot) === 'order' && expect(slot.unlock).toBe(links[at - 1]?.itemId))
  for (const was of old) {
    const now = slots.find(({ id }) => id === was.id)
    const [mates, newMates] = [old, slots].map((all) => all.filter(({ chapter }) => chapter === was.chapter))
    if (keepsChapters) expect(now.chapter).toBe(was.chapter)
    if (was.pinned) {
      const closes = was === mates.at(-1) && was !== mates[0]
      expect(newMates.at(closes ? -1 : mates.indexOf(was))).toBe(now)
    }
    if (was.itemId === undefined) continue
    expect(now.itemId).toBe(was.itemId)
    if (was.unlockKind === 'hand' || was.unlockKind === 'side') {
      expect(now.unlock).toBe(was.unlock)
      const isAhead = slots.findIndex(({ itemId }) => itemId === now.unlock) > slots.indexOf(now)
      if (now.unlock && isAhead)
        expect(broken).toContainEqual(
          expect.objectContaining({
            slot: slots.indexOf(now),
            code: expect.stringMatching(/unlock-order|unreachable/),
          }),
        )
    }
    if (depthOf(slots, now) < depthOf(old, was) && skipped(slots, now) > Math.max(0, skipped(old, was)))
      expect(effects.join()).toContain('opens early')
  }
}

test('no Arrange changes a chapter, breaks a pin or an unlock, or opens a level early, unless it says so', async () => {
  const sorts = fc.option(
    fc.record({
      by: fc.constant('score'),
      values: fc.array(fc.option(fc.nat(9), { nil: undefined }), { minLength: 8, maxLength: 8 }),
      withinPolicy: fc.boolean(),
    }),
    { nil: undefined, freq: 2 },
  )
  await fc.assert(
    fc.asyncProperty(
      ramps,
      fc.record({ smooth: fc.boolean(), across: fc.boolean(), sort: sorts }),
      async (ramp, options) => {
        const proposal = await proposeArrangement(ramp, options, ({ layout, goal }) => arrange(layout, goal))
        const { after, summary, obstacles } = proposal
        const [old, slots] = [ramp.track.slots, after.track.slots]
        expectNoSilentHarm(proposal, !options.across)
        expect(after.chapters).toEqual(ramp.chapters)
        expect(/changes? chapter\./.test(summary)).toBe(
          slots.some(({ id, chapter }) => old.find((was) => was.id === id).chapter !== chapter),
        )
        old.forEach(
          ({ id }, at) =>
            options.sort && options.sort.values[at] === undefined && expect(slots[at].id).toBe(id),
        )
        if (/valid/.test(summary) || (obstacles.length === 0 && options.sort?.withinPolicy !== false))
          expect(obeys(after.ranks, STANDARD, false, [...after.resets])).toBe(true)
        expect(obstacles.join()).not.toMatch(/undefined|with  /)
      },
    ),
    { seed: 6, numRuns: 250 },
  )
})

test('no Fill does either, and each quota is met or its shortfall reported', async () => {
  await fc.assert(
    fc.asyncProperty(ramps, fillOptions, async (ramp, options) => {
      const proposal = await fillRamp(ramp, options)
      const { after, missing, obstacles, summary } = proposal
      const items = after.track.slots.flatMap(({ itemId }) => itemId ?? [])
      expectNoSilentHarm(proposal, true)
      expect(new Set(items).size).toBe(items.length)
      options.quotas.forEach((quota, rank) => {
        const countIn = (ranks) => ranks.filter((one) => one === rank).length
        const held = options.library.filter(({ rating }) => Math.floor(rating.score / 25) === rank).length
        const isWithheld = rank === 3 && obstacles.join().includes('left out')
        expect(missing[rank]).toBe(Math.max(0, quota - held))
        expect(countIn(after.ranks) - countIn(ramp.ranks)).toBe(isWithheld ? 0 : quota - missing[rank])
      })
      ramp.chapters.forEach((chapter, at) => {
        const idsIn = ({ track }, { start, end }) =>
          track.slots.slice(start, end).map(({ id, itemId }) => `${id} ${itemId}`)
        const [was, now] = [idsIn(ramp, chapter), idsIn(after, after.chapters[at])]
        if (!now.join().includes('new') || (options.into ?? at) !== at) expect(now).toEqual(was)
      })
      if (summary.includes('valid')) expect(obeys(after.ranks, STANDARD, false, [...after.resets])).toBe(true)
    }),
    { seed: 7, numRuns: 250 },
  )
})

test('“Keep the order” moves no slot if the new ones can go between, and is valid if any order is', async () => {
  const weavings = (ranks, [next, ...rest]) =>
    next === undefined
      ? [ranks]
      : [...ranks.keys()].flatMap((gap) => weavings(ranks.toSpliced(gap, 0, next), rest))
  const tiers = (maxLength) => fc.array(fc.nat(3), { minLength: 1, maxLength })
  await fc.assert(
    fc.asyncProperty(tiers(4), tiers(3), async (middle, added) => {
      const ranks = [...middle, middle.at(-1)]
      fc.pre(obeys(ranks, STANDARD) && ranks.includes(2))
      const spelling = `${ranks.map((rank) => 'ENHX'[rank]).join('')}*`
      const { changes, isValid, after } = await filled(spelling, { quotas: tally(added, 3) })
      const fits = weavings(ranks, added).some((order) => obeys(order, STANDARD))
      if (fits) expect([isValid, changes.length]).toEqual([true, added.length])
      const pinned = after.track.slots.map((slot) => slot.pinned)
      expect(isValid).toBe(arrange({ ranks: after.ranks, pinned, rules: STANDARD }).stuck.length === 0)
    }),
    { seed: 8, numRuns: 100 },
  )
})
