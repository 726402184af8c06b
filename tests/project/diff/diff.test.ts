import fc from 'fast-check'
import { expect, test } from 'vitest'
import { interruptedMeasurement } from '#core/game'
import { markdownText } from '#core/markdown'
import { chained, keepUnlocks } from '#core/ramp/unlocks'
import { alignSlots } from '#project/diff/alignment'
import { diffProjects } from '#project/diff/diff'
import { diffMarkdown } from '#project/diff/markdown'
import { itemLine, itemStories, summaryOf, trackLines } from '#project/diff/words'
import { gameFolder } from '../gameFolder'
import {
  diffHills,
  diffOf,
  hill,
  hillFolder,
  hillModel,
  hillProject,
  hillsOf,
  overrideFile,
  projectOf,
  slotsOf,
} from './hills'

const lines = (diff) => itemStories(diff).map(itemLine)
const codes = (findings) => findings.map(({ code }) => code)

test('says what a changed level does to the ramp, and leads with it', async () => {
  const items = hillsOf('EENNNNEN').with(5, hill('cedar', 41, { name: 'Cedar' }))
  const after = items.with(5, hill('cedar', 58, { name: 'Cedar' })).with(0, hill('h0', 20))
  const diff = await diffHills({ items }, { items: after })
  expect(diffMarkdown(diff)).toBe(`### Difficulty changes

**1 new error; 2 items changed.**

#### Items

- Cedar: Normal 41 → Hard 58; breaks the ramp at slot 7
- h0: Easy 10 → Easy 20

#### New problems

- Error in The climb, slot 7: “h6” drops 2 tiers, from Hard to Easy. A cooldown may drop 1 tier.
`)
  expect(lines(await diffHills({ items: after }, { items }))[0]).toBe(
    'Cedar: Hard 58 → Normal 41; mends the ramp at slot 7',
  )
})

test.each([
  ['added', { items: [hill('a', 10), hill('b', 30)] }, ['b: added as Normal 30']],
  ['replaced', { items: [hill('b', 30)] }, ['b: added as Normal 30', 'a: removed, was Easy 10']],
  ['renamed', { items: [hill('a', 10, { name: 'Ash' })] }, ['Ash: still Easy 10; renamed from “a”']],
  ['broken', { items: [hill('a', undefined)] }, ['a: Easy 10 → Invalid']],
  [
    'overridden',
    { files: overrideFile('a', 'normal') },
    ['a: Easy 10 → Normal 10; override to Normal added'],
  ],
  [
    'waiting',
    { files: overrideFile('a', 'hard') },
    ['a: still Easy 10; override to Hard added, not in effect'],
  ],
  ['scored anew', { model: hillModel({ top: 25 }) }, ['a: Easy 10 → Normal 40; by the model']],
  ['scored alike', { model: hillModel({ top: 101 }) }, []],
  ['given a false score', { items: [hill('a', 10, { stored: { score: 90 } })] }, []],
])('an item that is %s', async (_, after, expected) => {
  const before = { items: [hill('a', 10)], tracks: {} }
  expect(lines(await diffHills(before, { ...before, ...after }))).toEqual(expected)
})

test('a model’s changes are listed by value', async () => {
  const items = hillsOf('E')
  const { models } = await diffHills({ items }, { items, model: hillModel({ top: 50, modelVersion: 'v2' }) })
  expect(models).toMatchObject([
    {
      gameId: 'hills',
      before: 'v1',
      after: 'v2',
      changes: [{ path: 'metrics.height.max', before: 100, after: 50 }],
    },
  ])
})

const SIX = hillsOf('EEEEEE')
const CHAIN = chained(slotsOf(SIX)).map((slot, at) => ({ ...slot, chapter: at < 3 ? 'Fen' : 'Moor' }))
const set = (at, fields) => CHAIN.with(at, { ...CHAIN[at], ...fields })

