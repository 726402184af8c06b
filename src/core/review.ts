import * as z from 'zod'
import { hashOf } from './hash'

const DECISIONS = ['approved', 'rejected', 'changes-requested'] as const
const STRICTEST_FIRST: readonly Decision[] = ['rejected', 'changes-requested', 'approved']

/** All that a request or a decision is about. The parts are kept apart so that a change can be named. */
const basisSchema = z.looseObject({
  /** `content`, `rules`, `model` and `evidence` are hashes. */
  content: z.string(),
  /** Only for a game whose rules the designer gives. They decide what the content means, so they count as it does. */
  rules: z.string().optional(),
  /** Only a record: a model counts through the tier that it measures. */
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
  /** ISO 8601. Clocks differ, so it orders only one reviewer's own answers. Otherwise the history's order counts. */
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
  /** Each reviewer's latest answer to that request. */
  answers: ReviewEvent[]
  /** The strictest of them. */
  decision?: ReviewEvent
  /** The rejection of the claim as it now stands, until an approval lifts it. Submitting it again does not. */
  rejection?: ReviewEvent
  /** What has changed since the decision, or failing one since the request, as phrases. */
  changes: string[]
}

export function isDecision(kind: EventKind): kind is Decision {
  return DECISIONS.some((decision) => decision === kind)
}

/**
 * Reads a history against the present, in time linear in its length. It trusts no event, since histories are merged
 * and can be edited by hand.
 */
export function reviewOf(history: readonly ReviewEvent[], now: Basis, measured: boolean): Review {
  const requestersOf = requestersIn(history)
  const answers = new Map<string, ReviewEvent>()
  let asked: ReviewEvent | undefined
  let requesters: ReadonlySet<string> = new Set()
  let author: string | undefined
  let withdrawn = false
  let rejection: ReviewEvent | undefined

  function settle(): ReviewEvent | undefined {
    const decision = strictestOf([...answers.values()])
    const isFinal = decision !== undefined && decision.kind !== 'changes-requested'
    if (isFinal && changesSince(decision.basis, now, measured).length === 0)
      rejection = decision.kind === 'rejected' ? decision : undefined
    return decision
  }

  for (const event of history) {
    if (event.kind === 'commented') continue
    const name = plainName(event.by)
    if (event.kind === 'requested' || (event.kind === 'withdrawn' && name === author)) {
      settle()
      answers.clear()
      withdrawn = event.kind === 'withdrawn'
      if (!withdrawn) [asked, author, requesters] = [event, name, requestersOf(event)]
    } else if (isDecision(event.kind) && asked && !withdrawn && event.answers === asked.id) {
      // Files can be merged in any order, so the answer that arrives last may be the older one.
      if (!requesters.has(name) && !isBefore(event, answers.get(name))) answers.set(name, event)
    }
  }
  const decision = settle()
  const bound = decision ?? asked
  const changes = bound ? changesSince(bound.basis, now, measured) : []
  let status: ReviewStatus = withdrawn ? 'withdrawn' : asked ? 'requested' : 'draft'
  if (decision && isDecision(decision.kind)) status = decision.kind
  if (changes.length > 0) {
    // A changed claim starts with no status, but an approval or a request that it has outrun must be seen to lapse.
    const lapses = status === 'approved' || (status === 'requested' && bound?.basis?.tier === now.tier)
    status = lapses ? 'stale' : 'draft'
  }
  const request = withdrawn ? undefined : asked
  return { status, request, answers: [...answers.values()], decision, rejection, changes }
}

function strictestOf(answers: readonly ReviewEvent[]): ReviewEvent | undefined {
  const strictest = STRICTEST_FIRST.find((kind) => answers.some((answer) => answer.kind === kind))
  return answers.findLast(({ kind }) => kind === strictest)
}

function isBefore(event: Pick<ReviewEvent, 'at'>, other: ReviewEvent | undefined): other is ReviewEvent {
  return other !== undefined && Date.parse(event.at) < Date.parse(other.at)
}

/** Gives the plain names of whoever made a request, or another for the same claim under any model. */
function requestersIn(history: readonly ReviewEvent[]): (request: ReviewEvent) => ReadonlySet<string> {
  const claimOf = ({ basis }: ReviewEvent) =>
    JSON.stringify([basis?.content, basis?.tier, basis?.note, basis?.evidence])
  const names = new Map<string, Set<string>>()
  for (const event of history) {
    if (event.kind !== 'requested') continue
    const claim = claimOf(event)
    names.set(claim, (names.get(claim) ?? new Set<string>()).add(plainName(event.by)))
  }
  return (request) => names.get(claimOf(request)) ?? new Set()
}

/** A name as it is compared: without letter case or spaces. */
export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()
}

export function sameName(a: string, b: string): boolean {
  return plainName(a) === plainName(b)
}

function changesSince(then: Basis | undefined, now: Basis, measured: boolean): string[] {
  if (!then) return ['everything']
  const moved = (what: string, from = 'none', to = 'none') => from !== to && `${what} (${from} to ${to})`
  return [
    then.content !== now.content && 'the content',
    then.rules !== now.rules && 'the rules',
    // While an item waits to be measured no override counts, so nothing is lost by waiting to see.
    measured && moved('the measured tier', then.measuredTier, now.measuredTier),
    moved('the authored tier', then.tier, now.tier),
    then.note !== now.note && 'the note',
    then.evidence !== now.evidence && 'the evidence',
  ].filter((phrase) => phrase !== false)
}

/** Whether a request stands as it was made, so that a reviewer can answer it, or answer it again. */
export function isOpenToAnswers({ request, changes }: Review): boolean {
  return request !== undefined && changes.length === 0
}

/** Why the state of the review does not allow this act, if it does not. */
export function refusalOf(
  history: readonly ReviewEvent[],
  review: Review,
  act: Omit<Act, 'at'>,
): string | undefined {
  const { status, request } = review
  const saysNothing = !act.comment?.trim()
  if (plainName(act.by) === '') return 'Type your name first.'
  if (act.kind === 'commented') return saysNothing ? 'Write the comment first.' : undefined
  if (act.kind === 'withdrawn') {
    if (!request) return 'There is no request to withdraw.'
    return sameName(request.by, act.by) ? undefined : `Only ${request.by}, who made it, can withdraw it.`
  }
  if (act.kind === 'requested') {
    if (status === 'requested') return 'This request is already waiting for a reviewer.'
    return status === 'approved' ? 'This override is already approved.' : undefined
  }
  if (!request) return 'There is no open request to decide.'
  if (!isOpenToAnswers(review)) return 'This request is out of date. Its author must submit it again.'
  if (requestersIn(history)(request).has(plainName(act.by))) return 'Nobody decides their own request.'
  if (answerBy(review, act.by)?.kind === act.kind) return 'That is your answer already.'
  return act.kind !== 'approved' && saysNothing
    ? 'Say why in a comment, so that the author can act.'
    : undefined
}

export function answerBy({ answers }: Review, name: string): ReviewEvent | undefined {
  return answers.find(({ by }) => sameName(by, name))
}

export function eventOf(act: Act, review: Review, now: Basis, history: readonly ReviewEvent[]): ReviewEvent {
  const comment = act.comment?.trim()
  const replaced = isDecision(act.kind) ? answerBy(review, act.by) : undefined
  const fields = {
    kind: act.kind,
    by: act.by.trim(),
    // A clock that runs behind must not date an answer before the one that it replaces.
    at: isBefore(act, replaced) ? replaced.at : act.at,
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
