import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { openSheetFile } from '#imports/sheet/file'
import { wholeSheet } from '#imports/sheet/sheet'
import { makeWorkbook } from './make-workbook'

const read = async (tabs, options?) =>
  unwrap(wholeSheet(unwrap(await openSheetFile(makeWorkbook(tabs), options))))

test('cells read as a CSV would hold them', async () => {
  const sheet = await read({
    Levels: [
      [],
      ['id', 'gap', 'boss', 'par', 'made', 'ratio'],
      ['007', 0.1 + 0.2, true, { seconds: 3723 }, { date: 45322.5 }, { error: '#DIV/0!' }],
    ],
  })
  expect(sheet.rows).toEqual([
    { line: 3, cells: ['007', '0.3', 'TRUE', '1:02:03', '2024-01-31 12:00:00', '#DIV/0!'] },
  ])
})

test('the table is found behind a tab of notes, and a choice between tables is named', async () => {
  const tabs = {
    Notes: [['Read this first'], ['Exported on Monday']],
    Old: [
      ['id', 'n'],
      ['a', 1],
    ],
    New: [
      ['id', 'n'],
      ['a', 2],
      ['b', 3],
    ],
  }
  const sheet = await read(tabs)
  expect(sheet.rows).toHaveLength(2)
  expect(unwrap(await openSheetFile(makeWorkbook(tabs)))).toMatchObject({ tab: 'New', rivalTabs: ['Old'] })
  expect((await read(tabs, { tab: 'old' })).rows).toHaveLength(1)
  expect((await openSheetFile(makeWorkbook(tabs), { tab: 'x' })).problems[0].fix).toMatch(
    /"Notes", "Old" and "New"/,
  )
})

async function table(rows, rewrite?, options?) {
  const sheet = unwrap(wholeSheet(unwrap(await openSheetFile(makeWorkbook({ A: rows }, rewrite), options))))
  return [sheet.columns, ...sheet.rows.map(({ cells }) => cells)].map((cells) => cells.join()).join('/')
}

const merging =
  (...ranges) =>
  (xml) =>
    xml.replace(
      '</sheetData>',
      `$&<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`,
    )

test('a merged cell holds for every row and column that it covers', async () => {
  const rows = [
    ['id', 'a', 'b'],
    [1, 5, null],
    [2, null, null],
    [3, 7, 8],
  ]
  expect(await table(rows, merging('B2:C3'))).toBe('id,a,b/1,5,5/2,5,5/3,7,8')
})

test.each([{}, { id: ['level'], foes: ['foes'] }])(
  'merged titles, groups and headings are no header and no data',
  async (aliases) => {
    const rows = [
      ['All the levels'],
      ['Level', 'Foes', null, 'Speed', null],
      [null, 'min', 'max', 'min', 'max'],
      [1, 2, 3, 4, 5],
      ['Second world'],
      [2, 3, 4, 5, 6],
    ]
    expect(await table(rows, merging('A1:E1', 'A2:A3', 'B2:C2', 'D2:E2', 'A5:E5'), { aliases })).toBe(
      'Level,Foes min,Foes max,Speed min,Speed max/1,2,3,4,5/2,3,4,5,6',
    )
  },
)

test.each([
  ['1', '2024-01-31'],
  ['true', '2024-01-31'],
  ['false', '2020-01-30'],
])('date1904="%s" gives %s', async (flag, day) => {
  const rewrite = (xml) => xml.replace('<sheets>', `<workbookPr date1904="${flag}"/>$&`)
  expect(
    await table(
      [
        ['made', 'par'],
        [{ date: 43_860 }, { seconds: 90 }],
      ],
      rewrite,
    ),
  ).toBe(`made,par/${day},0:01:30`)
})

test('padded ids read as they are shown, and percentages keep their value', async () => {
  expect(
    await table([
      ['id', 'won'],
      [{ padded: 7 }, { share: 0.575 }],
    ]),
  ).toBe('id,won/007,0.575')
})

test.each([
  ['no places', (xml) => xml.replace(/ r="\w+"/g, '')],
  ['prefixed tags', (xml) => xml.replace(/<(\/?)(?=\w)/g, '<$1x:')],
  ['line breaks between tags', (xml) => xml.replaceAll('><', '>\n  <')],
  [
    'shared text in runs',
    (xml) =>
      xml
        .replace(
          '<sst/>',
          '<sst><si><t/></si><si><r><t xml:space="preserve">R </t></r><r><t>&#38; D</t></r><rPh><t>x</t></rPh></si></sst>',
        )
        .replace('t="inlineStr"><is><t>R &amp; D</t></is>', 't="s"><v>1</v>'),
  ],
])('a workbook with %s', async (_, rewrite) => {
  expect(
    await table(
      [
        ['id', 'n'],
        ['R &amp; D', 1],
        ['b', 2],
      ],
      rewrite,
    ),
  ).toBe('id,n/R & D,1/b,2')
})

test('a long tab keeps every row and character', async () => {
  const rows = Array.from({ length: 6000 }, (_, at) => [`&lt;${at}&gt;&#233;`, at])
  const sheet = await read({ A: [['id', 'n'], ...rows] })
  expect(sheet.rows.map(({ cells }) => cells.join())).toEqual(rows.map((_, at) => `<${at}>é,${at}`))
})

test('a hidden tab is read only when it is asked for', async () => {
  const tabs = {
    Old: [
      ['id', 'n'],
      ['a', 1],
      ['b', 2],
    ],
    New: [
      ['name', 'n'],
      ['a', 1],
    ],
  }
  const workbook = makeWorkbook(tabs, (xml) => xml.replace('name="Old"', '$& state="hidden"'))
  expect(unwrap(await openSheetFile(workbook, { aliases: { id: ['id'] } })).tab).toBe('New')
  expect(unwrap(await openSheetFile(workbook, { tab: 'Old' })).rows).toHaveLength(2)
})

test('a damaged workbook gives a sheet or a cause', async () => {
  const whole = makeWorkbook({
    Levels: [
      ['id', 'n'],
      ['a', 1],
    ],
  })
  expect((await openSheetFile(whole.slice(0, 200))).problems[0].cause).toMatch(/damaged/)
  const random = seededRandom('workbook')
  for (let run = 0; run < 100; run++) {
    const sheet = await openSheetFile(whole.with(random.int(0, whole.length - 1), random.int(0, 255)))
    expect(sheet.ok ? sheet.value.columns.length : sheet.problems[0].cause).toBeTruthy()
  }
})

test('an old xls file is named as one', async () => {
  const sheet = await openSheetFile(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1))
  expect(sheet.problems[0].cause).toMatch(/old xls/)
})
