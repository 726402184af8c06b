import { sameJson } from '#core/json'
import { entryOf, type Archetype, type Cell, type Instance, type Pack, type Position } from '../pack'
import {
  adoptArchetype,
  archetypeOf,
  componentOf,
  hasTrait,
  reshape,
  setTrait,
  withArchetypes,
} from './archetypes'
import { isOnBoard, sameCell, shifted } from './cells'
import { assignProfile } from './detection'
import { homeOf, routeOf, setRoute, unassign } from './routes'
import { withoutEntry } from './tables'

/* An edit that cannot be made, or that changes nothing, gives back the very pack that it was given. */

export function findObject(pack: Pack, id: string | undefined): Instance | undefined {
  return pack.level.instances.find((instance) => instance.id === id)
}

function withInstances(pack: Pack, instances: Instance[]): Pack {
  return { ...pack, level: { ...pack.level, instances } }
}

function withPosition(pack: Pack, instance: Instance, change: Partial<Position>): Pack {
  const moved = { ...instance, position: { ...instance.position, ...change } }
  return withInstances(
    pack,
    pack.level.instances.map((other) => (other === instance ? moved : other)),
  )
}

/** The only time at which the object exists, if it does not last. */
export function momentOf(pack: Pack, instance: Instance): number | undefined {
  return hasTrait(archetypeOf(pack, instance), 'TimePersistent') ? undefined : instance.position.t
}

/** The objects whose home is this cell: at one time, or at any. */
export function objectsIn(pack: Pack, cell: Cell, time?: number): Instance[] {
  return pack.level.instances.filter(
    (instance) =>
      sameCell(homeOf(pack, instance), cell) &&
      (time === undefined || (momentOf(pack, instance) ?? time) === time),
  )
}

function buriesStart(pack: Pack, archetype: Archetype | undefined, cell: Cell, moment?: number): boolean {
  const { start } = pack.level.map
  return sameCell(start, cell) && (moment ?? start.t) === start.t && hasTrait(archetype, 'BlocksMovement')
}

/** An id that nothing in the pack mentions, so that a new object inherits no leftover assignment. */
function freeId({ level, behavior }: Pack, stem: string): string {
  const taken = new Set([
    ...level.instances.map(({ id }) => id),
    ...Object.keys(behavior.assignments),
    ...Object.keys(behavior.detectionAssignments ?? {}),
  ])
  let n = 1
  while (taken.has(`${stem}.${n}`)) n++
  return `${stem}.${n}`
}

/**
 * Puts an object in a cell, in place of what was there. `what` is an archetype or the name of one in the
 * pack. `time` matters only to an object that does not last. The new object is the last instance.
 */
export function place(pack: Pack, what: Archetype | string, cell: Cell, time = 0): Pack {
  const { pack: stocked, name } = typeof what === 'string' ? { pack, name: what } : adoptArchetype(pack, what)
  const archetype = entryOf(stocked.level.archetypes, name)
  const moment = hasTrait(archetype, 'TimePersistent') ? undefined : time
  if (!archetype || !isOnBoard(pack, cell) || buriesStart(pack, archetype, cell, moment)) return pack
  const present = objectsIn(pack, cell, moment)
  if (present.some((instance) => instance.archetype === name)) return pack

  const position = { x: cell.x, y: cell.y, t: moment ?? 0 }
  const added = { id: freeId(pack, archetype.kind), archetype: name, position }
  return removeObjects(withInstances(stocked, [...stocked.level.instances, added]), present)
}

/** Removes objects with their routes and profile assignments. */
export function removeObjects(pack: Pack, objects: readonly Pick<Instance, 'id'>[]): Pack {
  const ids = new Set(objects.map(({ id }) => id))
  const gone = pack.level.instances.filter(({ id }) => ids.has(id))
  if (gone.length === 0) return pack
  let result = withInstances(
    pack,
    pack.level.instances.filter(({ id }) => !ids.has(id)),
  )
  for (const { id, archetype } of gone) {
    result = dropSpentRift(assignProfile(unassign(result, id), id, undefined), archetype)
  }
  return result
}

/** Each rift has an archetype of its own, which goes with it unless it holds more than the editor put there. */
function dropSpentRift(pack: Pack, name: string): Pack {
  const { archetypes, instances } = pack.level
  const archetype = entryOf(archetypes, name)
  const rift = componentOf(archetype, 'Rift')
  if (!rift?.target || instances.some((instance) => instance.archetype === name)) return pack
  const plain = riftArchetype(rift.target)
  const fleeting = { ...plain, components: plain.components.filter(({ kind }) => kind === 'Rift') }
  return sameJson(archetype, plain) || sameJson(archetype, fleeting)
    ? withArchetypes(pack, withoutEntry(archetypes, name))
    : pack
}

/** Moves an object, and its route with it, unless that would leave the board or land on another. */
export function moveObject(pack: Pack, id: string, dx: number, dy: number): Pack {
  const instance = findObject(pack, id)
  if (!instance || (dx === 0 && dy === 0)) return pack
  const route = routeOf(pack, instance)
  const moment = momentOf(pack, instance)
  const cells = (route?.cells ?? [instance.position]).map((cell) => shifted(cell, dx, dy))
  const home = cells[0]
  if (!home || !cells.every((cell) => isOnBoard(pack, cell))) return pack
  if (buriesStart(pack, archetypeOf(pack, instance), home, moment)) return pack
  if (objectsIn(pack, home, moment).some((other) => other !== instance)) return pack
  return route
    ? setRoute(pack, id, { ...route, cells })
    : withPosition(pack, instance, { x: home.x, y: home.y })
}

/** The start takes the place of whatever would block it. */
export function moveStart(pack: Pack, to: Cell & { t?: number }): Pack {
  const { map } = pack.level
  const start = { ...map.start, x: to.x, y: to.y, t: to.t ?? map.start.t }
  if (!isOnBoard(pack, to) || sameJson(start, map.start)) return pack
  return clearStart({ ...pack, level: { ...pack.level, map: { ...map, start } } })
}

export function blockersOfStart(pack: Pack, cell: Cell): Instance[] {
  return objectsIn(pack, cell, pack.level.map.start.t).filter((instance) =>
    hasTrait(archetypeOf(pack, instance), 'BlocksMovement'),
  )
}

export function clearStart(pack: Pack): Pack {
  return removeObjects(pack, blockersOfStart(pack, pack.level.map.start))
}

/** Makes an object exist only at `moment`, or without one at every time. */
export function setMoment(pack: Pack, id: string, moment: number | undefined): Pack {
  const reshaped = setTrait(pack, id, 'TimePersistent', moment === undefined)
  const instance = findObject(reshaped, id)
  const t = moment ?? 0
  return instance && instance.position.t !== t ? withPosition(reshaped, instance, { t }) : reshaped
}

export function riftArchetype({ x, y, t }: Position): Archetype {
  const components = [{ kind: 'TimePersistent' }, { kind: 'Rift', target: { x, y, t }, bidirectional: false }]
  return { kind: 'rift', components, render: { symbol: 'rift' } }
}

export function targetOf(pack: Pack, instance: Instance): Position | undefined {
  return componentOf(archetypeOf(pack, instance), 'Rift')?.target
}

/** Points one rift at another cell or time. */
export function linkRift(pack: Pack, id: string, target: Partial<Position>): Pack {
  return reshape(pack, id, (components) =>
    components.map((component) =>
      component.kind === 'Rift' && component.target
        ? { ...component, target: { ...component.target, ...target } }
        : component,
    ),
  )
}
