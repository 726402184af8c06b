import { fail, ok, type Result } from '#core/result'
import { list } from '#core/text'
import type { MysteryModel, Profile } from './model'
import { SIGNALS, TIER_IDS, TIERS, type Signal, type Tier } from './terms'

export interface SignalConfig {
  /** The tier's headline. */
  preferredType: Signal
  /** Percentages, which decide the signal of each seed. */
  distribution: Record<Signal, number>
}

/** Turns a tier into what the generator needs to know. */
interface CaseDirector {
  profile: Profile
  /** The tier's own mix of signals, or `only` for every seed. */
  getSignalConfig(only?: Signal): SignalConfig
}

export function directorOf(model: MysteryModel, tier: Tier): CaseDirector {
  const profile = model.profiles[tier]
  const none = { self_contradiction: 0, device_contradiction: 0, scene_presence: 0 }
  return {
    profile,
    getSignalConfig: (only) =>
      only
        ? { preferredType: only, distribution: { ...none, [only]: 100 } }
        : { preferredType: profile.signalType, distribution: profile.signalDistribution },
  }
}

/** 2³² over the golden ratio. Its multiples spread evenly round a circle, over any run of them. */
const GOLDEN_STEP = 0x9e3779b9

/** It depends on the seed alone, so that rejected drafts cannot skew the mix. */
export function signalForSeed(seed: number, { distribution, preferredType }: SignalConfig): Signal {
  let point = ((Math.imul(seed, GOLDEN_STEP) >>> 0) / 2 ** 32) * 100
  return SIGNALS.find((signal) => (point -= distribution[signal]) < 0) ?? preferredType
}

export interface Difficulty {
  tier: Tier
  /** It was given by a name from the three-level scale. */
  legacy: boolean
}

/** Reads a tier's number, its name or a legacy name, in any letter case. */
export function parseDifficulty(text: string, model: MysteryModel): Result<Difficulty> {
  const word = text.normalize('NFKC').trim().toLowerCase()
  const nameOf = (tier: Tier) => model.profiles[tier].name.normalize('NFKC').toLowerCase()
  const legacyNames = Object.entries(model.legacyNames)
  const tier =
    TIERS.find((each) => word.replace(/^tier[ -]?/, '') === String(each)) ??
    TIERS.find((each) => word === nameOf(each)) ??
    TIERS.find((each) => word === TIER_IDS[each])
  if (tier) return ok({ tier, legacy: false })
  const legacy = legacyNames.find(([name]) => name.toLowerCase() === word)
  if (legacy) return ok({ tier: legacy[1], legacy: true })
  const choices = [...TIERS.map(String), ...TIERS.map(nameOf), ...legacyNames.map(([name]) => name)]
  return fail({
    cause: `There is no difficulty "${text.slice(0, 40)}"`,
    fix: `Choose ${list(choices, 'or')}.`,
  })
}
