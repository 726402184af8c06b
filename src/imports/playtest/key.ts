// Which columns tell one level from another.
import { namesIn, respellingSentences } from '../names'
import { say, warn, type Sentence } from '../reading'
import { quoted } from '../sheet/columns'
import { worldLevelId } from '../sheet/ids'
import { columnOf, fieldPhrase, has, isOpen, type Log } from './log'
import { proposeWorld, type Evidence } from './worlds'

export interface Levels {
  /** `alias` is the id with or without its world, whichever `level` is not. */
  ids: { level: string; alias?: string }[]
  /** For each row, its place in `ids`, or -1. */
  ofRow: Int32Array
  sentences: Sentence[]
}

/** A world joins the id only if some level's id occurs in two worlds, anywhere in the file. */
export function readLevels(log: Log, evidence: Evidence): Levels {
  const { isCounted } = evidence
  const own = log.fields.level
  if (!has(log, 'world') && isOpen(log, 'world')) proposeWorld(log, evidence)
  const names = log.fields.level === own ? evidence.names : namesIn(log.table, columnOf(log, 'level')!)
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
