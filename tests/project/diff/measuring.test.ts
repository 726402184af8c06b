import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findingChanges } from '#project/diff/findings'
import { itemChanges } from '#project/diff/items'
import { pairTracks } from '#project/diff/tracks'
import { applyEdit } from '#project/edit'
import { acceptWarnings } from '#project/edits/waivers'
import { findingsOf } from '#project/findings'
import { measureProject } from '#project/measure'
import { drawPack } from '../../games/levels/draw'
import { packFiles } from '../gameFolder'
import {
  diffHills,
  diffOf,
  hill,
  hillModel,
  hillProject,
  hillsOf,
  overrideFile,
  projectOf,
  slotsOf,
  TIERS,
} from './hills'

const RUNS = Number(process.env.DIFF_RUNS ?? 80)

const listed = (items) =>
  items
    .map(({ id, change, edited, before, after }) =>
      JSON.stringify([
        id,
        change,
        edited,
        ...[before, after].map((one) => [one?.rating.score, one?.effectiveTier]),
      ]),
    )
    .sort()

const shown = ({ added, removed }) =>
  [added, removed].map((list) => list.map((finding) => ({ ...finding, about: undefined })))

/** A diff that stops early says nothing false, misses no new error, and has a note for whatever else it misses. */
async function expectSound(before, after, allowance, exact) {
  const { findings, gaps } = await diffOf(before, after, allowance)
  const [found, all] = [shown(findings), shown(exact.findings)]
  const errors = ([added]) => added.filter(({ severity }) => severity === 'error')
  expect(all).toEqual(gaps.length > 0 ? found.map((some) => expect.arrayContaining(some)) : found)
  expect(errors(found)).toEqual(errors(all))
}

/** Holds a diff against one for which everything was measured. */
async function expectAsIfAllMeasured(before, after) {
  const diff = await diffOf(before, after)
  const projects = { before, after }
  const ratings = { before: await measureProject(before), after: await measureProject(after) }
  const findings = { before: findingsOf(before, ratings.before), after: findingsOf(after, ratings.after) }
  expect(shown(diff.findings)).toEqual(shown(findingChanges(projects, findings, pairTracks(projects))))
  const keys = [...new Set([...after.items.keys(), ...before.items.keys()])]
  expect(listed(diff.items)).toEqual(listed(itemChanges(projects, ratings, keys)))
  expect(new Set(diff.measured).size).toBe(diff.measured.length)
  return diff
}

const tier = fc.constantFrom(...TIERS)
const height = fc.oneof({ arbitrary: fc.integer({ min: 0, max: 100 }), weight: 12 }, fc.constant(undefined))
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 6 }, arbitrary)
const policy = fc.record({
  allowCooldownInMain: fc.boolean(),
  cooldownMaxTierDrop: fc.integer({ min: 0, max: 3 }),
  allowConsecutiveCooldown: fc.boolean(),
  requireHardBeforeExpert: fc.boolean(),
  resetAtChapters: fc.boolean(),
})
const plan = fc.record({
  ramp: policy,
  ceiling: fc.constantFrom(49, 74, 100),
  hills: fc.array(
    fc.record({
      height,
      target: rarely(tier),
      override: rarely(tier),
      stored: rarely(tier),
      isEmpty: rarely(fc.constant(true)),
      isGenerated: rarely(fc.constant(true)),
      opensChapter: rarely(fc.constant(true)),
    }),
    { minLength: 3, maxLength: 24, size: 'max' },
  ),
})

function partsOf({ ramp, ceiling, hills }) {
  let chapter = 0
  const items = hills.map((one, at) =>
    hill(`h${at}`, one.height && one.height % (ceiling + 1), {
      class: one.isGenerated ? 'generated' : 'curated',
    }),
  )
  const main = hills.map(({ target, isEmpty, opensChapter, stored }, at) => ({
    id: `s${at}`,
    itemId: isEmpty ? undefined : `h${at}`,
    target,
    stored: stored && { tier: stored },
    chapter: `World ${opensChapter ? ++chapter : chapter}`,
  }))
  const overrides = hills.map(({ override }, at) => override && overrideFile(`h${at}`, override))
  const side = main.filter((_, at) => at % 3 === 0)
  return { items, tracks: { main, side }, model: hillModel({ ramp }), files: Object.assign({}, ...overrides) }
}

