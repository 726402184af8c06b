import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { exploreStates } from '#games/levels/engine/exploration'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { Sight } from '#games/levels/engine/rules/sight'
import { Bounds } from '#games/levels/engine/solver/bounds'
import { Reachability } from '#games/levels/engine/solver/reachability'
import { Refinement } from '#games/levels/engine/solver/refinement'
import { search } from '#games/levels/engine/solver/search'
import { solve } from '#games/levels/engine/solver/solve'
import { drawPack } from './draw'
import { crampedPack, hallPack, tinyPack } from './random-packs'
import { exhaustiveBest, referenceExploration, wins } from './reference'

/** `LEVEL_CASES=20000 npx vitest run tests/games/levels/solver --testTimeout 0` runs a longer check. */
const CASES = Number(process.env.LEVEL_CASES ?? 300)
const seeds = (size) => Array.from({ length: Math.ceil(size) }, (_, seed) => seed)
const measure = (pack, settings = {}) => engine.measure(pack, { ...BUNDLED_MODEL, ...settings })

function prepared(pack) {
  const board = unwrap(compilePack(pack))
  return { board, sight: new Sight(board, 1) }
}

describe('against an exhaustive search of world lines', () => {
  const cases = [...seeds(CASES).map(tinyPack), ...seeds(CASES / 6).map(crampedPack)]
    .map((pack) => ({ pack, best: exhaustiveBest(pack, 1500) }))
    .filter(({ best }) => best !== undefined)

  test('the cases hold unsolvable levels, and solutions that shift and jump', () => {
    expect(cases.filter(({ best }) => best === null).length).toBeGreaterThan(CASES / 10)
    expect(cases.filter(({ best }) => best?.[1] > 0 && best[2] > 0).length).toBeGreaterThan(CASES / 50)
  })

  test('verdict, length, tie-break and the optimal flag agree', () => {
    for (const { pack, best } of cases) {
      const { verdict, metrics, detail } = measure(pack)
      expect(verdict, JSON.stringify(pack)).toBe(best ? 'solved' : 'unsolvable')
      if (!best) continue
      const { shortestSolutionLength, requiredRiftCount, requiredPushPullCount, enemyExposureEvents } =
        metrics
      const cost = [shortestSolutionLength, requiredRiftCount, requiredPushPullCount, enemyExposureEvents]
      expect([cost, detail.optimal, wins(pack, detail.solution)], JSON.stringify(pack)).toEqual([
        best,
        true,
        true,
      ])
    }
  })

  test('a small budget claims nothing false', () => {
    for (const { pack, best } of cases) {
      const { board, sight } = prepared(pack)
      for (const budget of [2, 12, 60]) {
        const { verdict, solution, optimal, atLeast } = solve(board, sight, budget)
        expect(verdict).not.toBe(best ? 'unsolvable' : 'solved')
        expect(atLeast).toBeLessThanOrEqual(best?.[0] ?? Infinity)
        if (solution) expect(wins(pack, solution)).toBe(true)
        if (optimal) expect(solution).toHaveLength(best[0])
      }
    }
  })

  test('the exploration counts what a plain one does', () => {
    for (const { pack } of cases) {
      const { board, sight } = prepared(pack)
      expect(exploreStates(board, sight, 150), JSON.stringify(pack)).toMatchObject(
        referenceExploration(pack, 150),
      )
    }
  })
})

test('a forgetful search never overshoots, and learns its way to the best run', () => {
  const halls = seeds(CASES / 3).map((seed) =>
    hallPack(seed, { size: [6, 7], time: [6, 10], guards: [0, 1] }),
  )
  let lessons = 0
  for (const pack of [...halls, ...seeds(CASES / 3).map(crampedPack)]) {
    const { board, sight } = prepared(pack)
    const reachability = new Reachability(board, sight)
    const plan = {
      reachability,
      bounds: new Bounds(reachability, sight),
      sight,
      below: Infinity,
      greed: 1,
      budget: 3000,
    }
    const exact = search({ ...plan, landmarks: [] })
    if (exact.run?.cost !== exact.atLeast) continue
    const refinement = new Refinement(board, sight, true)
    for (; ; lessons++) {
      const { run, atLeast } = search({ ...plan, landmarks: refinement.landmarks, radii: refinement.radii })
      expect(atLeast, JSON.stringify(pack)).toBeLessThanOrEqual(exact.run.cost)
      if (!run || refinement.review(run)?.cost === atLeast) break
    }
  }
  expect(lessons).toBeGreaterThan(CASES / 20)
})

