import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseJsonWith } from '#core/parse-json'
import { unwrap } from '#core/result'
import { ASSUMPTIONS, drawLuck, DRAWS_PER_LEVEL } from '#simulator/engine/children'
import { bent, unbent } from '#simulator/engine/curves'
import { evaluatePosterior } from '#simulator/engine/fit/estimate'
import { childrenOf, populationSchema } from '#simulator/engine/fit/fitted-population'
import { ASSUMED_CURVES } from '#simulator/engine/fit/forecast'
import { sampleOf } from '#simulator/engine/fit/histories'
import { numbersOf } from '#simulator/engine/fit/numbers'
import { priorFor } from '#simulator/engine/fit/parameters'
import { importLog } from '#simulator/engine/log/import'
import { SCENARIO_COHORTS, simulatePopulation, summariseContender } from '#simulator/engine/population'
import { STANDARD } from '#simulator/engine/presets'
import { replayLog } from '#simulator/engine/replay'
import { attemptAt } from '#simulator/engine/response'
import { studyOf } from '#simulator/engine/runs'
import { sampleLog } from '#simulator/engine/sample-log'
import { DEFAULT_SETUP, makeSetupToken, parseSetupToken } from '#simulator/engine/setup'
import { STRESSES } from '#simulator/engine/stresses'
import { GENERATORS, logOf, luckFrom, POLICIES, trueShare } from './other-children'
import { fitOf, populationOf, predictedShares } from './predict'

const LOG_NORMAL = GENERATORS['Log-normal, learning, pauses']
const smallLog = (policy = 'random', children = 20, levels = 15) =>
  logOf(LOG_NORMAL, POLICIES[policy], { children, levels })
const changed = (attempts, change) => attempts.map((attempt, at) => ({ ...attempt, ...change(attempt, at) }))
const numbers = (population) => Object.fromEntries(numbersOf(population).map((number) => [number.id, number]))
const frozen = (name) => readFileSync(new URL(`../frozen/adaptive/${name}`, import.meta.url), 'utf8')
const FROZEN = unwrap(parseJsonWith(populationSchema, frozen('population.v1.json')))

