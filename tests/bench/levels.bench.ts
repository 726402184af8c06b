import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { median, quantile, sum } from '#core/statistics/summary'
import { engine } from '#games/levels/engine/engine'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { scratchFolder } from '../cli/run'
import { packsIn } from '../conformance/level-corpus'
import { hasOutsideData, NO_OUTSIDE_DATA } from '../conformance/outside-data'
import { hallPack } from '../games/levels/random-packs'
import { reportTime, sampleLoop } from './calibration'
import { baselineShortest } from './level-baseline'
import { peakMegabytesIn, withPeakMemory } from './peak-memory'
import { cpuMs, report, skip } from './report'

/** Measures each pack once, and gives the measurements with their CPU times. */
function timed(packs) {
  return packs.map((pack) => {
    let measurement
    const ms = cpuMs(() => (measurement = engine.measure(pack, BUNDLED_MODEL)))
    return { ...measurement, ms }
  })
}

const isSettled = ({ verdict, detail }) => verdict === 'unsolvable' || detail?.optimal === true

function corpus() {
  if (!hasOutsideData) return skip(NO_OUTSIDE_DATA)
  const packs = packsIn('corpus')
  const times = timed(packs.map(({ pack }) => pack)).map(({ ms }) => ms)
  const loop = sampleLoop('CPU ms')
  let wrong = 0
  const baseline = cpuMs(() => {
    for (const { pack, expected } of packs) if (baselineShortest(pack) !== expected.shortest) wrong++
  })
  report('Corpus: full evaluation, from a cold start', sum(times), 'ms')
  reportTime('Corpus: median pack', median(times), 'CPU ms', { atMost: 10, loop })
  reportTime('Corpus: 95th percentile', quantile(times, 0.95), 'CPU ms', { atMost: 100, loop })
  report('Corpus: baseline search', baseline, 'ms')
  report('Corpus: answers that the baseline gets wrong', wrong, '', { atMost: 0 })
  report('Corpus: speed over the baseline', baseline / sum(times), '×', { atLeast: 10 })
}

/** Runs `eval` on one pack in a process of its own, since a process has only one peak. */
function peakMegabytes(pack) {
  const folder = scratchFolder()
  const write = (name, json) => writeFileSync(join(folder, `${name}.json`), JSON.stringify(json))
  write('index', { schemaVersion: 1, packs: [{ id: 'large' }] })
  for (const [part, json] of Object.entries(pack)) write(`large.${part}`, json)
  const command = withPeakMemory(['dist/cli/main.js', 'eval', '--all', '--json', '--public-data-dir', folder])
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' })
  rmSync(folder, { recursive: true })
  if (JSON.parse(stdout).results.length !== 1) throw new Error(stderr)
  return peakMegabytesIn(stderr)
}

/** The last of these uses up the whole budget, which is the worst case for time and memory. */
const LARGE_SEEDS = [0, 1, 2, 3, 4, 5, 6, 27]

function largeLevels() {
  const shape = { size: [32, 32], time: [64, 64], boxes: [8, 8], guards: [8, 8], patrolSteps: [2, 3, 4] }
  const packs = LARGE_SEEDS.map((seed) => hallPack(seed, shape))
  const results = timed(packs)
  const slowest = Math.max(...results.map(({ ms }) => ms))
  reportTime('32 × 32 × 64, 8 boxes, 8 patrols: slowest of 8', slowest, 'CPU ms', { atMost: 10_000 })
  report('32 × 32 × 64: settled, of 8', results.filter(isSettled).length)
  report('32 × 32 × 64: peak memory of eval on the last', peakMegabytes(packs.at(-1)), 'MB', { atMost: 500 })
}

function randomHalls() {
  const results = timed(Array.from({ length: 200 }, (_, seed) => hallPack(seed)))
  report('200 unfiltered random halls: settled', results.filter(isSettled).length / 2, '%', { atLeast: 95 })
  report('200 unfiltered random halls: median', median(results.map(({ ms }) => ms)), 'ms')
}

export function run() {
  corpus()
  largeLevels()
  randomHalls()
}
