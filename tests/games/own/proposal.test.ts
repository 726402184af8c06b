import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { interruptedMeasurement } from '#core/game'
import { scoreOf } from '#core/scoring'
import { authorLabels } from '#games/own/engine/labels'
import { countsOf } from '#games/own/engine/level'
import { ownModelSchema, ownScoring } from '#games/own/engine/model'
import { proposeModel, withRules } from '#games/own/engine/proposal'

const RULES = { template: 'maze' }

const levelOf = (...rows) => ({ name: '', rows, width: rows[0].length, height: rows.length })
const corridor = (length) => levelOf('.'.repeat(length))
const setOf = (levels) => ({ levels: levels.map((content) => ({ content, origin: {} })) })
const metricsOf = ({ width }) => ({ solutionLength: width, statesExplored: 10 * width })
const idsOf = ({ metrics }) => metrics.map(({ id }) => id)

/** A corridor takes a move and ten states for each cell. */
const measure = async ({ maxStates }, levels) =>
  levels.map((level) =>
    10 * level.width > maxStates
      ? { verdict: 'undecided', metrics: {}, detail: { atLeast: maxStates / 10 } }
      : { verdict: 'solved', metrics: metricsOf(level) },
  )

function scoresOf(model, metrics) {
  const scoring = ownScoring(model)
  const zeros = Object.fromEntries(idsOf(model).map((id) => [id, 0]))
  return metrics.map((values) => scoreOf(scoring, { ...zeros, ...values }).score)
}

describe('with rules', () => {
  test.each([
    ['an even ramp', [4, 6, 8, 10, 13, 16, 20, 25, 30, 40]],
    ['one level ten times the rest', [10, 11, 12, 13, 14, 15, 16, 18, 20, 200]],
    ['a few very short levels', [1, 4, 7, 12]],
    ['levels that all outrun the first budget', [200, 250, 300, 400, 500, 700, 900]],
  ])('%s spreads over the scale, in order', async (_, lengths) => {
    const levels = lengths.map(corridor)
    const scores = scoresOf(await proposeModel(setOf(levels), RULES, measure), levels.map(metricsOf))
    expect(scores).toEqual(scores.toSorted((a, b) => a - b))
    expect(scores[0]).toBeLessThan(25)
    expect(scores.at(-2) - scores[0]).toBeGreaterThan(55)
  })

  test('a length that two of the sample share lies inside the range', async () => {
    const lengths = [6, 6, 10, 10, 10, 13, 13, 13, 13, 13, 13, 13, 15, 15, 15, 15]
    const { metrics } = await proposeModel(setOf(lengths.map(corridor)), RULES, measure)
    expect(metrics[0]).toMatchObject({ id: 'solutionLength', min: 5, max: 18 })
  })

  test('any solution lengths give a valid model', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(6), { minLength: 1 }), fc.nat(300), async (lengths, least) => {
        const model = await proposeModel(setOf(lengths.map((more) => corridor(least + more))), RULES, measure)
        expect(ownModelSchema.safeParse(model).error).toBeUndefined()
      }),
      { seed: 1, numRuns: 200 },
    )
  })

  test('a script that hangs is tried on one level only', async () => {
    const tried = []
    await proposeModel(setOf([3, 4, 5].map(corridor)), RULES, async (_, levels) => {
      tried.push(...levels)
      return levels.map(() => interruptedMeasurement('Stopped.'))
    })
    expect(tried).toHaveLength(1)
  })

  test('new rules keep the ranges, unless the old rules had solved nothing', async () => {
    const [few, many] = [[3, 5, 8].map(corridor), [30, 50, 80].map(corridor)]
    const script = { script: ['export default () => ({})'] }
    const fitted = await proposeModel(setOf(few), RULES, measure)
    expect(await withRules(fitted, many, script, measure)).toEqual({ ...fitted, rules: script })

    const failing = async (_, levels) => levels.map(() => ({ verdict: 'invalid', metrics: {} }))
    const unfitted = await proposeModel(setOf(few), script, failing)
    expect((await withRules(unfitted, few, RULES, measure)).metrics).toEqual(fitted.metrics)
  })

  test('adding rules scores the solution, and removing them the counts again', async () => {
    const levels = [3, 5, 8].map(corridor)
    const counted = await proposeModel(setOf(levels), undefined, measure)
    const solved = await withRules(counted, levels, RULES, measure)
    expect(idsOf(solved)).toContain('solutionLength')
    expect(await withRules(solved, levels, undefined, measure)).toEqual(counted)
  })
})

describe('without rules', () => {
  test('what varies is scored, under the names that the source gives', async () => {
    const levels = [levelOf('#1..'), levelOf('#11.'), levelOf('#11x')]
    const { metrics } = await proposeModel(
      { ...setOf(levels), symbolNames: { 1: 'lava' } },
      undefined,
      measure,
    )
    expect(metrics.map(({ label }) => label).sort()).toEqual(['Lava', 'Symbol .', 'Symbol x'])
  })

  test("the author's label and a level's number are not scored", async () => {
    const levels = [1, 2, 3].map((n) => ({ ...corridor(3), numbers: { stars: n, order: n, bats: n } }))
    const model = await proposeModel({ ...setOf(levels), recipe: { label: 'stars' } }, undefined, measure)
    expect(idsOf(model)).toEqual(['bats'])
  })

  test('any grids give a valid model, and scores within range', async () => {
    const row = fc.string({ unit: fc.constantFrom('#', '.', ' ', 'a', 'A', '1', '🙂'), minLength: 1 })
    const grids = fc.array(fc.array(row, { minLength: 1, maxLength: 4 }), { minLength: 1 })
    await fc.assert(
      fc.asyncProperty(grids, async (boards) => {
        const levels = boards.map((rows) => levelOf(...rows))
        const model = ownModelSchema.parse(await proposeModel(setOf(levels), undefined, measure))
        for (const score of scoresOf(model, levels.map(countsOf)))
          expect(score >= 0 && score <= 100).toBe(true)
      }),
      { seed: 1, numRuns: 60 },
    )
  })
})

test.each([
  [
    ['10', '9', '2'],
    ['2', '9', '10'],
  ],
  [
    ['Hard', 'Very easy', 'MEDIUM', 'hard '],
    ['very easy', 'medium', 'hard'],
  ],
  [
    ['mild', 'spicy', 'mild', 'hot'],
    ['mild', 'spicy', 'hot'],
  ],
])("the author's labels %j run from easiest to hardest", (labels, expected) => {
  const items = labels.map((label, order) => ({ order, source: { format: 'json', label } }))
  expect(authorLabels(items)).toEqual(expected)
})
