export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const

export type Direction = (typeof DIRECTIONS)[number]
export type Action = `${'move' | 'push' | 'pull'} ${Direction}` | 'wait' | 'rift' | 'tunnel'

/** In the exploration's order. Searches name an action by its position here. */
export const ACTIONS: readonly Action[] = [
  ...DIRECTIONS.map((direction) => `move ${direction}` as const),
  'wait',
  ...DIRECTIONS.map((direction) => `push ${direction}` as const),
  ...DIRECTIONS.map((direction) => `pull ${direction}` as const),
  'rift',
  'tunnel',
]

/** A directed action is its verb's number plus its direction's. */
export const MOVE = 0
export const WAIT = 4
export const PUSH = 5
export const PULL = 9
export const RIFT = 13
export const TUNNEL = 14

export function isAction(word: string): word is Action {
  return (ACTIONS as readonly string[]).includes(word)
}

/** The same verb, in the direction that `directions` gives for its own. */
export function redirected(action: Action, directions: readonly number[]): Action {
  const at = ACTIONS.indexOf(action)
  const verb = [MOVE, PUSH, PULL].find((first) => at >= first && at < first + DIRECTIONS.length)
  return verb === undefined ? action : ACTIONS[verb + directions[at - verb]!]!
}

export function opposite(direction: number): number {
  return (direction + 2) % 4
}
