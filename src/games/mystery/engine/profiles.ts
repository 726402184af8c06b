import type { Problem } from '#core/result'
import { count, list } from '#core/text'
import { FIRST_MODEL, type MysteryModel, type Profile } from './model'
import { nearestTier, readingsFor } from './solver/tier'
import { COVERAGES, SIGNALS, TIERS, TWISTS, type Signal, type Tier } from './terms'

/** The hardest profiles take about 1,500 drafts a case, and a generated case under 300 nodes. Both leave a margin. */
export const MIN_DRAFT_BUDGET = 20_000
export const MIN_SOLVER_NODE_BUDGET = 10_000

/** The signals that a case may have and still fit the profile. */
export function signalsOf({ signalDistribution }: Profile): Signal[] {
  return SIGNALS.filter((signal) => signalDistribution[signal] > 0)
}

/** The one pair of settings that rule each other out. Every other combination can be generated. */
export function conflictIn({ competingNarratives, redHerrings }: Profile): Problem | undefined {
  if (!competingNarratives || redHerrings > 0) return undefined
  return {
    cause:
      'A competing narrative cannot be made with no red herrings: the logs would clear whoever is accused',
    fix: 'Add a red herring (redHerrings), or turn the competing narrative off (competingNarratives).',
  }
}

function twinOf({ profiles }: MysteryModel, tier: Tier): Problem | undefined {
  const twin = signalsOf(profiles[tier])
    .map((signal) => nearestTier(readingsFor(profiles[tier], signal), profiles).tier)
    .find((read) => read !== tier)
  return (
    twin && {
      cause: `Its cases would be read as tier ${twin} (${profiles[twin].name}), which has the same settings`,
      fix: 'Change a setting of either tier.',
    }
  )
}

/** Why the model could not give every seed a case of the tier that is asked for. */
export function generationProblems(model: MysteryModel): Problem[] {
  const tiers = TIERS.flatMap((tier) => {
    const problem = conflictIn(model.profiles[tier]) ?? twinOf(model, tier)
    return problem ? [{ place: `Tier ${tier}`, ...problem }] : []
  })
  const budgets = [
    ['draftBudget', MIN_DRAFT_BUDGET, 'Drafts for one case'],
    ['solverNodeBudget', MIN_SOLVER_NODE_BUDGET, 'Solver nodes for one case'],
  ] as const
  const tooLow = budgets.filter(([field, least]) => model[field] < least)
  return [
    ...tiers,
    ...tooLow.map(([place, least, label]) => ({
      place,
      cause: `Below ${least.toLocaleString('en-US')}, a seed may get no case`,
      fix: `Raise “${label}” in the model’s game settings.`,
    })),
  ]
}

/** The settings in words. */
export function summaryOfProfile(profile: Profile): string {
  const gaps = COVERAGES.indexOf(profile.deviceCoverage)
  const twists = TWISTS.filter((twist) => profile.twistRules.includes(twist)).length
  return list([
    count(profile.redHerrings + 1, 'suspect'),
    gaps > 0 ? `${count(gaps, 'gap')} in the logs` : 'full logs',
    ...(profile.innocentLiars > 0 ? [count(profile.innocentLiars, 'innocent liar')] : []),
    ...(twists > 0 ? [count(twists, 'twist')] : []),
    ...(profile.competingNarratives ? ['a rival story'] : []),
  ])
}

/** The first model's descriptions restate its settings, so they are false of any profile that was changed since. */
export function ownDescription({ description }: Profile): string {
  return TIERS.some((tier) => FIRST_MODEL.profiles[tier].description === description) ? '' : description
}

export function describeProfile(profile: Profile): string {
  return `${summaryOfProfile(profile)}. ${ownDescription(profile)}`.trim()
}
