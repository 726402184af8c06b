import { toFraction } from '#adaptive/hundredths'
import type { Attempt, RuleSet } from '#adaptive/rules'
import type { CsvCell } from '#core/csv'
import { reasonsFor } from './reasons'
import type { Turn } from './session'

export const LOG_COLUMNS = ['player', 'startedAt', 'duration', 'mistakes', 'longPauses', 'quit']
const RUN_COLUMNS = ['difficultyBefore', 'difficultyAfter', 'score', 'ability', 'hints', 'reasons']

export function logCells(
  player: string,
  { startedAt, duration, mistakes, longPauses, quit }: Attempt,
): CsvCell[] {
  return [player, new Date(startedAt).toISOString(), duration, mistakes, longPauses, quit]
}

/** A run as a table with a header, one row an attempt. Its first six columns are a log, so the file replays. */
export function runRows<T extends Turn>(
  rules: RuleSet,
  turns: readonly T[],
  playerOf: (turn: T) => string,
): CsvCell[][] {
  const rows = turns.map((turn, at) => {
    const { attempt, decision, ability } = turn
    const after = decision?.profile.difficulty ?? turns[at + 1]?.difficulty
    return [
      ...logCells(playerOf(turn), attempt),
      toFraction(turn.difficulty),
      after === undefined ? undefined : toFraction(after),
      decision && toFraction(decision.score),
      ability === undefined ? undefined : Number(ability.toFixed(4)),
      turn.hints.length,
      decision && reasonsFor(rules, attempt, decision).join(' '),
    ]
  })
  return [[...LOG_COLUMNS, ...RUN_COLUMNS], ...rows]
}
