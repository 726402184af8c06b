import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makeCsv } from '#core/csv'
import { describeProblem, unwrap } from '#core/result'
import { findColumn, matchColumns } from '#imports/sheet/columns'
import { readSheet } from '#imports/sheet/sheet'

const read = (input, options?) => unwrap(readSheet(input, options))
const cellsOf = (input) => read(input).rows.map((row) => row.cells)
const refusal = (input) => readSheet(input).problems.map(describeProblem).join('\n')

const CLEAN = 'id,name,moves\n007,Café,12\n1-10,"Up, down",30\n'

describe('untidy files read like a clean one', () => {
  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['mixed line ends', 'id,name,moves\r\n007,Café,12\r1-10,"Up, down",30'],
    ['semicolons', 'id;name;moves\n007;Café;12\n1-10;Up, down;30\n'],
    ['tabs', 'id\tname\tmoves\n007\tCafé\t12\n1-10\tUp, down\t30\n'],
    ['a sep line', 'sep=:\nid:name:moves\n007:Café:12\n1-10:Up, down:30\n'],
    ['spaces after commas', 'id, name, moves\n007, Café, 12\n1-10, "Up, down", 30\n'],
    ['title rows', `My levels,,\n,,\n${CLEAN}`],
    ['export details', `Exported,2024-01-02\nBy,Tool\n# Source: a, b\n\n${CLEAN}`],
    ['group names', `Details,,Values\n${CLEAN}`],
    ['a units row', CLEAN.replace('\n', '\n,,-\n')],
    ['a total and a footnote', `${CLEAN}Total,,42\nAverage,,21\n\nFigures are provisional\n`],
    ['a heading between rows', CLEAN.replace('1-10', 'World two,,\n1-10')],
    ['the header again', CLEAN.replace('1-10', 'id,name,moves\n1-10')],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['text guards', CLEAN.replace('007', '="007"')],
  ])('%s', (_, input) => {
    expect(read(input).columns).toEqual(['id', 'name', 'moves'])
    expect(cellsOf(input)).toEqual([
      ['007', 'Café', '12'],
      ['1-10', 'Up, down', '30'],
    ])
  })
})

test('rows know their line, across blank lines and line breaks in cells', () => {
  const sheet = read('Title\n\nid,note\na,"two\nlines"\n\nb,x\nTotal,\n')
  expect(sheet.rows.map((row) => row.line)).toEqual([4, 7])
  expect(sheet.notes.map((note) => note.place)).toEqual(['line 3', 'line 8'])
})

test('a long file keeps its rows and lines where quoted line breaks cross chunks', () => {
  const rows = Array.from({ length: 30_000 }, (_, at) => [`r${at}`, 'a\nb\nc\nd, "e"'])
  const sheet = read(makeCsv([['id', 'note'], ...rows]))
  expect(sheet.rows).toEqual(rows.map((cells, at) => ({ line: 2 + 4 * at, cells })))
})

test.each([
  ['windows-1252', Buffer.from('id,n\n\x93Caf\xe9\x94 \x805,1', 'latin1'), '“Café” €5', 'line 2'],
  ['windows-1251', Buffer.from('id,n\n\xcb\xe5\xf1,1', 'latin1'), 'Лес', 'line 2'],
  ['cp932', Buffer.from('id,n\n\x90\x58,1', 'latin1'), '森', 'line 2'],
  ['utf-16le', Buffer.from('id,n\nCafé,1', 'utf16le'), 'Café', 'line 1'],
])('%s reads when it is named, and otherwise a note names the flag', (encoding, bytes, id, place) => {
  expect(read(bytes, { encoding })).toMatchObject({ rows: [{ cells: [id, '1'] }], notes: [] })
  expect(read(bytes).notes).toMatchObject([{ place, fix: expect.stringContaining('--encoding') }])
})

test('one bad byte spoils only itself, and a byte order mark overrules the encoding', () => {
  const bytes = Buffer.concat([Buffer.from('id,n\nCafé,1\nb'), Buffer.of(0xff), Buffer.from(',2')])
  expect(cellsOf(bytes).map(([id]) => id)).toEqual(['Café', 'b\ufffd'])
  expect(read(Buffer.from(`\ufeff${CLEAN}`), { encoding: 'latin1' }).rows[0].cells[1]).toBe('Café')
  expect(readSheet(bytes, { encoding: 'klingon' }).problems[0].cause).toMatch(/no encoding/)
})

