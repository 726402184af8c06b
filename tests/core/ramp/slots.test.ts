import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareRamps } from '#core/ramp/change'
import {
  dissolveChapter,
  gatherChapters,
  moveChapter,
  startChapter,
  withChapters,
} from '#core/ramp/chapter-edits'
import { chaptersOf } from '#core/ramp/chapters'
import { rampFindings } from '#core/ramp/findings'
import { pinsOf } from '#core/ramp/pins'
import { withSlots } from '#core/ramp/ramp'
import { gapsFor, insertSlots, moveSlots, pinSlots, removeSlots, setPin, setSlotItem } from '#core/ramp/slots'
import { inSourceChapters, withAddedItems } from '#core/ramp/source-order'
import { chained, setUnlocks } from '#core/ramp/unlocks'
import { toyRamp, toyRubric } from '../toy-game'

/** A letter a slot, a capital for a pinned one, and a bar between chapters. */
const parse = (text) =>
  text.split('|').flatMap((run, nth, runs) =>
    run.split('').map((letter) => ({
      id: letter.toLowerCase(),
      itemId: letter.toLowerCase(),
      pinned: letter !== letter.toLowerCase() || undefined,
      chapter: runs.length > 1 ? `World ${nth + 1}` : undefined,
    })),
  )
const spell = (slots) =>
  chaptersOf(slots)
    .map(({ start, end }) =>
      slots
        .slice(start, end)
        .map(({ itemId, pinned }) => (pinned ? itemId.toUpperCase() : itemId))
        .join(''),
    )
    .join('|')
const ids = (letters) => new Set(letters)

test.each([
  ['abCde', 'e', { at: 0 }, 'eaCbd'],
  ['abCde', 'a', { at: 5 }, 'bdCea'],
  ['AbcD', 'b', { at: 4 }, 'AcbD'],
  ['AbcD', 'c', { at: 0 }, 'AcbD'],
  ['abC|deF', 'a', { at: 3, beside: 0 }, 'baC|deF'],
  ['abC|deF', 'a', { at: 3, beside: 3 }, 'bC|adeF'],
  ['abC|deF', 'ae', { at: 6 }, 'bC|daeF'],
  ['abC|de', 'c', { at: 0, beside: 0 }, 'Cab|de'],
  ['a|bc', 'a', { at: 3 }, 'bca'],
])('in %s, moving %s to %o gives %s', (text, moved, gap, expected) => {
  expect(spell(moveSlots(parse(text), ids(moved), gap))).toBe(expected)
})

test.each([
  ['AbC', { at: 3 }, 'AbxC'],
  ['AbC', { at: 0 }, 'AxbC'],
  ['aB|cD', { at: 2 }, 'axB|cD'],
  ['aB|cD', { at: 2, beside: 2 }, 'aB|xcD'],
  ['aBC', { at: 3 }, 'aBxC'],
])('in %s, a new slot at %o gives %s', (text, gap, expected) => {
  expect(spell(insertSlots(parse(text), gap, [{ itemId: 'x' }]))).toBe(expected)
})

test('a chapter of one slot grows away from the end that it is pinned to', () => {
  const grown = (side) => spell(insertSlots(setPin(parse('a'), ids('a'), side), { at: 1 }, [{ itemId: 'x' }]))
  expect([grown('first'), grown('last')]).toEqual(['Ax', 'xA'])
})

test('slots are pinned to the ends of their own chapters', () => {
  const pinned = setPin(setPin(parse('abCde|fgh'), ids('ag'), 'last'), ids('h'), 'first')
  expect(spell(pinned)).toBe('bdCeA|HfG')
  expect(pinsOf(pinned).filter(Boolean)).toEqual(['position', 'last', 'first', 'last'])
})

test('a pin keeps its kind while its slot stands at an end for a moment', () => {
  const pinned = pinSlots(parse('abcd|ef'), ids('acf'))
  expect(pinsOf(pinned).filter(Boolean)).toEqual(['first', 'position', 'last'])
  const away = moveSlots(pinned, ids('d'), { at: 4, beside: 4 })
  expect(spell(moveSlots(away, ids('d'), { at: 3, beside: 0 }))).toBe('AbCd|eF')
  expect(pinsOf(setPin(parse('ab'), ids('b'), 'position'))).toEqual([undefined, 'position'])
})