test.each([
  ['new slot ids', CHAIN.map((slot) => ({ ...slot, id: `x${slot.id}` })), []],
  [
    'a move',
    keepUnlocks(CHAIN, [CHAIN[1], CHAIN[2], CHAIN[0], ...CHAIN.slice(3)]),
    ['“h0” moved from slot 1 to slot 3'],
  ],
  ['a removal', keepUnlocks(CHAIN, CHAIN.toSpliced(1, 1)), ['“h1” removed from slot 2']],
  ['an empty slot', CHAIN.toSpliced(2, 0, { id: 'new', chapter: 'Fen' }), ['An empty slot added at slot 3']],
  [
    'a renamed chapter',
    CHAIN.map((slot, at) => (at < 3 ? slot : { ...slot, chapter: 'Heath' })),
    ['Slots 4–6: chapter “Moor” → “Heath”'],
  ],
  ['a pin', set(2, { pinned: true, pinnedAs: 'last' }), ['“h2” at slot 3: pinned last']],
  ['a target', set(2, { target: 'easy' }), ['“h2” at slot 3: target set to Easy']],
  ['an unlock', set(5, { unlock: 'h0' }), ['“h5” at slot 6: unlocks after “h0”, not “h4”']],
  ['a way into the chain', set(0, { unlock: 'tutorial' }), ['“h0” at slot 1: unlocks after “tutorial”']],
])('a track with %s', async (_, main, expected) => {
  const diff = await diffHills({ items: SIX, tracks: { main: CHAIN } }, { items: SIX, tracks: { main } })
  expect(diff.tracks.flatMap((track) => trackLines(diff, track).map(({ text }) => text))).toEqual(expected)
})

test('the moves that are named are the fewest', () => {
  const ids = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e', undefined), { maxLength: 12 })
  fc.assert(
    fc.property(ids, ids, (before, after) => {
      const table = [Array(after.length + 1).fill(0)]
      for (const id of before) {
        const [above, row] = [table.at(-1), [0]]
        after.forEach((other, at) =>
          row.push(id === other ? above[at] + 1 : Math.max(row[at], above[at + 1])),
        )
        table.push(row)
      }
      const slots = (list) => list.map((itemId) => ({ itemId }))
      const { steps, origins, moved } = alignSlots({ before: slots(before), after: slots(after) })
      expect(origins.size - moved.size).toBe(table.at(-1).at(-1))
      for (const [to, from] of origins) expect(after[to]).toBe(before[from])
      expect(steps.flatMap((step) => step.before ?? [])).toEqual([...before.keys()])
      expect(steps.flatMap((step) => step.after ?? [])).toEqual([...after.keys()])
    }),
    { seed: 16 },
  )
})

test('a finding that moves with its slot, or changes a figure or a name, is neither added nor removed', async () => {
  const items = [...hillsOf('HEH'), hill('stale', 60, { stored: { score: 9 } })]
  const after = [hill('first', 55), ...items.with(1, hill('h1', 12, { name: 'Dell 2' }))]
  const diff = await diffHills(
    { items },
    { items: after.with(4, hill('stale', 61, { stored: { score: 9 } })) },
  )
  expect(diff.findings).toEqual({ added: [], removed: [] })
  expect(summaryOf(diff)).toBe('No new problems; 3 items and 1 track changed')
})

test('the same fault at another slot is a new one', async () => {
  const { findings } = await diffHills({ items: hillsOf('EHHH') }, { items: hillsOf('EEHH') })
  expect([findings.added, findings.removed]).toMatchObject([[{ slot: 2 }], [{ slot: 1 }]])
})

const WHOLE = hillFolder({ items: hillsOf('ENH'), files: overrideFile('h0', 'normal') })
const ITEMS = 'studio/games/hills/items.jsonl'

