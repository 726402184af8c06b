import { seededRandom } from '#core/random'

/** Ways to redraw a pack that leave it the same level. They share nothing with the engine. */

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }
const WALL = {
  kind: 'wall',
  components: ['BlocksMovement', 'BlocksVision', 'TimePersistent'].map((kind) => ({ kind })),
}

/** Moves everything that has an x and a y, wherever in the pack it is, onto a map of a new size. */
function moved(pack, [width, height], to) {
  const copy = JSON.parse(JSON.stringify(pack), (_, value) =>
    typeof value?.x === 'number' ? { ...value, ...to(value) } : value,
  )
  Object.assign(copy.level.map, { width, height })
  const origin = to({ x: 0, y: 0 })
  copy.level.bestKnownSolution &&= copy.level.bestKnownSolution.map((word) =>
    word.replace(/north|east|south|west/, (direction) => {
      const { x, y } = to({ x: STEPS[direction][0], y: STEPS[direction][1] })
      return Object.keys(STEPS).find(
        (name) => STEPS[name][0] === x - origin.x && STEPS[name][1] === y - origin.y,
      )
    }),
  )
  return copy
}

export function flipped(pack) {
  const { width, height } = pack.level.map
  return moved(pack, [width, height], ({ x, y }) => ({ x, y: height - 1 - y }))
}

export function turned(pack, quarters) {
  if (quarters % 4 === 0) return pack
  const { width, height } = pack.level.map
  const once = moved(pack, [height, width], ({ x, y }) => ({ x: height - 1 - y, y: x }))
  return turned(once, quarters - 1)
}

/** Puts the map at (`left`, `top`) of a larger one, with a wall in each new cell that `isWall` picks. */
function enlarged(pack, [left, top, right, bottom], isWall) {
  const { width, height } = pack.level.map
  const copy = moved(pack, [left + width + right, top + height + bottom], ({ x, y }) => ({
    x: x + left,
    y: y + top,
  }))
  const { archetypes, instances } = copy.level
  const archetype = `seal.${instances.length}`
  archetypes[archetype] = WALL
  for (let y = -top; y < height + bottom; y++) {
    for (let x = -left; x < width + right; x++) {
      const away = Math.max(-x, -y, x - width + 1, y - height + 1)
      if (away < 1 || !isWall(away)) continue
      instances.push({ id: `${archetype}.${x}.${y}`, archetype, position: { x: x + left, y: y + top, t: 0 } })
    }
  }
  return copy
}

/** `side` counts clockwise from the west. */
export function withSealedRoom(pack, side, depth = 4) {
  return enlarged(pack, [0, 0, 0, 0].with(side, depth + 1), (away) => away === 1)
}

export function padded(pack, margins) {
  return enlarged(pack, margins, () => true)
}

/** Gives every instance and archetype another name, and another place in its list. */
export function relisted(pack, random) {
  const { level, behavior } = pack
  const renaming = (names) => new Map(random.shuffled(names).map((name, at) => [name, `n${at}`]))
  const [ids, kinds] = [level.instances.map(({ id }) => id), Object.keys(level.archetypes)].map(renaming)
  const rekeyed = (table, names) =>
    Object.fromEntries(
      random.shuffled(Object.entries(table)).map(([name, value]) => [names.get(name), value]),
    )
  const instances = random
    .shuffled(level.instances)
    .map((one) => ({ ...one, id: ids.get(one.id), archetype: kinds.get(one.archetype) }))
  return {
    ...pack,
    level: { ...level, archetypes: rekeyed(level.archetypes, kinds), instances },
    behavior: {
      ...behavior,
      assignments: rekeyed(behavior.assignments, ids),
      detectionAssignments: rekeyed(behavior.detectionAssignments ?? {}, ids),
    },
  }
}

/** All eight orientations. Each has a sealed room on some side, padding or neither, and is relisted. */
export function redrawings(pack, seed) {
  const random = seededRandom('redrawings', seed)
  const margin = () => random.int(0, 2)
  const surroundings = [
    (one) => one,
    (one) => withSealedRoom(one, random.int(0, 3), random.int(1, 4)),
    (one) => padded(one, [margin(), margin(), margin(), margin()]),
  ]
  return [pack, flipped(pack)]
    .flatMap((face) => [0, 1, 2, 3].map((quarters) => turned(face, quarters)))
    .map((one) => relisted(random.pick(surroundings)(one), random))
}
