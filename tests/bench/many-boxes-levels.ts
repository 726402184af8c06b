import { seededRandom } from '#core/random'
import { buildPack } from '#games/levels/engine/build'
import { drawPack } from '../games/levels/draw'
import { cellsOf } from '../games/levels/random-packs'

/** Walls, 3 to 7 boxes, guards and tunnels strewn over an open map. Nothing says that it can be solved. */
export function strewnPack(seed) {
  const random = seededRandom('strewn', seed)
  const [width, height, timeDepth] = [random.int(7, 14), random.int(6, 12), random.int(10, 32)]
  const start = { x: 0, y: random.int(0, height - 1) }
  const exit = { x: width - 1, y: random.int(0, height - 1) }
  const cells = cellsOf(width, height)
  const free = random.shuffled(cells.filter((cell) => ![start, exit].some((end) => isSame(cell, end))))
  const take = (size) => free.splice(0, size)
  const walls = take(Math.round((cells.length * random.int(15, 32)) / 100))
  const boxes = take(random.int(3, 7)).map((cell) => ({ ...cell, screen: random.chance(0.5) }))
  const tunnels = take(random.pick([0, 0, 1, 2])).map((cell) => ({
    ...cell,
    target: { ...random.pick(free), t: random.int(0, timeDepth - 1) },
  }))
  const guards = take(random.int(1, 3)).map((post) => {
    const route = [post]
    const [dx, dy] = random.shuffled([0, random.pick([-1, 1])])
    for (let steps = random.int(0, 4); steps > 0; steps--) {
      const next = free.findIndex((cell) => isSame(cell, { x: route.at(-1).x + dx, y: route.at(-1).y + dy }))
      if (next >= 0) route.push(...free.splice(next, 1))
    }
    return { route }
  })
  return buildPack({
    id: `strewn-${seed}`,
    name: `Strewn ${seed}`,
    width,
    height,
    timeDepth,
    start,
    exits: [exit],
    walls,
    boxes,
    guards,
    tunnels,
    riftDelta: random.int(2, 5),
    maxPushChain: random.int(1, 4),
    allowPull: random.chance(0.6),
    watch: { range: random.int(2, 4), delay: random.int(1, 2) },
  })
}

const isSame = (a, b) => a.x === b.x && a.y === b.y

/** Each has 8 boxes and 2 patrols. A patrol starts at an `E`, and walks along the `-` or `|` that follow it. */
const ROOMS = {
  warehouse: [
    '@...#.......',
    '.b..#.E---..',
    '..b.b...b...',
    '....#.b.....',
    '##b####.####',
    '...b..#.b...',
    '.E---.#...b.',
    '......#....X',
  ],
  gallery: [
    '@..#....#.....',
    '.b.#.E..#..E..',
    '...b.|b.b..|..',
    '.b.#.|..#.b|..',
    '...#.|.b#..|b.',
    '...#....#....X',
  ],
  vault: [
    '@....#.....',
    '.b.b.#.E--.',
    '.....b.....',
    '..b..#..b..',
    '###.####b##',
    '.E--.#.....',
    '..b..#.b.#.',
    '.....#...#X',
  ],
  courtyard: [
    '@...........',
    '.b..E----.b.',
    '..###b####..',
    '..#.b....#..',
    'b.#..b.X.#.b',
    '..#.E---.#..',
    '..########..',
    '.....b......',
  ],
  barricade: ['@.....#.....', '..b...#.E...', '.....bb.|...', '..b..bb.|.#.', '.E--..#.|b#.', '...b..#...#X'],
  cellar: [
    '@..#.....#...',
    '.b.b..b..#.E.',
    '...#.###.b.|.',
    '#b##.#...#.|.',
    '...b.#.b.#.|.',
    '.E--.#..b#..X',
  ],
}

/** What a designer tries on each room. `cover` is the share of the boxes that block vision. */
const SETTINGS = [
  { timeDepth: 24, riftDelta: 3, maxPushChain: 4, allowPull: true, range: 2, cover: 0 },
  { timeDepth: 24, riftDelta: 3, maxPushChain: 2, allowPull: true, range: 3, cover: 1 },
  { timeDepth: 16, riftDelta: 3, maxPushChain: 1, allowPull: false, range: 2, cover: 1 },
  { timeDepth: 32, riftDelta: 4, maxPushChain: 1, allowPull: false, range: 3, cover: 0 },
  { timeDepth: 14, riftDelta: 2, maxPushChain: 2, allowPull: true, range: 3, cover: 0.5 },
  { timeDepth: 20, riftDelta: 3, maxPushChain: 1, allowPull: true, range: 2, cover: 1 },
  { timeDepth: 28, riftDelta: 3, maxPushChain: 4, allowPull: false, range: 3, cover: 1 },
  { timeDepth: 18, riftDelta: 4, maxPushChain: 2, allowPull: false, range: 3, cover: 1 },
  { timeDepth: 20, riftDelta: 2, maxPushChain: 3, allowPull: true, range: 2, cover: 0.5 },
]

function patrolsIn(rows) {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/E(-*)/g)].map(({ index: x, 1: eastward }) => {
      const route = Array.from({ length: eastward.length + 1 }, (_, step) => [x + step, y])
      for (let below = y + 1; rows[below]?.[x] === '|'; below++) route.push([x, below])
      return { route }
    }),
  )
}

export function drawnRooms() {
  return Object.values(ROOMS).flatMap((rows) =>
    SETTINGS.map(({ range, cover, ...rules }) => {
      let boxes = 0
      const marked = rows.map((row) => row.replaceAll('b', () => (boxes++ < 8 * cover ? 'B' : 'b')))
      return drawPack(marked, { ...rules, guards: patrolsIn(rows), watch: { range, delay: 1 } })
    }),
  )
}