describe('on children made by other formulas', () => {
  test.each([
    ['Gamma, curved, two humps', 'standard', ['fixed', 'staircase', 'elo']],
    ['Shifted, costly mistakes, tablets left on', 'staircase', ['fixed', 'standard', 'elo']],
    ['Straight lines, noise in seconds', 'staircase', ['fixed', 'standard', 'elo']],
    ['Very slow, tiring, noise over 1', 'random', ['standard', 'staircase']],
  ])('%s, logged under %s, are predicted within 4 points under %j', (name, logged, others) => {
    const population = populationOf(
      logOf(GENERATORS[name], POLICIES[logged], { children: 250, levels: 40, uneven: true }),
    )
    const [oracle, ...predicted] = predictedShares(population, ['oracle', ...others], 200)
    for (const [at, policy] of others.entries())
      expect(
        Math.abs(predicted[at] - trueShare(GENERATORS[name], POLICIES[policy], 1500)),
        policy,
      ).toBeLessThan(0.04)
    expect(oracle).toBeGreaterThan(Math.max(...predicted))
  })

  test('short sessions under an adaptive policy give the true slopes and spreads', () => {
    const population = populationOf(logOf(LOG_NORMAL, POLICIES.elo, { children: 1500, levels: 8 }))
    const fitted = numbers(population)
    expect(Math.abs(fitted.timeSlope.fitted - 2.1)).toBeLessThan(0.4)
    expect(Math.abs(fitted.mistakeSlope.fitted - 3.2)).toBeLessThan(0.5)
    expect(fitted.timeNoise.fitted).toBeCloseTo(0.72, 1)
    expect(fitted.paceSpread.fitted).toBeCloseTo(0.3, 1)
    expect(fitted.abilitySpread.fitted).toBeCloseTo(0.18, 1)
    expect(Math.abs(fitted.pauseSeconds.fitted - 30)).toBeLessThan(5)
  })

  test('skewed times do not flatten the slope under a policy that reads them', () => {
    const weibull = (luck) => {
      const [skill, pace] = [0.55 + 0.12 * luck.normal(), 0.3 * luck.normal()]
      return (difficulty) => ({
        duration: 45 * Math.exp(1.5 * (difficulty - skill) + pace) * luck.exponential() ** 0.65,
        mistakes: luck.poisson(0.6 * Math.exp(4 * (difficulty - skill))),
        longPauses: 0,
        quit: false,
      })
    }
    const { timeSlope } = numbers(populationOf(logOf(weibull, POLICIES.elo, { children: 500, levels: 40 })))
    expect(Math.abs(timeSlope.fitted - 1.5)).toBeLessThan(0.3)
  })

  test('two equal groups of children stay equal in five cohorts', () => {
    let children = 0
    const twoGroups = (luck) => {
      const skill = children++ % 2 ? 0.15 : 0.7
      return (difficulty) => ({
        duration: 30 * Math.exp(2.5 * (difficulty - skill) + 0.4 * luck.normal()),
        mistakes: luck.poisson(0.8 * Math.exp(4 * (difficulty - skill))),
        longPauses: 0,
        quit: false,
      })
    }
    const { cohorts } = populationOf(logOf(twoGroups, POLICIES.random, { children: 60, levels: 20 }))
    const [weakest, , middle, , strongest] = cohorts.map(({ ability }) => ability)
    expect((middle - weakest) / (strongest - weakest)).toBeCloseTo(0.5, 1)
  })

  test('a log that begins in mid-play, when difficulty already follows ability, gives the true slope', () => {
    const whole = logOf(LOG_NORMAL, POLICIES.staircase, { children: 300, levels: 80, seed: 4 })
    const { timeSlope } = numbers(populationOf(whole.filter((_, at) => at % 80 >= 35)))
    expect(Math.abs(timeSlope.fitted - 2.1)).toBeLessThan(0.5)
  })

  test('children left out are forecast better than by the assumed ones, and the charts match the log', () => {
    const { population, comparison } = unwrap(fitOf(smallLog('staircase', 150, 40)))
    const { children, attempts, logged, fitted, assumed } = population.heldOut
    expect([population.children, population.attempts, children, attempts]).toEqual([150, 6000, 30, 1200])
    expect(Math.abs(fitted.sweetSpotShare - logged.sweetSpotShare)).toBeLessThan(0.04)
    expect(assumed.childError).toBeGreaterThan(1.5 * fitted.childError)
    for (const bin of [...comparison.times, ...comparison.mistakes])
      expect(Math.abs(bin.fitted - bin.logged)).toBeLessThan(0.025)
  })
})

test('the gradient agrees with finite differences', () => {
  const { histories } = unwrap(sampleOf(smallLog('random', 12, 12), true))
  const prior = priorFor(histories, [])
  const luck = luckFrom(5)
  const parameters = prior.means.map((mean, at) => mean + 0.3 * prior.deviations[at] * luck.normal())
  const grids = histories.map(() => ({ mean: 0, deviation: 1 }))
  const origin = { ability: 0.4, firstDifficulty: { mean: 0.5, deviation: 0.2 } }
  const at = (point) => evaluatePosterior(histories, prior, { parameters: point, origin }, grids)
  for (const [index, slope] of at(parameters).gradient.entries()) {
    const [below, above] = [-1e-8, 1e-8].map(
      (step) => at(parameters.with(index, parameters[index] + step)).value,
    )
    expect(Math.abs((above - below) / 2e-8 - slope), `number ${index}`).toBeLessThan(
      1e-3 * (1 + Math.abs(slope)),
    )
  }
})

test.each([-3, -0.5, 0, 1e-5, 2])('a scale with the bend %d rises, and can be undone', (bend) => {
  const scale = { middle: 0.4, bend }
  for (let difficulty = -1; difficulty < 2; difficulty += 0.1) {
    expect(bent(scale, difficulty + 0.1)).toBeGreaterThan(bent(scale, difficulty))
    expect(unbent(scale, bent(scale, difficulty))).toBeCloseTo(difficulty, 6)
  }
})

