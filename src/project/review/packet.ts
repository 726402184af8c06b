import * as z from 'zod'
import { findGame, type Catalogue } from '#core/game'
import { itemSchema } from '#core/item'
import { isJsonObject } from '#core/json'
import { modelSchema } from '#core/model'
import { overrideSchema } from '#core/override'
import { rubricOf, type Rating, type Rubric } from '#core/rating'
import { fail, ok, type Problem, type Result } from '#core/result'
import { isDecision, reviewEventSchema, type ReviewEvent } from '#core/review'
import { parseWith } from '#core/schema'
import { resolveTier, type Standing } from '#core/standing'
import { figuresOf, itemFiguresSchema } from '../item-figures'
import { projectName, type Project, type Ratings } from '../project'
import { effectSchema, effectsOf } from './effects'
import { PACKET_FORMAT } from './recognise'

const PACKET_VERSION = 1
/** It added bundles. A request or a decision is the same as before, alone or in a bundle. */
const BUNDLE_VERSION = 2
export const MAX_PACKETS = 1000

const envelope = { format: z.literal(PACKET_FORMAT), version: z.literal(PACKET_VERSION) }

/** All that a reviewer needs, so that it opens in a browser that has never seen the project. */
const requestSchema = z.looseObject({
  ...envelope,
  kind: z.literal('request'),
  project: z.string(),
  gameType: z.string(),
  onMain: z.boolean(),
  override: overrideSchema,
  /** As the author's studio found them: the other items of the tracks do not travel. */
  effects: z.array(effectSchema),
  /** How players did on the item, if the author has a playtest of it. */
  observed: itemFiguresSchema.optional(),
  item: itemSchema,
  model: modelSchema,
})

const decisionSchema = z.looseObject({
  ...envelope,
  kind: z.literal('decision'),
  project: z.string(),
  game: z.string(),
  itemId: z.string(),
  itemName: z.string(),
  events: z.array(reviewEventSchema).min(1),
})

const packetSchema = z.discriminatedUnion('kind', [requestSchema, decisionSchema])

const bundleOf = <Entry extends z.ZodType>(entry: Entry) =>
  z.looseObject({
    format: envelope.format,
    version: z.literal(BUNDLE_VERSION),
    kind: z.literal('bundle'),
    packets: z.array(entry).min(1).max(MAX_PACKETS),
  })

export const reviewFileSchema = z.discriminatedUnion('kind', [
  requestSchema,
  decisionSchema,
  bundleOf(packetSchema),
])

export type RequestPacket = z.infer<typeof requestSchema>
export type DecisionPacket = z.infer<typeof decisionSchema>
export type Packet = RequestPacket | DecisionPacket

const HEAD = { format: PACKET_FORMAT, version: PACKET_VERSION } as const

export function requestPacket(
  project: Project,
  ratings: Ratings,
  standing: Standing,
): RequestPacket | undefined {
  const { item, override, rubric, onMain } = standing
  if (!override) return undefined
  const { game, id, name, tags, focus, content } = item
  return {
    ...HEAD,
    kind: 'request',
    project: projectName(project),
    gameType: rubric.game.id,
    onMain,
    override,
    effects: effectsOf(project, ratings, standing),
    observed: figuresOf(project, item),
    item: { game, id, name, order: 0, class: item.class, tags, focus, content },
    model: rubric.model,
  }
}

/** What a reviewer may add to a history. A request or a withdrawal is the author's, and never arrives this way. */
export function isReply({ kind }: ReviewEvent): boolean {
  return kind === 'commented' || isDecision(kind)
}

/** The replies since the latest request, if there are any. */
export function decisionPacket({ project, item, override }: RequestPacket): DecisionPacket | undefined {
  const history = override.history ?? []
  const events = history.slice(history.findLastIndex(({ kind }) => kind === 'requested') + 1).filter(isReply)
  if (events.length === 0) return undefined
  return { ...HEAD, kind: 'decision', project, game: item.game, itemId: item.id, itemName: item.name, events }
}

const outlineSchema = z.looseObject({ format: envelope.format, version: z.int().min(1) })

/** What a file or a link holds: one packet alone, and more as a bundle. */
export function bundled(packets: readonly Packet[]): unknown {
  if (packets.length === 1) return packets[0]
  return { format: PACKET_FORMAT, version: BUNDLE_VERSION, kind: 'bundle', packets }
}

/** Whatever could be read, and why the rest could not. */
export interface Delivery {
  packets: Packet[]
  problems: Problem[]
}

export function undelivered(...problems: Problem[]): Delivery {
  return { packets: [], problems }
}

export function joinDeliveries(deliveries: readonly Delivery[]): Delivery {
  return {
    packets: deliveries.flatMap(({ packets }) => packets),
    problems: deliveries.flatMap(({ problems }) => problems),
  }
}

/** The inverse of `bundled`. Each packet of a bundle is read by itself, so that a bad one hides no other. */
export function parseBundle(catalogue: Catalogue, json: unknown): Delivery {
  const read = (entry: unknown, path?: string): Delivery => {
    const packet = parsePacket(catalogue, entry)
    if (packet.ok) return { packets: [packet.value], problems: [] }
    const placed = (place?: string) => [path, place].filter(Boolean).join('.') || undefined
    return undelivered(...packet.problems.map((problem) => ({ ...problem, place: placed(problem.place) })))
  }
  if (!isJsonObject(json) || json.kind !== 'bundle' || json.version !== BUNDLE_VERSION) return read(json)
  const bundle = parseWith(bundleOf(z.unknown()), json)
  if (!bundle.ok) return undelivered(...bundle.problems)
  return joinDeliveries(bundle.value.packets.map((entry, at) => read(entry, `packets[${at}]`)))
}

export function parsePacket(catalogue: Catalogue, json: unknown): Result<Packet> {
  const outline = parseWith(outlineSchema, json)
  if (!outline.ok) return fail({ cause: 'This is not a review request or decision' })
  if (outline.value.version > PACKET_VERSION) {
    return fail({
      cause: 'This was made by a newer version of the studio',
      fix: 'Update the studio, then open it again.',
    })
  }
  const packet = parseWith(packetSchema, json)
  if (!packet.ok || packet.value.kind === 'decision') return packet
  const game = findGame(catalogue, packet.value.gameType)
  if (!game) return fail({ place: 'gameType', cause: `This studio has no game "${packet.value.gameType}"` })
  const checked = parseWith(z.object({ model: game.modelSchema }), packet.value)
  return checked.ok ? ok({ ...packet.value, model: checked.value.model }) : checked
}

/** Only for a packet that `parsePacket` or `requestPacket` gave, whose game is known. */
export function rubricOfRequest(catalogue: Catalogue, { gameType, model }: RequestPacket): Rubric {
  return rubricOf(findGame(catalogue, gameType)!, model)
}

/** The request as it stands under the reviewer's own measurement. */
export function standingOfRequest(
  catalogue: Catalogue,
  packet: RequestPacket,
  rating: Rating | undefined,
): Standing {
  const { item, override, onMain } = packet
  return resolveTier({ item, rating, rubric: rubricOfRequest(catalogue, packet), record: override, onMain })
}
