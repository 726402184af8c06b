import { makeCsv } from '../core/sheet/csv'
import { toFraction } from './hundredths'
import { reasonsFor } from './reasons'
import type { RuleSet } from './rules'
import type { Turn } from './session'

const LOG_COLUMNS = ['player', 'startedAt', 'duration', 'mistakes', 'longPauses', 'quit']
const RUN_COLUMNS = ['difficultyBefore', 'difficultyAfter', 'score', 'ability', 'hints', 'reasons']

/** A run, one row an attempt. Its first six columns are a log, so the file replays. */
export function makeRunCsv<T extends Turn>(
  rules: RuleSet,
  turns: readonly T[],
  playerOf: (turn: T) => string,
): string {
  const rows = turns.map((turn, at) => {
    const { attempt, decision, ability } = turn
    const after = decision?.profile.difficulty ?? turns[at + 1]?.difficulty
    return [
      playerOf(turn),
      new Date(attempt.startedAt).toISOString(),
      attempt.duration,
      attempt.mistakes,
      attempt.longPauses,
      attempt.quit,
      toFraction(turn.difficulty),
      after === undefined ? undefined : toFraction(after),
      decision && toFraction(decision.score),
      ability === undefined ? undefined : Number(ability.toFixed(4)),
      turn.hints.length,
      decision && reasonsFor(rules, attempt, decision).join(' '),
    ]
  })
  return makeCsv([[...LOG_COLUMNS, ...RUN_COLUMNS], ...rows])
}
