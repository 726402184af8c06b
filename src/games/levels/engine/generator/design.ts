import type { Random } from '#core/random'
import type { Mechanic } from '../terms'
import { MAX_ROOMS } from './floorplan'

/** How the player gets from one room to the next, with the mechanic that each way offers. */
const CROSSINGS = {
  door: undefined,
  twoDoors: undefined,
  boxedDoor: 'push',
  boxRow: 'push',
  cornerBox: 'push',
  wedgedBox: 'pull',
  pullOnlyBox: 'pull',
  tunnel: 'tunnel',
  timedTunnel: 'tunnel',
} as const

const GUARDS = {
  none: undefined,
  sentry: 'watchers',
  screenedSentry: 'watchers',
  patrol: 'patrols',
  twoPatrols: 'patrols',
  circuit: 'patrols',
} as const

const SHAPES = ['plain', 'pillar', 'pillars', 'rounded', 'baffle', 'baffle'] as const

export type Crossing = keyof typeof CROSSINGS
export type Guard = keyof typeof GUARDS
export type Shape = (typeof SHAPES)[number]

export function callsForPull(crossing: Crossing): boolean {
  return CROSSINGS[crossing] === 'pull'
}

/** A choice, and the seed that settles its details, such as where exactly a door is. */
interface Feature<Kind> {
  kind: Kind
  seed: number
}

/** A level as a few decisions. The search changes one at a time, so every draft keeps its structure. */
export interface Design {
  roomCount: number
  roomSize: number
  planSeed: number
  endsSeed: number
  crossings: Feature<Crossing>[]
  shapes: Feature<Shape>[]
  guards: Feature<Guard>[]
  timeDepth: number
  riftDelta: number
}

export interface Palette {
  /** What the level is to be about. */
  required: readonly Mechanic[]
  allowed: readonly Mechanic[]
}

const ROOM_SIZES = { min: 3, max: 6 }
const TIME_DEPTHS = { min: 6, max: 32 }

function feature<Kind>(kinds: readonly Kind[], random: Random): Feature<Kind> {
  return { kind: random.pick(kinds), seed: random.int(0, 2 ** 30) }
}

function kindsOf<Kind extends string>(
  table: Record<Kind, Mechanic | undefined>,
  offers: (mechanic: Mechanic | undefined) => boolean,
): Kind[] {
  return (Object.keys(table) as Kind[]).filter((kind) => offers(table[kind]))
}

function anyAllowed<Kind extends string>(
  table: Record<Kind, Mechanic | undefined>,
  { allowed }: Palette,
  random: Random,
) {
  return feature(
    kindsOf(table, (mechanic) => !mechanic || allowed.includes(mechanic)),
    random,
  )
}

/** A first draft with every required mechanic. `ambition`, from 0 to 1, says how much else goes in. */
export function firstDesign(ambition: number, palette: Palette, random: Random): Design {
  const offering = <Kind extends string>(table: Record<Kind, Mechanic | undefined>) =>
    palette.required
      .map((wanted) => kindsOf(table, (mechanic) => mechanic === wanted))
      .filter((kinds) => kinds.length > 0)
  const leastRooms = Math.max(2, offering(CROSSINGS).length + 1)
  const roomCount = Math.min(
    MAX_ROOMS,
    Math.max(leastRooms, Math.round(1.2 + 2.4 * ambition + random.float())),
  )

  function features<Kind extends string>(
    table: Record<Kind, Mechanic | undefined>,
    used: number,
    plain: Kind,
  ) {
    const extra = () =>
      random.chance(ambition) ? anyAllowed(table, palette, random) : feature([plain], random)
    const required = offering(table).map((kinds) => feature(kinds, random))
    const all = Array.from({ length: MAX_ROOMS }, (_, at) => required[at] ?? extra())
    return [...random.shuffled(all.slice(0, used)), ...all.slice(used)]
  }

  return {
    roomCount,
    roomSize: Math.min(ROOM_SIZES.max, Math.round(ROOM_SIZES.min + 3 * ambition + random.float())),
    planSeed: random.int(0, 2 ** 30),
    endsSeed: random.int(0, 2 ** 30),
    crossings: features(CROSSINGS, roomCount - 1, 'door'),
    shapes: Array.from({ length: MAX_ROOMS }, () => feature(SHAPES, random)),
    guards: features(GUARDS, roomCount, 'none'),
    timeDepth: Math.round(8 + 20 * ambition) + random.int(0, 4),
    riftDelta: random.int(2, 4),
  }
}

/** The design with one decision made again. */
export function revised(design: Design, palette: Palette, random: Random): Design {
  const room = random.int(0, design.roomCount - 1)
  const gap = random.int(0, design.roomCount - 2)
  const { crossings, guards, shapes } = design
  const within = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value))
  const newGuard = () => ({ guards: guards.with(room, anyAllowed(GUARDS, palette, random)) })
  const newCrossing = () => ({ crossings: crossings.with(gap, anyAllowed(CROSSINGS, palette, random)) })
  const revisions: (() => Partial<Design>)[] = [
    newGuard,
    newGuard,
    newCrossing,
    newCrossing,
    () => ({ guards: guards.with(room, feature([guards[room]!.kind], random)) }),
    () => ({ crossings: crossings.with(gap, feature([crossings[gap]!.kind], random)) }),
    () => ({ shapes: shapes.with(room, feature(SHAPES, random)) }),
    () => ({ roomSize: within(design.roomSize + random.pick([-1, 1]), ROOM_SIZES.min, ROOM_SIZES.max) }),
    () => ({ endsSeed: random.int(0, 2 ** 30) }),
    () => ({
      timeDepth: within(design.timeDepth + random.pick([-6, -3, 3]), TIME_DEPTHS.min, TIME_DEPTHS.max),
    }),
    () => ({ riftDelta: 2 + ((design.riftDelta - 1 + random.int(0, 1)) % 3) }),
    () => ({
      planSeed: random.int(0, 2 ** 30),
      roomCount: within(design.roomCount + random.int(-1, 1), 2, MAX_ROOMS),
    }),
  ]
  return { ...design, ...random.pick(revisions)() }
}
