import { ASSUMPTIONS, drawLuck } from './children'
import { SCENARIO_COHORTS } from './population'
import { STANDARD } from './presets'
import { makeLogCsv } from './run-csv'
import { simulateSession } from './session'

const FIRST_DAY = Date.UTC(2025, 2, 3, 9)
const LEVELS = 40

/** A log to try the replay on: one simulated child of each scenario. */
export function sampleLog(): string {
  const attempts = SCENARIO_COHORTS.flatMap(({ id, traits }) => {
    const luck = drawLuck({ seed: 'sample log', cohort: id, child: 1 }, LEVELS)
    const turns = simulateSession(
      { method: 'rules', rules: STANDARD },
      { traits, assumptions: ASSUMPTIONS, luck },
    )
    return turns.map(({ attempt }) => ({
      ...attempt,
      player: `simulated-${id}`,
      startedAt: FIRST_DAY + Math.round(attempt.startedAt / 1000) * 1000,
      duration: Number(attempt.duration.toFixed(1)),
    }))
  })
  return makeLogCsv(attempts)
}
