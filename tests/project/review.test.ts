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
import { applyEdit } from '#project/edit'
import { setContent } from '#project/edits/items'
import { putOverride, removeOverride, setOverride } from '#project/edits/overrides'
import { measureProject } from '#project/measure'
import { emptyProject } from '#project/project'
import { planMerge } from '#project/review/merge'
import {
  decisionPacket,
  parsePacket,
  requestPacket,
  rubricOfRequest,
  standingOfRequest,
} from '#project/review/packet'
import { isReviewFile } from '#project/review/recognise'
import {
  makeReviewCode,
  makeReviewFile,
  MAX_LINK_CHARS,
  MAX_PACKET_BYTES,
  parseReviewCode,
  parseReviewFile,
} from '#project/review/transport'
import { standingOf } from '#project/standing'
import { drawPack } from '../games/levels/draw'
import { gameFolder, jsonIn } from './gameFolder'
import { open, save } from './openAndSave'

const KEY = 'levels:hall'
const edited = (project, edit) => applyEdit(project, edit).project
const act = (standing, kind, by) =>
  unwrap(perform(standing, { kind, by, at: '2026-01-01T00:00:00Z', comment: 'Why not' }))
const causeOf = (result) => result.problems?.[0].cause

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

async function answer(request, kind, by = 'Reviewer') {
  const received = unwrap(parseReviewCode(catalogue, unwrap(makeReviewCode(request))))
  const decision = decisionPacket({ ...received, override: act(await asReviewer(received), kind, by) })
  return unwrap(parseReviewFile(catalogue, unwrap(makeReviewFile(decision)).bytes))
}

async function merged(project, decision) {
  const plan = unwrap(planMerge(project, await measureProject(project), decision))
  return edited(project, (draft) => putOverride(draft, plan.merged))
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
  expect(causeOf(planMerge(unasked, () => undefined, withRequest))).toMatch(/holds no such request/)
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
  const sent = unwrap(parseReviewFile(catalogue, frozen('hall.review-request.json')))
  const decision = unwrap(parseReviewFile(catalogue, frozen('hall.review-decision.json')))
  expect(unwrap(parseReviewCode(catalogue, String(frozen('request-link.txt'))))).toEqual(sent)
  expect(unwrap(parseReviewCode(catalogue, String(frozen('decision-link.txt'))))).toEqual(decision)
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

const code = unwrap(makeReviewCode(request))

function codeOf(bytes) {
  const data = Buffer.from(deflateSync(bytes)).toString('base64url')
  return `1.${hashOfBytes(data).slice(0, 8)}.${data}`
}

test.each([
  ['cut short', code.slice(0, -9), /damaged or was cut short/],
  ['empty', '', /damaged/],
  ['too long', 'a'.repeat(MAX_LINK_CHARS + 1), /over the limit of 32,000/],
  ['from a newer studio', code.replace('1', '2'), /newer version/],
  ['over the limit once inflated', codeOf(new Uint8Array(3 * MAX_PACKET_BYTES)), /over the limit of 2 MB/],
  ['deeply nested', codeOf(encodeText('['.repeat(5000))), /nested/],
  ['about something else', codeOf(encodeText('{"packs":[]}')), /not a review/],
])('a link that is %s is refused', (_, damaged, cause) => {
  expect(causeOf(parseReviewCode(catalogue, damaged))).toMatch(cause)
})

test('a link survives being wrapped, and a full stop after it', () => {
  expect(parseReviewCode(catalogue, `${code.slice(0, 70)}\r\n ${code.slice(70)}.`).ok).toBe(true)
})

test('what is too large for a link goes as a file', () => {
  const random = seededRandom('noise')
  const large = { ...request, project: Array.from({ length: 10_000 }, () => random.int(0, 1e9)).join() }
  expect(causeOf(makeReviewCode(large))).toMatch(/too large for a link/)
  expect(parseReviewFile(catalogue, unwrap(makeReviewFile(large)).bytes).ok).toBe(true)
  expect(causeOf(parseReviewFile(catalogue, new Uint8Array(MAX_PACKET_BYTES + 1)))).toMatch(/over the limit/)
})

test('a fault in a file is named by its place', () => {
  expect(causeOf(parsePacket(catalogue, { ...request, version: 2 }))).toMatch(/newer version/)
  expect(causeOf(parsePacket(catalogue, { ...request, gameType: 'chess' }))).toMatch(/no game "chess"/)
  expect(
    parsePacket(catalogue, { ...request, model: { ...request.model, scoreWeights: 3 } }).problems[0].place,
  ).toBe('model.scoreWeights')
})

test('a damaged link is always refused, and a damaged file opens or gives a cause', () => {
  const { bytes } = unwrap(makeReviewFile(request))
  fc.assert(
    fc.property(fc.nat(), fc.nat(255), (at, byte) => {
      const cut = at % code.length
      expect(causeOf(parseReviewCode(catalogue, code.slice(0, cut) + code.slice(cut + 1)))).toBeTruthy()
      const read = parseReviewFile(catalogue, bytes.with(at % bytes.length, byte))
      expect(
        read.ok ? standingOfRequest(catalogue, read.value, undefined).override : causeOf(read),
      ).toBeTruthy()
    }),
    { seed: 7, numRuns: 300 },
  )
})
