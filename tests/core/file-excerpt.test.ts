import { expect, test } from 'vitest'
import { excerptAround } from '#core/file-excerpt'

const JSON_TEXT = JSON.stringify({ id: 1, ids: [{ a: 1 }, { a: 2, 'b c': 3 }], last: true }, null, 1)
const markedIn = (text, place) => excerptAround(text, place).find(({ marked }) => marked)

test.each([
  ['line 2', ' "id": 1,'],
  ['line 2, column 4', ' "id": 1,'],
  ['line 2, content.cells', ' "id": 1,'],
  ['ids', ' "ids": ['],
  ['ids[1].a', '   "a": 2,'],
  ['ids[1]["b c"]', '   "b c": 3'],
  ['ids[7].a', ' "ids": ['],
  ['identity', undefined],
  ['line 99', undefined],
  [undefined, undefined],
])('the place %s is on the line %s', (place, line) => {
  expect(markedIn(JSON_TEXT, place)?.text).toBe(line)
  expect(markedIn(JSON_TEXT.replaceAll('\n', '\r\n'), place)?.text).toBe(line)
})

test('shows five lines on either side, and of a long line the part round the column', () => {
  const text = `${'a\n'.repeat(20)}${'x'.repeat(5000)}HERE${'y'.repeat(5000)}${'\nb'.repeat(20)}`
  const lines = excerptAround(text, 'line 21, column 5001')
  expect([lines[0].number, lines.at(-1).number]).toEqual([16, 26])
  expect(lines[5].text).toMatch(/^…x{120}HEREy{116}…$/)
})

test('a file that nests without end has no place, and does no harm', () => {
  expect(markedIn('['.repeat(100_000), 'a.b')).toBeUndefined()
})
