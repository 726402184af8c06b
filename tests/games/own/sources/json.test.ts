import { describe, expect, test } from 'vitest'
import { describeProblem } from '#core/result'
import { countsOf } from '#games/own/engine/level'
import { referencedFiles } from '#games/own/engine/sources/read'
import { chaptersOf, filesOf, idsOf, namesOf, read, refusalOf, rowsOf } from './files'

const [A, B] = [
  ['#S.', '..E'],
  ['S#E', '...'],
]
const [a, b] = [
  { name: 'One', grid: A },
  { name: 'Two', grid: B },
]
const json = (value, recipe?) => read({ 'levels.json': value }, recipe)
const only = (level, recipe?) => json([level], recipe).levels[0]

describe('the list of levels', () => {
  const enemies = [{ x: 1 }, { x: 2 }, { x: 3 }]
  const [one, two] = [
    { name: 'One', time: 9, enemies },
    { name: 'Two', time: 8, enemies },
  ]

  test.each([
    ['at the top', [a, b], '', ['One', 'Two']],
    ['under a key', { version: 2, tiles: enemies, levels: [a, b] }, 'levels', ['One', 'Two']],
    [
      'under any key, further down',
      { game: { niveaux: [a, b], skins: enemies } },
      'game.niveaux',
      ['One', 'Two'],
    ],
    ['keyed by id', { $schema: 'x', intro: a, outro: b }, '[]', ['intro', 'outro']],
    ['keyed under a key', { levels: { solo: a } }, 'levels', ['solo']],
    ['of bare boards', [A, B], '', ['1', '2']],
    [
      'of bare matrices',
      {
        maps: [
          [
            [0, 1],
            [1, 0],
          ],
          [
            [1, 1],
            [0, 0],
          ],
        ],
      },
      'maps',
      ['1', '2'],
    ],
    ['of bare strings', [A.join('\n'), B.join('\n')], '', ['1', '2']],
    ['in lists side by side', { v: 1, by: 'me', at: 2, easy: [a], hard: [b] }, 'easy, hard', ['One', 'Two']],
    ['with a tutorial', { tutorial: [a], skins: enemies, levels: [b] }, 'tutorial, levels', ['One', 'Two']],
    ['of keyed strings', { levels: { x: A.join('\n'), y: B.join('\n') } }, 'levels', ['x', 'y']],
    ['of keyed boards', { first: A, second: B }, '[]', ['first', 'second']],
    ['without boards', { items: enemies, levels: [one, two] }, 'levels', ['One', 'Two']],
    ['without boards, at the top', [one, two], '', ['One', 'Two']],
    ['without boards, beside a map', { worldMap: A, levels: [one, two] }, 'levels', ['One', 'Two']],
    [
      'in worlds',
      { worlds: [{ name: 'Sea', levels: [a] }, { levels: [b] }] },
      'worlds[].levels',
      ['One', 'Two'],
    ],
    ['in worlds, without boards', [{ cost: 1, levels: [one, two] }], '[].levels', ['One', 'Two']],
    ['in keyed worlds', { sea: [a], sky: [b] }, '[][]', ['One', 'Two']],
    ['in keyed worlds under a key', { levels: { sea: [a], sky: [b] } }, 'levels[][]', ['One', 'Two']],
    ['with pieces', [{ ...a, pieces: [{ grid: B }, { grid: B }] }], '', ['One']],
    ['that is one level', { ...a, enemies, solution: B }, '', ['levels']],
    ['that is one level with layers', { layers: [{ data: A }, { data: B }] }, '', ['levels']],
    ['that is one board', A, '', ['levels']],
  ])('%s', (_, document, list, ids) => {
    const set = json(document)
    expect([set.recipe.list, idsOf(set), set.faults]).toEqual([list, ids, []])
    expect(json(document, set.recipe)).toEqual(set)
  })

  test('other boards in the file are pointed out, unless the recipe names the list', () => {
    const document = { drafts: [a], levels: [b] }
    expect([namesOf(json(document)), json(document).warnings.map(describeProblem)]).toEqual([
      ['Two'],
      [
        'levels.json, drafts: 1 entry here has a board, but is left out. If they are levels, give a recipe the list “levels, drafts”.',
      ],
    ])
    expect(json(document, { list: 'levels' }).warnings).toEqual([])
    expect(chaptersOf(json(document, { list: 'levels, drafts' }))).toEqual(['levels', 'drafts'])
  })

  test('a level that lacks the board that the others have is pointed out', () => {
    expect(json([a, { name: 'Odd', map: B }, b]).warnings).toEqual([
      { file: 'levels.json', place: '[1]', cause: 'Unlike the others, this level has no board at “grid”' },
    ])
  })

  test('worlds are chapters, and tell apart the ids that start again', () => {
    const levels = [
      { id: 1, grid: A },
      { id: 2, grid: B },
    ]
    const document = { name: 'Voyage', worlds: [{ name: 'Sea', levels }, { levels: levels.slice(0, 1) }] }
    const set = json(document)
    expect([set.name, idsOf(set), chaptersOf(set)]).toEqual([
      'Voyage',
      ['Sea-1', 'Sea-2', 'World 2-1'],
      ['Sea', 'Sea', 'World 2'],
    ])
    for (const list of ['worlds.levels', '$.worlds[*].levels[*]', 'worlds.*.levels']) {
      expect(json(document, { list }).levels).toEqual(set.levels)
    }
  })
})

