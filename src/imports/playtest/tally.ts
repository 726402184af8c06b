// Sums a log's rows by level, and by player and level for the fit. Nothing of a single row survives this.
import type { Plays } from '#core/playtest/plays'
import type { LevelResult } from '#core/playtest/playtest'
import { ClusterSums } from '#core/statistics/intervals'
import { median, sum } from '#core/statistics/summary'
import type { Sequence } from '../sequence'
import { logsStarts, QUIT, START, UNKNOWN } from './events'
import type { Levels } from './key'
import type { Results } from './results'

export interface Rows extends Omit<Results, 'counting' | 'sentences'> {
  levels: Levels
  sequence: Sequence
  /** In a log of events, what each row does to an attempt. */
  events?: Uint8Array
  /** A level's rows may count the same players, so they do not add up across meanings. */
  playersOverlap?: Uint8Array
  seconds?: Float64Array
}

export interface Tally {
  /** By the level's number. A level with no row that counts has none. */
  levels: (LevelResult | undefined)[]
  rows: number
  players: number
  /** Attempts that started and never ended. */
  unfinished: number
  plays: Plays
}

/** What one player did on one level. */
class Pair {
  isOpen = false
  starts = 0
  ends = 0
  quits = 0
  wins = 0
  timed = 0
  logSeconds = 0

  clear(): void {
    this.isOpen = false
    this.starts = this.ends = this.quits = this.wins = this.timed = this.logSeconds = 0
  }
}

class LevelSums {
  rows = 0
  attempts = 0
  wins = 0
  players = 0
  winners = 0
  rate = 0
  rateWeight = 0
  readonly headcounts = new Float64Array(UNKNOWN + 1)
  readonly clusters = new ClusterSums()
  readonly seconds: number[] = []
  readonly pair = new Pair()
}

export function tally(rows: Rows, counts: (row: number) => boolean): Tally {
  const {
    levels,
    sequence,
    events,
    attempts,
    wins,
    seconds,
    statedWinRate,
    players: headcounts,
    playersOverlap,
  } = rows
  const hasStarts = events !== undefined && logsStarts(events)
  const sums = levels.ids.map(() => new LevelSums())
  const plays = emptyPlays(sequence.rows.length)
  const met: number[] = []
  let [entries, players, unfinished] = [0, 0, 0]

  for (let group = 0; group + 1 < sequence.bounds.length; group++) {
    for (let at = sequence.bounds[group]!; at < sequence.bounds[group + 1]!; at++) {
      const row = sequence.rows[at]!
      if (!counts(row)) continue
      const level = sums[levels.ofRow[row]!]!
      const { pair } = level
      if (!pair.isOpen) met.push(levels.ofRow[row]!)
      pair.isOpen = true
      level.rows++
      const tried = attempts ? attempts[row]! : 0
      const event = events?.[row]
      if (event === START) pair.starts += tried
      else if (event === QUIT) pair.quits += tried
      else pair.ends += tried
      if (wins) pair.wins += wins[row]!
      const time = seconds ? seconds[row]! : NaN
      if (time >= 0) level.seconds.push(time)
      if (time > 0) {
        pair.timed++
        pair.logSeconds += Math.log(time)
      }
      const headcount = headcounts?.[row] || 0
      if (headcount > 0) level.headcounts[playersOverlap?.[row] ?? 0]! += headcount
      if (statedWinRate) {
        level.rate += statedWinRate[row]! * (headcount || 1)
        level.rateWeight += headcount || 1
      }
    }

    const isPlayer = group + 2 < sequence.bounds.length && met.length > 0
    for (const number of met) {
      const level = sums[number]!
      const { starts, ends, quits, wins: won, timed, logSeconds } = level.pair
      // Where starts are logged, a quit only closes an attempt that has been counted.
      const tried = hasStarts ? Math.max(starts, ends) : ends + quits
      unfinished += Math.max(0, starts - ends - quits)
      level.attempts += tried
      level.wins += won
      level.pair.clear()
      if (!isPlayer) continue
      level.players++
      level.clusters.add(won, tried)
      if (won > 0) level.winners++
      plays.player[entries] = players
      plays.level[entries] = number
      plays.attempts[entries] = tried
      plays.wins[entries] = Math.min(won, tried)
      plays.timed[entries] = timed
      plays.logSeconds[entries++] = timed > 0 ? logSeconds / timed : 0
    }
    if (isPlayer) players++
    met.length = 0
  }
  return {
    levels: sums.map((level, at) => (level.rows > 0 ? resultOf(levels.ids[at]!, level, rows) : undefined)),
    rows: sum(sums.map((level) => level.rows)),
    players,
    unfinished,
    plays: firstPlays(plays, entries, players, sums.length),
  }
}

function emptyPlays(size: number): Plays {
  return {
    players: 0,
    levels: 0,
    player: new Int32Array(size),
    level: new Int32Array(size),
    attempts: new Float64Array(size),
    wins: new Float64Array(size),
    timed: new Float64Array(size),
    logSeconds: new Float64Array(size),
  }
}

function firstPlays(plays: Plays, entries: number, players: number, levels: number): Plays {
  return {
    players,
    levels,
    player: plays.player.slice(0, entries),
    level: plays.level.slice(0, entries),
    attempts: plays.attempts.slice(0, entries),
    wins: plays.wins.slice(0, entries),
    timed: plays.timed.slice(0, entries),
    logSeconds: plays.logSeconds.slice(0, entries),
  }
}

function resultOf(id: Levels['ids'][number], sums: LevelSums, rows: Rows): LevelResult {
  const result: LevelResult = { ...id, rows: sums.rows }
  const players = sums.players || Math.max(...sums.headcounts)
  if (players > 0) result.players = players
  if (rows.attempts) {
    if (sums.players > 0) result.winners = sums.winners
    Object.assign(result, { attempts: sums.attempts, wins: sums.wins })
    const worth = sums.clusters.worth()
    if (worth < 1) result.independentAttempts = Number((worth * sums.attempts).toPrecision(3))
  }
  if (rows.statedWinRate) result.statedWinRate = Number((sums.rate / sums.rateWeight).toPrecision(12))
  if (sums.seconds.length > 0) result.medianSeconds = Number(median(sums.seconds).toFixed(3))
  return result
}
