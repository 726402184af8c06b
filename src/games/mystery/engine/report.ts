import { count } from '#core/text'
import type { Case } from './case'
import { METRIC_IDS, type MysteryModel } from './model'
import { METRICS } from './scoring'
import { proofOf } from './solver/proof'
import { analyzeSignal, type Analysis, type Solution } from './solver/solve'
import { describeDifference } from './solver/tier'
import { SIGNAL_TERMS, type Tier } from './terms'
import { namesOf } from './wording'

export const UNDECIDED = 'The search ran out of nodes before it could decide who may be guilty.'

export function tierName(model: MysteryModel, tier: Tier): string {
  return `tier ${tier} (${model.profiles[tier].name})`
}

/** What was found, in a sentence that does not name the culprit of a valid case. */
export function summaryOf(mystery: Case, { culprits, analysis }: Solution): string {
  if (culprits.length === 0) return 'The case has no culprit: the evidence clears everyone.'
  if (!analysis) return `The case has ${culprits.length} possible culprits: ${namesOf(mystery, culprits)}.`
  const { label, strength } = SIGNAL_TERMS[analysis.readings.signal]
  return `One culprit, proved with ${count(analysis.metrics.proofCards, 'card')}. The signal is ${strength}: ${label.toLowerCase()}.`
}

export function proofLines(mystery: Case, solution: Solution): string[] {
  return [
    'PROOF',
    ...proofOf(mystery, solution).map(({ title, text }, at) => `  ${at + 1}. ${title}. ${text}`),
  ]
}

/** The difficulty metrics, and then the signal. */
export function analysisLines(analysis: Analysis, model: MysteryModel, score: number): string[] {
  const row = (label: string, value: string | number) => `  ${`${label}:`.padEnd(22)}${value}`
  const { signalType, signalStrength } = analyzeSignal(analysis)
  return [
    'DIFFICULTY METRICS',
    row('Tier', `${analysis.tier} (${model.profiles[analysis.tier].name})`),
    ...analysis.differences.map((difference) => row('Differs', describeDifference(difference))),
    row('Score', score),
    ...METRIC_IDS.filter((id) => id !== 'signalSubtlety').map((id) =>
      row(METRICS[id].label, analysis.metrics[id]),
    ),
    '',
    'SIGNAL ANALYSIS',
    row('Type', signalType),
    row('Strength', signalStrength),
  ]
}
