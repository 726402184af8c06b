import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { describeProblem } from '#core/result'
import { decodeText } from '#core/text'
import { saveModel } from '#project/edits/games'
import { describeItem, refreshLabels, removeItems, setContent } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import { fileName, isSafePath } from '#project/files/paths'
import { readProject } from '#project/files/read'
import { measureProject } from '#project/measure'
import { readProblems } from '#project/project'
import { drawPack } from '../../games/levels/draw'
import { differing, filesOf, foreignJson, gameFolder, jsonIn } from '../gameFolder'
import { open, save } from '../openAndSave'

const HALL = 'levels:hall'
const PROGRESSION = 'progression/index.json'

/** An edit to an index that the game refuses mends all of it, so these have nothing to mend. */
function loadableFolder() {
  const folder = gameFolder()
  delete folder['index.json'].packs[0].difficultyMeta
  folder[PROGRESSION].tracks[0].entries[1] = { packId: 'generated/bend', difficulty: 'normal' }
  return folder
}

describe('saving a game folder', () => {
  test('changes no byte, and adds only the model and the project file', async () => {
    const files = filesOf(gameFolder())
    expect(differing(files, await save(open(files)))).toEqual([
      'difficulty.model.v1.json',
      'studio/project.json',
    ])
  })

  const longer = (draft) => {
    const { content } = draft.project.items.get(HALL)
    setContent(draft, HALL, { ...content, level: drawPack(['@....X'], { name: 'Hall' }).level })
  }
  test.each([
    ['a rename', (draft) => describeItem(draft, HALL, { name: 'Great Hall' }), ['index.json']],
    [
      'a focus',
      (draft) => describeItem(draft, HALL, { focus: ['push'] }),
      ['studio/games/levels/focus.json'],
    ],
    ['a new map', longer, ['hall.level.json', 'index.json', PROGRESSION]],
    [
      'a removal',
      (draft) => removeItems(draft, [HALL]),
      [
        'hall.behavior.json',
        'hall.level.json',
        'hall.rules.json',
        'hall.theme.json',
        'index.json',
        PROGRESSION,
        'studio/games/levels/withheld-progression.json',
      ],
    ],
    [
      'a new model',
      (draft) => saveModel(draft, 'levels', draft.project.games.get('levels').model),
      ['difficulty.model.v1.json', 'index.json', PROGRESSION, 'studio/games/levels/models/studio2-v1.json'],
    ],
  ])('%s changes only its own files', async (_name, edit, paths) => {
    const project = open(loadableFolder())
    expect(differing(await save(project), await save(project, edit))).toEqual(paths)
  })

  test("keeps an edited pack's indentation and line ends", async () => {
    const text = decodeText((await save(open(gameFolder()), longer)).get('hall.level.json'))
    expect(text).toBe(foreignJson(JSON.parse(text)))
  })

  test('keeps unknown fields in the files that it rewrites', async () => {
    const files = await save(open(gameFolder()), (draft) => {
      refreshLabels(draft, [HALL])
      const track = draft.project.tracks.get('levels:main')
      draft.put('tracks', 'levels:main', { ...track, slots: track.slots.toReversed() })
    })
    expect(jsonIn(files, 'index.json')).toMatchObject({
      build: 7,
      packs: [
        {
          music: 'drone',
          difficulty: 'easy',
          difficultyMeta: { checkedBy: 'ci', modelVersion: 'studio2-v1' },
        },
        {},
      ],
    })
    expect(jsonIn(files, 'index.json').packs[1]).toEqual({ id: 'generated/bend', tags: ['short'] })
    expect(jsonIn(files, 'progression/index.json').tracks[0]).toEqual({
      ...gameFolder()['progression/index.json'].tracks[0],
      entries: [
        { packId: 'generated/bend', difficulty: 'easy' },
        { packId: 'hall', difficulty: 'easy', reward: 5 },
      ],
    })
  })

  test.each([
    [
      'one tier away, with a note',
      'normal',
      { difficulty: 'normal', difficultyMeta: { source: 'authored-override', note: 'Dark' } },
    ],
    [
      'three tiers away, unreviewed',
      'expert',
      { difficulty: 'easy', difficultyMeta: { source: 'measured' } },
    ],
  ])('gives the game the effective tier of an override %s', async (_name, tier, entry) => {
    const files = await save(open(gameFolder()), (draft) => setOverride(draft, HALL, { tier, note: 'Dark' }))
    expect(jsonIn(files, 'index.json').packs[0]).toMatchObject(entry)
    expect(open(files).overrides.get(HALL)).toMatchObject({ tier, note: 'Dark' })
  })

  test("keeps empty slots and pins out of the game's files, and brings them back", async () => {
    const project = open(gameFolder())
    const [first, second] = project.tracks.get('levels:main').slots
    const slots = [{ ...first, pinned: true }, { id: 'plan', target: 'hard' }, second]
    const files = await save(project, (draft) =>
      draft.put('tracks', 'levels:main', { ...project.tracks.get('levels:main'), slots }),
    )
    expect(differing(await save(project), files)).toEqual(['studio/games/levels/plans.json'])
    expect(open(files).tracks.get('levels:main').slots).toMatchObject([
      { itemId: 'hall', pinned: true },
      { target: 'hard' },
      { itemId: 'generated/bend' },
    ])
  })
})

