// The first draft of which column is which field. A header only nominates a column; its cells must fit.
import { outcomeOf, wordingOf } from '../meanings'
import type { Recipe } from '../recipe'
import { headerWords, matchColumns } from '../sheet/columns'
import { sampleCells, shareOf, type Column, type Table } from '../sheet/table'
import { clockKind } from '../times'
import { proposeClocks } from './clocks'
import {
  holdsAddresses,
  holdsCodes,
  holdsCounts,
  holdsEvents,
  holdsFlags,
  holdsNumbers,
  holdsOutcomeWords,
  runsIn,
  varies,
} from './contents'
import { FIELD_IDS, type Field } from './fields'
import { BREAKDOWN, BUILD, LAST_RESORT, PLAYTEST_HEADERS } from './headers'
import { has, isOpen, nominees, propose, unusedColumns, type Log } from './log'

const COUNTS: Field[] = ['attempts', 'wins', 'losses', 'retries', 'count', 'players']
const RATES: Field[] = ['winRate', 'failRate', 'attemptsPerWin']
const RESULTS: Field[] = ['outcome', 'event', 'wins', 'losses', ...RATES]

export function proposeColumns(table: Table, settled: Recipe): Log {
  const log: Log = { table, settled, fields: {}, doubtful: new Set() }
  for (const field of FIELD_IDS) {
    log.fields[field] = settled.columns?.[field]?.flatMap(
      (header) => table.columns.find((column) => column.header === header) ?? [],
    )
  }
  const isChosen = has(log, 'outcome', 'event')
  proposeLevel(log)
  take(log, 'player', nominees(log, 'player').toSorted(varyingFirst))
  proposeClocks(log)
  for (const field of [...COUNTS, ...RATES]) {
    if (field === 'wins' && isChosen) continue
    const fits = (column: Column) =>
      holdsNumbers(table, column) || (field !== 'attempts' && holdsFlags(column))
    take(log, field, nominees(log, field).filter(fits))
  }
  proposeOutcomes(log)
  proposeCountsByVerb(log)
  proposeByValues(log)
  return log
}

function take(log: Log, field: Field, [first]: readonly Column[]): boolean {
  if (!first || has(log, field) || !isOpen(log, field)) return false
  propose(log, field, first)
  return true
}

function varyingFirst(a: Column, b: Column): number {
  return Number(varies(b)) - Number(varies(a))
}

/** Of columns such as `progression_01` to `progression_03`, the last is the level and the others hold it. */
function proposeLevel(log: Log): void {
  if (!isOpen(log, 'level')) return
  const stemOf = ({ header }: Column) => /^(.*\p{L})[\s_.]*\d{1,2}$/u.exec(header)?.[1]
  const isLevelStem = (stem = '') => matchColumns([stem], { level: PLAYTEST_HEADERS.level }).level === 0
  const numbered = unusedColumns(log).filter((column) => sampleCells(column).length > 0 && stemOf(column))
  const stem = [...new Set(numbered.map(stemOf))].find(isLevelStem)
  const path = numbered.filter((column) => stemOf(column) === stem)
  const named = nominees(log, 'level').filter((column) => !holdsAddresses(column))
  // Some exports have a column for the level that the game never fills.
  const isUnfilled = (column: Column) => !varies(column) && Number(sampleCells(column)[0] ?? 0) <= 0
  const best = [...named.filter((column) => !isUnfilled(column)), ...named]
  if (named.some(varies) || path.length === 0) return void take(log, 'level', best)
  const last = path.at(-1)!
  if (last.values.includes('') || !isOpen(log, 'world')) return propose(log, 'level', ...path)
  propose(log, 'level', last)
  propose(log, 'world', ...path.slice(0, -1))
}

function proposeOutcomes(log: Log): void {
  const { table } = log
  if (has(log, 'wins')) return
  const named = nominees(log, 'outcome').filter((column) => !holdsCounts(table, column))
  const tellsOutcomes = (column: Column) => column.values.slice(0, 200).some((cell) => outcomeOf(cell))
  const tellsBoth = ({ values }: Column) => Number(new Set(values.slice(0, 200).map(outcomeOf)).has('loss'))
  take(
    log,
    'outcome',
    named.filter(tellsOutcomes).toSorted((a, b) => tellsBoth(b) - tellsBoth(a)),
  )
  const events = nominees(log, 'event')
  take(
    log,
    'event',
    has(log, 'outcome')
      ? events.filter(holdsEvents)
      : [
          ...events.filter(holdsEvents),
          ...events.filter((column) => !has(log, ...RESULTS) && !holdsNumbers(table, column)),
        ],
  )
  if (!has(log, 'outcome'))
    take(
      log,
      'outcome',
      unusedColumns(log).filter((column) => holdsOutcomeWords(column) && varies(column)),
    )
  if (has(log, ...RESULTS)) return
  const lifeCycle = (column: Column) =>
    holdsEvents(column) &&
    shareOf(column, (cell) => wordingOf(cell).verb !== undefined) > 0.3 &&
    column.values.length < 200
  if (take(log, 'event', unusedColumns(log).filter(lifeCycle))) return
  // Without a win or a loss among its values, the user can still say what each means.
  if (take(log, 'outcome', named)) return
  const flags = unusedColumns(log).filter((column) => holdsFlags(column) && varies(column))
  const [flag, ...others] = flags.filter(({ header }) => wordingOf(header).verb === 'win')
  if (flag && others.length === 0) propose(log, 'outcome', flag)
}

