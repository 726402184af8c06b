import { freeId, type Tier } from './metric-model'

/** Gives the upper half of the widest tier to a new one. */
export function splitWidestTier(tiers: readonly Tier[]): Tier[] {
  const widest = tiers.reduce((a, b) => (b.max - b.min > a.max - a.min ? b : a))
  const middle = Math.floor((widest.min + widest.max) / 2)
  let label = `${widest.label} +`
  while (tiers.some((tier) => tier.label === label)) label += '+'
  const added = { id: freeId(label, tiers), label, min: middle + 1, max: widest.max }
  return tiers.flatMap((tier) => (tier === widest ? [{ ...tier, max: middle }, added] : tier))
}

/** Its scores go to the tier below it, or from the first tier to the one above. */
export function removeTier(tiers: readonly Tier[], at: number): Tier[] {
  const { min, max } = tiers[at]!
  const heir = at === 0 ? 1 : at - 1
  const heirs = tiers[heir]!
  return tiers
    .with(heir, { ...heirs, min: Math.min(min, heirs.min), max: Math.max(max, heirs.max) })
    .toSpliced(at, 1)
}

export function moveTierStart(tiers: readonly Tier[], at: number, min: number): Tier[] {
  return tiers.with(at, { ...tiers[at]!, min }).with(at - 1, { ...tiers[at - 1]!, max: min - 1 })
}

/** Overrides and slots name a tier by its id, so ids follow the names only until the game exists. */
export function withIdsFromNames(tiers: readonly Tier[]): Tier[] {
  const named: Tier[] = []
  for (const tier of tiers) named.push({ ...tier, id: freeId(tier.label, named) })
  return named
}
