import { describe, expect, test } from 'vitest'
import { longPausesIn, mistakeFrequency, openingHint } from '#adaptive/hints'
import { createController } from '#adaptive/index'
import { sameJson } from '#core/json'
import { makeMarkdown } from '#simulator/engine/handover/document'
import { covers } from '#simulator/engine/handover/no-effect'
import { makeHandover } from '#simulator/engine/handover/pack'
import { makeVectors } from '#simulator/engine/handover/vectors'
import { quitBand } from '#simulator/engine/measures'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { settingsOf, withField } from '#simulator/engine/settings'
import { edited } from './attempts'
import { randomRules } from './random-rules'

const SEEDS = Array.from({ length: Number(process.env.RULE_SETS ?? 8) }, (_, seed) => seed)

function* leavesOf(value, path = ''): Generator<[string, unknown]> {
  if (typeof value !== 'object') yield [path.slice(1), value]
  else for (const [key, inner] of Object.entries(value)) yield* leavesOf(inner, `${path}.${key}`)
}

/** Each valid rule set that differs in one leaf, by the smallest step or by its slider's. */
function* mutantsOf(rules) {
  for (const [path, value] of leavesOf(rules)) {
    if (/^(revision|name|method|messages)|\.name$/.test(path)) continue
    const { unit, step = 0.01 } = settingsOf(rules).find((setting) => setting.path === path) ?? {}
    const isThreshold = (unit === 'seconds' || unit === 'hours') && path !== 'elo.deadline'
    const steps = [step, 1, isThreshold ? 0.001 : unit === 'score' ? 0.01 : step]
    const others =
      typeof value === 'number'
        ? steps.flatMap((by) => [value - by, value + by].map((other) => Number(other.toFixed(6))))
        : [!value, 'window-mean', 'every-nth']
    for (const other of new Set(others)) {
      const mutant = other !== value && withField(rules, path, other)
      if (mutant && mutant.ok) yield { path, change: `${path}: ${value} to ${other}`, rules: mutant.value }
    }
  }
}

/** As the plainest port tests itself. */
function passesDifficulties(rules, { cases }) {
  return cases.every(({ attempts }) => {
    const controller = createController(rules)
    return attempts.every((attempt) => {
      controller.record(attempt)
      return controller.difficulty === attempt.expected.difficultyAfter
    })
  })
}

function passesLookups(rules, vectors) {
  const child = createController(rules)
  const at = (difficulty) => createController(rules, { ...child.save(), difficulty })
  const answers = {
    idleHints: ({ seconds }) => ({
      level: child.idleHint(seconds)?.level ?? null,
      longPauses: longPausesIn(rules, seconds),
    }),
    mistakeHints: ({ mistakes }) => ({ level: child.mistakeHint(mistakes)?.level ?? null }),
    openingHints: ({ mistakes }) => ({
      cause: openingHint(rules, mistakes)?.cause ?? null,
      meanMistakes: mistakeFrequency(rules, mistakes),
    }),
    quitBands: ({ quits, attempts }) => ({ band: quitBand(rules, quits, attempts) }),
    parameters: ({ activity, difficulty }) => at(difficulty).parameters(activity),
  }
  return Object.entries(answers).every(([list, answer]) =>
    vectors[list].every((vector) => sameJson(answer(vector), vector.expected)),
  )
}

function survivorsOf(rules, vectors) {
  const passes = (port, path = '') =>
    /^(hints|activities|pause.seconds|quit.frus)/.test(path)
      ? passesLookups(port, vectors)
      : passesDifficulties(port, vectors)
  expect([passes(rules), passes(rules, 'hints')]).toEqual([true, true])
  return [...mutantsOf(rules)].filter((mutant) => passes(mutant.rules, mutant.path))
}

describe('any one change to a rule set fails a vector', () => {
  test.each([
    ['standard', ['time.monitorOver']],
    ['as-written', ['time.monitorOver', 'quit.score']],
    ['staircase', []],
    ['elo', []],
  ])('under %s, by a difficulty or a lookup, but for %j', (id, unseen) => {
    const rules = PRESETS.get(id)
    const vectors = makeVectors(rules)
    expect([...new Set(survivorsOf(rules, vectors).map(({ path }) => path))]).toEqual(unseen)
    for (const path of unseen) {
      expect(vectors.withoutEffect.some((note) => covers(note, path))).toBe(true)
      expect(vectors.cases.some(({ name }) => name.startsWith(path))).toBe(true)
    }
  })

  test.each(SEEDS)('or the specification says that it has no effect, under random rules %i', (seed) => {
    const rules = randomRules(seed)
    const vectors = makeVectors(rules)
    const isExcused = ({ path }) => vectors.withoutEffect.some((note) => covers(note, path))
    expect(
      survivorsOf(rules, vectors)
        .filter((mutant) => !isExcused(mutant))
        .map(({ change }) => change),
    ).toEqual([])
  })
})

test('a long window still meets both sides of the time between adjustments', () => {
  const { cases } = makeVectors(edited({ 'rateLimit.levels': 40 }))
  expect(
    cases
      .filter(({ name }) => name.startsWith('rateLimit.seconds'))
      .map(({ attempts }) => attempts.at(-1).expected.outcome),
  ).toEqual(['too-soon', 'adjusted'])
})

test('a threshold has an attempt on it and one a millisecond beside it', () => {
  const { cases } = makeVectors(edited({ 'time.fastUnder': 12.5 }))
  const lastOf = (name) =>
    cases.find((each) => each.name === `time.fastUnder is 12.5, not ${name}`).attempts.at(-1)
  expect(lastOf(12.499)).toMatchObject({
    duration: 12.499,
    expected: { signals: expect.arrayContaining(['fast']) },
  })
  expect(lastOf(12.501)).toMatchObject({
    duration: 12.5,
    expected: { signals: expect.not.arrayContaining(['fast']) },
  })
})

describe('the specification', () => {
  const textOf = (rules) => makeMarkdown(makeHandover(rules).specification)

  test.each([...PRESETS])('of %s names every number and switch that its method uses', (_, rules) => {
    const text = textOf(rules)
    const switches = rules.rateLimit ? ['rateLimit.method', 'quit.immediate', 'quit.earnsRewards'] : []
    const paths = [...settingsOf(rules).map(({ path }) => path), ...switches]
    expect(paths.filter((path) => !text.includes(`\`${path}\``))).toEqual([])
    expect(text).toContain(`\`method\` is \`${rules.method ?? 'signals` or absent'}`)
  })

  test('has the edited numbers, only their branches, and users’ text as text', () => {
    const own = [
      {
        name: '<b>Pairs</b> #',
        bands: [
          { from: 0, 'a|b': '[x](y)' },
          { from: 0.95, 'a|b': 2 },
        ],
      },
    ]
    const changes = {
      name: '*Mine*',
      'time.fastScore': 0,
      'rateLimit.method': 'every-nth',
      'activities.own': own,
    }
    const text = textOf(edited({ ...changes, 'time.slowOver': 72.5 }, STANDARD))
    for (const part of [
      '# Adaptive difficulty: \\*Mine\\*',
      '`duration` > 72.5 (`time.slowOver`)',
      '### &lt;b&gt;Pairs&lt;/b&gt; \\#',
      '| From difficulty | a\\|b |\n| --- | --- |\n| 0 | "\\[x\\](y)" |\n| 95 | 2 |',
      '| `time.fastUnder` | A fast level scores 0. |',
      '| `activities.own.0.bands.1` | The bounds keep the difficulty out of this band. |',
    ])
      expect(text).toContain(part)
    expect(text).not.toMatch(/window’s mean|rating/)
  })
})
