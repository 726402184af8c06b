import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { parseBoolean } from '#imports/sheet/cells'
import { dateColumn } from '#imports/sheet/dates'
import { durationColumn } from '#imports/sheet/durations'
import { numberColumn } from '#imports/sheet/numbers'

const column = (cells, more = {}) => ({
  columns: ['value'],
  rows: cells.map((cell, at) => ({ line: at + 2, cells: [cell] })),
  delimiter: ';',
  ...more,
})

test.each([
  ['1,5|1.234|2', [1.5, 1234, 2]],
  ['1.5|1,234|1,23,456', [1.5, 1234, 123456]],
  ["1 234,5|1'000", [1234.5, 1000]],
  ['0,125|1,250', [0.125, 1.25]],
  ['1.234E+03|−2|(3)|4-|１２', [1234, -2, -3, -4, 12]],
  ['1.2k|15K|900|3km', [1200, 15000, 900, 3]],
  ['45%|7.5 %', [45, 7.5]],
  ['12 s|3 min', [12, undefined]],
  ['1-10|about 3|inf|1e999|1.2.3||0x1f', Array(7).fill(undefined)],
])('numbers %s', (text, expected) => {
  const cells = text.split('|')
  const { read, notes } = numberColumn(column(cells), 0)
  expect(cells.map(read)).toEqual(expected)
  expect(notes).toEqual([])
})

test('a number that could be read two ways is named, unless the mark is known', () => {
  const doubtful = numberColumn(column(['950', '1.200']), 0)
  expect(doubtful.read('1.200')).toBe(1200)
  expect(doubtful.notes).toMatchObject([{ place: 'line 3, column "value"' }])
  const settled = numberColumn(column(['950', '1.200'], { decimal: '.' }), 0)
  expect([settled.read('1.200'), settled.notes]).toEqual([1.2, []])
})

test.each([
  ['time', '83|1:23|0:01:23|1m 23s|PT1M23S', 83],
  ['timeMs', '83000', 83],
  ['Time (min)', '1,5', 90],
  ['min time', '90', 90],
  ['time', '1:75|soon|3 apples', undefined],
])('durations under %s: %s', (header, text, seconds) => {
  const cells = text.split('|')
  const { read } = durationColumn(column(cells, { columns: [header] }), 0)
  expect(cells.map(read)).toEqual(cells.map(() => seconds))
})

test.each([
  '2024-01-31T14:30:00Z',
  '2024-01-31 20:00:00+05:30',
  '2024-01-31T09:30:00.000-0500',
  '2024/01/31 14:30',
  '31.01.2024 14:30:00',
  '1/31/2024, 2:30 PM',
  '31 Jan 2024 14:30 UTC',
  'January 31, 2024 14:30',
  '1706711400',
  '1706711400000',
  '45322.6041666667',
])('the date %s', (cell) => {
  expect(unwrap(dateColumn(column([cell]), 0)).read(cell)).toBe(Date.UTC(2024, 0, 31, 14, 30))
})

test('the order of day and month is never guessed', () => {
  expect(dateColumn(column(['01/02/2024']), 0).problems[0].cause).toMatch(/day or the month first/)
  const { read } = unwrap(dateColumn(column(['01/02/2024', '13/02/2024']), 0))
  expect([read('01/02/2024'), read('30/02/2024')]).toEqual([Date.UTC(2024, 1, 1), undefined])
})

test('booleans', () => {
  expect(['TRUE', 'Yes.', '0', 'n', 'maybe'].map(parseBoolean)).toEqual([true, true, false, false, undefined])
})
