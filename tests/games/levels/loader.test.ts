import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { openFolder } from '#cli/folder'
import { modelProblems } from '#core/model-changes'
import { promotionChecks } from '#core/promotion'
import { unwrap } from '#core/result'
import { setMoment } from '#games/levels/engine/editing/objects'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { game } from '#games/levels/game'
import { duplicateLevel } from '#games/levels/project/edits'
import { relabel } from '#games/levels/project/evaluation'
import { applyEdit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { describeItem, removeItems, setContent } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import { addToTrack, addTrack, removeTrack, renameTrack } from '#project/edits/tracks'
import { entrantsOf } from '#project/entrants'
import { parseProject } from '#project/files/read'
import { findingsOf } from '#project/findings'
import { exportNotes } from '#project/loader'
import { measureProject } from '#project/measure'
import { remediesFor } from '#project/remedies'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from '../../conformance/outside-data'
import { differing, filesOf, jsonIn, packFiles } from '../../project/gameFolder'
import { open, save } from '../../project/openAndSave'
import { drawPack } from './draw'
import { refusedFiles } from './game-loader'

const [PROGRESSION, MODEL] = ['progression/index.json', 'difficulty.model.v1.json']
const after = (packId) => ({ kind: 'CompletePack', packId })

/** Three easy corridors in a chain on `main`, which the game loads. `change` gets the parts that tests spoil. */
function folderOf(change = (_parts) => {}) {
  const entries = [{ packId: 'a' }, { packId: 'b', unlock: after('a') }, { packId: 'c', unlock: after('b') }]
  const folder = JSON.parse(
    JSON.stringify({
      'index.json': { schemaVersion: 1, packs: ['a', 'b', 'c'].map((id) => ({ id, difficulty: 'easy' })) },
      ...packFiles('a', drawPack(['@..X', '###E'], { watch: { range: 0, delay: 1 } })),
      ...packFiles('b', drawPack(['@..X'])),
      ...packFiles('c', drawPack(['@..X'])),
      [PROGRESSION]: { schemaVersion: 1, tracks: [{ id: 'main', entries }] },
      [MODEL]: BUNDLED_MODEL,
    }),
  )
  const [level, behavior, theme] = ['level', 'behavior', 'theme'].map((part) => folder[`a.${part}.json`])
  const [progression, model, { packs }] = [folder[PROGRESSION], folder[MODEL], folder['index.json']]
  change({
    folder,
    level,
    behavior,
    theme,
    packs,
    progression,
    entries: progression.tracks[0].entries,
    model,
  })
  return filesOf(folder)
}

async function judged(project) {
  const ratings = await measureProject(project)
  return { ratings, findings: findingsOf(project, ratings) }
}
const codesOf = async (project) => (await judged(project)).findings.map(({ code }) => code)
const refusalsIn = (findings) => findings.filter(({ code }) => code === 'game/will-not-load')
const edited = (project, edit) => applyEdit(project, edit).project
const mainOf = (files) =>
  jsonIn(files, PROGRESSION).tracks[0].entries.map(
    ({ packId, unlock }) => `${unlock?.packId ?? ''}>${packId}`,
  )

const utf16 = (json) => new Uint8Array(Buffer.from(`\uFEFF${JSON.stringify(json)}`, 'utf16le'))
const rift = (x) => ({ kind: 'rift', render: {}, components: [{ kind: 'Rift', target: { x, y: 0, t: 0 } }] })
const rifts = (level, ...times) =>
  times.forEach((t, x) => {
    level.archetypes[`rift${x}`] = rift(x)
    level.instances.push({ id: `rift${x}`, archetype: `rift${x}`, position: { x: 1, y: 0, t } })
  })
const script = (x) => ({ kind: 'ScriptedTimeline', points: [{ x, y: 0, t: 0 }] })

describe('a file that the game refuses', () => {
  test.each([
    ['no theme', 'a.theme.json', true, ({ folder }) => delete folder['a.theme.json']],
    ['a theme of another version', 'a.theme.json', true, ({ theme }) => (theme.schemaVersion = 2)],
    ['a theme with no id', 'a.theme.json', true, ({ theme }) => delete theme.id],
    ['an unknown icon pack', 'a.theme.json', true, ({ theme }) => (theme.iconPackId = 'ink')],
    ['no render', 'a.level.json', true, ({ level }) => delete level.archetypes.box.render],
    ['an unknown symbol', 'a.level.json', true, ({ level }) => (level.archetypes.box.render.symbol = 'urn')],
    [
      'an unknown component',
      'a.level.json',
      true,
      ({ level }) => level.archetypes.box.components.push({ kind: 'Glows' }),
    ],
    ['two rifts at one position', 'a.level.json', false, ({ level }) => rifts(level, 5, 5)],
    [
      'a pack file in UTF-16',
      'a.level.json',
      false,
      ({ folder, level }) => (folder['a.level.json'] = utf16(level)),
    ],
    [
      'an assigned script',
      'a.behavior.json',
      true,
      ({ behavior }) =>
        Object.assign(behavior, { policies: { s: script(3) }, assignments: { 'enemy.1': 's' } }),
    ],
    [
      'a spare script off the board',
      'a.behavior.json',
      true,
      ({ behavior }) => (behavior.policies.s = script(4)),
    ],
    [
      'a spare route off the board',
      'a.behavior.json',
      true,
      ({ behavior }) => (behavior.policies.s = { kind: 'PatrolLoop', path: [{ x: 0, y: 2 }] }),
    ],
    [
      'a spare profile with no delay',
      'a.behavior.json',
      true,
      ({ behavior }) =>
        (behavior.detectionProfiles = { p: { enabled: true, delayTurns: 0, maxDistance: 1 } }),
    ],
    ['a class in capitals', 'index.json', true, ({ packs }) => (packs[0].class = 'Curated')],
    ['a source in capitals', 'index.json', true, ({ packs }) => (packs[0].source = { kind: 'Manual' })],
    ['an empty tag', 'index.json', true, ({ packs }) => (packs[0].tags = ['x', ''])],
    [
      'a partial difficultyMeta',
      'index.json',
      true,
      ({ packs }) => (packs[0].difficultyMeta = { source: 'measured' }),
    ],
    [
      'a manifest in UTF-16',
      'index.json',
      false,
      ({ folder }) => (folder['index.json'] = utf16(folder['index.json'])),
    ],
    ['no track', PROGRESSION, true, ({ progression }) => (progression.tracks = [])],
    [
      'an empty track',
      PROGRESSION,
      true,
      ({ progression }) => progression.tracks.push({ id: 'x', entries: [] }),
    ],
    ['a track twice', PROGRESSION, false, ({ progression: { tracks } }) => tracks.push(tracks[0])],
    ['an unknown default track', PROGRESSION, true, ({ progression }) => (progression.defaultTrack = 'x')],
    ['an empty title', PROGRESSION, true, ({ entries }) => (entries[0].title = '')],
    ['another kind of unlock', PROGRESSION, true, ({ entries }) => (entries[1].unlock = { kind: 'Stars' })],
    ['an unknown pack', PROGRESSION, true, ({ entries }) => entries.push({ packId: 'x' })],
    ['an unknown unlock', PROGRESSION, true, ({ entries }) => (entries[1].unlock = after('x'))],
    ['no tier on main', PROGRESSION, true, ({ packs }) => delete packs[0].difficulty],
    ['a tier in capitals', PROGRESSION, true, ({ entries }) => (entries[0].difficulty = 'Easy')],
    ['labels that break the ramp', PROGRESSION, true, ({ entries }) => (entries[0].difficulty = 'hard')],
    ['weights that miss 1', MODEL, false, ({ model }) => (model.scoreWeights.path += 1e-5)],
    [
      'an empty blend',
      MODEL,
      false,
      ({ model }) => Object.assign(model.dimensionWeights, { branchVisitedNodes: 0, branchDeadEndRatio: 0 }),
    ],
    [
      'limits in the wrong order',
      MODEL,
      false,
      ({ model }) => (model.overridePolicy.noteRequiredMaxDelta = 2),
    ],
  ])('%s is reported in %s, and kept as it is; it has a fix: %s', async (_name, file, hasFix, spoil) => {
    const files = folderOf(spoil)
    expect(refusedFiles(files)).toContain(file)
    const project = open(files)
    const { ratings, findings } = await judged(project)
    const refusals = refusalsIn(findings)
    expect(refusals).toMatchObject([{ severity: 'warning', file, message: expect.stringContaining(file) }])
    // The command line reads a folder without keeping its bytes.
    expect(refusalsIn(findingsOf(unwrap(parseProject(formats, files, { name: '' })), ratings))).toEqual(
      refusals,
    )
    expect(differing(files, await save(project))).toEqual(['studio/project.json'])

    const remedies = remediesFor(project, ratings, refusals[0])
    expect(remedies).toHaveLength(Number(hasFix))
    for (const { edit } of remedies) {
      expect(refusedFiles(await save(project, edit))).toEqual([])
      expect(await codesOf(edited(project, edit))).not.toContain('game/will-not-load')
    }
  })

  test('is written as the game needs once it is edited, and what the game refuses comes back', async () => {
    const files = folderOf(({ packs, entries }) => {
      packs[0].difficultyMeta = { source: 'authored-override', note: 'Dark', checkedBy: 'ci' }
      entries[1].unlock = { kind: 'Stars', count: 3 }
    })
    const saved = await save(open(files), (draft) => {
      describeItem(draft, 'levels:c', { name: 'Sea' })
      renameTrack(draft, 'levels:main', 'Story')
    })
    expect(refusedFiles(saved)).toEqual([])
    const reopened = open(saved)
    expect(reopened.items.get('levels:a').origin).toMatchObject(jsonIn(files, 'index.json').packs[0])
    expect(reopened.tracks.get('levels:main').slots[1].origin.unlock).toEqual({ kind: 'Stars', count: 3 })
  })

  test('gives a copy that loads', async () => {
    const files = folderOf(({ folder, level }) => {
      delete folder['a.theme.json']
      level.archetypes.box.render.symbol = 'urn'
    })
    const saved = await save(open(files), (draft) => duplicateLevel(draft, 'a', 'copy', 'Copy'))
    expect(refusedFiles(saved)).toEqual(['a.theme.json'])
  })

  test.for([
    [
      'packs',
      [
        'delay-zero.behavior',
        'no-render.level',
        'no-theme.theme',
        'scripted.behavior',
        'spare-policy-off-board.behavior',
        'unknown-component.level',
        'unknown-symbol.level',
      ],
    ],
    ['empty-track', ['progression/index']],
    ['slot-label', ['progression/index']],
    ['capital-class', ['index']],
  ])('is found in the reference folder %s', async ([name, stems], { skip }) => {
    skip(!hasOutsideData, NO_OUTSIDE_DATA)
    const project = unwrap(parseProject(formats, openFolder(outsideData('game-loader', name)), { name }))
    const files = new Set(refusalsIn((await judged(project)).findings).map(({ file }) => file))
    expect([...files].sort()).toEqual(stems.map((stem) => `${stem}.json`))
  })
})

describe('what the studio writes', () => {
  const project = open(folderOf())

  test.each([
    ['a deleted level', (draft) => removeItems(draft, ['levels:b']), 'ramp/unknown-item'],
    ['an unsolved level', (draft) => setContent(draft, 'levels:b', drawPack(['@#X'])), 'ramp/unrated'],
  ])('leaves %s out of the chain, and still reports its slot', async (_name, edit, code) => {
    const saved = await save(project, edit)
    expect(mainOf(saved)).toEqual(['>a', 'a>c'])
    expect(await codesOf(open(saved))).toContain(code)
  })

  test('leaves out what breaks the game’s ramp policy though the model allows it, and says so', async () => {
    const lenient = edited(project, (draft) => {
      const overridePolicy = {
        ...BUNDLED_MODEL.overridePolicy,
        noteRequiredMaxDelta: 3,
        reviewRequiredAboveDelta: 3,
      }
      saveModel(draft, 'levels', {
        ...BUNDLED_MODEL,
        overridePolicy,
        rampPolicy: { ...BUNDLED_MODEL.rampPolicy, cooldownMaxTierDrop: 3 },
      })
      setOverride(draft, 'levels:a', { tier: 'hard', note: 'Dark' })
    })
    const { ratings, findings } = await judged(lenient)
    expect(findings).toMatchObject([{ code: 'game/left-out', itemId: 'a', trackId: 'main', slot: 0 }])
    expect(exportNotes(lenient, ratings)).toEqual([
      expect.stringContaining('lacks 1 slot'),
      expect.stringContaining('icons/'),
    ])
    const saved = await save(lenient)
    expect(mainOf(saved)).toEqual(['>b', 'b>c'])
    const mended = await save(open(saved), (draft) => setOverride(draft, 'levels:a', { tier: 'normal' }))
    expect(mainOf(mended)).toEqual(['>a', 'a>b', 'b>c'])
    expect([...mended.keys()].filter((path) => path.includes('withheld'))).toEqual([])
  })

  test('has no progression without a track that holds a level', async () => {
    const saved = await save(project, (draft) => {
      removeTrack(draft, 'levels:main')
      addTrack(draft, { game: 'levels', id: 'bonus', title: 'Bonus', slots: [{ id: 's', target: 'hard' }] })
    })
    expect(saved.has(PROGRESSION)).toBe(false)
    expect([...open(saved).tracks.values()]).toMatchObject([{ title: 'Bonus', slots: [{ target: 'hard' }] }])
  })

  test('holds no tier in the progression that an edit has ended', async () => {
    const labelled = open(folderOf(({ entries }) => (entries[2].difficulty = 'easy')))
    const exported = await save(labelled, (draft) =>
      setOverride(draft, 'levels:c', { tier: 'normal', note: 'Dark' }),
    )
    const tiers = (files) => [
      jsonIn(files, 'index.json').packs[2].difficulty,
      jsonIn(files, PROGRESSION).tracks[0].entries[2].difficulty,
    ]
    expect(tiers(exported)).toEqual(['normal', 'normal'])
    const strict = {
      ...BUNDLED_MODEL,
      overridePolicy: { ...BUNDLED_MODEL.overridePolicy, noteRequiredMaxDelta: 0 },
    }
    expect(tiers(await save(open(exported), (draft) => saveModel(draft, 'levels', strict)))).toEqual([
      'easy',
      'easy',
    ])
    const stale = open(
      folderOf(({ packs, entries }) => (packs[2].difficulty = entries[2].difficulty = 'normal')),
    )
    expect(tiers(await save(stale, (draft) => setContent(draft, 'levels:c', drawPack(['@...X']))))).toEqual([
      'easy',
      'easy',
    ])
  })

  test('never brings two rifts together', () => {
    const before = open(folderOf(({ level }) => rifts(level, 5, 6)))
    const { content } = before.items.get('levels:a')
    expect(edited(before, (draft) => setContent(draft, 'levels:a', setMoment(content, 'rift1', 5)))).toBe(
      before,
    )
  })

  test('has weights in the typed proportions that add up to 1, and no empty blend', () => {
    const scoring = game.scoring(BUNDLED_MODEL)
    const parts = scoring.parts.map((part, at) => ({ ...part, weight: [3, 1][at] ?? 0 }))
    expect(game.withScoring(BUNDLED_MODEL, { ...scoring, parts }).scoreWeights).toMatchObject({
      path: 0.75,
      branch: 0.25,
    })
    const dimensionWeights = { ...BUNDLED_MODEL.dimensionWeights, temporalRiftCount: 0, temporalTimeDepth: 0 }
    expect(modelProblems(game, { ...BUNDLED_MODEL, dimensionWeights })).toMatchObject([
      { place: 'dimensionWeights' },
    ])
  })

  test('keeps the focus and the plans of what the indexes do not list', async () => {
    const [focus, plans] = ['focus', 'plans'].map((name) => `studio/games/levels/${name}.json`)
    const files = folderOf(({ folder }) =>
      Object.assign(folder, { [focus]: { gone: ['pull'] }, [plans]: { gone: { empty: [], pinned: ['a'] } } }),
    )
    const saved = await save(open(files), (draft) => describeItem(draft, 'levels:a', { focus: ['push'] }))
    expect(jsonIn(saved, focus)).toEqual({ a: ['push'], gone: ['pull'] })
    expect(saved.get(plans)).toEqual(files.get(plans))
  })
})

describe('a withheld slot, after the game’s files are edited by hand', () => {
  const WITHHELD = 'studio/games/levels/withheld-progression.json'
  const original = folderOf(({ folder, packs }) => {
    Object.assign(folder, packFiles('d', drawPack(['@..X'])))
    packs.push({ id: 'd', difficulty: 'easy' })
  })
  const saving = save(open(original), (draft) => setContent(draft, 'levels:b', drawPack(['@#X'])))
  async function byHand(change) {
    const saved = await saving
    const progression = jsonIn(saved, PROGRESSION)
    change(progression.tracks[0])
    return open(new Map([...saved, ...filesOf({ [PROGRESSION]: progression })]))
  }

  test.each([
    ['keeps its neighbour', ({ entries }) => entries.unshift({ packId: 'd' }), ['>d', '>a', 'a>b', 'b>c']],
    ['keeps its place without one', ({ entries }) => (entries[0].packId = 'd'), ['>d', 'a>b', 'b>c']],
    ['gives way to its return', ({ entries }) => entries.push({ packId: 'b' }), ['>a', 'a>c', '>b']],
  ])('%s', async (_name, change, expected) => {
    const { slots } = (await byHand(change)).tracks.get('levels:main')
    expect(slots.map(({ unlock = '', itemId }) => `${unlock}>${itemId}`)).toEqual(expected)
  })

  test('outlasts a new id of its track', async () => {
    const renamed = await byHand((track) => (track.id = 'story'))
    const saved = await save(renamed, (draft) => renameTrack(draft, 'levels:story', 'Story'))
    expect(saved.get(WITHHELD)).toEqual((await saving).get(WITHHELD))
  })

  test('is reported while the game lacks it for no reason, and returns with a fix, an edit or new labels', async () => {
    const mendedLevel = ['b.level.json', 'index.json'].map((path) => [path, original.get(path)] as const)
    const project = open(new Map([...(await saving), ...mendedLevel]))
    const { ratings, findings } = await judged(project)
    expect(findings).toMatchObject([{ code: 'game/left-out', itemId: 'b', slot: 1 }])
    const [{ edit }] = remediesFor(project, ratings, findings[0])
    for (const change of [edit, (draft) => renameTrack(draft, 'levels:main', 'Story')]) {
      const saved = await save(project, change)
      expect([mainOf(saved), saved.has(WITHHELD)]).toEqual([['>a', 'a>b', 'b>c'], false])
    }
    const { files } = relabel(project, [], ratings, true)
    expect([...files]).toEqual([
      [PROGRESSION, expect.stringContaining('"b"')],
      [WITHHELD, undefined],
    ])
  })
})

test('a progression under a name with capitals does not pass unread', async () => {
  const file = 'Progression/index.json'
  const files = folderOf(({ folder, progression }) => {
    folder[file] = progression
    delete folder[PROGRESSION]
  })
  const project = open(files)
  expect((await judged(project)).findings).toMatchObject([{ code: 'file/unreadable', file }])
  expect(differing(files, await save(project))).toEqual(['studio/project.json'])
})

test('a solution through a tunnel is reported', async () => {
  const tunnel = packFiles('b', drawPack(['@O#X'], { tunnels: [{ target: [3, 0, 2] }] }))
  const { findings } = await judged(open(folderOf(({ folder }) => Object.assign(folder, tunnel))))
  expect(findings).toMatchObject([{ code: 'item/needs-tunnel', severity: 'warning', itemId: 'b' }])
})

test('the default track is the main one where none has that id, and with neither there is a warning', async () => {
  const named = (defaultTrack) =>
    edited(
      open(
        folderOf(({ progression, model }) => {
          Object.assign(progression, { defaultTrack }).tracks[0].id = 'story'
          model.rampPolicy.allowCooldownInMain = false
        }),
      ),
      (draft) => setOverride(draft, 'levels:b', { tier: 'normal', note: 'Dark' }),
    )
  expect((await judged(named('story'))).findings).toMatchObject([
    { code: 'ramp/drop-too-deep', severity: 'error' },
  ])
  const mainless = open(await save(named(undefined), (draft) => renameTrack(draft, 'levels:story', 'Story')))
  const { ratings, findings } = await judged(mainless)
  expect(findings).toMatchObject([{ code: 'ramp/no-main', severity: 'warning' }])
  expect(await codesOf(edited(mainless, remediesFor(mainless, ratings, findings[0])[0].edit))).toEqual([
    'ramp/drop-too-deep',
  ])
})

test('a generated level that enters a track meets every gate, and the main track asks one more', async () => {
  const project = edited(open(folderOf(({ entries }) => entries.splice(1))), (draft) => {
    setContent(draft, 'levels:b', drawPack(['@#X', '.#.', '...']))
    describeItem(draft, 'levels:b', { class: 'generated' })
    setOverride(draft, 'levels:b', { tier: 'normal', note: 'Dark' })
    addTrack(draft, { game: 'levels', id: 'side', title: 'Side', slots: [] })
  })
  const rating = (await measureProject(project))(project.items.get('levels:b'))
  const failed = (track, again) =>
    entrantsOf(project, (draft) => addToTrack(draft, `levels:${track}`, ['b', 'c'])).map(
      ({ standingWith, target }) =>
        promotionChecks(standingWith(rating), target, again).flatMap(({ id, passed }) =>
          passed ? [] : [id],
        ),
    )
  expect(failed('side', rating)).toEqual([[]])
  expect(failed('side', { ...rating, metrics: {} })).toEqual([['stable']])
  expect(failed('main', rating)).toEqual([['override']])
})
