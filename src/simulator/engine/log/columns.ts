// Proposes the column of each field that the recipe leaves open, from values as well as headers.
import { outcomeOf, wordingOf } from '#imports/meanings'
import { entryOf, type Recipe } from '#imports/recipe'
import { sequenceOf } from '#imports/sequence'
import { parseBoolean } from '#imports/sheet/cells'
import { headerWords, matchColumns } from '#imports/sheet/columns'
import { durationColumn } from '#imports/sheet/durations'
import { asSheet, shareOf, type Column, type Table } from '#imports/sheet/table'
import { clockKind, growthOf, holdsTimesOfDay, readDurations } from '#imports/times'
import { proposeDifficulty } from './difficulty'
import { HEADERS, LOG_FIELDS, unusedColumns, type Field, type LogSource } from './fields'
import { namesChildren } from './players'

const LENGTH_OF_TIME =
  /\b(\w*(duration|dauer)|dur(a[ct]\w*|a)?|(play|solve|game)?time|elapsed|took|spent|rt|latency|ms|millis\w*|s|secs?|se[ckg][ou]nd\w*|mins?|minutes|zeit)\b/
const MOMENT = /\b(onset|clock|uptime|ts|\w*stamp)\b|^(t|offset)$/
/** A figure about an attempt that is not its length or its count. */
const DERIVED = /\b(mean|avg|average|median|best|max|limit|first|per|rate|ratio|pct|percent\w*|id|code)\b|%/
const IDLING = /\b(pause[sdn]?|idles?)\b/

const isCount = (column: Column) => shareOf(column, (cell) => /^\d+([.,]0+)?$/.test(cell)) > 0.5
const isYesOrNo = (column: Column) => shareOf(column, (cell) => parseBoolean(cell) !== undefined) > 0.5
const says = ({ header }: Column, words: RegExp) => words.test(headerWords(header))
const verbOf = ({ header }: Column) => wordingOf(header).verb

/** Every field but the child, who is told by how the attempts follow each other. */
export function proposeColumns(table: Table, recipe: Recipe): LogSource {
  const source: LogSource = { table, recipe, columns: {} }
  for (const field of LOG_FIELDS) {
    const named = entryOf(recipe.columns, field)
    if (named) source.columns[field] = table.columns.filter(({ header }) => named.includes(header))
  }
  proposeTimes(source)
  proposeCounts(source)
  proposeOutcome(source)
  dropRedundant(source)
  give(source, 'difficulty', proposeDifficulty(source))
  return source
}

/** A column that only repeats what others say is not read, so the reading must list it as unused. */
function dropRedundant(source: LogSource): void {
  const { columns } = source
  if (has(source, 'startedAt') && has(source, 'duration')) delete columns.endedAt
  if (has(source, 'mistakes')) delete columns.correct
  if (!has(source, 'correct')) delete columns.total
  if (has(source, 'quit')) delete columns.outcome
}

function freeColumns(source: LogSource): Column[] {
  return unusedColumns(source).filter(({ header }) => !namesChildren(header))
}

function usualColumn(columns: readonly Column[], field: Field): Column | undefined {
  const headers = columns.map(({ header }) => header)
  return columns[matchColumns(headers, { field: HEADERS[field] }).field ?? -1]
}

function give({ columns }: LogSource, field: Field, column: Column | undefined): void {
  if (column) columns[field] ??= [column]
}

function has({ columns }: LogSource, field: Field): boolean {
  return Boolean(columns[field]?.length)
}

function proposeTimes(source: LogSource): void {
  const { table } = source
  const kinds = new Map(table.columns.map((column) => [column, clockKind(table, column)]))
  const isTimeOfDay = (column: Column) =>
    kinds.get(column) === 'time of day' &&
    (holdsTimesOfDay(column) || shareOf(column, (cell) => /^(0[6-9]|[6-9]|[12]\d):\d\d$/.test(cell)) > 0.5)
  const isLength = (column: Column) =>
    kinds.get(column) !== 'date' && !isTimeOfDay(column) && holdsDurations(table, column)

  const usual = usualColumn(freeColumns(source), 'duration')
  if (usual && !holdsTimesOfDay(usual)) give(source, 'duration', usual)
  const isUsualEdge = (column: Column) =>
    usualColumn([column], 'startedAt') ?? usualColumn([column], 'endedAt')
  const isEdge = (column: Column) =>
    isUsualEdge(column) ?? (verbOf(column) === 'start' || says(column, MOMENT))
  const lengths = freeColumns(source).filter(
    (column) =>
      says(column, LENGTH_OF_TIME) && !says(column, DERIVED) && !says(column, IDLING) && isLength(column),
  )
  const ownClocks = freeColumns(source).filter(
    (column) =>
      kinds.get(column) && (isEdge(column) || (lengths.includes(column) && verbOf(column) === 'end')),
  )
  // Of two such columns, the clock is the one that grows, or "time" beside "time spent".
  const spans = lengths.filter((column) => !ownClocks.includes(column))
  const likeClock = (column: Column) =>
    2 * Number(keepsGrowing(table, column)) + Number(says(column, /^(time|elapsed)( \w{1,3})?$/))
  give(source, 'duration', spans.toSorted((a, b) => likeClock(a) - likeClock(b))[0])

  const calendars = freeColumns(source).filter(
    (column) =>
      isTimeOfDay(column) || (kinds.get(column) === 'date' && !says(column, /\b(id|birth\w*|dob)\b/)),
  )
  const days = calendars.filter((column) => kinds.get(column) === 'date' && holdsOnlyDays(column))
  const moments = [...new Set([...calendars, ...ownClocks])].filter((column) => !days.includes(column))
  const others = freeColumns(source).filter((column) => spans.includes(column))
  // Under a usual header, cells that cannot be read are bad rows and not a missing column.
  const unread = freeColumns(source).filter(isUsualEdge)
  proposeClocks(source, [moments, days, others, unread].find((columns) => columns.length > 0) ?? [])

  const field = has(source, 'startedAt') ? 'startedAt' : 'endedAt'
  const [clock, second] = source.columns[field] ?? []
  const day = usualColumn(days, 'startedAt') ?? days[0]
  if (clock && !second && day && kinds.get(clock) === 'time of day') source.columns[field] = [day, clock]
}

