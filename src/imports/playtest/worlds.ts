// Finds the columns under which level ids start again.
import { namesIn, type Names } from '../names'
import { eachStep, type Sequence } from '../sequence'
import { isBlank } from '../sheet/cells'
import { headerWords } from '../sheet/columns'
import { shareOf, type Column } from '../sheet/table'
import { clockKind } from '../times'
import { determines, holdsAddresses, holdsNumbers, holdsVersions, runsIn, varies } from './contents'
import { BREAKDOWN, WORLD_OR_BREAKDOWN } from './headers'
import { has, isOpen, nominees, propose, unusedColumns, type Log } from './log'

const MAX_WORLDS = 500
/** A column with more values than this needs stronger evidence. */
const MAX_PARTS = 50

export interface Evidence {
  /** Of the level's own column. */
  names: Names
  sequence: Sequence
  isCounted: (row: number) => boolean
  isWin: (row: number) => boolean
  isLoss: (row: number) => boolean
}

export function proposeWorld(log: Log, evidence: Evidence): void {
  const named = nominees(log, 'world')
  const outer = nominees(log, 'level')
  const found = unusedColumns(log).filter((column) => {
    if (named.includes(column)) return true
    const isBreakdown = BREAKDOWN.test(headerWords(column.header)) || holdsVersions(column)
    if (isBreakdown || !varies(column) || column.values.length > MAX_WORLDS) return false
    if (holdsAddresses(column)) return false
    const fits = has(log, 'player')
      ? partsRepeatedWins(log, column, evidence)
      : partsRepeatedRows(log, column, evidence) || isPassedInTurn(column, evidence)
    return fits && clockKind(log.table, column) !== 'date'
  })
  // A world's number and its name say the same.
  const distinct = found.filter(
    (column, at) => !found.slice(0, at).some((earlier) => determines(earlier, column)),
  )
  const inner = distinct.filter((column) => !named.includes(column) && isWithinLevel(log, column, evidence))
  const worlds = distinct.filter((column) => !inner.includes(column))
  if (worlds.some((column) => !named.includes(column) && !outer.includes(column))) log.doubtful.add('world')
  propose(log, 'world', ...worlds)
  if (inner.length === 0) return
  const isWhole = outer.includes(inner[0]!) && isWonOnce(log, inner[0]!, evidence)
  propose(log, 'level', ...(isWhole ? [] : log.fields.level!), ...inner)
  log.doubtful.add('level')
}

/** Then a `map` names the level without help, and the `level` beside it is the player's rank. */
function isWonOnce(log: Log, column: Column, evidence: Evidence): boolean {
  const { wins, together } = repeatedWins(column, { ...evidence, names: namesIn(log.table, column) })
  return together <= 0.05 * wins
}

/** A stage's waves stand to its right, and change more often than it does. */
function isWithinLevel(log: Log, column: Column, evidence: Evidence): boolean {
  const { columns } = log.table
  if (!isOpen(log, 'level') || !has(log, 'player')) return false
  if (columns.indexOf(column) < columns.indexOf(log.fields.level![0]!)) return false
  const { changes, levelChanges } = changesOf(column, evidence)
  return changes > levelChanges
}

/** Players seldom win one level twice. If they often do, but never under one value, each value has levels of its own. */
function partsRepeatedWins(log: Log, column: Column, evidence: Evidence): boolean {
  const { wins, apart, together } = repeatedWins(column, evidence)
  const isNumber = holdsNumbers(log.table, column)
  // Replays are wins under the same value. Many of them leave room for worlds only where ids recur often.
  const outweighsReplays = apart >= 9 * together || (apart >= together && apart >= 0.25 * wins)
  if (apart < Math.max(isNumber ? 2 : 1, 0.05 * wins) || !outweighsReplays) return false
  // This holds in whatever order the rows are.
  if (!isNumber && together === 0 && apart >= Math.max(20, 0.25 * wins) && column.values.length <= MAX_PARTS)
    return true
  const { steps, changes, returns, retries, changesOnRetry } = changesOf(column, evidence)
  // Stars and lives change between a loss and the next try. A player's rank mostly changes on a level that is new.
  if (changesOnRetry > 0.1 * retries && retries > 2) return false
  if (returns < 0.45 * changes) return false
  // A world lasts for several rows, where a score changes with each.
  return changes <= 0.5 * steps || (retries > 0 && changesOnRetry === 0 && column.values.length <= MAX_PARTS)
}

