import type { Plays } from '../plays'

/** A normal distribution for each player. */
export interface Normals {
  mean: Float64Array
  variance: Float64Array
}

/** Where a likelihood is evaluated. An entry's outcome depends on its level's effect plus its player's skill. */
export interface Guess {
  effects: Float64Array
  /** How uncertain each effect is. Without it, a fit to few players would understate the noise. */
  effectVariances: Float64Array
  prior: Normals
  noise: number
}

/** The slopes (scores) and curvature (information) of the log likelihood, with every skill integrated out. */
export interface Evidence {
  posterior: Normals
  noiseScore: number
  /** By entry, for its level's effect. */
  score: Float64Array
  /** By entry, were the player's skill known. */
  information: Float64Array
  /** By entry. As skill is not known, two entries of a player lose the product of theirs from the information. */
  loading: Float64Array
}

/** 0 for an entry that went well, 1 for one that went badly, 2 for a defeat. */
export type Setback = 0 | 1 | 2

/** One kind of outcome: wins or times. */
export interface Model {
  /** Each level's effect if all players were alike. */
  rawEffects: Float64Array
  /** A plausible effect, for a log that says next to nothing. */
  usualEffect: number
  /** First guesses at the variance of skill, and at what skill and level leave unexplained, if that can be told. */
  skillVariance: number
  noise?: { value: number; grain: number }
  setback(entry: number): Setback
  /** Overwrites `evidence`, whose posterior is where the search for each skill starts. */
  evaluate(guess: Guess, evidence: Evidence): void
  /** How each level's noise compares with the whole log's, as a ratio of variances. `own` is its information. */
  relativeNoise?(evidence: Evidence, own: Float64Array): Float64Array
}

export interface GroupedPlays extends Plays {
  /** The entries of the nth player run from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array
}

/** Counts only players who have entries, in the order of those. */
export function groupByPlayer(plays: Plays): GroupedPlays {
  const { player } = plays
  const starts: number[] = []
  for (let entry = 0; entry < player.length; entry++) {
    if (entry === 0 || player[entry] !== player[entry - 1]) starts.push(entry)
  }
  return { ...plays, players: starts.length, starts: Int32Array.from([...starts, player.length]) }
}

export function everyNthPlayer(plays: GroupedPlays, n: number): GroupedPlays {
  const { starts } = plays
  const kept: number[] = []
  for (let player = 0; player < plays.players; player += n) {
    for (let entry = starts[player]!; entry < starts[player + 1]!; entry++) kept.push(entry)
  }
  const numbers = (all: Int32Array) => new Int32Array(kept.length).map((_, at) => all[kept[at]!]!)
  const amounts = (all: Float64Array) => new Float64Array(kept.length).map((_, at) => all[kept[at]!]!)
  return groupByPlayer({
    ...plays,
    player: numbers(plays.player),
    level: numbers(plays.level),
    attempts: amounts(plays.attempts),
    wins: amounts(plays.wins),
    timed: amounts(plays.timed),
    logSeconds: amounts(plays.logSeconds),
  })
}

export function sumByLevel({ level, levels }: Plays, byEntry: Float64Array): Float64Array {
  const sums = new Float64Array(levels)
  for (let entry = 0; entry < level.length; entry++) sums[level[entry]!]! += byEntry[entry]!
  return sums
}

export function emptyEvidence({ players, level }: GroupedPlays): Evidence {
  return {
    posterior: { mean: new Float64Array(players), variance: new Float64Array(players) },
    noiseScore: 0,
    score: new Float64Array(level.length),
    information: new Float64Array(level.length),
    loading: new Float64Array(level.length),
  }
}
