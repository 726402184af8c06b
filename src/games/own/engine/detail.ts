import * as z from 'zod'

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
  /** For a script that failed, or whose estimate is too high: the line to blame, from 1. */
  line?: number
}

export const SHAPES = [
  'wall',
  'floor',
  'tile',
  'block',
  'token',
  'crate',
  'goal',
  'player',
  'key',
  'door',
  'exit',
] as const

/** Clockwise, from the right. */
export const EDGES = ['right', 'bottom', 'left', 'top'] as const

/** A mistake in one field of a legend costs only that field. */
const lenient = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined)

const symbolSchema = z.object({
  name: lenient(z.string()),
  color: lenient(z.string().regex(/^#([\da-f]{3}){1,2}$/i)),
  shape: lenient(z.enum(SHAPES)),
  /** The symbol that is drawn beneath this one. */
  under: lenient(z.string()),
  /** The edge of the board that this piece must reach. */
  exit: lenient(z.enum(EDGES)),
})

/** How each symbol is shown. */
export const legendSchema = z.record(z.string(), symbolSchema.catch({}))

export type Shape = (typeof SHAPES)[number]
export type Edge = (typeof EDGES)[number]
export type Legend = z.infer<typeof legendSchema>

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
