// Which columns tell one level from another.
import { namesIn, respellingSentences, type Names } from '../names'
import { say, warn, type Sentence } from '../reading'
import { eachStep, type Sequence } from '../sequence'
import { isBlank } from '../sheet/cells'
import { headerWords, quoted } from '../sheet/columns'
import { worldLevelId } from '../sheet/ids'
import { shareOf, type Column } from '../sheet/table'
import { clockKind } from '../times'
import { holdsVersions, runsIn, varies } from './contents'
import { BREAKDOWN } from './headers'
import { columnOf, fieldPhrase, has, isOpen, nominees, propose, unusedColumns, type Log } from './log'

const MAX_WORLDS = 500

export interface Levels {
  /** `alias` is the id with or without its world, whichever `level` is not. */
  ids: { level: string; alias?: string }[]
  /** For each row, its place in `ids`, or -1. */
  ofRow: Int32Array
  sentences: Sentence[]
}

interface Evidence {
  /** Of the level's own column. */
  names: Names
  sequence: Sequence
  isCounted: (row: number) => boolean
  isWin: (row: number) => boolean
}

/** A world joins the id only if some level's id occurs in two worlds, anywhere in the file. */
export function readLevels(log: Log, evidence: Evidence): Levels {
  const { names, isCounted } = evidence
  if (!has(log, 'world') && isOpen(log, 'world')) proposeWorld(log, evidence)
  const column = columnOf(log, 'world')
  const respelled = respellingSentences(names, 'level')
  if (!column)
    return { ids: names.names.map((level) => ({ level })), ofRow: names.ofRow, sentences: respelled }

  const worlds = namesIn(log.table, column)
  const lastWorld = new Int32Array(names.names.length).fill(-1)
  const numbers = new Map<number, number>()
  const pairs: [world: number, level: number][] = []
  let restarts = false
  const ofRow = names.ofRow.map((level, row) => {
    if (level < 0 || !isCounted(row)) return -1
    // A row without a world, as under a heading that is not repeated, is in that of the level's row before.
    const world =
      worlds.ofRow[row]! >= 0
        ? worlds.ofRow[row]!
        : worldAbove(worlds.ofRow, row, has(log, 'player') ? lastWorld[level]! : undefined)
    restarts ||= world >= 0 && lastWorld[level]! >= 0 && lastWorld[level] !== world
    if (world >= 0) lastWorld[level] = world
    const pair = (world + 1) * names.names.length + level
    if (!numbers.has(pair)) numbers.set(pair, pairs.push([world, level]) - 1)
    return numbers.get(pair)!
  })
  const fullId = (world: number, level: number) => worldLevelId(worlds.names[world], names.names[level]!)
  const phrase = fieldPhrase(log, 'world')
  if (!restarts) {
    const ids = names.names.map((level, at) => ({
      level,
      ...(lastWorld[at]! >= 0 && { alias: fullId(lastWorld[at]!, at) }),
    }))
    return {
      ids,
      ofRow: names.ofRow,
      sentences: [say`No id recurs under another ${phrase}, so that stays out of the ids.`, ...respelled],
    }
  }
  const ids = pairs.map(([world, level]) => ({
    level: fullId(world, level),
    ...(world >= 0 && { alias: names.names[level]! }),
  }))
  const tell = log.doubtful.has('world') ? warn : say
  return {
    ids,
    ofRow,
    sentences: [
      tell`The same ids recur under each ${phrase}, so they are different levels, such as ${quoted(ids.at(-1)!.level)}.`,
      ...respelled,
    ],
  }
}

function worldAbove(worldOfRow: Int32Array, row: number, ofLevel: number | undefined): number {
  if (ofLevel !== undefined || row === 0) return ofLevel ?? -1
  return (worldOfRow[row] = worldOfRow[row - 1]!)
}

function proposeWorld(log: Log, evidence: Evidence): void {
  const named = nominees(log, 'world')
  const outer = nominees(log, 'level')
  const found = unusedColumns(log).filter((column) => {
    if (named.includes(column)) return true
    const isBreakdown = BREAKDOWN.test(headerWords(column.header)) || holdsVersions(column)
    if (isBreakdown || !varies(column) || column.values.length > MAX_WORLDS) return false
    const fits = has(log, 'player')
      ? partsRepeatedWins(column, evidence)
      : partsRepeatedRows(log, column, evidence)
    if (!fits || clockKind(log.table, column) === 'date') return false
    if (!outer.includes(column)) log.doubtful.add('world')
    return true
  })
  // A world's number and its name say the same.
  const adds = (column: Column, at: number) =>
    !found.slice(0, at).some((earlier) => determines(earlier, column))
  propose(log, 'world', ...found.filter(adds))
}

function determines(first: Column, second: Column): boolean {
  const partners = new Int32Array(first.values.length).fill(-1)
  return first.codes.every((code, row) => {
    if (partners[code]! < 0) partners[code] = second.codes[row]!
    return partners[code] === second.codes[row]
  })
}

/** Players seldom win one level twice. If they often do, but never under one value, each value has levels of its own. */
function partsRepeatedWins({ codes }: Column, { names, sequence, isWin }: Evidence): boolean {
  const lastWin = new Int32Array(names.names.length).fill(-1)
  let [wins, apart, together, changes, steps] = [0, 0, 0, 0, 0]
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
  if (apart < Math.max(1, 0.05 * wins, 9 * together)) return false
  // A world lasts for several rows, where a score changes with each.
  eachStep(sequence, (before, row) => {
    steps++
    if (codes[before] !== codes[row]) changes++
  })
  return changes <= 0.5 * steps
}

/** In a sheet of totals, a column before the level's that makes each row unique, and whose rows stand together. */
function partsRepeatedRows(log: Log, column: Column, { names }: Evidence): boolean {
  const { columns } = log.table
  const isBefore = columns.indexOf(column) < columns.indexOf(log.fields.level![0]!)
  const isCode = shareOf(column, (cell) => /^([A-Z]{1,2}|ios|android|pc|web)$/i.test(cell)) > 0.9
  const filled = column.values.filter((cell) => !isBlank(cell)).length
  const standsTogether = runsIn(column) <= 2 * filled
  if (!isBefore || isCode || !standsTogether || names.names.length === names.ofRow.length) return false
  const pairs = new Set(
    Array.from(column.codes, (code, row) => code * names.names.length + names.ofRow[row]!),
  )
  return pairs.size > names.names.length
}
