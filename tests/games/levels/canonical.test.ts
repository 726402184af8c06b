import { describe, expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { buildPack } from '#games/levels/engine/build'
import { canonicalFormOf } from '#games/levels/engine/canonical'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { firstDesign } from '#games/levels/engine/generator/design'
import { furnish } from '#games/levels/engine/generator/furnish'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { Sight } from '#games/levels/engine/rules/sight'
import { solve } from '#games/levels/engine/solver/solve'
import { MECHANICS } from '#games/levels/engine/terms'
import { drawPack } from './draw'
import { pocketedPack, tinyPack } from './random-packs'
import { referenceGame } from './reference'
import { redrawings } from './same-level'

/** `LEVEL_CASES=20000 npx vitest run tests/games/levels/canonical --testTimeout 0` runs a longer check. */
const CASES = Number(process.env.LEVEL_CASES ?? 200)
const seeds = (size) => Array.from({ length: Math.ceil(size) }, (_, seed) => seed)
const measure = (pack, settings = {}) => engine.measure(pack, { ...BUNDLED_MODEL, ...settings })

/** By the reference rules: the [actions, jumps, shifts, close calls] of a run, if it wins. */
function costOf(pack, solution) {
  const game = referenceGame(pack)
  const cost = [solution.length, 0, 0, 0]
  let state = game.first
  for (const word of solution) {
    const next = state.outcome === 'playing' && game.act(state, word)
    if (!next) return undefined
    cost[1] += Number(word === 'rift' || word === 'tunnel')
    cost[2] += Number(next.shifts.length > state.shifts.length)
    cost[3] += game.watchers.filter((watcher) => game.sees(watcher, next, next.t, next.shifts, 1)).length
    state = next
  }
  return state.outcome === 'won' ? cost : undefined
}

/** Gives the verdict. */
function expectSameHoweverDrawn(pack, seed, settings) {
  const figuresOf = ({ verdict, summary, metrics, mechanics, gates }) => ({
    verdict,
    summary,
    metrics,
    mechanics,
    gates,
  })
  const figures = figuresOf(measure(pack, settings))
  for (const redrawn of redrawings(pack, seed)) {
    const measurement = measure(redrawn, settings)
    expect(figuresOf(measurement), `seed ${seed}`).toEqual(figures)
    if (measurement.detail) expect(costOf(redrawn, measurement.detail.solution), `seed ${seed}`).toBeDefined()
  }
  return figures.verdict
}

describe('a flip, a turn, a sealed room, padding, and other names and order move no figure', () => {
  const palette = { required: [], allowed: MECHANICS.map(({ id }) => id) }
  const roomsPack = (seed) => buildPack(furnish(firstDesign(0.4, palette, seededRandom('rooms', seed))))

  const modest = { solverNodeBudget: 2000, surveyCap: 1000 }

  test.each([
    ['tiny levels', tinyPack, CASES / 10],
    ['levels with pockets', pocketedPack, CASES / 8],
    ['rooms with boxes, guards and tunnels', roomsPack, CASES / 50],
  ])('of %s', (_, packOf, size) => {
    const solved = seeds(size).filter((seed) => measure(packOf(seed), modest).verdict === 'solved')
    expect(solved.length).toBeGreaterThan(size / 8)
    for (const seed of solved) expectSameHoweverDrawn(packOf(seed), seed, modest)
  })

  test('of a search on either side of the budget that it needs', () => {
    const pack = drawPack(['@..#...', '...b...', '.E.#..X'], { watch: { range: 1, delay: 1 } })
    const verdicts = [10, 20, 40, 80, 160, 320].map((solverNodeBudget) =>
      expectSameHoweverDrawn(pack, solverNodeBudget, { solverNodeBudget, surveyCap: 5 }),
    )
    expect(new Set(verdicts)).toEqual(new Set(['undecided', 'solved']))
  })

  test.each([
    ['walls', ['.#...', 'X.@.X', '.....']],
    ['a box', ['.b...', 'X.@.X', '.....']],
    ['an enemy', ['E....', 'X.@.X', '.....']],
    ['nothing', ['..X..', '.....', 'X.@.X', '.....', '..X..']],
  ])('of a level that would be symmetric but for %s', (name, rows) => {
    expect(expectSameHoweverDrawn(drawPack(rows), name)).toBe('solved')
  })

  test('of a level that only a kept run solves', () => {
    const pack = drawPack(['#######', '@.b...X', '#####.#'], { timeDepth: 10 })
    pack.level.bestKnownSolution = measure(pack).detail.solution
    expect(expectSameHoweverDrawn(pack, 'kept', { solverNodeBudget: 1, surveyCap: 1 })).toBe('solved')
  })
})

test('what the canonical form leaves out changes no verdict and no best run', () => {
  let cropped = 0
  for (const seed of seeds(CASES / 2)) {
    const pack = pocketedPack(seed, { stacked: seed % 2 === 0 })
    const board = unwrap(compilePack(pack))
    const asDrawn = solve(board, new Sight(board, 1), 5000)
    const { layout, ownAction } = canonicalFormOf(board, 1)
    const canonical = solve(layout, new Sight(layout, 1), 5000)
    if (!asDrawn.settled || !canonical.settled) continue
    expect(canonical.verdict, `seed ${seed}`).toBe(asDrawn.verdict)
    if (!asDrawn.solution) continue
    expect(costOf(pack, canonical.solution.map(ownAction)), `seed ${seed}`).toEqual(
      costOf(pack, asDrawn.solution),
    )
    if (layout.cells < board.cells) cropped++
  }
  expect(cropped).toBeGreaterThan(CASES / 100)
})

describe('cells that the player cannot get to', () => {
  const watch = { range: 3, delay: 1 }
  const metricsOf = (rows, options) => measure(drawPack(rows, { watch, timeDepth: 16, ...options })).metrics

  test.each([
    ['in solid rock', ['@.....', '#####.', '#...#.', '#####.', 'X.....', 'E#####']],
    ['with a guard of its own', ['@.....', '#####.', '#.E.#.', '#####.', 'X.....', 'E#####']],
    ['with boxes', ['@.....', '#####.', '#bB.#.', '#####.', 'X.....', 'E#####']],
  ])('a sealed room %s moves nothing', (_, rows) => {
    const solid = metricsOf(rows.with(2, '#####.'))
    expect(solid.watchedShare).toBeGreaterThan(0)
    expect(metricsOf(rows)).toEqual(solid)
  })

  test('those behind the exit are no part of the watched share', () => {
    expect(metricsOf(['@.X..E']).watchedShare).toBe(1 / 3)
  })

  test('a watcher sees across them, and they are no part of its share', () => {
    const pack = drawPack(['@...X', '#####', '.....', '....E'], { watch })
    pack.level.archetypes.wall = {
      kind: 'wall',
      components: [{ kind: 'BlocksMovement' }, { kind: 'TimePersistent' }],
    }
    expect(measure(pack).metrics).toMatchObject({ watchedShare: 1 / 5 })
  })

  test('a room counts once a tunnel leads into it', () => {
    const rows = ['@O.X', '####', 'E...']
    expect(metricsOf(rows, { tunnels: [{ target: [0, 0, 5] }] }).watchedShare).toBe(0)
    expect(metricsOf(rows, { tunnels: [{ target: [3, 2, 5] }] }).watchedShare).toBe(3 / 7)
  })
})

test('the trace is in the level’s own directions and cells', () => {
  expect(engine.trace(drawPack(['##', '#X', '#.', '#@']), BUNDLED_MODEL)).toMatch(
    /1 +move north +\(1, 2\) t 1\n +2 +move north +\(1, 1\) t 2/,
  )
})
