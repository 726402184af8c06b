import * as z from 'zod'
import { isJsonObject } from '#core/json'

export const PACK_LIMITS = {
  side: 128,
  timeDepth: 256,
  /** Width × height × time depth. */
  volume: 2 ** 20,
  instances: 20_000,
  movables: 256,
  watchers: 256,
  /** The cells in range of each watcher, summed over all watchers and all time steps. */
  watchedPoints: 2_000_000,
  pathLength: 1024,
  solutionLength: 4000,
} as const

/** The game refuses a detection profile with a shorter delay. The rules' own setting may have none. */
export const MIN_PROFILE_DELAY = 1

const version = z.literal(1, {
  error: ({ input }) =>
    input === undefined
      ? 'The schema version is missing; set "schemaVersion" to 1'
      : `Schema version ${JSON.stringify(input).slice(0, 20)} is unknown; the studio reads version 1`,
})

const cellSchema = z.looseObject({ x: z.int(), y: z.int() })
const positionSchema = z.looseObject({ x: z.int(), y: z.int(), t: z.int() })
const pathSchema = z
  .array(cellSchema)
  .min(1, 'A path needs at least one cell')
  .max(PACK_LIMITS.pathLength, `A path may have at most ${PACK_LIMITS.pathLength} cells`)

const NEEDED_FIELDS = new Map<unknown, string[]>([
  ['Patrol', ['path', 'loops']],
  ['Rift', ['target']],
])

const componentFields = z
  .looseObject({
    kind: z.string(),
    path: pathSchema.optional(),
    loops: z.boolean().optional(),
    target: positionSchema.optional(),
    bidirectional: z.boolean().optional(),
  })
  .superRefine((component, context) => {
    for (const field of NEEDED_FIELDS.get(component.kind) ?? []) {
      if (component[field] !== undefined) continue
      context.addIssue({ code: 'custom', path: [field], message: `A ${component.kind} needs "${field}"` })
    }
  })

/** Only a Patrol and a Rift are looked into: on any other kind, `path` or `target` may mean anything. */
const componentSchema = z.preprocess(
  (value) => (isJsonObject(value) && !NEEDED_FIELDS.has(value.kind) ? { kind: value.kind } : value),
  componentFields,
)

const archetypeSchema = z.looseObject({ kind: z.string(), components: z.array(componentSchema) })
const instanceSchema = z.looseObject({ id: z.string(), archetype: z.string(), position: positionSchema })
const side = z.int().min(1).max(PACK_LIMITS.side)

export const levelSchema = z.looseObject({
  schemaVersion: version,
  meta: z.looseObject({ id: z.string().optional(), name: z.string().optional() }).optional(),
  map: z.looseObject({
    width: side,
    height: side,
    timeDepth: z.int().min(1).max(PACK_LIMITS.timeDepth),
    start: positionSchema,
  }),
  archetypes: z.record(z.string(), archetypeSchema),
  instances: z
    .array(instanceSchema)
    .max(PACK_LIMITS.instances, `A level may have at most ${PACK_LIMITS.instances} instances`),
  /** A winning run, in action words. It counts only while it replays to a win. */
  bestKnownSolution: z.array(z.string()).max(PACK_LIMITS.solutionLength).optional(),
})

const policySchema = z.discriminatedUnion(
  'kind',
  [
    z.looseObject({ kind: z.literal('Static') }),
    z.looseObject({ kind: z.enum(['PatrolLoop', 'PatrolPingPong']), path: pathSchema }),
    z.looseObject({ kind: z.literal('ScriptedTimeline') }),
  ],
  { error: 'A policy must be of kind "Static", "PatrolLoop", "PatrolPingPong" or "ScriptedTimeline"' },
)

const detectionSchema = z.looseObject({
  enabled: z.boolean(),
  delayTurns: z.int().min(0),
  maxDistance: z.number().min(0),
})

export const behaviorSchema = z.looseObject({
  schemaVersion: version,
  policies: z.record(z.string(), policySchema),
  assignments: z.record(z.string(), z.string()),
  detectionProfiles: z.record(z.string(), detectionSchema).optional(),
  detectionAssignments: z.record(z.string(), z.string()).optional(),
  defaultDetectionProfile: z.string().optional(),
})

export const rulesSchema = z.looseObject({
  schemaVersion: version,
  rift: z.looseObject({ defaultDelta: z.int(), baseEnergyCost: z.number().optional() }),
  interaction: z.looseObject({ maxPushChain: z.int().min(0), allowPull: z.boolean() }),
  detection: detectionSchema,
})

export const packSchema = z.looseObject({
  level: levelSchema,
  behavior: behaviorSchema,
  rules: rulesSchema,
  /** Kept, and never read. */
  theme: z.unknown().optional(),
})

export interface Cell {
  x: number
  y: number
}

export interface Position extends Cell {
  t: number
}

export type Component = z.infer<typeof componentSchema>
export type Archetype = z.infer<typeof archetypeSchema>
export type Instance = z.infer<typeof instanceSchema>
export type Policy = z.infer<typeof policySchema>
export type Detection = z.infer<typeof detectionSchema>
export type Level = z.infer<typeof levelSchema>
export type Behavior = z.infer<typeof behaviorSchema>
export type Rules = z.infer<typeof rulesSchema>
export type Pack = z.infer<typeof packSchema>

const scriptSchema = z.array(positionSchema)

/** Every point that a policy names. A script is never run, so its points may be unreadable: then there are none. */
export function pointsOf(policy: Policy): (Cell & { t?: number })[] | undefined {
  if (policy.kind === 'ScriptedTimeline') return scriptSchema.safeParse(policy.points).data
  return policy.kind === 'Static' ? [] : policy.path.map(({ x, y }) => ({ x, y }))
}

/** Looks a name up without finding what every object inherits, such as `constructor`. */
export function entryOf<T>(table: Record<string, T> | undefined, name: string | undefined): T | undefined {
  return table && name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined
}

/** The game loads no pack without a theme. */
export const PLAIN_THEME = { schemaVersion: 1, id: 'plain', iconPackId: 'default-mono', cssVars: {} }
