// Which events and outcomes start, win and lose an attempt.
import { groupBy } from '#core/group'
import { outcomeOf, wordingOf, type Verb } from '../meanings'
import { entryOf, MEANINGS, type Meaning } from '../recipe'
import { eachStep, type Sequence } from '../sequence'
import { isBlank, keyword } from '../sheet/cells'
import { headerWords } from '../sheet/columns'
import { valueCounts, type Column } from '../sheet/table'
import { columnOf, has, isOpen, propose, type Log } from './log'

/** What each row does to an attempt: its place in `MEANINGS`, or this for a value that has no meaning yet. */
export const UNKNOWN = MEANINGS.length
export const [START, WIN, LOSS, QUIT, END, NOTHING] = [0, 1, 2, 3, 4, 5]

const ATTEMPT_NOUN = /^(level|lvl|stage|mission|puzzle|map|attempt|progression)?$/
const SELF = /^(player|hero|user|game|level|stage|)$/

/** One value of the event or the outcome column. Spellings that differ only in case are one. */
export interface Value {
  text: string
  rows: number
  meaning: Meaning | undefined
}

export interface Meanings {
  events: Value[]
  outcomes: Value[]
  ofRow: Uint8Array
}

interface Values {
  values: Value[]
  ofRow: (row: number) => Value | undefined
}