test('of several slots that are pinned to one end, each can stay where it is or pass the others', () => {
  const slots = setPin(setPin(parse('abcde'), ids('ab'), 'first'), ids('de'), 'last')
  const orders = (id) => gapsFor(slots, ids(id)).map((gap) => spell(moveSlots(slots, ids(id), gap)))
  expect(orders('a')).toEqual(['ABcDE', 'BAcDE', 'BcADE'])
  expect(orders('e')).toEqual(['ABEcD', 'ABcED', 'ABcDE'])
})

test('a move that takes the last slots of a chapter says that it ends', () => {
  const ramp = withSlots(toyRamp(''), parse('ab|cd|e'))
  const effectsOf = (slots) => compareRamps(ramp, withSlots(ramp, slots)).effects
  const { slots } = ramp.track
  expect(effectsOf(moveSlots(slots, ids('cd'), { at: 0 }))).toEqual(['“World 2” is no longer a chapter.'])
  expect(effectsOf(moveSlots(slots, ids('c'), { at: 0 }))).toEqual([])
  expect(effectsOf(startChapter(slots, 2, 'Renamed'))).toEqual([])
})

test('the keyboard reaches each order once', () => {
  const slots = parse('abCdE|fG')
  expect(gapsFor(slots, ids('a')).map((gap) => spell(moveSlots(slots, ids('a'), gap)))).toEqual([
    'abCdE|fG',
    'baCdE|fG',
    'bdCaE|fG',
    'bdCE|afG',
    'bdCE|faG',
  ])
})

test('an item that is replaced takes its title and flavour text along, and a planned slot keeps its own', () => {
  const described = { id: 'a', title: 'Opening', flavour: 'Mind the gap.', target: 'easy' }
  expect(setSlotItem([{ ...described, itemId: 'old' }], 'a', 'new')).toEqual([
    { id: 'a', itemId: 'new', target: 'easy' },
  ])
  expect(setSlotItem([described], 'a', 'new')).toEqual([{ ...described, itemId: 'new' }])
  const ramp = withSlots(toyRamp('E'), [{ ...described, itemId: 'E0' }])
  expect(compareRamps(ramp, withSlots(ramp, setSlotItem(ramp.track.slots, 'a', undefined))).effects).toEqual([
    `Slot 1 loses the title and flavour text of its old ${ramp.rubric.noun}.`,
  ])
})

test('chapters are started, moved, dissolved and gathered', () => {
  const slots = parse('ab|cde')
  const [, second] = chaptersOf(slots)
  expect(spell(startChapter(slots, 3, 'New'))).toBe('ab|c|de')
  expect(spell(moveChapter(slots, second, -1))).toBe('cde|ab')
  expect(spell(dissolveChapter(slots, second))).toBe('abcde')
  const named = withChapters(slots, ['Bog', undefined, 'Fen', 'bog', 'Fen'])
  expect([spell(named), spell(gatherChapters(named))]).toEqual(['ab|c|d|e', 'abd|ce'])
  expect(spell(gatherChapters(setPin(named, ids('bc'), 'last')))).toBe('adB|eC')
})

const source = (text) =>
  text.split('|').flatMap((run, nth) => run.split('').map((id) => ({ id, chapter: `Source ${nth}` })))

test.each([
  ['', 'ab|cd', 'abcd', 'ab|cd'],
  ['aB|cD', 'abx|ycd', 'xy', 'axB|ycD'],
  ['ab|cd', 'ab|xy|cd|z', 'xyz', 'ab|xy|cd|z'],
  ['ab|cd', 'w|abx|y|zcd', 'wxyz', 'w|abx|y|zcd'],
  ['cd|ba', 'abx|ycd', 'xy', 'ycd|bax'],
  ['abcd', 'abx|cd|y', 'xy', 'abxcdy'],
])('the track %s follows the source %s, which adds %s', (text, levels, added, expected) => {
  expect(spell(withAddedItems(parse(text), source(levels), ids(added)))).toBe(expected)
})

