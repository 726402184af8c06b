import fc from 'fast-check'
import { expect, test } from 'vitest'
import { itemFindings } from '#core/item-findings'
import { unwrap } from '#core/result'
import { resolveTier, obstacleTo, perform } from '#core/standing'
import { hill, toyRubric } from './toy-game'

const evidence = [{ title: 'Playtest', text: 'Nine in ten fall.' }]
const claim = (tier, fields) => ({ game: 'hills', itemId: 'a', tier, note: 'Icy', ...fields })
const codes = (standing) => itemFindings(standing).map(({ code }) => code)
const act = (kind, by) => ({ kind, by, at: '2026-01-01T00:00:00Z', comment: 'Because' })
const after = (standing, ...acts) =>
  acts.reduce(
    (now, [kind, by]) => resolveTier({ ...now, record: unwrap(perform(now, act(kind, by))) }),
    standing,
  )
const ASK = ['requested', 'Author']
const APPROVE = ['approved', 'Reviewer']
const far = (fields) => hill('a', 10, { record: claim('hard', { evidence }), ...fields })

test.each([
  ['no override', undefined, 'easy', []],
  ['no tiers and a note', claim('easy'), 'easy', []],
  ['one tier and a note', claim('normal'), 'normal', []],
  ['one tier and a blank note', claim('normal', { note: ' \n' }), 'easy', ['override/note-required']],
  ['two tiers without review', claim('hard', { evidence }), 'easy', ['override/review-required']],
  [
    'two tiers and no note',
    claim('hard', { note: '' }),
    'easy',
    ['override/note-required', 'override/review-required'],
  ],
  ['a tier that is not on the ladder', claim('brutal'), 'easy', ['override/unknown-tier']],
  ['a removed override', claim('normal', { removed: true }), 'easy', []],
])('%s', (_, record, tier, expected) => {
  const standing = hill('a', 10, { record })
  expect([standing.effectiveTier, codes(standing)]).toEqual([tier, expected])
})

test('the bar for review comes from the model', () => {
  const under = (override, tier) => hill('a', 10, { record: claim(tier), rubric: toyRubric({ override }) })
  expect(under({ noteRequiredMaxDelta: 2, reviewRequiredAboveDelta: 2 }, 'hard').effectiveTier).toBe('hard')
  expect(under({ reviewRequiredAboveDelta: 2 }, 'hard').missing).toEqual(['evidence'])
  expect(codes(under({ noteRequiredMaxDelta: 0 }, 'normal'))).toEqual(['override/evidence-required'])
  const proven = {
    record: claim('normal', { evidence }),
    rubric: toyRubric({ override: { noteRequiredMaxDelta: 0 } }),
  }
  expect(hill('a', 10, proven).effectiveTier).toBe('normal')
  expect(under({ reviewRequiredAboveDelta: 0 }, 'normal').missing).toEqual(['evidence', 'approval'])
  expect(under({ requireEvidenceForReview: false }, 'hard').missing).toEqual(['approval'])
})

test('two tiers take a request with evidence, and someone else’s approval', () => {
  expect(obstacleTo(hill('a', 10, { record: claim('hard') }), act(...ASK))).toMatch(/evidence/)
  expect(obstacleTo(far(), act(...APPROVE))).toMatch(/no open request/)
  expect(obstacleTo(after(far(), ASK), act('approved', ' AUTHOR'))).toMatch(/own request/)
  expect(
    obstacleTo(
      after(far(), ASK, ['withdrawn', 'Author'], ['requested', 'Friend']),
      act('approved', 'Author'),
    ),
  ).toMatch(/own request/)
  expect(after(far(), ASK).effectiveTier).toBe('easy')
  expect(after(far(), ASK, APPROVE)).toMatchObject({ effectiveTier: 'hard', status: 'approved' })
})

test('an approval written into the history by its own requester does not count', () => {
  const { record } = after(far(), ASK, APPROVE)
  const history = record.history.map((event) => ({ ...event, by: 'Author' }))
  expect(far({ record: { ...record, history } })).toMatchObject({ status: 'requested', inEffect: false })
})

test.each([
  ['the content', (record) => far({ record, content: { height: 10, flag: true } })],
  ['the measured tier (easy to normal)', (record) => far({ record, measured: { tier: 'normal' } })],
  ['the authored tier (hard to expert)', (record) => far({ record: { ...record, tier: 'expert' } })],
  ['the note', (record) => far({ record: { ...record, note: 'Windy' } })],
  ['the evidence', (record) => far({ record: { ...record, evidence: [...evidence, ...evidence] } })],
])('an approval goes stale with %s', (change, changed) => {
  const standing = changed(after(far(), ASK, APPROVE).record)
  expect([standing.status, standing.review.changes]).toEqual(['stale', [change]])
})

test('an approval outlasts a model that leaves the measured tier alone, and counts once that is known', () => {
  const standing = far({
    record: after(far(), ASK, APPROVE).record,
    rubric: toyRubric({ modelVersion: 'v2' }),
  })
  expect(standing).toMatchObject({ status: 'approved', inEffect: true })
  expect(resolveTier({ ...standing, rating: undefined })).toMatchObject({
    status: 'approved',
    inEffect: false,
  })
})