/** A sheet with a column for each event, such as `Start`, `Complete` and `Fail`. */
function proposeCountsByVerb(log: Log): void {
  if (has(log, 'outcome', 'event')) return
  const fields = { start: 'attempts', win: 'wins', end: 'wins', loss: 'losses' } as const
  for (const [verb, field] of Object.entries(fields)) {
    const fits = (column: Column) => {
      const wording = wordingOf(column.header)
      const isPlain = /^((level|stage|mission|event|num|n|total|count|users?|players?|is|of)s? ?)*$/.test(
        wording.subject,
      )
      return wording.verb === verb && isPlain && holdsNumbers(log.table, column)
    }
    take(log, field, unusedColumns(log).filter(fits))
  }
  take(
    log,
    'wins',
    nominees(log, 'outcome').filter((column) => holdsCounts(log.table, column)),
  )
}

/** Finds the level and the player under headers that nobody foresaw. */
function proposeByValues(log: Log): void {
  const { table } = log
  const rows = table.lines.length
  const lastResort = has(log, 'player') ? ['puzzle'] : LAST_RESORT.level
  const repeats = ({ values }: Column) => values.length < rows
  const isAttempts = has(log, 'outcome', 'event')
  const free = () =>
    unusedColumns(log).filter((column) => {
      const words = headerWords(column.header)
      return !BREAKDOWN.test(words) && !BUILD.test(words) && !holdsFlags(column) && !holdsEvents(column)
    })
  const guess = (field: Field, columns: readonly Column[]) =>
    take(log, field, columns) && log.doubtful.add(field)

  const named = free().filter(({ header }) => matchColumns([header], { level: lastResort }).level === 0)
  guess(
    'level',
    named.filter((column) => !isAttempts || repeats(column) || free().length === 1),
  )
  if (!has(log, ...RESULTS, 'time')) return
  const ids = free().filter((column) => holdsCodes(column) && repeats(column))
  if (isAttempts && (has(log, 'level') || ids.length > 1))
    guess('player', ids.filter((column) => isLikePlayers(column, log)).sort(playersFirst))
  const labels = free().filter((column) => {
    const isLabel = shareOf(column, (cell) => !/^-?\d*[.,]\d+$/.test(cell)) > 0.9 && !holdsAddresses(column)
    const fitsRows = isAttempts || has(log, 'player') ? repeats(column) || rows < 10 : true
    return isLabel && fitsRows && (clockKind(table, column) ?? 'own') === 'own'
  })
  guess(
    'level',
    labels
      .toSorted((a, b) => Number(holdsNumbers(table, a)) - Number(holdsNumbers(table, b)))
      .toSorted(varyingFirst),
  )
}

/** A player meets several levels, and a level several players. A level's name or its world does not. */
function isLikePlayers(column: Column, { fields }: Log): boolean {
  const level = fields.level?.[0]
  if (!level) return true
  const pairs = new Set<number>()
  const rows = Math.min(column.codes.length, 50_000)
  for (let row = 0; row < rows; row++) pairs.add(column.codes[row]! * level.values.length + level.codes[row]!)
  const distinct = ({ codes }: Column) => new Set(codes.subarray(0, rows)).size
  return pairs.size > Math.max(distinct(column), distinct(level))
}

/** Addresses and hashes are people. So is the column with many more values, or else the one whose rows stand together. */
function playersFirst(a: Column, b: Column): number {
  const isPersonal = (column: Column) =>
    Number(holdsAddresses(column) || shareOf(column, (cell) => /^[\da-f-]{16,}$/i.test(cell)) > 0.9)
  const ratio = b.values.length / a.values.length
  const byRuns = runsIn(a) / a.values.length - runsIn(b) / b.values.length
  return isPersonal(b) - isPersonal(a) || (ratio > 3 || ratio < 1 / 3 ? ratio - 1 : byRuns)
}
