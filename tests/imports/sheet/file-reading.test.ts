import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { sentenceText } from '#imports/reading'
import { openSheetFile } from '#imports/sheet/file'
import { fileSentences } from '#imports/sheet/file-reading'
import { makeWorkbook } from './make-workbook'

const sentences = async (input, settings = {}) =>
  fileSentences(unwrap(await openSheetFile(input, settings)), settings)
const said = async (input, settings?) => (await sentences(input, settings)).map(sentenceText).join(' ')
async function choose(input, label, choice) {
  const phrase = (await sentences(input)).flatMap(({ parts }) => parts).find((part) => part.label === label)
  return phrase.choices.find((each) => each.label === choice).settings
}

test('the sentence says only what applies to the file', async () => {
  expect(await said(Buffer.from('id;n\na;1,5'))).toBe(
    'The file is UTF-8 text, with semicolons between cells, the header on line 1, data from line 2 and a decimal comma.',
  )
  expect(await said(Buffer.from('{"n":1.5}\n{"n":2}'))).toBe('The file is UTF-8 JSON.')
})

test('the first rows of data can be kept or passed over', async () => {
  const text = 'id,n\nint,int\n1,2\n2,3'
  expect(await said(text)).toContain('data from line 3')
  expect(await choose(text, 'First row of data', 'data from line 2')).toEqual({ skipRows: [] })
  expect(await choose(text, 'First row of data', 'data from line 4')).toEqual({ skipRows: [2, 3] })
})

test('undecodable bytes are a warning, until the right encoding is chosen', async () => {
  const bytes = Buffer.from('id,n\nCaf\xe9,1', 'latin1')
  const [warning] = await sentences(bytes)
  expect([warning.warning, sentenceText(warning)]).toEqual([true, expect.stringContaining('line 2')])
  const settings = await choose(bytes, 'Encoding', 'Western (Windows-1252)')
  expect((await sentences(bytes, settings)).some((each) => each.warning)).toBe(false)
})

test('a code page that was kept from an earlier file is doubted for one in UTF-8', async () => {
  const settings = { encoding: 'windows-1252' }
  expect(await said(Buffer.from('id,n\nCafé,1'), settings)).toContain('although it is valid UTF-8')
  expect(await said(Buffer.from('id,n\nCafe,1'), settings)).not.toContain('although')
})

test('a choice between tabs is a warning, until one is chosen', async () => {
  const table = [
    ['id', 'n'],
    ['a', 1],
  ]
  const workbook = makeWorkbook({ A: table, B: table })
  expect(await said(workbook)).toContain('The tab "A" is read, not "B".')
  expect(await said(workbook, await choose(workbook, 'Tab', 'B'))).toMatch(/^The tab "B" is read, with/)
})
