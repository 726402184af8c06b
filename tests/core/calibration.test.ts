import { expect, test } from 'vitest'
import { calibrate } from '#core/calibration'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { scoreOf } from '#core/scoring'
import { mean } from '#core/statistics/summary'

function planted(weights, levels, noise, seed = 1) {
  const random = seededRandom('planted', seed)
  const ids = weights.map((_, at) => `m${at}`)
  const parts = ids.map((id) => ({
    id,
    label: id,
    weight: 1 / ids.length,
    metrics: [{ id, label: id, weight: 1, min: 0, max: 1 }],
  }))
  const examples = Array.from({ length: levels }, () => {
    const values = ids.map(() => random.float())
    const observed = values.reduce((total, value, at) => total + value * weights[at], random.normal(0, noise))
    return { metrics: Object.fromEntries(ids.map((id, at) => [id, values[at]])), observed }
  })
  return { scoring: { parts, axes: [] }, examples, freeDirections: true }
}

const signedWeights = ({ scoring }) =>
  scoring.parts.map(({ weight, metrics }) => (metrics[0].inverted ? -weight : weight))

test('planted weights and directions are recovered', () => {
  const weights = [0.5, -0.3, 0.2, 0]
  const result = unwrap(calibrate(planted(weights, 300, 0.02)))
  for (const [at, weight] of signedWeights(result).entries())
    expect(Math.abs(weight - weights[at])).toBeLessThan(0.02)
  expect(result).toMatchObject({ verdict: 'better', warnings: [] })
  expect(result.after).toBeGreaterThan(0.97)
  expect(result.before).toBeLessThan(0.5)
})

test('a long tail in what was observed does not bend the weights', () => {
  const request = planted([0.6, 0.3, 0.1], 300, 0.02)
  const examples = request.examples.map((example) => ({
    ...example,
    observed: Math.exp(12 * example.observed),
  }))
  const weights = signedWeights(unwrap(calibrate({ ...request, examples })))
  for (const [at, weight] of [0.6, 0.3, 0.1].entries())
    expect(Math.abs(weights[at] - weight)).toBeLessThan(0.04)
})

test('noise shows no skill, even with nearly a metric for every two levels', () => {
  const results = Array.from({ length: 20 }, (_, seed) =>
    unwrap(calibrate(planted(Array(12).fill(0), 30, 1, seed))),
  )
  expect(Math.abs(mean(results.map(({ after }) => after)))).toBeLessThan(0.1)
  expect(results.filter(({ verdict }) => verdict !== 'no-skill').length).toBeLessThanOrEqual(1)
})

test('where directions are fixed, a metric that points the wrong way gets no weight', () => {
  const result = unwrap(calibrate({ ...planted([0.7, -0.3], 100, 0.02), freeDirections: false }))
  expect(signedWeights(result)).toEqual([1, 0])
})

test('a model with an offset keeps the centre of its scores', () => {
  const request = planted([0.9, 0.1], 100, 0.02)
  const scoring = { ...request.scoring, offset: -12 }
  const centre = (under) => mean(request.examples.map(({ metrics }) => scoreOf(under, metrics).score))
  expect(centre(unwrap(calibrate({ ...request, scoring })).scoring)).toBeCloseTo(centre(scoring), 0)
})

test('too few levels are refused, and few are warned of', () => {
  expect(calibrate(planted([1, 1], 9, 0)).problems[0].cause).toMatch(/Too few levels/)
  expect(unwrap(calibrate(planted([1, 1], 12, 0))).warnings).toEqual([
    expect.stringMatching(/12 levels are few/),
  ])
})
