import { seededRandom, type Random } from '#core/random'
import type { Blueprint } from '../build'
import type { Cell } from '../pack'
import { callsForPull, type Crossing, type Design, type Guard, type Shape } from './design'
import { cellsOf, drawFloorplan, type Partition, type Room } from './floorplan'
import { LevelBuilder, stepFrom, stepsBetween } from './level-builder'

/** Where the player leaves one room, and where the player enters the next. */
interface Threshold {
  leaves: Cell
  enters: Cell
}

/** A room this large looks bare without pillars. */
const HALL_AREA = 30

/** Builds a design: ways between the rooms first, then the ends, the rooms' shapes and their guards. */
export function furnish(design: Design): Blueprint {
  const random = seededRandom(design.planSeed)
  const plan = drawFloorplan(design.roomCount, design.roomSize, random)
  const { rooms } = plan
  const level = new LevelBuilder(plan)
  const thresholds = plan.partitions.map((partition, at) => {
    const { kind, seed } = design.crossings[at]!
    if (kind !== 'tunnel' && kind !== 'timedTunnel')
      return addDoor(level, partition, kind, seededRandom(seed))
    const latest = Math.min(design.timeDepth - 1, 6 * (at + 1))
    return addTunnel(level, [rooms[at]!, rooms[at + 1]!], kind === 'timedTunnel', latest, seededRandom(seed))
  })
  const ends = seededRandom(design.endsSeed)
  const start = farFrom(level, rooms[0]!, thresholds[0]!.leaves, ends)
  const exit = farFrom(level, rooms.at(-1)!, thresholds.at(-1)!.enters, ends)
  for (const [at, room] of rooms.entries()) {
    const [shape, guard] = [design.shapes[at]!, design.guards[at]!]
    if (guard.kind !== 'circuit')
      level.mark('wall', ...level.bare(wallsOf(shape.kind, room, seededRandom(shape.seed))))
    addGuards(level, room, guard.kind, thresholds[at - 1]?.enters ?? start, seededRandom(guard.seed))
  }
  const kinds = design.crossings.slice(0, thresholds.length).map(({ kind }) => kind)
  const blueprint: Blueprint = {
    id: 'draft',
    name: 'Draft',
    width: plan.width,
    height: plan.height,
    timeDepth: design.timeDepth,
    start,
    exits: [exit],
    walls: level.walls(),
    boxes: level.boxes,
    guards: level.guards,
    tunnels: level.tunnels,
    riftDelta: design.riftDelta,
    maxPushChain: kinds.includes('boxRow') ? 2 : 1,
    allowPull: kinds.some(callsForPull),
    watch: { range: 1, delay: 1 },
  }
  return mirrored(blueprint, random.chance(0.35), random.chance(0.5))
}

function centreOf({ x, y, width, height }: Room): Cell {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) }
}

/** Takes one of the few bare cells of a room that are farthest from a cell. */
function farFrom(level: LevelBuilder, room: Room, from: Cell, random: Random): Cell {
  const farthest = level.bare(cellsOf(room)).sort((a, b) => stepsBetween(b, from) - stepsBetween(a, from))
  const cell = random.pick(farthest.slice(0, 4).concat(farthest.length > 0 ? [] : [centreOf(room)]))
  level.mark('taken', cell)
  return cell
}

function addDoor(
  level: LevelBuilder,
  { cells, onward }: Partition,
  kind: Crossing,
  random: Random,
): Threshold {
  const atEnd = random.chance(0.1)
  const door = random.pick(atEnd ? [cells[0]!, cells.at(-1)!] : cells.slice(1, -1))
  const along = (steps: number) => stepFrom(door, onward, steps)
  const opened = kind === 'twoDoors' && cells.length > 4 ? [cells[1]!, cells.at(-2)!] : [door]
  for (const cell of opened) {
    level.mark('passage', cell)
    level.keepClear(stepFrom(cell, onward, -1), stepFrom(cell, onward))
  }
  const boxes: Partial<Record<Crossing, Cell[]>> = {
    boxedDoor: [door],
    boxRow: [along(-1), door],
    cornerBox: [along(-1)],
    wedgedBox: [door],
    pullOnlyBox: [along(-1)],
  }
  const make = kind === 'pullOnlyBox' ? { pullOnly: true } : { screen: random.chance(0.3) }
  for (const cell of boxes[kind] ?? []) if (level.isWalkable(cell)) level.addBox({ ...cell, ...make })
  // With a wall two cells on, a push only jams the box in the way, so it has to be pulled out.
  if (kind === 'wedgedBox') level.mark('wall', ...level.bare([along(2)]))
  if (boxes[kind]) level.keepClear(along(-2), along(2), along(-3))
  return { leaves: along(-1), enters: along(1) }
}

