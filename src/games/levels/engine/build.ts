import {
  PLAIN_THEME,
  type Archetype,
  type Behavior,
  type Cell,
  type Detection,
  type Instance,
  type Pack,
  type Position,
} from './pack'

/** A level in the plain terms that it is thought up in. */
export interface Blueprint {
  id: string
  name: string
  width: number
  height: number
  timeDepth: number
  start: Cell & { t?: number }
  exits: Cell[]
  walls: Cell[]
  /** A screen is a box that also blocks vision. */
  boxes: (Cell & { screen?: boolean; pullOnly?: boolean })[]
  /** A route of one cell is a post. Without `watch`, the rules' detection applies. */
  guards: { route: Cell[]; loops?: boolean; watch?: { range: number; delay: number } }[]
  /** With `t`, it is open at that time only. */
  tunnels: (Cell & { t?: number; target: Position })[]
  riftDelta: number
  maxPushChain: number
  allowPull: boolean
  watch: { range: number; delay: number }
}

function archetype(kind: string, ...components: string[]): Archetype {
  return { kind, components: components.map((name) => ({ kind: name })), render: { symbol: kind } }
}

export const STANDARD_ARCHETYPES = {
  wall: archetype('wall', 'BlocksMovement', 'BlocksVision', 'TimePersistent'),
  exit: archetype('exit', 'Exit', 'TimePersistent'),
  box: archetype('box', 'BlocksMovement', 'Pushable', 'Pullable', 'TimePersistent'),
  screen: archetype('box', 'BlocksMovement', 'BlocksVision', 'Pushable', 'Pullable', 'TimePersistent'),
  enemy: archetype('enemy', 'BlocksMovement', 'TimePersistent'),
}

function detection({ range, delay }: Blueprint['watch']): Detection {
  return { enabled: true, delayTurns: delay, maxDistance: range }
}

export function buildPack(plan: Blueprint): Pack {
  const archetypes: Record<string, Archetype> = { ...STANDARD_ARCHETYPES }
  const instances: Instance[] = []
  const behavior: Behavior = { schemaVersion: 1, policies: {}, assignments: {} }
  const place = (id: string, name: string, { x, y }: Cell, t = 0) =>
    instances.push({ id, archetype: name, position: { x, y, t } })

  plan.exits.forEach((cell, at) => place(`exit.${at + 1}`, 'exit', cell))
  plan.walls.forEach((cell, at) => place(`wall.${at + 1}`, 'wall', cell))
  plan.boxes.forEach((box, at) => {
    if (box.pullOnly) archetypes.handcart = archetype('box', 'BlocksMovement', 'Pullable', 'TimePersistent')
    place(`box.${at + 1}`, box.pullOnly ? 'handcart' : box.screen ? 'screen' : 'box', box)
  })
  plan.guards.forEach(({ route, loops, watch }, at) => {
    const id = `enemy.${at + 1}`
    place(id, 'enemy', route[0]!)
    if (route.length > 1) {
      const path = route.map(({ x, y }) => ({ x, y }))
      behavior.policies[`${id}.route`] = { kind: loops ? 'PatrolLoop' : 'PatrolPingPong', path }
      behavior.assignments[id] = `${id}.route`
    }
    if (watch) {
      ;(behavior.detectionProfiles ??= {})[`${id}.sight`] = detection(watch)
      ;(behavior.detectionAssignments ??= {})[id] = `${id}.sight`
    }
  })
  plan.tunnels.forEach((tunnel, at) => {
    const id = `rift.${at + 1}`
    archetypes[id] = tunnel.t === undefined ? archetype('rift', 'TimePersistent') : archetype('rift')
    archetypes[id].components.push({ kind: 'Rift', target: { ...tunnel.target }, bidirectional: false })
    place(id, id, tunnel, tunnel.t)
  })

  const { id, name, width, height, timeDepth, start, maxPushChain, allowPull } = plan
  const map = { width, height, timeDepth, start: { x: start.x, y: start.y, t: start.t ?? 0 } }
  return {
    level: { schemaVersion: 1, meta: { id, name }, map, archetypes, instances },
    behavior,
    rules: {
      schemaVersion: 1,
      rift: { defaultDelta: plan.riftDelta, baseEnergyCost: 0 },
      interaction: { maxPushChain, allowPull },
      detection: detection(plan.watch),
    },
    theme: PLAIN_THEME,
  }
}