test('UTF-16 without a mark that does not pass for text names the flag', () => {
  expect(refusal(Buffer.from('id,name\n1,Тёмный лес', 'utf16le'))).toMatch(/--encoding utf-16le/)
})

test('decimal commas do not outvote semicolons', () => {
  expect(cellsOf('id;a;b\nx;1,5;2,5\ny;3,5;4,5')[0]).toEqual(['x', '1,5', '2,5'])
})

test('columns without a name, or with the same name, get their own', () => {
  expect(read(',a,a\n0,1,2\n1,3,4').columns).toEqual(['Column 1', 'a', 'a 2'])
  expect(read('a,1\nb,2')).toMatchObject({ hasHeader: false, rows: [{ line: 1 }, { line: 2 }] })
})

test('ids that look like comments or summaries stay', () => {
  expect(cellsOf('#,n\n#1,2\nAverage,3\nHard,4\nMax,5').map(([id]) => id)).toEqual([
    '#1',
    'Average',
    'Hard',
    'Max',
  ])
})

test('a player called Total or average keeps the rows that have a time', () => {
  expect(cellsOf('player,at\nTotal,2024-01-01 10:00\naverage,2024-01-01T10:05Z')).toHaveLength(2)
})

test('a row with too many cells is reported, and the others are read', () => {
  const sheet = read('id,n\na,1\nb,1,5\nc,2')
  expect(sheet.rows).toHaveLength(2)
  expect(sheet.faults).toMatchObject([{ place: 'line 3' }])
})

test.each([
  ['', /empty/],
  ['id,n\na,1\n"b,2\nc,3', /line 3: A quote is never closed/],
  ['[{"id": 1}]', /JSON/],
  ['PK\x03\x04', /workbook/],
  ['id,n\n<<<<<<< ours\na,1', /line 2.*merge/],
  ['a,'.repeat(600), /limit of 500 columns/],
])('refuses %j', (input, message) => expect(refusal(input)).toMatch(message))

test('headers match in any case and spelling', () => {
  const aliases = { player: ['player', 'user id'], time: ['duration'], level: ['level'] }
  expect(matchColumns(['Duration (ms)', 'USER_ID'], aliases)).toEqual({ player: 1, time: 0 })
  expect(findColumn(['Mean Seconds'], 'mean_seconds')).toEqual({ ok: true, value: 0 })
  expect(findColumn(['a'], 'b').problems[0].fix).toBe('The sheet has "a".')
})

test('the writer keeps formulas as text and numbers as numbers', () => {
  expect(makeCsv([['=1+1', '+a', '-b', '@c', -5, undefined]])).toBe(`"'=1+1","'+a","'-b","'@c",-5,\r\n`)
})

test('what is written is read back', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'=+-@\'",;\n\tab é7'.split('')) })
    .map((text) => text.trim())
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (texts) => {
      const rows = texts.map((text, at) => [`r${at}`, text, '1'])
      expect(cellsOf(makeCsv([['id', 'text', 'n'], ...rows]))).toEqual(rows)
    }),
    { seed: 1 },
  )
})

test('any text gives a sheet or a cause', () => {
  const piece = fc.constantFrom(...',;\t|"\n\r #-1.a\0'.split(''), 'sep=', 'Total', '```')
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60, size: 'max' }), (text) => {
      const sheet = readSheet(text)
      if (!sheet.ok) expect(sheet.problems[0].cause).toBeTruthy()
      else for (const row of sheet.value.rows) expect(row.cells).toHaveLength(sheet.value.columns.length)
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test.each([
  [',rats,bats\nCave,1,2\nLake,300,280\nPeak,30,28', ['rats', 'bats']],
  [',Intro,1-1,1-2\nRats,2,5,8\nTime limit,300,200,100', ['Intro', '1-1', '1-2']],
])('a header with a blank corner stands above a row that counts up: %j', (text, columns) => {
  expect(read(text).columns.slice(1)).toEqual(columns)
})
