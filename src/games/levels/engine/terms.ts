import type { Term } from '#core/term'

export const TIERS = [
  { id: 'easy', label: 'Easy' },
  { id: 'normal', label: 'Normal' },
  { id: 'hard', label: 'Hard' },
  { id: 'expert', label: 'Expert' },
] as const satisfies Term[]

export const MECHANICS = [
  { id: 'push', label: 'Push', definition: 'Shoving a box, or a row of boxes, ahead.' },
  { id: 'pull', label: 'Pull', definition: 'Dragging a box into the cell just left.' },
  { id: 'rift', label: 'Rift', definition: 'Jumping back in time on the spot.' },
  { id: 'tunnel', label: 'Tunnel', definition: 'Taking a rift object to its target cell and time.' },
  { id: 'watchers', label: 'Watchers', definition: 'Slipping past something that can see the player.' },
  { id: 'patrols', label: 'Patrols', definition: 'Timing a way past something that moves.' },
] as const satisfies Term[]

export const METRICS = {
  shortestSolutionLength: { label: 'Solution length', definition: 'Actions in the solution.' },
  visitedNodes: {
    label: 'States explored',
    definition: 'Situations that a methodical player tries before finding a way to the exit.',
  },
  deadEndRatio: { label: 'Dead ends', definition: 'The share of explored states that lead nowhere new.' },
  requiredRiftCount: { label: 'Time jumps', definition: 'Rifts and tunnels in the solution.' },
  timeDepth: { label: 'Time depth', definition: 'Time steps in the level.' },
  enemyExposureEvents: {
    label: 'Close calls',
    definition:
      'Times along the solution that a watcher sees the player’s cell, or would with a longer range.',
  },
  watchedShare: {
    label: 'Watched floor',
    definition:
      'Of the open cells that the player can get to, the share that is watched, over all time steps.',
  },
  requiredPushPullCount: {
    label: 'Pushes and pulls',
    definition: 'Actions in the solution that shift something.',
  },
  operationDensity: {
    label: 'Operation density',
    definition: 'The share of the solution’s actions that are shifts or time jumps.',
  },
  paradoxFragilityCount: {
    label: 'Near paradoxes',
    definition: 'Explored states in which an action would clash with a shift already made.',
  },
} as const

export const DIMENSIONS = {
  path: { label: 'Path', definition: 'How long the solution is.' },
  branch: { label: 'Branching', definition: 'How much there is to try, and how much of it leads nowhere.' },
  temporal: { label: 'Time', definition: 'How much time travel the level takes.' },
  detection: { label: 'Detection', definition: 'How closely the level is watched.' },
  interaction: { label: 'Interaction', definition: 'How much must be pushed, pulled and jumped.' },
  paradox: { label: 'Paradox', definition: 'How easy it is to contradict an earlier shift.' },
} as const

export type Tier = (typeof TIERS)[number]['id']
export type Mechanic = (typeof MECHANICS)[number]['id']
export type Metric = keyof typeof METRICS
export type Dimension = keyof typeof DIMENSIONS
