import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hashOf } from '#core/hash'
import { canonicalJson, sameJson } from '#core/json'
import { MAX_JSON_DEPTH, parseJson } from '#core/parse-json'
import { describeProblem } from '#core/result'

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)

test.each([
  ['', 'The file is empty.'],
  ['{\r\n  "a" 1\r\n}', 'line 2, column 7: This is not valid JSON: a colon was expected.'],
  ['[1, 2', 'line 1, column 6: This is not valid JSON: a closing ] was expected.'],
  ['// note\n{}', 'line 1, column 1: This is not valid JSON: comments are not allowed.'],
  [nested(MAX_JSON_DEPTH + 1), 'line 1, column 65: The JSON is nested more than 64 levels deep.'],
])('names the place and cause in %j', (text, message) => {
  expect(parseJson(text).problems.map(describeProblem)).toEqual([message])
})

test('brackets in strings are not nesting', () => {
  expect(parseJson(nested(MAX_JSON_DEPTH)).ok).toBe(true)
  expect(parseJson(JSON.stringify([`\\"${'['.repeat(100)}`])).ok).toBe(true)
})

test('any text gives a value or a cause', () => {
  const piece = fc.constantFrom(
    '{',
    '}',
    '[',
    ']',
    '"',
    '\\',
    ',',
    ':',
    '1',
    'a',
    '\n',
    '\0',
    'null',
    '<<<<<<< ',
  )
  const property = fc.property(fc.array(piece), (pieces) => {
    const parsed = parseJson(pieces.join(''))
    expect(parsed.ok || parsed.problems[0].cause.length > 0).toBe(true)
  })
  fc.assert(property, { seed: 6, numRuns: 1000 })
})

test('two values are the same exactly when their canonical text is', () => {
  const small = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, null, 'a'),
      fc.array(tie('value'), { maxLength: 1 }),
      fc.dictionary(fc.constantFrom('a', 'constructor'), fc.option(tie('value'), { nil: undefined })),
    ),
  })).value
  const property = fc.property(
    small,
    small,
    (a, b) => sameJson(a, b) === (canonicalJson(a) === canonicalJson(b)),
  )
  fc.assert(property, { seed: 7, numRuns: 3000 })
})

test('a hash is stored in approvals, so it never changes', () => {
  expect(hashOf({ b: [1, 'é'], a: null, c: undefined })).toBe('f8f17faab95c024891d173fa43442b0e')
})
