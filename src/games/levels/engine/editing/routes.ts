import { entryOf, type Cell, type Instance, type Pack, type Policy } from '../pack'
import { archetypeOf, componentOf, hasTrait } from './archetypes'
import { sameCell, stepsApart } from './cells'
import { freeName, withEntry, withoutEntry } from './tables'

/** Where a patrol stands at each turn. It goes round if it loops, and otherwise there and back. */
export interface Route {
  cells: Cell[]
  loops: boolean
}

function policyOf(pack: Pack, id: string): Policy | undefined {
  return entryOf(pack.behavior.policies, entryOf(pack.behavior.assignments, id))
}

/** The route that this object walks, whether its policy or its archetype gives it. */
export function routeOf(pack: Pack, instance: Instance): Route | undefined {
  const archetype = archetypeOf(pack, instance)
  if (!hasTrait(archetype, 'TimePersistent')) return undefined
  const policy = policyOf(pack, instance.id)
  if (policy?.kind === 'PatrolLoop' || policy?.kind === 'PatrolPingPong') {
    return { cells: policy.path, loops: policy.kind === 'PatrolLoop' }
  }
  const patrol = policy ? undefined : componentOf(archetype, 'Patrol')
  return patrol?.path && { cells: patrol.path, loops: patrol.loops === true }
}

/** Where the object stands when time begins. */
export function homeOf(pack: Pack, instance: Instance): Cell {
  return routeOf(pack, instance)?.cells[0] ?? instance.position
}

/** Takes the object's policy away, and deletes the policy if nobody else follows it. */
export function unassign(pack: Pack, id: string): Pack {
  const name = entryOf(pack.behavior.assignments, id)
  if (name === undefined) return pack
  const assignments = withoutEntry(pack.behavior.assignments, id)
  const { policies } = pack.behavior
  const kept = Object.values(assignments).includes(name) ? policies : withoutEntry(policies, name)
  return { ...pack, behavior: { ...pack.behavior, assignments, policies: kept } }
}

/** A policy that others share is left to them, and this object gets one of its own. */
function assign(pack: Pack, id: string, policy: Policy): Pack {
  const { policies, assignments } = pack.behavior
  const current = entryOf(assignments, id)
  const shared = Object.entries(assignments).some(([other, name]) => other !== id && name === current)
  const name = current === undefined || shared ? freeName(policies, `${id}.route`) : current
  const behavior = {
    ...pack.behavior,
    policies: withEntry(policies, name, policy),
    assignments: withEntry(assignments, id, name),
  }
  return { ...pack, behavior }
}

/** The object moves to the first cell. With no second cell it stands still. */
export function setRoute(pack: Pack, id: string, { cells, loops }: Route): Pack {
  const instance = pack.level.instances.find((other) => other.id === id)
  const [first] = cells
  if (!instance || !first) return pack
  const moved = { ...instance, position: { ...instance.position, x: first.x, y: first.y } }
  const instances = pack.level.instances.map((other) => (other === instance ? moved : other))
  const placed = sameCell(first, instance.position) ? pack : { ...pack, level: { ...pack.level, instances } }

  if (cells.length > 1) {
    const kind = loops ? 'PatrolLoop' : 'PatrolPingPong'
    return assign(placed, id, { ...policyOf(pack, id), kind, path: cells.map((cell) => ({ ...cell })) })
  }
  if (!routeOf(pack, instance)) return placed
  const freed = unassign(placed, id)
  return componentOf(archetypeOf(pack, instance), 'Patrol') ? assign(freed, id, { kind: 'Static' }) : freed
}

interface Stop {
  cell: Cell
  turns: number
}

/** A route pauses by naming a cell several times in a row. */
export function stopsOf({ cells }: Route): Stop[] {
  const stops: Stop[] = []
  for (const cell of cells) {
    const last = stops.at(-1)
    if (last && sameCell(last.cell, cell)) last.turns++
    else stops.push({ cell, turns: 1 })
  }
  return stops
}

export function withPause(route: Route, stop: number, turns: number): Route {
  const cells = stopsOf(route).flatMap((each, index) =>
    Array.from({ length: index === stop ? turns : each.turns }, () => each.cell),
  )
  return { ...route, cells }
}

/** A loop keeps its first cell; a route there and back starts from its other end. */
export function reversed({ cells, loops }: Route): Route {
  return { cells: loops ? [...cells.slice(0, 1), ...cells.slice(1).toReversed()] : cells.toReversed(), loops }
}

/** The same loop, begun one turn further on. */
export function advanced(route: Route): Route {
  return { ...route, cells: [...route.cells.slice(1), ...route.cells.slice(0, 1)] }
}

/** A loop that returns the way that it came is cut at its far end, so that it is walked as before. */
export function opened({ cells }: Route): Route {
  const mirrored = cells.length % 2 === 0 && cells.every((cell, at) => sameCell(cell, cells.at(-at)))
  return { cells: mirrored ? cells.slice(0, cells.length / 2 + 1) : cells, loops: false }
}

/** The turns in which the patrol moves by more than one cell. The game allows them, but the editor draws none. */
export function leapsOf({ cells, loops }: Route): { from: Cell; to: Cell }[] {
  return cells.flatMap((from, at) => {
    const to = cells[loops ? (at + 1) % cells.length : at + 1]
    return to && stepsApart(from, to) > 1 ? [{ from, to }] : []
  })
}
