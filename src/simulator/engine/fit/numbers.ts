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
  typicalSeconds: {
    label: 'Time on a level',
    definition: 'How long the middle child usually takes to complete a level.',
    format: seconds,
  },
  timeSlope: {
    label: 'Time, 0.1 harder',
    definition: 'How many times as long a level takes when its difficulty is 0.1 higher.',
    format: factorPerTenth,
  },
  timeNoise: {
    label: 'Time noise between levels',
    definition:
      'How much one child’s time varies from level to level. At 0.35, two levels in three take 0.7 to 1.4 times the usual time.',
    format: decimal,
  },
  paceSpread: {
    label: 'Pace spread between children',
    definition:
      'How much children of the same ability differ in speed. At 0.15, two children in three are within about 15% of the middle one.',
    format: decimal,
  },
  abilitySpread: {
    label: 'Ability spread between children',
    definition:
      'About two children in three have an ability this close to the middle child’s, on the scale of difficulty.',
    format: decimal,
  },
  learningRate: {
    label: 'Learning from a level, at most',
    definition: 'The ability that a child gains by completing the level that teaches most.',
    format: (value: number) => value.toFixed(4),
  },
  secondsBetweenLevels: {
    label: 'Time between levels',
    definition: 'The usual time from the end of one level to the start of the next.',
    format: seconds,
  },
  mistakeRate: {
    label: 'Mistakes on a level',
    definition: 'How many mistakes the middle child makes on a completed level, on average.',
    format: decimal,
  },
  mistakeSlope: {
    label: 'Mistakes, 0.1 harder',
    definition: 'How many times as many mistakes a child makes when the difficulty is 0.1 higher.',
    format: factorPerTenth,
  },
  quitRate: {
    label: 'Chance of a quit',
    definition: 'How often the middle child gives up on a level.',
    format: percent,
  },
  quitSlope: {
    label: 'Odds of a quit, 0.1 harder',
    definition: 'About how many times as often a child gives up when the difficulty is 0.1 higher.',
    format: factorPerTenth,
  },
  pauseRate: {
    label: 'Pauses on a level',
    definition: 'How many long pauses the middle child takes on a level, on average.',
    format: decimal,
  },
  pauseSlope: {
    label: 'Pauses, 0.1 harder',
    definition: 'How many times as many long pauses a child takes when the difficulty is 0.1 higher.',
    format: factorPerTenth,
  },
  pauseSeconds: {
    label: 'Time lost in a pause',
    definition: 'How much longer a level takes for each long pause.',
    format: seconds,
  },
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
  definition: string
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
