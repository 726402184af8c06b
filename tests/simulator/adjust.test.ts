import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { quitBand } from '#simulator/engine/measures'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { reasonsFor } from '#simulator/engine/reasons'
import { decisions, done, edited, quit, timed, WEEK } from './attempts'

const curve = (attempts, rules?) => decisions(attempts, rules).map(({ profile }) => profile.difficulty)
const scores = (attempts, rules?) => decisions(attempts, rules).map(({ score }) => score)
const even = done(30, 2)

describe('signals', () => {
  test.each([
    ['9.999 s', done(9.999, 2), ['fast'], 10],
    ['10 s', done(10, 2), [], 0],
    ['45 s', done(45, 2), [], 0],
    ['45.001 s', done(45.001, 2), ['monitor'], 0],
    ['60 s', done(60, 2), ['monitor'], 0],
    ['60.001 s', done(60.001, 2), ['slow'], -10],
    ['no mistake', done(20, 0), ['few-mistakes'], 5],
    ['1 mistake', done(20, 1), ['few-mistakes'], 5],
    ['2 mistakes', done(20, 2), [], 0],
    ['3 mistakes', done(20, 3), ['many-mistakes'], -15],
    ['1 long pause', done(40, 2, { longPauses: 1 }), ['pauses'], -5],
    ['3 long pauses', done(99, 2, { longPauses: 3 }), ['slow', 'pauses'], -25],
    ['a quick quit with no mistake', quit(3), ['quit'], -30],
    [
      'a quit after a struggle',
      quit(61, 3, { longPauses: 1 }),
      ['slow', 'many-mistakes', 'pauses', 'quit'],
      -60,
    ],
  ])('%s', (_, attempt, kinds, score) => {
    const [decision] = decisions([attempt])
    expect(decision.signals.map(({ kind }) => kind)).toEqual(kinds)
    expect(decision.score).toBe(score)
  })

  test.each([
    [
      'starts at the third good level and outlasts an adjustment',
      [done(20), done(20, 1), done(20), done(20)],
      [5, 5, 20, 20],
    ],
    ['is broken by 2 mistakes', [done(20), done(20, 2), done(20), done(20)], [5, 0, 5, 5]],
    ['is broken by a quit', [done(20), done(20), quit(20), done(20)], [5, 5, -30, 5]],
    ['outlasts a break', [done(20), done(20), done(20, 0, { gap: WEEK })], [5, 5, 20]],
  ])('a streak %s', (_, attempts, expected) => expect(scores(attempts)).toEqual(expected))

  test.each([
    [0, 10, 'engaged'],
    [1, 1000, 'exploring'],
    [3, 30, 'exploring'],
    [11, 100, 'frustrated'],
  ])('%i quits in %i attempts is %s', (quits, attempts, band) =>
    expect(quitBand(STANDARD, quits, attempts)).toBe(band),
  )
})

