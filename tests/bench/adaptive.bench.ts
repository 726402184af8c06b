import { unwrap } from '#core/result'
import { ASSUMPTIONS, SWEET_SPOT } from '#simulator/engine/children'
import { contenderName } from '#simulator/engine/controllers'
import { DEFAULT_GOAL, DEFAULT_SEARCH_CHILDREN } from '#simulator/engine/goal'
import {
  SCENARIO_COHORTS,
  simulateCohort,
  simulatePopulation,
  summariseContender,
} from '#simulator/engine/population'
import { STANDARD } from '#simulator/engine/presets'
import { contendersOf } from '#simulator/engine/runs'
import { DEFAULT_SETUP } from '#simulator/engine/setup'
import { tune } from '#simulator/engine/tune'
import { cpuMs, report } from './report'

const study = (children) => ({
  cohorts: SCENARIO_COHORTS,
  assumptions: ASSUMPTIONS,
  sweetSpot: SWEET_SPOT,
  children,
  levels: 60,
  seed: 1,
})
const standard = [{ method: 'rules', rules: STANDARD }]

/** What is alive just before the last child is forgotten. */
function liveKilobytes(children) {
  let bytes = 0
  simulateCohort(study(children), SCENARIO_COHORTS[0], standard, (done, total) => {
    if (done < total) return
    globalThis.gc()
    globalThis.gc()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    bytes = heapUsed + arrayBuffers
  })
  return bytes / 1024
}

export function run() {
  const ms = cpuMs(() => simulatePopulation(study(2000), standard))
  report('10,000 children × 60 levels, standard rules, from cold', ms, 'CPU ms', { atMost: 1000 })
  report('Levels simulated', 600 / ms, 'million/s')
  const few = liveKilobytes(1000)
  report('Memory that 50,000 children hold beyond 1,000', Math.max(0, liveKilobytes(50_000) - few), 'kB', {
    atMost: 256,
  })

  const contenders = contendersOf(DEFAULT_SETUP)
  const results = simulatePopulation(study(2000), contenders)
  for (const [at, contender] of contenders.entries()) {
    const { sweetSpot, quits } = summariseContender(results, at).measures
    report(`${contenderName(contender)}: levels in the sweet spot`, 100 * sweetSpot.mean, '%')
    report(`${contenderName(contender)}: quits`, 100 * quits.mean, '%')
  }

  let tuning
  report(
    'Tuning with the default goal',
    cpuMs(() => (tuning = unwrap(tune(STANDARD, DEFAULT_GOAL, study(DEFAULT_SEARCH_CHILDREN))))) / 1000,
    'CPU s',
  )
  report('Tuned, on unseen children: levels in the sweet spot', 100 * tuning.unseen.after.sweetSpot.mean, '%')
  report('Tuned, on unseen children: quits', 100 * tuning.unseen.after.quits.mean, '%')
  report('Share of the way from the standard rules to the oracle', 100 * tuning.closed, '%', { atLeast: 50 })
}