const place = fc.nat(1000)
const withMain = (parts, change) => ({
  ...parts,
  tracks: { ...parts.tracks, main: change(parts.tracks.main) },
})
const patch = (list, at, fields) => list.with(at % list.length, { ...list[at % list.length], ...fields })
const edit = (name, values, apply) => fc.tuple(...values).map((args) => ({ name, args, apply }))
const reheight = edit('height', [place, height], (parts, at, high) => ({
  ...parts,
  items: patch(parts.items, at, { content: hill(`new ${at}`, high).content }),
}))
const EDITS = fc.oneof(
  { arbitrary: reheight, weight: 6 },
  edit('rename', [place], (parts, at) => ({ ...parts, items: patch(parts.items, at, { name: 'Other 2' }) })),
  edit('delete', [place], (parts, at) => ({
    ...parts,
    items: parts.items.length > 1 ? parts.items.toSpliced(at % parts.items.length, 1) : parts.items,
  })),
  edit('override', [place, tier], (parts, at, to) => ({
    ...parts,
    files: { ...parts.files, ...overrideFile(`h${at % 24}`, to) },
  })),
  edit('move', [place, place], (parts, from, to) =>
    withMain(parts, (slots) => {
      const at = from % slots.length
      return slots.toSpliced(at, 1).toSpliced(to % slots.length, 0, slots[at])
    }),
  ),
  edit('insert', [place, rarely(place), tier], (parts, at, item, target) =>
    withMain(parts, (slots) =>
      slots.toSpliced(at % slots.length, 0, { id: `n${at}`, itemId: item && `h${item % 24}`, target }),
    ),
  ),
  edit('remove', [place], (parts, at) =>
    withMain(parts, (slots) => (slots.length > 1 ? slots.toSpliced(at % slots.length, 1) : slots)),
  ),
  edit(
    'slot',
    [
      place,
      fc.oneof(fc.record({ target: tier }), fc.constant({ chapter: 'Bonus' }), fc.constant({ unlock: 'h2' })),
    ],
    (parts, at, fields) => withMain(parts, (slots) => patch(slots, at, fields)),
  ),
  edit('policy', [policy], (parts, ramp) => ({ ...parts, model: hillModel({ ramp, modelVersion: 'v2' }) })),
  edit('reset', [], (parts) => {
    const { rampPolicy } = parts.model
    return {
      ...parts,
      model: hillModel({ ramp: { ...rampPolicy, resetAtChapters: !rampPolicy.resetAtChapters } }),
    }
  }),
  edit('weights', [], (parts) => ({ ...parts, model: hillModel({ ramp: parts.model.rampPolicy, top: 90 }) })),
)

/** Which of the earlier side's warnings are accepted: on both sides, or on the one that is named. */
const waiving = fc.array(fc.tuple(place, rarely(fc.constantFrom(0, 1))), { maxLength: 6 })

async function withWaivers(projects, accepted) {
  const findings = findingsOf(projects[0], await measureProject(projects[0]))
  return projects.map((project, side) => {
    const chosen = accepted.flatMap(
      ([at, only = side]) => (only === side && findings[at % findings.length]) || [],
    )
    return applyEdit(project, (draft) => acceptWarnings(draft, chosen, { by: 'Tester', reason: 'Meant' }))
      .project
  })
}

test('the result is that of measuring everything, and nothing is measured twice', async () => {
  const edits = fc.array(EDITS, { minLength: 1, maxLength: 3 })
  let spared = 0
  await fc.assert(
    fc.asyncProperty(plan, edits, fc.boolean(), waiving, async (planned, changes, isBackwards, accepted) => {
      const first = partsOf(planned)
      const second = changes.reduce((parts, { apply, args }) => apply(parts, ...args), first)
      const projects = await withWaivers(
        (isBackwards ? [second, first] : [first, second]).map(hillProject),
        accepted,
      )
      const exact = await expectAsIfAllMeasured(...projects)
      await expectSound(...projects, planned.hills.length % 3, exact)
      if (exact.measured.length < first.items.length) spared++
    }),
    { seed: 16, numRuns: RUNS },
  )
  expect(spared).toBeGreaterThan(RUNS / 4)
})

const longTrack = (spelling, at, high) => {
  const items = hillsOf(spelling)
  return diffHills({ items }, { items: items.with(at, hill(`h${at}`, high)) })
}
const RISING = Array.from('ENHX', (letter) => letter.repeat(500)).join('')
const SAWTOOTH = 'ENNHHXHHNN'.repeat(200)

test.each([
  ['keeps its tier', RISING, 700, 41, 2, []],
  ['changes tier in a track that rises and falls', SAWTOOTH, 1002, 85, 12, ['ramp/spike 1002']],
  ['changes tier at the edge of its own', RISING, 999, 58, 8, []],
  [
    'changes tier once the top tier is reached',
    RISING,
    1800,
    40,
    40,
    ['ramp/drop-too-deep 1800', 'ramp/spike 1801'],
  ],
])('one level of 2,000 that %s takes few measurements', async (_, spelling, at, high, most, added) => {
  const { measured, items, findings } = await longTrack(spelling, at, high)
  expect(items.map(({ id }) => id)).toEqual([`h${at}`])
  expect(findings.added.map(({ code, slot }) => `${code} ${slot}`)).toEqual(added)
  expect(measured.length).toBeLessThanOrEqual(most)
})