function addTunnel(
  level: LevelBuilder,
  [from, to]: [Room, Room],
  timed: boolean,
  latest: number,
  random: Random,
): Threshold {
  const leaves = farFrom(level, from, centreOf(from), random)
  const enters = farFrom(level, to, centreOf(to), random)
  const t = timed ? random.int(Math.ceil(latest / 2), latest) : undefined
  level.tunnels.push({ ...leaves, t, target: { ...enters, t: random.int(0, latest) } })
  return { leaves, enters }
}

function wallsOf(shape: Shape, room: Room, random: Random): Cell[] {
  const { x, y, width, height } = room
  const corners = (inset: number) =>
    [x + inset, x + width - 1 - inset].flatMap((cx) =>
      [y + inset, y + height - 1 - inset].map((cy) => ({ x: cx, y: cy })),
    )
  switch (shape) {
    case 'plain':
      return width * height >= HALL_AREA ? corners(1) : []
    case 'pillar':
      return [centreOf(room)]
    case 'pillars':
      return width >= 5 && height >= 5 ? corners(1) : []
    case 'rounded':
      return width >= 4 && height >= 4 ? corners(0) : []
    case 'baffle': {
      const line = crossLine(room, width > height, centreOf(room))
      const length = Math.ceil(line.length / 2)
      return random.chance(0.5) ? line.slice(0, length) : line.slice(-length)
    }
  }
}

/** The column or the row of a room that holds a cell. */
function crossLine(room: Room, upright: boolean, through: Cell): Cell[] {
  return cellsOf(upright ? { ...room, x: through.x, width: 1 } : { ...room, y: through.y, height: 1 })
}

function addGuards(level: LevelBuilder, room: Room, guard: Guard, entrance: Cell, random: Random): void {
  const watch = (least: number, most: number) => ({
    range: random.int(least, most),
    delay: random.pick([1, 1, 2]),
  })
  if (guard === 'sentry' || guard === 'screenedSentry') {
    const post = postIn(level, room, entrance, random)
    if (!post) return
    level.addGuard({ route: [post], watch: guard === 'sentry' ? watch(1, 3) : watch(3, 4) })
    const covers = level.bare(cellsOf(room)).filter((cell) => stepsBetween(cell, post) <= 2)
    if (guard === 'screenedSentry' && covers.length > 0)
      level.addBox({ ...random.pick(covers), screen: true })
  } else if (guard === 'circuit') {
    const route = ringAround(centreOf(room))
    if (!route.every((cell) => level.isWalkable(cell)) || level.use(centreOf(room)) !== 'floor') return
    level.mark('wall', centreOf(room))
    const first = random.int(0, route.length - 1)
    level.addGuard({
      route: [...route.slice(first), ...route.slice(0, first)],
      loops: true,
      watch: watch(1, 2),
    })
  } else if (guard !== 'none') {
    const upright = random.chance(room.width >= room.height ? 0.8 : 0.4)
    for (let left = guard === 'twoPatrols' ? 2 : 1; left > 0; left--) {
      const route = laneIn(level, room, upright, random)
      if (route) level.addGuard({ route, watch: watch(1, 2) })
    }
  }
}

/** A sentry stands against a wall, and not at the entrance. */
function postIn(level: LevelBuilder, room: Room, entrance: Cell, random: Random): Cell | undefined {
  const isAtEdge = ({ x, y }: Cell) =>
    x === room.x || y === room.y || x === room.x + room.width - 1 || y === room.y + room.height - 1
  const posts = level.bare(cellsOf(room)).filter((cell) => isAtEdge(cell) && stepsBetween(cell, entrance) > 2)
  return posts.length > 0 ? random.pick(posts) : undefined
}

/** A clear line from wall to wall. */
function laneIn(level: LevelBuilder, room: Room, upright: boolean, random: Random): Cell[] | undefined {
  const lanes = crossLine(room, !upright, room)
    .map((cell) => crossLine(room, upright, cell))
    .filter((lane) => lane.every((cell) => level.isWalkable(cell)))
  if (lanes.length === 0) return undefined
  return random.chance(0.5) ? random.pick(lanes) : random.pick(lanes).reverse()
}

function ringAround({ x, y }: Cell): Cell[] {
  const offsets = [-1, -1, -1, 0, 1, 1, 1, 0]
  return offsets.map((dy, at) => ({ x: x + offsets[(at + 2) % 8]!, y: y + dy }))
}

function mirrored(blueprint: Blueprint, eastWest: boolean, northSouth: boolean): Blueprint {
  const flip = <T extends Cell>(cell: T): T => ({
    ...cell,
    x: eastWest ? blueprint.width - 1 - cell.x : cell.x,
    y: northSouth ? blueprint.height - 1 - cell.y : cell.y,
  })
  return {
    ...blueprint,
    start: flip(blueprint.start),
    exits: blueprint.exits.map(flip),
    walls: blueprint.walls.map(flip),
    boxes: blueprint.boxes.map(flip),
    guards: blueprint.guards.map((guard) => ({ ...guard, route: guard.route.map(flip) })),
    tunnels: blueprint.tunnels.map((tunnel) => ({ ...flip(tunnel), target: flip(tunnel.target) })),
  }
}
