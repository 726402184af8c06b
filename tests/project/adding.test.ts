import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { applyEdit } from '#project/edit'
import { addProject, planAddition } from '#project/edits/adding/project'
import { saveModel } from '#project/edits/games'
import { readUpload } from '#project/files/upload'
import { blockedEdits } from '#project/files/write'
import { emptyProject, readProblems, TABLES } from '#project/project'
import { PRESETS } from '#simulator/engine/presets'
import { drawPack } from '../games/levels/draw'
import { differing, filesOf, gameFolder, jsonIn, packFiles } from './gameFolder'
import { open, save } from './openAndSave'

const added = async (project, folder) =>
  planAddition(project, unwrap(await readUpload(formats, filesOf(folder))))
const told = ({ outcomes }) => outcomes.map(({ fate, subject }) => `${fate}: ${subject}`)

const theme = (id) => ({ schemaVersion: 1, id, iconPackId: 'default-mono' })
const longer = { ...drawPack(['@....X'], { name: 'Longer' }), theme: theme('longer') }
const override = (note, more) => ({ game: 'levels', itemId: 'hall', tier: 'normal', note, ...more })
const OVERRIDE = 'studio/overrides/levels/hall.json'
const RECIPES = 'studio/recipes/levels.json'

/** The game loads it, so that saving it has nothing to put right. */
function ourFolder() {
  const hall = {
    id: 'hall',
    name: 'Our hall',
    class: 'hybrid',
    difficulty: 'easy',
    tags: ['first'],
    music: 'drone',
  }
  const entries = [{ packId: 'hall' }, { packId: 'generated/bend' }]
  return {
    ...gameFolder(),
    'index.json': { schemaVersion: 1, build: 7, packs: [hall, { id: 'generated/bend', difficulty: 'easy' }] },
    'progression/index.json': { schemaVersion: 1, tracks: [{ id: 'main', title: 'Main', entries }] },
    'hall.theme.json': theme('hall'),
    [OVERRIDE]: override('Dark.'),
  }
}
const ours = open(ourFolder())
const saved = await save(ours)

describe('loose files', () => {
  test.each([['level'], ['theme'], ['level', 'behavior', 'rules']].map((parts) => [parts]))(
    'of %j replace those parts, and leave the others and the entry',
    async (parts) => {
      const plan = await added(
        ours,
        Object.fromEntries(parts.map((part) => [`hall.${part}.json`, longer[part]])),
      )
      const files = await save(plan.project)
      expect(differing(saved, files).filter((path) => !path.endsWith('index.json'))).toEqual([
        `hall.${parts[0]}.json`,
      ])
      expect(jsonIn(files, `hall.${parts[0]}.json`)).toEqual(longer[parts[0]])
      expect(jsonIn(files, 'index.json').packs[0]).toMatchObject({
        name: 'Our hall',
        class: 'hybrid',
        tags: ['first'],
        music: 'drone',
        difficultyMeta: { source: 'authored-override', note: 'Dark.' },
      })
      expect(plan.outcomes).toEqual([
        { fate: 'replaced', subject: 'Level “Our hall”', detail: `Only its hall.${parts[0]}.json.` },
      ])
      expect(readProblems(plan.project)).toEqual([])
    },
  )

  test.each([
    ['bend.level.json', 'generated/bend'],
    ['generated/bend.level.json', 'generated/bend'],
    ['Hall.level.json', 'hall'],
  ])('%s belongs to %s', async (path, id) => {
    const { project } = await added(ours, { [path]: longer.level })
    expect([...project.items.keys()]).toEqual([...ours.items.keys()])
    expect(project.items.get(`levels:${id}`).content.level).toEqual(longer.level)
  })

  test('that are broken replace nothing', async () => {
    const plan = await added(ours, { 'hall.level.json': '{ "map": ' })
    expect([plan.changes, told(plan)]).toEqual([[], ['left out: File hall.level.json']])
  })

  test.each([
    ['is broken', { ...ourFolder(), 'hall.level.json': '{' }],
    ['is not listed', { ...ourFolder(), 'index.json': { schemaVersion: 1, packs: [] } }],
  ])('complete a pack that %s', async (_name, folder) => {
    const plan = await added(open(folder), { 'hall.level.json': longer.level })
    const files = await save(plan.project)
    expect([...readProblems(plan.project), ...blockedEdits(plan.project, files)]).toEqual([])
    expect(differing(filesOf(folder), files).filter((path) => path.startsWith('hall'))).toEqual([
      'hall.level.json',
    ])
    expect(plan.outcomes).toMatchObject([
      { fate: 'replaced', detail: expect.stringContaining('hall.level.json') },
    ])
  })
})

