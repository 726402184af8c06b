import fc from 'fast-check'
import { expect, test } from 'vitest'
import { proposeAdditions } from '#core/arrange/additions'
import { fill } from '#core/arrange/fill'
import { spareItems } from '#core/arrange/proposal'
import { withSlots } from '#core/ramp/ramp'
import { chained } from '#core/ramp/unlocks'
import { hill } from '../toy-game'
import { campaign, spell } from './reference'

/** The later of two items of a tier is the easier. With `byTier`, each chapter is named after its tier. */
function add(spelling, letters, { byTier = false, change = (slots) => slots } = {}) {
  const spare = letters.split('').map((letter, at) => hill(`new${at}`, 25 * 'ENHX'.indexOf(letter) + 20 - at))
  const plain = campaign(spelling, { spare })
  const named = plain.track.slots.map((slot, at) =>
    byTier ? { ...slot, chapter: plain.rubric.ladder[plain.ranks[at]].label } : slot,
  )
  const ramp = withSlots(plain, change(named))
  return proposeAdditions(ramp, spareItems(ramp, spare), fill)
}

test.each([
  ['', 'XEHNE', false, 'EE|N|H|X'],
  ['EN', 'ENH', false, 'EENNH'],
  ['E*NHX*', 'EX', false, 'E*ENHXX*'],
  ['E_H', 'N', false, 'ENH'],
  ['EH', 'ENX', true, 'EE|N|H|X'],
  ['N*H', 'HX', true, 'N*|HH|X'],
  ['ENN*', 'H', true, 'E|NHN*'],
])('%s with %s', async (spelling, letters, byTier, result) => {
  const { after, changes, effects } = await add(spelling, letters, { byTier })
  expect([spell(after), changes.length, effects]).toEqual([result, letters.length, []])
})

test('a new track has a chapter for each tier, and only rises', async () => {
  const { after, findings, summary } = await add('', 'NENEN')
  const [easy, normal] = after.rubric.ladder.map(({ label }) => label)
  expect(after.track.slots.map(({ itemId }) => itemId)).toEqual(['new3', 'new1', 'new4', 'new2', 'new0'])
  expect(findings).toEqual([])
  expect(summary).toBe(`Adds 5 hills, in a valid order. It starts the chapters “${easy}” and “${normal}”.`)
})

test('a mix that cannot keep the policy is not called valid', async () => {
  const { isValid, broken } = await add('', 'EX')
  expect([isValid, broken[0].code]).toEqual([false, 'ramp/expert-before-hard'])
})

test('every item joins the chain of unlocks, and the slots that were there keep their order', async () => {
  const letters = fc.array(fc.constantFrom('E', 'N', 'H', 'X'), { minLength: 1, maxLength: 8 })
  const tracks = fc.constantFrom('E*NHX*', 'NNH', 'EEHH', 'E*H')
  const property = fc.asyncProperty(tracks, letters, fc.boolean(), async (spelling, added, byTier) => {
    const { before, after, effects } = await add(spelling, added.join(''), { byTier, change: chained })
    const ids = after.track.slots.map(({ itemId }) => itemId)
    expect(ids).toHaveLength(before.ranks.length + added.length)
    expect(after.track.slots.map(({ unlock }) => unlock)).toEqual([undefined, ...ids.slice(0, -1)])
    expect(ids.filter((id) => !id.startsWith('new'))).toEqual(before.track.slots.map(({ itemId }) => itemId))
    expect(effects).toEqual([])
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})
