import * as z from 'zod'
import { hashOf } from './hash'
import { sameJson } from './json'

const DECISIONS = ['approved', 'rejected', 'changes-requested'] as const

/** All that a request or a decision is about. The parts are kept apart so that a change can be named. */
const basisSchema = z.looseObject({
  /** `content`, `rules`, `model` and `evidence` are hashes. */
  content: z.string(),
  /** Only for a game whose rules the designer gives. */
  rules: z.string().optional(),
  model: z.string(),
  evidence: z.string(),
  modelVersion: z.string(),
  measuredTier: z.string().optional(),
  tier: z.string(),
  note: z.string(),
})

export const reviewEventSchema = z.looseObject({
  /** A hash of the rest, so that an event has the same id on every machine and branch. */
  id: z.string(),
  kind: z.enum(['requested', ...DECISIONS, 'withdrawn', 'commented']),
  by: z.string(),
  /** ISO 8601. It is only shown: clocks differ, so the order of the history is what counts. */
  at: z.string(),
  comment: z.string().optional(),
  basis: basisSchema.optional(),
  /** For a decision, the id of the request that it answers. */
  answers: z.string().optional(),
})

export type Basis = z.infer<typeof basisSchema>
export type ReviewEvent = z.infer<typeof reviewEventSchema>
export type EventKind = ReviewEvent['kind']
export type Decision = (typeof DECISIONS)[number]
export type ReviewStatus = 'draft' | 'requested' | Decision | 'withdrawn' | 'stale'

/** Who does what, and when. */
export type Act = Pick<ReviewEvent, 'kind' | 'by' | 'at' | 'comment'>

export interface Review {
  status: ReviewStatus
  /** The latest request, unless it was withdrawn. */
  request?: ReviewEvent
  /** The answer to that request. */
  decision?: ReviewEvent
  /** The rejection of this authored tier, until an approval lifts it. Rewording the note does not. */
  rejection?: ReviewEvent
  /** What has changed since the decision, or failing one since the request, as phrases. */
  changes: string[]
}

export function isDecision(kind: EventKind): kind is Decision {
  return DECISIONS.some((decision) => decision === kind)
}

/** Reads a history against the present. It trusts no event, since histories are merged and can be edited by hand. */
export function reviewOf(history: readonly ReviewEvent[], now: Basis, measured: boolean): Review {
  let status: ReviewStatus = 'draft'
  let request: ReviewEvent | undefined
  let decision: ReviewEvent | undefined
  let rejection: ReviewEvent | undefined
  for (const event of history) {
    if (event.kind === 'requested' || event.kind === 'withdrawn') {
      status = event.kind
      request = event.kind === 'requested' ? event : undefined
      decision = undefined
    } else if (isDecision(event.kind) && request && event.answers === request.id) {
      if (isRequester(history, request, event.by) || !outranks(event, decision)) continue
      status = event.kind
      decision = event
      if (event.basis?.tier !== now.tier) continue
      if (event.kind === 'rejected') rejection = event
      if (event.kind === 'approved') rejection = undefined
    }
  }
  const bound = decision ?? request
  const changes = bound ? changesSince(bound.basis, now, measured) : []
  if (changes.length > 0 && (status === 'approved' || status === 'requested')) status = 'stale'
  return { status, request, decision, rejection, changes }
}

/** When reviewers disagree the strictest answer stands, so the order in which answers arrive does not matter. */
function outranks(event: ReviewEvent, standing: ReviewEvent | undefined): boolean {
  const strictness: EventKind[] = ['approved', 'changes-requested', 'rejected']
  return !standing || strictness.indexOf(event.kind) >= strictness.indexOf(standing.kind)
}

/** Whoever made this request, or an earlier one for the very same thing. */
function isRequester(history: readonly ReviewEvent[], request: ReviewEvent, name: string): boolean {
  return history.some(
    ({ kind, by, basis }) => kind === 'requested' && sameName(by, name) && sameJson(basis, request.basis),
  )
}

function sameName(a: string, b: string): boolean {
  const plain = (name: string) =>
    name
      .normalize('NFKC')
      .replace(/[\s\p{Cf}]/gu, '')
      .toLowerCase()
  return plain(a) === plain(b)
}

function changesSince(then: Basis | undefined, now: Basis, measured: boolean): string[] {
  if (!then) return ['everything']
  const change = (what: string, from = 'none', to = 'none') =>
    from === to ? what : `${what} (${from} to ${to})`
  const tierMoved = measured && then.measuredTier !== now.measuredTier
  return [
    then.content !== now.content && 'the content',
    then.rules !== now.rules && 'the rules',
    // A model counts through the tier that it gives. It vouches for that while the item waits to be measured.
    !measured && then.model !== now.model && change('the model', then.modelVersion, now.modelVersion),
    tierMoved && change('the measured tier', then.measuredTier, now.measuredTier),
    then.tier !== now.tier && change('the authored tier', then.tier, now.tier),
    then.note !== now.note && 'the note',
    then.evidence !== now.evidence && 'the evidence',
  ].filter((phrase) => phrase !== false)
}

/** Why the state of the review does not allow this act, if it does not. */
export function refusalOf(
  history: readonly ReviewEvent[],
  review: Review,
  act: Omit<Act, 'at'>,
): string | undefined {
  const { status, request } = review
  const saysNothing = !act.comment?.trim()
  if (act.by.trim() === '') return 'Type your name first.'
  if (act.kind === 'commented') return saysNothing ? 'Write the comment first.' : undefined
  if (act.kind === 'withdrawn') return request ? undefined : 'There is no request to withdraw.'
  if (act.kind === 'requested') {
    if (status === 'requested') return 'This request is already waiting for a reviewer.'
    return status === 'approved' ? 'This override is already approved.' : undefined
  }
  if (status === 'stale') return 'This request is out of date. Its author must submit it again.'
  if (status !== 'requested' || !request) return 'There is no open request to decide.'
  if (isRequester(history, request, act.by)) return 'Nobody decides their own request.'
  return act.kind !== 'approved' && saysNothing
    ? 'Say why in a comment, so that the author can act.'
    : undefined
}

export function eventOf(act: Act, review: Review, now: Basis, history: readonly ReviewEvent[]): ReviewEvent {
  const comment = act.comment?.trim()
  const fields = {
    kind: act.kind,
    by: act.by.trim(),
    at: act.at,
    ...(comment && { comment }),
    ...((act.kind === 'requested' || isDecision(act.kind)) && { basis: now }),
    ...(isDecision(act.kind) && { answers: review.request?.id }),
  }
  return { id: hashOf([fields, history.at(-1)?.id]), ...fields }
}

/** The events that a history does not hold yet. Appending only these makes a second merge change nothing. */
export function unseenEvents(history: readonly ReviewEvent[], events: readonly ReviewEvent[]): ReviewEvent[] {
  const seen = new Set(history.map(({ id }) => id))
  return events.filter(({ id }) => !seen.has(id) && seen.add(id))
}
