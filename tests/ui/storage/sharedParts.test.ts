import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withSharedParts } from '#ui/storage/sharedParts'

test('a part that repeats the previous value’s is the same object', () => {
  const [first, second] = withSharedParts([1, 2].map((id) => ({ id, rules: { pull: [true] } })))
  expect(second.rules).toBe(first.rules)
})

test.each([
  ['keys in another order', { a: 1, b: 2 }, { b: 2, a: 1 }],
  ['an empty list and an empty object', [], {}],
  ['a field without a value', { a: undefined }, {}],
  ['the two zeros', [0], [-0]],
  ['a list with gaps', [1], Object.assign([], { 2: 1 })],
  ['dates', new Date(1), new Date(2)],
  ['bytes', Uint8Array.of(1), { 0: 1 }],
])('%s stay apart', (_, first, second) => {
  const [, shared] = withSharedParts([{ part: first }, { part: second }])
  expect(shared.part).toStrictEqual(second)
  expect(Object.keys(shared.part)).toEqual(Object.keys(second))
})

test('every value keeps its JSON, and none holds one object twice', () => {
  const key = fc.constantFrom('"a"', '"b"', '"__proto__"', '"constructor"')
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('0', 'null'),
      fc.array(tie('json'), { maxLength: 2 }).map((parts) => `[${parts.join()}]`),
      fc
        .array(fc.tuple(key, tie('json')), { maxLength: 2 })
        .map((fields) => `{${fields.map((field) => field.join(':')).join()}}`),
    ),
  }))
  const objectsIn = (value) =>
    value instanceof Object ? [value, ...Object.values(value).flatMap(objectsIn)] : []
  const property = fc.property(fc.array(json), (texts) => {
    const values = texts.map((text) => JSON.parse(text))
    const shared = withSharedParts(values)
    expect(JSON.stringify(shared)).toBe(JSON.stringify(values))
    for (const objects of shared.map(objectsIn)) expect(new Set(objects).size).toBe(objects.length)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