describe('a folder', () => {
  const folder = { 'g/1.10.json': a, 'g/1.2.json': b, 'g/2.1.json': { grid: A }, 'g/README.md': '# Hi' }

  test.each([
    ['no index', undefined, ['1.2', '1.10', '2.1']],
    ['paths', { levels: ['./2.1.json', 'levels\\1.10.JSON', '1.2.json'] }, ['2.1', '1.10', '1.2']],
    [
      'names in worlds',
      [{ title: 'Sea', levels: [{ file: '2.1' }, { file: '1.10' }] }],
      ['2.1', '1.10', '1.2'],
    ],
  ])('is in order with %s', (_, index, ids) => {
    const set = read({ ...folder, ...(index && { 'g/index.json': index }) })
    expect([idsOf(set), set.faults, set.warnings]).toEqual([ids, [], []])
  })

  test.each([[{ order: [2, 1] }], [{ version: 1, levels: [{ id: 2, world: 1 }, { id: 1 }] }]])(
    'follows the ids in %j',
    (index) => {
      const set = read({ 'index.json': index, 'a.json': { id: 1, ...a }, 'b.json': { id: 2, ...b } })
      expect([namesOf(set), set.warnings]).toEqual([['Two', 'One'], []])
    },
  )

  test.each([
    ['g/index.json', { levels: ['w1\\b.txt', { file: 'a' }] }, ['g/w1/b.txt', 'g/a.json']],
    ['g/levels.json', { art: 'b.json', worlds: [{ levels: Array.from({ length: 9 }, () => a) }] }, []],
    ['g/a.json', { ...a, source: 'notes.txt' }, []],
  ])('%s leads to the files that it lists as an index', (path, file, expected) => {
    expect(referencedFiles(path, filesOf({ file }).get('file'))).toEqual(expected)
  })

  test('of text levels follows its index too', () => {
    expect(
      idsOf(read({ 'a.txt': A.join('\n'), 'b.txt': B.join('\n'), 'order.json': ['b.txt', 'a.txt'] })),
    ).toEqual(['b', 'a'])
  })

  test('of levels without boards is not taken for its lists', () => {
    const level = (time) => ({ time, enemies: [{ x: 1 }, { x: 2 }] })
    expect(idsOf(read({ 'a.json': level(1), 'b.json': level(2) }))).toEqual(['a', 'b'])
  })

  test('of lists has a chapter for each', () => {
    const set = read({ 'sea.json': { name: 'x', levels: [a] }, 'sky.json': { name: 'y', levels: [b] } })
    expect([namesOf(set), chaptersOf(set)]).toEqual([
      ['One', 'Two'],
      ['sea', 'sky'],
    ])
  })

  test('names what is broken, absent or no level, and reads the rest', () => {
    const set = read({
      ...folder,
      'g/3.json': '{"grid": [\n"#',
      'g/sound.json': { volume: 3 },
      'g/index.json': ['1.2.json', '9.json'],
    })
    expect(idsOf(set)).toEqual(['1.2', '1.10', '2.1'])
    expect([...set.faults, ...set.warnings].map(describeProblem)).toEqual([
      'g/3.json, line 2, column 1: This is not valid JSON: a string has no closing quote.',
      'g/index.json: It lists “9.json”, which is not among the files. Choose the whole folder.',
      'g/sound.json: This file holds no level like the others, so it is left out.',
    ])
  })
})

