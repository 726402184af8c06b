import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { itemFindings } from '#core/item-findings'
import { rate, rubricOf } from '#core/rating'
import { resolveTier } from '#core/standing'
import { engine } from '#games/own/engine/engine'
import { SURVEY_STATES } from '#games/own/engine/solver/survey'
import { game } from '#games/own/game'
import { levelOf, measure, modelOf } from './levels'
import { sandbox } from './sandbox'

const GRAPH = `export default ({ record: { edges, wins, estimates } }) => ({
  start: 0,
  moves: (node) => edges[node].map((next) => ['to ' + next, next]),
  won: (node) => wins.includes(node),
  estimate: estimates && ((node) => estimates[node]),
})`

const measureGraph = (record, maxStates) => measure(levelOf([], { record }), GRAPH, maxStates)

/** Relaxes every edge until nothing changes. */
function movesLeftIn({ edges, wins }) {
  let left = edges.map((_, node) => (wins.includes(node) ? 0 : Infinity))
  for (let round = 0; round < edges.length; round++) {
    const before = left
    left = edges.map((nexts, node) => Math.min(before[node], ...nexts.map((next) => before[next] + 1)))
  }
  return left
}

function exhaustive(graph) {
  const left = movesLeftIn(graph)
  if (left[0] === Infinity) return { verdict: 'unsolvable' }
  const solution = []
  let [offered, forced] = [0, 0]
  for (let node = 0; left[node] > 0;) {
    const sooner = left[node] - 1
    const best = graph.edges[node].filter((next) => left[next] === sooner)
    offered += graph.edges[node].length
    forced += Number(best.length === 1)
    node = best[0]
    solution.push(`to ${node}`)
  }
  const met = new Set([0])
  for (const node of met) for (const next of graph.edges[node]) met.add(next)
  const metrics = {
    solutionLength: left[0],
    statesExplored: [...met].findIndex((node) => left[node] === 0),
    branching: offered / (left[0] || 1),
    forcedShare: forced / (left[0] || 1),
  }
  return { verdict: 'solved', metrics, detail: { solution, optimal: true } }
}

const listOf = (value, length) => fc.array(value, { minLength: length, maxLength: length })

/** Moves go a short way, so that solutions are long enough to have shortcuts. */
const graphs = fc.integer({ min: 1, max: 24 }).chain((size) =>
  fc.record({
    edges: listOf(fc.array(fc.integer({ min: -2, max: 4 }), { minLength: 1, maxLength: 4 }), size).map(
      (hops) =>
        hops.map((some, node) => some.map((hop) => node + hop).filter((next) => next >= 0 && next < size)),
    ),
    wins: fc.subarray([size - 1, size - 3], { minLength: 1 }),
    shares: listOf(fc.constantFrom(0, 0.4, 1), size),
  }),
)

/** Each state gets its own share of the truth, so the estimate is admissible and seldom consistent. */
const admissible = (graph) => movesLeftIn(graph).map((left, node) => left * graph.shares[node] || 0)

describe('on random graphs', () => {
  const check = (test) => fc.assert(fc.asyncProperty(graphs, test), { seed: 1, numRuns: 150 })

  test('the answer is that of an exhaustive search, with and without an estimate', () =>
    check(async (graph) => {
      for (const estimates of [undefined, admissible(graph)]) {
        expect(await measureGraph({ ...graph, estimates })).toMatchObject({
          ...exhaustive(graph),
          warnings: [],
        })
      }
    }))

  test('an estimate that is too high changes no answer', () =>
    check(async (graph) => {
      const estimates = graph.shares.map((share) => (share === 1 ? Infinity : 20 * share))
      expect(await measureGraph({ ...graph, estimates })).toMatchObject(exhaustive(graph))
    }))

  test('a small budget gives the same answer, or a true bound', () =>
    check(async (graph) => {
      const { verdict, metrics, detail } = await measureGraph({ ...graph, estimates: admissible(graph) }, 6)
      if (verdict === 'undecided') expect(detail.atLeast).toBeLessThanOrEqual(movesLeftIn(graph)[0])
      else expect({ verdict, metrics, detail }).toMatchObject(exhaustive(graph))
    }))
})