function proposeClocks(source: LogSource, all: readonly Column[]): void {
  // The start of a session or of an export repeats, and that of an attempt does not.
  const most = Math.max(...all.map(({ values }) => values.length))
  const usual = usualColumn(all, 'startedAt')
  const isSession = (column: Column) => column !== usual && 2 * column.values.length <= most
  const clocks = all.filter((column) => !isSession(column))
  const isEnd = (column: Column) =>
    (usualColumn([column], 'endedAt') ?? usualColumn([column], 'duration')) !== undefined ||
    ['end', 'win'].includes(verbOf(column) ?? '')
  const isSettled = () =>
    (['startedAt', 'endedAt', 'duration'] as const).filter((each) => has(source, each)).length > 1
  const starts = clocks.filter((column) => !isEnd(column))
  const named = starts.filter((column) => verbOf(column) === 'start')
  const start = usualColumn(named, 'startedAt') ?? named[0] ?? usualColumn(starts, 'startedAt') ?? starts[0]
  if (!isSettled()) give(source, 'startedAt', start)
  if (!isSettled()) give(source, 'endedAt', clocks.find(isEnd))
}

function keepsGrowing(table: Table, column: Column): boolean {
  const inFileOrder = sequenceOf(new Int32Array(table.lines.length), 1)
  const { steps, share } = growthOf(readDurations(table, column).seconds, inFileOrder)
  return steps > 1 && share > 0.8
}

function holdsDurations(table: Table, column: Column): boolean {
  const { read } = durationColumn(asSheet(table, column), 0)
  return shareOf(column, (cell) => read(cell) !== undefined) > 0.5
}

/** Dates with no time of day, in words or as a spreadsheet's whole days. */
export function holdsOnlyDays(column: Column): boolean {
  return shareOf(column, (cell) => /^(?!.*(:|\d{9}|\d[T_]\d|\d{5}[.,]\d))|[T ]00:00(:00)?$/.test(cell)) === 1
}

function proposeCounts(source: LogSource): void {
  const counted = (words: RegExp, fits = isCount) =>
    freeColumns(source).find(
      (column) =>
        says(column, words) && !says(column, DERIVED) && !says(column, LENGTH_OF_TIME) && fits(column),
    )
  give(source, 'longPauses', usualColumn(freeColumns(source), 'longPauses') ?? counted(IDLING))
  if (!has(source, 'correct')) {
    const wrong = /\b(mistakes?|err(s|o\w*|eurs?)?|wrong|incorrect|miss(es|ed)|fehler\w*)\b/
    give(source, 'mistakes', usualColumn(freeColumns(source), 'mistakes') ?? counted(wrong))
  }
  if (has(source, 'mistakes')) return
  const isScore = (column: Column) => isCount(column) || isYesOrNo(column) || holdsFractions(column)
  give(
    source,
    'correct',
    counted(/\b(correct|right|richtig\w*)\b/, isScore) ?? counted(/\bscore\b/, holdsFractions),
  )
  const [correct] = source.columns.correct ?? []
  if (correct && isCount(correct)) {
    const all = /\b(total|questions|items|trials|answers|responses|attempts|tries|out of|gesamt)\b/
    give(source, 'total', counted(all))
  }
}

/** "7/10" and "7 of 10". */
export const FRACTION = /^(\d+) ?(?:\/|of) ?(\d+)$/

function holdsFractions(column: Column): boolean {
  return shareOf(column, (cell) => FRACTION.test(cell)) > 0.5
}

function proposeOutcome(source: LogSource): void {
  if (has(source, 'quit') || has(source, 'outcome')) return
  const free = freeColumns(source)
  const flag = (...verbs: string[]) =>
    free.find(
      (column) =>
        verbs.includes(verbOf(column) ?? '') &&
        isYesOrNo(column) &&
        !says(column, /\b(tutorial|hint|correct)\b/),
    )
  give(source, 'quit', usualColumn(free, 'quit') ?? flag('quit'))
  if (has(source, 'quit')) return
  const isWord = (cell: string) => parseBoolean(cell) === undefined && outcomeOf(cell) !== undefined
  // Outcomes are all said of one thing. Names and titles that hold such a word are not.
  const subjectsIn = ({ values }: Column) =>
    new Set(values.filter(isWord).flatMap((cell) => wordingOf(cell).subject || []))
  const worded = free.find(
    (column) => column.values.length <= 12 && shareOf(column, isWord) > 0.7 && subjectsIn(column).size <= 1,
  )
  const left = unusedColumns(source)
  give(source, 'outcome', usualColumn(left, 'outcome') ?? flag('win', 'end') ?? worded ?? flag('loss'))
}
