// The first draft of what each event does to an attempt.
import { groupBy } from '#core/group'
import { wordingOf, type Verb } from '../meanings'
import type { Meaning } from '../recipe'
import { eachStep, type Sequence } from '../sequence'
import { headerWords } from '../sheet/columns'
import { totalRows, type Value, type Values } from './event-values'
import { has, type Log } from './log'

const ATTEMPT_NOUN = /^(level|lvl|stage|mission|puzzle|map|attempt|progression)?$/
const SELF = /^(player|hero|user|game|level|stage|)$/

interface Event {
  value: Value
  verb?: Verb
  subject: string
}

/** Only the events of one subject count: `level_complete` wins an attempt, and `wave_cleared` beside it does not. */
export function proposeEvents(
  log: Log,
  { values, ofRow }: Values,
  outcomes: Values,
  sequence: Sequence,
  levelOfRow: Int32Array,
): void {
  if (values.length === 0) return
  const all: Event[] = values.map((value) => ({ value, ...wordingOf(value.text) }))
  const opening = has(log, 'player') ? opensNextLevel(all, ofRow, sequence, levelOfRow) : undefined
  const subject = subjectOfAttempts(all, headerWords(log.fields.level?.at(-1)?.header ?? ''), opening)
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

function subjectOfAttempts(
  events: readonly Event[],
  levelHeader: string,
  opening?: ReadonlyMap<string, number>,
): string {
  const subjects = groupBy(
    events.filter(({ verb }) => verb),
    ({ subject }) => subject,
  )
  const scoreOf = ([subject, own]: [string, Event[]]) => {
    const verbs = new Set(own.map(({ verb }) => verb))
    const isNamed = subject !== '' && levelHeader.split(' ').includes(subject)
    const isSelf = ATTEMPT_NOUN.test(subject) ? (subject === '' ? 3 : 4) : SELF.test(subject) ? 1 : 0
    const ends = verbs.has('win') || verbs.has('end') ? 3 : 0
    return verbs.size + ends + isSelf + (isNamed ? 4 : 0) + 4 * (opening?.get(subject) ?? 0)
  }
  return [...subjects].sort((a, b) => scoreOf(b) - scoreOf(a))[0]?.[0] ?? ''
}

/** By subject, how often a player won it just once before they went on to another level. A level is, and a wave is not. */
function opensNextLevel(
  events: readonly Event[],
  ofRow: Values['ofRow'],
  sequence: Sequence,
  levelOfRow: Int32Array,
): Map<string, number> {
  const subjects = new Map(
    events.flatMap(({ value, verb, subject }) => (verb === 'win' ? [[value, subject]] : [])),
  )
  const once = new Map<string, number>()
  // An end that may be a loss cannot be told from a win here.
  if (new Set(subjects.values()).size < 2 || events.some(({ verb }) => verb === 'end')) return once
  const wins = new Map<string, number>()
  let [moves, latest] = [0, -1]
  eachStep(
    sequence,
    (before, row) => {
      if (before !== latest) wins.clear()
      latest = row
      const subject = subjects.get(ofRow(before)!)
      if (subject !== undefined) wins.set(subject, (wins.get(subject) ?? 0) + 1)
      if (levelOfRow[before] === levelOfRow[row]) return
      moves++
      for (const [won, times] of wins) if (times === 1) once.set(won, (once.get(won) ?? 0) + 1)
      wins.clear()
    },
    (row) => levelOfRow[row]! >= 0,
  )
  return new Map([...once].map(([subject, times]) => [subject, times / moves]))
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
