import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { fill } from '#core/arrange/fill'
import { proposeFill } from '#core/arrange/fill-proposal'
import { withChapters } from '#core/ramp/chapter-edits'
import { chapterSources, likelyChapters } from '#core/ramp/chapter-sources'
import { chaptersOf } from '#core/ramp/chapters'
import { likelyBosses, likelyClosers, unevenSpread, unpinnedBosses } from '#core/ramp/columns'
import { forbiddenDrops } from '#core/ramp/pace'
import { withSlots } from '#core/ramp/ramp'
import { setPin } from '#core/ramp/slots'
import { findingsOf, rampIn } from '#project/findings'
import { measureProject } from '#project/measure'
import { emptyProject } from '#project/project'
import { campaignSheet } from '../../core/campaign'
import { rated, withSheet } from './sheets'

const start = (text) => withSheet(emptyProject(catalogue, 'Test'), text)
const rampOf = (project) => rampIn(project, () => undefined, project.tracks.get('hop:main'))
const outline = (slots) => chaptersOf(slots).map(({ name, start, end }) => `${name}: ${end - start}`)
const chaptersFrom = (ramp, id) =>
  withChapters(
    ramp.track.slots,
    chapterSources(ramp)
      .find((one) => one.id === id)
      .names(3),
  )
const sheet = (header, ...rows) =>
  [`${header},rats`, ...rows.map((row, at) => `${row},${at * at}`)].join('\n')

test.each([
  ['names', sheet('World,Level', 'Bog,1', 'Bog,2', 'Ice,1', 'ice,2'), ['Bog: 2', 'Ice: 2']],
  ['numbers', sheet('world_id,Level', '1,1', '1,2', '2,1', '2,2'), ['World 1: 2', 'World 2: 2']],
  ['names in their first row only', sheet('Zone,Level', 'Bog,1', ',2', 'Ice,3', ',4'), ['Bog: 2', 'Ice: 2']],
  ['no column', sheet('Level', '1', '2', '3'), ['undefined: 3']],
])('worlds by %s', async (_, text, chapters) => {
  expect(outline(rampOf(await start(text)).track.slots)).toEqual(chapters)
})

test.each([
  ['World,Level,Boss', '0101', ['rats']],
  ['World,Level,Bosses', '0102', ['Bosses', 'rats']],
  ['World,Level,Boss', '0103', ['Boss', 'rats']],
  ['World,Level,Dark', '0101', ['Dark', 'rats']],
  ['Author,Level,Boss', '0101', ['Boss', 'rats']],
])('under %s, with the marks %s, the metrics are %j', async (header, marks, metrics) => {
  const rows = marks.split('').map((mark, at) => `${at < 2 ? 'Bog' : 'Ice'},${at + 1},${mark}`)
  expect((await rated(sheet(header, ...rows))).metrics).toEqual(metrics)
})

test('a saw-tooth of worlds has no finding, and a spike in one does', async () => {
  const codes = async (text) => {
    const project = await start(text)
    return findingsOf(project, await measureProject(project)).map(({ code, slot }) => `${code} ${slot}`)
  }
  expect(await codes(campaignSheet(200))).toEqual([])
  for (const [header, yes, no] of [
    ['Is Boss?', '1', '0'],
    ['boss', 'TRUE', 'FALSE'],
    ['Boss level', 'x', ''],
  ]) {
    const flagged = campaignSheet(200)
      .replace('Type', header)
      .replaceAll(',Boss,', `,${yes},`)
      .replaceAll(',Normal,', `,${no},`)
    expect(await codes(flagged), header).toEqual([])
  }
  expect(await codes(campaignSheet(200, 63))).toEqual(['ramp/spike 62', 'ramp/drop-too-deep 63'])
})

test('a sheet with no worlds is judged as one climb', async () => {
  expect(rampOf(await start(sheet('Level', '1', '2', '3'))).rubric.model.rampPolicy).not.toHaveProperty(
    'resetAtChapters',
  )
})

test.each([
  ['column:Biome', ['Bog: 1', 'Ice: 3']],
  ['ids', ['World 1: 2', 'World 2: 2']],
  ['length', ['Chapter 1: 3', 'Chapter 2: 1']],
  ['none', ['undefined: 4']],
])('chapters from %s', async (id, chapters) => {
  const ramp = rampOf(await start(sheet('Id,Biome', '1-1,Bog', '1-2,Ice', '2-1,Ice', '2-2,Ice')))
  expect(outline(chaptersFrom(ramp, id))).toEqual(chapters)
})

test('a world that is named in its first row only keeps its levels, wherever they have moved', async () => {
  const ramp = rampOf(await start(sheet('Zone,Level', 'Bog,1', ',2', 'Ice,3', ',4', ',5')))
  const reversed = withSlots(ramp, ramp.track.slots.toReversed())
  expect(outline(chaptersFrom(reversed, 'worlds'))).toEqual(['Ice: 3', 'Bog: 2'])
})

