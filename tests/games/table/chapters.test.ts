import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { chaptersOf } from '#core/ramp/chapters'
import { chapterSources, chaptersFrom, likelyBosses, slotColumns } from '#core/ramp/columns'
import { findingsOf, rampIn } from '#project/findings'
import { measureProject } from '#project/measure'
import { emptyProject } from '#project/project'
import { campaignSheet } from '../../core/campaign'
import { withSheet } from './sheets'

const start = (text) => withSheet(emptyProject(catalogue, 'Test'), text)
const rampOf = (project) => rampIn(project, () => undefined, project.tracks.get('hop:main'))
const outline = (slots) => chaptersOf(slots).map(({ name, start, end }) => `${name}: ${end - start}`)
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

test('a saw-tooth of worlds has no finding, and a spike in one does', async () => {
  const codes = async (text) => {
    const project = await start(text)
    return findingsOf(project, await measureProject(project)).map(({ code, slot }) => `${code} ${slot}`)
  }
  expect(await codes(campaignSheet(200))).toEqual([])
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
  const source = chapterSources(ramp).find((one) => one.id === id)
  expect(outline(chaptersFrom(ramp, source, 3))).toEqual(chapters)
})

test.each([
  [sheet('Level,Kind', '1,plain', '2,BOSS', '3,plain'), { column: 'column:Kind', value: 'BOSS' }],
  [sheet('Level,Is boss', '1,no', '2,yes', '3,yes'), { column: 'column:Is boss', value: 'yes' }],
  [sheet('Level,Kind', '1,plain', '2,timed', '3,plain'), undefined],
])('bosses are looked for in %j', async (text, expected) => {
  const ramp = rampOf(await start(text))
  expect(likelyBosses(ramp, slotColumns(ramp))).toEqual(expected)
})
