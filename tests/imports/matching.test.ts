import { expect, test } from 'vitest'
import { matchLevels } from '#imports/playtest/matching'

/** An item is `id` or `id=world-level`, and a level of the data `level` or `level=alias`. */
function matched(levels, items) {
  const parts = (text) => text.split(' ').map((each) => each.split('='))
  const matches = matchLevels(
    parts(levels).map(([level, alias]) => ({ level, alias })),
    parts(items).map(([id, key]) => ({ id, name: id, key })),
    ({ key }) => (key ? [key, key.split('-')[1]] : []),
  )
  return Object.fromEntries([...matches].map(([level, { id }]) => [level, id]))
}

test.each([
  ['an item that kept its short id', '1-3=3 2-3=3', '3=1-3 2-3=2-3', { '1-3': '3', '2-3': '2-3' }],
  ['results from before the second world', '3', '3=1-3 2-3=2-3', { 3: '3' }],
  ['results of the second world alone', '3=2-3', '3=1-3 2-3=2-3', { 3: '2-3' }],
  ['results without a world, and one world', '3', '1-3=1-3 1-4=1-4', { 3: '1-3' }],
  ['results with a world, and items without', '1-3=3', '3 4', { '1-3': '3' }],
  ['a world that one side names and the other numbers', '3=1-3', '3=Forest-3', { 3: '3' }],
  ['another spelling', '01_03', '3=1-3', { '01_03': '3' }],
  ['no world, and two to choose from', '3', '1-3=1-3 2-3=2-3', {}],
  ['two worlds, and items with none', '1-3=3 2-3=3', '3', {}],
  ['a world that the game lacks', '3=2-3', '3=1-3', {}],
  ['a short key whose twin is matched', '1-3=3 2-3=3', '1-3 3', { '1-3': '1-3' }],
])('%s', (_, levels, items, expected) => expect(matched(levels, items)).toEqual(expected))
