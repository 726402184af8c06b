import { expect, onTestFinished, test, vi } from 'vitest'
import { unwrap } from '#core/result'
import { parseBoolean } from '#imports/sheet/cells'
import { dateColumn } from '#imports/sheet/dates'
import { durationColumn } from '#imports/sheet/durations'
import { openSheetFile } from '#imports/sheet/file'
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
  ['4.5f|3f|.5F|1.250f|10L|1_000|-2', [4.5, 3, 0.5, 1.25, 10, 1000, -2]],
  ['1_1|1_10|f', [undefined, undefined, undefined]],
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
  ['start_ms', '1500', 1.5],
  ['durationMillis', '1500', 1.5],
  ['ms_played', '1500', 1.5],
  ['timems', '1500', 1.5],
  ['Time (min) per try', '2', 120],
  ['second try', '2', 2],
  ['items', '2', 2],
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
  '20240131143000',
  '202401311430',
  '20240131143000000',
  '20240131T153000+0100',
  '20240131T143000Z',
  '2024.01.31-14.30.00:000',
  '2024-01-31 14:30:00',
  '2024-01-31 14:30:00.000000 UTC',
  '31-Jan-24 2:30 pm',
  'Wed Jan 31 2024 15:30:00 GMT+0100 (CET)',
  '1.7067114e+12',
  '1706711400000000',
  '1706711400000000000',
  '638423082000000000',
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

test('a given unit overrules the header, but not a cell that carries its own', () => {
  const reader = (header, cells, unit?) => durationColumn(column(cells, { columns: [header] }), 0, unit)
  expect(reader('time_s', ['1500'], 'ms').read('1500')).toBe(1.5)
  expect(reader('time', ['2 s', '500'], 'ms').read('2 s')).toBe(2)
  expect(reader('rt', ['1500'])).toMatchObject({ unit: 's', unitIsNamed: false })
  expect(reader('rt', ['1500 ms'])).toMatchObject({ unit: 'ms', unitIsNamed: true })
  expect(reader('rt', ['1:30']).unitIsNamed).toBe(true)
})

test.each([
  ['day-first', '01/02/2024', Date.UTC(2024, 1, 1)],
  ['month-first', '01/02/24', Date.UTC(2024, 0, 2)],
  ['ddMMyyyy HH.mm', '01022024 14.30', Date.UTC(2024, 1, 1, 14, 30)],
  ['YYYY-DD-MMTHH:mm', '2024-01-02T02:30', Date.UTC(2024, 1, 1, 2, 30)],
  [undefined, '2023-02-29T10:00:00Z', undefined],
  [undefined, '2024-02-29T10:00:00Z', Date.UTC(2024, 1, 29, 10)],
  [undefined, '20241399000000', undefined],
  [undefined, 'level 3', undefined],
])('with the format %s, the date %s', (dateFormat, cell, moment) => {
  expect(unwrap(dateColumn(column([cell], { dateFormat }), 0)).read(cell)).toBe(moment)
})

test('a date format that is none is refused', () => {
  expect(dateColumn(column(['1']), 0, 'european').problems[0].cause).toMatch(/no date format/)
})

test('a date far down the file settles the order of day and month', async () => {
  const sheet = unwrap(await openSheetFile(`at,n\n${'01/02/2024,1\n'.repeat(3000)}01/13/2024,1`))
  expect(unwrap(dateColumn(sheet, 0)).read('01/02/2024')).toBe(Date.UTC(2024, 0, 2))
})

test('booleans', () => {
  expect(['TRUE', 'Yes.', '0', 'n', 'maybe'].map(parseBoolean)).toEqual([true, true, false, false, undefined])
})

test('between semicolons, a comma beside small whole numbers is a decimal mark', () => {
  expect(numberColumn(column(['1,125', '1,250', '2']), 0).read('1,125')).toBe(1.125)
})

test('Date.parse is given only the standard form, as browsers differ on the others', () => {
  const parse = vi.spyOn(Date, 'parse')
  onTestFinished(() => parse.mockRestore())
  const cells = [
    '2024-02-09 10:20:30',
    '2024-02-09 25:00:00',
    '2024-02-09 10:60:00+01:00',
    '2024-00-10 10:00:00',
  ]
  const { read } = unwrap(dateColumn(column(cells), 0))
  expect(cells.map((cell) => read(cell))).toEqual([
    Date.UTC(2024, 1, 9, 10, 20, 30),
    undefined,
    undefined,
    undefined,
  ])
  expect(parse).toHaveBeenCalled()
  for (const [text] of parse.mock.calls) expect(text).toMatch(/^\d{4}-\d\d-\d\dT/)
})
