import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createController, presets } from '#adaptive/index'
import { ruleSetSchema } from '#simulator/engine/rule-schema'
import { done, edited, quit, timed } from '../simulator/attempts'
import { randomAttempts } from './play'

const MEMORY = {
  name: 'Memory',
  bands: [
    { from: 0, pairs: 3, theme: 'farm' },
    { from: 0.4, pairs: 6, theme: 'sea' },
  ],
}

function after(attempts, rules = presets.standard) {
  const controller = createController(rules)
  for (const attempt of timed(attempts)) controller.record(attempt)
  return controller
}

function curve(rules, attempts) {
  const controller = createController(rules)
  return attempts.map((attempt) => {
    controller.record(attempt)
    return controller.difficulty
  })
}

const good = [done(20), done(20), done(20)]

test('three good levels give 0.40, and a quit then 0.10', () => {
  const controller = createController(presets.standard)
  const steps = timed([...good, quit(5)]).map((attempt) => [
    controller.record(attempt),
    controller.difficulty,
  ])
  expect(steps).toEqual([
    ['too-few-levels', 0.3],
    ['too-few-levels', 0.3],
    ['adjusted', 0.4],
    ['quit', 0.1],
  ])
})

test('Elo agrees with the formula in logits', () => {
  for (let seed = 0; seed < 20; seed++) {
    const attempts = randomAttempts(seed, 200)
    let [theta, n, end] = [8 * 0.3 + Math.log(3), 0, Infinity]
    const pick = () => Math.min(90, Math.max(10, Math.round((100 * (theta - Math.log(3))) / 8))) / 100
    const expected = attempts.map(({ startedAt, duration, mistakes, quit: gaveUp }) => {
      if (startedAt - end >= 168 * 3_600_000) n = Math.min(n, 5)
      const x = theta - 8 * pick()
      const score = gaveUp ? -0.5 : Math.max(0, 1 - duration / 60) * (mistakes > 2 ? -1 : 1)
      theta += (0.25 + 0.75 * Math.exp(-n++ / 8)) * (score - 1 / Math.tanh(x) + 1 / x)
      end = startedAt + Math.round(duration * 1000)
      return pick()
    })
    expect(curve(presets.elo, attempts)).toEqual(expected)
  }
})

test.each([
  [
    'staircase',
    { 'staircase.firstUp': 0.1, 'staircase.withinSeconds': 20 },
    [done(20), done(21)],
    [0.4, 0.36],
  ],
  [
    'staircase',
    { 'staircase.mistakesUpTo': 0, 'quit.step': -0.1 },
    [done(9, 1), quit(9), done(9)],
    [0.26, 0.16, 0.17],
  ],
  ['elo', { 'elo.earlyGain': 0 }, [quit(5)], [0.27]],
  ['elo', { 'elo.earlyGain': 0, 'quit.step': -0.05 }, [quit(5)], [0.25]],
  ['elo', { 'quit.step': -0.05 }, [quit(5)], [0.2]],
])('%s with %j', (preset, changes, attempts, expected) => {
  expect(curve(edited(changes, presets[preset]), timed(attempts))).toEqual(expected)
})

test('a clock that is set back does not hold off adjustments', () => {
  const attempts = timed([...good, ...good]).map((attempt, at) => ({
    ...attempt,
    startedAt: attempt.startedAt - (at < 3 ? 0 : 365 * 86_400_000),
  }))
  expect(curve(presets.standard, attempts).at(-1)).toBe(0.6)
})

test('it gives the parameters of bundled and own activities', () => {
  const rules = edited({ 'activities.own': [MEMORY] })
  const parametersOf = (controller) =>
    ['colours', 'labyrinth', 'numbers', 'Memory'].map(controller.parameters)
  expect(parametersOf(after([], rules))).toEqual([
    { gridSize: 3, colourCount: 3, fewestFilled: 3, mostFilled: 5 },
    { decisionPoints: 8, pathWidth: 60 },
    { range: 5 },
    { pairs: 3, theme: 'farm' },
  ])
  expect(parametersOf(after(good, rules)).slice(1)).toEqual([
    { decisionPoints: 9, pathWidth: 44 },
    { range: 7 },
    { pairs: 6, theme: 'sea' },
  ])
  expect(() => after([], rules).parameters('maze')).toThrow(
    'activity: expected colours or labyrinth or numbers or Memory, but found "maze"',
  )
})

test('it gives hints with their messages', () => {
  const controller = after([])
  expect([9.9, 10, 20, 30].map((seconds) => controller.idleHint(seconds, 'colours')?.message.en)).toEqual([
    undefined,
    'You can do it!',
    'Which colour is still missing?',
    'Look over here!',
  ])
  expect([controller.mistakeHint(2), controller.mistakeHint(3, 'constructor')]).toEqual([
    undefined,
    { level: 'specific', cause: 'mistakes', message: presets.standard.messages.gentle },
  ])
  expect([29.9, 30, 60].map((seconds) => controller.longPauses(seconds))).toEqual([0, 1, 2])
  const histories = [[], [3], [2, 2, 1], [2, 1], [9, ...Array(10).fill(1)]]
  expect(histories.map((each) => after(each.map((count) => done(20, count))).openingHint()?.cause)).toEqual([
    undefined,
    'last-level',
    'frequency',
    undefined,
    undefined,
  ])
})

