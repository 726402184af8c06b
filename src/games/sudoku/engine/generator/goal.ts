import { fail, ok, type Result } from '#core/result'
import { list } from '#core/text'
import { ruleFor, tierPermitting, type Contract, type Tier } from '../contract'
import type { Solve } from '../solver'
import { techniqueLabel, type TechniqueId } from '../techniques'
import { bugObstacle } from './bug'
import type { GenerateRequest } from './request'
import { orbitsOf, type Orbit, type Symmetry } from './symmetry'

export interface Goal {
  contract: Contract
  tier: Tier
  /** The one that was asked for. */
  technique: TechniqueId | undefined
  required: TechniqueId[]
  symmetry: Symmetry
  orbits: Orbit[]
}

export function goalOf(request: GenerateRequest, contract: Contract): Result<Goal> {
  const { technique, symmetry = 'none' } = request
  const tier = contract.tiers.find(({ id }) => id === request.tier)
  if (!tier) {
    const tiers = contract.tiers.map(({ id }) => id)
    return fail({ cause: `There is no tier "${request.tier}"`, fix: `Choose ${list(tiers, 'or')}.` })
  }
  if (technique && !ruleFor(tier, technique)) {
    const lowest = tierPermitting(contract, technique)
    return fail({
      cause: `${tier.label} does not allow ${techniqueLabel(technique)}`,
      fix: lowest ? `Choose ${lowest.label} or above.` : 'The config has it switched off.',
    })
  }
  const obstacle = technique === 'BUG_PLUS_ONE' ? bugObstacle(tier) : undefined
  if (obstacle) return fail(obstacle)
  const required: TechniqueId[] = technique ? [technique] : []
  // Every solve ends in a full house, which would meet the lowest tier's signature by itself.
  if (tier.signature.includes('FULL_HOUSE') && tier.signature.includes('HIDDEN_SINGLE'))
    required.push('HIDDEN_SINGLE')
  return ok({ contract, tier, technique, required, symmetry, orbits: orbitsOf(symmetry) })
}

export function meets({ tier, log }: Solve, goal: Goal): boolean {
  const uses = (technique: TechniqueId) => log.some((move) => move.technique === technique)
  const { signature } = goal.tier
  return tier === goal.tier && goal.required.every(uses) && (signature.length === 0 || signature.some(uses))
}
