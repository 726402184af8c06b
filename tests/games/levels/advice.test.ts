import { describe, expect, test } from 'vitest'
import { rate, rubricOf } from '#core/rating'
import { unwrap } from '#core/result'
import { insightsOf } from '#games/levels/engine/advice/insights'
import { reachOf } from '#games/levels/engine/advice/reach'
import { suggest } from '#games/levels/engine/advice/suggest'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { replay } from '#games/levels/engine/play'
import { game } from '#games/levels/game'
import { drawBoard } from './draw'
import { tinyPack } from './random-packs'
import { referenceGame, WORDS } from './reference'

const scoreOf = (pack) => rate(rubricOf(game, BUNDLED_MODEL), engine.measure(pack, BUNDLED_MODEL)).score

describe('reach', () => {
  /** Nothing if there are too many world lines to try. */
  function everyPointReached(pack) {
    const { width, height } = pack.level.map
    const { first, act } = referenceGame(pack)
    const states = [first]
    for (const state of states) {
      if (states.length > 400) return undefined
      if (state.outcome !== 'playing') continue
      const next = WORDS.map((word) => act(state, word))
      states.push(...next.filter((after) => after?.outcome === 'playing' || after?.outcome === 'won'))
    }
    return [...new Set(states.map(({ x, y, t }) => (t * height + y) * width + x))].sort((a, b) => a - b)
  }

  test('marks only points that a legal run reaches, and all of them when it says so', () => {
    let complete = 0
    for (let seed = 0; seed < 200; seed++) {
      const pack = tinyPack(seed)
      const expected = everyPointReached(pack)
      if (!expected) continue
      const reach = reachOf(unwrap(compilePack(pack)))
      const points = [...reach.reached.keys()].filter((point) => reach.reached[point])
      expect(expected).toEqual(reach.complete ? points : expect.arrayContaining(points))
      if (reach.complete) complete++
    }
    expect(complete).toBeGreaterThan(40)
  })

  test('shows how far the player gets, by the way round the walls', () => {
    const board = drawBoard(['@#X', '.#b', '..b'], { allowPull: false })
    const { nearest } = reachOf(board)
    expect(nearest).toMatchObject({ position: { x: 1, y: 2 }, stepsShort: 3 })
    expect(unwrap(replay(board, nearest.actions)).at(-1).player).toEqual(nearest.position)
  })

  test('a level without an exit has no nearest point', () => {
    expect(reachOf(drawBoard(['@..'])).nearest).toBeUndefined()
  })
})

test('insights name the idle objects and the bypassed mechanics', () => {
  const board = drawBoard(['@#X...#', '......b', 'O.....E'], {
    tunnels: [{ target: [3, 2, 9] }],
    allowPull: false,
  })
  const { idle, bypassed, partial } = insightsOf(board, BUNDLED_MODEL)
  expect(idle.map(({ id }) => id).sort()).toEqual(['box.1', 'enemy.1', 'rift.1', 'wall.2'])
  expect(bypassed.map(({ mechanic }) => mechanic)).toEqual(['push', 'tunnel', 'watchers'])
  expect(partial).toBe(false)
})

describe('suggestions', () => {
  const board = drawBoard(['@..#...', '...b...', '...#.#.', '.E.#..X'], { timeDepth: 14 })

  test.each([
    ['harder', 1],
    ['easier', -1],
  ])('"%s" moves the score that way, and promises the score that the edit gets', (aim, sign) => {
    const suggestions = suggest(board, BUNDLED_MODEL, { aim, count: 3 })
    expect(suggestions).toHaveLength(3)
    for (const { pack, score } of suggestions) {
      expect(scoreOf(pack)).toBe(score)
      expect(Math.sign(score - scoreOf(board.pack))).toBe(sign)
    }
  })

  test('an unsolvable level gets edits that open it', () => {
    const suggestions = suggest(drawBoard(['@.#.X']), BUNDLED_MODEL, { aim: 'easier', count: 3 })
    expect(suggestions.map(({ label }) => label)).toEqual(['Remove the wall at (2, 0)'])
  })
})
