// Test vectors as tables for people, in a terminal or on a page.
import { signed, toHundredths } from '#adaptive/hundredths'
import type { VectorAttempt, Vectors } from './vectors'

export const ATTEMPT_HEADER = [
  'Starts at (s)',
  'Seconds',
  'Mistakes',
  'Pauses',
  'Quit',
  'Score',
  'Outcome',
  'Before',
  'After',
]

export function describeAttempts(attempts: readonly VectorAttempt[]): string[][] {
  return attempts.map(({ startedAt, duration, mistakes, longPauses, quit, expected }) => [
    ...[(startedAt - attempts[0]!.startedAt) / 1000, duration, mistakes, longPauses].map(String),
    quit ? 'yes' : 'no',
    signed(toHundredths(expected.score)).replace('−', '-'),
    expected.outcome,
    expected.difficultyBefore.toFixed(2),
    expected.difficultyAfter.toFixed(2),
  ])
}

export interface VectorTable {
  title: string
  header: string[]
  rows: string[][]
}

export function lookupTables(vectors: Vectors): VectorTable[] {
  const tableOf = (title: string, header: string[], rows: (string | number | null)[][]) => ({
    title,
    header,
    rows: rows.map((cells) => cells.map((cell) => String(cell ?? 'none'))),
  })
  return [
    tableOf(
      'Hints while idle',
      ['Seconds', 'Hint', 'Long pauses'],
      vectors.idleHints.map(({ seconds, expected }) => [seconds, expected.level, expected.longPauses]),
    ),
    tableOf(
      'Hints at a mistake',
      ['Mistakes', 'Hint'],
      vectors.mistakeHints.map(({ mistakes, expected }) => [mistakes, expected.level]),
    ),
    tableOf(
      'Opening hints',
      ['Cause', 'Mean', 'Earlier mistakes'],
      vectors.openingHints.map(({ mistakes, expected }) => [
        expected.cause,
        expected.meanMistakes.toFixed(3),
        mistakes.join(' ') || null,
      ]),
    ),
    tableOf(
      'Quit bands',
      ['Attempts', 'Quits', 'Band'],
      vectors.quitBands.map(({ attempts, quits, expected }) => [attempts, quits, expected.band]),
    ),
    tableOf(
      'Activity parameters',
      ['Activity', 'Difficulty', 'Parameters'],
      vectors.parameters.map(({ activity, difficulty, expected }) => [
        activity,
        difficulty.toFixed(2),
        Object.entries(expected)
          .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
          .join(', '),
      ]),
    ),
  ]
}
