import { sameJson } from '#core/json'
import type { Cell, Component, Pack, Position, Policy } from '../pack'
import { isOnBoard, shifted } from './cells'
import { clearStart, removeObjects } from './objects'
import type { Size } from './packs'
import { homeOf } from './routes'
import type { Table } from './tables'

/** The part of the board that stays put: 0 is the west or north side, 0.5 the middle, 1 the east or south. */
type Anchor = Cell

function mapValues<T>(table: Table<T>, change: (value: T) => T): Table<T> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]))
}

/**
 * Objects that fall off the board are removed, and a route ends where it would leave it. The start, rifts'
 * targets and times move to the nearest that is left.
 */
export function resize(pack: Pack, size: Size, anchor: Anchor = { x: 0, y: 0 }): Pack {
  const { map } = pack.level
  const dx = Math.trunc((size.width - map.width) * anchor.x)
  const dy = Math.trunc((size.height - map.height) * anchor.y)
  const framed = { ...pack, level: { ...pack.level, map: { ...map, ...size } } }
  if (sameJson(framed.level.map, map)) return pack

  const within = (value: number, length: number) => Math.max(0, Math.min(value, length - 1))
  const nearestCell = <T extends Cell>(cell: T): T => ({
    ...cell,
    x: within(cell.x + dx, size.width),
    y: within(cell.y + dy, size.height),
  })
  const nearest = <T extends Position>(point: T): T => ({
    ...nearestCell(point),
    t: within(point.t, size.timeDepth),
  })
  const stays = (cell: Cell) => isOnBoard(framed, shifted(cell, dx, dy))
  const cut = <T extends Cell>(path: T[]): T[] => {
    const leaves = path.findIndex((cell) => !stays(cell))
    return (leaves < 0 ? path : path.slice(0, Math.max(1, leaves))).map(nearestCell)
  }

  const fitComponent = (component: Component): Component => {
    if (component.kind === 'Rift' && component.target)
      return { ...component, target: nearest(component.target) }
    if (component.kind !== 'Patrol' || !component.path) return component
    return { ...component, path: cut(component.path), loops: component.loops && component.path.every(stays) }
  }
  // A loop that is cut goes there and back, or it would leap from its end to its start.
  const fitPolicy = (policy: Policy): Policy =>
    policy.kind === 'PatrolLoop' || policy.kind === 'PatrolPingPong'
      ? { ...policy, kind: policy.path.every(stays) ? policy.kind : 'PatrolPingPong', path: cut(policy.path) }
      : policy

  const lost = pack.level.instances.filter((instance) => !stays(homeOf(pack, instance)))
  const { level, behavior, ...others } = removeObjects(framed, lost)
  return clearStart({
    level: {
      ...level,
      map: { ...level.map, start: nearest(map.start) },
      archetypes: mapValues(level.archetypes, (archetype) => ({
        ...archetype,
        components: archetype.components.map(fitComponent),
      })),
      instances: level.instances.map((instance) => ({ ...instance, position: nearest(instance.position) })),
    },
    behavior: { ...behavior, policies: mapValues(behavior.policies, fitPolicy) },
    ...others,
  })
}
