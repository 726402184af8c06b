import fc from 'fast-check'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { digestOf, MAX_FILE_BYTES, readValues, writeValues } from '#cli/cache-store'
import { scratchFolder } from './run'

/** Keys that all fall in the file `00`. */
const keyOf = (n) => digestOf(String(n)).fill(0, 0, 1)

test('whatever happens to a file, a key gives its own value or none, and can be stored again', () => {
  const folder = scratchFolder()
  const file = join(folder, '00')
  const damage = fc.record({ at: fc.nat(), removed: fc.nat(60), put: fc.uint8Array({ maxLength: 8 }) })
  fc.assert(
    fc.property(fc.array(fc.uint8Array(), { minLength: 1 }), damage, (arrays, { at, removed, put }) => {
      const [keys, values] = [arrays.map((_, n) => keyOf(n)), arrays.map((array) => Buffer.from(array))]
      writeFileSync(file, '')
      writeValues(folder, keys, values)
      expect(readValues(folder, keys)).toEqual(values)

      const bytes = readFileSync(file)
      const cut = at % bytes.length
      writeFileSync(file, Buffer.concat([bytes.subarray(0, cut), put, bytes.subarray(cut + removed)]))
      const found = readValues(folder, keys)
      expect(found).toEqual(values.map((value, n) => found[n] && value))
      expect(found.filter((value) => !value).length).toBeLessThanOrEqual(3)

      writeValues(folder, keys, values)
      expect(readValues(folder, keys)).toEqual(values)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test.each([1, 7, 100])('a full file keeps its newest values, written %d at a time', (atOnce) => {
  const folder = scratchFolder()
  const valueOf = (n) => Buffer.alloc(20_000, n)
  const numbers = Array.from({ length: 100 }, (_, n) => n)
  for (let at = 0; at < numbers.length; at += atOnce) {
    const some = numbers.slice(at, at + atOnce)
    writeValues(folder, some.map(keyOf), some.map(valueOf))
    expect(statSync(join(folder, '00')).size).toBeLessThanOrEqual(MAX_FILE_BYTES)
  }
  expect(readdirSync(folder)).toEqual(['00'])
  const [oldest, ...newest] = readValues(folder, [0, 90, 99].map(keyOf))
  expect(oldest).toBeUndefined()
  expect(newest.map((value) => [value.length, value[0]])).toEqual([
    [20_000, 90],
    [20_000, 99],
  ])
})

test('a value that is too large to keep pushes out no other', () => {
  const folder = scratchFolder()
  writeValues(folder, [keyOf(1), keyOf(2)], [Buffer.from('small'), Buffer.alloc(MAX_FILE_BYTES)])
  expect(readValues(folder, [keyOf(1), keyOf(2)])).toEqual([Buffer.from('small'), undefined])
})
