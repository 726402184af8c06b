import { FINDERS } from './finders/finders'
import type { ContractConfig, TierConfig } from './model'
import type { Caps, Finder } from './move'
import { SINGLES, type TechniqueId } from './techniques'

/** A technique as one tier may use it. */
export interface Rule {
  technique: TechniqueId
  /** Its step in the priority order. Techniques of one bucket count as equally cheap. */
  bucket: number
  caps: Caps
  find: Finder
}

export interface Tier extends Pick<
  TierConfig,
  'id' | 'label' | 'clues' | 'signature' | 'maxAverageCandidates' | 'maxStallRuns'
> {
  rank: number
  /** In priority order. */
  rules: Rule[]
  /** The techniques that are tried, and capped, just as in the tier below: a step by one of them is the same step here. */
  unchanged: Set<TechniqueId>
  /** Whether it has a technique that may be tried only on a grid that is known to have exactly one solution. */
  needsProperPuzzle: boolean
}

/** A config with inheritance and switches worked out, ready for the solver. */
export interface Contract {
  tiers: Tier[]
  literalOrder: boolean
  clueTolerance: number
  /** Whether every tier starts with the three singles, from the easiest. */
  triesSinglesFirst: boolean
  /** The techniques in use, from easiest to hardest: by tier, then by priority. */
  ranking: TechniqueId[]
}

/** Bounds the work of a config that names no cap. */
const UNCAPPED: Caps = { maxChainLength: Infinity, maxBranchDepth: 3, maxBranchNodes: 1000 }

/** These are sound and quick on any grid, however many solutions it has. */
const ON_ANY_GRID = new Set<TechniqueId>([
  ...SINGLES,
  'NAKED_PAIR',
  'HIDDEN_PAIR',
  'POINTING_PAIR_TRIPLE',
  'CLAIMING_BOX_LINE',
  'NAKED_TRIPLE',
  'HIDDEN_TRIPLE',
  'NAKED_QUAD',
  'HIDDEN_QUAD',
])

const compiled = new WeakMap<ContractConfig, Contract>()

export function contractOf(config: ContractConfig): Contract {
  let contract = compiled.get(config)
  if (!contract) compiled.set(config, (contract = compile(config)))
  return contract
}

function compile(config: ContractConfig): Contract {
  const off = new Set<TechniqueId>(config.disabled)
  const tiers: Tier[] = []
  config.tiers.forEach((tier, rank) => {
    const below = tiers.at(-1)?.rules ?? []
    const rules = config.order.flatMap((techniques, bucket) =>
      techniques.flatMap((technique): Rule[] => {
        const inherited = below.find((rule) => rule.technique === technique)
        if (off.has(technique) || !(inherited || tier.adds.includes(technique))) return []
        const restated = tier.caps[technique]
        if (inherited && !restated) return [inherited]
        const { maxChainLength, maxBranchDepth, maxBranchNodes } = inherited?.caps ?? UNCAPPED
        const caps = {
          maxChainLength: restated?.maxChainLength ?? maxChainLength,
          maxBranchDepth: restated?.maxBranchDepth ?? maxBranchDepth,
          maxBranchNodes: restated?.maxBranchNodes ?? maxBranchNodes,
        }
        return [{ technique, bucket, caps, find: FINDERS[technique] }]
      }),
    )
    const firstChange = rules.findIndex((rule, at) => rule !== below[at])
    const unchanged = rules.slice(0, firstChange < 0 ? undefined : firstChange).map((rule) => rule.technique)
    const needsProperPuzzle = rules.some(({ technique }) => !ON_ANY_GRID.has(technique))
    tiers.push({ ...tier, rank, rules, unchanged: new Set(unchanged), needsProperPuzzle })
  })
  const ranking = [...new Set(tiers.flatMap((tier) => tier.rules.map((rule) => rule.technique)))]
  const triesSinglesFirst = tiers.every(({ rules }) =>
    SINGLES.every((single, at) => rules[at]?.technique === single),
  )
  return {
    tiers,
    ranking,
    triesSinglesFirst,
    literalOrder: config.literalOrder,
    clueTolerance: config.clueTolerance,
  }
}

export function ruleFor(tier: Tier, technique: TechniqueId): Rule | undefined {
  return tier.rules.find((rule) => rule.technique === technique)
}

/** The lowest tier that permits a technique. */
export function tierPermitting(contract: Contract, technique: TechniqueId): Tier | undefined {
  return contract.tiers.find((tier) => ruleFor(tier, technique))
}
