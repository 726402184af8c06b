import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { blankMetricModel } from '#core/metric-model'
import { compareLevels } from '#games/own/engine/sources/compare'
import { importLevels, setRows } from '#games/own/project/edits'
import { emptyProject, itemsOf } from '#project/project'
import { edited, exported, inAnyOrder, withTrack } from '../../../project/export/tracks'
import { corridor, namesOf, read, rowsOf } from './files'

const model = { ...blankMetricModel(), maxStates: 100 }
const imported = (files, project = emptyProject(catalogue, 'P')) =>
  edited(
    project,
    importLevels({ gameId: 'g', name: 'G', model: project.games.get('g')?.model ?? model, set: read(files) }),
  )
const source = (project, slots, options?) => exported(withTrack(project, 'g', slots), 'g', 'source', options)

const NAMES = ['Ash', 'Birch', 'Cedar', 'Damson', 'Elm', 'Fir']
const grid = (at) => [`S${'.'.repeat(at + 2)}#`, `#${'.'.repeat(at + 2)}E`]
const L = NAMES.map((name, at) => ({
  id: name.toLowerCase(),
  name,
  grid: grid(at),
  music: `a "]},: ${at}\\`,
}))
const bare = L.map((level) => ({ ...level, id: undefined }))
const halves = (levels, each) => [each(levels.slice(0, 3), 0), each(levels.slice(3), 1)]
const keyed = (levels, keyOf = ({ name }) => name.toLowerCase()) =>
  Object.fromEntries(levels.map((level, at) => [keyOf(level, at), level]))
const world = (levels, at) => ({ name: ['Bog', 'Ice'][at], sky: at, levels, boss: { hp: at } })
const json = (value) => `${JSON.stringify(value, null, '\t')}\n`
const one = (value) => ({ 'game/levels.json': json(value) })
const each = (textOf) => NAMES.map(textOf).join('')
const pathOf = (at, ending) => `w${1 + Math.floor(at / 3)}/${NAMES[at]}.${ending}`
const fileEach = Object.fromEntries(L.map((level, at) => [pathOf(at, 'json'), json(level)]))
const grids = (names) =>
  names.map((name) => `; ${name}\n${grid(NAMES.indexOf(name)).join('\n')}\n\n`).join('')

const SOURCES = {
  grids: {
    'a.txt': `; My set\n; by the designer.\n\n${each((name, at) => `; ${name}\n; par: ${at + 1}\n${grid(at).join('\n')}\n\n`)}`,
  },
  'grids with no names': { 'a.txt': each((_, at) => `${grid(at).join('\n')}\n\n`) },
  'grids between rules': { 'a.txt': `${NAMES.map((_, at) => grid(at).join('\n')).join('\n---\n')}\n\n` },
  'a Sokoban set': {
    'a.sok': `Title: Set\n\n${each((name, at) => `${corridor(at).join('\n')}\nTitle: ${name}\nComment: so ${at}\n\n`)}`,
  },
  'a file for each chapter': Object.fromEntries(
    halves(NAMES, (names, at) => [`c${at}.txt`, `Title: Part ${at}\n\n${grids(names)}`]),
  ),
  'a file for each grid': Object.fromEntries(
    NAMES.map((_, at) => [pathOf(at, 'txt'), `${grid(at).join('\n')}\n\n`]),
  ),
  'a list': one(L),
  'a list of boards': one(L.map((level) => level.grid)),
  'a list under a key': one({ version: 2, data: { levels: L, legend: { S: 'start' } }, credits: ['x'] }),
  'levels by key': one({ levels: { version: 3, ...keyed(bare) } }),
  'levels by number': one({ levels: keyed(bare, (_, at) => at + 1) }),
  worlds: one({ title: 'T', worlds: halves(L, world) }),
  'worlds by key': one({ worlds: keyed(halves(L, world)) }),
  'lists side by side': one({ easy: L.slice(0, 3), seed: 1, hard: L.slice(3) }),
  'a file for each world': Object.fromEntries(
    halves(L, (levels, at) => [`w${at}.json`, json(world(levels, at))]),
  ),
  'a file for each level': fileEach,
  'files with an index': { ...fileEach, 'index.json': json({ v: 1, levels: Object.keys(fileEach) }) },
  'files with an index of worlds': {
    ...fileEach,
    'index.json': json({
      worlds: halves(L, (levels, at) =>
        world(
          levels.map(({ id }) => ({ id, stars: 3 })),
          at,
        ),
      ),
    }),
  },
}

