import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formats } from '#app/formats'
import { readFolder } from '#cli/folder'
import { applyEdit } from '#project/edit'
import { removeItems } from '#project/edits/items'
import { removeOverride, setOverride } from '#project/edits/overrides'
import { addToTrack, addTrack, describeSlots } from '#project/edits/tracks'
import { findingsOf } from '#project/findings'
import { measureHere, measureProject } from '#project/measure'
import { remediesFor } from '#project/remedies'
import { reviewQueue } from '#project/review/queue'
import { sandbox } from '../games/own/sandbox'

const sample = readFolder(formats, 'public/data')
const ratings = await measureProject(
  sample,
  sample.items.values(),
  measureHere(() => sandbox),
)

test('the sample has no error, and its draft track shows each kind of mistake', () => {
  const findings = findingsOf(sample, ratings)
  expect(findings.filter(({ severity, trackId }) => severity === 'error' || trackId === 'main')).toEqual([])
  expect(findings.flatMap(({ trackId, code }) => (trackId === 'time-trials' ? [code] : []))).toEqual([
    'ramp/off-target',
    'ramp/expert-before-hard',
    'ramp/spike',
    'ramp/consecutive-cooldown',
    'ramp/drop-too-deep',
    'ramp/reset',
  ])
})

test('an unlock after a level that is in no track is a warning, until any track holds that level', () => {
  const { slots } = sample.tracks.get('levels:main')
  const placed = new Set(
    [...sample.tracks.values()].flatMap((track) => track.slots.map(({ itemId }) => itemId)),
  )
  const spare = [...sample.items.values()].find(({ game, id }) => game === 'levels' && !placed.has(id)).id
  const outside = (project) =>
    findingsOf(project, ratings).filter(({ code }) => code === 'ramp/unlock-outside')
  const locked = applyEdit(sample, (draft) =>
    describeSlots(draft, 'levels:main', new Set([slots[2].id]), { unlock: spare }),
  ).project
  expect(outside(locked)).toMatchObject([{ severity: 'warning', trackId: 'main', slot: 2 }])
  expect(
    outside(applyEdit(locked, (draft) => addToTrack(draft, 'levels:time-trials', [spare])).project),
  ).toEqual([])
})

test('the sample’s requests are in the states that it means to show', () => {
  expect(
    reviewQueue(sample, ratings).map(({ item, status, inEffect, review }) => [
      item.id,
      status,
      inEffect,
      ...review.changes,
    ]),
  ).toEqual([
    ['slow-glass', 'requested', true],
    ['three-rooms', 'stale', true, 'the note'],
    ['return-ticket', 'changes-requested', true],
    ['the-long-gallery', 'approved', true],
    ['moving-cover', 'rejected', false],
  ])
})

test('the offered fixes clear every finding of the sample but its tunnels and what players found', () => {
  let project = sample
  for (let left = findingsOf(sample, ratings).length + 2; left > 0; left--) {
    const [remedy] = findingsOf(project, ratings).flatMap((finding) => remediesFor(project, ratings, finding))
    if (remedy) project = applyEdit(project, remedy.edit).project
  }
  expect(new Set(findingsOf(project, ratings).map(({ code }) => code))).toEqual(
    new Set(['item/needs-tunnel', 'playtest/spike']),
  )
})

test('only what players found is known of items that wait to be measured', () => {
  expect(new Set(findingsOf(sample, () => undefined).map(({ code }) => code))).toEqual(
    new Set(['playtest/spike']),
  )
})

test('after any edits, the remembered findings equal those worked out afresh', () => {
  const id = fc.constantFrom('stuck-door', 'customs', 'stacked-atrium-a4e39ed8', 'moving-cover', 'vault-job')
  const track = fc.constantFrom('levels:main', 'levels:time-trials', 'levels:new')
  const edit = fc.oneof(
    fc.tuple(id, fc.constantFrom('easy', 'normal', 'expert')).map(
      ([item, tier]) =>
        (draft) =>
          setOverride(draft, `levels:${item}`, { tier, note: 'So' }),
    ),
    id.map((item) => (draft) => removeOverride(draft, `levels:${item}`)),
    id.map((item) => (draft) => removeItems(draft, [`levels:${item}`])),
    fc.tuple(track, id).map(
      ([key, item]) =>
        (draft) =>
          addToTrack(draft, key, [item]),
    ),
    fc.tuple(track, id, id).map(
      ([key, slot, unlock]) =>
        (draft) =>
          describeSlots(draft, key, new Set([slot]), { unlock }),
    ),
    fc.constant((draft) => addTrack(draft, { game: 'levels', id: 'new', title: 'New', slots: [] })),
  )
  const copied = (table) => new Map([...table].map(([key, record]) => [key, { ...record }]))
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      let project = sample
      for (const next of edits) {
        project = applyEdit(project, next).project
        const fresh = { ...project, items: copied(project.items), tracks: copied(project.tracks) }
        expect(findingsOf(project, ratings)).toEqual(findingsOf(fresh, ratings))
      }
    }),
    { seed: 8, numRuns: 25 },
  )
})
