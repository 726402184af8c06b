import { expect, test } from 'vitest'
import { observe, spikesAlong } from '#core/playtest/observation'
import { seededRandom } from '#core/random'

/** `_` is a level without data, and `won/attempts` one with other than 1,000 attempts. A star marks a spike. */
function levelOf(cell, at) {
  if (cell === '_') return { level: `${at}`, rows: 1 }
  const [won, attempts] = cell.replace('*', '').split('/').map(Number)
  return { level: `${at}`, rows: 1, attempts: attempts ?? 1000, wins: attempts ? won : 10 * won }
}
const spikesIn = (levels, basis?) =>
  spikesAlong(observe(levels, basis)).flatMap((ratio, at) => (ratio ? at : []))
const starred = (cells) => cells.flatMap((cell, at) => (cell.endsWith('*') ? at : []))

test.each([
  ['one in the middle', '80 70 20* 65 60'],
  ['the first', '10* 80 75 80'],
  ['the last', '80 75 80 10*'],
  ['the second', '80 10* 75 80'],
  ['two in a row', '80 75 10* 12* 80 75'],
  ['two of unlike height', '80 75 30* 5* 80 75'],
  ['three in a row', '80 75 10* 12* 9* 80 75'],
  ['the first, and two in a row', '5* 75 75 70 10* 11* 75 75'],
  ['the last two', '80 75 80 78 10* 12*'],
  ['every other level', '80 20* 80 20* 80 20* 80'],
  ['beside levels without data', '80 75 _ _ 20* _ _ 80'],
  ['nobody wins', '80 80 80 0* 80 80'],
  ['nobody wins the last', '80 70 60 0*'],
  ['on a climb', '90 80 70 60 15* 45 40'],
  ['with a slow recovery', '80 80 80 10* 40 55 70 80'],
  ['at the start of a harder world', '80 80 80 8* 30 30 30 30'],
  ['beside a sample that says nothing', '80 80 0/2 10* 80 80'],
  ['among easy levels that few attempts clear', '10/12 10/11 10/13 10/60* 10/12 10/12'],
  ['with harder ones further on', '62 52 43 37 9* 42 14 4* 8* 19 11 10 52'],
  ['after a zigzag', '50 68 48 54 39 20* 51 54'],
  ['a steady climb', '90 80 70 60 50 40 30 20 10'],
  ['a steep climb', '90 70 50 30 10'],
  ['a climb by halves', '96 48 24 12 6'],
  ['a steady easing', '10 30 50 70 90'],
  ['worlds that each climb', '90 70 54 41 32 25 90 70 54 41 32 25 90 70'],
  ['a lasting step', '80 80 80 20 20 20 20 20'],
  ['a step for the last three', '80 80 80 80 20 20 20'],
  ['a hard stretch', '80 80 20 20 20 20 80 80'],
  ['between two breathers', '25 25 25 80 25 80 25 25 25'],
  ['a wall that stays', '80 80 0 0 0 0'],
  ['a thin sample', '80 70 2/20 65 60'],
  ['within noise', '9/30 10/30 4/30 9/30 10/30'],
  ['two levels alone', '80 10'],
])('%s: %s', (_, row) => {
  const cells = row.split(' ')
  expect(spikesIn(cells.map(levelOf))).toEqual(starred(cells))
})

test.each(['30 32 95* 35 33', '120* 30 32 31', '10 20 40 80 160', '160 80 40 20 10', '30 30 90 90 90 90'])(
  'times alone: %s',
  (row) => {
    const cells = row.split(' ')
    const levels = cells.map((cell, at) => ({
      level: `${at}`,
      rows: 40,
      players: 40,
      medianSeconds: parseInt(cell),
    }))
    expect(spikesIn(levels)).toEqual(starred(cells))
  },
)

test('spikes rest on adjusted figures, unless raw ones are asked for', () => {
  const levels = [0.7, 0.7, 0.2, 0.7, 0.7].map((rate, at) => ({
    ...levelOf('70', at),
    adjustedWinRate: rate,
    adjustedWinRateLow: rate - 0.04,
    adjustedWinRateHigh: rate + 0.04,
  }))
  expect([spikesIn(levels), spikesIn(levels, 'raw')]).toEqual([[2], []])
  expect(observe(levels)[2]).toMatchObject({ winRate: 0.7, difficulty: 80 })
  expect(observe(levels, 'raw')[2].difficulty).toBeCloseTo(30)
})

function played(random, rates, attempts) {
  return rates.map((rate, at) => {
    const wins = Array.from({ length: attempts }).filter(() => random.chance(rate)).length
    return { level: `${at}`, rows: 1, attempts, wins }
  })
}

/** Thirty win rates that stay level, fall steadily, or step down for good. */
function curve(random) {
  const [start, end, stepAt] = [0.6 + 0.3 * random.float(), 0.25 + 0.2 * random.float(), random.int(5, 24)]
  const shape = random.pick([
    () => start,
    () => end,
    (at) => start + ((end - start) * at) / 29,
    (at) => (at < stepAt ? start : end),
  ])
  return Array.from({ length: 30 }, (_, at) => shape(at))
}

test('luck makes almost no spike on a curve that has none', () => {
  const random = seededRandom('no spikes')
  const found = Array.from({ length: 600 }, () =>
    spikesIn(played(random, curve(random), random.pick([30, 60, 200]))),
  )
  expect(found.flat().length / (600 * 30)).toBeLessThan(0.002)
})

test('spikes planted anywhere are found, and nothing else is', () => {
  const random = seededRandom('planted')
  const outcomes = Array.from({ length: 300 }, () => {
    const [rates, length] = [curve(random), random.int(1, 2)]
    const from = random.int(0, 30 - length)
    const planted = Array.from({ length }, (_, at) => from + at)
    const around = Math.min(...rates.slice(Math.max(0, from - 4), from + length + 4))
    for (const at of planted) rates[at] = around / 4
    return spikesIn(played(random, rates, 500)).join() === planted.join()
  })
  expect(outcomes.filter(Boolean).length / 300).toBeGreaterThan(0.95)
})
