import { SWEET_SPOT } from '#simulator/engine/children'
import { childrenOf } from '#simulator/engine/fit/fitted-population'
import { ASSUMED_CHILDREN } from '#simulator/engine/fit/forecast'
import { simulatePopulation } from '#simulator/engine/population'
import { STANDARD } from '#simulator/engine/presets'
import { GENERATORS, logOf, POLICIES, trueShare } from '../simulator/other-children'
import { populationOf, predictedShares } from '../simulator/predict'
import { reportTime } from './calibration'
import { cpuMs, report } from './report'

const PREDICTED = ['fixed', 'standard', 'staircase', 'elo']

function speed() {
  const [generator] = Object.values(GENERATORS)
  let population
  const fitMs = (children) => {
    const log = logOf(generator, POLICIES.standard, { children, levels: 50 })
    return cpuMs(() => (population = populationOf(log)))
  }
  const few = fitMs(2000)
  reportTime('Fitting 100,000 attempts, with the check on children left out', few, 'CPU ms', {
    atMost: 10_000,
  })
  report('400,000 attempts against 100,000', fitMs(8000) / few, '×', { atMost: 4.4 })

  const [assumed, fitted] = [ASSUMED_CHILDREN, childrenOf(population)].map((children) => {
    const study = { ...children, sweetSpot: SWEET_SPOT, children: 1000, levels: 60, seed: 1 }
    const simulate = () => simulatePopulation(study, [{ method: 'rules', rules: STANDARD }])
    return Math.min(cpuMs(simulate), cpuMs(simulate))
  })
  report('Simulating fitted children against assumed ones', fitted / assumed, '×')
}

/** For each generator, the worst error over the policies that a log never used. A log has about 12,000 attempts. */
function accuracy() {
  for (const [at, [name, generator]] of Object.entries(GENERATORS).entries()) {
    const truth = PREDICTED.map((policy) => trueShare(generator, POLICIES[policy], 4000))
    const worst = (shares, logged) =>
      100 *
      Math.max(
        ...shares.map((share, policy) =>
          PREDICTED[policy] === logged ? 0 : Math.abs(share - truth[policy]),
        ),
      )
    console.log(`  ${name}: worst error in the sweet spot's share`)
    report('  the assumed children', worst(predictedShares(undefined, PREDICTED, 400)), 'points')
    for (const logged of ['random', 'dealt', 'standard', 'staircase', 'elo', 'fixed']) {
      const log = logOf(generator, POLICIES[logged], {
        children: 300,
        levels: 50,
        seed: 100 + at,
        uneven: true,
      })
      const error = worst(predictedShares(populationOf(log), PREDICTED, 400), logged)
      // One difficulty settles no slope, and the fit says so.
      report(`  fitted to a log under ${logged}`, error, 'points', logged === 'fixed' ? {} : { atMost: 4 })
    }
  }
}

export function run() {
  speed()
  accuracy()
}
