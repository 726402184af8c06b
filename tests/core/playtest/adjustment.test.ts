import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { withAdjusted } from '#core/playtest/adjustment/adjust'
import { WinLikelihood } from '#core/playtest/adjustment/win-likelihood'
import { playtestSchema } from '#core/playtest/playtest'
import { seededRandom } from '#core/random'
import { spearman } from '#core/statistics/correlation'
import { wilsonInterval } from '#core/statistics/intervals'
import { mean, sum } from '#core/statistics/summary'
import { playsOf, simulateFunnel, summarize } from './funnel'

const SEEDED = { seed: 1, numRuns: 60 }
const logit = (chance) => Math.log(chance / (1 - chance))
const repeat = (times, make) => Array.from({ length: times }, (_, at) => make(at))

/** A row for each player and a cell for each level: "1/3" is one win in three attempts, "20s" a time, "." nothing. */
function adjust(...rows: string[]) {
  const entries = rows.flatMap((row, player) =>
    row.split(' ').flatMap((cell, level): Record<string, number>[] => {
      if (cell === '.') return []
      if (cell.endsWith('s')) return [{ player, level, timed: 1, logSeconds: Math.log(parseFloat(cell)) }]
      const [wins, attempts] = cell.split('/').map(Number)
      return [{ player, level, wins, attempts }]
    }),
  )
  return adjustEntries(entries, Math.max(...rows.map((row) => row.split(' ').length)))
}

function adjustEntries(entries, levels: number) {
  return withAdjusted(summarize([], levels).playtest, playsOf(entries, levels)).levels
}

function adjustFunnel(options) {
  const { playtest, plays, winRates, seconds } = simulateFunnel(options)
  return withAdjusted(playtest, plays)
    .levels.map((level, at) => ({ ...level, trueRate: winRates[at], trueSeconds: seconds[at] }))
    .filter(({ attempts }) => attempts > 0)
}

describe('small logs', () => {
  test.each([
    ['one player', ['90/100 50/100 10/100'], [0.9, 0.5, 0.1]],
    ['one level', repeat(50, () => '3/10'), [0.3]],
    ['fractional counts', repeat(200, () => '0.5/2.5 1.2/1.5'), [0.2, 0.8]],
    ['huge counts', repeat(2, () => '9e11/1e12 1e11/1e12 0/1e12 1e12/1e12'), [0.9, 0.1, 0, 1]],
    [
      'two groups that share no level',
      repeat(200, (at) => (at % 2 ? '8/10 4/10' : '. . 6/10 1/10')),
      [0.8, 0.4, 0.6, 0.1],
    ],
    [
      'one attempt at one level each',
      repeat(1000, (at) => (at < 500 ? `${Number(at % 10 > 0)}/1` : `. ${Number(at % 5 === 0)}/1`)),
      [0.9, 0.2],
    ],
  ])('%s: adjusted rates are the raw ones', (_, rows, rates) => {
    const levels = adjust(...rows)
    expect(levels.map(({ adjustedWinRate }) => adjustedWinRate)).toEqual(
      rates.map((rate) => expect.closeTo(rate, 2)),
    )
  })

  test('players on one level each get the plain interval of a share', () => {
    const [level] = adjust(...repeat(800, (at) => (at < 400 ? `${Number(at % 4 > 0)}/1` : `. ${at % 2}/1`)))
    const { low, high } = wilsonInterval(300, 400)
    expect([level.adjustedWinRateLow, level.adjustedWinRateHigh]).toEqual([
      expect.closeTo(low, 2),
      expect.closeTo(high, 2),
    ])
  })

  test('a level that only the strong played is harder than it looks', () => {
    const [first, second] = adjust(...repeat(200, (at) => (at % 2 ? '16/20 10/20' : '4/20')))
    expect([first.adjustedWinRate, second.adjustedWinRate]).toEqual([
      expect.closeTo(0.5, 1),
      expect.closeTo(0.2, 1),
    ])
  })

  test('a level that only the quick played is slower than it looks', () => {
    const [first, second] = adjust(...repeat(200, (at) => (at % 2 ? '10s 30s' : '40s')))
    expect([first.adjustedSeconds, second.adjustedSeconds]).toEqual([
      expect.closeTo(20, 0),
      expect.closeTo(60, 0),
    ])
  })

  test('levels that everybody or nobody wins have intervals that reach 1 and 0', () => {
    const [always, , never] = adjust(...repeat(100, (at) => `1/1 1/${1 + (at % 3)} 0/5`))
    expect([always.adjustedWinRateHigh, never.adjustedWinRateLow]).toEqual([1, 0])
    expect(always.adjustedWinRateLow).toBeGreaterThan(0.9)
    expect(always.adjustedWinRate).toBeLessThan(1)
    expect(never.adjustedWinRate).toBeGreaterThan(0)
    expect(never.adjustedWinRateHigh).toBeLessThan(0.02)
  })

  test('a spike stands, and a single loss is shrunk', () => {
    const row = (at) => `7/10 7/10 7/10 ${at % 2}/10 7/10 7/10 ${at ? '.' : '0/1'} 7/10`
    const levels = adjust(...repeat(40, row))
    expect(levels[3].adjustedWinRate).toBeCloseTo(0.05, 2)
    expect(levels[6].adjustedWinRate).toBeGreaterThan(0.3)
  })

  test('two players with many attempts are less evidence than many players with few', () => {
    const width = ([level]) => level.adjustedWinRateHigh - level.adjustedWinRateLow
    expect(width(adjust('150/500', '350/500'))).toBeGreaterThan(
      5 * width(adjust(...repeat(1000, (at) => `${at % 2}/1`))),
    )
  })

  test('a level has only the figures that its data gives', () => {
    const levels = adjust('1/2 20s . 0/0', '1/3 30s')
    expect(levels.map((level) => ['adjustedWinRate' in level, 'adjustedSeconds' in level])).toEqual([
      [true, false],
      [false, true],
      [false, false],
      [false, false],
    ])
    expect(adjustEntries([], 2)).toEqual(summarize([], 2).playtest.levels)
  })
})