/** As the last release stored it. */
const withoutTexts = (project) =>
  edited(project, (draft) => {
    for (const [key, item] of project.items)
      draft.put('items', key, { ...item, source: { ...item.source, json: undefined, indexes: undefined } })
  })

describe.each(Object.entries(SOURCES))('%s', (_, files) => {
  const project = imported(files)
  const items = itemsOf(project, 'g')

  test('is written back as it came', async () => {
    const written = await exported(project, 'g', 'source')
    expect(Object.values(written.files).sort()).toEqual(Object.values(files).sort())
    expect(written.said).toBe('')
  })

  test.each([
    ['as its files', project, false],
    ['as one file', project, true],
    ['from an older project', withoutTexts(project), false],
  ])('%s, gives the same levels in any order of the track', (__, stored, oneFile) =>
    inAnyOrder(items, async (order) => {
      const written = await source(
        stored,
        order.map(({ id }) => id),
        { oneFile },
      )
      const set = read(written.files)
      const essence = ({ content: { rows, record, par } }) => [rows, record, par]
      expect(set.levels.map(essence)).toEqual(order.map(essence))
      expect(compareLevels(items, set).levels.map(({ id }) => id)).toEqual(order.map(({ id }) => id))
      expect(written.said).not.toContain('An import would not')
    }),
  )
})

describe('worlds', () => {
  const project = imported(SOURCES.worlds)
  const shape = ({ text }) =>
    JSON.parse(text).worlds.map(({ name, sky, boss, levels }) => [
      name,
      sky,
      boss.hp,
      levels.map(({ id }) => id).join(' '),
    ])
  const chapter = (name, ids) => ids.split(' ').map((id) => [id, name])

  test('follow the chapters, with their own fields', async () => {
    const written = await source(project, [
      ...chapter('Ice', 'elm ash damson'),
      ...chapter('Bog', 'cedar birch'),
    ])
    expect(shape(written)).toEqual([
      ['Ice', 1, 1, 'elm ash damson'],
      ['Bog', 0, 0, 'cedar birch'],
    ])
    expect(written.said).toContain('now holds “Ash”.')
  })

  test('are known again after their chapters are renamed', async () => {
    const written = await source(project, [
      ...chapter('One', 'ash birch'),
      ...chapter('Two', 'cedar damson elm fir'),
    ])
    expect(shape(written)).toEqual([
      ['Bog', 0, 0, 'ash birch'],
      ['Ice', 1, 1, 'cedar damson elm fir'],
    ])
  })

  test('stay apart within a chapter that spans them', async () => {
    const written = await source(project, chapter('Act 1', 'birch ash cedar elm fir'))
    expect(shape(written)).toEqual([
      ['Bog', 0, 0, 'birch ash cedar'],
      ['Ice', 1, 1, 'elm fir'],
    ])
  })

  test('keep their names in an older project, and a new import brings back the rest', async () => {
    const older = await exported(withoutTexts(project), 'g', 'source')
    expect(JSON.parse(older.text).worlds.map(({ name }) => name)).toEqual(['Bog', 'Ice'])
    expect(older.said).toContain('Import the source again')
    const again = await exported(imported(SOURCES.worlds, withoutTexts(project)), 'g', 'source')
    expect(again.text).toBe(SOURCES.worlds['game/levels.json'])
  })
})

test('JSON keeps numbers that a program would respell', async () => {
  const level = (id) => `{"id": "${id}", "9": 1.0, "2": 12345678901234567890, "grid": ["S.#", "#.E"]}`
  const { text } = await source(imported({ 'a.json': `[ ${level('a')},\n  ${level('b')} ]` }), ['b', 'a'])
  expect(text).toBe(`[ ${level('b')},\n  ${level('a')} ]`)
})

test('a field that gives the old order is told of', async () => {
  const project = imported(one(L.slice(0, 2).map((level, at) => ({ ...level, sortOrder: at }))))
  expect((await source(project, ['ash', 'birch'])).said).toBe('')
  expect((await source(project, ['birch', 'ash'])).said).toContain(
    'The field “sortOrder” of each level is unchanged',
  )
})

test('the header stays when the first level is left out', async () => {
  expect((await source(imported(SOURCES.grids), ['Elm'])).text).toMatch(
    /^; My set\n; by the designer.\n\n; Elm\n; par: 5\n/,
  )
})

