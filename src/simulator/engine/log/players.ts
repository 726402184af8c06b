import { count } from '#core/text'
import { namesIn, respellingSentences, type Names } from '#imports/names'
import { say, warn } from '#imports/reading'
import { isBlank, parseBoolean } from '#imports/sheet/cells'
import { headerWords, quoted } from '#imports/sheet/columns'
import { joinColumns, shareOf, type Column } from '#imports/sheet/table'
import { clockKind } from '#imports/times'
import { columnOf, fieldPhrase, unusedColumns, type FieldReading, type LogSource } from './fields'

/** The player of a log that names none. */
const ONLY_CHILD = 'child'
/** From here on, one child in all, or another on each row, is worth a question. */
const LONG_LOG = { forOne: 100, forEach: 20 }
const MAX_COMPARED = 4

const PERSON = 'player|child|kid|student|pupil|learner|participant|subject|user|spieler|sch[uü]e?ler'
const KEY = 'id|code|key|ref|no|nr|num|number|uuid|guid|hash|pseudo id|#'
/** Headers, from the surest down. Ids come before names, which two children may share. */
const RANKS = [
  /^player( id)?$/,
  new RegExp(`\\b(?!user)(${PERSON}) ?(${KEY})$`),
  new RegExp(`^(?!user)(${PERSON})$`),
  new RegExp(`\\b(${PERSON}) ?(${KEY})$|^(user|uid|pid)$`),
  new RegExp(
    `\\b(${PERSON}) ?(\\w* ?name|alias|login)$|\\be ?mail\\b|\\b(first|last|full|nick|sur|vor) ?name$`,
  ),
  new RegExp(`. (${KEY})$`),
  /^(name|kind)$/,
]
const SURE_RANKS = 5
const NAME_PART = /\b(first|last|given|family|sur|vor|nach) ?name$/
/** What a log numbers or names besides children. */
export const OTHER_THINGS =
  /\b(level|stage|round|trial|attempt|item|task|question|exercise|puzzle|lesson|activity|game|mode|type|session|event|row|log|record|class|school|group|teacher|build|version|language|country|platform|gender|sex|difficulty|hints?|notes?|comments?|reasons?)\b/

function rankOf(header: string): number {
  const words = headerWords(header)
  const rank = RANKS.findIndex((pattern) => pattern.test(words))
  return rank < 0 ? RANKS.length : rank
}

export function namesChildren(header: string): boolean {
  return rankOf(header) < SURE_RANKS
}

function couldNameChildren({ table }: LogSource, column: Column): boolean {
  if (column.values.every(isBlank)) return false
  if (namesChildren(column.header)) return true
  if (OTHER_THINGS.test(headerWords(column.header))) return false
  if (rankOf(column.header) < RANKS.length) return true
  const isWord = (cell: string) => /\p{L}/u.test(cell) && parseBoolean(cell) === undefined
  const isText = shareOf(column, isWord) > 0.5 && !clockKind(table, column)
  const repeats = column.values.length < table.lines.length && !column.values.some(isBlank)
  return repeats && (isText || headerWords(column.header) === 'id')
}

/** A child plays one level at a time, so this gives the share of attempts that some names put at once. */
type Overlaps = (players: Names) => number

/** One column, or two where children share a first name, a family's account, or a number in different classes. */
export function proposePlayer(source: LogSource, overlaps: Overlaps): Column[] | undefined {
  const { table } = source
  const column = likeliestColumn(source, overlaps)
  if (!column) return undefined
  const alone = namesIn(table, column)
  const pairWith = (other: Column) => table.columns.filter((each) => each === column || each === other)
  const partner = unusedColumns(source)
    .filter((other) => other !== column && (couldNameChildren(source, other) || groupsChildren(other)))
    .slice(0, MAX_COMPARED)
    .find((other) => {
      const joined = namesIn(table, joinColumns(pairWith(other), ' '))
      if (joined.names.length <= alone.names.length || other.values.some(isBlank)) return false
      if ([column, other].every(({ header }) => NAME_PART.test(headerWords(header)))) return true
      return (
        1.5 * joined.names.length <= table.lines.length && overlaps(alone) > 0.1 && overlaps(joined) === 0
      )
    })
  return partner ? pairWith(partner) : [column]
}

