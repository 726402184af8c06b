import * as z from 'zod'

const tierSteps = z.int().min(0)

const rampPolicySchema = z.looseObject({
  allowCooldownInMain: z.boolean(),
  cooldownMaxTierDrop: tierSteps,
  allowConsecutiveCooldown: z.boolean(),
  requireHardBeforeExpert: z.boolean(),
  resetAtChapters: z.boolean().optional(),
})

const overridePolicySchema = z.looseObject({
  noteRequiredMaxDelta: tierSteps,
  reviewRequiredAboveDelta: tierSteps,
  requireEvidenceForReview: z.boolean(),
})

/** The fields that every game's model has. A game extends it with its own. */
export const modelSchema = z.looseObject({
  schemaVersion: z.literal(1),
  modelVersion: z.string().min(1).max(64),
  rampPolicy: rampPolicySchema,
  overridePolicy: overridePolicySchema,
})

export type RampPolicy = z.infer<typeof rampPolicySchema>
export type OverridePolicy = z.infer<typeof overridePolicySchema>
export type Model = z.infer<typeof modelSchema>

/** The version that follows `current` and is not yet taken: "v1" gives "v2", "1.0" gives "1.1". */
export function nextModelVersion(current: string, taken: readonly string[]): string {
  let version = current
  do {
    version = /\d$/.test(version) ? version.replace(/\d+$/, (n) => String(BigInt(n) + 1n)) : `${version}-2`
  } while (taken.includes(version))
  return version
}
