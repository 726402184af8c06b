import { fail, ok, type Result } from '#core/result'
import { list } from '#core/text'
import { ruleFor, tierPermitting, type Contract, type Rule, type Tier } from '../contract'
import type { Solve } from '../solver'
import { techniqueLabel, type TechniqueId } from '../techniques'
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

const CHAINS: TechniqueId[] = ['MULTI_COLORING', 'AIC', 'FORCING_CHAIN']
/** Nearly every BUG+1 position has a chain of at most 9 links, and none has been seen to need more than 11. */
const AMPLE_LINKS = 16

/**
 * Without its extra candidate, a BUG+1 position is all strong links. If they made more than one cluster, one could be
 * flipped into a second solution. So they join the two other candidates of the odd cell, and that path is a chain.
 */
function chainBeforeBug({ rules }: Tier): TechniqueId | undefined {
  const turn = rules.findIndex(({ technique }) => technique === 'BUG_PLUS_ONE')
  const forestalls = ({ technique, caps }: Rule) =>
    CHAINS.includes(technique) && Math.min(caps.maxChainLength, caps.maxBranchNodes) >= AMPLE_LINKS
  return rules.slice(0, turn).find(forestalls)?.technique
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
  const chain = technique === 'BUG_PLUS_ONE' ? chainBeforeBug(tier) : undefined
  if (chain)
    return fail({
      cause: `No solve can use BUG+1: a BUG+1 position always has a short chain too, and the contract tries ${techniqueLabel(chain)} first`,
      fix: 'Move BUG+1 above 3D Medusa in the contract’s priority order, or choose another technique.',
    })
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
