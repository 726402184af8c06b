import { expect, test } from 'vitest'
import { compareRamps } from '#core/ramp/change'
import { rampFindings } from '#core/ramp/findings'
import { fixesFor } from '#core/ramp/fixes'
import { withSlots } from '#core/ramp/ramp'
import { insertSlots, moveSlots, removeSlots, setSlotItem } from '#core/ramp/slots'
import { chained, setUnlocks, unlockKinds } from '#core/ramp/unlocks'
import { toyRamp } from '../toy-game'

const links = (slots) =>
  slots.flatMap(({ itemId, unlock }) => (itemId ? [`${unlock ?? ''}>${itemId}`] : [])).join(' ')
/** "a>b" is the item b, which unlocks after a. A slot's id is its item's. */
const parse = (text) =>
  text.split(' ').map((link) => {
    const [unlock, id] = link.split('>')
    return { id, itemId: id, unlock: unlock || undefined }
  })
/** What is stored is all that lasts from one edit to the next. */
const stored = (slots) => JSON.parse(JSON.stringify(slots))
const move = (slots, id, at) => stored(moveSlots(slots, new Set([id]), { at }))
const chain = () => chained(toyRamp('EN_HX').track.slots)

test.each([
  ['moving the last slot first', (slots) => move(slots, 's4', 0), '>X4 X4>E0 E0>N1 N1>H3'],
  [
    'moving two slots',
    (slots) => moveSlots(slots, new Set(['s0', 's3']), { at: 5 }),
    '>N1 N1>X4 X4>E0 E0>H3',
  ],
  ['removing a slot', (slots) => removeSlots(slots, new Set(['s0', 's3'])), '>N1 N1>X4'],
  [
    'inserting an item',
    (slots) => insertSlots(slots, { at: 1 }, [{ itemId: 'new' }]),
    '>E0 E0>new new>N1 N1>H3 H3>X4',
  ],
  ['filling an empty slot', (slots) => setSlotItem(slots, 's2', 'new'), '>E0 E0>N1 N1>new new>H3 H3>X4'],
  ['emptying a slot', (slots) => setSlotItem(slots, 's1', undefined), '>E0 E0>H3 H3>X4'],
])('a chain of unlocks survives %s', (_, change, expected) => {
  expect(links(change(chain()))).toBe(expected)
})

test.each([
  ['>a >b >c', 'side side side'],
  ['>a a>b b>c', 'order order order'],
  ['door>a a>b', 'order order'],
  ['>a a>b >c c>d', 'order order hand order'],
  ['>a a>b >c b>d', 'order order side order'],
  ['>a a>b a>c c>d', 'order order hand order'],
  ['>a >b >c a>d', 'side side side side'],
])('the unlocks %s, in a file with no kinds, are %s', (text, kinds) => {
  expect(unlockKinds(parse(text)).join(' ')).toBe(kinds)
})

test('the condition for entering a track stays at its head, and a branch keeps its unlock', () => {
  expect(links(move(parse('door>a a>b >c a>d'), 'b', 0))).toBe('door>b b>a >c a>d')
})

test('a chain and its entry outlast the emptying of every slot', () => {
  let slots = parse('door>a a>b b>c')
  for (const id of 'cab') slots = stored(setSlotItem(slots, id, undefined))
  for (const id of 'bca') slots = stored(setSlotItem(slots, id, id.toUpperCase()))
  expect(links(slots)).toBe('door>A A>B B>C')
  expect(slots.filter(({ unlockKind }) => unlockKind)).toEqual([])
})

test('an unlock set by hand stays one after its slots have been neighbours', () => {
  let slots = stored(setUnlocks(parse('>a a>b b>c c>d d>e'), new Set(['d']), 'hand', 'a'))
  slots = move(move(slots, 'd', 1), 'd', 4)
  expect(links(slots)).toBe('>a a>b b>c a>d d>e')
})

test('so does one that an earlier version stored', () => {
  expect(links(move(move(parse('>a a>b b>c a>d d>e'), 'd', 1), 'd', 4))).toBe('>a a>b b>c a>d d>e')
})

