import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

/** A length, a size or a formatted number, and then a word that ends like a plural. A constant's length is known. */
const FIXED_PLURAL =
  /\{(?![A-Z_]+\.)[\w.?]+\.(length|size)\} (?!is|was|has|as)[a-z]+s\b|\{formatNumber\([\w.?]+\)\} (?!is|was|has|as)[a-z]+s\b/g

test('no count is followed by a fixed plural, which would give "1 steps"', () => {
  const found = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) =>
      (readFileSync(`src/${path}`, 'utf8').match(FIXED_PLURAL) ?? []).map((text) => `${path}: ${text}`),
    )
  expect(found).toEqual([])
  expect('{trace.steps.length} steps').toMatch(FIXED_PLURAL)
})