test('the assumed curves play exactly as the assumed formulas do', () => {
  const child = {
    traits: SCENARIO_COHORTS[4].traits,
    luck: drawLuck({ seed: 1, cohort: 'any', child: 1 }, 200),
  }
  for (let level = 0; level < 200; level++) {
    const [formulas, curves] = [ASSUMPTIONS, { ...ASSUMPTIONS, curves: ASSUMED_CURVES }].map((assumptions) =>
      attemptAt({ ...child, assumptions }, level * DRAWS_PER_LEVEL, level / 120 - 0.9, 0),
    )
    expect(curves).toEqual({ ...formulas, duration: expect.closeTo(formulas.duration, 6) })
  }
})

describe('what a log cannot settle keeps its assumed value', () => {
  test.each([
    [
      'one difficulty',
      smallLog('fixed', 40),
      [],
      ['timeSlope', 'mistakeSlope', 'pauseSlope', 'quitSlope'],
      'Every attempt has the difficulty 0.30.',
    ],
    ['no quit', changed(smallLog(), () => ({ quit: false })), [], ['quitSlope'], 'No attempt has a quit.'],
    [
      'no column for mistakes',
      changed(smallLog(), () => ({ mistakes: 0 })),
      ['mistakes'],
      ['mistakeRate', 'mistakeSlope'],
      'The log has no column for mistakes.',
    ],
    [
      'short sessions',
      smallLog('random', 100, 4),
      [],
      ['learningRate'],
      'Most children play under 10 levels.',
    ],
  ])('%s', (_, attempts, unrecorded, ids, reason) => {
    const population = populationOf(attempts, unrecorded)
    expect(population.unsettled).toEqual(ids.map((id) => ({ id, reason })))
    for (const id of ids)
      expect(numbers(population)[id].fitted).toBeCloseTo(numbers(population)[id].assumed, 3)
  })
})

test.each([
  [smallLog('random', 1, 200), ['The log has 1 child, and a fit needs at least 5']],
  [
    smallLog('random', 4, 10),
    [
      'The log has 4 children, and a fit needs at least 5',
      'The log has 40 attempts with a difficulty, and a fit needs at least 100',
    ],
  ],
  [
    smallLog('random', 200, 1),
    ['The log has 0 children with more than one attempt, and a fit needs at least 5'],
  ],
  [
    changed(smallLog(), () => ({ quit: true })),
    ['The log has 0 completed levels with a time, and a fit needs at least 50'],
  ],
])('a thin log says what it lacks (%#)', (attempts, causes) => {
  expect(fitOf(attempts).problems.map(({ cause }) => cause)).toEqual(causes)
})

test.each([
  ['the least that is allowed', smallLog('standard', 5, 20)],
  [
    'one time for all',
    changed(smallLog(), () => ({ duration: 20, mistakes: 0, longPauses: 0, quit: false })),
  ],
  [
    'hours a level, each with pauses',
    changed(smallLog(), ({ duration }) => ({ duration: 500 * duration, longPauses: 40 })),
  ],
  [
    'hundreds of mistakes, and times of 0',
    changed(smallLog(), ({ mistakes, duration }, at) => ({
      mistakes: 150 * mistakes,
      duration: at % 7 ? duration : 0,
    })),
  ],
  ['a scale that runs backwards', changed(smallLog(), ({ difficulty }) => ({ difficulty: 1 - difficulty }))],
  ['quits on every hard level', changed(smallLog(), ({ difficulty }) => ({ quit: difficulty > 0.5 }))],
])('an odd log gives children who can be simulated: %s', (_, attempts) => {
  for (const share of predictedShares(populationOf(attempts), ['standard', 'elo', 'oracle'], 10))
    expect(share >= 0 && share <= 1).toBe(true)
})

test('a fit says when it rests on few children, and when it leaves out late attempts', () => {
  const { population, warnings } = unwrap(fitOf(smallLog('staircase', 5, 310)))
  expect(population.attempts).toBe(1500)
  expect(warnings).toEqual([
    expect.stringContaining('only 5 children'),
    expect.stringContaining('leaves out 50 later ones'),
  ])
})

