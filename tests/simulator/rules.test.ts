import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseJsonWith } from '#core/parse-json'
import { describeProblem, unwrap } from '#core/result'
import { withMethod } from '#simulator/engine/controllers'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { ruleSetSchema } from '#simulator/engine/rule-schema'
import { runOf } from '#simulator/engine/runs'
import { deadMonitor, settingsOf, withField, withSetting } from '#simulator/engine/settings'
import { DEFAULT_SETUP, makeSetupToken, parseSetupToken } from '#simulator/engine/setup'
import { traitsSchema } from '#simulator/engine/traits'
import { decisions, done, edited } from './attempts'

const frozen = (name) => readFileSync(`tests/frozen/adaptive/${name}`, 'utf8')

describe('a rule set', () => {
  test.each([
    ['bounds.minimum', 0.95, 'bounds.minimum: The minimum (0.95) is above the maximum (0.9).'],
    ['bounds.start', 0.05, 'bounds.start: The start (0.05) is outside the bounds'],
    ['time.fastUnder', 61, 'time.fastUnder: A level could be both fast'],
    ['time.slowOver', 30, '“Monitor over” (45 s) can only fire if it is below “Slow is over” (30 s)'],
    ['time.monitorOver', 60, '“Monitor over” (60 s) can only fire'],
    ['method', 'irt', 'method: Expected "signals", "staircase" or "elo"'],
    ['mistakes.fewUpTo', 3, 'mistakes.fewUpTo: A level’s mistakes could be both'],
    ['hints.gentleAfter', 20, 'hints.specificAfter: The specific hint must come after'],
    ['hints.verySpecificAfter', 20, 'hints.verySpecificAfter: The very specific hint must come after'],
    ['quit.score', 0.3, 'quit.score: Expected at most 0, but found 0.3.'],
    ['streak.score', 0.155, 'streak.score: Expected whole hundredths'],
    ['rateLimit.levels', 0, 'rateLimit.levels: Expected at least 1'],
    [
      'activities.numbers.bands.0.from',
      0.1,
      'activities.numbers.bands[0].from: The first band must start at 0',
    ],
    ['activities.numbers.bands.2.from', 0.4, 'activities.numbers.bands[2].from: A band must start above'],
    ['activities.colours.bands.0.mostFilled', 10, 'bands[0].mostFilled: A 3 × 3 grid has no room for 10'],
    ['activities.colours.bands.0.mostFilled', 1, 'bands[0].mostFilled: The most filled cells (1) are below'],
    ['formatVersion', 2, 'formatVersion: Expected 1'],
  ])('refuses %s = %s', (path, value, message) => {
    expect(withSetting(STANDARD, path, value).problems.map(describeProblem)).toEqual([
      expect.stringContaining(message),
    ])
  })

  test.each([...PRESETS])('%s has a slider for each of its thresholds and steps', (_id, rules) => {
    const { formatVersion: _, revision: __, activities: ___, ...groups } = rules
    const numbers = Object.entries(groups).flatMap(([group, fields]) =>
      Object.entries(fields).flatMap(([field, value]) =>
        typeof value === 'number' ? `${group}.${field}` : [],
      ),
    )
    expect(
      settingsOf(rules)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(numbers.sort())
  })

  test('that was stored with a monitor that cannot fire opens, and can be edited and mended', () => {
    const stored = unwrap(withField(STANDARD, 'time.slowOver', 30))
    expect(deadMonitor(edited({ 'quit.score': -0.1, 'time.monitorOver': 44 }, stored))).toContain('(44 s)')
    expect(deadMonitor(edited({ 'time.monitorOver': 29 }, stored))).toBeUndefined()
  })

  test('keeps its bounds and activities under another method, and none of the old method’s numbers', () => {
    const changes = { 'bounds.maximum': 0.8, 'pause.seconds': 20, 'activities.numbers.bands.1.range': 8 }
    expect(withMethod(edited({ ...changes, 'quit.score': -0.1 }), 'elo')).toEqual(
      edited(changes, PRESETS.get('elo')),
    )
  })

  test('saved in the first format still opens, and keeps unknown fields through an edit', () => {
    const rules = edited(
      { 'quit.score': -0.2 },
      unwrap(parseJsonWith(ruleSetSchema, frozen('rule-set.v1.json'))),
    )
    expect(rules.time.comment).toBe('kept')
    expect(decisions([done(20), done(20), done(20)], rules)[2].profile.difficulty).toBe(37)
  })
})

test('a child saved in the first format still opens', () => {
  expect(unwrap(parseJsonWith(traitsSchema, frozen('child.v1.json')))).toMatchObject({
    ability: 0.7,
    breakAfter: 12,
  })
})

describe('a link', () => {
  test('gives back the whole setup', () => {
    const rules = {
      ...edited({ 'streak.score': 0.02, 'activities.numbers.bands.1.range': 8 }),
      name: 'Süß ✓',
    }
    const setup = {
      ...DEFAULT_SETUP,
      rules,
      seed: 'x/y&z',
      rivals: ['elo', rules],
      traits: { ...DEFAULT_SETUP.traits, wobble: 0.2 },
    }
    const token = makeSetupToken(setup)
    expect(token).toMatch(/^[\w.-]+$/)
    expect(unwrap(parseSetupToken(token))).toEqual(setup)
  })

  test.each(['elo', 'staircase'])('gives back %s rules with no field of the standard ones', (id) => {
    for (const rules of [PRESETS.get(id), edited({ 'quit.step': -0.2 }, PRESETS.get(id))])
      expect(unwrap(parseSetupToken(makeSetupToken({ ...DEFAULT_SETUP, rules }))).rules).toEqual(rules)
  })

  test('made in the first format still gives the same run', () => {
    for (const { token, difficulties } of JSON.parse(frozen('links.v1.json'))) {
      expect(
        runOf(unwrap(parseSetupToken(token)))
          .map(({ difficulty }) => difficulty)
          .join(' '),
      ).toBe(difficulties)
    }
  })

  test.each([
    [
      'cut short',
      makeSetupToken({ ...DEFAULT_SETUP, seed: 'a long enough seed' }).slice(0, -6),
      'damaged or cut short',
    ],
    ['from a later version', '2.abc', 'newer version'],
    ['too long', `1.${'A'.repeat(30_000)}`, 'too long'],
    ['out of range', makeSetupToken({ ...DEFAULT_SETUP, levels: 1e9 }), 'levels: Expected at most 200'],
  ])('that is %s says so', (_, token, message) => {
    expect(describeProblem(parseSetupToken(token).problems[0])).toContain(message)
  })

  test('with any damage gives a setup or a cause', () => {
    const token = makeSetupToken({ ...DEFAULT_SETUP, rules: edited({ 'quit.score': -0.1 }), levels: 9 })
    fc.assert(
      fc.property(fc.nat(token.length), fc.string({ maxLength: 3 }), (at, noise) => {
        const read = parseSetupToken(token.slice(0, at) + noise + token.slice(at + 1))
        return read.ok ? runOf(read.value).length === read.value.levels : read.problems[0].cause.length > 0
      }),
      { seed: 3, numRuns: 300 },
    )
  })
})
