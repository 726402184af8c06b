import { expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { readPlaytest } from '#imports/playtest/import'
import { sentenceText } from '#imports/reading'
import { mergeRecipes, recipeSchema, tidyRecipe } from '#imports/recipe'
import { open, read, totals } from './read'

const FILES = [
  'user,build,os,level,event,at / a@x.io,1.0,ios,1,level_start,2025-01-01 10:00 / a@x.io,1.0,ios,1,level_win,2025-01-01 10:01 / b@x.io,1.1,pc,1,level_start,2025-01-09 10:00 / b@x.io,1.1,pc,1,splat,2025-01-09 10:01 / b@x.io,1.1,pc,2,level_start,2025-01-09 10:02',
  'player,world,level,tries,result,ms,deaths / a@x.io,1,1,1,fail,900,2 / a@x.io,1,1,2,win,800,0 / A@x.io,2,1,1,draw,700,1',
  'level,players,attempts,win rate,notes / 1,5,10,50%,easy / 2,4,12,25%,',
  'user,1,2,3 / a@x.io,20,45, / b@x.io,30,,90',
]

test.each(FILES)('the reading names every column and no player: %s', async (text) => {
  const { reading, result } = await open(text)
  const said = reading.sentences.map(sentenceText).join(' ')
  const unnamed = reading.headers.filter((header) => !said.includes(header) && !/^\d$/.test(header))
  expect(unnamed).toEqual([])
  expect(said + JSON.stringify([reading.recipe, unwrap(result)])).not.toContain('@x.io')
})

test.each(FILES)('its recipe reads the file in the same way again: %s', async (text) => {
  const recipe = recipeSchema.parse(JSON.parse(JSON.stringify(tidyRecipe((await open(text)).reading.recipe))))
  expect((await read(text, recipe)).levels).toEqual((await read(text)).levels)
})

test.each(FILES)('every choice of every phrase gives a reading or a cause: %s', async (text) => {
  const { reading } = await open(text)
  const choices = reading.sentences.flatMap(({ parts }) => parts.flatMap((part) => part.choices ?? []))
  for (const { settings, label } of choices) {
    const file = await readPlaytest('f', text.replaceAll(' / ', '\n'), {
      settings: recipeSchema.parse(settings),
    })
    expect(file.ok ? file.value.reading.sentences.length : file.problems[0].cause, label).toBeTruthy()
  }
})

test('a kept recipe reads the next file with those columns, however it was saved, and no other', async () => {
  const corrections = {
    columns: { level: ['room'], outcome: ['how'] },
    outcomes: { yay: 'win', boo: 'loss' },
  }
  const { recipe } = (await open('room,how,secs / a,yay,4 / a,boo,6', corrections)).reading
  expect(totals(await read('Secs;Room;How;Extra / 3;b;YAY;x / 5;b;quit;y', {}, [recipe]))).toEqual(['b: 1/2'])
  expect((await open('level,won / 1,1', {}, [recipe])).reading.recipe.outcomes).not.toHaveProperty('yay')
})

test('a kept recipe does not merge a world that the next file adds', async () => {
  const { recipe } = (await open('world,level,won / 1,1,1')).reading
  expect(totals(await read('world,level,won / 1,1,1 / 2,1,0', {}, [recipe]))).toEqual([
    '1-1: 1/1',
    '2-1: 0/1',
  ])
})

test('only the chosen rows count, and missing values are empty cells', async () => {
  const text = 'level,os,won,secs / 1,ios,1,10 / 1,iOS,0,9999 / 1,editor,1,1'
  const { levels, notes } = await read(text, { only: { os: ['ios'] }, missing: { secs: ['9999'] } })
  expect(levels).toMatchObject([{ attempts: 2, wins: 1, medianSeconds: 10 }])
  expect(notes.join()).toContain('leaves out 1 row')
})

test.each([
  ['build', ['build 1.0: 1: 1/1', 'build 1.1: 1: 0/1,2: 0/1']],
  ['week', ['week of 2024-12-30: 1: 1/1', 'week of 2025-01-06: 1: 0/1,2: 0/1']],
])('a split by %s gives the whole and each part', async (split, parts) => {
  const [whole, ...rest] = unwrap((await open(FILES[0], { split })).result).map(({ playtest }) => playtest)
  expect(totals(whole)).toEqual(['1: 1/2', '2: 0/1'])
  expect(rest.map((playtest) => `${playtest.part}: ${totals(playtest)}`)).toEqual(parts)
})

test.each([
  [{ columns: { level: ['room'] } }, /no column "room".*"level" and "won"/],
  [{ columns: { lvl: ['level'] } }, /no field "lvl"/],
  [{ kind: 'levels' }, /kind "levels"/],
])('the recipe %j is refused', async (settings, message) => {
  expect(describeProblem((await readPlaytest('f', 'level,won\n1,1', { settings })).problems[0])).toMatch(
    message,
  )
})

test('a column that is given to one field leaves the other', () => {
  const merged = mergeRecipes(
    { columns: { level: ['a', 'b'], time: ['c'], player: [] } },
    { columns: { world: ['a'], wins: ['c'] } },
  )
  expect(merged.columns).toEqual({ level: ['b'], player: [], world: ['a'], wins: ['c'] })
})
