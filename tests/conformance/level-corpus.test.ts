import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseJsonWith } from '#core/parse-json'
import { unwrap } from '#core/result'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { BUNDLED_MODEL, levelModelSchema } from '#games/levels/engine/model'
import { replay } from '#games/levels/engine/play'
import { redrawings } from '../games/levels/same-level'
import { packsIn } from './level-corpus'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

test.for([
  ['corpus', 62],
  ['he-walks-unseen', 3],
])('every pack in %s gets its expected verdict and length', ([folder, size], { skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const gamesOwn = readFileSync(outsideData('levels/he-walks-unseen/difficulty.model.v1.json'), 'utf8')
  const model = unwrap(parseJsonWith(levelModelSchema, gamesOwn))
  const packs = packsIn(folder)
  expect(packs).toHaveLength(size)
  for (const { id, pack, expected } of packs) {
    const { verdict, detail } = engine.measure(pack, model)
    expect(verdict, id).toBe(expected.solvable ? 'solved' : 'unsolvable')
    if (!expected.solvable) continue
    expect([detail.solution.length, detail.optimal], id).toEqual([expected.shortest, true])
    for (const run of [detail.solution, expected.example]) {
      expect(unwrap(replay(unwrap(compilePack(pack)), run)).at(-1).status, id).toBe('won')
    }
  }
})

test('every pack of the corpus measures the same however it is drawn', ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  for (const { id, pack } of packsIn('corpus')) {
    const { verdict, metrics } = engine.measure(pack, BUNDLED_MODEL)
    for (const redrawn of redrawings(pack, id)) {
      expect(engine.measure(redrawn, BUNDLED_MODEL), id).toMatchObject({ verdict, metrics })
    }
  }
})
