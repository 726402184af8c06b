import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { observe } from '#core/playtest/observation'
import { playtestSchema } from '#core/playtest/playtest'
import { rate, rubricOf } from '#core/rating'
import { engine } from '#games/table/engine/engine'
import { game } from '#games/table/game'

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/table-game-1/${name}.json`, 'utf8'))

test('a model and a row of the first format score as they did', () => {
  const model = game.modelSchema.parse(frozen('model'))
  expect(rate(rubricOf(game, model), engine.measure(frozen('item').content, model))).toMatchObject({
    score: 3,
    tier: 'stroll',
  })
})

test('results of the first format give the same rates', () => {
  expect(observe(playtestSchema.parse(frozen('playtest')).levels).map(({ winRate }) => winRate)).toEqual([
    0.25, 0.4,
  ])
})