describe('the board', () => {
  test.each([
    ['rows, deep down', { a: { b: { zeilen: A } } }, A],
    ['one string', { map: `\n${A.join('\r\n')}\n` }, A],
    ['a list of one row', { grid: ['F.H'], tiles: ['grass'] }, ['F.H']],
    ['a string of one row', { level: 'intro.lvl', map: 'F~.~H' }, ['F~.~H']],
    ['bars between rows', { map: '###|#@#' }, ['###', '#@#']],
    ['characters', { cells: A.map((row) => row.split('')) }, A],
    [
      'numbers',
      {
        tiles: [
          [0, 1, 12],
          [-1, null, 10],
        ],
      },
      ['01c', 'a.b'],
      { c: '12' },
    ],
    [
      'words',
      {
        grid: [
          ['wall', 'water'],
          ['floor', 'wood'],
        ],
      },
      ['#w', '.W'],
      { '#': 'wall', W: 'wood' },
    ],
    ['objects', { grid: [[{ type: 'wall' }, { type: 'ice' }]] }, ['#i'], { i: 'ice' }],
    ['one run of cells', { width: 3, height: 2, data: [1, 1, 1, 0, 2, 0] }, ['111', '020']],
    ['one run, with its size as a pair', { size: [3, 2], cells: [1, 1, 1, 0, 2, 0] }, ['111', '020']],
    ['one run, with its size apart', { size: { w: 3, h: 2 }, cells: '111020' }, ['111', '020']],
    ['slashes between rows', { board: 'S./#./.E' }, ['S.', '#.', '.E']],
    ['a string that ends in an indent', { map: '\n#S.\n..E\n  ' }, A],
    ['ragged, under any key', { art: ['@.k', '.D', 'E'] }, ['@.k', '.D', 'E']],
    ['letters, under any key', { text: ['WWW', 'WPE'] }, ['WWW', 'WPE']],
    [
      'not a table of another size',
      {
        w: 5,
        h: 4,
        bats: [
          [1, 2, 3],
          [3, 4, 5],
        ],
      },
      [],
    ],
    ['cells between spaces', { rows: ['w . . w', '. p . .'] }, ['w..w', '.p..']],
    ['cells between commas', { rows: ['1,0,0', '0, 2, 1'] }, ['100', '021']],
    ['a legend', { grid: [[1, 20]], legend: { wall: 1, lava: 20 } }, ['1k'], { 1: 'wall', k: 'lava' }],
    ['beside its solution', { solution: B, start: A }, A],
    [
      'beside look-alikes',
      {
        allow: ['east', 'west'],
        walls: [
          [1, 2],
          [3, 4],
        ],
        intro: 'Go to the door.\nThen open it.',
        n: 1,
      },
      [],
    ],
  ])('%s', (_, level, rows, names = {}) => {
    const set = json([level])
    expect(rowsOf(set)).toEqual([rows])
    expect(set.symbolNames ?? {}).toMatchObject(names)
    expect(set.levels[0].content.record).toEqual(level)
  })

  test('a value has one symbol in every level, whatever their order', () => {
    const levels = [{ grid: [['sand', 'stone']] }, { grid: [['stone', 's']] }]
    expect(rowsOf(json(levels.toReversed()))).toEqual(rowsOf(json(levels)).toReversed())
    const many = only({ grid: [Array.from({ length: 300 }, (_, at) => at)] }).content
    expect([new Set(many.rows[0]).size, many.width]).toEqual([300, 300])
  })
})

test('numbers and the lengths of lists are metrics, and take no name that is in use', () => {
  const level = `{"id": 7, "grid": ${JSON.stringify(A)}, "width": 3, "height": 64, "solutionLength": 4, "E": 9, "dark": true,
    "rules": {"time": "1.5", "code": "007"}, "enemies": [{"x": 1}, {}], "__proto__": 2, "huge": 1e999}`
  expect(countsOf(json(`[${level}]`).levels[0].content)).toEqual({
    width: 3,
    height: 2,
    '#': 1,
    S: 1,
    '.': 3,
    E: 1,
    'rules.time': 1.5,
    enemies: 2,
    'stated height': 64,
    'stated solutionLength': 4,
    'stated E': 9,
    'stated __proto__': 2,
  })
  expect(countsOf(only({ cols: 5, rows: 4 }).content)).toMatchObject({ width: 5, height: 4 })
})