test.each([
  ['idleHint', undefined, 'seconds: expected a number from 0 to 1000000000, but found undefined'],
  ['idleHint', 12n, 'seconds: expected a number from 0 to 1000000000, but found bigint'],
  ['longPauses', -5, 'seconds: expected a number from 0 to 1000000000, but found -5'],
  ['mistakeHint', 'colours', 'mistakes: expected a whole number from 0 to 1000000000, but found "colours"'],
])('%s refuses %s', (method, value, message) => expect(() => after([])[method](value)).toThrow(message))

describe('a saved state', () => {
  test('goes on within new bounds, and under another method', () => {
    const saved = after(good).save()
    const raised = edited({ 'bounds.start': 0.6, 'bounds.minimum': 0.5 })
    expect(createController(raised, saved).difficulty).toBe(0.5)
    const stairs = createController(presets.staircase, saved)
    stairs.record(timed(good)[0])
    expect(stairs.save()).toMatchObject({ method: 'staircase', difficulty: 0.43, mistakes: [0, 0, 0, 0] })
  })

  test('shares nothing with the controller, and neither do the rules', () => {
    const rules = structuredClone(presets.staircase)
    const controller = createController(rules)
    const saved = controller.save()
    rules.staircase.firstUp = 0.5
    controller.record(timed([done(20, 1)])[0])
    expect([controller.difficulty, saved.mistakes]).toEqual([0.33, []])
  })

  test('of the first format goes on as it did, under the rules of that format', () => {
    const cases = JSON.parse(readFileSync('tests/frozen/adaptive/states.v1.json', 'utf8'))
    expect(cases.map(({ saved }) => saved.method)).toEqual(['signals', 'staircase', 'elo'])
    for (const { rules, saved, attempts, difficulties } of cases) {
      const controller = createController(ruleSetSchema.parse(rules), saved)
      const seen = attempts.map((attempt) => controller.record(attempt) && controller.difficulty)
      expect([seen, controller.parameters('Memory').theme]).toEqual([difficulties, expect.any(String)])
    }
  })

  test.each([
    ['text', () => '{}', 'saved: expected an object, but found "{}"'],
    ['empty', () => ({}), 'saved.formatVersion: expected 1, but found undefined'],
    ['from a later version', (saved) => ({ ...saved, formatVersion: 2 }), 'saved.formatVersion: expected 1'],
    [
      'in percent',
      (saved) => ({ ...saved, difficulty: 40 }),
      'saved.difficulty: expected whole hundredths from 0 to 1',
    ],
    [
      'cut short',
      (saved) => ({ ...saved, windowSize: undefined }),
      'saved.windowSize: expected a whole number',
    ],
    ['of no method', (saved) => ({ ...saved, method: 'toString' }), 'saved.method: expected signals or'],
  ])('that is %s is refused', (_, damage, message) => {
    expect(() => createController(presets.standard, damage(after(good).save()))).toThrow(message)
  })
})

test.each([
  [{ duration: -1 }, 'attempt.duration: expected a number from 0 to 1000000000, but found -1'],
  [{ duration: '20' }, 'attempt.duration: expected a number from 0 to 1000000000, but found "20"'],
  [{ startedAt: NaN }, 'attempt.startedAt: expected a number'],
  [{ startedAt: new Date(0) }, 'attempt.startedAt: expected a number'],
  [{ mistakes: 1.5 }, 'attempt.mistakes: expected a whole number'],
  [{ longPauses: undefined }, 'attempt.longPauses: expected a whole number'],
  [{ quit: 'false' }, 'attempt.quit: expected true or false, but found "false"'],
])('an attempt with %j is refused, and changes nothing', (fault, message) => {
  const controller = after(good)
  const saved = controller.save()
  expect(() => controller.record({ ...timed(good)[0], ...fault })).toThrow(message)
  expect(controller.save()).toEqual(saved)
})

describe('bad rules', () => {
  const { standard } = presets
  test.each([
    [undefined, 'rules: expected an object, but found undefined'],
    [{ ...standard, method: 'irt' }, 'rules.method: expected signals or staircase or elo, but found "irt"'],
    [{ ...standard, method: 'elo' }, 'rules.elo: expected an object'],
    [
      { ...standard, bounds: { ...standard.bounds, minimum: 0.5 } },
      'rules.bounds.start: expected at least bounds.minimum (0.5), but found 0.3',
    ],
  ])('are refused by name', (rules, message) => expect(() => createController(rules)).toThrow(message))

  function* mutations(value) {
    if (typeof value === 'number')
      yield* [value + 0.005, value - 1, value + 1, value * 3, -value, 0, 1e7, NaN, String(value)]
    else if (typeof value === 'object')
      for (const [key, inner] of Object.entries(value))
        for (const other of mutations(inner))
          yield Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other }
    yield* [undefined, null, 7]
  }

  test.each(Object.entries(presets))('made from %s are those that the studio refuses', (_, preset) => {
    const loads = (rules) => {
      try {
        return Boolean(createController(rules))
      } catch (error) {
        expect(error.message).toMatch(/^rules[\w.]*: expected .+, but found /)
        return false
      }
    }
    const all = [...mutations(preset)]
    expect(all.filter((rules) => loads(rules) !== ruleSetSchema.safeParse(rules).success)).toEqual([])
    expect(all.filter(loads).length).toBeGreaterThan(100)
  })
})
