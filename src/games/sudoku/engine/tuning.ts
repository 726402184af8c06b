// The changes that the model editor makes to a config. Each keeps the fields that it does not know.
import type { CAP_LIMITS, ContractConfig, TierConfig } from './model'
import type { TechniqueId } from './techniques'

export type CapName = keyof typeof CAP_LIMITS

export function withTier(config: ContractConfig, rank: number, changes: Partial<TierConfig>): ContractConfig {
  return { ...config, tiers: config.tiers.with(rank, { ...config.tiers[rank]!, ...changes }) }
}

/** The place on the ladder of the tier that adds a technique; -1 if none does. */
export function homeOf(config: ContractConfig, technique: TechniqueId): number {
  return config.tiers.findIndex((tier) => tier.adds.includes(technique))
}

export function toggled<T>(members: readonly T[], member: T, isIn: boolean): T[] {
  const others = members.filter((each) => each !== member)
  return isIn ? [...others, member] : others
}

/** Makes another tier the lowest that allows a technique. Its caps and its part in the signature go with it. */
export function withHome(config: ContractConfig, technique: TechniqueId, rank: number): ContractConfig {
  const old = config.tiers[homeOf(config, technique)]
  const tiers = config.tiers.map((tier, at) => {
    if (at !== rank && tier !== old) return tier
    const { [technique]: own, ...caps } = tier.caps
    const carried = at === rank &&
      (old?.caps[technique] ?? own) && { [technique]: { ...old?.caps[technique], ...own } }
    return {
      ...tier,
      adds: toggled(tier.adds, technique, at === rank),
      signature: toggled(
        tier.signature,
        technique,
        at === rank && (old?.signature.includes(technique) ?? false),
      ),
      caps: { ...caps, ...carried },
    }
  })
  return { ...config, tiers }
}

export function withCap(
  config: ContractConfig,
  rank: number,
  technique: TechniqueId,
  cap: CapName,
  value: number,
): ContractConfig {
  const { caps } = config.tiers[rank]!
  return withTier(config, rank, { caps: { ...caps, [technique]: { ...caps[technique], [cap]: value } } })
}

/** Swaps a bucket of the priority order with the one after it. */
export function withSwappedBuckets(config: ContractConfig, at: number): ContractConfig {
  const { order } = config
  return { ...config, order: order.with(at, order[at + 1]!).with(at + 1, order[at]!) }
}

/** The techniques that a tier may use, from its lowest tier's up. */
export function allowedAt({ tiers, disabled }: ContractConfig, rank: number): TechniqueId[] {
  return tiers
    .slice(0, rank + 1)
    .flatMap((tier) => tier.adds.filter((id) => !disabled.some((off) => off === id)))
}