test.each([
  [{ par: '7', maxMoves: 9 }, 7, 9],
  [{ par: { timeSec: 30, moves: 7 } }, 7, undefined],
  [{ optimal_steps: 7, limits: { turns: 9 } }, 7, 9],
  [{ starMoves: [12, 9, 7] }, 7, undefined],
  [{ medals: [{}, { max: { loose: 9, strict: 7 } }] }, 7, undefined],
  [{ moves: 9 }, undefined, 9],
  [
    { par: 0, parTime: 30, maxStars: 3, stars: [100, 200], gold: { max: 4 }, timeLimit: 60 },
    undefined,
    undefined,
  ],
])('%j has the par %s and the move limit %s', (fields, par, moveLimit) => {
  const { content } = only({ ...a, ...fields })
  expect([content.par, content.moveLimit]).toEqual([par, moveLimit])
})

describe('a recipe', () => {
  const levels = [1, 2].map((n) => ({
    id: n,
    ref: `r${n}`,
    title: { en: `T${n}` },
    grid: A,
    'the.end': B,
    par: 3,
    difficulty: 'Easy',
    x: [n],
  }))

  test('is guessed, with other choices', () => {
    const {
      recipe,
      recipeChoices,
      levels: [first],
    } = json({ levels })
    expect(recipe).toEqual({
      list: 'levels',
      id: 'id',
      name: 'title.en',
      board: 'grid',
      par: 'par',
      label: 'difficulty',
    })
    expect(recipeChoices).toMatchObject({ board: ['grid', '["the.end"]'], par: ['id', 'par', 'x[0]'] })
    expect(first).toMatchObject({ id: '1', content: { name: 'T1' }, origin: { label: 'Easy' } })
  })

  test('wins over the guess, and an empty path means none', () => {
    const [first] = json(
      { levels },
      { id: 'ref', board: '["the.end"]', par: 'x.0', name: '', label: '' },
    ).levels
    expect(first).toMatchObject({
      id: 'r1',
      content: { name: 'r1', rows: B, par: 1 },
      origin: { label: undefined },
    })
  })

  test('of an earlier import is used as far as it still fits', () => {
    const earlier = { list: 'stages', id: 'ref', par: 'best', label: '' }
    expect(read({ 'a.json': { levels } }, {}, earlier).recipe).toMatchObject({
      list: 'levels',
      id: 'ref',
      par: 'par',
      label: '',
    })
  })

  test.each([
    [{ list: 'stages' }, 'stages: The recipe says that the list is here, but there is none. Use “levels”'],
    [{ board: 'par' }, 'par: The recipe says that the board is here, but there is none. Use “grid”'],
    [{ par: 'ref' }, 'ref: The recipe says that the par is here'],
    [{ name: 'constructor.name' }, 'constructor.name: The recipe says that the name is here'],
  ])('%j is an error', (recipe, message) => {
    expect(refusalOf({ 'a.json': { levels } }, recipe)).toContain(`a.json, ${message}`)
  })
})

test('a bad level is named by its path, and hides no other', () => {
  const set = json({
    levels: [
      { id: 'x', grid: A },
      7,
      { id: 'y', grid: ['#', 3] },
      { id: 'X', grid: B },
      { id: 'z', grid: B },
    ],
  })
  expect(idsOf(set)).toEqual(['1', '4', 'z'])
  expect(set.faults.map(({ place }) => place)).toEqual(['levels[1]', 'levels[2]'])
  expect(set.warnings.map(({ place }) => place)).toEqual(['levels[0]', 'levels[3]'])
})

test.each([
  ['{"levels": [{"grid": ["#', 'line 1, column 23: This is not valid JSON'],
  ['['.repeat(70), 'nested more than 64 levels deep'],
  ['[]', 'There are no levels'],
  ['{"levels": []}', 'There are no levels'],
  ['7', 'There are no levels'],
  ['{"greeting": "hello"}', 'There are no levels'],
  ['{"name": "tool", "version": "1.0.0", "files": ["./a.js", "lib/**"]}', 'There are no levels'],
  ['{"levels": ["w1/a.json"]}', 'It lists “w1/a.json”, which is not among the files'],
])('%s is refused', (text, message) => {
  expect(refusalOf({ 'levels.json': text })).toContain(message)
})
