import { describe, expect, test, vi } from 'vitest'
import { ownColumnsOf } from '#core/column-filter'
import { averageVector, spreadOf } from '#core/spread'
import { readerLike } from '#imports/sheet/like-cells'
import { bestMatches, searchTextOf } from '#ui/components/search'
import { makeComparison, parseComparison } from '#ui/features/item/comparison'
import { columnsOf } from '#ui/features/library/columns'
import { rarestFirst, repeatingColumns } from '#ui/features/library/commonValues'
import { withDates } from '#ui/features/library/dateColumns'
import { facetsOf, usedFacets } from '#ui/features/library/facets'
import { filtersOf } from '#ui/features/library/filters'
import { groupingsOf } from '#ui/features/library/groupings'
import { ownFilter, searchTest } from '#ui/features/library/ownColumns'
import { hill, toyRubric } from '../core/toy-game'
import { tableAfter } from './tableAfter'

// The columns' cells come from the kit, which reads this as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const rubric = toyRubric()
const standings = [
  hill('a', 10, { name: 'Hill 10', tags: ['snow'] }),
  hill('b', 60, { name: 'hill 2', class: 'generated', measured: { mechanics: ['rope'] } }),
  hill('c', 20, { name: 'Große Höhe', record: { tier: 'normal', note: 'Icy.' } }),
  hill('d', 0, { name: 'Cliff hill', measured: { verdict: 'unsolvable' } }),
  hill('e', 0, { name: 'Hill', measured: null }),
]
const ids = (rows) => rows.map(({ item }) => item.id).join('')
const tracks = [{ id: 'main', title: 'Main', slots: [{ itemId: 'a' }, {}, { itemId: 'c' }] }]
const stale = new Set(['b'])
const facets = usedFacets(
  [{ id: 'range', label: 'Range', valueOf: ({ id }) => ({ a: 'alps', b: 'andes', c: 'alps' })[id] }],
  standings.map(({ item }) => item),
)
const library = {
  rows: standings,
  rowId: ({ item }) => item.id,
  columns: columnsOf(rubric, stale, facets, []),
  filters: filtersOf({ rubric, items: [], own: [], tags: ['snow'], tracks, stale, facets }),
}
const listed = (query) => ids(tableAfter(library, query).rows)

describe('filters', () => {
  test.each([
    ['', 'abcde'],
    ['q=HOHE', 'c'],
    ['q=snow+hill', 'a'],
    ['tier=normal', 'c'],
    ['tier=constructor', ''],
    ['status=unsolvable', 'd'],
    ['status=overridden', 'c'],
    ['status=stale', 'b'],
    ['range=alps', 'ac'],
    ['mechanic=rope', 'b'],
    ['class=generated', 'b'],
    ['tag=snow', 'a'],
    ['track=main', 'ac'],
    ['track=~none', 'bde'],
    ['track=main&tier=easy', 'a'],
  ])('?%s lists "%s"', (query, expected) => expect(listed(query)).toBe(expected))
})

