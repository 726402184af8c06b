import type { Attempt } from '#adaptive/rules'
import type { Problem } from '#core/result'
import { count } from '#core/text'
import { warn, type Sentence } from '#imports/reading'
import { quoted } from '#imports/sheet/columns'
import { cellAt, type Table } from '#imports/sheet/table'
import type { CellFault } from './fields'
import type { Privacy } from './privacy'

export const MAX_LISTED = 50

export interface LoggedAttempt extends Attempt {
  player: string
  line: number
  /** The difficulty at which it was played, from 0 to 1. */
  difficulty?: number
}

export interface Log {
  /** Each player's attempts are in order of time. There is at least one. */
  attempts: LoggedAttempt[]
  /** Rows that were left out. */
  errors: Problem[]
  /** Why some attempts have no `difficulty`. */
  difficultyProblems: Problem[]
}

/** What a row becomes: an attempt, its faults, or nothing if it is no attempt. */
export type RowReader = (row: number) => LoggedAttempt | CellFault[] | undefined

export function cellProblem(
  table: Table,
  row: number,
  { column, cause, fix }: CellFault,
  privacy: Privacy,
): Problem {
  const cell = cellAt(column, row)
  const subject = privacy.mayQuote(column, cell) ? quoted(cell) : 'The cell'
  return {
    place: `line ${table.lines[row]}, column ${quoted(column.header)}`,
    cause: cell === '' ? 'The cell is empty' : `${subject} ${cause}`,
    fix,
  }
}

function leftOut(problem: Problem): Problem {
  return { ...problem, cause: `${problem.cause}, so the row is left out` }
}

/** A bad row is reported and left out; it never hides the rest. */
export function collectAttempts(
  table: Table,
  readRow: RowReader,
  privacy: Privacy,
  explainDifficulty: (rows: number[]) => Problem[],
): { log: Log; sentences: Sentence[] } {
  const attempts: LoggedAttempt[] = []
  const errors = [...table.faults]
  const withoutDifficulty: number[] = []
  let unlisted = 0
  for (let row = 0; row < table.lines.length; row++) {
    const read = readRow(row) ?? []
    if (!Array.isArray(read)) {
      attempts.push(read)
      if (read.difficulty === undefined) withoutDifficulty.push(row)
    } else if (errors.length >= MAX_LISTED) unlisted += read.length
    else errors.push(...read.map((fault) => leftOut(cellProblem(table, row, fault, privacy))))
  }
  if (unlisted > 0) errors.push({ cause: `The log has ${count(unlisted, 'more error')}` })
  const difficultyProblems = withoutDifficulty.length > 0 ? explainDifficulty(withoutDifficulty) : []
  return {
    log: { attempts, errors, difficultyProblems },
    sentences: [...sortByTime(attempts), ...overlapsIn(attempts)],
  }
}

/** The first attempt that stands in some relation to the same player's attempt before it. */
function firstAfterItsPrevious(
  attempts: readonly LoggedAttempt[],
  related: (previous: Attempt, attempt: Attempt) => boolean,
): [previous: string, line: string] | undefined {
  const latest = new Map<string, LoggedAttempt>()
  for (const attempt of attempts) {
    const previous = latest.get(attempt.player)
    if (previous && related(previous, attempt)) return [String(previous.line), String(attempt.line)]
    latest.set(attempt.player, attempt)
  }
  return undefined
}

/** A log that lists one player after another is in order as long as each player's rows are. */
function sortByTime(attempts: LoggedAttempt[]): Sentence[] {
  const early = firstAfterItsPrevious(attempts, (previous, attempt) => attempt.startedAt < previous.startedAt)
  if (!early) return []
  attempts.sort((a, b) => a.startedAt - b.startedAt)
  return [
    warn`The attempt on line ${early[1]} starts before the one on line ${early[0]}. The rows were out of order, and are now sorted by time.`,
  ]
}

/** Start times are often cut to whole seconds, so less than a second is no overlap. */
function overlapsIn(attempts: readonly LoggedAttempt[]): Sentence[] {
  const overlap = firstAfterItsPrevious(
    attempts,
    (previous, attempt) => attempt.startedAt + 1000 <= previous.startedAt + previous.duration * 1000,
  )
  if (!overlap) return []
  return [
    warn`The attempt on line ${overlap[1]} starts before the same child’s attempt on line ${overlap[0]} has ended. Both are replayed; check for a repeated row, a wrong unit or a wrong column for the child.`,
  ]
}
