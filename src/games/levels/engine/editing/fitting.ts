// Apart from `resize.ts`, so that the loader's checks do not bring the editor into the first download.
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
import type { Table } from './tables'

export function mapValues<T>(table: Table<T>, change: (value: T) => T): Table<T> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]))
}

const within = (value: number, length: number) => Math.max(0, Math.min(value, length - 1))

/** Brings cells, paths and policies onto a pack's board, after a shift. */
export function fitting(framed: Pack, dx: number, dy: number) {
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
