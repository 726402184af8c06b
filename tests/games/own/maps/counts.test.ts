import { expect, test } from 'vitest'
import { describeProblem } from '#core/result'
import { proposeModel } from '#games/own/engine/proposal'
import { idsOf, read } from '../sources/files'
import { objectLayer, tmj, tmx } from './files'

async function typicalValues(files) {
  const { metrics } = await proposeModel(read(files), undefined, async () => [])
  return Object.fromEntries(metrics.map(({ id, typical }) => [id, typical]))
}

test("a map that lacks an object has none, one that lacks a field does not say, and the author's label is not scored", async () => {
  const map = (coins, fields = {}) =>
    tmj([{ type: 'objectgroup', objects: Array.from({ length: coins }, () => ({ type: 'Coin' })) }], {
      properties: Object.entries(fields).map(([name, value]) => ({ name, value })),
    })
  expect(
    await typicalValues({
      'a.tmj': map(4, { Coin: 10, waves: { count: 2 }, difficulty: 1 }),
      'b.tmj': map(6, { Coin: 20, waves: { count: 4 }, difficulty: 3 }),
      'c.tmj': map(0),
    }),
  ).toEqual({ objects: 0, Coin: 0, 'Coin (field)': 15, 'waves.count': 3 })
})

test('a JSON level that lacks a list has none of it', async () => {
  const levels = [
    { time: 4, bats: [{}, {}] },
    { time: 6, bats: [{}, {}, {}] },
    { time: 8 },
    { bats: [{}, {}] },
  ]
  expect(await typicalValues({ 'a.json': { levels } })).toEqual({ time: 6, bats: 0 })
})

test('of maps and other levels in one folder, the more are read and the rest are named', () => {
  const [map, grid] = [tmx(objectLayer('')), 'S.k\n.DE']
  const outcome = (files) => [idsOf(read(files)), read(files).warnings.map(describeProblem)]
  expect(outcome({ 'a.txt': grid, 'b.txt': grid, 'menu.tmx': map })).toEqual([
    ['a', 'b'],
    [expect.stringMatching(/^menu\.tmx: Maps are not read together with text or JSON levels/)],
  ])
  expect(outcome({ 'a.tmx': map, 'old.txt': grid })).toEqual([
    ['a.tmx'],
    [expect.stringMatching(/^old\.txt: /)],
  ])
  expect(outcome({ 'a.tmx': map, 'README.txt': grid, 'sound.json': [{ volume: 1 }, { volume: 2 }] })).toEqual(
    [['a.tmx'], []],
  )
})