/** Six levels, with these cells under a header. */
const marked = async (header, cells) =>
  rampOf(await start(sheet(`Level,${header}`, ...cells.split('|').map((cell, at) => `${at + 1},${cell}`))))

test.each([
  ['Kind', 'plain|plain|BOSS|plain|plain|Boss ', [3, 6]],
  ['Kind', 'plain|Mini-boss|Boss|plain|Emboss|Final boss', [3, 6]],
  ['Kind', 'plain|mid_boss|boss_1|plain|plain|WorldBoss', [3, 6]],
  ['Is boss', 'no|no|yes|no|yes|yes', [3, 5, 6]],
  ['Boss?', '||x|-|mini|Y', [3, 6]],
  ['isBoss', 'FALSE|FALSE|TRUE|FALSE|FALSE|TRUE', [3, 6]],
  ['Boss', '||Gorgon|||Hydra', [3, 6]],
  ['Boss', 'normal|normal|boss|normal|normal|boss', [3, 6]],
  ['Notes,Kind', 'before the boss,a|,a|,boss|,a|,a|,boss', [3, 6]],
  ['Steps to boss', '5|4|3|2|1|0', undefined],
  ['Kind', 'plain|timed|plain|plain|timed|plain', undefined],
])('the bosses under “%s” of %s are levels %o', async (header, cells, levels) => {
  const ids = likelyBosses(await marked(header, cells))?.group.ids
  expect(ids).toEqual(levels && new Set(levels.map((level) => `row-${level}`)))
})

test('chapters can end at each boss, and those bosses are offered for pinning', async () => {
  const ramp = await marked('Boss', '|x||x|x|')
  const slots = chaptersFrom(ramp, 'bosses')
  expect(outline(slots)).toEqual(['Chapter 1: 2', 'Chapter 2: 3', 'Chapter 3: 1'])
  const unpinned = unpinnedBosses(withSlots(ramp, slots))
  expect([...unpinned]).toEqual(['row-2', 'row-5'])
  expect(unpinnedBosses(withSlots(ramp, setPin(slots, unpinned, 'last'))).size).toBe(0)
})

test.each([
  ['Realm,Role', 'Guardian', 'The column “Realm”', 'Meadow: 10'],
  ['Pack,Type', 'Boss', 'The column “Pack”', 'Meadow: 10'],
  ['Type', 'Boss', 'Runs that end with a boss', 'Chapter 1: 10'],
])(
  'a saw-tooth under “%s” is offered its chapters, and its %s levels as pins',
  async (headers, boss, label, first) => {
    const text = campaignSheet(100)
      .replace('World,Type', headers)
      .replaceAll(',Boss,', `,${boss},`)
      .replaceAll(' boss,', ' end,')
    const project = await start(headers === 'Type' ? text.replace(/,\w+(?=,(Normal|Boss),)/g, '') : text)
    const ramp = rampIn(project, await measureProject(project), project.tracks.get('hop:main'))
    const likely = likelyChapters(ramp)
    expect([likely.label, likely.drops, outline(likely.slots)[0]]).toEqual([label, 9, first])
    const chaptered = withSlots(ramp, likely.slots)
    expect(likelyChapters(chaptered)).toBeUndefined()
    expect(chaptered.chapters.filter(({ start: at }) => forbiddenDrops(chaptered).has(at))).toHaveLength(9)
    expect(likelyClosers(chaptered).group.label).toBe(boss)
  },
)

test('a chapter with two bosses, or with none, is named before they are pinned', async () => {
  const ramp = await marked('Zone,Boss', 'Bog,x|Bog,x|Ice,|Ice,|Fen,|Fen,x')
  expect(unevenSpread(ramp, likelyBosses(ramp).group, 'last')).toBe(
    '“Bog” has more than one, which would stand together at the end. “Ice” has none.',
  )
})

test('Fill gives each chapter the spare levels of its own world, and says when it cannot', async () => {
  const project = await start(campaignSheet(200))
  const whole = rampIn(project, await measureProject(project), project.tracks.get('hop:main'))
  const spare = [22, 23, 24, 62, 103]
  const candidates = spare.map((at) => ({
    itemId: whole.track.slots[at].itemId,
    rank: whole.ranks[at],
    score: whole.standings[at].rating.score,
  }))
  const quotas = whole.rubric.ladder.map((_, rank) => candidates.filter((one) => one.rank === rank).length)
  const ramp = withSlots(
    whole,
    whole.track.slots.filter((_, at) => !spare.includes(at)),
  )
  const { after } = await proposeFill(ramp, { candidates, quotas, shape: 'keep' }, fill)
  const placed = ({ track }) => track.slots.map(({ itemId, chapter }) => `${chapter} ${itemId}`)
  expect(placed(after)).toEqual(placed(whole))
  const { summary } = await proposeFill(ramp, { candidates, quotas, shape: 'keep', into: 1 }, fill)
  expect(summary).toContain('2 levels join the chapter of another world.')
})
