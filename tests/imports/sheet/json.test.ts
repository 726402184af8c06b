import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { openSheetFile } from '#imports/sheet/file'
import { numberColumn } from '#imports/sheet/numbers'
import { wholeSheet } from '#imports/sheet/sheet'

const open = async (text, options?) => unwrap(await openSheetFile(Buffer.from(text), options))
const read = async (text, options?) => unwrap(wholeSheet(await open(text, options)))
async function table(text, options?) {
  const { columns, rows } = await read(text, options)
  return [columns, ...rows.map(({ cells }) => cells)].map((cells) => cells.join()).join('/')
}

test.each([
  ['a list', '[{"id":"a","n":1},{"id":"b","n":2.5}]'],
  ['a list under keys', '{"v":1,"data":{"tags":["x"],"levels":[{"id":"a","n":1},{"id":"b","n":2.5}]}}'],
  ['arrays', '[["id","n"],["a",1],["b",2.5]]'],
  ['arrays beside their names', '{"columns":["id","n"],"data":[["a",1],["b",2.5]]}'],
  ['records by id', '{"a":{"n":1},"b":{"n":2.5}}'],
  ['records by id under a key', '{"meta":{"v":1},"levels":{"a":{"n":1},"b":{"n":2.5}}}'],
  ['columns', '{"id":["a","b"],"n":[1,2.5]}'],
  ['lines', '\ufeff{"id":"a","n":1}\r\n\r\n{"n":2.5,"id":"b"}\r\n'],
  ['a code fence', '```json\n[\n  {\n"id":"a","n":1},{"id":"b","n":2.5}]\n```\n'],
  [
    'lines in a fence, with a comment and a last comma',
    '```\n# Levels\n{"id":"a","n":1,}\n{"id":"b","n":2.5}\n```',
  ],
  ['lines of arrays', '["id","n"]\n["a",1]\n["b",2.5]'],
  ['comments and last commas', '// Levels\n[{"id":"a","n":1,}, /* new */ {"id":"b","n":2.5},]'],
])('%s', async (_, text) => expect(await table(text)).toBe('id,n/a,1/b,2.5'))

test('nested fields and lists of keys and values become columns, and other lists stay text', async () => {
  const event_params = [
    { key: 'level', value: { string_value: null, int_value: '3' } },
    { key: 'mode', value: { string_value: 'hard' } },
  ]
  const records = [
    { user: { id: 'Total' }, event_params, tags: [1, 2] },
    { user: null, tags: [], late: true },
  ]
  const { columns, rows } = await read(JSON.stringify(records))
  expect(columns).toEqual(['user.id', 'event_params.level', 'event_params.mode', 'tags', 'late'])
  expect(rows.map(({ cells }) => cells)).toEqual([
    ['Total', '3', 'hard', '[1,2]', ''],
    ['', '', '', '', 'true'],
  ])
})

test('a key that first appears late is a column', async () => {
  const sheet = await read(`${'{"a":1}\n'.repeat(5000)}{"a":2,"b":3}`)
  expect([sheet.columns, sheet.rows.at(-1)]).toEqual([['a', 'b'], { line: 5001, cells: ['2', '3'] }])
})

test('a broken line is a fault, and loses no other row', async () => {
  const sheet = await read('vel":1}\n{"level":2}\n{"level":3}\n{"level":\n{"level":4}')
  expect(sheet.rows.map(({ line }) => line)).toEqual([2, 3, 5])
  expect(sheet.faults.map(({ place }) => place)).toEqual(['line 1', 'line 4'])
})

test('what Python writes for no number loses no record', async () => {
  expect(await table('[{"id":"NaN x","n": NaN},{"id":"b","n": -Infinity}]')).toBe(
    'id,n/NaN x,NaN/b,-Infinity',
  )
})

test('a broken document names the line', async () => {
  const file = await openSheetFile('[\n  {\n    "id": 1\n    "n": 2\n  }\n]')
  expect(file.problems[0].place).toMatch(/^line 4/)
})

test('rows have their lines and the order of the file, or else their numbers', async () => {
  const { rows } = await read('{\n"10": {\n"n": 1},\n"2": {"n": 2}}')
  expect(rows).toEqual([
    { line: 2, cells: ['10', '1'] },
    { line: 4, cells: ['2', '2'] },
  ])
  expect(await open('[{"n":1},{"n":2}]')).toMatchObject({ numbered: true, rows: [{ line: 1 }, { line: 2 }] })
})

test('long integers keep every digit, and numbers have a decimal point', async () => {
  const text = '[{"id":76561198000000001,"n":1.234,"s":": 12345678901234567"},{"id":76561198000000002,"n":5}]'
  const sheet = await read(text, { decimal: ',' })
  expect(sheet.rows.map(({ cells }) => cells[0])).toEqual(['76561198000000001', '76561198000000002'])
  expect(sheet.rows[0].cells[2]).toBe(': 12345678901234567')
  expect(numberColumn(sheet, 1, { whole: true }).read('1.234')).toBe(1.234)
})

test('the list that fits is read, and `tab` picks another', async () => {
  const text = '{"game":{"foes":[{"kind":"a","hp":1},{"kind":"b","hp":2}],"levels":[{"level":1,"n":2}]}}'
  const aliases = { id: ['level'] }
  expect(await open(text, { aliases })).toMatchObject({ tab: 'game.levels', rivalTabs: ['game.foes'] })
  expect(await table(text, { aliases, tab: 'foes' })).toBe('kind,hp/a,1/b,2')
})

test('records in groups keep their group, and the details of a record are no records', async () => {
  const levels = [
    { id: 1, n: 2 },
    { id: 2, n: 3 },
  ]
  expect(await table(JSON.stringify({ worlds: [{ id: 'w', levels }] }))).toBe('world.id,id,n/w,1,2/w,2,3')
  expect(await table(JSON.stringify({ w1: levels, w2: [levels[0]] }))).toBe('key,id,n/w1,1,2/w1,2,3/w2,1,2')
  expect((await read(JSON.stringify([{ id: 1, moves: 9, foes: levels }]))).columns).toEqual([
    'id',
    'moves',
    'foes',
  ])
})

test('any JSON gives a sheet or a cause', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.boolean(), async (value, pretty) => {
      const file = await openSheetFile(JSON.stringify(value, null, Number(pretty)))
      if (!file.ok) expect(file.problems[0].cause).toBeTruthy()
      else for (const row of file.value.rows) expect(row.cells).toHaveLength(file.value.columns.length)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