test.each([
  ['rises among lower ones', 700, 58, []],
  ['sinks', 700, 10, []],
  ['jumps', 200, 58, ['ramp/spike 200', 'ramp/drop-too-deep 201']],
  ['sinks from a higher tier', 1200, 10, ['ramp/drop-too-deep 1200', 'ramp/spike 1201']],
])(
  'with an allowance, one level of 2,000 that %s is judged by its neighbours',
  async (_, at, high, added) => {
    const items = hillsOf(RISING)
    const projects = [items, items.with(at, hill(`h${at}`, high))].map((each) => hillProject({ items: each }))
    const { measured, findings, gaps } = await diffOf(...projects, 200)
    expect(findings.added.map(({ code, slot }) => `${code} ${slot}`)).toEqual(added)
    expect(measured.length).toBeLessThanOrEqual(40)
    expect(gaps).toEqual([
      { message: expect.stringMatching(/^In “The climb”.* up to 1,?9\d\d unchanged slots/) },
    ])
  },
)

test('a waiver that lapses as its slot gets another neighbour gives a new warning', async () => {
  const items = [...hillsOf('EEEEHH'), hill('spare', 10)]
  const main = slotsOf(items.slice(0, 6))
  const orders = [main, main.toSpliced(4, 0, { id: 'new', itemId: 'spare' })]
  const projects = orders.map((slots) => hillProject({ items, tracks: { main: slots } }))
  const { findings } = await expectAsIfAllMeasured(...(await withWaivers(projects, [[0]])))
  expect(findings).toMatchObject({ added: [{ code: 'ramp/spike', slot: 5 }], removed: [] })
})

test('a new cooldown is judged against a peak that lies far back', async () => {
  const { findings } = await longTrack(`ENHXH${'N'.repeat(200)}`, 150, 58)
  expect(findings.added.map(({ code, slot }) => [code, slot])).toEqual([['ramp/reset', 151]])
})

test('nothing is measured for a project that is the same, or for edits that no tier depends on', async () => {
  const items = hillsOf('ENNHEX')
  const slots = items.map(({ id }) => ({ id: `new ${id}`, itemId: id, title: 'A title', pinned: true }))
  const model = hillModel({ modelVersion: 'v2' })
  model.metrics[0].label = 'Altitude'
  expect((await diffHills({ items }, { items })).measured).toEqual([])
  expect((await diffHills({ items }, { items, model, tracks: { main: slots } })).measured).toEqual([])
})

test('a model edit measures each item once, for both sides', async () => {
  const items = hillsOf('ENNH')
  const model = hillModel()
  ;[model.tiers[0].max, model.tiers[1].min] = [39, 40]
  expect((await diffHills({ items }, { items, model })).measured).toHaveLength(4)
})

/** Corridors, all of which are easy unless an override says otherwise. */
function packProject(entries, overrides = {}) {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j']
  const packs = ids.map((id) => ({ id, difficulty: 'easy' }))
  const overridden = Object.entries(overrides).map(([itemId, tier]) => ({
    [`studio/overrides/levels/${itemId}.json`]: { game: 'levels', itemId, tier, note: 'Dark' },
  }))
  return projectOf({
    'index.json': { schemaVersion: 1, packs },
    'progression/index.json': { schemaVersion: 1, tracks: [{ id: 'main', entries: ids.map(entries) }] },
    ...Object.assign({}, ...ids.map((id) => packFiles(id, drawPack(['@..X'], { name: id }))), ...overridden),
  })
}

test('level packs that load by their labels are not all measured for the game’s own ramp policy', async () => {
  const labelled = (packId) => ({ packId, difficulty: 'easy' })
  const diff = await expectAsIfAllMeasured(packProject(labelled), packProject(labelled, { j: 'normal' }))
  expect(diff.measured.length).toBeLessThan(4)
})

test('a slot that the game would now leave out is found, though that takes the whole track', async () => {
  const before = packProject((packId) => ({ packId, difficulty: 'easy' }), { a: 'normal' })
  const main = before.tracks.get('levels:main')
  const unlabelled = { ...main, slots: main.slots.map((slot) => ({ ...slot, stored: undefined })) }
  const walled = { ...before.items.get('levels:b'), stored: undefined, content: drawPack(['@#X']) }
  const evidence = [{ title: 'Playtest', text: 'Hard' }]
  const games = new Map(before.games)
  const { model } = games.get('levels')
  const overridePolicy = { ...model.overridePolicy, reviewRequiredAboveDelta: 3 }
  games.set('levels', { ...games.get('levels'), model: { ...model, overridePolicy } })
  const after = {
    ...before,
    games,
    items: new Map(before.items).set('levels:b', walled),
    tracks: new Map([['levels:main', unlabelled]]),
    overrides: new Map([['levels:a', { game: 'levels', itemId: 'a', tier: 'hard', note: 'Dark', evidence }]]),
  }
  const { findings } = await expectAsIfAllMeasured(before, after)
  expect(findings.added.map(({ code }) => code)).toContain('game/left-out')
})
