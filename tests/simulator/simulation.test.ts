import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { mean, standardDeviation } from '#core/statistics/summary'
import { ASSUMPTIONS, drawLuck, SCENARIOS, SWEET_SPOT } from '#simulator/engine/children'
import { newPicker } from '#simulator/engine/controllers'
import { DEFAULT_GOAL, tunableSettings } from '#simulator/engine/goal'
import { measureSession } from '#simulator/engine/measures'
import { SCENARIO_COHORTS, simulatePopulation, summariseContender } from '#simulator/engine/population'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { contendersOf, runOf } from '#simulator/engine/runs'
import { simulateSession } from '#simulator/engine/session'
import { deadMonitor } from '#simulator/engine/settings'
import { DEFAULT_SETUP } from '#simulator/engine/setup'
import { inSweetSpot } from '#simulator/engine/sweet-spot'
import { tune } from '#simulator/engine/tune'
import { done, edited, quit, timed, WEEK } from './attempts'

const study = (changes) => ({
  cohorts: SCENARIO_COHORTS,
  assumptions: ASSUMPTIONS,
  sweetSpot: SWEET_SPOT,
  levels: 60,
  seed: 'test',
  ...changes,
})
const standard = { method: 'rules', rules: STANDARD }

describe('controllers', () => {
  function curve(method, attempts) {
    const controller = newPicker({ method, rules: STANDARD })
    return timed(attempts).map((attempt) => {
      controller.observe(attempt)
      return controller.next(0.5)
    })
  }

  test('the staircase climbs fast until its first miss', () => {
    const attempts = [done(45, 2), done(20), done(45.1), done(20), done(20, 3), quit(5)]
    expect(curve('staircase', attempts)).toEqual([33, 36, 32, 33, 29, 25])
  })

  // At a lead of ln 3 the expected score is 1.25 − 1/ln 3 = 0.340, and the first K is 1.
  test.each([
    [done(15), 35],
    [done(15, 3), 16],
    [done(90), 26],
    [quit(5), 20],
  ])('Elo after %j', (attempt, expected) => expect(curve('elo', [attempt])).toEqual([expected]))

  test('Elo moves further after a long break', () => {
    const settled = Array(40).fill(done(40))
    const drop = (gap) =>
      curve('elo', [...settled, done(1, 3, { gap })])
        .slice(-2)
        .reduce((before, after) => before - after)
    expect(drop(WEEK)).toBeGreaterThan(2 * drop(WEEK - 1))
  })

  test('the oracle stays 0.03 under the ability, within the bounds', () => {
    expect([0.5, 0, 1].map(newPicker({ method: 'oracle', rules: STANDARD }).next)).toEqual([47, 10, 90])
  })
})

describe('simulated children', () => {
  test.each([
    [done(9.99), false],
    [done(10), true],
    [done(45), true],
    [done(45.01), false],
    [quit(20), false],
  ])('%j in the sweet spot: %s', (attempt, expected) =>
    expect(inSweetSpot(SWEET_SPOT, attempt)).toBe(expected),
  )

  test('meet every controller with the same luck', () => {
    const pinned = edited({ 'bounds.minimum': 0.3, 'bounds.maximum': 0.3 })
    const attempts = (method) =>
      runOf({ ...DEFAULT_SETUP, rules: pinned, method }).map(({ attempt }) => attempt)
    for (const method of ['fixed', 'elo', 'staircase', 'oracle'])
      expect(attempts(method)).toEqual(attempts('rules'))
  })

  test('play a longer session just as they began a shorter one', () => {
    expect(runOf({ ...DEFAULT_SETUP, levels: 90 }).slice(0, 60)).toEqual(runOf(DEFAULT_SETUP))
  })

  test('come back from a break rusty, and in grace', () => {
    const turns = runOf({
      ...DEFAULT_SETUP,
      traits: { ...SCENARIOS.get('returning'), learningRate: 0 },
    }).slice(29, 34)
    expect(turns.map(({ ability }) => (turns[0].ability - ability).toFixed(3))).toEqual([
      '0.000',
      '0.200',
      '0.160',
      '0.128',
      '0.102',
    ])
    expect(turns.map(({ decision }) => decision.graceStep)).toEqual([0, 1, 2, 3, 0])
  })
})

