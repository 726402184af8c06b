import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { makeJson } from '#core/json'
import { parseJsonWith } from '#core/parse-json'
import { unwrap } from '#core/result'
import { SCENARIOS } from '#simulator/engine/children'
import { describeContender, describeQuitBands, MONITOR_MEANING } from '#simulator/engine/glossary'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { runOf } from '#simulator/engine/runs'
import { makeChildFile, parseChildFile } from '#simulator/engine/saved-child'
import { withSetting } from '#simulator/engine/settings'
import { DEFAULT_SETUP } from '#simulator/engine/setup'
import { childFileSchema } from '#simulator/engine/traits'
import { makeVersusToken, parseVersusToken } from '#simulator/engine/versus'
import { chosenSliders, offeredSliders, withoutWhatIf } from '#simulator/engine/what-if'
import { longestShown, timeTicks } from '#simulator/ui/charts/time-axis'

const edit = (rules, path, value) => unwrap(withSetting(rules, path, value))

describe('a saved child', () => {
  const elsewhere = {
    ...DEFAULT_SETUP,
    cohort: 'struggling',
    traits: SCENARIOS.get('struggling'),
    seed: 'x',
    child: 7,
  }
  const chosen = (text, setup) => ({
    ...setup,
    ...parseChildFile(unwrap(parseJsonWith(childFileSchema, text))),
  })
  const frozen = (name) => readFileSync(`tests/frozen/adaptive/${name}`, 'utf8')

  test.each([...SCENARIOS])(
    'made from %s gives the same run, whatever was on show before',
    (cohort, traits) => {
      const setup = {
        ...DEFAULT_SETUP,
        cohort,
        traits: { ...traits, ability: 0.66 },
        seed: 'own',
        child: 123,
      }
      expect(chosen(makeJson(makeChildFile(setup)), elsewhere)).toEqual(setup)
    },
  )

  test('keeps its run from release to release', () => {
    expect(runOf(chosen(frozen('child-with-luck.v1.json'), elsewhere))).toEqual(runOf(DEFAULT_SETUP))
  })

  test('that names no luck always gives the run that it gave in a fresh simulator', () => {
    const text = frozen('child.v1.json')
    expect(chosen(text, elsewhere)).toEqual({ ...DEFAULT_SETUP, cohort: 'custom', traits: JSON.parse(text) })
  })

  test('with damaged luck is refused by name', () => {
    const text = frozen('child-with-luck.v1.json').replace('39', '0')
    expect(parseJsonWith(childFileSchema, text).problems[0].place).toContain('luck.child')
  })
})

describe('a rival in a link', () => {
  const own = [...PRESETS.values()].map((rules) => ({
    ...edit(rules, 'bounds.start', 0.42),
    name: 'Süß <b>',
  }))

  test.each([
    ...[...PRESETS.values(), ...own].map((rules) => ({ method: 'rules', rules })),
    ...['fixed', 'oracle'].map((method) => ({ method, rules: own[0] })),
  ])('comes back whole: $method, $rules.name', (rival) => {
    expect(unwrap(parseVersusToken(makeVersusToken(rival), own[0]))).toEqual(rival)
  })

  test.each([
    ['constructor', 'no rule set called “constructor”'],
    ['1.broken', 'damaged or cut short'],
  ])('called %s is refused', (token, cause) => {
    expect(parseVersusToken(token, STANDARD).problems[0].cause).toContain(cause)
  })
})

describe('what-if sliders', () => {
  const paths = (changes, oneChild, wanted = []) => {
    const setup = { ...DEFAULT_SETUP, ...changes }
    return chosenSliders(setup, offeredSliders(setup, oneChild), wanted).map(({ path }) => path)
  }

  test.each([...PRESETS])('of %s each move the curve', (_, rules) => {
    const setup = { ...DEFAULT_SETUP, rules, cohort: 'quit-prone', traits: SCENARIOS.get('quit-prone') }
    const curve = (changes) => runOf({ ...setup, ...changes }).map(({ difficulty }) => difficulty)
    const sliders = chosenSliders(setup, offeredSliders(setup, true), [])
    expect(sliders.map(({ path }) => path).slice(3)).toEqual(['ability'])
    for (const { path, min } of sliders.slice(0, 3))
      expect(curve({ rules: edit(rules, path, min) }), path).not.toEqual(curve({}))
  })

  test('are only those that the screen answers', () => {
    expect(paths({}, true, ['quit.score', 'elo.gain', 'ability', 'quit.score'])).toEqual([
      'quit.score',
      'ability',
    ])
    expect(paths({}, false, ['ability'])).toEqual([
      'streak.score',
      'mistakes.manyScore',
      'quit.score',
      'bounds.minimum',
    ])
    expect(paths({ method: 'oracle' }, true, ['quit.score'])).toEqual([
      'ability',
      'bounds.minimum',
      'bounds.start',
      'bounds.maximum',
    ])
  })

  test('go back to the start, but keep a child or rule set that was chosen since', () => {
    const rules = edit(STANDARD, 'quit.score', -0.1)
    const traits = { ...DEFAULT_SETUP.traits, ability: 0.9 }
    expect(withoutWhatIf({ ...DEFAULT_SETUP, rules, traits }, DEFAULT_SETUP)).toEqual(DEFAULT_SETUP)
    const others = { ...DEFAULT_SETUP, rules: PRESETS.get('elo'), traits: SCENARIOS.get('struggling') }
    expect(withoutWhatIf(others, DEFAULT_SETUP)).toEqual(others)
  })
})

describe('words for a room', () => {
  test.each([
    [PRESETS.get('as-written'), /word for word\. Only one finished level in 3 counts, and giving up never/],
    [edit(PRESETS.get('as-written'), 'quit.immediate', true), /giving up counts at once/],
    [edit(STANDARD, 'rateLimit.levels', 5), /^Moves by the average of 5 finished levels/],
    [edit(STANDARD, 'quit.immediate', false), /giving up counts like any other level/],
    [PRESETS.get('elo'), /chess/],
  ])('follow the rules’ fields (%#)', (rules, words) => {
    expect(describeContender({ method: 'rules', rules })).toMatch(words)
  })

  test('explain the monitor and the quit bands', () => {
    expect(MONITOR_MEANING).toContain('watch')
    expect(describeQuitBands(edit(STANDARD, 'quit.frustratedOver', 0.25))).toMatch(/25%.*normal exploration/)
  })
})

test.each([
  [{ from: 10, to: 45 }, [20, 25, 30, 40, 500], [10, 45, 80]],
  [{ from: 3, to: 8 }, [4, 5, 6], [3, 8, 15]],
  [{ from: 3, to: 8 }, [20, 40, 50], [8, 60]],
  [{ from: 60, to: 300 }, [], [60, 300, 525]],
])('the time axis for %o and %o has the ticks %o', (sweetSpot, durations, ticks) => {
  const longest = longestShown(
    sweetSpot,
    durations.map((duration) => ({ attempt: { duration } })),
  )
  expect(timeTicks(sweetSpot, longest, longest / 5)).toEqual(ticks)
})