/** How often a player wins a level again: under another of the column's values, or under the same. */
function repeatedWins({ codes }: Column, { names, sequence, isWin }: Evidence) {
  const lastWin = new Int32Array(names.names.length).fill(-1)
  let [wins, apart, together] = [0, 0, 0]
  for (let player = 0; player + 2 < sequence.bounds.length; player++) {
    const from = sequence.bounds[player]!
    for (let at = from; at < sequence.bounds[player + 1]!; at++) {
      const row = sequence.rows[at]!
      const level = names.ofRow[row]!
      if (level < 0 || !isWin(row)) continue
      wins++
      if (lastWin[level]! >= from && codes[sequence.rows[lastWin[level]!]!] === codes[row]) together++
      else if (lastWin[level]! >= from) apart++
      lastWin[level] = at
    }
  }
  return { wins, apart, together }
}

/** Where a column changes from one of a player's rows to the next. It `returns` if the level's id is one they have met. */
function changesOf({ codes }: Column, { names, sequence, isCounted, isLoss }: Evidence) {
  const seen = { steps: 0, changes: 0, levelChanges: 0, returns: 0, retries: 0, changesOnRetry: 0 }
  const lastPlayer = new Int32Array(names.names.length).fill(-1)
  let [player, latest] = [-1, -1]
  eachStep(
    sequence,
    (before, row) => {
      if (before !== latest) player++
      latest = row
      const [from, to] = [names.ofRow[before]!, names.ofRow[row]!]
      lastPlayer[from] = player
      const isRetry = from === to && isLoss(before)
      seen.steps++
      if (from !== to) seen.levelChanges++
      if (isRetry) seen.retries++
      if (codes[before] === codes[row]) return
      seen.changes++
      if (lastPlayer[to] === player) seen.returns++
      if (isRetry) seen.changesOnRetry++
    },
    isCounted,
  )
  return seen
}

/** In a sheet of totals, a column before the level's that makes each row unique, and whose rows stand together. */
function partsRepeatedRows(log: Log, column: Column, { names }: Evidence): boolean {
  const { columns } = log.table
  const isBefore = columns.indexOf(column) < columns.indexOf(log.fields.level![0]!)
  const isCode = shareOf(column, (cell) => /^([A-Z]{1,2}|ios|android|pc|web)$/i.test(cell)) > 0.9
  const filled = column.values.filter((cell) => !isBlank(cell)).length
  const standsTogether = runsIn(column) <= 2 * filled && filled <= 0.75 * column.codes.length
  if (WORLD_OR_BREAKDOWN.test(headerWords(column.header))) return false
  if (!isBefore || isCode || !standsTogether || names.names.length === names.ofRow.length) return false
  const pairs = new Set(
    Array.from(column.codes, (code, row) => code * names.names.length + names.ofRow[row]!),
  )
  return pairs.size > names.names.length
}

/**
 * In a log of one unnamed player after another, a world is always reached from the one before it, and only in the first
 * do the levels start again. A platform or a team follows any other, and itself.
 */
function isPassedInTurn({ codes, values }: Column, { names, isCounted }: Evidence): boolean {
  const rows = Int32Array.from(codes.keys()).filter(isCounted)
  const [first] = rows
  if (first === undefined) return false
  const reachedFrom = new Map<number, number>()
  let entries = 0
  for (let at = 1; at < rows.length; at++) {
    const [before, row] = [rows[at - 1]!, rows[at]!]
    const [from, to] = [codes[before]!, codes[row]!]
    const startsAgain = names.ofRow[row]! < names.ofRow[before]!
    if (to === codes[first] || (from === to && !startsAgain)) continue
    if (from === to || !startsAgain || (reachedFrom.get(to) ?? from) !== from) return false
    reachedFrom.set(to, from)
    entries++
  }
  return entries >= 3 * values.length
}
