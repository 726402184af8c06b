import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rangeFault } from '#core/ranges'
import { rate, rubricOf } from '#core/rating'
import { unwrap } from '#core/result'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { isNeeded } from '#games/levels/engine/generator/necessity'
import { MECHANICS, TIERS } from '#games/levels/engine/terms'
import { game } from '#games/levels/game'

const read = (path) => JSON.parse(readFileSync(`public/data/${path}.json`, 'utf8'))
const focus = read('studio/games/levels/focus')
const rubric = rubricOf(game, game.bundledModel)

const levels = read('index').packs.map((entry) => {
  const pack = Object.fromEntries(
    ['level', 'behavior', 'rules'].map((part) => [part, read(`${entry.id}.${part}`)]),
  )
  return { ...entry, pack, rating: rate(rubric, engine.measure(pack, rubric.model)) }
})

test.each(levels)(
  '$name is proved optimal, and needs the mechanics that it is about',
  ({ id, pack, rating }) => {
    expect(rating).toMatchObject({ verdict: 'solved', warnings: [], detail: { optimal: true } })
    const board = unwrap(compilePack(pack))
    const needed = focus[id].filter((mechanic) =>
      isNeeded(board, mechanic, rating.detail.solution.length, 1, 50_000),
    )
    expect(needed).toEqual(focus[id])
    expect(rating.mechanics).toEqual(expect.arrayContaining(focus[id]))
  },
)

test('the sample has three levels or more in each tier, and one about each mechanic', () => {
  for (const { id } of TIERS)
    expect(levels.filter(({ rating }) => rating.tier === id).length).toBeGreaterThanOrEqual(3)
  expect(new Set(Object.values(focus).flat())).toEqual(new Set(MECHANICS.map(({ id }) => id)))
})

test('the main track needs no tunnel, which the game has no key for', () => {
  const main = read('progression/index').tracks.find(({ id }) => id === 'main')
  const tunnelled = levels.filter(({ rating }) => rating.mechanics.includes('tunnel')).map(({ id }) => id)
  expect(tunnelled).toEqual(['last-train', 'return-ticket'])
  expect(main.entries.filter(({ packId }) => tunnelled.includes(packId))).toEqual([])
})

test('the bundled model warns about none of its ranges', () => {
  for (const [metric, range] of Object.entries(game.bundledModel.normalization)) {
    const values = levels.map(({ rating }) => rating.metrics[metric])
    expect(rangeFault(values, range), metric).toBeUndefined()
  }
})

test('only the two labels that are meant to be stale differ from the measurement', () => {
  const stale = levels.filter(({ difficultyMeta, rating }) => difficultyMeta.score !== rating.score)
  expect(stale.map(({ id }) => id)).toEqual(['freight-line', 'last-train'])
})
