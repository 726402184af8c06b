import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { modelProblems } from '#core/model-changes'
import { describeProblem, unwrap } from '#core/result'
import { balanceReport, reportForExport } from '#games/mystery/engine/balance-report'
import { generateValidatedCase } from '#games/mystery/engine/generator/generate'
import { BUNDLED_MODEL as model, FIRST_MODEL, mysteryModelSchema } from '#games/mystery/engine/model'
import { solve } from '#games/mystery/engine/solver/solve'
import { COVERAGES, SLIPS, TWISTS } from '#games/mystery/engine/terms'
import { game } from '#games/mystery/game'
import { withProfile } from './generated'

const mix = ([strong, medium, weak]) => ({
  self_contradiction: strong,
  device_contradiction: medium,
  scene_presence: weak,
})

describe('saving a model', () => {
  it.each([
    [withProfile(1, { competingNarratives: true }), /^Tier 1: A competing narrative/],
    [withProfile(4, { redHerrings: 0 }), /^Tier 4: A competing narrative/],
    [withProfile(3, { ...model.profiles[2], name: 'Twin' }), /^Tier 3: Its cases would be read as tier 2/],
    [{ ...model, draftBudget: 5 }, /^draftBudget: Below 20,000/],
    [{ ...model, solverNodeBudget: 5 }, /^solverNodeBudget: Below 10,000/],
  ])('is refused, though a stored one opens: %#', (changed, message) => {
    expect(modelProblems(game, changed).map(describeProblem)).toEqual([expect.stringMatching(message)])
    expect(mysteryModelSchema.parse(changed)).toEqual(changed)
  })

  it('allows tiers that differ only in their signals', () => {
    const weaker = { ...model.profiles[2], name: 'Weaker', signalDistribution: mix([0, 0, 100]) }
    for (const each of [model, FIRST_MODEL, withProfile(3, weaker)])
      expect(modelProblems(game, each)).toEqual([])
  })

  it('is allowed only if the tier then gets cases that fit it', { timeout: 60_000 }, () => {
    const profiles = fc.record({
      signalDistribution: fc.constantFrom([100, 0, 0], [0, 100, 0], [0, 0, 100], [30, 30, 40]).map(mix),
      selfContradiction: fc.constantFrom(...SLIPS),
      deviceCoverage: fc.constantFrom(...COVERAGES),
      redHerrings: fc.nat(4),
      culpritItemChance: fc.constantFrom(0, 50, 100),
      innocentLiars: fc.nat(2),
      competingNarratives: fc.boolean(),
      twistRules: fc.subarray([...TWISTS]),
      shortcutLimit: fc.constantFrom(40, 100),
    })
    const check = (profile, seed) => {
      const changed = withProfile(4, profile)
      fc.pre(modelProblems(game, changed).length === 0)
      const made = unwrap(generateValidatedCase(seed, { model: changed, tier: 4 }))
      expect(solve(made.case, changed).analysis).toMatchObject({ tier: 4, differences: [] })
    }
    fc.assert(fc.property(profiles, fc.nat(), check), { seed: 3, numRuns: 80 })
  })
})

describe('a tier’s description', () => {
  it.each([
    [{}, '1 suspect and full logs.'],
    [
      { redHerrings: 2, deviceCoverage: 'partial', innocentLiars: 2, twistRules: ['false_alibi'] },
      '3 suspects, 1 gap in the logs, 2 innocent liars and 1 twist.',
    ],
    [{ ...FIRST_MODEL.profiles[1], redHerrings: 1 }, '2 suspects and full logs.'],
    [{ description: 'For Mondays' }, '1 suspect and full logs. For Mondays'],
  ])('follows %j', (change, words) => {
    expect(game.ladder(withProfile(1, change))[0].definition).toBe(words)
  })
})

it('names an exported balance report only after a version that was tested', () => {
  const draft = withProfile(4, { redHerrings: 4 })
  const exported = (tested, saved) => reportForExport(balanceReport(tested, []), tested, saved)
  const later = { ...draft, modelVersion: 'later' }
  expect(exported(draft, [model])).toMatchObject({
    modelVersion: 'unsaved',
    model: { profiles: draft.profiles },
  })
  expect(JSON.stringify(exported(draft, [model]))).not.toContain(model.modelVersion)
  expect(exported(draft, [model, later]).modelVersion).toBe('later')
  expect(exported(model, [model, later]).modelVersion).toBe(model.modelVersion)
})
