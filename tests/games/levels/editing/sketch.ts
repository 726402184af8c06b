import { STANDARD_ARCHETYPES } from '#games/levels/engine/build'
import { sameCell } from '#games/levels/engine/editing/cells'
import { objectsIn } from '#games/levels/engine/editing/objects'
import { beginStroke } from '#games/levels/engine/editing/strokes'

const MARKS = { wall: '#', box: 'b', exit: 'X', enemy: 'E', rift: 'O' }

/** The inverse of `drawPack`. An object of any other kind is a question mark. */
export function rowsOf(pack) {
  const { map, archetypes } = pack.level
  const markAt = (cell) => {
    const [object] = objectsIn(pack, cell)
    if (object) return MARKS[archetypes[object.archetype].kind] ?? '?'
    return sameCell(cell, map.start) ? '@' : '.'
  }
  return Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => markAt({ x, y })).join(''),
  )
}

/** Presses a tool on the first [x, y] and drags it through the rest. */
export function stroke(pack, tool, points, { selected, rectangle, time = 0 } = {}) {
  const [cell, ...rest] = points.map(([x, y]) => ({ x, y }))
  const shownIn = (where) => objectsIn(pack, where).map(({ id }) => id)
  const chosen =
    tool in STANDARD_ARCHETYPES ? { kind: 'paint', what: STANDARD_ARCHETYPES[tool] } : { kind: tool }
  return rest.reduce(
    (now, next) => now.to(next),
    beginStroke(chosen, { pack, cell, time, selected, rectangle, shownIn }),
  )
}

/** Points written as "0,0 2,1". */
export function points(text) {
  return text.split(' ').map((point) => point.split(',').map(Number))
}
