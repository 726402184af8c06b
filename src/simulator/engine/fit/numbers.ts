// A population's numbers and its check in a designer's words, for the page and the command line.
import { logistic } from '#core/playtest/adjustment/numerics'
import { mean } from '#core/statistics/summary'
import { KNOT_STEP } from '../curves'
import {
  childrenOf,
  type Children,
  type FittedPopulation,
  type HeldOut,
  type Play,
} from './fitted-population'
import { ASSUMED_CHILDREN, ASSUMED_CURVES } from './forecast'
import { ASSUMED_LEARNING_RATE, ASSUMED_QUIT_TENDENCY } from './parameters'

const seconds = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} s`
const decimal = (value: number) => value.toFixed(2)
const percent = (share: number) => `${(100 * share).toFixed(1)}%`
const factorPerTenth = (slope: number) => `× ${Math.exp(slope / 10).toFixed(2)}`

const NUMBERS = {
  typicalSeconds: { label: 'Time on a level', format: seconds },
  timeSlope: { label: 'Time, 0.1 harder', format: factorPerTenth },
  timeNoise: { label: 'Time noise between levels', format: decimal },
  paceSpread: { label: 'Pace spread between children', format: decimal },
  abilitySpread: { label: 'Ability spread between children', format: decimal },
  learningRate: { label: 'Learning from a level, at most', format: (value: number) => value.toFixed(4) },
  secondsBetweenLevels: { label: 'Time between levels', format: seconds },
  mistakeRate: { label: 'Mistakes on a level', format: decimal },
  mistakeSlope: { label: 'Mistakes, 0.1 harder', format: factorPerTenth },
  quitRate: { label: 'Chance of a quit', format: percent },
  quitSlope: { label: 'Odds of a quit, 0.1 harder', format: factorPerTenth },
  pauseRate: { label: 'Pauses on a level', format: decimal },
  pauseSlope: { label: 'Pauses, 0.1 harder', format: factorPerTenth },
  pauseSeconds: { label: 'Time lost in a pause', format: seconds },
}
type NumberId = keyof typeof NUMBERS

function valuesOf(
  { cohorts, assumptions }: Children,
  quitTendency: number,
  learningRate: number,
): Record<NumberId, number> {
  const { curves = ASSUMED_CURVES } = assumptions
  const slope = (curve: readonly number[]) => (curve[4]! - curve[2]!) / (2 * KNOT_STEP)
  const middle = mean(cohorts.map(({ traits }) => traits.ability))
  return {
    ...assumptions,
    timeSlope: slope(curves.time),
    abilitySpread: Math.sqrt(
      mean(cohorts.map(({ traits }) => (traits.ability - middle) ** 2 + traits.spread ** 2)),
    ),
    learningRate,
    mistakeSlope: slope(curves.mistakes),
    quitRate: logistic(quitTendency),
    quitSlope: slope(curves.quits),
    pauseSlope: slope(curves.pauses),
  }
}

export interface FittedNumber {
  id: NumberId
  label: string
  fitted: number
  assumed: number
  format: (value: number) => string
  /** Why the log could not settle it. */
  unsettled: string | undefined
}

export function numbersOf(population: FittedPopulation): FittedNumber[] {
  const { quitTendency, learningRate } = population.model
  const fitted = valuesOf(childrenOf(population), quitTendency, learningRate)
  const assumed = valuesOf(ASSUMED_CHILDREN, ASSUMED_QUIT_TENDENCY, ASSUMED_LEARNING_RATE)
  return (Object.keys(NUMBERS) as NumberId[]).map((id) => ({
    id,
    ...NUMBERS[id],
    fitted: fitted[id],
    assumed: assumed[id],
    unsettled: population.unsettled.find((number) => number.id === id)?.reason,
  }))
}

export function describeNumbers({ difficulty }: FittedPopulation): string {
  return `Fitted numbers are for the middle child at ${difficulty.mean.toFixed(2)}, the log’s mean difficulty. Assumed ones are for a level that fits the child.`
}

/** Why forecasts for other rules may be far out, if they may. */
export function slopeWarning({ unsettled }: FittedPopulation): string | undefined {
  const reason = unsettled.find(({ id }) => id === 'timeSlope')?.reason
  return (
    reason &&
    `${reason} So the log cannot show what an easier or a harder level does, and that is still assumed.`
  )
}

const PLAY_TERMS: [label: string, valueOf: (play: Play) => string][] = [
  ['Sweet spot', (play) => percent(play.sweetSpotShare)],
  ['Median time', (play) => seconds(play.medianSeconds)],
  ['Mistakes', (play) => decimal(play.mistakes)],
  ['Quits', (play) => percent(play.quitShare)],
]

export function heldOutRows({ logged, fitted, assumed }: HeldOut): string[][] {
  return PLAY_TERMS.map(([label, valueOf]) => [label, ...[logged, fitted, assumed].map(valueOf)])
}

/** How far a forecast of the sweet spot's share is out: for all of the children left out, and for the average one. */
export function errorsOf(
  heldOut: HeldOut,
  source: 'fitted' | 'assumed',
): { overall: string; byChild: string } {
  const points = (share: number) => `${(100 * Math.abs(share)).toFixed(1)} points`
  const asShown = (share: number) => parseFloat(percent(share)) / 100
  const { sweetSpotShare, childError } = heldOut[source]
  return {
    overall: points(asShown(sweetSpotShare) - asShown(heldOut.logged.sweetSpotShare)),
    byChild: points(childError),
  }
}