function groupsChildren({ header }: Column): boolean {
  return /\b(class\w*|school|group|teacher)\b/.test(headerWords(header))
}

function likeliestColumn(source: LogSource, overlaps: Overlaps): Column | undefined {
  const rows = source.table.lines.length
  const candidates = unusedColumns(source)
    .filter((column) => couldNameChildren(source, column))
    .sort((a, b) => rankOf(a.header) - rankOf(b.header))
    .slice(0, MAX_COMPARED)
  const [first] = candidates
  if (candidates.length < 2 || (namesChildren(first!.header) && first!.values.length > 1)) return first
  const doubts = candidates.map((column): number => {
    const players = namesIn(source.table, column)
    const isRowKey =
      players.names.length === rows && (rows >= LONG_LOG.forEach || namesChildren(first!.header))
    if (isRowKey && !namesChildren(column.header)) return 3
    if (overlaps(players) > 0.1) return 2
    return players.names.length === 1 && !namesChildren(column.header) ? 1 : 0
  })
  return candidates[doubts.indexOf(Math.min(...doubts))]
}

export function playersIn(source: LogSource): Names {
  const column = columnOf(source, 'player')
  if (!column) return { names: [ONLY_CHILD], ofRow: new Int32Array(source.table.lines.length) }
  const players = namesIn(source.table, column)
  return { ...players, names: players.names.map((name) => name.normalize('NFC')) }
}

export function describePlayers(source: LogSource, players: Names): FieldReading {
  const children = players.names.length
  const phrase = fieldPhrase(source, 'player')
  const [column, second] = source.columns.player ?? []
  const isChosen = source.recipe.columns?.player !== undefined
  if (!column) {
    const tell = isChosen ? say : warn
    const subject = isChosen || unusedColumns(source).length > 0 ? phrase : 'no column'
    return {
      sentences: [tell`Each row is an attempt. With ${subject} for the child, all are taken as one child’s.`],
    }
  }
  const found = count(children, 'child', 'children')
  const doubt = isChosen
    ? ''
    : second
      ? ' One column alone would take several children for one.'
      : doubtAbout(source, column, children)
  const tell = doubt ? warn : say
  return {
    sentences: [
      tell`Each row is an attempt by the child in ${phrase}, which names ${found}.${doubt}`,
      ...respellingSentences(players, 'child'),
    ],
  }
}

function doubtAbout(source: LogSource, column: Column, children: number): string {
  const rows = source.table.lines.length
  if (children === rows && rows >= LONG_LOG.forEach)
    return ' That is another child on every row, so it may number the rows.'
  if (children === 1 && rows >= LONG_LOG.forOne)
    return ` That is few for ${count(rows, 'row')}, so it may name something else.`
  const group = unusedColumns(source).find(
    (other) =>
      groupsChildren(other) && joinColumns([other, column], ' ').values.length >= 1.5 * column.values.length,
  )
  if (group)
    return ` They recur under several values of ${quoted(group.header)}, so both columns may be needed.`
  if (rivalsOfPlayer(source).length > 0) return ' Another column could name them too.'
  return rankOf(column.header) === RANKS.length ? ' Its header does not say that they are children.' : ''
}

/** The unused columns that could name the children, unless theirs leaves no doubt. */
export function rivalsOfPlayer(source: LogSource): Column[] {
  const [column] = source.columns.player ?? []
  if (!column || (namesChildren(column.header) && column.values.length > 1)) return []
  const isRival = (each: Column) =>
    !namesChildren(column.header) || (rankOf(each.header) < RANKS.length && each.values.length > 1)
  return unusedColumns(source).filter((each) => couldNameChildren(source, each) && isRival(each))
}
