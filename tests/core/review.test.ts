import fc from 'fast-check'
import { expect, test } from 'vitest'
import { overrideStatus } from '#core/override-status'
import { unwrap } from '#core/result'
import { obstacleTo, perform, resolveTier } from '#core/standing'
import { hill, toyRubric } from './toy-game'

const evidence = [{ title: 'Playtest', text: 'Nine in ten fall.' }]
const claim = (fields) => ({ game: 'hills', itemId: 'a', note: 'Icy', evidence, ...fields })
const act = (kind, by, at = '2026-01-01T00:00:00Z') => ({ kind, by, at, comment: 'Because' })

/** An easy hill that claims a tier. A step is an act, or a change to the claim. */
function after(tier, ...steps) {
  return steps.reduce(
    (now, step) =>
      resolveTier({
        ...now,
        record: Array.isArray(step) ? unwrap(perform(now, act(...step))) : { ...now.record, ...step },
      }),
    hill('a', 10, { record: claim({ tier }) }),
  )
}

const ASK = ['requested', 'Ann']
const WITHDRAW = ['withdrawn', 'Ann']
const [APPROVE, SEND_BACK, REJECT] = ['approved', 'changes-requested', 'rejected'].map((kind) => [kind, 'Bo'])
const REWORD = { note: 'Windy' }

test.each([
  ['hard', [], 'Needs an approval'],
  ['hard', [{ note: '' }], 'Needs a note'],
  ['brutal', [], 'Unknown tier'],
  ['hard', [ASK], 'Waiting for review'],
  ['hard', [ASK, SEND_BACK, APPROVE], 'In effect, approved'],
  ['hard', [ASK, REJECT, APPROVE], 'In effect, approved'],
  ['hard', [ASK, APPROVE, SEND_BACK], 'Changes requested'],
  ['hard', [ASK, SEND_BACK, ['approved', 'Cy']], 'Changes requested'],
  ['hard', [ASK, ['rejected', 'Cy'], SEND_BACK, APPROVE], 'Rejected'],
  ['hard', [ASK, APPROVE, REWORD], 'Needs a new review'],
  ['hard', [ASK, SEND_BACK, REWORD], 'Needs an approval'],
  ['hard', [ASK, REJECT, { tier: 'expert' }], 'Needs an approval'],
  ['hard', [ASK, REJECT, { tier: 'normal' }], 'In effect'],
  ['hard', [ASK, WITHDRAW], 'Withdrawn'],
  ['normal', [ASK], 'In effect, under review'],
  ['normal', [ASK, APPROVE, REWORD], 'In effect'],
  ['normal', [ASK, REJECT], 'Rejected'],
  ['normal', [ASK, REJECT, REWORD], 'In effect'],
  ['normal', [ASK, REJECT, { evidence: [] }], 'In effect'],
  ['normal', [ASK, REJECT, REWORD, { note: 'Icy' }], 'Rejected'],
  ['normal', [ASK, REJECT, REWORD, ASK], 'In effect, under review'],
  ['normal', [ASK, REJECT, REWORD, ASK, APPROVE, { note: 'Icy' }], 'Rejected'],
  ['hard', [ASK, REJECT, REWORD], 'Needs an approval'],
  ['normal', [ASK, REJECT, ASK], 'Waiting for review'],
  ['normal', [ASK, REJECT, ASK, WITHDRAW], 'Rejected'],
  ['normal', [ASK, REJECT, SEND_BACK], 'In effect, changes requested'],
])('a claim of %s after %j reads “%s”', (tier, steps, label) => {
  const standing = after(tier, ...steps)
  expect([overrideStatus(standing).label, standing.inEffect]).toEqual([label, label.startsWith('In effect')])
})

test('an override that needs no approval says why it outlasts a stale one', () => {
  expect(overrideStatus(after('normal', ASK, APPROVE, REWORD)).reason).toBe(
    'Ramps and the game use the authored tier. It needs no approval. The approval by Bo was for an earlier version: since then, the note changed.',
  )
})

test('a changed claim still says that it was once rejected', () => {
  expect(overrideStatus(after('normal', ASK, REJECT, REWORD)).reason).toBe(
    'Ramps and the game use the authored tier. It needs no approval. Bo rejected an earlier version: since then, the note changed.',
  )
})

test('only its author withdraws a request, and nobody gives the same answer twice', () => {
  expect(obstacleTo(after('hard', ASK), act('withdrawn', 'Bo'))).toMatch(/Only Ann/)
  expect(obstacleTo(after('hard', ASK, APPROVE), act('approved', 'bo'))).toMatch(/your answer already/)
})

test('an answer replaces the last one even if the reviewer’s clock has gone back', () => {
  expect(after('hard', ASK, [...REJECT, '2026-05-01T00:00:00Z'], APPROVE).status).toBe('approved')
})

test('a new model does not let an author approve what a friend submits again', () => {
  const { record } = after('hard', ASK, WITHDRAW)
  const later = hill('a', 10, { record, rubric: toyRubric({ modelVersion: 'v2' }) })
  const again = resolveTier({ ...later, record: unwrap(perform(later, act('requested', 'Friend'))) })
  expect(obstacleTo(again, act('approved', 'Ann'))).toMatch(/own request/)
})

