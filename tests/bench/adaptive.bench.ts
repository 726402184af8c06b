import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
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
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { contendersOf } from '#simulator/engine/runs'
import { DEFAULT_SETUP } from '#simulator/engine/setup'
import { tune } from '#simulator/engine/tune'
import { calibrationLoop, reportTime } from './calibration'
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

/** The least of several runs, taken in turns with the calibration loop. */
function relativeCost(work) {
  const runs = Array.from({ length: 7 }, () => [cpuMs(work), cpuMs(calibrationLoop)])
  return Math.min(...runs.map(([own]) => own)) / Math.min(...runs.map(([, loop]) => loop))
}

export function run() {
  const ms = cpuMs(() => simulatePopulation(study(2000), standard))
  reportTime('10,000 children × 60 levels, standard rules, from cold', ms, 'CPU ms', { atMost: 1000 })
  report('Levels simulated', 600 / ms, 'million/s')
  const cost = relativeCost(() => simulatePopulation(study(2000), standard))
  report('The same, once warm, against the calibration loop', cost, 'loops', { atMost: 1.5 })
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

  for (const id of ['standard', 'staircase', 'elo']) reportTuning(PRESETS.get(id))
  report('The library, gzipped', gzipSync(readFileSync('dist/adaptive/index.js')).length, 'bytes', {
    atMost: 4999,
  })
}

function reportTuning(rules) {
  let tuning
  const ms = cpuMs(() => (tuning = unwrap(tune(rules, DEFAULT_GOAL, study(DEFAULT_SEARCH_CHILDREN)))))
  const { after, oracle } = tuning.unseen
  const tuned = `${rules.name}, tuned`
  report(`${tuned} with the default goal`, ms / 1000, 'CPU s')
  report(`${tuned}, on unseen children: levels in the sweet spot`, 100 * after.sweetSpot.mean, '%')
  report(`${tuned}, on unseen children: quits`, 100 * after.quits.mean, '%')
  const short = 100 * (oracle.sweetSpot.mean - after.sweetSpot.mean)
  report(`${tuned}: short of the oracle by`, short, 'points', rules.method === 'elo' ? { atMost: 2 } : {})
  if (!rules.method)
    report(`${tuned}: share of the way to the oracle`, 100 * tuning.closed, '%', { atLeast: 50 })
}
