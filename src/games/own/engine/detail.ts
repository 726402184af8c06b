/** What a measurement under rules keeps for the game's screens and commands. */
export interface OwnDetail {
  /** The names of the solution's moves. */
  solution?: string[]
  /** The same moves, each as its position among those that the script offered. */
  path?: number[]
  optimal?: boolean
  /** For an undecided level: no solution is shorter than this. */
  atLeast?: number
  /** How many states the solver held. */
  states?: number
  /** For a script that failed: the line to blame, from 1. */
  line?: number
}

/** How a symbol is shown. `color` is `#rgb` or `#rrggbb`. */
export type Legend = Record<string, { name?: string; color?: string }>

/** A level played along some moves. */
export interface Playthrough {
  /** The start, then one for each move. `between` are the boards passed on the way, such as a walk to a box. */
  steps: { move?: string; rows: string[]; between: string[][] }[]
  /** The moves on offer at the end, each with the board that it leads to. */
  moves: { name: string; rows: string[] }[]
  won: boolean
  /** The script's estimate says that the level can no longer be won. */
  lost: boolean
  /** Without `draw` in the script, every board is the level as it starts. */
  draws: boolean
}
