import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { previewLevels } from '#games/own/engine/sources/preview'
import { PASTED_FILE } from '#imports/pasted'

const corridors = (...lengths) =>
  lengths.map((n) => ['#'.repeat(n + 5), `#@$${' '.repeat(n)}.#`, '#'.repeat(n + 5)].join('\n')).join('\n\n')

async function preview(name, text, request = {}) {
  return unwrap(await previewLevels(new Map([[name, encodeText(text)]]), { games: [], ...request }))
}

async function gameOf(id, name, text, recipe) {
  const { set } = await preview(name, text, { recipe })
  return { id, recipe, items: set.levels.map((level) => ({ ...level, source: level.origin })) }
}

test('a preview proposes the template that fits, and gives the span of each count', async () => {
  const { template, counted } = await preview('a.xsb', corridors(3, 1, 10))
  expect(template).toBe('sokoban')
  expect(counted).toContainEqual({ id: 'width', label: 'Width', min: 6, max: 15 })
})

test('a preview names the limit of metrics, and what it leaves out', async () => {
  const level = (id, from) => ({
    id,
    rows: ['#@$.#'],
    ...Object.fromEntries(Array.from({ length: 62 }, (_, at) => [`m${at}`, from + at])),
  })
  const { set, countsModel } = await preview('a.json', JSON.stringify([level('a', 3), level('b', 9)]))
  expect(countsModel.metrics).toHaveLength(60)
  expect(set.warnings.at(-1).cause).toContain('limited to 60 metrics, so it leaves out 2 counts')
})

test.each([
  ['the same file with every board changed', 'crates.xsb', corridors(11, 12, 13, 14), 'crates'],
  ['a second download of it', 'crates (1).xsb', corridors(11, 12, 13, 14), 'crates'],
  ['another name with half of the boards', 'final.xsb', corridors(9, 1, 2, 8), 'crates'],
  ['a longer set that has them all', 'final.xsb', corridors(1, 2, 3, 4, 11, 12, 13, 14, 15), 'crates'],
  ['another set with the same numbers', 'other.xsb', corridors(11, 12, 13, 14), ''],
  ['another set that shares one board', 'other.xsb', corridors(1, 12, 13, 14), ''],
  ['other pasted levels', PASTED_FILE, corridors(11, 12), ''],
  ['the pasted levels with one more', PASTED_FILE, corridors(21, 22, 23), 'pasted'],
])('%s is matched to its game', async (_, name, text, into) => {
  const games = [
    await gameOf('pasted', PASTED_FILE, corridors(21, 22)),
    await gameOf('crates', 'crates.xsb', corridors(1, 2, 3, 4)),
  ]
  expect((await preview(name, text, { games })).into).toBe(into)
  expect((await preview(name, text, { games, into: '' })).into).toBe('')
})

test('a newer file is read by its game’s recipe, for as long as that fits', async () => {
  const levels = ['a', 'b'].map((id) => ({
    id,
    name: `Name ${id}`,
    alias: `Alias ${id}`,
    rows: ['###', `#${id}#`],
  }))
  const games = [
    await gameOf('mine', 'a.json', JSON.stringify({ levels }), { list: 'levels', name: 'alias' }),
  ]
  const firstName = async (json, request) =>
    (await preview('a.json', JSON.stringify(json), { games, ...request })).set.levels[0].content.name
  expect(await firstName({ levels })).toBe('Alias a')
  expect(await firstName({ levels }, { into: '' })).toBe('Name a')
  expect(await firstName({ levels }, { recipe: { name: 'id' } })).toBe('a')
  expect(await firstName({ stages: levels }, { into: 'mine' })).toBe('Alias a')
})