describe('a population', () => {
  test('gives each controller its expected shares of sweet spots and quits', () => {
    const results = simulatePopulation(study({ children: 400 }), contendersOf(DEFAULT_SETUP))
    const expected = [
      [70.5, 5.0],
      [65.2, 7.0],
      [64.9, 3.8],
      [81.5, 4.1],
      [82.1, 3.7],
      [85.8, 3.3],
    ]
    for (const [at, [sweetSpot, quits]] of expected.entries()) {
      const { measures } = summariseContender(results, at)
      expect(Math.abs(100 * measures.sweetSpot.mean - sweetSpot)).toBeLessThan(1.5)
      expect(Math.abs(100 * measures.quits.mean - quits)).toBeLessThan(0.4)
    }
  })

  test('has the percentiles and intervals of its children, taken one by one', () => {
    const [{ id, traits }] = SCENARIO_COHORTS
    const results = simulatePopulation(study({ cohorts: [{ id, traits }], children: 200 }), [
      standard,
      standard,
    ])
    const sessions = Array.from({ length: 200 }, (_, at) =>
      simulateSession(standard, {
        traits,
        assumptions: ASSUMPTIONS,
        luck: drawLuck({ seed: 'test', cohort: id, child: at + 1 }, 60),
      }),
    )
    const last = sessions.map((turns) => turns[59].difficulty / 100).sort((a, b) => a - b)
    expect(results[0][0].difficulty[59]).toEqual([19, 49, 99, 149, 179].map((rank) => last[rank]))
    const shares = sessions.map(
      (turns) => turns.filter(({ attempt }) => inSweetSpot(SWEET_SPOT, attempt)).length / 60,
    )
    expect(summariseContender(results, 0).measures.sweetSpot).toMatchObject({
      mean: expect.closeTo(mean(shares), 9),
      high: expect.closeTo(mean(shares) + (1.96 * standardDeviation(shares)) / Math.sqrt(200), 5),
    })
    expect(summariseContender(results, 1).difference.sweetSpot).toEqual({ mean: 0, low: 0, high: 0 })
  })

  test('counts a swing from 0.15, and a child as stuck from half of the levels', () => {
    const measured = (curve) =>
      measureSession(
        STANDARD,
        curve.map((difficulty) => ({ difficulty, attempt: done(20), hints: [] })),
        SWEET_SPOT,
      )
    expect(measured([10, 10, 25, 39])).toMatchObject({ swings: 0.25, atFloor: 1, atCeiling: 0 })
    expect(measured([10, 90, 90, 90, 11])).toMatchObject({ swings: 0.4, atFloor: 0, atCeiling: 1 })
  })
})

