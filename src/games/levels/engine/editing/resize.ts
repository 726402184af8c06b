import { sameJson } from '#core/json'
import {
  entryOf,
  pointsOf,
  type Cell,
  type Component,
  type Instance,
  type Pack,
  type Position,
  type Policy,
} from '../pack'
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

const within = (value: number, length: number) => Math.max(0, Math.min(value, length - 1))

/** Brings cells, paths and policies onto a pack's board, after a shift. */
function fitting(framed: Pack, dx: number, dy: number) {
  const { width, height, timeDepth } = framed.level.map
  const nearestCell = <T extends Cell>(cell: T): T => ({
    ...cell,
    x: within(cell.x + dx, width),
    y: within(cell.y + dy, height),
  })
  const nearest = <T extends Position>(point: T): T => ({
    ...nearestCell(point),
    t: within(point.t, timeDepth),
  })
  const stays = (cell: Cell) => isOnBoard(framed, shifted(cell, dx, dy))
  const cut = <T extends Cell>(path: T[]): T[] => {
    const leaves = path.findIndex((cell) => !stays(cell))
    return (leaves < 0 ? path : path.slice(0, Math.max(1, leaves))).map(nearestCell)
  }

  function fitComponent(component: Component): Component {
    if (component.kind === 'Rift' && component.target)
      return { ...component, target: nearest(component.target) }
    if (component.kind !== 'Patrol' || !component.path) return component
    return { ...component, path: cut(component.path), loops: component.loops && component.path.every(stays) }
  }

  function fitPolicy(policy: Policy): Policy {
    if (policy.kind === 'Static') return policy
    if (policy.kind === 'ScriptedTimeline') {
      const points = pointsOf(policy)?.filter(
        (point) => stays(point) && point.t === within(point.t!, timeDepth),
      )
      return points ? { ...policy, points: points.map(nearestCell) } : policy
    }
    // A loop that is cut goes there and back, or it would leap from its end to its start.
    return {
      ...policy,
      kind: policy.path.every(stays) ? policy.kind : 'PatrolPingPong',
      path: cut(policy.path),
    }
  }
  return { nearest, stays, fitComponent, fitPolicy }
}

/** Cuts every policy to the board. */
export function fitPolicies(pack: Pack): Pack {
  const policies = mapValues(pack.behavior.policies, fitting(pack, 0, 0).fitPolicy)
  return { ...pack, behavior: { ...pack.behavior, policies } }
}

/** The rifts that share a position with an earlier one that leads elsewhere. The game refuses those. */
export function clashingRifts({ level }: Pack): Instance[] {
  const ways = new Map<string, string>()
  return level.instances.filter(({ archetype, position: { x, y, t } }) =>
    entryOf(level.archetypes, archetype)?.components.some(({ kind, target, bidirectional = false }) => {
      if (kind !== 'Rift' || !target) return false
      const [from, way] = [[x, y, t].join(), [target.x, target.y, target.t, bidirectional].join()]
      if (!ways.has(from)) ways.set(from, way)
      return ways.get(from) !== way
    }),
  )
}

/**
 * Objects that fall off the board are removed, and a route ends where it would leave it. The start, rifts'
 * targets and times move to the nearest that is left. Of two rifts that this brings together, the first stays.
 */
export function resize(pack: Pack, size: Size, anchor: Anchor = { x: 0, y: 0 }): Pack {
  const { map } = pack.level
  const dx = Math.trunc((size.width - map.width) * anchor.x)
  const dy = Math.trunc((size.height - map.height) * anchor.y)
  const framed = { ...pack, level: { ...pack.level, map: { ...map, ...size } } }
  if (sameJson(framed.level.map, map)) return pack

  const { nearest, stays, fitComponent, fitPolicy } = fitting(framed, dx, dy)
  const lost = pack.level.instances.filter((instance) => !stays(homeOf(pack, instance)))
  const { level, behavior, ...others } = removeObjects(framed, lost)
  const fitted = {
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
  }
  const clashed = new Set(clashingRifts(pack).map(({ id }) => id))
  return clearStart(
    removeObjects(
      fitted,
      clashingRifts(fitted).filter(({ id }) => !clashed.has(id)),
    ),
  )
}
