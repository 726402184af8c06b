import fc from 'fast-check'
import { expect, test } from 'vitest'
import { levelSchema, originSchema } from '#games/own/engine/level'
import { readLevelSet } from '#games/own/engine/sources/read'
import { filesOf } from './files'

const RUNS = { seed: 7, numRuns: 150 }

/** Whatever comes in, the answer is a cause, or levels that can be stored under ids of their own. */
function expectSound(files, recipe?) {
  const set = readLevelSet(filesOf(files), recipe)
  if (!set.ok) {
    expect(set.problems[0].cause).toMatch(/\w/)
    return
  }
  const { levels } = set.value
  expect(levels.length).toBeGreaterThan(0)
  expect(new Set(levels.map(({ id }) => id.toLowerCase()).filter(Boolean)).size).toBe(levels.length)
  for (const { content, origin } of levels) {
    levelSchema.parse(content)
    originSchema.parse(origin)
  }
}

const PIECES = [
  '\n',
  '\n',
  '\n\n',
  '#####',
  '#@$.#',
  '#',
  '@',
  '$',
  '-',
  ' ',
  '|',
  '(',
  ')',
  '3',
  '12',
  ';',
  '; 1',
  "'",
  '🙂',
]
const WORDS = [
  'Title: ',
  'Comment:',
  'Comment-End:',
  'Level 2',
  'Par: 4',
  'some plain words here',
  '__proto__',
]
const text = fc.string({ unit: fc.constantFrom(...PIECES, ...WORDS), maxLength: 60, size: 'max' })

const KEYS = [
  'levels',
  'grid',
  'id',
  'name',
  'width',
  'legend',
  'par',
  'layers',
  '1',
  '',
  'a.b',
  '__proto__',
  'toString',
]
const key = fc.constantFrom(...KEYS)
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4, depthSize: 'xlarge' },
    fc.constantFrom(null, true, 0, 2, -1.5, '', 'a', 'b.json', '#.\n.#', ['#.', '.#'], [[0, 11]], [[]]),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}))
const document = value.map((each) => JSON.stringify(each))
const path = fc.string({ unit: fc.constantFrom(...KEYS, '.', '[', ']', '[]', '*', '"', '\\'), maxLength: 3 })

test('any text', () => {
  fc.assert(
    fc.property(text, fc.constantFrom('a.txt', 'a.sok'), (content, name) => expectSound({ [name]: content })),
    RUNS,
  )
})

test('any JSON, with any recipe', () => {
  const recipe = fc.option(
    fc.dictionary(fc.constantFrom('list', 'id', 'board', 'par'), path, { maxKeys: 1 }),
    { nil: undefined },
  )
  fc.assert(
    fc.property(document, recipe, (content, given) => expectSound({ 'a.json': content }, given)),
    RUNS,
  )
})

test('any folder', () => {
  const name = fc.constantFrom('index.json', 'b.json', 'x/b.json', 'x/B.txt', 'a.xsb', 'a', 'README')
  fc.assert(
    fc.property(fc.dictionary(name, fc.oneof(text, document, fc.uint8Array())), (files) =>
      expectSound(files),
    ),
    RUNS,
  )
})