test('a manifest that comes alone changes the fields that it states, and removes no file', async () => {
  const plan = await added(ours, {
    'index.json': { schemaVersion: 1, packs: [{ id: 'hall', tags: ['new'] }] },
  })
  expect(plan.project.items.get('levels:hall')).toEqual({ ...ours.items.get('levels:hall'), tags: ['new'] })
  expect(differing(saved, await save(plan.project))).toEqual(['index.json'])
})

describe('a folder with ids that we have', () => {
  const [rules] = PRESETS.values()
  const results = (source) => ({
    schemaVersion: 1,
    source,
    rows: source.length,
    levels: [],
    oddRows: [],
    notes: [],
  })
  const side = (who, dates) => ({
    ...ourFolder(),
    [OVERRIDE]: override(who),
    'studio/playtests/levels.json': results(who),
    'studio/rule-sets/calm.json': { ...rules, name: 'Calm', revision: who.length },
    'studio/schedules/mystery.json': { version: 1, dates },
    'notes/read me.txt': who,
  })
  const mine = open(side('Mine', { '2030-01-01': { seed: 1 } }))
  const theirs = side('Theirs', { '2030-01-01': { seed: 2 }, '2030-01-02': { seed: 3 } })
  theirs['progression/index.json'].tracks[0].entries.reverse()

  test('replaces none of our records, and tells of each', async () => {
    const plan = await added(mine, theirs)
    expect(told(plan)).toEqual([
      'both kept: Track “Main”',
      'left out: Override of “Our hall”',
      'both kept: Playtest “Theirs”',
      'merged: Schedules: Mystery',
      'left out: Schedules: Mystery',
      'both kept: Rule sets: Calm',
      'left out: File notes/read me.txt',
    ])
    const files = await save(plan.project)
    expect(differing(await save(mine), files)).toEqual([
      'progression/index.json',
      expect.stringMatching(/^studio\/playtests\/levels\/\w{12}\.json$/),
      'studio/rule-sets/calm-2.json',
      'studio/schedules/mystery.json',
    ])
    expect(jsonIn(files, 'studio/rule-sets/calm-2.json')).toMatchObject({ name: 'Calm (2)', revision: 6 })
    expect(jsonIn(files, 'studio/schedules/mystery.json').dates).toEqual({
      '2030-01-01': { seed: 1 },
      '2030-01-02': { seed: 3 },
    })
  })

  test('gains the recipes that we lack, and keeps ours for the same columns', async () => {
    const recipe = (headers, time) => ({ kind: 'playtest', headers, units: { time } })
    const holding = (...recipes) => ({ ...ourFolder(), [RECIPES]: { schemaVersion: 1, recipes } })
    const [ours, rival, lacking] = [
      recipe(['a', 'b'], 'ms'),
      recipe(['a', 'b'], 's'),
      recipe(['c', 'd'], 'h'),
    ]
    const plan = await added(open(holding(ours)), holding(rival, lacking))
    expect(jsonIn(await save(plan.project), RECIPES).recipes).toEqual([ours, lacking])
    expect(told(plan)).toEqual(['left out: How Levels reads its files'])
    expect(await added(plan.project, holding(lacking))).toMatchObject({ changes: [], outcomes: [] })
    const first = await added(open(ourFolder()), holding(rival, lacking))
    expect(jsonIn(await save(first.project), RECIPES).recipes).toEqual([rival, lacking])
  })

  test('adds nothing the second time, and neither does our own export', async () => {
    expect((await added((await added(mine, theirs)).project, theirs)).changes).toEqual([])
    expect(await added(mine, Object.fromEntries(await save(mine)))).toMatchObject({
      changes: [],
      outcomes: [],
    })
  })

  test('may carry our override on, but never takes it back', async () => {
    const later = {
      ...ourFolder(),
      [OVERRIDE]: override('Dark.', { evidence: [{ title: 'Run', text: 'Won.' }] }),
    }
    const plan = await added(ours, later)
    expect(plan.project.overrides.get('levels:hall')).toEqual(later[OVERRIDE])
    expect(told(plan)).toEqual(['merged: Override of “Our hall”'])
    expect((await added(plan.project, ourFolder())).changes).toEqual([])
  })
})

