import type { Gate } from '#core/game'
import { scoreOf, type Scoring, type TierBound } from '#core/scoring'
import { labelOf } from '#core/term'
import { list } from '#core/text'
import { buildPack } from '../build'
import { evaluateQuickly } from '../evaluate'
import type { Settings } from '../model'
import { layOut } from '../rules/board'
import { MECHANICS, type Mechanic } from '../terms'
import type { Design, Palette } from './design'
import { furnish } from './furnish'
import { isNeeded } from './necessity'
import { nearestTo, outlineOf, type Outline } from './outline'

/** All that a draft must meet. */
export interface DraftCriteria extends Palette {
  tier: TierBound
  library: readonly Outline[]
  settings: Settings
  scoring: Scoring
  nodeBudget: number
}

/** A design that the solver has solved. */
export interface Draft {
  design: Design
  score: number
  length: number
  mechanics: Mechanic[]
  /** The costly gates are tried only on a draft that is in its tier and passes the others. */
  gates: Gate[]
  /** How many things keep it from being accepted, its score aside. */
  faults: number
  accepted: boolean
}

const named = (mechanics: readonly Mechanic[]) =>
  list(mechanics.map((id) => labelOf(MECHANICS, id).toLowerCase()))

export function evaluateDesign(design: Design, criteria: DraftCriteria): Draft | undefined {
  const { settings, nodeBudget, tier, required, allowed } = criteria
  const board = layOut(buildPack(furnish(design)))
  const evaluation = evaluateQuickly(board, settings, nodeBudget)
  if (!evaluation || evaluation.measurement.warnings.length > 0) return undefined
  const { metrics } = evaluation.measurement
  const mechanics = evaluation.measurement.mechanics as Mechanic[]
  // A walk through empty rooms against the clock is a level only where nothing else is allowed.
  if (allowed.length > 1 && mechanics.every((mechanic) => mechanic === 'rift')) return undefined
  const { score } = scoreOf(criteria.scoring, metrics)
  const length = evaluation.turns.length
  const strays = mechanics.filter((mechanic) => !allowed.includes(mechanic))
  const unused = required.filter((mechanic) => !mechanics.includes(mechanic))
  const gates = [...evaluation.measurement.gates]
  const cheapFaults = strays.length + unused.length + gates.filter(({ passed }) => !passed).length
  const inTier = score >= tier.min && score <= tier.max
  const saving = settings.qualityGates.minMechanicSaving
  const unneeded =
    inTier && cheapFaults === 0
      ? required.filter((id) => !isNeeded(board, id, length, saving, nodeBudget))
      : []
  gates.push(mechanicsGate(required, [...unused, ...unneeded], strays))
  if (inTier && gates.every(({ passed }) => passed)) {
    gates.push(noveltyGate(outlineOf(board.pack, ''), criteria.library, settings.qualityGates.maxSimilarity))
  }
  const passes = gates.every(({ passed }) => passed)
  const faults = Math.max(cheapFaults + unneeded.length / 2, passes ? 0 : 0.5)
  return { design, score, length, mechanics, gates, faults, accepted: inTier && passes }
}

function mechanicsGate(required: readonly Mechanic[], unneeded: Mechanic[], strays: Mechanic[]): Gate {
  const faults = [
    unneeded.length > 0 && `It does not really need ${named(unneeded)}.`,
    strays.length > 0 && `Its solution also uses ${named(strays)}.`,
  ].filter(Boolean)
  const reason =
    faults.join(' ') || (required.length > 0 ? `It needs ${named(required)}.` : 'None was chosen.')
  return { id: 'mechanics-needed', label: 'Needs its mechanics', passed: faults.length === 0, reason }
}

function noveltyGate(outline: Outline, library: readonly Outline[], maxSimilarity: number): Gate {
  const nearest = nearestTo(outline, library)
  const reason = nearest
    ? `It is ${Math.round(100 * nearest.similarity)}% like “${nearest.name}”, the most similar level.`
    : 'There is no level to compare it with.'
  return {
    id: 'distinct',
    label: 'No near-duplicate',
    passed: !nearest || nearest.similarity <= maxSimilarity,
    reason,
  }
}