test('a rejection ends a one-tier override until it is approved or changed, whatever its author resubmits or withdraws', () => {
  const rejected = after(hill('a', 10, { record: claim('normal') }), ASK, ['rejected', 'Reviewer'])
  expect([rejected.effectiveTier, codes(rejected)]).toEqual(['easy', ['override/rejected']])
  const reworded = hill('a', 10, { record: { ...rejected.record, note: 'Reworded' } })
  expect([reworded.effectiveTier, reworded.status, codes(reworded)]).toEqual(['normal', 'draft', []])
  expect(hill('a', 11, { record: rejected.record }).inEffect).toBe(true)
  const remodelled = hill('a', 10, { record: rejected.record, rubric: toyRubric({ modelVersion: 'v2' }) })
  expect(remodelled.inEffect).toBe(false)
  expect(after(rejected, ASK, ['withdrawn', 'Author']).inEffect).toBe(false)
  expect(after(rejected, ASK, APPROVE).inEffect).toBe(true)
})

test('on the main track a generated item needs both an approval and a new class', () => {
  const record = claim('normal', { onGenerated: true })
  const generated = hill('a', 10, { record, class: 'generated', onMain: true })
  const hybrid = (held) => hill('a', 10, { record: held, class: 'hybrid', onMain: true })
  expect(hill('a', 10, { record, class: 'generated' }).inEffect).toBe(true)
  expect(after(generated, ASK, APPROVE).missing).toEqual(['reclassification'])
  expect(codes(hybrid(record))).toEqual(['override/review-required'])
  expect(hybrid(after(generated, ASK, APPROVE).record).inEffect).toBe(true)
})

test.each([
  ['a label without an override', { stored: { tier: 'hard' } }, ['manifest/stale']],
  ['a stored score', { stored: { tier: 'easy', score: 11 } }, ['manifest/stale']],
  ['a stored model version', { stored: { modelVersion: 'v0' } }, ['manifest/stale']],
  ['fresh labels', { stored: { tier: 'easy', score: 10, modelVersion: 'v1' } }, []],
  [
    'the label of an override',
    { stored: { tier: 'normal', source: 'authored-override' }, record: claim('normal') },
    [],
  ],
  ['an unused focus', { focus: ['ice'] }, ['item/focus-unused']],
  ['an invalid item', { measured: { verdict: 'invalid' } }, ['item/invalid']],
  ['an unsolvable item', { measured: { verdict: 'unsolvable' } }, ['item/unsolvable']],
  ['an undecided item', { measured: { verdict: 'undecided' }, stored: { score: 3 } }, ['item/undecided']],
  ['an item that waits', { measured: null, stored: { score: 3 }, record: claim('expert') }, []],
])('findings for %s', (_, fields, expected) => {
  expect(codes(hill('a', 10, fields))).toEqual(expected)
})

test('no sequence of edits and review events lets an override that needs approval take effect without a current one', () => {
  const rubrics = [toyRubric(), toyRubric({ modelVersion: 'v2' })]
  const edit = fc.oneof(
    fc.record({ height: fc.constantFrom(10, 11, 30, 90) }),
    fc.record({ model: fc.nat(1) }),
    fc.record({ tier: fc.constantFrom('normal', 'hard', 'expert') }),
    fc.record({ note: fc.constantFrom('', 'Icy', 'Windy') }),
    fc.record({ evidence: fc.constantFrom([], evidence, [{ title: 'Trace', text: 'Up' }]) }),
  )
  const kind = fc.constantFrom(
    'requested',
    'requested',
    'approved',
    'approved',
    'approved',
    'rejected',
    'changes-requested',
    'withdrawn',
    'commented',
  )
  const event = fc.record({ kind, by: fc.constantFrom('Ann', 'ann ', 'Bo', 'Cy') })
  let approvedSteps = 0
  fc.assert(
    fc.property(fc.array(fc.oneof(edit, event, event), { maxLength: 30, size: 'max' }), (steps) => {
      let facts = { height: 10, model: 0, tier: 'expert', note: 'Icy', evidence }
      let history = []
      let askedFacts
      let answers = {}
      const now = () =>
        hill('a', facts.height, {
          rubric: rubrics[facts.model],
          record: claim(facts.tier, { ...facts, history }),
        })
      const bound = () => JSON.stringify({ ...facts, model: undefined })
      for (const step of steps) {
        const done = step.kind && perform(now(), act(step.kind, step.by))
        if (!step.kind) facts = { ...facts, ...step }
        else if (done.ok) {
          expect(done.value.history.slice(0, -1)).toEqual(history)
          history = done.value.history
          const name = step.by.trim().toLowerCase()
          if (step.kind === 'requested' || step.kind === 'withdrawn') [askedFacts, answers] = [bound(), {}]
          else if (step.kind !== 'commented') answers[name] = step.kind
        }
        const delta = Math.abs(
          ['easy', 'normal', 'hard', 'expert'].indexOf(facts.tier) - Math.floor(facts.height / 25),
        )
        if (delta < 2) continue
        const given = [...new Set(Object.values(answers))]
        expect(now().inEffect).toBe(given.join() === 'approved' && askedFacts === bound())
        approvedSteps += Number(now().inEffect)
      }
    }),
    { seed: 6, numRuns: 300 },
  )
  expect(approvedSteps).toBeGreaterThan(100)
})
