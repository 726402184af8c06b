import { expect, test } from 'vitest'
import { withAdjusted } from '#core/playtest/adjustment/adjust'
import { changesBetween } from '#core/playtest/changes'
import { observe } from '#core/playtest/observation'
import { seededRandom } from '#core/random'
import { ClusterSums } from '#core/statistics/intervals'
import { discoveries, twoSidedP } from '#core/statistics/significance'
import { median, sum } from '#core/statistics/summary'
import { simulateFunnel } from './funnel'

/** 150 players of unlike skill try each of 40 levels eight times, so one player's attempts resemble each other. */
function draw(random, harderBy = {}) {
  const skills = Array.from({ length: 150 }, () => random.normal(0, 1))
  const levels = Array.from({ length: 40 }, (_, at) => {
    const difficulty = (at - 20) / 20 + (harderBy[at] ?? 0)
    const clusters = skills.map((skill) => {
      const chance = 1 / (1 + Math.exp(difficulty - skill - random.normal(0, 1)))
      return { trials: 8, successes: Array.from({ length: 8 }).filter(() => random.chance(chance)).length }
    })
    return {
      level: `${at}`,
      rows: 1200,
      players: 150,
      attempts: 1200,
      wins: sum(clusters.map(({ successes }) => successes)),
      independentAttempts: effectiveTrials(clusters),
      medianSeconds: median(
        skills.map((skill) => 30 * Math.exp(0.6 * difficulty - 0.4 * skill + random.normal(0, 0.6))),
      ),
    }
  })
  return observe(levels)
}

function flagged(before, after, figure) {
  const pairs = before.map((level, at) => ({ before: level, after: after[at] }))
  return changesBetween(pairs, figure).flatMap(({ verdict }, at) =>
    verdict === 'noise' ? [] : `${at} ${verdict}`,
  )
}

test.each(['winRate', 'seconds'])('two draws of one population differ in almost nothing: %s', (figure) => {
  const random = seededRandom('same', figure)
  const runs = Array.from({ length: 40 }, () => flagged(draw(random), draw(random), figure))
  expect(runs.filter((run) => run.length > 0).length).toBeLessThanOrEqual(4)
})

test.each(['winRate', 'seconds'])('planted changes are found, with their direction: %s', (figure) => {
  const random = seededRandom('planted', figure)
  const runs = Array.from({ length: 10 }, () =>
    flagged(draw(random), draw(random, { 12: 1.3, 30: -1.3 }), figure),
  )
  for (const run of runs) expect(run).toEqual(expect.arrayContaining(['12 harder', '30 easier']))
  expect(median(runs.map((run) => run.length))).toBe(2)
})

test('adjusted win rates of two draws of one funnel differ in almost nothing', () => {
  function adjusted(seed) {
    const { playtest, plays } = simulateFunnel({
      seed,
      players: 200,
      levels: 20,
      bumps: 0,
      scatter: 0.5,
      patience: 10,
    })
    return observe(withAdjusted(playtest, plays).levels)
  }
  const runs = Array.from({ length: 20 }, (_, run) =>
    flagged(adjusted(2 * run), adjusted(2 * run + 1), 'winRate'),
  )
  expect(runs.filter((run) => run.length > 0).length).toBeLessThanOrEqual(3)
})

test('a level that one side lacks, and a rate without a count, are not tested', () => {
  const [counted, stated] = observe([
    { level: 'a', rows: 1, attempts: 100, wins: 50 },
    { level: 'b', rows: 1, statedWinRate: 0.1 },
  ])
  const pairs = [{ before: counted }, { after: counted }, { before: counted, after: stated }]
  expect(changesBetween(pairs, 'winRate')).toMatchObject([
    { verdict: 'only-before' },
    { verdict: 'only-after' },
    { verdict: 'untested', change: -0.4 },
  ])
})

test('p-values and discoveries agree with the tables', () => {
  expect([0, 1, -1.959964, 3.290527].map(twoSidedP)).toEqual(
    [1, 0.31731, 0.05, 0.001].map((p) => expect.closeTo(p, 5)),
  )
  expect(discoveries([0.035, undefined, 0.001, 0.03, 0.6], 0.05)).toEqual([true, false, true, true, false])
  expect(discoveries([0.02, 0.5, 0.6, 0.7], 0.05)).toEqual([false, false, false, false])
})

function effectiveTrials(clusters) {
  const sums = new ClusterSums()
  for (const { successes, trials } of clusters) sums.add(successes, trials)
  return sums.worth() * clusters.reduce((all, { trials }) => all + trials, 0)
}
