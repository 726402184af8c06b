// What the reading says of the level and the player.
import { respellingSentences } from '../names'
import { say, warn, type Sentence } from '../reading'
import { headerWords } from '../sheet/columns'
import type { Column } from '../sheet/table'
import { determines, holdsNumbers, runsIn, varies } from './contents'
import { BREAKDOWN, OF_THE_PLAYER } from './headers'
import { fieldPhrase, has, isOpen, nominees, unusedColumns, type Log } from './log'
import type { ReadRows } from './rows'
import { shapePhrase } from './shape-sentences'
import type { Tally } from './tally'
import { unusedColumnPhrase, withUnpacking } from './unused-sentences'

/** A log this long with one level or one player has most likely been misread. */
const LONG_LOG = 30

/** Says which columns are the level and the player, also where the rest cannot be read yet. */
export function keySentences(log: Log, rows?: ReadRows, sums?: Tally): Sentence[] {
  const isAttempt = rows
    ? (rows.attempts?.every((attempts) => !(attempts > 1)) ?? rows.hasRepeats)
    : has(log, 'outcome')
  const shape = has(log, 'event') ? 'event' : isAttempt && !has(log, 'players') ? 'attempt' : 'totals'
  const levels = sums?.levels.filter(Boolean).length
  const tallied = (total?: number) => (total ? ` (${total.toLocaleString('en-US')} in all)` : '')
  const level = withUnpacking(fieldPhrase(log, 'level', 'No column'), log.fields.level ?? [])
  const who =
    has(log, 'players') && !has(log, 'player')
      ? [fieldPhrase(log, 'players'), ' counts its players']
      : [fieldPhrase(log, 'player'), ` the player${tallied(sums?.players)}`]
  const guesses = (['level', 'player'] as const)
    .filter((field) => log.doubtful.has(field))
    .map((field) => warn`No header says plainly that ${fieldPhrase(log, field)} names the ${field}.`)
  const sentences = [
    say`Each row is ${shapePhrase(shape, log)}.`,
    say`${level} names the level${tallied(levels)}, and ${who}.`,
    ...guesses,
  ]
  if (!rows || !sums)
    return [
      ...sentences,
      say`${fieldPhrase(log, 'outcome', 'No column')} gives the outcome, or else ${fieldPhrase(log, 'attempts')} the attempts and ${fieldPhrase(log, 'wins')} the wins.`,
    ]
  return [
    ...sentences,
    ...rows.levels.sentences,
    ...keyDoubts(log, rows, sums),
    ...(rows.playerNames
      ? [...rows.playerNames.sentences, ...respellingSentences(rows.playerNames, 'player')]
      : []),
  ]
}

function keyDoubts(log: Log, rows: ReadRows, sums: Tally): Sentence[] {
  const levels = sums.levels.filter((level) => level !== undefined)
  const isLong = sums.rows >= LONG_LOG
  const [level, player] = [fieldPhrase(log, 'level'), fieldPhrase(log, 'player')]
  const doubts: (Sentence | false | undefined)[] = [
    isLong &&
      levels.length === 1 &&
      warn`All ${sums.rows} rows are on one level. Check that ${level} names it.`,
    isLong &&
      has(log, 'player') &&
      levels.length === sums.rows &&
      warn`No level has two rows. Check that ${level} is not the row’s number.`,
    isLong &&
      sums.players === 1 &&
      warn`All ${sums.rows} rows are one player’s. Check that ${player} names players.`,
    has(log, 'players') &&
      levels.some(({ players = 0, attempts = Infinity }) => players > attempts) &&
      warn`${fieldPhrase(log, 'players')} counts more players than some levels have attempts.`,
  ]
  const rival = log.settled.columns?.level
    ? undefined
    : nominees(log, 'level').find(
        (column) =>
          !OF_THE_PLAYER.test(headerWords(column.header)) &&
          column.values.length > (log.fields.level?.[0]?.values.length ?? 0),
      )
  if (rival) doubts.push(warn`${unusedColumnPhrase(log, rival)} could name the level too.`)
  const isSummed =
    !has(log, 'player') &&
    rows.hasRepeats &&
    !rows.meanings &&
    has(log, 'attempts', 'players', 'winRate', 'failRate')
  const breakdowns = unusedColumns(log).filter(
    (column) =>
      varies(column) && column.values.length <= sums.rows / 2 && !BREAKDOWN.test(headerWords(column.header)),
  )
  if (isSummed && (breakdowns.length > 0 || has(log, 'players'))) {
    const twice =
      has(log, 'players') && rows.results.counting.players !== 'total'
        ? ' Someone in two of them counts as two players.'
        : ''
    doubts.push(
      warn`A level has several rows, which are added up. ${fieldPhrase(log, 'world', 'No column')} makes them different levels.${twice}`,
    )
  }
  const outer =
    !has(log, 'world') && rows.meanings ? breakdowns.find((column) => couldBeWorld(log, column)) : undefined
  if (outer && isOpen(log, 'world'))
    doubts.push(
      warn`The same ids recur under each ${unusedColumnPhrase(log, outer, 'world')}, and are added up. If they are different levels, use it as the world.`,
    )
  return doubts.filter((doubt) => doubt !== false && doubt !== undefined)
}

/** For a log that is too short or too anonymous to tell. A world stands before the level, and outlasts it. */
function couldBeWorld({ table, fields }: Log, column: Column): boolean {
  const level = fields.level![0]!
  const [player] = fields.player ?? []
  if (player && (determines(player, column) || holdsNumbers(table, column))) return false
  return (
    table.columns.indexOf(column) < table.columns.indexOf(level) &&
    runsIn(column) < runsIn(level) &&
    !determines(level, column)
  )
}
