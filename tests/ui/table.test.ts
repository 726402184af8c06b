import { describe, expect, test } from 'vitest'
import { tableAfter } from './tableAfter'

const rows = [
  { id: 'a', kind: 'nut', size: 2 },
  { id: 'b', kind: 'fruit' },
  { id: 'c', kind: 'fruit', size: 10 },
  { id: 'd', kind: 'nut' },
  { id: 'e', kind: 'fruit', size: 2 },
]
const cell = () => null
const food = {
  rows,
  rowId: ({ id }) => id,
  rowName: ({ id }) => id,
  columns: [
    { id: 'id', header: 'Id', cell },
    { id: 'kind', header: 'Kind', cell, sortKey: ({ kind }) => kind },
    { id: 'size', header: 'Size', cell, sortKey: ({ size }) => size, numeric: true, hidden: true },
  ],
  filters: [
    { id: 'kind', testFor: (kind) => (row) => row.kind === kind },
    { id: 'least', testFor: (least) => (row) => row.size >= Number(least) },
  ],
}
const ids = (some) => some.map(({ id }) => id).join('')
const stateOf = (table, id) => table.columns.find((column) => column.id === id).state
const ask = (changes) => (_, setQuery) => setQuery(changes)

describe('sorting', () => {
  test.each([
    ['size', 'aecbd'],
    ['-size', 'caebd'],
    ['kind', 'bcead'],
    ['-kind', 'adbce'],
  ])('by %s keeps ties in order and missing values last', (sort, expected) =>
    expect(ids(tableAfter(food, `sort=${sort}`).rows)).toBe(expected),
  )

  test.each(['-id', 'constructor', 'group', '-'])('by %s, which has no key, changes nothing', (sort) =>
    expect(ids(tableAfter(food, `sort=${sort}`).rows)).toBe('abcde'),
  )

  test.each([
    ['kind', ['kind', '-kind', null]],
    ['size', ['-size', 'size', null]],
  ])('the header of %s cycles through %j', (id, expected) => {
    const click = (table) => stateOf(table, id).toggleSorting()
    const after = (clicks) => tableAfter(food, '', ...Array(clicks).fill(click)).query.get('sort')
    expect([1, 2, 3].map(after)).toEqual(expected)
  })
})

describe('filtering', () => {
  test.each([
    ['kind=fruit', 'bce'],
    ['kind=fruit&least=3', 'c'],
    ['kind=fruit&sort=size', 'ecb'],
    ['kind=stone', ''],
    ['kind=&other=1', 'abcde'],
  ])('?%s lists "%s"', (query, expected) => expect(ids(tableAfter(food, query).rows)).toBe(expected))

  test('follows the query', () => {
    expect(ids(tableAfter(food, 'kind=fruit', ask({ kind: 'nut' })).rows)).toBe('ad')
  })
})

describe('grouping', () => {
  const grouped = (query) => tableAfter({ ...food, groupBy: ({ kind }) => kind }, query)
  test.each([
    ['', 'nut:ad fruit:bce'],
    ['sort=-size', 'nut:ad fruit:ceb'],
    ['least=3', 'fruit:c'],
    ['least=99', ''],
  ])('?%s gives "%s"', (query, expected) =>
    expect([...grouped(query).groups].map(([kind, some]) => `${kind}:${ids(some)}`).join(' ')).toBe(expected),
  )

  test('lists each row once, group by group', () => expect(ids(grouped('').rows)).toBe('adbce'))
})

describe('selection', () => {
  const click =
    (id, shift = false) =>
    (table) =>
      table.toggle(
        rows.find((row) => row.id === id),
        shift,
      )
  const shiftClick = (id) => click(id, true)
  const all = (table) => table.selectAll()
  test.each([
    ['a click toggles', '', [click('a'), click('c'), click('a')], 'c'],
    ['a range follows the sorted order', 'sort=-size', [click('e'), shiftClick('c')], 'cae'],
    ['a range skips hidden rows', 'kind=fruit', [click('b'), shiftClick('e'), ask({ kind: '' })], 'bce'],
    ['a range can untick', '', [all, click('b'), shiftClick('d')], 'ae'],
    ['a range needs a start', '', [shiftClick('c')], 'c'],
    ['a range needs a listed start', '', [click('a'), ask({ kind: 'fruit' }), shiftClick('e')], 'e'],
    ['a hidden row is left out', '', [all, ask({ kind: 'nut' })], 'ad'],
    ['a hidden row stays ticked', '', [click('b'), ask({ kind: 'nut' }), ask({ kind: '' })], 'b'],
    ['all means only the listed', '', [click('b'), ask({ kind: 'nut' }), all, ask({ kind: '' })], 'ad'],
    ['clearing leaves none', '', [all, (table) => table.clearSelection()], ''],
  ])('%s', (_, query, steps, expected) =>
    expect(ids(tableAfter(food, query, ...steps).selected)).toBe(expected),
  )
})

describe('columns', () => {
  const shown = ({ columns }) => columns.filter(({ state }) => state.getIsVisible()).map(({ id }) => id)
  const toggleSize = (table) => stateOf(table, 'size').toggleVisibility()

  test('the query names those shown, and the first is always among them', () => {
    expect(shown(tableAfter(food))).toEqual(['id', 'kind'])
    expect(shown(tableAfter(food, 'columns=size|unknown'))).toEqual(['id', 'size'])
  })

  test('the default choice is left out of the query', () => {
    expect(tableAfter(food, '', toggleSize).query.get('columns')).toBe('id|kind|size')
    expect(tableAfter(food, '', toggleSize, toggleSize).query.has('columns')).toBe(false)
  })
})