test.each([
  [
    'a level that was moved to another world draws no other after it',
    'bc|def|gha',
    'abcx|dyef|gh',
    'bcx|dyef|gha',
  ],
  ['nor does it part its hosts', 'bc|dae', 'abc|de|xy', 'bc|dae|xy'],
  ['joined worlds keep their order', 'abcd|ef', 'ab|xcd|efy', 'abxcd|efy'],
])('with a newer source, %s', (_, text, levels, expected) => {
  expect(spell(withAddedItems(parse(text), source(levels), ids('xy')))).toBe(expected)
})

test('a newer source may name a world in its first row only, or in other letter case', () => {
  const worlds = { a: 'Bog', c: 'Ice', y: 'ICE', z: 'Sand' }
  const entries = [...ids('abcxdyzw')].map((id) => ({ id, chapter: worlds[id] }))
  expect(spell(withAddedItems(parse('ab|cd'), entries, ids('xyzw')))).toBe('ab|cxdy|zw')
})

test('worlds that alternate are a kind of level, and make no chapters', () => {
  const entries = [...ids('abcdef')].map((id, at) => ({ id, chapter: at % 2 ? 'Ice' : 'Sand' }))
  expect(spell(inSourceChapters(parse('abcdef'), entries))).toBe('abcdef')
})

test.each([
  ['ENHX|ENHX', false, ['ramp/drop-too-deep 4']],
  ['ENHX|ENHX', true, []],
  ['ENH|NE', true, []],
  ['ENH|HEN', true, ['ramp/drop-too-deep 4']],
  ['ENH|_EN', true, []],
  ['EN|X', true, ['ramp/expert-before-hard 2', 'ramp/spike 2']],
  ['ENH|X', true, []],
])('%s, with resets %s, has %o', (text, resetAtChapters, expected) => {
  const slots = parse(text).map(({ chapter }) => ({ chapter }))
  const ramp = toyRamp(text.replaceAll('|', ''), { slots, rubric: toyRubric({ ramp: { resetAtChapters } }) })
  expect(rampFindings(ramp).map(({ code, slot }) => `${code} ${slot}`)).toEqual(expected)
})

/** By slot id, how many items a player must finish to open it, found by playing whatever is open. Nobody finishes `gone`. */
function played(slots, gone) {
  const rounds = new Map()
  for (let round = 0; round < slots.length; round++) {
    const done = slots.filter(({ id }) => rounds.has(id)).map(({ itemId }) => itemId)
    const isMet = (unlock) =>
      !unlock || done.includes(unlock) || (unlock !== gone && !slots.some(({ itemId }) => itemId === unlock))
    for (const { id, unlock } of slots) if (!rounds.has(id) && isMet(unlock)) rounds.set(id, round)
  }
  return rounds
}