describe('dead ends', () => {
  // 1 is a pit, 2 and 5 are a loop, and 3 leads to a win by way of 4.
  const graph = { edges: [[1, 2, 3], [], [5], [4], [6], [2], []], wins: [6] }

  test('are the states that lead to no win', async () => {
    expect((await measureGraph(graph)).metrics).toMatchObject({ statesExplored: 6, deadEndShare: 3 / 6 })
  })

  test('include a way that outruns the survey only if the estimate gives it up', async () => {
    const long = { edges: [[1, 2], [3], [], [4], []], wins: [2] }
    expect((await measureGraph(long)).metrics.deadEndShare).toBe(0)
    const estimates = [1, Infinity, 0, Infinity, Infinity]
    expect((await measureGraph({ ...long, estimates })).metrics.deadEndShare).toBe(1 / 2)
  })
})

describe('on a plane without end', () => {
  const plane = (estimate = 'undefined') => `export default () => ({
    start: [0, 0],
    moves: ([x, y]) => [['right', [x + 1, y]], ['up', [x, y + 1]]],
    won: ([x, y]) => x === 80 && y === 80,
    estimate: ${estimate},
  })`
  const exact = '([x, y]) => (x > 80 || y > 80 ? Infinity : 160 - x - y)'

  test('the budget ends the search with a bound', async () => {
    const measurement = await measure(levelOf(['.']), plane(), 55)
    expect(measurement).toMatchObject({ verdict: 'undecided', detail: { atLeast: 10 }, metrics: { '.': 1 } })
    expect(measurement.transient).toBeUndefined()
  })

  test('neither an estimate nor the budget moves a metric that has weight', async () => {
    const metrics = { solutionLength: 160, statesExplored: SURVEY_STATES, branching: 2, forcedShare: 0.5 }
    const detail = { solution: [...Array(80).fill('right'), ...Array(80).fill('up')], optimal: true }
    expect(await measure(levelOf([]), plane())).toMatchObject({ metrics, detail })
    expect(await measure(levelOf([]), plane(exact), 500)).toMatchObject({ metrics, detail })
  })

  test.each([
    [500, false],
    [20_000, true],
  ])('with an estimate that is too high and %i states, optimal is %s', async (maxStates, optimal) => {
    const { detail, warnings } = await measure(
      levelOf([]),
      plane(`(state) => 2 * (${exact})(state)`),
      maxStates,
    )
    expect(detail).toMatchObject({ optimal, line: 5 })
    expect(warnings).toMatchObject([{ cause: 'estimate(state) gave 2 for a state that wins in 1 move' }])
  })
})

test.each([
  [{ par: 3, moveLimit: 3 }, 99, []],
  [{ par: 5 }, 99, ['Its par is 5, but it can be won in 3 moves']],
  [{ par: 2 }, 99, ['Its par of 2 cannot be reached, as it takes 3 moves']],
  [{ moveLimit: 2 }, 99, ['Its move limit of 2 cannot be met, as it takes 3 moves']],
  [{ par: 9, moveLimit: 1 }, 1, ['Its move limit of 1 cannot be met, as it takes at least 2 moves']],
])('a level of three moves with %j and a budget of %i', async (stated, maxStates, causes) => {
  const content = levelOf(['@..E'], stated)
  const rubric = rubricOf(game, modelOf({ template: 'maze' }, maxStates))
  const rating = rate(rubric, await engine.measure(content, rubric.model, sandbox))
  const findings = itemFindings(resolveTier({ item: { name: 'Hall', content }, rating, rubric }))
  expect(findings.filter(({ code }) => code !== 'item/undecided')).toMatchObject(
    causes.map((cause) => ({
      code: 'item/par-differs',
      severity: 'warning',
      message: expect.stringContaining(cause),
    })),
  )
})

test.each([
  [['#@$.#'], {}, []],
  [['#@*#'], {}, ['not-trivial']],
  [['#@$ .#'], { moveLimit: 1 }, ['move-limit']],
])('%j with %j fails the gates %j', async (rows, stated, failed) => {
  const { gates } = await measure(levelOf(rows, stated), { template: 'sokoban' })
  expect(gates.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(failed)
})

test('a trace gives the verdict, the metrics and each move', async () => {
  const trace = await engine.trace(levelOf(['@.', '.E']), modelOf({ template: 'maze' }), sandbox)
  expect(trace).toMatch(/^Test: Solved in 2 moves, the fewest possible\.\n\nRules: the Maze template\./)
  expect(trace).toContain('Forced moves: 0.5')
  expect(trace).toContain('1. down (2 on offer, 2 equally good)\n2. right (2 on offer, forced)\n\n..\n.@')
})
