import type { Gate } from '#core/game'
import { count, list } from '#core/text'
import { ruleFor, type Contract, type Tier } from './contract'
import { CELLS, clueCount, parseDigits } from './grid'
import type { Caps, Move } from './move'
import type { Assessed } from './rate'
import type { Solve } from './solver'
import { techniqueLabel, type TechniqueId } from './techniques'
import { nameCells } from './validity'

/** One of the contract's acceptance tests. */
export interface Check extends Gate {
  /** A failure stops the puzzle from shipping. The others only warn. */
  blocking: boolean
}

type Outcome = [passed: boolean, reason: string]
type Test = (puzzle: Assessed, tier: Tier, contract: Contract) => Outcome

const NOT_ALLOWED: Caps = { maxChainLength: 0, maxBranchDepth: 0, maxBranchNodes: 0 }

const named = (ids: TechniqueId[], last?: 'or') => list(ids.map(techniqueLabel), last)
const techniquesIn = (log: Move[]) => [...new Set(log.map((move) => move.technique))]
const capsFor = (tier: Tier, move: Move) => ruleFor(tier, move.technique)?.caps ?? NOT_ALLOWED
const tierName = ({ tier }: Pick<Solve, 'tier'>) => tier?.label ?? 'beyond the contract'

const matchesSolution: Test = ({ puzzle, givens, solution }) => {
  if (puzzle.solution === undefined) return [true, 'The givens match the solution.']
  const stated = parseDigits(puzzle.solution)
  const wrong = CELLS.filter((cell) => stated[cell] !== solution[cell])
  if (wrong.length === 0) return [true, 'The givens match the stated solution.']
  const given = wrong.filter((cell) => givens[cell])
  return given.length > 0
    ? [false, `The stated solution differs from the givens at ${nameCells(given)}.`]
    : [false, `The stated solution is wrong at ${nameCells(wrong)}.`]
}

const staysWithinTier: Test = ({ log, verdict }, tier) => {
  if (verdict !== 'rated') return [false, `The solver is stuck after ${count(log.length, 'step')}.`]
  const outside = techniquesIn(log).filter((technique) => !ruleFor(tier, technique))
  if (outside.length === 0) return [true, `${tier.label} techniques solve it.`]
  return [false, `The solve uses ${named(outside)}, which ${tier.label} does not allow.`]
}

const hasSignature: Test = ({ log }, tier) => {
  const used = techniquesIn(log).filter((technique) => tier.signature.includes(technique))
  if (used.length > 0) return [true, `It uses ${named(used)}.`]
  if (tier.signature.length === 0) return [true, `${tier.label} has no signature.`]
  return [false, `${tier.label} needs ${named(tier.signature, 'or')}; the solve uses none.`]
}

function breach(log: Move[], at: number, what: string, tier: Tier, cap: number): Outcome {
  return [
    false,
    `Step ${at + 1} (${techniqueLabel(log[at]!.technique)}) has ${what}; ${tier.label} allows ${cap}.`,
  ]
}

const respectsChainCaps: Test = ({ log }, tier) => {
  const at = log.findIndex((move) => move.links > capsFor(tier, move).maxChainLength)
  if (at >= 0)
    return breach(log, at, count(log[at]!.links, 'link'), tier, capsFor(tier, log[at]!).maxChainLength)
  const longest = Math.max(0, ...log.map((move) => move.links))
  return [
    true,
    longest > 0 ? `The longest chain has ${count(longest, 'link')}, within its cap.` : 'No step is a chain.',
  ]
}

const respectsBranchCaps: Test = ({ log }, tier) => {
  const deep = log.findIndex((move) => move.depth > capsFor(tier, move).maxBranchDepth)
  if (deep >= 0)
    return breach(log, deep, `depth ${log[deep]!.depth}`, tier, capsFor(tier, log[deep]!).maxBranchDepth)
  const wide = log.findIndex((move) => move.nodes > capsFor(tier, move).maxBranchNodes)
  if (wide >= 0)
    return breach(log, wide, count(log[wide]!.nodes, 'node'), tier, capsFor(tier, log[wide]!).maxBranchNodes)
  const deepest = Math.max(0, ...log.map((move) => move.depth))
  return [
    true,
    deepest > 0 ? `The deepest branch has depth ${deepest}, within its cap.` : 'No step branches.',
  ]
}

