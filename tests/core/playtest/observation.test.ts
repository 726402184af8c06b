import { expect, test } from 'vitest'
import { compare } from '#core/playtest/comparison'
import { dropOffAlong, observe, spikesAlong } from '#core/playtest/observation'
import { matchLevels } from '#imports/playtest/matching'

const withWins = (wins, attempts = 1000) =>
  observe(wins.map((won, at) => ({ level: `${at}`, rows: 1, attempts, wins: won })))
const withPlayers = (counts) => observe(counts.map((players, at) => ({ level: `${at}`, rows: 1, players })))
const spikes = (levels) => spikesAlong(levels).flatMap((ratio, at) => (ratio ? at : []))

test('a level gives its rate, its cost and whether it is thin', () => {
  expect(withWins([250])[0]).toMatchObject({ winRate: 0.25, attemptsPerWin: 4, difficulty: 75, thin: false })
  expect(withWins([0], 29)[0]).toMatchObject({ winRate: 0, attemptsPerWin: undefined, thin: true })
  expect(withWins([0], 0)[0].winRate).toBeUndefined()
})

test('a spike stands above both sides; a steady rise, a step and a thin sample are none', () => {
  expect(spikes(withWins([800, 700, 200, 650, 600]))).toEqual([2])
  expect(spikes(withWins([800, 640, 510, 410, 330]))).toEqual([])
  expect(spikes(withWins([800, 800, 400, 400, 400]))).toEqual([])
  expect(spikes(withWins([16, 14, 4, 13, 12], 20))).toEqual([])
})

test('where nobody ever loses, difficulty goes by time', () => {
  const levels = [10, 90].map((medianSeconds, at) => ({
    level: `${at}`,
    rows: 50,
    attempts: 50,
    wins: 50,
    medianSeconds,
  }))
  expect(observe(levels).map(({ difficulty }) => difficulty)).toEqual([0, 100])
})

test('drop-off needs one group that is followed from the start', () => {
  expect(dropOffAlong(withPlayers([100, 75, 75, 0]))).toEqual([0.25, 0, 1, undefined])
  expect(dropOffAlong(withPlayers([100, 180, 90, 200]))).toBeUndefined()
  expect(dropOffAlong(withWins([1, 2]))).toBeUndefined()
})

test('levels match items by id, then by name, then loosely, but never ambiguously', () => {
  const items = ['007', '7', 'level-12', 'cave', '03', '003'].map((id) => ({
    id,
    name: id === 'cave' ? 'The Cave' : id,
  }))
  const matches = matchLevels(['007', 'Level_12', 'the cave', '3', '99'], items)
  expect([...matches].map(([level, { id }]) => `${level}=${id}`)).toEqual([
    '007=007',
    'Level_12=level-12',
    'the cave=cave',
  ])
})

test('an outlier gets the tier of the levels that it plays like', () => {
  const levels = withWins([900, 120, 790, 710, 600, 490, 410, 300, 190])
  const pairs = levels.map((observation, at) => ({
    score: 10 * at + 10,
    tierRank: Math.floor(at / 3),
    observation,
  }))
  const outliers = compare(pairs).points.filter(({ outlier }) => outlier)
  expect(outliers).toMatchObject([{ score: 20, tierRank: 0, observedTierRank: 2 }])
})
