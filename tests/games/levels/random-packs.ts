import { seededRandom } from '#core/random'
import { buildPack } from '#games/levels/engine/build'
import { compilePack } from '#games/levels/engine/compile'

export const cellsOf = (width, height) =>
  Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }))

function untilValid(make) {
  for (;;) {
    const pack = make()
    if (compilePack(pack).ok) return pack
  }
}

const ODD_PIECES = [
  ['wall', 'BlocksMovement', 'BlocksVision'],
  ['wall', 'BlocksMovement'],
  ['smoke', 'BlocksVision'],
  ['box', 'BlocksMovement', 'Pushable', 'Pullable'],
  ['box', 'BlocksMovement', 'Pushable', 'Pullable'],
  ['box', 'BlocksMovement', 'BlocksVision', 'Pushable', 'Pullable'],
  ['box', 'BlocksMovement', 'BlocksVision', 'Pushable', 'Pullable'],
  ['box', 'BlocksMovement', 'Pushable'],
  ['box', 'BlocksMovement', 'Pullable'],
  ['smoke', 'BlocksVision', 'Pullable'],
  ['enemy', 'BlocksMovement'],
  ['enemy', 'BlocksMovement'],
  ['enemy'],
  ['enemy', 'BlocksMovement', 'Pushable', 'Pullable'],
  ['drone', 'BlocksMovement', 'Patrol'],
  ['enemy', 'BlocksMovement', 'BlocksVision', 'Patrol'],
  ['cart', 'BlocksMovement', 'Pushable', 'Pullable', 'Patrol'],
  ['rift', 'Rift'],
  ['rift', 'Rift'],
  ['rift', 'Rift', 'Pullable'],
]

/** Small enough to try every world line, with every odd mix of components that the format allows. */
export function tinyPack(seed) {
  const random = seededRandom('tiny', seed)
  return untilValid(() => {
    const [width, height] = random.pick([
      [5, 1],
      [6, 1],
      [7, 1],
      [3, 2],
      [4, 2],
      [5, 2],
      [3, 3],
      [4, 3],
    ])
    const timeDepth = random.int(3, 7)
    const anyCell = () => ({ x: random.int(0, width - 1), y: random.int(0, height - 1) })
    const anyTime = () => random.int(0, timeDepth - 1)
    const detection = () => ({
      enabled: random.chance(0.9),
      delayTurns: random.pick([0, 1, 1, 2, 3]),
      maxDistance: random.int(0, 4),
    })
    const free = random
      .shuffled(Array.from({ length: width * height }, (_, at) => at))
      .map((at) => ({ x: at % width, y: Math.floor(at / width) }))
    const ends = free.splice(0, 3).sort((a, b) => a.x - b.x)
    free.push(ends[1])
    const kinds = [random.chance(0.1) ? ['exit', 'Exit', 'Pullable'] : ['exit', 'Exit']]
    for (let left = random.int(1, Math.min(5, free.length)); left > 0; left--)
      kinds.push(random.pick(ODD_PIECES))
    const archetypes = {}
    const detectionAssignments = {}
    const instances = kinds.map(([kind, ...names], at) => {
      const cell = at === 0 ? ends[2] : free.pop()
      const components = [...names, ...(random.chance(0.85) ? ['TimePersistent'] : [])].map((name) => ({
        kind: name,
        ...(name === 'Rift' && { target: { ...anyCell(), t: anyTime() } }),
        ...(name === 'Patrol' && {
          path: [cell, anyCell(), cell].slice(0, random.int(1, 3)),
          loops: random.chance(0.5),
        }),
      }))
      archetypes[`a${at}`] = { kind, components }
      if (random.chance(0.4)) detectionAssignments[`o${at}`] = 'own'
      return { id: `o${at}`, archetype: `a${at}`, position: { ...cell, t: anyTime() } }
    })
    const start = { ...ends[0], t: random.chance(0.7) ? 0 : anyTime() }
    return {
      level: { schemaVersion: 1, map: { width, height, timeDepth, start }, archetypes, instances },
      behavior: {
        schemaVersion: 1,
        policies: {},
        assignments: {},
        detectionProfiles: { own: detection() },
        detectionAssignments,
      },
      rules: {
        schemaVersion: 1,
        rift: { defaultDelta: random.pick([1, 2, 2, 3, -2, 4]) },
        interaction: { maxPushChain: random.int(1, 3), allowPull: random.chance(0.7) },
        detection: detection(),
      },
    }
  })
}

