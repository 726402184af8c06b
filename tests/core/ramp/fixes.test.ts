import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareRamps } from '#core/ramp/change'
import { rampFindings } from '#core/ramp/findings'
import { fixesFor } from '#core/ramp/fixes'
import { pinnedPlaces } from '#core/ramp/pins'
import { withSlots } from '#core/ramp/ramp'
import { hill, toyRamp, toyRubric } from '../toy-game'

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

test('a spike is moved to its own tier, and not to the nearest place that the policy allows', () => {
  const ramp = toyRamp('EEHENNNNH')
  const firsts = rampFindings(ramp).map((finding) => fixesFor(ramp, finding, [])[0].label)
  expect(firsts).toEqual(['Move “H2” to slot 8', 'Move “H2” to slot 8'])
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

test('in chapters with pins, every fix ends its finding, and says so if it displaces a pin', () => {
  const marks = fc.array(fc.constantFrom('', '', '', 'chapter', 'pinned'), { minLength: 10, maxLength: 10 })
  let tried = 0
  fc.assert(
    fc.property(
      fc.stringMatching(/^[ENHX]{3,10}$/),
      marks,
      fc.boolean(),
      (spelling, marked, resetAtChapters) => {
        const slots = marked.map((mark, at) => ({
          chapter: `c${marked.lastIndexOf('chapter', at)}`,
          pinned: mark === 'pinned',
        }))
        const ramp = toyRamp(spelling, { spare, slots, rubric: toyRubric({ ramp: { resetAtChapters } }) })
        const chapterOf = (list) => Object.fromEntries(list.map(({ id, chapter }) => [id, chapter]))
        const offsets = (list) => [...pinnedPlaces(list)].map(([id, { offset }]) => `${id} ${offset}`)
        for (const finding of rampFindings(ramp)) {
          for (const fix of fixesFor(ramp, finding, candidates)) {
            const { broken, mended } = compareRamps(ramp, withSlots(ramp, fix.slots()))
            expect(mended).toContainEqual(finding)
            expect(broken.filter(({ severity }) => severity === 'error')).toEqual([])
            expect(chapterOf(fix.slots())).toMatchObject(chapterOf(ramp.track.slots))
            if (!fix.label.includes('pinned')) expect(offsets(fix.slots())).toEqual(offsets(ramp.track.slots))
            tried++
          }
        }
      },
    ),
    { seed: 3, numRuns: 300 },
  )
  expect(tried).toBeGreaterThan(500)
})