test('no move, insertion or removal breaks a pin or a hand-set unlock, or opens a level early, unless it says so', () => {
  const plan = fc.record({
    opens: fc.constantFrom(false, false, false, true),
    pin: fc.constantFrom('', '', '', '', 'position', 'last', 'first'),
    kind: fc.constantFrom('order', 'order', 'order', 'order', 'hand', 'side'),
    key: fc.nat(9),
  })
  const step = fc.record({
    verb: fc.constantFrom('move', 'move', 'move', 'insert', 'remove'),
    which: fc.nat(),
    gap: fc.nat(),
    later: fc.boolean(),
  })
  const seen = { quiet: 0, pin: 0, early: 0 }
  fc.assert(
    fc.property(
      fc.array(plan, { minLength: 5, maxLength: 9 }),
      fc.array(step, { minLength: 4, maxLength: 4 }),
      (plans, steps) => {
        const open = toyRamp('E'.repeat(plans.length))
        let slots = withChapters(
          chained(open.track.slots),
          plans.map(({ opens }, at) => (opens ? `c${at}` : undefined)),
        )
        const byHand = new Map()
        plans.forEach(({ kind, key }, at) => {
          if (kind === 'order') return
          byHand.set(`s${at}`, { kind, unlock: key < at ? `E${key}` : undefined })
          slots = setUnlocks(slots, ids([`s${at}`]), kind, byHand.get(`s${at}`).unlock)
        })
        plans.forEach(({ pin }, at) => {
          if (pin) slots = setPin(slots, ids([`s${at}`]), pin)
        })

        for (const [nth, { verb, which, gap, later }] of steps.entries()) {
          const at = gap % (slots.length + 1)
          const place = { at, beside: Math.max(0, Math.min(slots.length - 1, later ? at : at - 1)) }
          const chosen = ids([slots[which % slots.length].id])
          const changes = {
            move: () => moveSlots(slots, chosen, place),
            insert: () => insertSlots(slots, place, [{ itemId: `new${nth}` }]),
            remove: () => removeSlots(slots, chosen),
          }
          const after = JSON.parse(JSON.stringify(changes[verb]()))
          const { effects, broken } = compareRamps(withSlots(open, slots), withSlots(open, after))
          const gone = slots.find(({ id }) => !after.some((slot) => slot.id === id))?.itemId
          const [was, now] = [played(slots), played(after, gone)]
          const kindOf = (slot) => byHand.get(slot.id)?.kind ?? 'order'
          const chainBefore = (list, id) =>
            list
              .slice(
                0,
                list.findIndex((slot) => slot.id === id),
              )
              .filter((slot) => kindOf(slot) !== 'side')
          const isOrderly = (list) =>
            list.every(({ unlock }, place) => !list.slice(place).some(({ itemId }) => itemId === unlock))

          for (const slot of after) {
            const expected = byHand.has(slot.id)
              ? byHand.get(slot.id).unlock
              : chainBefore(after, slot.id).at(-1)?.itemId
            if (slots.some((one) => kindOf(one) !== 'side')) expect(slot.unlock).toBe(expected)
            if (gone && slot.unlock === gone) expect(effects.join()).toContain('no longer in the track')
            if (was.has(slot.id) && !played(after).has(slot.id) && isOrderly(slots))
              expect(broken.map(({ code }) => code)).toContain('ramp/unreachable')
            const skips = (list, rounds) => chainBefore(list, slot.id).length - rounds.get(slot.id)
            const isEarly =
              now.get(slot.id) < was.get(slot.id) && skips(after, now) > Math.max(0, skips(slots, was))
            if (isEarly && isOrderly(slots) && isOrderly(after)) {
              expect(effects.join()).toContain('opens early')
              seen.early++
            }
            if (!slot.pinned) continue
            const pin = pinsOf(slots)[slots.findIndex(({ id }) => id === slot.id)]
            const offset = (list) => {
              const own = list.filter(
                ({ chapter }) => chapter === list.find(({ id }) => id === slot.id).chapter,
              )
              return (pin === 'last' ? own.toReversed() : own).findIndex(({ id }) => id === slot.id)
            }
            const stays = slots.findIndex(({ id }) => id === slot.id) === after.indexOf(slot)
            if (offset(slots) === offset(after) || (pin === 'position' && stays)) continue
            expect(effects.join()).toContain(`“${slot.itemId}” is pinned`)
            // Only a change to a pinned slot can take an end of a chapter from one, or displace any within its chapter.
            const isWithin =
              verb === 'move' && after.every(({ chapter }, to) => chapter === slots[to].chapter)
            if (pin !== 'position' || isWithin)
              expect(verb !== 'insert' && slots.some(({ id, pinned }) => pinned && chosen.has(id))).toBe(true)
            seen.pin++
          }
          if (effects.length === 0) seen.quiet++
          if (!after.some((one) => kindOf(one) !== 'side') || !slots.some((one) => kindOf(one) !== 'side'))
            return
          slots = after
        }
      },
    ),
    { seed: 4, numRuns: 600 },
  )
  expect(Math.min(seen.pin, seen.early)).toBeGreaterThan(50)
  expect(seen.quiet).toBeGreaterThan(1200)
})
