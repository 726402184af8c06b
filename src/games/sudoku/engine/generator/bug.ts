// A BUG+1 position always holds a chain too. Without its extra candidate it is all strong links and has no solution, so
// it has a loop of odd length. A solve can therefore use BUG+1 only where the contract tries it before its chains.
import type { Problem } from '#core/result'
import type { Rule, Tier } from '../contract'
import type { ContractConfig } from '../model'
import { techniqueLabel, type TechniqueId } from '../techniques'

const CHAINS: TechniqueId[] = ['MULTI_COLORING', 'AIC', 'FORCING_CHAIN']
/** Nearly every such chain has at most 9 links, and none has been seen to need more than 13. */
const AMPLE_LINKS = 16

const isChain = (technique: TechniqueId) => CHAINS.includes(technique)
const isBug = (technique: TechniqueId): boolean => technique === 'BUG_PLUS_ONE'
const isAmple = ({ caps }: Rule) => Math.min(caps.maxChainLength, caps.maxBranchNodes) >= AMPLE_LINKS

/** The first chain that the order tries before BUG+1. Even one with a tight cap leaves it very few positions. */
export function chainBeforeBug(order: readonly TechniqueId[]): TechniqueId | undefined {
  return order.slice(0, order.findIndex(isBug)).find(isChain)
}

/** Why no solve at a tier that allows BUG+1 can use it, if none can. */
export function bugObstacle({ rules }: Tier): Problem | undefined {
  const order = rules.map(({ technique }) => technique)
  const earlier = rules.slice(0, order.findIndex(isBug))
  if (!earlier.some((rule) => isChain(rule.technique) && isAmple(rule))) return undefined
  return {
    cause:
      'No solve can use BUG+1: its position always has a short chain too, and the contract tries chains first',
    fix: `Move BUG+1 above ${techniqueLabel(chainBeforeBug(order)!)} in the model’s priority order (contract.order).`,
  }
}

/** Gives BUG+1 a turn of its own, just before the first that has a chain. Every other technique keeps its place. */
export function withBugBeforeChains(config: ContractConfig): ContractConfig {
  const others = config.order
    .map((bucket) => bucket.filter((technique) => !isBug(technique)))
    .filter((bucket) => bucket.length > 0)
  const turn = others.findIndex((bucket) => bucket.some(isChain))
  return { ...config, order: others.toSpliced(turn, 0, ['BUG_PLUS_ONE']) }
}