export function readMeanings(log: Log, sequence: Sequence, levelOfRow: Int32Array): Meanings | undefined {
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

  const hasEvents = has(log, 'event')
  const ofRow = new Uint8Array(levelOfRow.length).map((_, row) => {
    const outcome = outcomes.ofRow(row)?.meaning
    const event = hasEvents ? (events.ofRow(row)?.meaning ?? 'nothing') : 'end'
    const isDecided = event !== 'start' && event !== 'nothing' && event !== 'quit' && outcome !== undefined
    const meaning =
      isDecided && (event === 'end' || (event === 'win' && outcome !== 'nothing' && outcome !== 'start'))
        ? outcome
        : event
    return meaning === 'end' ? UNKNOWN : MEANINGS.indexOf(meaning)
  })
  return { events: events.values, outcomes: outcomes.values, ofRow }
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

function totalRows(values: readonly Value[]): number {
  return values.reduce((rows, value) => rows + value.rows, 0)
}

function valuesIn(column: Column | undefined): Values {
  if (!column) return { values: [], ofRow: () => undefined }
  const counts = valueCounts(column)
  const byKeyword = new Map<string, Value>()
  const ofCode = column.values.map((text, code) => {
    if (isBlank(text)) return undefined
    const value = byKeyword.get(keyword(text)) ?? { text, rows: 0, meaning: undefined }
    byKeyword.set(keyword(text), value)
    value.rows += counts[code]!
    return value
  })
  return { values: [...byKeyword.values()], ofRow: (row) => ofCode[column.codes[row]!] }
}

interface Event {
  value: Value
  verb?: Verb
  subject: string
}

/** Only the events of one subject count: `level_complete` wins an attempt, and `wave_cleared` beside it does not. */
function proposeEvents(
  log: Log,
  { values, ofRow }: Values,
  outcomes: Values,
  sequence: Sequence,
  levelOfRow: Int32Array,
): void {
  if (values.length === 0) return
  const all: Event[] = values.map((value) => ({ value, ...wordingOf(value.text) }))
  const subject = subjectOfAttempts(all, headerWords(log.fields.level?.at(-1)?.header ?? ''))
  const own = all.filter((event) => event.verb && (event.subject === subject || event.subject === ''))
  const withVerb = (...verbs: Verb[]) =>
    own.filter(({ verb }) => verbs.includes(verb!)).map(({ value }) => value)
  for (const verb of ['start', 'win', 'loss', 'death', 'quit'] as const) {
    const isKin = (event: Event) =>
      event.subject.split(' ').includes(subject) ||
      (verb !== 'start' && verb !== 'win' && SELF.test(event.subject))
    if (withVerb(verb).length === 0) own.push(...all.filter((event) => event.verb === verb && isKin(event)))
  }
  const mean = (meaning: Meaning, chosen: readonly Value[]) =>
    chosen.forEach((value) => (value.meaning = meaning))
  mean('nothing', values)
  for (const verb of ['start', 'win', 'loss', 'quit'] as const) mean(verb, withVerb(verb))
  mean('quit', withVerb('retry'))

  const decided = new Map<Value, number>()
  for (let row = 0; outcomes.values.length > 0 && row < levelOfRow.length; row++) {
    const value = ofRow(row)
    if (value && outcomes.ofRow(row)?.meaning) decided.set(value, (decided.get(value) ?? 0) + 1)
  }
  const hasOutcomes = (value: Value) => 2 * (decided.get(value) ?? 0) >= value.rows
  if (withVerb('win').length === 0) {
    const ends =
      withVerb('end').length > 0
        ? withVerb('end')
        : values.filter((value) => value.meaning === 'nothing' && hasOutcomes(value))
    for (const value of ends) value.meaning = hasOutcomes(value) ? 'end' : 'win'
  }
  // Where an attempt outlasts its deaths, they cost only lives.
  const starts = totalRows(withVerb('start'))
  const ended =
    totalRows(values.filter(({ meaning }) => meaning === 'win' || meaning === 'end')) +
    totalRows(withVerb('death'))
  const hasLosses = withVerb('loss').length > 0 || values.some(({ meaning }) => meaning === 'end')
  if (!hasLosses && (starts === 0 || ended <= 1.1 * starts || !has(log, 'player')))
    mean('loss', withVerb('death'))
  if (has(log, 'player')) judgeByNeighbours(own, ofRow, sequence, levelOfRow, starts > 0)
}

function subjectOfAttempts(events: readonly Event[], levelHeader: string): string {
  const subjects = groupBy(
    events.filter(({ verb }) => verb),
    ({ subject }) => subject,
  )
  const scoreOf = ([subject, own]: [string, Event[]]) => {
    const verbs = new Set(own.map(({ verb }) => verb))
    const isNamed = subject !== '' && levelHeader.split(' ').includes(subject)
    const isSelf = ATTEMPT_NOUN.test(subject) ? (subject === '' ? 3 : 4) : SELF.test(subject) ? 1 : 0
    return verbs.size + (verbs.has('win') || verbs.has('end') ? 3 : 0) + isSelf + (isNamed ? 4 : 0)
  }
  return [...subjects].sort((a, b) => scoreOf(b) - scoreOf(a))[0]?.[0] ?? ''
}

/** An event that only echoes the one before it is no attempt, and a retry that no start follows is one. */
function judgeByNeighbours(
  own: readonly Event[],
  ofRow: Values['ofRow'],
  sequence: Sequence,
  levelOfRow: Int32Array,
  hasStarts: boolean,
): void {
  const seen = new Map(
    own.map(({ value }) => [value, { echoes: 0, afterWin: 0, afterLoss: 0, beforeStart: 0 }]),
  )
  const counts = (row: number) => ofRow(row)?.meaning !== 'nothing' && seen.has(ofRow(row)!)
  eachStep(
    sequence,
    (before, row) => {
      if (levelOfRow[before] !== levelOfRow[row]) return
      const first = ofRow(before)!
      const second = ofRow(row)!
      if (second.meaning === 'start') seen.get(first)!.beforeStart++
      if (first.meaning === second.meaning && first !== second) seen.get(second)!.echoes++
      if (first.meaning === 'win' || first.meaning === 'end') seen.get(second)!.afterWin++
      if (first.meaning === 'loss') seen.get(second)!.afterLoss++
    },
    counts,
  )
  for (const { value, verb } of own) {
    const { echoes, afterWin, afterLoss, beforeStart } = seen.get(value)!
    const mostly = (rows: number) => rows >= 0.9 * value.rows
    if (mostly(echoes) && (hasStarts || value.meaning === 'win')) value.meaning = 'nothing'
    else if (verb === 'retry' && hasStarts && 2 * beforeStart < value.rows) value.meaning = 'start'
    else if (value.meaning === 'quit' && !hasStarts && mostly(afterWin + afterLoss)) {
      if (verb === 'retry' || afterWin > 0 || value.rows >= 10) value.meaning = 'nothing'
    }
  }
}
