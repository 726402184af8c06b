import { expect, test } from 'vitest'
import { DEFAULT_COHORT, forecast } from '#core/cohort'

const levels = (...rates) => rates.map((winRate, at) => ({ id: `level ${at}`, winRate }))
const LARGE = { ...DEFAULT_COHORT, players: 20_000 }

test('like players follow the geometric distribution', () => {
  const alike = { ...LARGE, skillSpread: 0, patienceSpread: 0, patience: 3 }
  const [[slot]] = forecast([levels(0.25)], alike)
  expect(slot.remaining / alike.players).toBeCloseTo(1 - 0.75 ** 3, 1.7)
  expect(slot.attempts).toBeCloseTo(1 + 0.75 + 0.75 ** 2, 1.5)
})

test('the first ordering gives back the win rates that it was given', () => {
  const rates = [0.9, 0.5, 0.1, 0.6, 0.05]
  for (const [at, { reached, remaining, attempts }] of forecast([levels(...rates)], LARGE)[0].entries()) {
    expect(remaining / (reached * attempts) / rates[at]).toBeCloseTo(1, 0.7)
  }
})

test('hard levels first lose more players, and sooner', () => {
  const rising = levels(0.9, 0.7, 0.5, 0.2, 0.1)
  const [gentle, harsh] = forecast([rising, rising.toReversed()], DEFAULT_COHORT)
  for (const [at, slot] of gentle.entries()) expect(harsh[at].remaining).toBeLessThan(slot.remaining)
})

test('a seed repeats, and the same order twice gives the same result', () => {
  const order = levels(0.5, 0.2)
  const [first, second] = forecast([order, order], DEFAULT_COHORT)
  expect(second).toEqual(first)
  expect(forecast([order], DEFAULT_COHORT)[0]).toEqual(first)
  expect(forecast([order], { ...DEFAULT_COHORT, seed: 2 })[0]).not.toEqual(first)
})

test('nobody passes a wall', () => {
  const [[, after]] = forecast([levels(0, 0.5)], { ...DEFAULT_COHORT, players: 100 })
  expect(after).toEqual({ id: 'level 1', reached: 0, remaining: 0, attempts: undefined })
})
