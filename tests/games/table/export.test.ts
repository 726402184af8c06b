import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { newOverride } from '#core/override'
import { measureProject } from '#project/measure'
import { emptyProject, itemsOf } from '#project/project'
import { edited, exported, inAnyOrder, withTrack } from '../../project/export/tracks'
import { read, withSheet } from './sheets'

const start = (text, options?) => withSheet(emptyProject(catalogue, 'P'), text, options)
const write = async (project, slots, format = 'csv') =>
  exported(withTrack(project, 'hop', slots), 'hop', format, { ratings: await measureProject(project) })
const rowsOf = ({ text }) => Papa.parse(text, { skipEmptyLines: true }).data
const scoresOf = async (project) => {
  const ratings = await measureProject(project)
  return Object.fromEntries(itemsOf(project, 'hop').map((item) => [item.id, ratings(item).score]))
}

const WORLDS =
  'level,name,world,rats / 1,Reeds,Bog,2 / 2,Mire,Bog,9 / 3,Sump,Bog,4 / 4,Floe,Ice,11 / 5,Berg,Ice,7'
const RESTARTS = 'world,level,rats,pits / 1,1,2,7 / 1,2,9,1 / 1,3,4,4 / 2,1,11,2 / 2,2,7,9'

describe.each([
  ['worlds', WORLDS],
  ['numbers that start again in each world', RESTARTS],
  ['a world in its first row only', RESTARTS.replace(/\/ \d,([23])/g, '/ ,$1')],
  ['no ids', 'rats,pits / 2,7 / 9,1 / 4,4 / 11,2 / 7,9'],
  [
    'local numbers',
    'id;speed;bonus;coins;time / a;1,5;-5%;1.200;1:30 / b;2,25;5%;2.400;2:00 / c;3,5;12,5%;900;2:30 / d;4,125;-10%;12.000;3:10',
  ],
  [
    'a decimal mark that was set by hand',
    'id;speed;rats / a;1,125;1 / b;2,375;5 / c;3,625;2',
    { settings: { decimal: ',' } },
  ],
  [
    'a line that was skipped by hand',
    'id,rats / x,99 / a,1 / b,5 / c,2',
    { settings: { skipRows: [2] } },
    ['csv'],
  ],
  ['formulas', `id,name,=rats,pits / -a,=1+1,2,-7 / @b,+SUM(A1),9,1 / 'c,"<b>""x""</b>",4,4`],
  [
    'headers like the added ones',
    'id,Position,Chapter,Tier,Difficulty Score,track_position,rats / a,1,A,x,3,7,1 / b,2,A,y,9,2,5 / c,3,B,x,4,5,2',
  ],
])('a sheet with %s', async (_, text, options?, formats = ['csv', 'source']) => {
  const project = await start(text, options)
  const scores = await scoresOf(project)
  const { metrics } = project.games.get('hop').model

  test.each(formats)('as %s, updates its game with the same levels and scores in any order', (format) =>
    inAnyOrder(
      itemsOf(project, 'hop').map(({ id }) => id),
      async (ids) => {
        const updated = await withSheet(project, (await write(project, ids, format)).text)
        expect(await scoresOf(updated)).toEqual(scores)
        expect(updated.games.get('hop').model.metrics).toEqual(metrics)
        expect(itemsOf(updated, 'hop').flatMap(({ id }) => (ids.includes(id) ? id : []))).toEqual(ids)
      },
      5,
    ),
  )

  test('has its own columns, and no others, in a new game', async () => {
    const own = itemsOf(project, 'hop')
    const sheet = await read(
      (
        await write(
          project,
          own.map(({ id }) => id),
        )
      ).text,
    )
    expect(sheet.columns).toEqual(own[0].content.cells.map(([header]) => header))
    expect(sheet.levels.map(({ id, name }) => [id, name])).toEqual(own.map(({ id, name }) => [id, name]))
    expect(sheet.model.metrics).toEqual(metrics)
  })
})

test('a row has its position, its chapter and the tier in effect, and follows its slot to another world', async () => {
  const claim = newOverride({ game: 'hop', itemId: '1', tier: 'normal', note: 'Tight' })
  const project = edited(await start(WORLDS), (draft) => draft.put('overrides', 'hop:1', claim))
  const written = await write(project, [
    ['1', 'Bog'],
    [undefined, 'Bog'],
    ['4', 'Ice'],
    ['2', 'Ice'],
  ])
  const scores = await scoresOf(project)
  expect(rowsOf(written).map((row) => row.join(' '))).toEqual([
    'level name world rats track_position track_chapter difficulty_score difficulty_tier',
    `1 Reeds Bog 2 1 Bog ${scores[1]} Normal`,
    `4 Floe Ice 11 3 Ice ${scores[4]} Expert`,
    expect.stringMatching(/^2 Mire Ice 9 4 Ice/),
  ])
  expect(written.said).toContain('now follows the chapter for “Mire”')
})

test('a world that is part of the id stays, and the export says so', async () => {
  const written = await write(await start(RESTARTS), [
    ['2-1', 'World 2'],
    ['1-1', 'World 2'],
  ])
  expect(rowsOf(written)[2].slice(0, 6)).toEqual(['1', '1', '2', '7', '2', 'World 2'])
  expect(written.said).toContain('still has the old world of “1-1”')
})

test('no text starts a formula, and a negative number stays a number', async () => {
  const project = await start('id,=name,rats,bonus / @a,=1+1,-2,-5% / +b,-x,9,5%')
  const [header, first, second] = rowsOf(
    await write(project, [
      ['@a', '=HYPERLINK("x")'],
      ['+b', '@y'],
    ]),
  )
  expect([header[1], first.slice(0, 6), second.slice(0, 6)]).toEqual([
    "'=name",
    ["'@a", "'=1+1", '-2', '-5%', '1', `'=HYPERLINK("x")`],
    ["'+b", "'-x", '9', '5%', '2', "'@y"],
  ])
})

test('the source format has the numbers as they were typed, and no added column', async () => {
  const text = 'id;speed;bonus\r\na;-1,5;-5%\r\nb;2,25;12,5%\r\nc;3;7%\r\n'
  expect((await write(await start(text), ['a', 'b', 'c'], 'source')).text).toBe(text)
})