test.each([
  [ITEMS, WHOLE[ITEMS].replace('"h1"', 'h1"')],
  [ITEMS, 'version https://git-lfs.github.com/spec/v1'],
  ['studio/games/hills/model.json', '{'],
  ['studio/games/hills/game.json', '[]'],
  ['studio/games/hills/tracks/main.json', '<<<<<<< HEAD'],
  ['studio/overrides/hills/h0.json', '{'],
])('what a broken %s hides is neither removed nor added', async (path, text) => {
  const [whole, broken] = [WHOLE, { ...WHOLE, [path]: text }].map(projectOf)
  const [broke, mended] = [await diffOf(whole, broken), await diffOf(broken, whole)]
  for (const diff of [broke, mended]) {
    expect([diff.items, diff.tracks, diff.models]).toEqual([[], [], []])
    expect(diffMarkdown(diff)).toContain('#### Not compared')
  }
  expect([broke.gaps, mended.gaps]).toMatchObject([[{ side: 'after' }], [{ side: 'before' }]])
  expect([codes(broke.findings.added), codes(broke.findings.removed)]).toEqual([['file/unreadable'], []])
  expect([codes(mended.findings.added), codes(mended.findings.removed)]).toEqual([[], ['file/unreadable']])
})

test.each([
  'index.json',
  'progression/index.json',
  'difficulty.model.v1.json',
  'studio/games/levels/plans.json',
])('nor does a broken %s remove the level packs or their tracks', async (path) => {
  const whole = { ...gameFolder(), ...WHOLE }
  const diff = await diffOf(projectOf(whole), projectOf({ ...whole, [path]: '{' }))
  expect([diff.items, diff.tracks, diff.models, diff.findings.removed]).toEqual([[], [], [], []])
  expect(diff.gaps).toHaveLength(1)
})

test('a line that was broken all along hides no removal', async () => {
  const [before, after] = ['ENH', 'EN'].map((spelling) => {
    const folder = hillFolder({ items: hillsOf(spelling) })
    return projectOf({ ...folder, [ITEMS]: `${folder[ITEMS]}\n{` })
  })
  const diff = await diffOf(before, after)
  expect([lines(diff), diff.findings.added, diff.gaps]).toEqual([['h2: removed, was Hard 60'], [], []])
})

test('a game whose script may not run shows its edits, and no findings that it cannot know', async () => {
  const projects = {
    before: hillProject({ items: hillsOf('EN') }),
    after: hillProject({ items: hillsOf('EX') }),
  }
  const withheld = { ...interruptedMeasurement('Not allowed.'), awaitsScript: true }
  const diff = await diffProjects(projects, async (_, contents) => contents.map(() => withheld))
  expect(lines(diff)).toEqual(['h1: Not measured; content edited'])
  expect(diff.findings).toEqual({ added: [], removed: [] })
  expect(diff.gaps).toHaveLength(1)
})

test.each([
  ['<img src=x onerror=alert(1)>', '&lt;img src=x onerror=alert(1)&gt;'],
  ['a | b', 'a \\| b'],
  ['**a** _b_ `c` ~~d~~ $e$ \\', '\\*\\*a\\*\\* \\_b\\_ \\`c\\` \\~\\~d\\~\\~ \\$e\\$ \\\\'],
  ['![a](b) &amp;', '!\\[a\\](b) &amp;amp;'],
  ['@team #12 GH-3 :tada:', '@&#8203;team #&#8203;12 GH-&#8203;3 :&#8203;tada:'],
  ['https://a.example www.a.example', 'https:&#8203;//a.example www&#8203;.a.example'],
  ['=SUM(A1)', '\\=SUM(A1)'],
  ['# One\n\n- two\u001b[2J\u202e', '\\# One  - two \\[2J'],
  ['    1. First', '1\\. First'],
  ['1-2: Süd (b), 1.5', '1-2: Süd (b), 1.5'],
])('%j stays text in Markdown', (text, expected) => {
  expect(markdownText(text)).toBe(expected)
})

test('a huge change fits a comment, keeps its worst news, and says how much it leaves out', async () => {
  const name = (at) => `${'<@😀'.repeat(200)} ${at}`
  const items = Array.from({ length: 300 }, (_, at) => hill(`h${at}`, 10, { name: name(at) }))
  const after = items.map(({ id }, at) => hill(id, at % 2 ? 11 : 60, { name: name(at) })).reverse()
  const markdown = diffMarkdown(await diffHills({ items }, { items: [...after, hill('Broken', undefined)] }))
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_536)
  expect(markdown).toMatch(/#### New problems\n\n- Error: “Broken” is invalid/)
  expect(markdown).toMatch(/- … and 29\d more/)
})
