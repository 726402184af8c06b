// Turns a file's columns into what each row says of one level.
import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import { namesIn, type Names } from '../names'
import { eachStep, sequenceOf, type Sequence } from '../sequence'
import { describeColumns, headerWords } from '../sheet/columns'
import { numberColumn } from '../sheet/numbers'
import { asSheet, numbersOf, sampleCells } from '../sheet/table'
import { readClocks, type Clocks } from './clocks'
import { holdsCounts } from './contents'
import { earlierRows } from './counting'
import { LOSS, NOTHING, readMeanings, START, UNKNOWN, WIN, type Meanings } from './events'
import type { Field } from './fields'
import { readLevels } from './key'
import { columnOf, has, type Log } from './log'
import { OddRowLog } from './odd-rows'
import { forgetMisplacedIds, playerDetector, readPlayers, type Players } from './players'
import { repeatDetector } from './repeats'
import { readResults, type Results } from './results'
import type { Rows } from './tally'
import { readTimes, type AttemptTimes } from './times'

const MAX_LEVELS = 50_000

export interface ReadRows extends Rows {
  playerNames?: Players
  /** Ends of attempts that name no level, and took that of their start. */
  inherited: number
  meanings?: Meanings
  results: Results
  clocks: Clocks
  times: AttemptTimes
  odd: OddRowLog
  /** Some level has several rows for one player, or for no player. */
  hasRepeats: boolean
}

export function readRows(log: Log): Result<ReadRows> {
  const { table } = log
  const fault = layoutFault(log)
  if (fault) return fault
  const names = namesIn(table, columnOf(log, 'level')!)
  const playerNames = readPlayers(log)
  forgetMisplacedIds(names, playerNames)
  const playerOfRow = playerNames?.ofRow ?? new Int32Array(table.lines.length).fill(-1)
  const clocks = readClocks(log)
  const sequence = sequenceOf(playerOfRow, playerNames?.names.length ?? 0, clocks.dates)
  const meanings = readMeanings(log, sequence, names.ofRow, playerDetector(playerNames))
  const inherited = meanings && playerNames ? inheritLevels(names, meanings, sequence) : 0

  const odd = new OddRowLog(table, log.settled.exclude)
  if (meanings) odd.mark('other-event', undefined, (row) => meanings.ofRow[row] === NOTHING)
  odd.mark('no-level', columnOf(log, 'level')!.header, (row) => names.ofRow[row]! < 0)
  if (meanings)
    odd.mark('bad-outcome', columnOf(log, 'outcome')?.header, (row) => meanings.ofRow[row] === UNKNOWN)
  const { isUnticked } = meanings ?? {}
  if (isUnticked) odd.mark('blank-wins', columnOf(log, 'outcome')!.header, isUnticked)
  const isWin = winTest(log, meanings)
  const isLoss = (row: number) => meanings?.ofRow[row] === LOSS
  const levels = readLevels(
    log,
    {
      names,
      sequence,
      isCounted: odd.counts,
      isWin,
      isLoss,
    },
    odd,
  )
  if (levels.ids.length > MAX_LEVELS) {
    const cause = `The data is over the limit of ${count(MAX_LEVELS, 'level')}`
    return fail({ cause, fix: 'Check which column names the level.' })
  }

  const isEnd = (row: number) => odd.counts(row) && meanings?.ofRow[row] !== START
  const earlier = earlierRows(
    sequence,
    levels.ofRow,
    levels.ids.length,
    has(log, 'player') ? isEnd : odd.counts,
  )
  const results = readResults(log, { meanings, earlier, sequence, levelOfRow: levels.ofRow, isWin, odd })
  const times = readTimes(log, { clocks, sequence, levelOfRow: levels.ofRow, meanings, odd })
  markSuspects(log, results, playerOfRow, odd)
  if (rowsShouldDiffer(log)) odd.mark('repeated', undefined, repeatDetector(table, sequence, clocks.dates))
  const events = has(log, 'event') ? meanings?.ofRow : undefined
  const overlaps = has(log, 'count') || events?.includes(START)
  return ok({
    ...results,
    levels,
    sequence,
    events,
    playerNames,
    inherited,
    meanings,
    results,
    clocks,
    times,
    odd,
    playersOverlap: overlaps ? meanings?.ofRow : undefined,
    seconds: times.seconds,
    hasRepeats: earlier.some((row) => row >= 0),
  })
}

