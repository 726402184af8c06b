import { unwrap } from '#core/result'
import { SWEET_SPOT } from '#simulator/engine/children'
import { fitPopulation } from '#simulator/engine/fit/fit'
import { childrenOf } from '#simulator/engine/fit/fitted-population'
import { ASSUMED_CHILDREN } from '#simulator/engine/fit/forecast'
import { simulatePopulation, summariseContender } from '#simulator/engine/population'
import { STANDARD } from '#simulator/engine/presets'

export const fitOf = (attempts, unrecorded = []) =>
  fitPopulation({
    log: { attempts, errors: [], difficultyProblems: [] },
    name: 'Fitted',
    unrecorded,
    sweetSpot: SWEET_SPOT,
  })
export const populationOf = (attempts, unrecorded) => unwrap(fitOf(attempts, unrecorded)).population

/** The share of 60 levels in the sweet spot under each policy, by name. With no population, of the assumed children. */
export function predictedShares(population, policies, children) {
  const study = {
    ...(population ? childrenOf(population) : ASSUMED_CHILDREN),
    sweetSpot: SWEET_SPOT,
    children,
    levels: 60,
    seed: 1,
  }
  const contenders = policies.map((name) => ({
    method: name === 'standard' ? 'rules' : name,
    rules: STANDARD,
  }))
  const results = simulatePopulation(study, contenders)
  return policies.map((_, at) => summariseContender(results, at).measures.sweetSpot.mean)
}
