import { Fitting, type Fit } from './fitting'
import { everyNthPlayer, type GroupedPlays, type Model } from './model'

const MAX_ROUNDS = 40
const LARGE_ENTRIES = 100_000
const LARGE_PLAYERS = 500
const SAMPLE_STRIDE = 11

/**
 * Fits the levels' effects by Newton's method on the marginal likelihood, together with the parameters of the whole
 * log: the variance of skill, how it rises with persistence, and the model's noise.
 */
export function fitEffects(plays: GroupedPlays, modelOf: (plays: GroupedPlays) => Model): Fit {
  return converge(plays, modelOf).result()
}

function converge(plays: GroupedPlays, modelOf: (plays: GroupedPlays) => Model): Fitting {
  const fitting = new Fitting(plays, modelOf(plays))
  // Finding the parameters takes most of the rounds, and a sample of a large log finds them nearly as well.
  if (plays.level.length > LARGE_ENTRIES && plays.players > LARGE_PLAYERS) {
    fitting.startFrom(converge(everyNthPlayer(plays, SAMPLE_STRIDE), modelOf))
  }
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const step = fitting.nextStep(round)
    fitting.take(step, round)
    if (step.isSmall) break
  }
  return fitting
}