describe('properties', () => {
  test('any log gives figures that can be stored, each within its interval', () => {
    const cell = fc.record({
      attempts: fc.constantFrom(0, 0.3, 1, 2, 7.5, 40, 1000, 1e9),
      share: fc.constantFrom(0, 0.25, 0.5, 1),
      timed: fc.nat(2),
      logSeconds: fc.integer({ min: -5, max: 12 }),
    })
    const log = fc.array(fc.array(fc.option(cell), { maxLength: 5 }), { maxLength: 8 })
    fc.assert(
      fc.property(log, (rows) => {
        const entries = rows.flatMap((row, player) =>
          row.flatMap((own, level) => (own ? { ...own, player, level, wins: own.share * own.attempts } : [])),
        )
        const playtest = withAdjusted(summarize([], 5).playtest, playsOf(entries, 5))
        expect(playtestSchema.safeParse(playtest).error).toBeUndefined()
        for (const level of playtest.levels) {
          for (const name of ['adjustedWinRate', 'adjustedSeconds'].filter((key) => key in level)) {
            expect(level[`${name}Low`]).toBeLessThanOrEqual(level[name])
            expect(level[`${name}High`]).toBeGreaterThanOrEqual(level[name])
          }
        }
      }),
      SEEDED,
    )
  })

  test('the likelihood of a tally agrees with a plain sum over the scatter', () => {
    const tenths = (min, max) => fc.integer({ min, max }).map((value) => value / 10)
    fc.assert(
      fc.property(fc.nat(20), fc.nat(40), tenths(-50, 50), tenths(1, 15), (wins, losses, at, scatter) => {
        const reference = (centre) => {
          const terms = repeat(2001, (step) => {
            const z = (step - 1000) / 50
            const chance = 1 / (1 + Math.exp(-centre - z * Math.sqrt(scatter)))
            return chance ** wins * (1 - chance) ** losses * Math.exp((-z * z) / 2)
          })
          return Math.log(sum(terms) / 50 / Math.sqrt(2 * Math.PI))
        }
        const likelihood = new WinLikelihood(playsOf([{ wins, attempts: wins + losses }], 1))
        likelihood.setScatter(scatter)
        likelihood.evaluate(0, at)
        expect(likelihood.value).toBeCloseTo(reference(at), 2)
        expect(likelihood.d1).toBeCloseTo((reference(at + 0.01) - reference(at - 0.01)) / 0.02, 2)
      }),
      SEEDED,
    )
  })

  test('where everybody played everything, times are the geometric means with their usual errors', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 8 }), (seed, levels) => {
        const random = seededRandom(seed)
        const logs = repeat(400, () => random.normal(0, 0.5)).map((own) =>
          repeat(levels, (at) => random.normal(own + at, 0.5)),
        )
        adjust(...logs.map((row) => row.map((log) => `${Math.exp(log)}s`).join(' '))).forEach((level, at) => {
          const centre = mean(logs.map((row) => row[at]))
          const error = Math.sqrt(mean(logs.map((row) => (row[at] - centre) ** 2)) / logs.length)
          expect(Math.abs(Math.log(level.adjustedSeconds) - centre)).toBeLessThan(0.01)
          expect(Math.log(level.adjustedSecondsHigh / level.adjustedSeconds) / (1.96 * error)).toBeCloseTo(
            1,
            0.6,
          )
        })
      }),
      { ...SEEDED, numRuns: 15 },
    )
  })

  test('the order of the players does not matter', () => {
    const random = seededRandom('order')
    const rows = repeat(60, () =>
      repeat(random.int(1, 6), () => `${random.int(0, 1)}/${random.int(1, 5)}`).join(' '),
    )
    expect(adjust(...random.shuffled(rows))).toEqual(adjust(...rows))
  })
})

