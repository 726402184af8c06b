import { entryOf, type Archetype, type Cell, type Instance, type Pack } from '../pack'
import { archetypeOf, hasTrait } from './archetypes'
import { cellsBetween, cellsOfRectangle, sameCell } from './cells'
import {
  blockersOfStart,
  findObject,
  linkRift,
  moveObject,
  moveStart,
  objectsIn,
  place,
  removeObjects,
  riftArchetype,
  targetOf,
} from './objects'
import { closed, ledTo } from './route-drawing'
import { homeOf, routeOf, setRoute, type Route } from './routes'

/** `what` is an archetype, or the name of one in the pack. */
export type Tool =
  | { kind: 'paint'; what: Archetype | string }
  | { kind: 'select' | 'erase' | 'start' | 'route' | 'rift' }

/** One press and drag, so far. It is the same for a pointer and for the keyboard. */
export interface Stroke {
  /** Its name in the undo history. */
  label: string
  pack: Pack
  selected: string | undefined
  /** Why the last cell did not do what was meant. */
  refusal?: string
  /** Drags on to another cell. */
  to: (cell: Cell) => Stroke
}

interface Press {
  pack: Pack
  cell: Cell
  time: number
  selected: string | undefined
  /** The ids of the objects drawn in a cell at that time, the topmost first. Patrols are not at home. */
  shownIn: (cell: Cell) => string[]
  /** Paint the border of a rectangle, or erase all of it. */
  rectangle?: boolean
}

type Outcome = Pick<Stroke, 'pack' | 'selected' | 'refusal'>

/** A stroke in which each cell leads from one outcome to the next. */
function dragging<T extends Outcome>(label: string, now: T, next: (now: T, cell: Cell) => T): Stroke {
  const { pack, selected, refusal } = now
  return { label, pack, selected, refusal, to: (cell) => dragging(label, next(now, cell), next) }
}

function idle({ pack, selected, refusal }: Outcome): Stroke {
  return dragging<Outcome>('Select', { pack, selected, refusal }, (now) => now)
}

export function beginStroke(tool: Tool, press: Press): Stroke {
  switch (tool.kind) {
    case 'paint':
      return paint(press, tool.what)
    case 'erase':
      return brush('Erase', press, true, (pack, cell) =>
        removeObjects(
          pack,
          press.shownIn(cell).map((id) => ({ id })),
        ),
      )
    case 'start':
      return dragStart(press, moveStart(press.pack, press.cell))
    case 'route':
      return route(press)
    case 'rift':
      return rift(press)
    case 'select':
      return select(press)
  }
}

function brush(label: string, press: Press, filled: boolean, dab: (pack: Pack, cell: Cell) => Pack): Stroke {
  const first = { pack: dab(press.pack, press.cell), selected: press.selected, at: press.cell }
  return dragging(label, first, (now, cell) => ({
    ...now,
    at: cell,
    pack: press.rectangle
      ? cellsOfRectangle(press.cell, cell, filled).reduce(dab, press.pack)
      : cellsBetween(now.at, cell).reduce(dab, now.pack),
  }))
}

const ON_START = 'The player starts here, so nothing may block it.'

function paint(press: Press, what: Archetype | string): Stroke {
  const { cell, time } = press
  const archetype = typeof what === 'string' ? entryOf(press.pack.level.archetypes, what) : what
  const name = typeof what === 'string' ? what : what.kind
  const pack = place(press.pack, what, cell, time)
  const blocked = sameCell(cell, pack.level.map.start) && hasTrait(archetype, 'BlocksMovement')
  if (archetype?.kind !== 'enemy') {
    const stroke = brush(`Paint ${name}`, press, false, (now, next) => place(now, what, next, time))
    return blocked ? { ...stroke, refusal: ON_START } : stroke
  }
  // An enemy is placed once, and the rest of the stroke is its route.
  const [enemy] = objectsIn(pack, cell, time)
  if (!enemy || blocked) return idle({ ...press, refusal: ON_START })
  return drawRoute(`Place ${name}`, pack, enemy.id, { cells: [cell], loops: false })
}