const meetsClueTarget: Test = ({ givens, tier: rated }, tier, { clueTolerance }) => {
  const clues = clueCount(givens)
  const { min, max } = tier.clues
  const off = Math.max(0, min - clues, clues - max)
  if (off === 0) return [true, `${clues} clues, within ${min}–${max}.`]
  const outside = `${clues} clues, ${off} outside ${min}–${max}`
  if (off > clueTolerance) return [false, `${outside}; the tolerance is ${clueTolerance}.`]
  return rated === tier
    ? [true, `${outside}, which is within tolerance.`]
    : [false, `${outside}; the tolerance holds only for a puzzle that rates ${tier.label}.`]
}

const isRepeatable: Test = ({ tier, highest, reruns: { again } }) =>
  again.tier === tier && again.highest === highest
    ? [true, 'A second run agrees.']
    : [false, `A second run gives ${tierName(again)}, by ${again.highest ?? 'no technique'}.`]

const survivesTieBreaks: Test = ({ tier, reruns }) => {
  const order = (['reversed', 'shuffled'] as const).find((name) => reruns[name].tier !== tier)
  if (!order) return [true, 'Reversed and shuffled tie-breaks agree.']
  return [false, `With ${order} tie-breaks it is ${tierName(reruns[order])}.`]
}

/** A1 and A3 are settled before a solve: a puzzle that fails either has a fault, and no assessment. */
const TESTS: [id: string, label: string, test: Test][] = [
  ['A1', 'One solution', () => [true, 'It has exactly one solution.']],
  ['A2', 'Givens match the solution', matchesSolution],
  ['A3', 'No repeated givens', () => [true, 'No house repeats a digit.']],
  ['B1', 'Only allowed techniques', staysWithinTier],
  ['B2', 'Signature technique', hasSignature],
  ['B3', 'Chain length', respectsChainCaps],
  ['B4', 'Branch depth', respectsBranchCaps],
  ['B5', 'No backtracking', () => [true, 'Every step has a proof.']],
  ['C1', 'Clue count', meetsClueTarget],
  [
    'D1',
    'Candidate density',
    ({ clarity: { averageCandidates } }, { maxAverageCandidates: limit }) => [
      averageCandidates <= limit,
      `${averageCandidates.toFixed(2)} candidates a cell on average; the limit is ${limit}.`,
    ],
  ],
  [
    'D2',
    'Stalls',
    ({ clarity: { stallRuns } }, { maxStallRuns: limit }) => [
      stallRuns <= limit,
      `${count(stallRuns, 'stall')}; the limit is ${limit}.`,
    ],
  ],
  [
    'D3',
    'No dead start',
    ({ log: [first] }, tier) =>
      first && ruleFor(tier, first.technique)
        ? [true, `It opens with: ${techniqueLabel(first.technique)}.`]
        : [false, `${tier.label} has no move in the first position.`],
  ],
  ['E1', 'Repeatable', isRepeatable],
  ['E2', 'Stable under tie-breaks', survivesTieBreaks],
]

/** Against the puzzle's own tier unless one is given; a puzzle beyond the contract has the top tier's. */
export function checksOf(
  puzzle: Assessed,
  contract: Contract,
  tier = puzzle.tier ?? contract.tiers.at(-1)!,
): Check[] {
  return TESTS.map(([id, label, test]) => {
    const [passed, reason] = test(puzzle, tier, contract)
    return { id, label, passed, reason, blocking: !id.startsWith('D') }
  })
}

/** One sentence on why the puzzle has its tier. */
export function tierReason({ tier, log, highest }: Solve, contract: Contract): string {
  if (!tier)
    return `No technique of the contract applies after ${count(log.length, 'step')}, and the solver never guesses.`
  const step = log.findIndex((move) => move.technique === highest) + 1
  const top = `highest technique is ${techniqueLabel(highest!)}, first at step ${step}`
  const below = contract.tiers[tier.rank - 1]
  if (!below || contract.literalOrder) return `It is ${tier.label}: its ${top}.`
  return `${below.label} techniques get stuck, so it is ${tier.label}. Its ${top}.`
}