/** Some games name the level only when it starts. Gives the number of ends that take it from there. */
function inheritLevels({ ofRow: levelOfRow }: Names, { ofRow }: Meanings, sequence: Sequence): number {
  let inherited = 0
  if (!levelOfRow.includes(-1)) return 0
  eachStep(
    sequence,
    (before, row) => {
      if (ofRow[before] !== START || ofRow[row] === START || levelOfRow[row]! >= 0 || levelOfRow[before]! < 0)
        return
      levelOfRow[row] = levelOfRow[before]!
      inherited++
    },
    (row) => ofRow[row] !== NOTHING,
  )
  return inherited
}

function winTest(log: Log, meanings: Meanings | undefined): (row: number) => boolean {
  if (meanings) return (row) => meanings.ofRow[row] === WIN
  const column = columnOf(log, 'wins')
  const wins = column && numbersOf(column, numberColumn(asSheet(log.table, column), 0).read)
  return (row) => !wins || wins[row]! > 0
}

/** Why these columns give no results, if they do not. */
function layoutFault(log: Log): Result<never> | undefined {
  const headers = log.table.columns.map(({ header }) => header)
  const missing = (cause: string, field: Field) =>
    fail({ cause, fix: `${describeColumns(headers)} Say which column is the ${field}.` })
  if (!has(log, 'level')) return missing('No column names the level', 'level')
  const results = (['wins', 'losses'] as const).flatMap((field) => columnOf(log, field) ?? [])
  const hasTotal =
    has(log, 'attempts', 'retries', 'outcome', 'event') ||
    results.length > 1 ||
    (has(log, 'players') && !has(log, 'losses'))
  if (!hasTotal && results.some((column) => holdsCounts(log.table, column)))
    return missing('No column gives attempts', 'attempts')
  if (has(log, 'wins', 'losses', 'outcome', 'event', 'winRate', 'failRate', 'attemptsPerWin'))
    return undefined
  const hasTimes = has(log, 'time') || (has(log, 'startedAt') && has(log, 'endedAt'))
  return hasTimes && !has(log, 'attempts')
    ? undefined
    : missing('No column gives wins or an outcome', 'outcome')
}

function markSuspects(
  log: Log,
  { attempts, wins, players }: Results,
  playerOfRow: Int32Array,
  odd: OddRowLog,
): void {
  const headerOf = (...fields: Field[]) => fields.flatMap((field) => log.fields[field] ?? [])[0]?.header
  if (attempts && wins) {
    odd.mark('more-wins', headerOf('wins'), (row) => wins[row]! > attempts[row]!)
    odd.mark('no-attempts', headerOf('attempts', 'count'), (row) => attempts[row] === 0)
    odd.mark(
      'fractions',
      undefined,
      (row) => !Number.isInteger(attempts[row]) || !Number.isInteger(wins[row]),
    )
  }
  if (has(log, 'player')) odd.mark('no-player', headerOf('player'), (row) => playerOfRow[row]! < 0)
  else if (players) odd.mark('no-player', headerOf('players'), (row) => !(players[row]! >= 0))
}

/** Two losses by one player on one level look alike, unless the rows are totals or are stamped or numbered. */
function rowsShouldDiffer(log: Log): boolean {
  const isStamp = (cell = '') => /\d[T ]\d\d?:\d\d:\d\d|^1\d{9}/.test(cell)
  const isSerial = (header: string) =>
    /^(attempt|event id|attempt (id|no|num|number|index))$/.test(headerWords(header))
  return (
    has(log, 'players') ||
    (has(log, 'attempts') && !has(log, 'outcome', 'event')) ||
    log.table.columns.some(
      (column) =>
        (isSerial(column.header) && !column.values.includes('')) || isStamp(sampleCells(column, 1)[0]),
    )
  )
}