describe('simulated funnels', () => {
  test.each([
    ['quitting after three losses on a level', { patience: 3, spread: 1.5 }],
    ['a chance of quitting after each loss', { quitAfterLoss: 0.12, spread: 1.5 }],
    ['one attempt a level and six lives', { tries: 1, lives: 6 }],
    ['a gate of skill', { tries: 1, gate: 1.7 }],
    ['skewed skills', { patience: 3, spread: 1.5, shape: 'skewed' }],
    ['two kinds of player on 20 levels', { quitAfterLoss: 0.2, spread: 1.5, shape: 'twoGroups', levels: 20 }],
    ['200 levels, in a log large enough to be sampled first', { patience: 6, spread: 1.5, levels: 200 }],
  ])('%s: the true order is recovered', (_, options) => {
    const levels = adjustFunnel({ players: 2000, ...options })
    const agreement = (rateOf) =>
      spearman(
        levels.map(rateOf),
        levels.map(({ trueRate }) => trueRate),
      )
    expect(agreement(({ wins, attempts }) => wins / attempts)).toBeLessThan(0.8)
    expect(agreement(({ adjustedWinRate }) => adjustedWinRate)).toBeGreaterThan(0.95)
    const errors = levels.map(({ adjustedWinRate, trueRate }) => logit(adjustedWinRate) - logit(trueRate))
    expect(Math.abs(mean(errors))).toBeLessThan(0.15)
  })

  test.each([
    ['30 players who retry', 150, { players: 30, patience: 4 }],
    ['300 players with one attempt a level', 60, { players: 300, tries: 1, quitAfterLoss: 0.2 }],
    ['a gate of skill', 60, { players: 200, tries: 1, gate: 1.5 }],
    [
      'levels that suit some, and a few players with most attempts',
      60,
      { players: 100, quitAfterLoss: 0.12, scatter: 0.6, devoted: 0.08 },
    ],
  ])('%s: intervals hold the truth about 95% of the time', (_, runs, options) => {
    const levels = repeat(runs, (seed) => adjustFunnel({ seed, levels: 15, ...options })).flat()
    const coverage = (name, truth) =>
      mean(
        levels.map((level) =>
          Number(level[`${name}Low`] <= level[truth] && level[truth] <= level[`${name}High`]),
        ),
      )
    for (const share of [
      coverage('adjustedWinRate', 'trueRate'),
      coverage('adjustedSeconds', 'trueSeconds'),
    ]) {
      expect(share).toBeGreaterThan(0.92)
      expect(share).toBeLessThan(0.98)
    }
  })
})
