import { entryOf, type Cell, type Component, type Detection, type Instance, type Pack } from '../pack'

/** Traits, as bits, so that all that stands in a cell can be summed up in one byte. */
export const PRESENT = 1
export const SOLID = 2
export const OPAQUE = 4
export const EXIT = 8
export const TUNNEL_MOUTH = 16
export const PUSHABLE = 32
export const PULLABLE = 64

export const NOWHERE = -1

const TRAITS = new Map([
  ['BlocksMovement', SOLID],
  ['BlocksVision', OPAQUE],
  ['Exit', EXIT],
  ['Rift', TUNNEL_MOUTH],
  ['Pushable', PUSHABLE],
  ['Pullable', PULLABLE],
])

export function isKnownComponent(kind: string): boolean {
  return TRAITS.has(kind) || kind === 'TimePersistent' || kind === 'Patrol'
}

/** An instance with its archetype, policy and detection profile resolved. Cells are `y * width + x`. */
export interface Piece {
  id: string
  /** Its position in the level's `instances`. */
  index: number
  kind: string
  traits: number
  /** The one time at which it exists, unless it is persistent. */
  onlyAt: number | undefined
  patrols: boolean
  /** Where it stands over one period; a single cell unless it patrols. */
  route: number[]
  /** The point that its tunnel leads to, or `NOWHERE`. */
  target: number
  /** Present if it is a watcher whose detection is enabled. */
  watch: { delay: number; range: number } | undefined
}

/** Where a piece stands at a time, if nothing shifts it. */
export function plannedCell({ onlyAt, route }: Piece, time: number): number {
  return onlyAt === undefined || onlyAt === time ? route[time % route.length]! : NOWHERE
}

/** The pack's references must have been checked. */
export function pieceOf(pack: Pack, instance: Instance, index: number): Piece {
  const { width, height } = pack.level.map
  const cellOf = ({ x, y }: Cell) => y * width + x
  const { kind, components } = pack.level.archetypes[instance.archetype]!
  const persistent = components.some((component) => component.kind === 'TimePersistent')
  const patrol = persistent ? patrolOf(pack, instance, components) : undefined
  const target = components.find((component) => component.kind === 'Rift')?.target
  const detection = detectionOf(pack, instance, kind, patrol !== undefined)
  return {
    id: instance.id,
    index,
    kind,
    traits: components.reduce((traits, component) => traits | (TRAITS.get(component.kind) ?? 0), PRESENT),
    onlyAt: persistent ? undefined : instance.position.t,
    patrols: patrol !== undefined,
    route: (patrol ?? [instance.position]).map(cellOf),
    target: target ? target.t * width * height + cellOf(target) : NOWHERE,
    watch: detection?.enabled ? { delay: detection.delayTurns, range: detection.maxDistance } : undefined,
  }
}

function patrolOf({ behavior }: Pack, { id }: Instance, components: Component[]): Cell[] | undefined {
  const policy = entryOf(behavior.policies, entryOf(behavior.assignments, id))
  if (policy?.kind === 'PatrolLoop') return policy.path
  if (policy?.kind === 'PatrolPingPong') return thereAndBack(policy.path)
  if (policy) return undefined
  const inline = components.find((component) => component.kind === 'Patrol')
  return inline?.path && (inline.loops ? inline.path : thereAndBack(inline.path))
}

function thereAndBack(path: Cell[]): Cell[] {
  return [...path, ...path.slice(1, -1).reverse()]
}

function detectionOf(pack: Pack, { id }: Instance, kind: string, patrols: boolean): Detection | undefined {
  const { behavior, rules } = pack
  if (kind !== 'enemy') return patrols ? rules.detection : undefined
  const profile = entryOf(behavior.detectionAssignments, id) ?? behavior.defaultDetectionProfile
  return entryOf(behavior.detectionProfiles, profile) ?? rules.detection
}