test.each([
  ['a closing remark', 'Ash Birch Cedar |Thanks', 'Cedar Ash Birch |Thanks'],
  ['headings', 'Ash Birch |World_2 Cedar Elm |==_Ice_== Fir', 'Birch Ash |World_2 Elm Cedar |==_Ice_== Fir'],
  ['headings, with levels left out', 'Ash Birch |World_2 Cedar Elm |World_3 Fir', 'Birch |World_2 Elm Cedar'],
  ['rules', 'Ash |---- Birch |---- Cedar', 'Cedar |---- Ash |---- Ash |---- Birch'],
])('%s stay where they are as the levels move', async (_, before, after) => {
  const paragraph = (word) =>
    word[0] === '|' ? `; ${word.slice(1).replaceAll('_', ' ')}\n\n` : grids([word])
  const textOf = (words) => words.split(' ').map(paragraph).join('')
  const order = after.split(' ').filter((word) => word[0] !== '|')
  expect((await source(imported(textOf(before)), order)).text).toBe(textOf(after))
})

test('a remark that is set off below a level moves with it', async () => {
  const remarked = (name) => `${grids([name])}; Too easy, says ${name}’s tester.\n\n`
  const project = imported(remarked('Ash') + grids(['Birch']) + remarked('Elm'))
  const { text } = await source(project, ['Elm', 'Birch', 'Ash'])
  expect(text).toBe(remarked('Elm') + grids(['Birch']) + remarked('Ash'))
})

test('a painted matrix is written with its own values', async () => {
  const project = imported('; One\n0, 12, 1\n1, 1, -1\n\n; Two\n1, 1, 1\n0, 0, 0')
  const [top, bottom] = project.items.get('g:One').content.rows
  const { text } = await source(edited(project, setRows('g', 'Two', [bottom, top])), ['Two'])
  expect(text).toBe('; Two\n1, 1, -1\n0, 12, 1\n\n')
})

test('a matrix in a file of its own is written with the values of symbols that only another file had', async () => {
  const project = imported({ 'a.txt': '0, 12, 1\n1, 1, -1', 'b.txt': '1, 1, 1\n0, 0, 0' })
  const [a, b] = itemsOf(project, 'g')
  const { files, said } = await source(edited(project, setRows('g', b.id, a.content.rows)), [b.id, a.id])
  expect(files['b.txt']).toBe('0, 12, 1\n1, 1, -1\n\n')
  expect(said).not.toContain('An import would not find')
})

test('a painted row that would not be read again is reported', async () => {
  const project = edited(imported(SOURCES.grids), setRows('g', 'Ash', ['S..#', '; hello there']))
  expect((await source(project, ['Elm', 'Ash'])).said).toContain('An import would not find “Ash”')
})

test('grids that only their files named keep their names in one file', async () => {
  const { files } = await source(imported(SOURCES['a file for each grid']), ['Fir', 'Ash'], { oneFile: true })
  expect([namesOf(read(files)), rowsOf(read(files))]).toEqual([
    ['Fir', 'Ash'],
    [grid(5), grid(0)],
  ])
})

test('gaps and repeats are told of', async () => {
  const { files, said } = await source(imported(SOURCES['levels by key']), [
    'elm',
    undefined,
    'oak',
    'ash',
    'elm',
  ])
  expect(namesOf(read(files))).toEqual(['Elm', 'Ash', 'Elm'])
  expect(said.split('\n')).toEqual([
    'slot 3: There is no level “oak”, so it is left out.',
    'slot 2: An empty slot is left out.',
    'slots 1 and 5: “Elm” stands in the track 2 times.',
    'What is not in the track is not in the file: “Birch”, “Cedar”, “Damson” and “Fir”.',
  ])
})

test('a mixed track, a map and an empty track are refused with the reason', async () => {
  const mixed = imported(
    {
      'b.json': [
        { id: 'x', grid: grid(8) },
        { id: 'y', grid: grid(9) },
      ],
    },
    imported(SOURCES.grids),
  )
  await expect(source(mixed, ['Ash', 'x'])).rejects.toThrow('mixes text grids (“Ash”) and JSON (“x”)')
  const layers = [{ type: 'tilelayer', name: 'a', width: 1, height: 1, data: [0] }]
  const map = imported({
    'm.tmj': {
      type: 'map',
      orientation: 'orthogonal',
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [],
      layers,
    },
  })
  await expect(exported(map, 'g', 'source')).rejects.toThrow('reads Tiled maps but does not write them')
  await expect(source(mixed, [undefined])).rejects.toThrow('holds no level')
})