const TIERS = ['easy', 'normal', 'hard', 'expert']

/** The rules as the policy words them, with no shared code. Each event knows the `facts` that it was made on. */
function reference(events, now) {
  const person = ({ by }) => by.trim().toLowerCase()
  const same = (a, b) => ['height', 'tier', 'note'].every((field) => a[field] === b[field])
  const requests = events.filter(({ kind }) => kind === 'requested')
  const rounds = requests.map((request, at) => {
    const span = events.slice(events.indexOf(request), requests[at + 1] && events.indexOf(requests[at + 1]))
    const end = span.findIndex((event) => event.kind === 'withdrawn' && person(event) === person(request))
    const given = span
      .slice(0, end < 0 ? undefined : end)
      .filter(({ answers }) => answers === request.id)
      .filter(
        (event) => !requests.some((one) => person(one) === person(event) && same(one.facts, request.facts)),
      )
      .toSorted((a, b) => a.at.localeCompare(b.at))
    const kinds = given
      .filter((event) => event === given.findLast((one) => person(one) === person(event)))
      .map(({ kind }) => kind)
    const verdict = ['rejected', 'changes-requested', 'approved'].find((kind) => kinds.includes(kind))
    return { facts: request.facts, verdict, state: end < 0 ? (verdict ?? 'requested') : 'withdrawn' }
  })
  const last = rounds.at(-1)
  let status = last?.state ?? 'draft'
  if (last && !same(last.facts, now))
    status =
      status === 'approved' || (status === 'requested' && last.facts.tier === now.tier) ? 'stale' : 'draft'
  const ruling = rounds.findLast(
    ({ facts, verdict }) => same(facts, now) && /approved|rejected/.test(verdict),
  )
  const far = Math.abs(TIERS.indexOf(now.tier) - Math.floor(now.height / 25)) > 1
  return { status, inEffect: far ? status === 'approved' : ruling?.verdict !== 'rejected' }
}

test('any history, even a forged or shuffled one, has the status and the effect that the policy gives it', () => {
  const rubrics = [toyRubric(), toyRubric({ modelVersion: 'v2' })]
  const mostly = (usual, ...others) => fc.constantFrom(usual, usual, usual, usual, usual, ...others)
  const someFacts = fc.record({
    height: mostly(10, 30),
    tier: mostly('hard', 'normal', 'normal', 'normal'),
    note: mostly('Icy', 'Windy'),
    model: fc.nat(1),
  })
  const step = fc.record({
    kind: fc.constantFrom(
      'requested',
      'approved',
      'approved',
      'rejected',
      'changes-requested',
      'withdrawn',
      'commented',
    ),
    by: fc.constantFrom('Ann', 'Bo', ' bo', 'Cy'),
    day: fc.integer({ min: 1, max: 4 }),
    back: mostly(1, 2),
    facts: someFacts,
  })
  const standingOn = ({ height, model, ...fields }, history) =>
    hill('a', height, { rubric: rubrics[model], record: claim({ ...fields, history }) })
  const basisOn = (facts) => unwrap(perform(standingOn(facts, []), act(...ASK))).history[0].basis
  const labels = new Set()
  fc.assert(
    fc.property(fc.array(step, { maxLength: 14, size: 'max' }), someFacts, (steps, now) => {
      const events = []
      for (const [id, { kind, by, day, back, facts }] of steps.entries()) {
        const event = { id: `${id}`, kind, by, at: `2026-01-0${day}T00:00:00Z` }
        const request = events.filter((one) => one.kind === 'requested').at(-back)
        if (kind === 'requested') events.push({ ...event, facts, basis: basisOn(facts) })
        else if (kind === 'withdrawn' || kind === 'commented') events.push(event)
        else events.push({ ...event, answers: request?.id, basis: request?.basis })
      }
      const standing = standingOn(now, events)
      expect({ status: standing.review.status, inEffect: standing.inEffect }).toEqual(reference(events, now))
      const { label, reason } = overrideStatus(standing)
      expect([label.startsWith('In effect'), !reason.startsWith('Not in effect')]).toEqual([
        standing.inEffect,
        standing.inEffect,
      ])
      if (standing.inEffect) expect(label).not.toMatch(/rejected|stale|out of date/i)
      labels.add(label)
    }),
    { seed: 16, numRuns: 1500 },
  )
  expect(labels.size, [...labels].join()).toBe(10)
})

test('a history ten times as long is read ten times as often, and no more', () => {
  const {
    history: [request, answer],
  } = after('hard', ASK, SEND_BACK).record
  function readsOf(length) {
    let reads = 0
    const counted = (event) => new Proxy(event, { get: (target, field) => (reads++, target[field]) })
    const history = Array.from({ length }, (_, at) =>
      counted(
        at % 2 ? { ...answer, answers: `${at - 1}`, by: `Reviewer ${at}` } : { ...request, id: `${at}` },
      ),
    )
    expect(hill('a', 10, { record: claim({ tier: 'hard', history }) }).status).toBe('changes-requested')
    return reads
  }
  expect(readsOf(1000) / readsOf(100)).toBeLessThan(11)
})