describe('a designer’s own columns', () => {
  const game = { cellsOf: ({ cells }) => cells, chapterOf: ({ world }) => world }
  const items = [
    {
      id: 'a',
      name: 'Level 1',
      world: 'Alps',
      cells: [
        ['par', '1.200', 1200],
        ['note', 'Needs röpe'],
      ],
    },
    {
      id: 'b',
      name: 'Level 12',
      cells: [
        ['par', '7', 7],
        ['boss', 'Yes', 1],
        ['made', '15.03.2024'],
      ],
    },
    {
      id: 'c',
      name: 'Level 3',
      world: 'Fells',
      cells: [
        ['par', '12', 12],
        ['made', '2024-03-15'],
      ],
    },
  ].map((item) => ({ ...item, tags: [] }))

  test.each([
    ['level rope', 'a'],
    ['level 12', 'b'],
    ['12', 'bc'],
    ['yes', 'b'],
    ['2024-03', 'c'],
    ['03.2024', 'b'],
  ])('the search “%s” finds "%s"', (search, found) => {
    expect(
      items
        .filter(searchTest(game, search))
        .map(({ id }) => id)
        .join(''),
    ).toBe(found)
  })

  test.each([
    ['gold', { '1.200': 1200, 7: 7 }, { '1.500': 1500, '2,5': 2.5, '5k': 5000, many: undefined }],
    ['ratio', { '1.200': 1.2, 7: 7 }, { '1.500': 1.5, '1,500': 1500 }],
    ['price', { $5: 5, '$1,200': 1200 }, { $20: 20, 20: 20, '20%': undefined }],
    ['density', { '10%': 10, '80%': 80 }, { '45%': 45, 45: 45 }],
    ['par', { '0:45': 45, '2:10': 130 }, { '1:30': 90, '2m': 120, '2m 5s': 125, 50: 50 }],
    ['Time (min)', { '0:45': 45, 2: 120 }, { 3: 180 }],
    ['par', { '0:45': 45, 2: 120 }, { 3: 180 }],
    ['Time (min)', { 1: 1, 4: 4 }, { 3: 3, '1:30': undefined }],
  ])('under %s with %j, the end of a range is read as a cell would be', (header, held, ends) => {
    const read = readerLike(
      header,
      Object.entries(held).map((cell) => [header, ...cell]),
    )
    expect(Object.keys(ends).map(read)).toEqual(Object.values(ends))
  })

  const rowsOf = (cells) => cells.map((cell) => ({ item: { cells: [['h', ...cell]] } }))
  function columnOf(rows) {
    const held = rows.map(({ item }) => item)
    return withDates(game, held, ownColumnsOf(game, held)[0])
  }

  test.each([
    [['31.12.2023', '02.01.2024', '15.03.2024', ''], '01.01.2024..15.03.2024', [1, 2]],
    [['12/31/2023', '1/2/2024 18:30', '3/15/2024'], '..2024-01-02', [0, 1]],
    [['3 Mar 2024', '1 Apr 2024', 'tbd'], '2024-03-04..', [1]],
    [['3 Mar 2024', '1 Apr 2024', 'tbd'], '["tbd"]', [2]],
    [['1.2.10', '1.2.11', '1.3.10'], '1.2.11', [1]],
  ])('of %j, the filter %s lists the rows %j', (texts, spelled, found) => {
    const rows = rowsOf(texts.map((text) => [text]))
    const passes = ownFilter(
      game,
      rows.map(({ item }) => item),
      columnOf(rows),
    ).testFor(spelled)
    expect(rows.flatMap((row, at) => (passes(row) ? at : []))).toEqual(found)
  })

  test.each([
    [
      [['Boss'], ['boss'], ['Boss'], ['']],
      ['Boss', 'Boss', 'Boss', ''],
    ],
    [
      [
        ['yes', 1],
        ['TRUE', 1],
        ['no', 0],
        ['no', 0],
      ],
      ['h: yes', 'h: yes', 'h: no', 'h: no'],
    ],
    [
      [
        ['3', 3],
        ['3,0', 3],
        ['45%', 45],
        ['3', 3],
      ],
      ['H 3', 'H 3', 'h: 45%', 'H 3'],
    ],
  ])('the cells %j are grouped as %j', (cells, names) => {
    const rows = rowsOf(cells)
    expect(rows.map(groupingsOf({ game }, [], [columnOf(rows)]).at(-1).nameOf)).toEqual(names)
  })

  test('a sheet’s own tier is told from the measured one', () => {
    const own = ['Tier', 'Owner'].map((header) => ({ header, isGroupable: true }))
    expect(groupingsOf({ game }, [], own).map(({ label }) => label)).toEqual([
      'Tier',
      'Tier (in your file)',
      'Owner',
    ])
  })

  test('a row that names no world is in the one above it', () => {
    expect(items.map(facetsOf({ game }, items)[0].valueOf)).toEqual(['Alps', 'Alps', 'Fells'])
  })
})

test('names sort as people count', () => {
  expect(listed('sort=name')).toBe('dceba')
})

test('items with no score come last in both directions', () => {
  expect([listed('sort=score'), listed('sort=-score')]).toEqual(['acbde', 'bcade'])
})

test('search puts a whole name first, then names that begin alike', () => {
  const found = (limit) => ids(bestMatches(standings, ({ item }) => searchTextOf(item), ' hill ', limit))
  expect([found(9), found(1)]).toEqual(['eabd', 'e'])
})

test('tiers are counted as they take effect, and scores as they are measured', () => {
  const spread = spreadOf(rubric.ladder, standings)
  expect(spread).toMatchObject({ tiers: [1, 1, 1, 0], unsolvable: 1, waiting: 1 })
  expect(spread.scores[20]).toEqual([1, 0, 0, 0])
})

test('a tier has an average only if it has items', () => {
  const hills = [hill('a', 10), hill('b', 20), hill('c', 90)]
  expect([averageVector(hills, 'easy'), averageVector(hills, 'hard')]).toEqual([{ height: 15 }, undefined])
})

test('a comparison survives any id, and a damaged one is empty', () => {
  const odd = ['a,b', 'c/d%', '"']
  expect(parseComparison(makeComparison(odd))).toEqual(odd)
  expect(parseComparison('["1","2","2","3","4","5"]')).toEqual(['1', '2', '3', '4'])
  expect(['["a', '{}', '[1]'].flatMap(parseComparison)).toEqual([])
})

test.each([
  ['rows that differ', standings, ['checks']],
  ['rows that are alike', [hill('a', 10), hill('b', 20)], ['checks', 'class', 'tags', 'mechanics']],
  ['one row', [hill('a', 10)], []],
])('a column that repeats one value is hidden at first: %s', (_, rows, repeating) => {
  expect(repeatingColumns(rows, [])).toEqual(repeating)
  const shown = columnsOf(rubric, stale, [], [], { repeating }).filter(({ hidden }) => !hidden)
  expect(shown.filter(({ id }) => repeating.includes(id))).toEqual([])
})

test('the mechanics that every row has come last', () => {
  const using = (...mechanics) => hill('a', 10, { measured: { mechanics } })
  expect(rarestFirst([using('walk', 'rope'), using('walk'), using('walk', 'rope', 'axe')])).toEqual([
    'axe',
    'rope',
    'walk',
  ])
})
