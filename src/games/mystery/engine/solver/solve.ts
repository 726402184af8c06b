import type { Case } from '../case'
import type { MetricId, MysteryModel } from '../model'
import { SIGNAL_TERMS, SIGNALS, TWISTS, type Tier } from '../terms'
import { cardsNeeded, deduce, type Deduction } from './deduction'
import { cardsRead, readingOrder } from './effort'
import { frameOf } from './frame'
import { readBack, type Readings } from './readings'
import { possibleCulprits } from './theories'
import { nearestTier, type Difference } from './tier'

export interface Analysis {
  culprit: number
  readings: Readings
  tier: Tier
  /** Empty when the readings fit the tier's profile exactly. */
  differences: Difference[]
  metrics: Record<MetricId, number>
}

export interface Solution {
  /** Everyone who can be guilty. */
  culprits: number[]
  deduction: Deduction
  /** Present when exactly one person can be guilty. */
  analysis?: Analysis
}

/** Works from the case alone. It gives nothing if the search runs out of nodes. */
export function solve(mystery: Case, model: MysteryModel): Solution | undefined {
  const frame = frameOf(mystery, model.solverNodeBudget)
  const most = mystery.maxInnocentLiars
  const cards = readingOrder(mystery.evidence, mystery.crime)
  const culprits = possibleCulprits(frame, cards, most)
  const solution: Solution = { culprits, deduction: deduce(frame, cards, culprits, most) }
  const [culprit] = culprits
  if (culprit !== undefined && culprits.length === 1) {
    const readings = readBack(frame, cards, culprit, most)
    const metrics = {
      signalSubtlety: SIGNALS.indexOf(readings.signal),
      deviceGaps: readings.deviceGaps,
      redHerrings: readings.redHerrings,
      innocentLiars: readings.innocentLiars,
      twists: TWISTS.filter((twist) => readings[twist]).length,
      competingNarrative: Number(readings.competingNarrative),
      cardsRead: cardsRead(frame, cards, culprit, most),
      proofCards: cardsNeeded(solution.deduction).length,
    }
    solution.analysis = { culprit, readings, metrics, ...nearestTier(readings, model.profiles) }
  }
  return frame.nodes < 0 ? undefined : solution
}

export function analyzeSignal({ readings }: Pick<Analysis, 'readings'>) {
  return { signalType: readings.signal, signalStrength: SIGNAL_TERMS[readings.signal].strength }
}
