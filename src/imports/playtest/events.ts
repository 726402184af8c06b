// Which events and outcomes start, win and lose an attempt.
import { outcomeOf } from '../meanings'
import { entryOf, MEANINGS, type Meaning } from '../recipe'
import type { Sequence } from '../sequence'
import { keyword, parseBoolean } from '../sheet/cells'
import { proposeEvents } from './event-proposal'
import { totalRows, valuesIn, type Value } from './event-values'
import { columnOf, has, isOpen, propose, type Log } from './log'

/** What each row does to an attempt: its place in `MEANINGS`, or this for a value that has no meaning yet. */
export const UNKNOWN = MEANINGS.length
export const [START, WIN, LOSS, QUIT, END, NOTHING] = [0, 1, 2, 3, 4, 5]

export interface Meanings {
  events: Value[]
  outcomes: Value[]
  ofRow: Uint8Array
  /** Where the outcome is a tick or an empty cell, the rows with none. */
  isUnticked?: (row: number) => boolean
}

export function readMeanings(
  log: Log,
  sequence: Sequence,
  levelOfRow: Int32Array,
  holdsPlayer: (cell: string) => boolean,
): Meanings | undefined {
  if (!has(log, 'event', 'outcome')) return undefined
  if (outcomesAreEvents(log)) {
    propose(log, 'event', ...log.fields.outcome!)
    propose(log, 'outcome')
  }
  const [events, outcomes] = [valuesIn(columnOf(log, 'event')), valuesIn(columnOf(log, 'outcome'))]
  for (const value of outcomes.values) {
    const seen = outcomeOf(value.text)
    // An attempt's own row that still says "started" was never finished.
    value.meaning =
      settledMeaning(log.settled.outcomes, value) ?? (seen === 'start' && !has(log, 'event') ? 'quit' : seen)
  }
  proposeEvents(log, events, outcomes, sequence, levelOfRow)
  for (const value of events.values)
    value.meaning = settledMeaning(log.settled.events, value) ?? value.meaning
  for (const value of [...events.values, ...outcomes.values]) {
    const isCounted = value.meaning !== undefined && value.meaning !== 'nothing'
    // A lone code among the outcomes has most likely slipped there from the player's column.
    const isStray = value.meaning === undefined && value.rows === 1 && /\p{L}.*\d/u.test(value.text)
    value.isPrivate = isCounted ? value.text.includes('@') : isStray || holdsPlayer(value.text)
  }

  const hasEvents = has(log, 'event')
  const [tick, other] = outcomes.values
  const hasTicks = !hasEvents && !other && tick?.meaning === 'win' && parseBoolean(tick.text) === true
  const isUnticked = hasTicks ? (row: number) => !outcomes.ofRow(row) : undefined
  const ofRow = new Uint8Array(levelOfRow.length).map((_, row) => {
    const outcome = isUnticked?.(row) ? 'loss' : outcomes.ofRow(row)?.meaning
    const event = hasEvents ? (events.ofRow(row)?.meaning ?? 'nothing') : 'end'
    const isDecided = event !== 'start' && event !== 'nothing' && event !== 'quit' && outcome !== undefined
    const meaning =
      isDecided && (event === 'end' || (event === 'win' && outcome !== 'nothing' && outcome !== 'start'))
        ? outcome
        : event
    return meaning === 'end' ? UNKNOWN : MEANINGS.indexOf(meaning)
  })
  return { events: events.values, outcomes: outcomes.values, ofRow, isUnticked }
}

/** Whether attempts have their starts logged, rather than a stray few. */
export function logsStarts(ofRow: Uint8Array): boolean {
  const rows = new Int32Array(UNKNOWN + 1)
  for (const meaning of ofRow) rows[meaning]!++
  return 3 * rows[START]! > rows[WIN]! + rows[LOSS]!
}

function settledMeaning(settled: Record<string, Meaning> = {}, { text }: Value): Meaning | undefined {
  return (
    entryOf(settled, text) ?? Object.entries(settled).find(([name]) => keyword(name) === keyword(text))?.[1]
  )
}

/** A `status` with about as many starts as ends has a row for each. */
function outcomesAreEvents(log: Log): boolean {
  const column = columnOf(log, 'outcome')
  if (!column || has(log, 'event') || !isOpen(log, 'event') || !isOpen(log, 'outcome')) return false
  const { values } = valuesIn(column)
  const rowsOf = (...meanings: string[]) =>
    totalRows(values.filter(({ text }) => meanings.includes(outcomeOf(text) ?? '')))
  return rowsOf('start') > 0 && rowsOf('start') >= 0.7 * rowsOf('win', 'loss')
}