test('a fit says when many times cannot have been play', () => {
  const log = changed(smallLog('random', 40), (_, at) => (at % 10 ? {} : { duration: 0, quit: false }))
  expect(unwrap(fitOf(log)).warnings).toEqual([expect.stringContaining('60 completions have a time of 0')])
})

test('the check takes no missing column for flawless play', () => {
  const completions = smallLog('standard', 200, 30).filter(({ quit }) => !quit)
  const log = changed(completions, () => ({ mistakes: 0, longPauses: 0 }))
  const { logged, fitted } = populationOf(log, ['mistakes', 'pauses', 'quits']).heldOut
  expect(Math.abs(fitted.medianSeconds / logged.medianSeconds - 1)).toBeLessThan(0.06)
  expect(Math.abs(fitted.sweetSpotShare - logged.sweetSpotShare)).toBeLessThan(0.03)
  expect(fitted).toMatchObject({ mistakes: 0, quitShare: 0 })
})

test('two attempts from each of many children settle the spreads', () => {
  const { timeSlope, timeNoise } = numbers(populationOf(smallLog('random', 2500, 2)))
  expect(Math.abs(timeSlope.fitted - 2.1)).toBeLessThan(0.4)
  expect(timeNoise.fitted).toBeCloseTo(0.72, 1)
})

test('tablets left on overnight move neither the typical time nor its noise', () => {
  const log = smallLog('random', 60, 30)
  const left = changed(log, (_, at) => (at % 50 === 0 ? { duration: 50_000, longPauses: 1600 } : {}))
  const [clean, spoilt] = [log, left].map((attempts) => populationOf(attempts).model)
  for (const number of ['typicalSeconds', 'timeNoise', 'pauseRate'])
    expect(Math.abs(spoilt[number] / clean[number] - 1), number).toBeLessThan(0.06)
})

test('the sample log follows the standard rules, and its population names no child', async () => {
  const { attempts } = unwrap(unwrap(await importLog(sampleLog())).result)
  expect(replayLog(STANDARD, attempts).map(({ difficulty }) => difficulty / 100)).toEqual(
    attempts.map(({ difficulty }) => difficulty),
  )
  const population = populationOf(attempts)
  expect(population.unsettled).toEqual([])
  expect(JSON.stringify(population)).not.toContain('simulated-')
})

describe('a population in the first format', () => {
  test('plays as it always did', () => {
    expect(
      predictedShares(FROZEN, ['standard', 'oracle'], 20).map((share) => Math.round(share * 6000)),
    ).toEqual([3024, 3846])
  })

  test('travels in a link, which then runs on it', () => {
    const setup = unwrap(parseSetupToken(makeSetupToken({ ...DEFAULT_SETUP, population: FROZEN })))
    expect(setup.population).toEqual(FROZEN)
    expect(studyOf(setup)).toMatchObject(childrenOf(FROZEN))
    expect(makeSetupToken({ ...setup, population: undefined })).toBe(makeSetupToken(DEFAULT_SETUP))
  })

  test('has an oracle that follows another sweet spot, while other controllers play as before', () => {
    const goal = { ...DEFAULT_SETUP.goal, sweetSpot: { from: 40, to: 160 } }
    const study = studyOf({ ...DEFAULT_SETUP, population: FROZEN, goal, children: 60 })
    const contenders = ['oracle', 'rules'].map((method) => ({ method, rules: STANDARD }))
    const [anew, stale] = [study, { ...study, ...childrenOf(FROZEN) }].map((each) => {
      const results = simulatePopulation(each, contenders)
      return contenders.map((_, at) => summariseContender(results, at).measures.sweetSpot.mean)
    })
    expect(anew[0]).toBeGreaterThan(Math.max(anew[1], stale[0] + 0.1))
    expect(anew[1]).toBeCloseTo(stale[1], 3)
  })

  test('keeps its curves under every changed assumption', () => {
    const study = studyOf({ ...DEFAULT_SETUP, population: FROZEN })
    for (const { apply } of STRESSES) expect(apply(study).assumptions.curves).toEqual(FROZEN.model.curves)
  })
})
