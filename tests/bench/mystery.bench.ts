import { sum } from '#core/statistics/summary'
import { balanceTier } from '#games/mystery/engine/balance'
import { BALANCE_SEEDS, balanceReport } from '#games/mystery/engine/balance-report'
import { BUNDLED_MODEL as model } from '#games/mystery/engine/model'
import { TIERS } from '#games/mystery/engine/terms'
import { reportTime } from './calibration'
import { cpuMs, report } from './report'

export function run() {
  const tiers = []
  const times = TIERS.map((tier) =>
    cpuMs(() => tiers.push(balanceTier({ model, tier, firstSeed: 1, count: BALANCE_SEEDS }))),
  )
  reportTime(`Balance test, ${BALANCE_SEEDS} seeds a tier, from a cold start`, sum(times), 'CPU ms', {
    atMost: 5000,
  })
  tiers.forEach(({ name, meanCardsRead }, at) => {
    report(`${name}: cases generated, solved and proved`, (1000 * BALANCE_SEEDS) / times[at], '/CPU s')
    report(`${name}: mean cards read`, meanCardsRead)
  })
  report('Wins of the best shortcut at tier 4', 100 * Math.max(...Object.values(tiers[3].shortcuts)), '%', {
    atMost: 40,
  })
  report(
    'Balance checks that fail',
    balanceReport(model, tiers).checks.filter(({ passed }) => !passed).length,
    '',
    { atMost: 0 },
  )
}
