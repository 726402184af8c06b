import { expect, test } from 'vitest'
import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { parseProject } from '#project/files/read'
import { findingsOf } from '#project/findings'
import { measureProject } from '#project/measure'
import { causePath } from '#ui/routing/causePath'
import { drawPack } from '../games/levels/draw'
import { filesOf, packFiles } from '../project/gameFolder'

const ITEM = { gameId: 'g', itemId: 'a' }
const SLOT = { ...ITEM, trackId: 'main', slot: 2 }

test.each([
  ['ramp/spike', SLOT, '/ramp/g/main?slot=3'],
  ['game/left-out', { ...SLOT, file: 'progression/index.json' }, '/ramp/g/main?slot=3'],
  ['promotion/gate-failed', SLOT, '/items/g/a'],
  ['override/review-required', ITEM, '/items/g/a'],
  ['override/unknown-item', { ...ITEM, file: 'a.json' }, '/problems/file?path=a.json'],
  ['game/will-not-load', { gameId: 'g', file: 'index.json' }, '/problems/file?path=index.json'],
  ['file/unreadable', { file: 'a b/#?.json' }, '/problems/file?path=a+b%2F%23%3F.json'],
  ['playtest/spike', ITEM, '/playtests/g'],
  ['ramp/no-main', { gameId: 'g' }, '/ramp/g'],
  ['script/not-allowed', { gameId: 'g' }, '/library?game=g'],
])('%s leads to its cause', (code, place, path) => {
  expect(causePath({ code, ...place })).toBe(path)
})

test('an item whose file cannot be read leads to that file, and knows the line', async () => {
  const files = filesOf({
    'index.json': { schemaVersion: 1, packs: [{ id: 'a', difficulty: 'easy' }] },
    ...packFiles('a', drawPack(['@..X'])),
    'a.level.json': '{\n"id": ,\n}',
  })
  const project = unwrap(parseProject(formats, files, { name: '' }))
  const invalid = findingsOf(project, await measureProject(project)).find(
    ({ code }) => code === 'item/invalid',
  )
  expect([causePath(invalid), invalid.place]).toEqual([
    '/problems/file?path=a.level.json',
    'line 2, column 7',
  ])
})
