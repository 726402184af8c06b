import { arrange } from '#core/arrange/arrange'
import { seededRandom } from '#core/random'
import { cpuMs, report } from './report'

const RULES = { top: 3, maxDrop: 1, allowConsecutive: false, hardFirst: true }

/** Worlds that end in a pinned boss. With `resetting` each climbs all four tiers; without, the whole track does. */
function worlds(length, count, astray, resetting) {
  const random = seededRandom('worlds', length, count)
  const size = length / count
  const pinned = Array.from({ length }, (_, at) => at % size === size - 1)
  const ranks = pinned.map((isBoss, at) => {
    const rank = Math.floor(resetting ? (4 * (at % size)) / size : (4 * at) / length)
    if (isBoss || !random.chance(astray)) return rank
    return resetting ? random.int(0, 3) : Math.max(0, rank - random.int(0, 2))
  })
  const starts = Array.from({ length: count }, (_, world) => world * size)
  return { ranks, pinned, rules: RULES, starts, resets: new Set(resetting ? starts : []) }
}

function timed(label, layout, goal) {
  let result
  const ms = cpuMs(() => (result = arrange(layout, goal)))
  const proof =
    result.stuck.length > 0 ? `${result.stuck.length} left` : result.fewest ? 'fewest' : 'unproved'
  report(`${label}: ${result.moved.length} moves, ${proof}`, ms, 'ms')
  return ms
}

export function run() {
  for (const { name, astray = 0.05, resetting = true, goal } of [
    { name: '5% astray' },
    { name: 'shuffled', astray: 1 },
    { name: '5% astray, no resets', resetting: false },
    { name: '5% astray, no spikes', goal: { smooth: true } },
    { name: '5% astray, across', goal: { across: true } },
  ]) {
    const [small, , large] = [
      [200, 10],
      [2000, 10],
      [2000, 100],
    ].map(([length, count]) =>
      timed(`${length} slots in ${count}, ${name}`, worlds(length, count, astray, resetting), goal),
    )
    if (astray === 1)
      report('Cost of a shuffled world among 100 over its cost among 10', large / small / 10, '×', {
        atMost: 3,
      })
  }
}