describe('the tuner', () => {
  const small = study({ children: 25 })

  test('closes half of the way to the oracle on other seeds, within its default constraints', () => {
    const { rules, closed } = unwrap(tune(STANDARD, DEFAULT_GOAL, small))
    const contenders = [standard, { method: 'rules', rules }, { method: 'oracle', rules }]
    const results = simulatePopulation(study({ children: 200, seed: 'another' }), contenders)
    const [before, after, oracle] = contenders.map((_, at) => summariseContender(results, at).measures)
    const share =
      (after.sweetSpot.mean - before.sweetSpot.mean) / (oracle.sweetSpot.mean - before.sweetSpot.mean)
    expect(share).toBeGreaterThan(0.5)
    expect(Math.abs(closed - share)).toBeLessThan(0.1)
    expect(after.quits.mean).toBeLessThanOrEqual(before.quits.mean)
    expect(rules.quit.score).toBeLessThanOrEqual(-0.05)
    expect([rules.bounds, rules.rateLimit]).toEqual([STANDARD.bounds, STANDARD.rateLimit])
  })

  test('brings Elo within 2 points of the oracle on other seeds, within its default constraints', () => {
    const elo = PRESETS.get('elo')
    const { rules } = unwrap(tune(elo, DEFAULT_GOAL, study({ children: 100 })))
    const contenders = [
      { method: 'oracle', rules },
      { method: 'rules', rules },
      { method: 'rules', rules: elo },
    ]
    const results = simulatePopulation(study({ children: 400, seed: 'another' }), contenders)
    const [, tuned, before] = contenders.map((_, at) => summariseContender(results, at))
    expect(tuned.difference.sweetSpot.low).toBeGreaterThan(-0.02)
    expect(tuned.measures.quits.mean).toBeLessThanOrEqual(before.measures.quits.mean)
    expect([rules.bounds, rules.quit.step <= -0.05]).toEqual([elo.bounds, true])
  })

  test('aims at the goal’s sweet spot', () => {
    const sweetSpot = { from: 5, to: 20 }
    const { rules, unseen } = unwrap(tune(PRESETS.get('staircase'), DEFAULT_GOAL, { ...small, sweetSpot }))
    expect(rules.staircase.withinSeconds).toBeLessThan(25)
    expect(unseen.gain.sweetSpot.low).toBeGreaterThan(0.1)
  })

  test('moves a threshold far beyond its usual range for a long sweet spot', () => {
    const slow = study({
      children: 10,
      sweetSpot: { from: 100, to: 450 },
      assumptions: { ...ASSUMPTIONS, typicalSeconds: 220 },
    })
    const { rules, unseen } = unwrap(
      tune(PRESETS.get('staircase'), { ...DEFAULT_GOAL, quitsMayRise: true }, slow),
    )
    expect(rules.staircase.withinSeconds).toBeGreaterThan(200)
    expect(unseen.oracle.sweetSpot.mean - unseen.after.sweetSpot.mean).toBeLessThan(0.05)
  })

  test('takes the monitor signal along when it moves the slow one below it', () => {
    const locked = tunableSettings(STANDARD).flatMap(({ path }) => (path === 'time.slowOver' ? [] : path))
    const { rules, changes } = unwrap(tune(STANDARD, { ...DEFAULT_GOAL, locked }, small))
    expect(rules.time.slowOver).toBeLessThan(STANDARD.time.monitorOver)
    expect(changes.map(({ setting }) => setting.path)).toEqual(['time.slowOver', 'time.monitorOver'])
    expect(deadMonitor(rules)).toBeUndefined()
  })

  test('changes only what is unlocked, and keeps the quit penalty asked for', () => {
    const locked = tunableSettings(STANDARD)
      .map(({ path }) => path)
      .filter((path) => path !== 'quit.score')
    const { changes } = unwrap(
      tune(STANDARD, { ...DEFAULT_GOAL, locked, minQuitPenalty: 0.2, quitsMayRise: true }, small),
    )
    expect(changes.map(({ setting }) => setting.path)).toEqual(['quit.score'])
    expect(changes[0].to).toBeLessThanOrEqual(-0.2)
    expect(changes[0].to).toBeGreaterThan(-0.3)
  })

  test('keeps to a cap on the floor that it would otherwise pass', () => {
    const struggling = study({ cohorts: SCENARIO_COHORTS.slice(0, 1), children: 60 })
    const atFloor = (maxAtFloor) =>
      unwrap(tune(STANDARD, { ...DEFAULT_GOAL, maxAtFloor }, struggling)).unseen.after.atFloor.mean
    expect(atFloor(1)).toBeGreaterThan(0.15)
    expect(atFloor(0.15)).toBeLessThanOrEqual(0.15)
  })

  test('reports a constraint that it cannot meet, and refuses one that contradicts a lock', () => {
    const goal = { ...DEFAULT_GOAL, locked: tunableSettings(STANDARD).map(({ path }) => path) }
    const { constraints } = unwrap(tune(edited({ 'quit.score': -0.6 }), { ...goal, maxAtFloor: 0 }, small))
    expect(constraints.map(({ met }) => met)).toEqual([true, false])
    expect(tune(STANDARD, { ...goal, minQuitPenalty: 0.4 }, small).problems[0].place).toBe('quit.score')
  })
})