/**
 * Odd pieces strewn over a map that walls and glass cut into pockets, so that watchers, patrols and tunnels lie
 * where the player never gets. Pieces may stand inside a wall, and on each other if they are `stacked`.
 */
export function pocketedPack(seed, { stacked = false } = {}) {
  const random = seededRandom('pocketed', seed)
  return untilValid(() => {
    const [width, height, timeDepth] = [random.int(4, 7), random.int(2, 5), random.int(5, 9)]
    const cells = cellsOf(width, height)
    const [start, ...free] = random.shuffled(cells)
    const crowded = free.slice(0, 3)
    const anyTime = () => random.int(0, timeDepth - 1)
    const map = { width, height, timeDepth, start: { ...start, t: 0 } }
    const level = { schemaVersion: 1, map, archetypes: {}, instances: [] }
    function place(cell, [kind, ...names], persistent) {
      const id = `o${level.instances.length}`
      const components = [...names, ...(persistent ? ['TimePersistent'] : [])].map((name) => ({
        kind: name,
        ...(name === 'Rift' && { target: { ...random.pick(cells), t: anyTime() } }),
        ...(name === 'Patrol' && { path: [cell, random.pick(cells)], loops: true }),
      }))
      level.archetypes[id] = { kind, components }
      level.instances.push({ id, archetype: id, position: { ...cell, t: anyTime() } })
    }
    place(free.pop(), ['exit', 'Exit'], true)
    for (const cell of free) if (random.chance(0.35)) place(cell, random.pick(ODD_PIECES.slice(0, 2)), true)
    for (let left = random.int(2, 6); left > 0; left--)
      place(stacked ? random.pick(crowded) : free.pop(), random.pick(ODD_PIECES), random.chance(0.85))
    return {
      level,
      behavior: { schemaVersion: 1, policies: {}, assignments: {} },
      rules: {
        schemaVersion: 1,
        rift: { defaultDelta: random.int(2, 4) },
        interaction: { maxPushChain: random.int(1, 3), allowPull: random.chance(0.7) },
        detection: { enabled: true, delayTurns: random.int(1, 3), maxDistance: random.int(1, 4) },
      },
    }
  })
}

/** Halls split by walls, with boxes and guards about the doors. Nothing says that one can be solved. */
export function hallPack(
  seed,
  { size = [8, 14], time = [10, 28], boxes = [1, 4], guards = [1, 4], patrolSteps = [0, 2, 3, 4] } = {},
) {
  const random = seededRandom('hall', seed)
  return untilValid(() => {
    const [width, height, timeDepth] = [random.int(...size), random.int(...size), random.int(...time)]
    const start = { x: 0, y: random.int(0, height - 1) }
    const exit = { x: width - 1, y: random.int(0, height - 1) }
    const taken = new Set([start, exit].map(({ x, y }) => `${x},${y}`))
    const claim = ({ x, y }) =>
      x >= 0 && y >= 0 && x < width && y < height && !taken.has(`${x},${y}`) && taken.add(`${x},${y}`)
    const anyCell = () => ({ x: random.int(0, width - 1), y: random.int(0, height - 1) })
    const several = (range, make) =>
      Array.from({ length: random.int(...range) }, () => {
        for (;;) {
          const made = make()
          if (claim(made)) return made
        }
      })
    const walls = []
    const doors = []
    for (let x = random.int(2, 4); x < width - 1; x += random.int(3, 6)) {
      const gaps = [random.int(0, height - 1), random.chance(0.3) ? random.int(0, height - 1) : -1]
      for (let y = 0; y < height; y++) (gaps.includes(y) ? doors : walls).push({ x, y })
    }
    walls.forEach(claim)
    walls.push(...several([0, width], anyCell))
    const nearDoor = () => {
      const { x, y } = random.pick(doors)
      return random.chance(0.5) ? anyCell() : { x: x + random.pick([-1, 0, 0, 1]), y }
    }
    const crates = several(boxes, nearDoor).map((cell) => ({ ...cell, screen: random.chance(0.4) }))
    const watch = () => ({ range: random.int(1, 4), delay: random.pick([1, 1, 2]) })
    const patrols = several(guards, anyCell).map((post) => {
      const route = [post]
      const [dx, dy] = random.pick([
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
      ])
      for (let steps = random.pick(patrolSteps); steps > 0; steps--) {
        const next = { x: route.at(-1).x + dx, y: route.at(-1).y + dy }
        if (claim(next)) route.push(next)
      }
      return { route, watch: random.chance(0.4) ? watch() : undefined }
    })
    const anyTime = () => random.int(0, timeDepth - 1)
    const tunnels = several([0, 1], anyCell).map((cell) => ({
      ...cell,
      t: random.chance(0.5) ? anyTime() : undefined,
      target: { ...anyCell(), t: anyTime() },
    }))
    return buildPack({
      id: `hall-${seed}`,
      name: `Hall ${seed}`,
      width,
      height,
      timeDepth,
      start,
      exits: [exit],
      walls,
      boxes: crates,
      guards: patrols,
      tunnels,
      riftDelta: random.int(2, 4),
      maxPushChain: random.int(1, 3),
      allowPull: random.chance(0.6),
      watch: { range: random.int(1, 3), delay: 1 },
    })
  })
}

