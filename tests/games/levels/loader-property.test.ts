import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formats } from '#app/formats'
import { openFolder } from '#cli/folder'
import { hashOf } from '#core/hash'
import { modelProblems } from '#core/model-changes'
import { insertSlots, moveSlots } from '#core/ramp/slots'
import { chained } from '#core/ramp/unlocks'
import { withWeight } from '#core/scoring-edits'
import { STANDARD_ARCHETYPES } from '#games/levels/engine/build'
import { assignProfile, setProfile } from '#games/levels/engine/editing/detection'
import {
  linkRift,
  place,
  removeObjects,
  riftArchetype,
  setMoment,
} from '#games/levels/engine/editing/objects'
import { setRules } from '#games/levels/engine/editing/packs'
import { resize } from '#games/levels/engine/editing/resize'
import { setRoute } from '#games/levels/engine/editing/routes'
import { engine } from '#games/levels/engine/engine'
import { game } from '#games/levels/game'
import { createLevel, duplicateLevel, freeLevelId, renameLevel } from '#games/levels/project/edits'
import { loadableSlots } from '#games/levels/project/loader/ramp'
import { applyEdit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { describeItem, refreshLabels, removeItems, setContent } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import {
  addTrack,
  changeSlots,
  describeSlots,
  freeTrackId,
  removeTrack,
  renameTrack,
} from '#project/edits/tracks'
import { writeProject } from '#project/files/write'
import { findingsOf } from '#project/findings'
import { rateItem } from '#project/measure'
import { itemKey, itemsOf, readProblems, rubricIn, tracksOf } from '#project/project'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from '../../conformance/outside-data'
import { differing, filesOf, packFiles } from '../../project/gameFolder'
import { open } from '../../project/openAndSave'
import { drawPack } from './draw'
import { isRamp, refusedFiles } from './game-loader'

/** Icons that lack `rift` and the game's usual pack, a spare script, and rifts that only time keeps apart. */
function ownFolder() {
  const themed = (pack) => {
    const archetypes = Object.entries(pack.level.archetypes).map(([name, one]) => [
      name,
      one.kind === 'rift' ? { ...one, render: {} } : one,
    ])
    return {
      ...pack,
      level: { ...pack.level, archetypes: Object.fromEntries(archetypes) },
      theme: { ...pack.theme, iconPackId: 'ink' },
    }
  }
  const yard = drawPack(['@..OO', '..#.X', 'b...E'], {
    timeDepth: 8,
    watch: { range: 0, delay: 0 },
    tunnels: [
      { target: [0, 1, 0], t: 6 },
      { target: [1, 1, 0], t: 7 },
    ],
  })
  yard.level.instances.find(({ id }) => id === 'rift.2').position.x = 3
  yard.behavior.policies.spare = { kind: 'ScriptedTimeline', points: [{ x: 4, y: 2, t: 7 }] }
  const entry = (packId, difficulty, after) => ({
    packId,
    difficulty,
    unlock: after && { kind: 'CompletePack', packId: after },
  })
  return filesOf({
    'index.json': {
      schemaVersion: 1,
      packs: [{ id: 'hall', difficulty: 'normal' }, { id: 'yard' }, { id: 'generated/bend' }],
    },
    ...packFiles('hall', themed(drawPack(['@..X']))),
    ...packFiles('yard', themed(yard)),
    ...packFiles('generated/bend', themed(drawPack(['@.#', '#.X']))),
    'icons/ink.pack.json': { schemaVersion: 1, id: 'ink', slots: { wall: {}, box: {}, exit: {}, enemy: {} } },
    'progression/index.json': {
      schemaVersion: 1,
      season: 2,
      defaultTrack: 'side',
      tracks: [
        {
          id: 'main',
          entries: [entry('hall'), entry('yard', 'hard', 'hall'), entry('generated/bend', 'expert', 'yard')],
        },
        { id: 'side', entries: [entry('yard', undefined, 'generated/bend')] },
      ],
    },
  })
}

function realFolder({ skip }) {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const folder = openFolder(outsideData('levels', 'he-walks-unseen'))
  return new Map([...folder.keys()].map((path) => [path, folder.get(path)]))
}

const nth = fc.nat(11)
const pick = (list, at) => list[at % list.length]
const text = fc.constantFrom('', 'Dawn')
const tier = fc.constantFrom('easy', 'normal', 'hard', 'expert')
const size = fc.record({
  width: fc.integer({ min: 2, max: 6 }),
  height: fc.integer({ min: 1, max: 5 }),
  timeDepth: fc.integer({ min: 2, max: 9 }),
})

const editOf = (parts, edit) => fc.tuple(...parts).map((values) => (draft) => edit(draft, ...values))
const among = (listOf) => (parts, edit) =>
  editOf([nth, ...parts], (draft, at, ...values) => {
    const record = pick(listOf(draft.project, 'levels'), at)
    if (record) edit(draft, itemKey(record), record, ...values)
  })
const [onItem, onTrack] = [among(itemsOf), among(tracksOf)]
const onPack = (parts, edit) =>
  onItem(parts, (draft, key, { content }, ...values) => setContent(draft, key, edit(content, ...values)))
const onObject = (parts, edit) =>
  onPack([nth, ...parts], (pack, at, ...values) => {
    const object = pick(pack.level.instances.toReversed(), at)
    return object ? edit(pack, object.id, ...values) : pack
  })
const pointIn = ({ level: { map } }, [x, y, t]) => ({
  x: x % map.width,
  y: y % map.height,
  t: t % map.timeDepth,
})
const point = fc.tuple(nth, nth, nth)
const onModel = (parts, edit) =>
  editOf(parts, (draft, ...values) => {
    const { model, scoring } = rubricIn(draft.project, 'levels')
    const next = edit(model, scoring, ...values)
    if (modelProblems(game, next).length === 0) saveModel(draft, 'levels', next)
  })
const idOf = (draft, at) => pick(itemsOf(draft.project, 'levels'), at)?.id

const anyEdit = fc.oneof(
  editOf([size], (draft, to) => createLevel(draft, freeLevelId(draft.project, 'new'), 'New', to)),
  onItem([], (draft, _, { id }) => duplicateLevel(draft, id, freeLevelId(draft.project, 'copy'), 'Copy')),
  onItem([], (draft, _, { id }) =>
    renameLevel(draft, id, { id: freeLevelId(draft.project, 'moved'), name: 'Moved' }),
  ),
  onItem([], (draft, key) => removeItems(draft, [key])),
  onItem([], (draft, key) => refreshLabels(draft, [key])),
  onItem([fc.record({ name: text, tags: fc.array(text, { maxLength: 2 }) })], (draft, key, _, fields) =>
    describeItem(draft, key, fields),
  ),
  onItem([tier, text], (draft, key, _, to, note) =>
    setOverride(draft, key, { tier: to, note, evidence: [{ title: 'Run', text: 'Hard' }] }),
  ),
  onPack([size, fc.record({ x: fc.constantFrom(0, 1), y: fc.constantFrom(0, 0.5) })], resize),
  onPack([fc.constantFrom(...Object.values(STANDARD_ARCHETYPES)), point], (pack, what, at) =>
    place(pack, what, pointIn(pack, at)),
  ),
  onPack([point, point], (pack, at, to) => place(pack, riftArchetype(pointIn(pack, to)), pointIn(pack, at))),
  onPack([fc.nat(1)], (pack, delayTurns) =>
    setProfile(setRules(pack, 'detection', { delayTurns }), 'copy', {}),
  ),
  onObject([fc.nat(1)], (pack, id, delayTurns) =>
    assignProfile(setProfile(pack, 'own', { delayTurns }), id, 'own'),
  ),
  onObject([], (pack, id) => removeObjects(pack, [{ id }])),
  onObject([fc.option(point, { nil: undefined, freq: 2 })], (pack, id, at) =>
    setMoment(pack, id, at && pointIn(pack, at).t),
  ),
  onObject([point], (pack, id, to) => linkRift(pack, id, pointIn(pack, to))),
  onObject([point, point], (pack, id, ...cells) =>
    setRoute(pack, id, {
      cells: cells.map((at) => pointIn(pack, at)).map(({ x, y }) => ({ x, y })),
      loops: false,
    }),
  ),
  editOf([text], (draft, title) =>
    addTrack(draft, { game: 'levels', id: freeTrackId(draft.project, 'levels', title), title, slots: [] }),
  ),
  onTrack([], removeTrack),
  onTrack([text], (draft, key, _, title) => renameTrack(draft, key, title)),
  onTrack([nth, fc.array(fc.option(nth), { minLength: 1, maxLength: 3 })], (draft, key, _, gap, added) =>
    changeSlots(draft, key, (slots) =>
      insertSlots(
        slots,
        gap % (slots.length + 1),
        added.map((at) => (at === null ? {} : { itemId: idOf(draft, at) })),
      ),
    ),
  ),
  onTrack([nth, nth], (draft, key, _, at, gap) =>
    changeSlots(draft, key, (slots) =>
      moveSlots(slots, new Set([pick(slots, at)?.id]), gap % (slots.length + 1)),
    ),
  ),
  onTrack([], (draft, key) => changeSlots(draft, key, (slots) => chained(slots))),
  onTrack(
    [
      nth,
      nth,
      fc.record({
        title: text,
        flavour: text,
        target: tier,
        tags: fc.array(text, { maxLength: 2 }),
        pinned: fc.constant(true),
      }),
    ],
    (draft, key, { slots }, at, after, fields) =>
      describeSlots(draft, key, new Set([pick(slots, at)?.id]), { ...fields, unlock: idOf(draft, after) }),
  ),
  onModel([nth, fc.constantFrom(0, 0.333, 2)], (model, scoring, at, weight) =>
    game.withScoring(model, {
      ...scoring,
      parts: withWeight(scoring.parts, pick(scoring.parts, at).id, weight),
    }),
  ),
  onModel([fc.nat(1), fc.nat(1)], (model, _, temporalRiftCount, temporalTimeDepth) => ({
    ...model,
    dimensionWeights: { ...model.dimensionWeights, temporalRiftCount, temporalTimeDepth },
  })),
  // Low bounds spread small levels over every tier.
  onModel([fc.integer({ min: 1, max: 7 })], (model, scoring, step) =>
    game.withScoring(model, {
      ...scoring,
      tierBounds: scoring.tierBounds.map((bound, at) => ({
        ...bound,
        min: at * step,
        max: at < 3 ? (at + 1) * step - 1 : 100,
      })),
    }),
  ),
  onModel([fc.nat(3)], (model, scoring, limit) =>
    game.withScoring(
      {
        ...model,
        rampPolicy: { ...model.rampPolicy, cooldownMaxTierDrop: 3, requireHardBeforeExpert: false },
        overridePolicy: { ...model.overridePolicy, reviewRequiredAboveDelta: limit },
      },
      scoring,
    ),
  ),
)

/** Small budgets keep this quick, and leave some levels undecided. */
const measured = new Map()
function ratingsOf(project) {
  const rubric = rubricIn(project, 'levels')
  return (item) => {
    const key = hashOf(item.content)
    if (!measured.has(key))
      measured.set(
        key,
        engine.measure(item.content, { ...rubric.model, solverNodeBudget: 300, surveyCap: 150 }),
      )
    return rateItem(rubric, item, measured.get(key))
  }
}
const save = (project) => writeProject(formats, project, ratingsOf(project))

function designOf(project) {
  return {
    items: itemsOf(project, 'levels').map(({ id, name, tags, content }) => ({ id, name, tags, content })),
    tracks: tracksOf(project, 'levels').map(({ id, title, slots }) => ({
      id,
      title,
      slots: slots.map(({ itemId, title, target, flavour, tags, unlock, pinned }) => ({
        itemId,
        title,
        target,
        flavour,
        tags,
        unlock,
        pinned,
      })),
    })),
  }
}

test.for([
  ['a folder of our own', ownFolder, 80],
  ['the real game’s folder', realFolder, 60],
])(
  'after any edits to %s, the game loads what is written, and it opens whole again',
  ([, folderOf, numRuns], context) => {
    const start = folderOf(context)
    expect(refusedFiles(start)).toEqual([])
    const sessions = fc.array(fc.array(anyEdit, { minLength: 1, maxLength: 8, size: 'max' }), {
      minLength: 1,
      maxLength: 2,
    })
    function play(all) {
      let project = open(start)
      for (const edits of all) {
        for (const edit of edits) project = applyEdit(project, edit).project
        const files = save(project)
        expect(refusedFiles(files)).toEqual([])
        const reopened = open(files)
        expect(readProblems(reopened)).toEqual([])
        expect(designOf(reopened)).toEqual(designOf(project))
        expect(differing(files, save(reopened))).toEqual([])
        for (const one of [project, reopened])
          expect(findingsOf(one, ratingsOf(one)).filter(({ code }) => code === 'game/will-not-load')).toEqual(
            [],
          )
        project = reopened
      }
    }
    fc.assert(fc.property(sessions, play), { seed: 13, numRuns: Number(numRuns) })
  },
)

test('as few slots as possible are left out of the main track', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -1, max: 3 }), { maxLength: 8, size: 'max' }),
    (ranks) => {
      const subsets = Array.from({ length: 2 ** ranks.length }, (_, bits) =>
        ranks.filter((_, at) => bits & (1 << at)),
      )
      const kept = loadableSlots(ranks)
      expect(isRamp(ranks.filter((_, at) => kept.has(at)))).toBe(true)
      expect(kept.size).toBe(Math.max(...subsets.filter(isRamp).map(({ length }) => length)))
    },
  )
  fc.assert(property, { seed: 5, numRuns: 200 })
})
