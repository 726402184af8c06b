import { isAddress } from '../sheet/cells'
import { headerWords, matchColumns } from '../sheet/columns'
import { shareOf, type Column } from '../sheet/table'
import { clockKind } from '../times'
import {
  holdsAddresses,
  holdsCodes,
  holdsEvents,
  holdsFlags,
  holdsNumbers,
  runsIn,
  varyingFirst,
} from './contents'
import { RESULTS, type Field } from './fields'
import { BREAKDOWN, LAST_RESORT, WORLD_OR_BREAKDOWN } from './headers'
import { has, nominees, take, unusedColumns, type Log } from './log'

const CROWD = 20

/** Finds the level and the player under headers that nobody foresaw. */
export function proposeByValues(log: Log): void {
  const { table } = log
  const rows = table.lines.length
  const lastResort = has(log, 'player') ? ['puzzle'] : LAST_RESORT.level
  const repeats = ({ values }: Column) => values.length < rows
  const isAttempts = has(log, 'outcome', 'event')
  const free = () =>
    unusedColumns(log).filter((column) => {
      const words = headerWords(column.header)
      return (
        !BREAKDOWN.test(words) &&
        !WORLD_OR_BREAKDOWN.test(words) &&
        !holdsFlags(column) &&
        !holdsEvents(column)
      )
    })
  const guess = (field: Field, columns: readonly Column[]) =>
    take(log, field, columns) && log.doubtful.add(field)

  const named = free().filter(({ header }) => matchColumns([header], { level: lastResort }).level === 0)
  guess(
    'level',
    named.filter((column) => !isAttempts || repeats(column) || free().length === 1),
  )
  if (!has(log, ...RESULTS, 'time')) return
  const people = free().filter(
    (column) => matchColumns([column.header], { player: LAST_RESORT.player }).player === 0 && repeats(column),
  )
  guess(
    'player',
    people.filter((column) => isLikePlayers(column, log)),
  )
  if (isAttempts && has(log, 'level') && !has(log, 'player'))
    guess(
      'player',
      free().filter((column) => isCrowd(column, log)),
    )
  guess(
    'player',
    free().filter((column) => shareOf(column, isAddress) > 0.9),
  )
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

/** Whether a column before the level has too many values to be worlds, and each of them plays on for some rows. */
function isCrowd(column: Column, log: Log): boolean {
  const { values, codes } = column
  const isMany = values.length >= CROWD && values.length > 2 * log.fields.level![0]!.values.length
  const { columns } = log.table
  const isWorld = nominees(log, 'world').includes(column)
  if (columns.indexOf(column) > columns.indexOf(log.fields.level![0]!)) return false
  return (
    isMany &&
    !isWorld &&
    runsIn(column) <= Math.min(1.2 * values.length, codes.length / 2) &&
    isLikePlayers(column, log)
  )
}

/** Addresses and hashes are people. So is the column with many more values, or else the one whose rows stand together. */
function playersFirst(a: Column, b: Column): number {
  const isPersonal = (column: Column) =>
    Number(holdsAddresses(column) || shareOf(column, (cell) => /^[\da-f-]{16,}$/i.test(cell)) > 0.9)
  const ratio = b.values.length / a.values.length
  const byRuns = runsIn(a) / a.values.length - runsIn(b) / b.values.length
  return isPersonal(b) - isPersonal(a) || (ratio > 3 || ratio < 1 / 3 ? ratio - 1 : byRuns)
}