test('the chain passes over a side level, and new slots on both sides of it join', () => {
  let slots = stored(setUnlocks(parse('>a a>b b>c c>d'), new Set(['c']), 'side'))
  slots = stored(insertSlots(slots, { at: 3 }, [{ itemId: 'y' }]))
  slots = stored(insertSlots(slots, { at: 2 }, [{ itemId: 'x' }]))
  expect(links(slots)).toBe('>a a>b b>x >c x>y y>d')
})

test('an unlock that someone changes in the file is set by hand, whatever kind was stored', () => {
  const slots = parse('>a a>b a>c c>d').map((slot) => ({ ...slot, unlockKind: 'order' }))
  expect(links(move(slots, 'b', 4))).toBe('>a a>c c>d d>b')
  expect(links(move(slots, 'd', 2))).toBe('>a a>b b>d a>c')
})

test('a track with no unlocks gets none, until a slot is told to follow the order', () => {
  const slots = insertSlots(parse('>a >b'), { at: 2 }, [{ itemId: 'c' }])
  expect(links(slots)).toBe('>a >b >c')
  expect(links(setUnlocks(slots, new Set(['b']), 'order'))).toBe('>a a>b >c')
})

test('a move that makes a hand-set unlock impossible keeps it, and is reported', () => {
  const open = toyRamp('EEEE')
  const ramp = withSlots(open, setUnlocks(chained(open.track.slots), new Set(['s2']), 'hand', 'E0'))
  const after = withSlots(ramp, move(ramp.track.slots, 's0', 4))
  expect(after.track.slots[1].unlock).toBe('E0')
  expect(compareRamps(ramp, after).broken.map(({ code }) => code)).toContain('ramp/unreachable')
})

test('taking out the item that an unlock names says so, and opens nothing', () => {
  const open = toyRamp('EEEEE')
  const ramp = withSlots(open, setUnlocks(chained(open.track.slots), new Set(['s3']), 'hand', 'E1'))
  const { effects } = compareRamps(ramp, withSlots(ramp, removeSlots(ramp.track.slots, new Set(['s1']))))
  expect(effects).toEqual(['“E3” unlocks after “E1”, which is no longer in the track.'])
})

test('chaining a track keeps what its first slot waited for', () => {
  expect(links(chained(parse('door>a >b >c')))).toBe('door>a a>b b>c')
  expect(links(chained(parse('c>a >b >c')))).toBe('>a a>b b>c')
})

test('a move that opens a slot early says so', () => {
  const open = toyRamp('EEEEEE')
  const ramp = withSlots(open, setUnlocks(chained(open.track.slots), new Set(['s1']), 'hand'))
  const { effects } = compareRamps(ramp, withSlots(ramp, move(ramp.track.slots, 's1', 5)))
  expect(effects).toEqual(['“E5” opens early: after 1 hill, where it took 4.'])
})

test.each([
  [
    'an open slot that the chain waits for',
    'hand',
    {},
    'By way of “E7”, “E9” opens after only 2 hills, so a player can skip 7 others.',
  ],
  ['a side level', 'side', {}, undefined],
  ['a chapter that is open from the start', 'hand', { chapter: 'Two' }, undefined],
])('shortcuts: %s', (_, kind, later, message) => {
  const open = toyRamp('EEEEEEEEEE', { slots: { 7: later, 8: later, 9: later } })
  const ramp = withSlots(open, setUnlocks(chained(open.track.slots), new Set(['s7']), kind))
  const findings = rampFindings(ramp)
  expect(findings.map((finding) => finding.message)).toEqual(message ? [message] : [])
  for (const fix of findings.flatMap((finding) => fixesFor(ramp, finding, [])))
    expect(rampFindings(withSlots(ramp, fix.slots()))).toEqual([])
})

test('levels that were left out of a chain are a shortcut, which chaining them mends', () => {
  const ramp = toyRamp('EEEEEEEEE', { slots: { 1: { unlock: 'E0' }, 8: { unlock: 'E1' } } })
  const [finding] = rampFindings(ramp)
  expect(finding).toMatchObject({ code: 'ramp/shortcut', slot: 8 })
  expect(fixesFor(ramp, finding, []).map(({ label }) => label)).toEqual(['Unlock all the slots in order'])
})
