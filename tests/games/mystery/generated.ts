import { unwrap } from '#core/result'
import { generateValidatedCase } from '#games/mystery/engine/generator/generate'
import { BUNDLED_MODEL } from '#games/mystery/engine/model'

export function generated(tier, count, model = BUNDLED_MODEL, firstSeed = 1) {
  return Array.from({ length: count }, (_, at) =>
    unwrap(generateValidatedCase(firstSeed + at, { model, tier })),
  )
}

export function withProfile(tier, change) {
  const { profiles } = BUNDLED_MODEL
  return { ...BUNDLED_MODEL, profiles: { ...profiles, [tier]: { ...profiles[tier], ...change } } }
}
