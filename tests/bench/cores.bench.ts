import { rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { manyPacks } from '../cli/many-packs'
import { scratchFolder, studio } from '../cli/run'
import { report, skip } from './report'

const evalOf = (folder) => ['eval', '--all', '--json', '--public-data-dir', folder]

function timed(args, cache) {
  const started = performance.now()
  const { stdout } = studio(args, '', { XDG_CACHE_HOME: cache })
  return { stdout, seconds: (performance.now() - started) / 1000 }
}

export function run() {
  if (availableParallelism() < 2) return skip('this machine has one core')
  const folder = manyPacks(3000)
  const cache = scratchFolder()
  const one = timed([...evalOf(folder), '--jobs', '1'], scratchFolder())
  const [two, again] = [1, 2].map(() => timed([...evalOf(folder), '--jobs', '2'], cache))
  rmSync(folder, { recursive: true })
  report('eval of 3,000 packs on one core', one.seconds, 's')
  report('speed on two cores, against one', one.seconds / two.seconds, '×', { atLeast: 1.6 })
  report('speed of a second run, against the first', two.seconds / again.seconds, '×', { atLeast: 4 })
  report('outputs that differ', new Set([one, two, again].map(({ stdout }) => stdout)).size - 1, '', {
    atMost: 0,
  })

  const small = evalOf(manyPacks(5))
  const rounds = Array.from({ length: 9 }, () =>
    [small, [...small, '--jobs', '1', '--no-cache']].map((args) => timed(args, scratchFolder()).seconds),
  )
  const [usual, bare] = [0, 1].map((at) => Math.min(...rounds.map((round) => round[at])))
  report('5 packs with an empty cache, against one core and no cache', usual / bare, '×', { atMost: 1.1 })
}
