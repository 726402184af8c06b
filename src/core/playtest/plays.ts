/**
 * What each player did on each level, as parallel lists with one entry for each pair that occurs. The entries of
 * one player stand together. Players and levels are numbered from 0, so this holds nobody's id.
 */
export interface Plays {
  players: number
  levels: number
  player: Int32Array
  level: Int32Array
  /** 0 in a log of times alone. */
  attempts: Float64Array
  /** Never more than the attempts. */
  wins: Float64Array
  /** How many of the pair's rows have a time above 0. */
  timed: Float64Array
  /** The mean natural logarithm of those times, in seconds. */
  logSeconds: Float64Array
}
