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
    { line: 3, cells: ['007', '0.3', 'TRUE', '1:02:03', '2024-01-31 12:00:00', ''] },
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
