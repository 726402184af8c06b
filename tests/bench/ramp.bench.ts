import { arrange } from '../../src/core/arrange/arrange'
import { rampFindings } from '../../src/core/ramp/findings'
import { rampOf } from '../../src/core/ramp/ramp'
import { chained } from '../../src/core/ramp/unlocks'
import { seededRandom } from '../../src/core/random'
import { median } from '../../src/core/statistics/summary'
import { toyRamp } from '../core/toy-game'
import { cpuMs, report } from './report'

const FRAME_MS = 16

/** A climb through the four tiers, with a share of its slots drawn at random. */
function climb(length, astray) {
  const random = seededRandom('ramp', length)
  const rank = (at) => (random.chance(astray) ? random.int(0, 3) : Math.floor((4 * at) / length))
  return toyRamp(Array.from({ length }, (_, at) => 'ENHX'[rank(at)]).join(''))
}

function validationMs(length) {
  const { track, rubric, lookUp } = climb(length, 0.05)
  const linked = { ...track, slots: chained(track.slots) }
  const repeats = 20_000 / length
  const once = () => rampFindings(rampOf(linked, rubric, lookUp))
  return median(
    Array.from({ length: 15 }, () => cpuMs(() => Array.from({ length: repeats }, once)) / repeats),
  )
}

export function run() {
  validationMs(1000)
  const [small, large] = [validationMs(1000), validationMs(10_000)]
  report('Validate 1,000 chained slots, 5% astray', small, 'ms', { atMost: FRAME_MS })
  report('Validate 10,000', large, 'ms')
  report('Cost of a slot at 10,000 over its cost at 1,000', large / small / 10, '×', { atMost: 2 })

  for (const [length, astray] of [
    [30, 1],
    [100, 1],
    [1000, 0.03],
    [1000, 1],
  ]) {
    const { ranks, rules } = climb(length, astray)
    let result
    const ms = cpuMs(() => (result = arrange({ ranks, rules, pinned: [] })))
    const proof = result.fewest ? 'proved fewest' : 'not proved fewest'
    report(
      `Arrange ${length} slots, ${astray * 100}% astray: ${result.moved.length} moves, ${proof}`,
      ms,
      'ms',
    )
  }
}