describe('a fault in one pack or file', () => {
  const withEntry = (entry) => (folder) => folder['index.json'].packs.push(entry)
  const level = (change) => (folder) => change(folder['hall.level.json'])
  test.each([
    [
      'broken JSON',
      (folder) => (folder['hall.rules.json'] = '{\n  "a": 1,\n}'),
      /^hall\.rules\.json, line 3, column 1: This is not valid JSON/,
    ],
    [
      'a missing file',
      (folder) => delete folder['hall.behavior.json'],
      /^hall\.behavior\.json: The file is missing/,
    ],
    [
      'conflict markers',
      (folder) => (folder['hall.level.json'] = '{\n<<<<<<< HEAD\n}'),
      /^hall\.level\.json, line 2: .*merge-conflict/,
    ],
    [
      'deep nesting',
      (folder) => (folder['hall.level.json'] = '['.repeat(100_000)),
      /^hall\.level\.json, .*more than 64 levels/,
    ],
    [
      'an unknown archetype',
      level((json) => (json.instances[0].archetype = 'ghost')),
      /^hall\.level\.json, instances\[0\]\.archetype: .*ghost/,
    ],
    [
      'a position off the board',
      level((json) => (json.instances[0].position.x = 40)),
      /^hall\.level\.json, instances\[0\]\.position/,
    ],
    ['an absurd map', level((json) => (json.map.width = 1e9)), /^hall\.level\.json, map\.width: .*at most/],
    [
      'an unknown schema version',
      level((json) => (json.schemaVersion = 9)),
      /^hall\.level\.json, schemaVersion: /,
    ],
    [
      'an id that leaves the folder',
      withEntry({ id: '../up' }),
      /^index\.json, packs\[2\]\.id: .*leaves the folder/,
    ],
    ['an id listed twice', withEntry({ id: 'hall' }), /^index\.json, packs\[2\]\.id: .*twice/],
    ['an entry with no id', withEntry(7), /^index\.json, packs\[2\]\.id: /],
    [
      'an unknown class',
      (folder) => (folder['index.json'].packs[0].class = 'odd'),
      /^index\.json, packs\[0\]\.class: .*"curated"/,
    ],
    [
      'a bad track',
      (folder) => folder['progression/index.json'].tracks.push({ id: 'x' }),
      /^progression\/index\.json, tracks\[1\]\.entries: /,
    ],
    [
      'an unknown game',
      (folder) => (folder['studio/games/go/game.json'] = { type: 'go', name: 'Go' }),
      /^studio\/games\/go\/game\.json, type: /,
    ],
  ])('%s is named, hides nothing else, and is saved as it was', async (_name, spoil, message) => {
    const folder = structuredClone(gameFolder())
    spoil(folder)
    const project = open(folder)
    const ratings = await measureProject(project)
    const problems = [...readProblems(project), ...ratings(project.items.get(HALL)).problems]
    expect(problems.map(describeProblem)[0]).toMatch(message)
    expect(ratings(project.items.get('levels:generated/bend')).verdict).toBe('solved')
    expect(project.tracks.size).toBe(1)
    expect(differing(filesOf(folder), await save(project))).toEqual([
      'difficulty.model.v1.json',
      'studio/project.json',
    ])
  })
})

test.each([
  [
    'a newer format',
    { 'studio/project.json': { formatVersion: 99, title: 'x' } },
    /format 99.*left untouched/,
  ],
  ['a broken manifest', { 'index.json': '{' }, /^index\.json, line 1/],
  [
    'a newer manifest',
    { 'index.json': { schemaVersion: 2, packs: [] } },
    /^index\.json, schemaVersion: Expected 1, but found 2/,
  ],
  [
    'a broken model',
    { 'difficulty.model.v1.json': { schemaVersion: 1 } },
    /^difficulty\.model\.v1\.json, modelVersion/,
  ],
])('%s refuses a folder of levels alone', (_name, files, message) => {
  const read = readProject(formats, filesOf({ ...gameFolder(), ...files }), { name: 'Game' })
  expect(read.problems.map(describeProblem)[0]).toMatch(message)
})

test('a byte order mark and other letter case read like a clean manifest', () => {
  const manifest = { schemaVersion: 1, packs: [{ id: 'hall', class: 'Hybrid', difficulty: 'HARD' }] }
  const project = open({ ...gameFolder(), 'index.json': `\uFEFF${foreignJson(manifest)}` })
  expect(project.items.get(HALL)).toMatchObject({ name: 'Hall', class: 'hybrid', stored: { tier: 'hard' } })
})

test('ids that differ get safe file names that differ, even in letter case', () => {
  const names = ['a', 'A', 'a/b', 'a-b', '../a', 'con', '名前', '', 'x'.repeat(400)].map(fileName)
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length)
  expect(names.filter((name) => !isSafePath(name) || name.includes('/') || name.length > 100)).toEqual([])
})
