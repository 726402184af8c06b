// Which columns tell one level from another.
import { namesIn, respellingSentences } from '../names'
import { say, warn, type Sentence } from '../reading'
import { eachStep } from '../sequence'
import { quoted } from '../sheet/columns'
import { worldLevelId } from '../sheet/ids'
import { columnOf, fieldPhrase, has, isOpen, type Log } from './log'
import type { OddRowLog } from './odd-rows'
import { proposeWorld, type Evidence } from './worlds'

export interface Levels {
  /** `alias` is the id with or without its world, whichever `level` is not. */
  ids: { level: string; alias?: string }[]
  /** For each row, its place in `ids`, or -1. */
  ofRow: Int32Array
  sentences: Sentence[]
}

/** A world joins the id only if some level's id occurs in two worlds, anywhere in the file. */
export function readLevels(log: Log, evidence: Evidence, odd: OddRowLog): Levels {
  const { isCounted } = evidence
  const own = log.fields.level
  if (!has(log, 'world') && isOpen(log, 'world')) proposeWorld(log, evidence)
  const names = log.fields.level === own ? evidence.names : namesIn(log.table, columnOf(log, 'level')!)
  const column = columnOf(log, 'world')
  const respelled = respellingSentences(names, 'level')
  if (!column)
    return { ids: names.names.map((level) => ({ level })), ofRow: names.ofRow, sentences: respelled }

  const worlds = namesIn(log.table, column)
  const worldOfRow = filledWorlds(log, worlds.ofRow, names.ofRow, evidence)
  const lastWorld = new Int32Array(names.names.length).fill(-1)
  const numbers = new Map<number, number>()
  const pairs: [world: number, level: number][] = []
  let restarts = false
  const ofRow = names.ofRow.map((level, row) => {
    if (level < 0 || !isCounted(row)) return -1
    const world = worldOfRow[row]!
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
  // A level with no world of its own, such as a tutorial, stands as it is.
  const isLost = (row: number) => worldOfRow[row]! < 0 && lastWorld[names.ofRow[row]!]! >= 0
  odd.mark('no-level', column.header, isLost)
  const tell = log.doubtful.has('world') ? warn : say
  return {
    ids,
    ofRow,
    sentences: [
      tell`The same ids recur under each ${phrase}, so they are different levels, such as ${quoted(ids.findLast(({ alias }) => alias)!.level)}.`,
      ...respelled,
    ],
  }
}

/** A world that is written once holds for the rows below it. In a log, a stray blank takes that of its neighbour. */
function filledWorlds(
  log: Log,
  worldOfRow: Int32Array,
  levelOfRow: Int32Array,
  { sequence, isCounted }: Evidence,
): Int32Array {
  const blanks = worldOfRow.filter((world, row) => world < 0 && isCounted(row)).length
  if (blanks === 0) return worldOfRow
  const filled = worldOfRow.slice()
  if (!has(log, 'player') || 2 * blanks >= filled.length) {
    for (let row = 1; row < filled.length; row++) if (filled[row]! < 0) filled[row] = filled[row - 1]!
    return filled
  }
  const share = (before: number, row: number) => {
    if (levelOfRow[before] !== levelOfRow[row]) return
    if (filled[row]! < 0) filled[row] = filled[before]!
    if (filled[before]! < 0) filled[before] = filled[row]!
  }
  eachStep(sequence, share, isCounted)
  return filled
}