test.each([
  ['a solution behind boxes at two doors', 246, 'solved', 'Relaxed search'],
  ['one cluster of boxes that bars the way', 250, 'unsolvable', 'Projections'],
])('the later stages settle %s', (_, seed, verdict, stage) => {
  const pack = hallPack(seed)
  const { board, sight } = prepared(pack)
  const answer = solve(board, sight, BUNDLED_MODEL.solverNodeBudget)
  expect(answer).toMatchObject({ verdict, settled: true })
  expect(answer.log.at(-1).split(',')[0]).toBe(stage)
  if (answer.solution) expect(wins(pack, answer.solution)).toBe(true)
})

test('the novelty search solves a level that needs cover fetched; its run is shortened, but not called the shortest', () => {
  const pack = hallPack(5216, {
    boxes: [8, 8],
    guards: [2, 2],
    patrolSteps: [2, 3, 4],
    size: [9, 13],
    time: [16, 32],
  })
  const { board, sight } = prepared(pack)
  const { solution, optimal, log } = solve(board, sight, 300_000)
  expect(log.find((line) => line.includes('a run of'))).toMatch(/^Novelty search/)
  expect([wins(pack, solution), optimal]).toEqual([true, false])
  const first = Number(/a run of (\d+)/.exec(log.join())[1])
  expect(solution.length).toBeLessThan(first)
})

test('a cluster that bars the way is found where projections prove nothing', () => {
  const pack = drawPack(['.@..#.#..', '.#.B#O..#', '...b..b#.', '###.#####', '....EB..X', '....#....'], {
    timeDepth: 29,
    riftDelta: 2,
    watch: { range: 3, delay: 2 },
    tunnels: [{ target: [0, 2, 22] }],
    guards: [
      {
        route: [
          [4, 4],
          [3, 4],
          [3, 3],
        ],
      },
    ],
  })
  const { archetypes, instances } = pack.level
  archetypes.handcart = {
    ...archetypes.box,
    components: archetypes.box.components.filter(({ kind }) => kind !== 'Pushable'),
  }
  instances.find(({ id }) => id === 'box.2').archetype = 'handcart'
  expect(measure(pack, { solverNodeBudget: 300_000 }).verdict).toBe('unsolvable')
})

test('a search pays for comparing rivals, so that a crowd of them cannot outlast the budget', () => {
  const { board, sight } = prepared(drawPack(['@..#X', '...##'], { timeDepth: 6, riftDelta: 2 }))
  let made = 0
  const { nodes } = search({
    reachability: new Reachability(board, sight),
    bounds: { from: () => 0 },
    sight,
    landmarks: [...board.scenery.keys()],
    greed: 1,
    below: Infinity,
    budget: 20_000,
    onReach: () => made++,
  })
  expect(nodes).toBeGreaterThanOrEqual(20_000)
  expect(made).toBeLessThan(15_000)
})

describe('verdicts', () => {
  const corridor = () => drawPack(['#######', '@.b...X', '#####.#'], { timeDepth: 10 })

  test('a box that cannot be cleared is passed by going back to before it was pushed', () => {
    const { detail } = measure(drawPack(['@b..X'], { riftDelta: 2, timeDepth: 8 }))
    expect(detail).toEqual({
      optimal: true,
      solution: ['push east', 'push east', 'rift', 'move east', 'move east'],
    })
  })

  test('running out of budget is undecided, with no metrics', () => {
    const result = measure(corridor(), { solverNodeBudget: 1, surveyCap: 1 })
    expect(result).toMatchObject({ verdict: 'undecided', metrics: {} })
    expect(result.detail).toBeUndefined()
  })

  test('a kept run solves an undecided level, and is never called optimal', () => {
    const pack = corridor()
    pack.level.bestKnownSolution = measure(pack).detail.solution
    const { verdict, detail, summary } = measure(pack, { solverNodeBudget: 1, surveyCap: 1 })
    expect([verdict, detail]).toEqual(['solved', { optimal: false, solution: pack.level.bestKnownSolution }])
    expect(summary).toContain('kept run')
  })

  test.each([[['move east']], [['move north']], [['fly']]])(
    'the kept run %j is ignored, with a warning',
    (run) => {
      const pack = corridor()
      pack.level.bestKnownSolution = run
      const { verdict, warnings } = measure(pack, { solverNodeBudget: 1, surveyCap: 1 })
      expect([verdict, warnings.map(({ place }) => place)]).toEqual(['undecided', ['bestKnownSolution']])
    },
  )

  test('the solver’s budget does not move the metrics of a level that it settles', () => {
    expect(measure(corridor(), { solverNodeBudget: 2000 }).metrics).toEqual(measure(corridor()).metrics)
  })

  test('a ceiling beyond time 32 holds', () => {
    const late = { timeDepth: 70, start: { x: 0, y: 0, t: 61 }, riftDelta: 2, watch: { range: 1, delay: 2 } }
    const pack = drawPack(['@....X', '##E###'], late)
    expect(measure(pack).metrics).toMatchObject({ shortestSolutionLength: 6, requiredRiftCount: 1 })
  })
})