describe('the standard rules', () => {
  const quick = (duration, mistakes = 0) => done(duration, mistakes, { gap: 30 })
  test.each([
    ['three good levels, then a quit', [done(20), done(20), done(20), quit(5)], [30, 30, 40, 10]],
    ['two scores are too few, however long they took', [done(70), done(70)], [30, 30]],
    ['59.999 s is too soon', [done(14), done(15), done(14.999), done(20)], [30, 30, 30, 43]],
    ['60 s is enough, in tenths too', [done(14.1), done(14.7), done(15.2)], [30, 30, 40]],
    [
      'the minute runs from the end of a quit',
      [quit(50), done(12), done(12), done(11.9), even],
      [10, 10, 10, 10, 18],
    ],
    ['a mean of 2.5 rounds up', [done(10), done(10), done(10, 2), even], [30, 30, 30, 33]],
    ['a mean of −2.5 rounds down', [done(10), done(10, 3), done(10, 2), even], [30, 30, 30, 27]],
    [
      'a move of zero empties the window',
      [even, even, even, done(61, 3), even, even],
      [30, 30, 30, 30, 30, 22],
    ],
    ['a quit empties the window', [done(9), done(9), quit(9), even, even, even], [30, 30, 10, 10, 10, 10]],
    ['three levels under 5 s skip ahead', [quick(4.999), quick(1), quick(1)], [30, 30, 70]],
    ['5 s does not skip', [quick(5), quick(1), quick(1)], [30, 30, 50]],
    ['a mistake does not skip', [quick(1, 1), quick(1), quick(1)], [30, 30, 50]],
    ['a skip waits for the rate limit', [done(1), done(1), done(1)], [30, 30, 30]],
    ['the maximum holds', Array(6).fill(quick(1)), [30, 30, 70, 70, 70, 90]],
  ])('%s', (_, attempts, expected) => expect(curve(attempts)).toEqual(expected))

  test('0.70 less a quit is 0.40 exactly', () => {
    expect(curve([quit(5)], edited({ 'bounds.start': 0.7 }))).toEqual([40])
  })

  const bad = done(61, 3)
  test.each([
    ['does not begin a millisecond short of 168 hours', [even, { ...bad, gap: WEEK - 0.001 }], [0, -25]],
    [
      'begins at 168 hours and lasts three attempts',
      [even, { ...bad, gap: WEEK }, bad, bad, bad],
      [0, 0, 0, 0, -25],
    ],
    [
      'covers quits, which use it up',
      [even, quit(5, 0, { gap: WEEK }), quit(5), quit(5), quit(5)],
      [0, 0, 0, 0, -30],
    ],
    ['keeps a good score', [even, done(9, 0, { gap: WEEK })], [0, 15]],
    [
      'begins again after another break',
      [even, { ...bad, gap: WEEK }, bad, { ...bad, gap: WEEK }, bad, bad, bad],
      [0, 0, 0, 0, 0, 0, -25],
    ],
    ['is not given to a new child', [{ ...bad, gap: WEEK }], [-25]],
  ])('grace %s', (_, attempts, expected) => expect(scores(attempts)).toEqual(expected))

  test('a break empties the window', () => {
    expect(curve([bad, bad, { ...even, gap: WEEK }, even, even])).toEqual([30, 30, 30, 30, 30])
  })

  test('a change carries its reasons', () => {
    const attempts = [done(20), done(20), done(20), quit(5, 3)]
    const reasons = decisions(attempts).map((decision, at) =>
      reasonsFor(STANDARD, timed(attempts)[at], decision),
    )
    expect(reasons.slice(1)).toEqual([
      ['No mistakes (+0.05).', 'Waiting for more evidence: 2 of 3 scores.'],
      ['No mistakes (+0.05).', '3 good levels in a row (+0.15).', 'Adjusted by +0.10, the mean of 3 scores.'],
      [
        '3 mistakes (−0.15).',
        'Quit (−0.30).',
        'A quit adjusts at once, by its own score of −0.45.',
        'Stopped at the minimum of 0.10.',
      ],
    ])
  })
})

describe('the rules as written', () => {
  test.each([
    ['only the third completion counts', [done(61, 3), done(61, 3), done(20)], [30, 30, 35]],
    [
      'a quit is no completion, and moves nothing',
      [even, even, quit(30, 5), done(20), quit(90)],
      [30, 30, 30, 35, 35],
    ],
    [
      'a third level that comes too soon is lost',
      [done(9), done(9), done(9), even, even, done(20)],
      [30, 30, 30, 30, 30, 35],
    ],
    ['the streak looks at mistakes alone', [even, done(20), quit(20), done(20)], [30, 30, 30, 50]],
    ['one level under 5 s skips', [even, even, done(4)], [30, 30, 65]],
    ['grace holds', [even, even, done(61, 3, { gap: WEEK })], [30, 30, 30]],
  ])('%s', (_, attempts, expected) => expect(curve(attempts, PRESETS.get('as-written'))).toEqual(expected))
})

