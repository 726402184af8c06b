import { unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { compareLevels } from '#games/own/engine/sources/compare'
import { SOURCE_LIMITS } from '#games/own/engine/sources/limits'
import { readLevelSet } from '#games/own/engine/sources/read'
import { reportTime } from './calibration'
import { cpuMs } from './report'

export function run() {
  const rowOf = (seed) => `#${seed.toString(2).padStart(18, '0').replaceAll('0', '.')}#`
  const boards = Array.from({ length: SOURCE_LIMITS.levels }, (_, at) =>
    Array.from({ length: 12 }, (__, y) => rowOf(12 * at + y)),
  )
  const files = {
    'levels.txt': boards.map((rows, at) => `; ${at + 1}\n${rows.join('\n')}`).join('\n\n'),
    'levels.json': JSON.stringify({ levels: boards.map((grid, id) => ({ id, par: 9, grid })) }),
  }
  for (const [name, text] of Object.entries(files)) {
    let set
    const readMs = cpuMs(() => (set = unwrap(readLevelSet(new Map([[name, encodeText(text)]])))))
    reportTime(`Reading 10,000 levels of 20 × 12 from ${name}`, readMs, 'CPU ms', { atMost: 2000 })
    const items = set.levels.slice(1).map(({ id, content, origin }) => ({ id, content, source: origin }))
    reportTime(
      'Comparing them with an earlier import',
      cpuMs(() => compareLevels(items, set)),
      'CPU ms',
      { atMost: 1000 },
    )
  }
}