function dragStart(press: Press, first: Pack): Stroke {
  return dragging<Outcome>('Move the start', { pack: first, selected: undefined }, (now, cell) =>
    blockersOfStart(press.pack, cell).length > 0 ? now : { ...now, pack: moveStart(press.pack, cell) },
  )
}

function select(press: Press): Stroke {
  const { pack, cell } = press
  const [id] = press.shownIn(cell)
  const aimedHere = pack.level.instances.filter((instance) => sameCell(targetOf(pack, instance), cell))
  const aimed = aimedHere.find((instance) => instance.id === press.selected) ?? aimedHere[0]
  if (id === undefined) {
    if (sameCell(cell, pack.level.map.start)) return dragStart(press, pack)
    return aimed ? aimRift('Link the rift', pack, aimed.id) : idle({ pack, selected: undefined })
  }
  return dragging<Outcome>(`Move ${id}`, { pack, selected: id }, (now, to) => {
    const moved = moveObject(pack, id, to.x - cell.x, to.y - cell.y)
    if (moved !== pack || sameCell(to, cell)) return { pack: moved, selected: id }
    return { ...now, refusal: 'There is no room for it there.' }
  })
}

function aimRift(label: string, pack: Pack, id: string): Stroke {
  return dragging(label, { pack, selected: id }, (now, { x, y }) => ({
    ...now,
    pack: linkRift(pack, id, { x, y }),
  }))
}

/** A new rift leads to its own cell until it is given another, by the same drag or by the next press. */
export function awaitsTarget(pack: Pack, instance: Instance | undefined): boolean {
  return instance !== undefined && sameCell(targetOf(pack, instance), homeOf(pack, instance))
}

function rift({ pack, cell, time, selected }: Press): Stroke {
  const present = objectsIn(pack, cell).find((instance) => targetOf(pack, instance))
  if (present) return aimRift('Link the rift', pack, present.id)
  if (selected !== undefined && awaitsTarget(pack, findObject(pack, selected))) {
    return aimRift('Link the rift', linkRift(pack, selected, { t: time }), selected).to(cell)
  }
  const placed = place(pack, riftArchetype({ ...cell, t: time }), cell)
  return aimRift('Place rift', placed, placed.level.instances.at(-1)!.id)
}

function route(press: Press): Stroke {
  const { pack, cell } = press
  const label = 'Draw a route'
  const chosen = findObject(pack, press.selected)
  const drawn = chosen && routeOf(pack, chosen)
  if (drawn && sameCell(drawn.cells[0], cell)) {
    // A click on the first cell closes the route, and a drag from there draws it afresh.
    const afresh = drawRoute(label, pack, chosen.id, { cells: [cell], loops: false })
    return drawn.loops
      ? afresh
      : { ...afresh, pack: setRoute(pack, chosen.id, closed(pack, chosen.id, drawn)) }
  }
  const pressed = findObject(pack, press.shownIn(cell)[0])
  const goesOn = !pressed || pressed === chosen
  const walker = goesOn ? chosen : pressed
  if (!walker)
    return idle({ ...press, refusal: 'Start a route on an enemy, or on anything else that should patrol.' })
  if (!hasTrait(archetypeOf(pack, walker), 'TimePersistent')) {
    return idle({
      pack,
      selected: walker.id,
      refusal: 'Only an object that exists at every time can patrol.',
    })
  }
  const { x, y } = homeOf(pack, walker)
  const fresh = { cells: [{ x, y }], loops: false }
  return goesOn
    ? drawRoute(label, pack, walker.id, drawn ?? fresh).to(cell)
    : drawRoute(label, pack, walker.id, fresh)
}

function drawRoute(label: string, base: Pack, id: string, begun: Route): Stroke {
  const first: Outcome & { route: Route } = { pack: base, selected: id, route: begun }
  return dragging(label, first, (now, cell) => {
    const { route: drawn, obstacle } = ledTo(base, id, now.route, cell)
    return {
      route: drawn,
      pack: drawn === now.route ? now.pack : setRoute(base, id, drawn),
      selected: id,
      refusal: obstacle && `A patrol cannot step onto ${obstacle.id}.`,
    }
  })
}
