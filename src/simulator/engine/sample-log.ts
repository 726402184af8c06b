import { toFraction } from '#adaptive/hundredths'
import { makeCsv } from '#core/csv'
import { ASSUMPTIONS, drawLuck } from './children'
import { SCENARIO_COHORTS } from './population'
import { STANDARD } from './presets'
import { LOG_COLUMNS, logCells } from './run-csv'
import { simulateSession } from './session'

const FIRST_DAY = Date.UTC(2025, 2, 3, 9)
const CHILDREN = 20
const LEVELS = 40

/** Slower and less steady than the assumed children, so that a fit has something to find. */
const assumptions = {
  ...ASSUMPTIONS,
  typicalSeconds: 31,
  timeNoise: 0.55,
  paceSpread: 0.25,
  mistakeRate: 0.6,
}

/** A log to try Replay and Fit on: simulated children of each scenario, under the standard rules. */
export function sampleLog(): string {
  const rows = Array.from({ length: CHILDREN }, (_, at) => at + 1).flatMap((child) =>
    SCENARIO_COHORTS.flatMap(({ id, traits }) => {
      const luck = drawLuck({ seed: 'sample log', cohort: id, child }, LEVELS)
      const turns = simulateSession({ method: 'rules', rules: STANDARD }, { traits, assumptions, luck })
      return turns.map(({ attempt, difficulty }) => [
        ...logCells(`simulated-${id}-${child}`, {
          ...attempt,
          startedAt: FIRST_DAY + Math.round(attempt.startedAt),
          duration: Number(attempt.duration.toFixed(2)),
        }),
        toFraction(difficulty),
      ])
    }),
  )
  return makeCsv([[...LOG_COLUMNS, 'difficulty'], ...rows])
}
