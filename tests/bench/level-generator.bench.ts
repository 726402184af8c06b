import { median } from '#core/statistics/summary'
import { generateLevels } from '#games/levels/engine/generator/generate'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { TIERS } from '#games/levels/engine/terms'
import { reportTime } from './calibration'
import { cpuMs, report } from './report'

const LEVELS = 10

export function run() {
  for (const { id: tier, label } of TIERS) {
    const levels = generateLevels({ tier, seed: 'bench' }, LEVELS, BUNDLED_MODEL)
    let made = 0
    const times = Array.from({ length: LEVELS }, () =>
      cpuMs(() => (made += Number(levels.next().value?.ok ?? 0))),
    )
    report(`${label}: distinct, gate-passing levels of ${LEVELS}`, made, '', { atLeast: LEVELS })
    reportTime(`${label}: median level`, median(times), 'CPU ms', { atMost: tier === 'expert' ? 5000 : 1000 })
    report(`${label}: slowest level`, Math.max(...times), 'CPU ms')
  }
}
