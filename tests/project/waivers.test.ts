import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formats } from '#app/formats'
import { KIND_NAMES, sectionsOf } from '#core/finding-groups'
import { rampFindings } from '#core/ramp/findings'
import { unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { readLevelSheet } from '#games/table/engine/read'
import { applyEdit } from '#project/edit'
import { addGame, removeGame } from '#project/edits/games'
import { addItems, describeItem, setContent } from '#project/edits/items'
import { acceptWarnings } from '#project/edits/waivers'
import { readProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { checkProject, rampIn } from '#project/findings'
import { lapsedWaivers } from '#project/lapsed-waivers'
import { measureProject } from '#project/measure'
import { emptyProject } from '#project/project'
import { remediesFor } from '#project/remedies'
import { waivers, withoutAccepted } from '#project/waivers'

const proposed = unwrap(await readLevelSheet('id,height\na,0\nb,50\nc,100')).model
const model = {
  ...proposed,
  metrics: ['height', 'wind'].map((id, at) => ({
    id,
    column: id,
    label: id,
    weight: 1 - at,
    min: 0,
    max: 100,
  })),
  tiers: ['e', 'n', 'h', 'x'].map((id, rank) => ({
    id,
    label: id,
    min: 25 * rank,
    max: rank < 3 ? 25 * rank + 24 : 100,
  })),
}
const row = (height, wind = ['1', 1]) => ({
  cells: [
    ['height', String(height), height],
    ['wind', ...wind],
  ],
})
const edited = (project, edit) => applyEdit(project, edit).project

/** An id's letter is its tier, and "-" is an empty slot that is planned for the tier after it. */
const IDS = ['e1', 'e2', 'e3', 'n1', 'n2', 'h1', 'h2', 'h3', 'x1']
const library = edited(emptyProject(formats.catalogue, 'Hills'), (draft) => {
  addGame(draft, { id: 'g', type: 'table', name: 'Hills', model })
  addItems(
    draft,
    'g',
    IDS.map((id) => ({ id, name: id, content: row(10 + 25 * 'enhx'.indexOf(id[0])) })),
  )
})
const track =
  (order, id = 'main') =>
  (draft) => {
    const slots = order
      .split(' ')
      .map((name, at) => ({ id: `s${at}`, ...(name[0] === '-' ? { target: name[1] } : { itemId: name }) }))
    draft.put('tracks', `g:${id}`, { game: 'g', id, title: id, order: 0, slots })
  }
const SIGNED = { by: 'Designer', reason: 'A boss' }

async function checked(project) {
  const ratings = await measureProject(project)
  const check = checkProject(project, ratings)
  return { ...check, ratings, lapsed: lapsedWaivers(project, ratings, check).map(({ why }) => why) }
}

async function accepting(project, choose = (open) => open, signed = SIGNED) {
  const { open } = await checked(project)
  return edited(project, (draft) => acceptWarnings(draft, choose(open), signed))
}

const spiked = await accepting(edited(library, track('e1 e2 h1 h2')))

test.each([
  ['nothing changes', () => {}, 0, []],
  ['it shifts position', track('e3 e1 e2 h1 h2'), 0, []],
  ['other slots move', track('e2 h1 h3 h2 x1'), 0, []],
  ['an empty slot comes between', track('e2 - h1'), 0, []],
  ['its item is renamed', (draft) => describeItem(draft, 'g:h1', { name: 'Boss' }), 0, []],
  ['a score moves within its tier', (draft) => setContent(draft, 'g:h1', row(70)), 0, []],
  ['the slot before gets another item', track('e2 e1 h1 h2'), 1, ['changed']],
  ['its slot gets another item', track('e1 e2 h2 h1'), 1, ['gone']],
  ['its tier rises', (draft) => setContent(draft, 'g:h1', row(90)), 1, ['changed']],
  ['the tier before rises', (draft) => setContent(draft, 'g:e2', row(30)), 0, ['gone']],
  ['another track has the same spike', track('e2 h1', 'side'), 1, []],
])('a spike’s waiver, when %s', async (_, edit, spikes, lapsed) => {
  const after = await checked(edited(spiked, edit))
  expect(after.open.filter(({ code }) => code === 'ramp/spike')).toHaveLength(spikes)
  expect(after.lapsed).toEqual(lapsed)
  expect(after.accepted).toHaveLength(1 - lapsed.length)
})

test('in any order, just the spikes between the same two items are accepted, in a preview too', async () => {
  const { ratings } = await checked(library)
  const orders = fc.shuffledSubarray(IDS, { minLength: 4 })
  const spikesOf = (order) =>
    order.flatMap((id, at) =>
      at > 0 && 'enhx'.indexOf(id[0]) - 'enhx'.indexOf(order[at - 1][0]) >= 2 ? `${order[at - 1]} ${id}` : [],
    )
  fc.assert(
    fc.property(orders, orders, (first, second) => {
      const before = edited(library, track(first.join(' ')))
      const waived = edited(before, (draft) =>
        acceptWarnings(draft, checkProject(before, ratings).open, SIGNED),
      )
      const after = edited(waived, track(second.join(' ')))
      const { open } = checkProject(after, ratings)
      expect(
        open.flatMap(({ code, slot }) =>
          code === 'ramp/spike' ? `${second[slot - 1]} ${second[slot]}` : [],
        ),
      ).toEqual(spikesOf(second).filter((pair) => !spikesOf(first).includes(pair)))
      expect(
        withoutAccepted(waived, rampFindings(rampIn(after, ratings, after.tracks.get('g:main')))),
      ).toEqual(open)
    }),
    { seed: 16, numRuns: 200 },
  )
})

test.each([
  ['e1 e1 e1', 'ramp/repeated-item'],
  ['-h -e -h -e', 'ramp/plan'],
])('of two like warnings in %s, one waiver accepts one', async (order, code) => {
  const like = (open) => open.filter((each) => each.code === code)
  const after = await checked(await accepting(edited(library, track(order)), (open) => like(open).slice(1)))
  expect(like(after.open)).toHaveLength(1)
  expect(after.accepted).toHaveLength(1)
})

test('a warning on an item outlasts a rename, but no change of content, and leaves the item’s other warnings open', async () => {
  const gappy = edited(library, (draft) => setContent(draft, 'g:e1', row(10, [''])))
  const waived = await accepting(gappy)
  expect((await checked(edited(waived, (draft) => describeItem(draft, 'g:e1', { name: 'Z' })))).open).toEqual(
    [],
  )
  expect((await checked(edited(waived, (draft) => setContent(draft, 'g:e1', row(11, ['']))))).lapsed).toEqual(
    ['changed'],
  )
})

test('an error is never accepted: not when asked, and not when a waived warning becomes one', async () => {
  expect((await accepting(edited(library, track('h1 e1')))).documents.size).toBe(0)

  const waived = await accepting(edited(library, track('h1 e1', 'side')), (open) =>
    open.filter(({ trackId }) => trackId),
  )
  const { open, ratings, accepted } = await checked(waived)
  expect([open.map(({ code }) => code), accepted.length]).toEqual([['ramp/no-main'], 1])
  const after = await checked(edited(waived, remediesFor(waived, ratings, open[0])[0].edit))
  expect(after).toMatchObject({
    open: [{ code: 'ramp/drop-too-deep', severity: 'error' }],
    lapsed: ['error'],
  })
})

test('a waiver needs a name and a reason, in a file too', async () => {
  const project = edited(library, track('e2 h1'))
  expect(await accepting(project, undefined, { by: 'A', reason: ' ' })).toBe(project)
  const files = writeProject(formats, spiked, () => undefined)
  const [{ id, value }] = waivers.all(spiked)
  const reread = async () => (await checked(unwrap(readProject(formats, files, { name: '' })))).open
  expect(await reread()).toEqual([])
  files.set(`studio/waivers/${id}.json`, encodeText(JSON.stringify({ ...value, by: ' ' })))
  expect(await reread()).toMatchObject([{ code: 'file/unreadable', place: 'by' }, { code: 'ramp/spike' }])
})

test('two branches that accept one warning write the same file or different ones', async () => {
  const base = edited(library, track('e1 e2 h1 h2'))
  expect((await accepting(base)).documents).toEqual(spiked.documents)
  const theirs = await accepting(base, undefined, { by: 'Producer', reason: 'Agreed' })
  const merged = { ...base, documents: new Map([...spiked.documents, ...theirs.documents]) }
  expect(await checked(merged)).toMatchObject({
    open: [],
    accepted: [{ waivers: { length: 2 } }],
    lapsed: [],
  })
})

test('no waiver counts as lapsed while its game waits to be measured, and none outlives its game', () => {
  const unmeasured = () => undefined
  expect(lapsedWaivers(spiked, unmeasured, checkProject(spiked, unmeasured))).toEqual([])
  expect(edited(spiked, (draft) => removeGame(draft, 'g')).documents.size).toBe(0)
})

test('findings are grouped by track and kind, with errors first and a repeated caution said once', async () => {
  const project = edited(library, (draft) => {
    track('e1 h1 e2 h2')(draft)
    for (const id of ['e1', 'e2', 'e3']) setContent(draft, `g:${id}`, row(10, ['']))
  })
  const sections = sectionsOf((await checked(project)).open)
  expect(
    sections.map(({ trackId, kinds }) => [
      trackId,
      ...kinds.map(({ name, sentence, findings }) => `${findings.length} ${sentence ?? name}`),
    ]),
  ).toEqual([
    ['main', '1 Drop is too deep', '2 Spike'],
    [undefined, expect.stringMatching(/^3 column .wind.: There is no value/)],
  ])
})

test('every code in the source has a plain name, and a row in the manual', () => {
  const sources = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'))
  const CODE =
    /(?<!(?:from |import\())'((?:ramp|item|override|promotion|manifest|file|game|script|playtest)\/[a-z-]+)'/g
  const codes = new Set(
    sources.flatMap((path) =>
      [...readFileSync(`src/${path}`, 'utf8').matchAll(CODE)].map(([, code]) => code),
    ),
  )
  const manual = readFileSync('docs/problems.md', 'utf8')
  expect([...codes].filter((code) => !KIND_NAMES[code] || !manual.includes(`\`${code}\``))).toEqual([])
})
