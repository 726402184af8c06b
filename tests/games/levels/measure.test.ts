import { describe, expect, test } from 'vitest'
import { rate, rubricOf } from '#core/rating'
import { parseWith } from '#core/schema'
import { engine } from '#games/levels/engine/engine'
import { BUNDLED_MODEL, settingsOf } from '#games/levels/engine/model'
import { game } from '#games/levels/game'
import frozen from '../../frozen/level-pack-1.json'
import { drawPack } from './draw'

const ranges = (...names) => Object.fromEntries(names.map((name) => [name, { min: 0, max: 10 }]))

/** Only the fields that the game itself knows. */
const { schemaVersion, scoreWeights, tierBounds, rampPolicy, overridePolicy } = BUNDLED_MODEL
const PLAIN_MODEL = {
  schemaVersion,
  modelVersion: 'plain',
  normalization: ranges(
    'shortestSolutionLength',
    'visitedNodes',
    'deadEndRatio',
    'requiredRiftCount',
    'requiredPushPullCount',
    'enemyExposureEvents',
    'paradoxFragilityCount',
    'timeDepth',
  ),
  scoreWeights,
  dimensionWeights: {
    branchVisitedNodes: 0.7,
    branchDeadEndRatio: 0.3,
    temporalRiftCount: 0.6,
    temporalTimeDepth: 0.4,
  },
  tierBounds,
  rampPolicy,
  overridePolicy,
}

describe('metrics', () => {
  const pack = drawPack(['@b..X', '.####', '#E###'], {
    riftDelta: 2,
    timeDepth: 8,
    watch: { range: 2, delay: 1 },
  })

  test('count what the solution does', () => {
    const { metrics, mechanics } = engine.measure(pack, BUNDLED_MODEL)
    expect(metrics).toMatchObject({
      shortestSolutionLength: 5,
      requiredRiftCount: 1,
      requiredPushPullCount: 2,
      operationDensity: 3 / 5,
      enemyExposureEvents: 0,
      // Of five open cells the enemy sees one, through the corner between two walls.
      watchedShare: 1 / 5,
      timeDepth: 8,
    })
    expect(mechanics).toEqual(['push', 'rift'])
  })

  test.each([
    [0, 0],
    [1, 1],
    [2, 3],
  ])('a margin of %i makes %i close calls', (exposureMargin, calls) => {
    const past = drawPack(['@...X', '.....', '..E..'], { watch: { range: 1, delay: 1 } })
    expect(engine.measure(past, { ...BUNDLED_MODEL, exposureMargin }).metrics.enemyExposureEvents).toBe(calls)
  })

  test('the exploration stops at the model’s cap', () => {
    expect(engine.measure(pack, { ...BUNDLED_MODEL, surveyCap: 3 }).metrics.visitedNodes).toBe(3)
  })

  test('the trace lists the search, each turn and the metrics', () => {
    expect(engine.trace(pack, BUNDLED_MODEL)).toMatch(
      /fewest possible[^]*Search[^]*shifts box\.1[^]*exit[^]*Time jumps: 1/,
    )
  })

  test.each([
    [['@..X'], false],
    [['@......X'], false],
    [['@..#...X', '........'], true],
  ])('%j is not trivial: %s', (rows, passed) => {
    expect(engine.measure(drawPack(rows), BUNDLED_MODEL).gates).toMatchObject([{ id: 'not-trivial', passed }])
  })
})

describe('models', () => {
  test.each([BUNDLED_MODEL, PLAIN_MODEL])('$modelVersion loads, and survives its own scoring', (model) => {
    const extended = { ...model, note: 'kept' }
    expect(parseWith(game.modelSchema, extended).value).toEqual(extended)
    expect(game.withScoring(extended, game.scoring(extended))).toEqual(extended)
  })

  test('a plain model takes the bundled settings, and gives the two added metrics no weight', () => {
    expect(settingsOf(PLAIN_MODEL)).toEqual(settingsOf(BUNDLED_MODEL))
    const metrics = {
      shortestSolutionLength: 5,
      visitedNodes: 100,
      deadEndRatio: 0,
      requiredRiftCount: 5,
      timeDepth: 10,
      enemyExposureEvents: 2,
      watchedShare: 1,
      requiredPushPullCount: 4,
      operationDensity: 1,
      paradoxFragilityCount: 1,
    }
    expect(rate(rubricOf(game, PLAIN_MODEL), { verdict: 'solved', metrics })).toMatchObject({
      score: 46,
      tier: 'normal',
      vector: {
        spatialPressure: 60,
        temporalPressure: 70,
        detectionPressure: 20,
        interactionComplexity: 40,
        paradoxRisk: 10,
      },
    })
  })

  test('an edited scoring is written to the model’s own fields', () => {
    const scoring = game.scoring(BUNDLED_MODEL)
    Object.assign(scoring.parts[3].metrics[1], { weight: 0.9, max: 0.7, scale: 'log' })
    expect(game.scoring(game.withScoring(BUNDLED_MODEL, scoring))).toEqual(scoring)
  })

  test.each([
    [{ tierBounds: { ...tierBounds, hard: { min: 60, max: 74 } } }, 'tierBounds'],
    [
      { normalization: { ...PLAIN_MODEL.normalization, timeDepth: { min: 5, max: 5 } } },
      'normalization.timeDepth',
    ],
    [{ dimensionWeights: BUNDLED_MODEL.dimensionWeights }, 'normalization.watchedShare'],
    [{ surveyCap: 0 }, 'surveyCap'],
  ])('a bad model is refused at its place (%#)', (fields, place) => {
    expect(parseWith(game.modelSchema, { ...PLAIN_MODEL, ...fields }).problems[0].place).toBe(place)
  })
})

test('a frozen pack keeps its score under its frozen model, and its kept run still counts', () => {
  const model = parseWith(game.modelSchema, frozen.model).value
  expect(rate(rubricOf(game, model), engine.measure(frozen.pack, model))).toMatchObject(frozen.rating)
  const starved = engine.measure(frozen.pack, { ...model, solverNodeBudget: 1, surveyCap: 1 })
  expect(starved.detail.solution).toEqual(frozen.pack.level.bestKnownSolution)
})