describe("a folder's model", () => {
  const empty = emptyProject(formats.catalogue, 'Empty')
  const bundled = empty.games.get('levels').model
  const modelOf = (modelVersion, surveyCap) => ({ ...bundled, modelVersion, surveyCap })
  const folderWith = (model) => ({ ...ourFolder(), 'difficulty.model.v1.json': model })
  const versions = ({ project }) => {
    const { earlierModels, model } = project.games.get('levels')
    return [...earlierModels, model]
  }

  test('is taken by an empty project, with the rest of the folder', async () => {
    const folder = folderWith(modelOf('v1', 500))
    const plan = await added(empty, folder)
    expect(versions(plan)).toEqual([modelOf('v1', 500)])
    const files = await save(plan.project)
    expect(differing(filesOf(folder), files)).toEqual([OVERRIDE, 'studio/project.json'])
    expect(jsonIn(files, OVERRIDE)).toEqual(folder[OVERRIDE])
  })

  test('follows the versions that were saved, and never takes the name of one', async () => {
    const tuned = applyEdit(empty, (draft) => saveModel(draft, 'levels', modelOf('', 700)))
    const [, mine] = versions(tuned)
    const plan = await added(tuned.project, folderWith(modelOf(mine.modelVersion, 500)))
    expect(versions(plan)).toMatchObject([bundled, mine, { surveyCap: 500 }])
    expect(new Set(versions(plan).map(({ modelVersion }) => modelVersion)).size).toBe(3)
    expect(versions(await added(tuned.project, packFiles('new', longer)))).toEqual(versions(tuned))
  })

  test('is left out by a game that has items', async () => {
    const plan = await added(ours, folderWith(modelOf('v1', 500)))
    expect([versions(plan), told(plan)]).toEqual([[bundled], ['left out: Model of Levels']])
  })
})

test('whichever files of another folder are added, each file of ours stays, or the report names it', async () => {
  const theirs = {
    ...ourFolder(),
    ...packFiles('hall', longer),
    ...packFiles('new', longer),
    'art/logo.bin': 'x',
  }
  const property = fc.asyncProperty(fc.subarray(Object.keys(theirs)), async (paths) => {
    const upload = await readUpload(
      formats,
      filesOf(Object.fromEntries(paths.map((path) => [path, theirs[path]]))),
    )
    fc.pre(upload.ok)
    let report
    const { project } = applyEdit(ours, (draft) => (report = addProject(draft, upload.value.project)))
    for (const table of TABLES.filter((table) => table !== 'files'))
      expect([...project[table].keys()]).toEqual(expect.arrayContaining([...ours[table].keys()]))
    const replaced = report.outcomes.filter(({ fate }) => fate === 'replaced').map(({ detail }) => detail)
    for (const path of differing(saved, await save(project))) {
      if (!saved.has(path) || path.endsWith('index.json')) continue
      expect(paths).toContain(path)
      expect(replaced.join()).toContain(path)
    }
  })
  await fc.assert(property, { seed: 4, numRuns: 30 })
})