describe('any session', () => {
  const attempt = fc.record({
    duration: fc.oneof(
      fc.constantFrom(1, 4, 5, 10, 45, 60),
      fc.integer({ min: 0, max: 900 }).map((tenths) => tenths / 10),
    ),
    mistakes: fc.constantFrom(0, 0, 0, 1, 2, 3, 7),
    longPauses: fc.constantFrom(0, 0, 0, 0, 1, 2),
    quit: fc.constantFrom(false, false, false, false, false, true),
    gap: fc.constantFrom(0, 0, 2, 8, 8, 8, 8, 30, WEEK - 1, WEEK),
  })
  const session = fc.array(attempt, { maxLength: 60, size: 'max' })
  const anyRules = fc
    .tuple(
      fc.constantFrom(STANDARD, PRESETS.get('as-written')),
      fc.record({
        'bounds.minimum': fc.constantFrom(0, 0.1, 0.3),
        'bounds.maximum': fc.constantFrom(0.3, 0.57, 1),
        'rateLimit.levels': fc.integer({ min: 1, max: 5 }),
        'rateLimit.seconds': fc.constantFrom(0, 60, 200),
        'grace.attempts': fc.integer({ min: 0, max: 5 }),
        'quit.immediate': fc.boolean(),
      }),
    )
    .map(([preset, changes]) => edited(changes, preset))
  const RUNS = { seed: 5, numRuns: 300 }

  /** The standard rules again, as plainly as possible and with no state but the history. */
  function reference(attempts) {
    let [difficulty, window, adjustedAt] = [30, [], attempts[0]?.startedAt]
    const endOf = ({ startedAt, duration }) => startedAt + Math.round(duration * 1000)
    const returns = (at) => at > 0 && attempts[at].startedAt - endOf(attempts[at - 1]) >= WEEK * 1000
    return attempts.map((a, at) => {
      const lastThree = (good) => at >= 2 && attempts.slice(at - 2, at + 1).every((b) => !b.quit && good(b))
      let score = 10 * (!a.quit && a.duration < 10) - 10 * (a.duration > 60) - 5 * a.longPauses - 30 * a.quit
      score +=
        5 * (!a.quit && a.mistakes <= 1) - 15 * (a.mistakes >= 3) + 15 * lastThree((b) => b.mistakes <= 1)
      if ([at, at - 1, at - 2].some(returns)) score = Math.max(0, score)
      window = returns(at) || a.quit ? [score] : [...window, score]
      if (a.quit || (window.length >= 3 && endOf(a) - adjustedAt >= 60_000)) {
        const mean = window.reduce((sum, each) => sum + each) / window.length
        const skip = 20 * lastThree((b) => b.duration < 5 && b.mistakes === 0)
        difficulty = Math.min(
          90,
          Math.max(10, difficulty + Math.sign(mean) * Math.round(Math.abs(mean)) + skip),
        )
        ;[window, adjustedAt] = [[], endOf(a)]
      }
      return difficulty
    })
  }

  test('agrees with a plain reference', () => {
    fc.assert(
      fc.property(session, (attempts) => {
        expect(curve(attempts)).toEqual(reference(timed(attempts)))
      }),
      RUNS,
    )
  })

  test('stays within the bounds, in whole hundredths', () => {
    fc.assert(
      fc.property(session, anyRules, (attempts, rules) =>
        curve(attempts, rules).every(
          (value) =>
            Number.isInteger(value) &&
            value / 100 >= rules.bounds.minimum &&
            value / 100 <= rules.bounds.maximum,
        ),
      ),
      RUNS,
    )
  })

  test('never falls in grace', () => {
    fc.assert(
      fc.property(session, anyRules, (attempts, rules) =>
        decisions(attempts, rules).every(({ before, profile }, at) => {
          const recent = attempts.slice(Math.max(1, at + 1 - rules.grace.attempts), at + 1)
          return !recent.some(({ gap }) => gap >= WEEK) || profile.difficulty >= before
        }),
      ),
      RUNS,
    )
  })

  test('moves only as the rate limit and quits allow', () => {
    fc.assert(
      fc.property(session, anyRules, (played, rules) => {
        const attempts = timed(played)
        let [lastMove, movedAt] = [-1, attempts[0]?.startedAt]
        return decisions(played, rules).every(({ before, profile }, at) => {
          if (profile.difficulty === before) return true
          const endedAt = attempts[at].startedAt + Math.round(attempts[at].duration * 1000)
          const waited =
            at - lastMove >= rules.rateLimit.levels && endedAt - movedAt >= rules.rateLimit.seconds * 1000
          const atOnce = attempts[at].quit && rules.quit.immediate
          // Counting every nth completion goes on through a quit that adjusted at once.
          const afterQuit = rules.rateLimit.method === 'every-nth' && attempts[lastMove]?.quit
          const allowed =
            atOnce || waited || (afterQuit && endedAt - movedAt >= rules.rateLimit.seconds * 1000)
          ;[lastMove, movedAt] = [at, endedAt]
          return allowed
        })
      }),
      RUNS,
    )
  })
})