/** A corridor or two crowded with boxes, where the way out tends to cross the player's own past. */
export function crampedPack(seed) {
  const random = seededRandom('cramped', seed)
  const [width, height] = random.pick([
    [5, 1],
    [6, 1],
    [7, 1],
    [4, 2],
    [5, 2],
    [6, 2],
  ])
  const inner = Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }))
  const free = random.shuffled(inner.filter(({ x, y }) => y > 0 || (x > 0 && x < width - 1)))
  const boxes = free
    .splice(0, random.int(1, height + 1))
    .map((cell) => ({ ...cell, screen: random.chance(0.6) }))
  return buildPack({
    id: `cramped-${seed}`,
    name: `Cramped ${seed}`,
    width,
    height,
    timeDepth: random.int(4, 7),
    start: { x: 0, y: 0 },
    exits: [{ x: width - 1, y: 0 }],
    boxes,
    guards: free
      .splice(0, height - 1)
      .filter(() => random.chance(0.7))
      .map((post) => ({ route: [post] })),
    walls: free.filter(({ y }) => y > 0 && random.chance(0.6)),
    tunnels: [],
    riftDelta: random.int(1, 3),
    maxPushChain: random.int(1, 3),
    allowPull: random.chance(0.7),
    watch: { range: random.int(1, 3), delay: random.int(1, 2) },
  })
}

/** A small room under a guard's eye, where the way out tends to need cover, and sometimes a tunnel. */
export function watchedPack(seed) {
  const random = seededRandom('watched', seed)
  return untilValid(() => {
    const [width, height, timeDepth] = [random.int(4, 6), random.int(2, 3), random.int(5, 9)]
    const cells = cellsOf(width, height)
    const free = random.shuffled(cells.slice(1, -1))
    const [post] = free.splice(0, 1)
    return buildPack({
      id: `watched-${seed}`,
      name: `Watched ${seed}`,
      width,
      height,
      timeDepth,
      start: cells[0],
      exits: [cells.at(-1)],
      boxes: free.splice(0, random.int(1, 3)).map((cell) => ({ ...cell, screen: random.chance(0.8) })),
      guards: [{ route: [post, ...free.splice(0, random.pick([0, 0, 1]))] }],
      tunnels: free.splice(0, random.pick([0, 0, 0, 1])).map((cell) => ({
        ...cell,
        target: { ...random.pick(cells), t: random.int(0, timeDepth - 1) },
      })),
      walls: free.filter(() => random.chance(0.2)),
      riftDelta: random.int(1, 4),
      maxPushChain: random.int(1, 3),
      allowPull: random.chance(0.7),
      watch: { range: random.int(2, 4), delay: random.int(1, 3) },
    })
  })
}
