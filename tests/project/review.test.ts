import fc from 'fast-check'
import { deflateSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { hashOfBytes } from '#core/hash'
import { seededRandom } from '#core/random'
import { rate } from '#core/rating'
import { unwrap } from '#core/result'
import { perform } from '#core/standing'
import { encodeText } from '#core/text'
import { applyMerges, planMerge, rampChangesOf, uncountedIn } from '#project/decisions'
import { applyEdit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { setContent } from '#project/edits/items'
import { putOverride, removeOverride, setOverride } from '#project/edits/overrides'
import { parseZip } from '#project/files/zip'
import { measureProject } from '#project/measure'
import { emptyProject, rubricIn } from '#project/project'
import { answerTo, receive, requestsIn } from '#project/review/inbox'
import {
  decisionPacket,
  parsePacket,
  requestPacket,
  rubricOfRequest,
  standingOfRequest,
} from '#project/review/packet'
import { repliesToActOn } from '#project/review/queue'
import { isReviewFile } from '#project/review/recognise'
import {
  makeReviewCode,
  makeReviewFile,
  MAX_FILE_BYTES,
  MAX_LINK_BYTES,
  MAX_LINK_CHARS,
  parseReviewCode,
  parseReviewFile,
} from '#project/review/transport'
import { standingOf } from '#project/standing'
import { drawPack } from '../games/levels/draw'
import { gameFolder, jsonIn } from './gameFolder'
import { open, save } from './openAndSave'

const KEY = 'levels:hall'
const edited = (project, edit) => applyEdit(project, edit).project
const act = (standing, kind, by, day = 1) =>
  unwrap(perform(standing, { kind, by, at: `2026-01-0${day}T00:00:00Z`, comment: 'Why not' }))
const causeOf = (result) => result.problems?.[0]?.cause

function only({ packets, problems }) {
  expect([packets.length, problems]).toEqual([1, []])
  return packets[0]
}

async function hall(project) {
  const item = project.items.get(KEY)
  return standingOf(project, item, (await measureProject(project))(item))
}

async function acted(project, kind) {
  const override = act(await hall(project), kind, 'Author')
  return edited(project, (draft) => putOverride(draft, override))
}

async function asReviewer(request) {
  const rubric = rubricOfRequest(catalogue, request)
  const engine = await rubric.game.loadEngine()
  return standingOfRequest(
    catalogue,
    request,
    rate(rubric, engine.measure(request.item.content, rubric.model)),
  )
}

async function answer(request, kind, by = 'Reviewer', day = 1) {
  const received = only(parseReviewCode(catalogue, unwrap(makeReviewCode([request]))))
  const decision = decisionPacket({ ...received, override: act(await asReviewer(received), kind, by, day) })
  return only(parseReviewFile(catalogue, unwrap(makeReviewFile([decision])).bytes))
}

async function merged(project, ...decisions) {
  const { merges, problems } = planMerge(project, await measureProject(project), decisions)
  expect(problems).toEqual([])
  return edited(project, (draft) => applyMerges(draft, merges))
}

const claim = {
  tier: 'hard',
  note: 'Dark',
  evidence: [{ title: 'Playtest', text: 'Nobody found the exit.' }],
}
const project = await acted(
  edited(open(gameFolder()), (draft) => setOverride(draft, KEY, claim)),
  'requested',
)
const request = requestPacket(project, await measureProject(project), await hall(project))
const approval = await answer(request, 'approved')

test('a request says what it would do to each track', () => {
  expect(request.effects).toMatchObject([
    {
      trackId: 'main',
      slot: 0,
      broken: [{ severity: 'error', message: expect.stringContaining('drops 2 tiers') }],
    },
  ])
})

test('an approval merges once, and reaches the game’s files only then', async () => {
  const approved = await merged(project, approval)
  expect((await merged(approved, approval)).overrides).toBe(approved.overrides)
  const labels = async (of) => {
    const files = await save(of)
    const [{ difficulty, difficultyMeta }] = jsonIn(files, 'index.json').packs
    return [
      difficulty,
      difficultyMeta.source,
      jsonIn(files, 'progression/index.json').tracks[0].entries[0].difficulty,
    ]
  }
  expect(await labels(project)).toEqual(['easy', 'measured', 'easy'])
  expect(await labels(approved)).toEqual(['hard', 'authored-override', 'hard'])
  expect(await hall(open(await save(approved)))).toMatchObject({ status: 'approved', inEffect: true })
})

test.each([
  ['the content', (draft) => setContent(draft, KEY, drawPack(['@...X']))],
  ['the note', (draft) => setOverride(draft, KEY, { note: 'Darker' })],
])('a decision arrives stale after a change to %s', async (what, change) => {
  const standing = await hall(await merged(edited(project, change), approval))
  expect(standing).toMatchObject({
    status: 'stale',
    inEffect: false,
    review: { changes: [expect.stringContaining(what)] },
  })
})

test('a decision on a request that was withdrawn or replaced does not count', async () => {
  const withdrawn = await acted(project, 'withdrawn')
  expect((await hall(await merged(withdrawn, approval))).status).toBe('withdrawn')
  expect((await hall(await merged(await acted(withdrawn, 'requested'), approval))).status).toBe('requested')
})

test('a reviewer’s comment stays beside Resubmit through an edit and a withdrawal, until it is resubmitted', async () => {
  const decision = await answer(request, 'changes-requested')
  const reworded = edited(await merged(project, decision), (draft) =>
    setOverride(draft, KEY, { note: 'Dim' }),
  )
  const withdrawn = await acted(reworded, 'withdrawn')
  expect(repliesToActOn(await hall(reworded))).toEqual(decision.events)
  expect(repliesToActOn(await hall(withdrawn))).toEqual(decision.events)
  expect(repliesToActOn(await hall(await acted(withdrawn, 'requested')))).toEqual([])
})

test('when reviewers disagree, the order of their answers does not matter', async () => {
  const rejection = await answer(request, 'rejected', 'Second reviewer')
  for (const [first, second] of [
    [approval, rejection],
    [rejection, approval],
  ]) {
    expect((await hall(await merged(await merged(project, first), second))).status).toBe('rejected')
  }
})

test('a decision is refused by a project that never asked, and cannot bring a request with it', () => {
  const unasked = edited(open(gameFolder()), (draft) => setOverride(draft, KEY, claim))
  const withRequest = { ...approval, events: [...request.override.history, ...approval.events] }
  expect(causeOf(planMerge(unasked, () => undefined, [withRequest]))).toMatch(/holds no such request/)
})

test('removing an override keeps its history', async () => {
  const removed = edited(await merged(project, approval), (draft) => removeOverride(draft, KEY))
  expect(await hall(open(await save(removed)))).toMatchObject({
    effectiveTier: 'easy',
    override: undefined,
    record: { history: { length: 2 } },
  })
})

test('a request whose content was altered on the way cannot be approved', async () => {
  const altered = await asReviewer({ ...request, item: { ...request.item, content: drawPack(['@.X']) } })
  expect(() => act(altered, 'approved', 'Reviewer')).toThrow(/out of date/)
})

test('links and files of format 1 still open', async () => {
  const frozen = (name) => readFileSync(`tests/frozen/review-1/${name}`)
  const sent = only(parseReviewFile(catalogue, frozen('hall.review-request.json')))
  const decision = only(parseReviewFile(catalogue, frozen('hall.review-decision.json')))
  expect(only(parseReviewCode(catalogue, String(frozen('request-link.txt'))))).toEqual(sent)
  expect(only(parseReviewCode(catalogue, String(frozen('decision-link.txt'))))).toEqual(decision)
  expect(isReviewFile('renamed.json', String(frozen('hall.review-decision.json')))).toBe(true)
  const then = edited(emptyProject(catalogue, 'Game'), (draft) => {
    draft.put('games', 'levels', { ...draft.project.games.get('levels'), model: sent.model })
    draft.put('items', KEY, sent.item)
    draft.put('overrides', KEY, sent.override)
  })
  expect(await hall(await merged(then, decision))).toMatchObject({
    status: 'approved',
    effectiveTier: 'hard',
  })
})

test('a reviewer’s later answer replaces their earlier one, in whichever order the files are merged', async () => {
  const earlier = await answer(request, 'changes-requested', 'Reviewer', 1)
  const later = await answer(request, 'approved', ' reviewer', 2)
  for (const [first, second] of [
    [earlier, later],
    [later, earlier],
  ]) {
    for (const result of [
      await merged(project, first, second),
      await merged(await merged(project, first), second),
    ])
      expect(await hall(result)).toMatchObject({ status: 'approved', effectiveTier: 'hard' })
  }
  const [merge] = planMerge(project, await measureProject(project), [later, earlier, later]).merges
  expect(merge.events).toHaveLength(2)
  expect([...uncountedIn(merge).keys()]).toEqual(earlier.events)
})

test('a preview names what the decisions do to tracks, and one that was never asked for hides no other', async () => {
  const ratings = await measureProject(project)
  const stray = { ...approval, itemId: 'cellar', itemName: 'Cellar' }
  const { merges, problems } = planMerge(project, ratings, [stray, approval])
  expect(problems).toMatchObject([{ cause: expect.stringContaining('no such request for “Cellar”') }])
  expect(merges).toMatchObject([{ before: { effectiveTier: 'easy' }, after: { effectiveTier: 'hard' } }])
  expect(rampChangesOf(project, ratings, merges)).toMatchObject([
    { track: { id: 'main' }, broken: [{ code: 'ramp/drop-too-deep' }] },
  ])
})

/** Every game gets a new model version, which measures as the last one did. */
function withNewModels(of) {
  return edited(of, (draft) => {
    for (const id of of.games.keys()) {
      const { model } = rubricIn(of, id)
      saveModel(draft, id, { ...model, rampPolicy: { ...model.rampPolicy, cooldownMaxTierDrop: 2 } })
    }
  })
}

test('a decision made under an earlier model counts, unless the measured tier has moved', async () => {
  expect(await hall(await merged(withNewModels(project), approval))).toMatchObject({ inEffect: true })
  const { game, model, scoring } = rubricIn(project, 'levels')
  const tierBounds = scoring.tierBounds.map((bound, rank) => ({
    ...bound,
    min: rank,
    max: rank < 3 ? rank : 100,
  }))
  const moved = edited(project, (draft) =>
    saveModel(draft, 'levels', game.withScoring(model, { ...scoring, tierBounds })),
  )
  expect((await hall(await merged(moved, approval))).review).toMatchObject({
    status: 'stale',
    changes: [expect.stringContaining('the measured tier (easy to')],
  })
})

test('approvals that the last release bound to a model’s hash outlast a new model, in every game', async () => {
  const stored = open(unwrap(await parseZip(readFileSync('tests/frozen/approvals-1.zip'))))
  const remodelled = open(await save(withNewModels(stored)))
  const ratings = await measureProject(remodelled)
  expect(remodelled.items.size).toBe(4)
  for (const item of remodelled.items.values()) {
    const { status, inEffect, review, rubric } = standingOf(remodelled, item, ratings(item))
    expect(rubric.model.modelVersion).not.toBe(review.decision.basis.modelVersion)
    expect([item.game, status, inEffect]).toEqual([item.game, 'approved', true])
    expect(standingOf(remodelled, item, undefined).status).toBe('approved')
  }
})

const renamed = (id) => ({ ...request, item: { ...request.item, id, name: id } })

test('many travel in one file or link, and a bad one among them is named and hides no other', () => {
  const many = Array.from({ length: 15 }, (_, at) => renamed(`hall-${at}`))
  const file = unwrap(makeReviewFile(many))
  expect([file.name, isReviewFile(file.name, '')]).toEqual(['game.review-requests.json', true])
  expect(parseReviewFile(catalogue, file.bytes)).toEqual({ packets: many, problems: [] })
  expect(parseReviewCode(catalogue, unwrap(makeReviewCode(many)))).toEqual({ packets: many, problems: [] })
  const spoilt = unwrap(makeReviewFile([many[0], { ...request, onMain: 'yes' }, null, approval]))
  expect(parseReviewFile(catalogue, spoilt.bytes)).toMatchObject({
    packets: [{ kind: 'request' }, { kind: 'decision' }],
    problems: [{ place: 'packets[1].onMain' }, { place: 'packets[2]' }],
  })
  expect(causeOf(makeReviewFile(Array(1001).fill(approval)))).toMatch(/at most 1,000/)
})

test('links and files of format 2 still open', async () => {
  const frozen = (name) => readFileSync(`tests/frozen/review-2/${name}`)
  for (const kind of ['request', 'decision']) {
    const read = parseReviewFile(catalogue, frozen(`game.review-${kind}s.json`))
    expect(read).toMatchObject({ packets: [{ kind }, { kind }], problems: [] })
    expect(parseReviewCode(catalogue, String(frozen(`${kind}s-link.txt`)))).toEqual(read)
  }
})

test('a request that arrives twice is held once, with its replies, and gives way to its resubmission', async () => {
  const held = (...packets) => requestsIn(packets.reduce((inbox, one) => receive(inbox, [one]), new Map()))
  const replied = { ...request, override: act(await asReviewer(request), 'changes-requested', 'Reviewer') }
  expect(held(request, renamed('cellar'), request)).toHaveLength(2)
  expect(held(replied, request)).toEqual([replied])
  expect([answerTo(request), answerTo(replied).events.length]).toEqual([undefined, 1])

  const resubmitted = await acted(await merged(project, answerTo(replied)), 'requested')
  const again = requestPacket(resubmitted, await measureProject(resubmitted), await hall(resubmitted))
  expect([held(replied, again), held(again, request)]).toEqual([[again], [again]])
  const unsent = { ...request, override: act(await asReviewer(request), 'commented', 'Second reviewer') }
  expect(held(unsent, again)).toEqual([unsent, again])
})

const code = unwrap(makeReviewCode([request]))

function codeOf(bytes) {
  const data = Buffer.from(deflateSync(bytes)).toString('base64url')
  return `1.${hashOfBytes(data).slice(0, 8)}.${data}`
}

test.each([
  ['cut short', code.slice(0, -9), /damaged or was cut short/],
  ['empty', '', /damaged/],
  ['too long', 'a'.repeat(MAX_LINK_CHARS + 1), /over the limit of 32,000/],
  ['from a newer studio', code.replace('1', '2'), /newer version/],
  ['over the limit once inflated', codeOf(new Uint8Array(3 * MAX_LINK_BYTES)), /over the limit of 2 MB/],
  ['deeply nested', codeOf(encodeText('['.repeat(5000))), /nested/],
  ['about something else', codeOf(encodeText('{"packs":[]}')), /not a review/],
])('a link that is %s is refused', (_, damaged, cause) => {
  expect(causeOf(parseReviewCode(catalogue, damaged))).toMatch(cause)
})

test('a link survives being wrapped, and a full stop after it', () => {
  expect(only(parseReviewCode(catalogue, `${code.slice(0, 70)}\r\n ${code.slice(70)}.`))).toEqual(request)
})

test('what is too large for a link goes as a file', () => {
  const random = seededRandom('noise')
  const large = { ...request, project: Array.from({ length: 10_000 }, () => random.int(0, 1e9)).join() }
  expect(causeOf(makeReviewCode([large]))).toMatch(/too large for a link/)
  expect(only(parseReviewFile(catalogue, unwrap(makeReviewFile([large])).bytes))).toEqual(large)
  expect(causeOf(parseReviewFile(catalogue, new Uint8Array(MAX_FILE_BYTES + 1)))).toMatch(/over the limit/)
})

test('a fault in a file is named by its place', () => {
  expect(causeOf(parsePacket(catalogue, { ...request, version: 3 }))).toMatch(/newer version/)
  expect(causeOf(parsePacket(catalogue, { ...request, gameType: 'chess' }))).toMatch(/no game "chess"/)
  expect(
    parsePacket(catalogue, { ...request, model: { ...request.model, scoreWeights: 3 } }).problems[0].place,
  ).toBe('model.scoreWeights')
})

test('a damaged link is always refused, and a damaged file opens or gives a cause', () => {
  const { bytes } = unwrap(makeReviewFile([request]))
  fc.assert(
    fc.property(fc.nat(), fc.nat(255), (at, byte) => {
      const cut = at % code.length
      expect(causeOf(parseReviewCode(catalogue, code.slice(0, cut) + code.slice(cut + 1)))).toBeTruthy()
      const read = parseReviewFile(catalogue, bytes.with(at % bytes.length, byte))
      expect(
        read.packets[0] ? standingOfRequest(catalogue, read.packets[0], undefined).override : causeOf(read),
      ).toBeTruthy()
    }),
    { seed: 7, numRuns: 300 },
  )
})
