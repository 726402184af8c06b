import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { tierBoundsFault } from '#core/scoring'
import { moveTierStart, removeTier, splitWidestTier } from '#core/tier-edits'
import { engine } from '#games/table/engine/engine'
import { makeRatedSheet } from '#games/table/engine/exporter'
import { tableModelSchema } from '#games/table/engine/model'
import { readLevelSheet } from '#games/table/engine/read'
import { compareLevels } from '#games/table/engine/revision'
import { game } from '#games/table/game'
import { calibrateSheet, rateSheet } from '#games/table/project/sheet-rating'
import { rated, read } from './sheets'

const SHEET = 'id,name,enemies,time limit / 007,Meadow,0,300 / 1-10,=Caves,5,150 / c,Peak,10,100'

test('a sheet is scored by the mean of its metrics, each within its range and pointing its way', async () => {
  const { levels, scores, model } = await rated(SHEET)
  expect(levels.map(({ id }) => id)).toEqual(['007', '1-10', 'c'])
  expect(scores).toEqual([0, 63, 100])
  expect(levels[1].rating).toMatchObject({ tier: 'hard', vector: { enemies: 50, timelimit: 75 } })
  expect(engine.trace(levels[1].content, model)).toMatch(
    /150 in 100 to 300, higher is easier gives 75.0 × 0.500 = 37.5\nScore: 63/,
  )
})

describe('the columns that name a row', () => {
  test.each([
    ['n,Level ID,Title / 1,a,A / 2,b,B', ['a', 'b']],
    ['n,room_id / 1,10 / 2,20', ['10', '20']],
    ['n,name / 1,Cave / 2,Peak', ['Cave', 'Peak']],
    ['n,biome,where / 1,ice,Cave / 2,ice,Peak / 3,ice,Lake', ['Cave', 'Peak', 'Lake']],
    ['world,level,n / 1,1,5 / 1,2,6 / 2,1,7', ['1-1', '1-2', '2-1']],
    ['world,level,n / 1,1,5 / ,2,6 / 2,1,7 / ,2,8', ['1-1', '1-2', '2-1', '2-2']],
    ['a,b / 5,6 / 7,9', ['1', '2']],
  ])('%s', async (text, ids) => expect((await read(text)).levels.map(({ id }) => id)).toEqual(ids))
})

test('bookkeeping, constants and text are no metrics; flags and clock times are', async () => {
  const { model } = await rated(
    'id,World,sort order,seed,author,made,fixed,boss,par,gap / a,1,1,93,x,45322,4,no,1:30,"1,5" / b,2,2,17,y,45330,4,yes,2:00,"2,5"',
  )
  expect(model.metrics.map(({ column, min, max }) => [column, min, max])).toEqual([
    ['boss', 0, 1],
    ['par', 90, 120],
    ['gap', 1.5, 2.5],
  ])
})

test('a gap takes the typical value and is named; a row with no value or no id of its own is an error', async () => {
  const { scores, levels, errors } = await rated('id,a,b / w,0,0 / x,2, / y,4,4 / z,, / x,1,1 / ,1,2')
  expect(scores).toEqual([0, 50, 100, undefined])
  expect(levels[1].rating.warnings.map(describeProblem)).toEqual([
    'column "b": There is no value, so the typical 2 stands in.',
  ])
  expect(errors.map(({ place }) => place)).toEqual(['line 6', 'line 7', 'line 5'])
})

test('a count that is often left empty takes its gaps as 0', async () => {
  expect((await rated('id,a,bosses / w,1, / x,2, / y,3,1 / z,4,2')).model.metrics[1]).toMatchObject({
    min: 0,
    typical: 0,
  })
})

test('any text can be a header or an id', async () => {
  const { levels } = await rated('id,__proto__,constructor,敵の数 / __proto__,0,0,0 / constructor,1,1,1')
  expect(levels[1].rating.vector).toEqual({ proto: 100, constructor: 100, 敵の数: 100 })
})

test('many metrics share at most eight axes', async () => {
  const columns = Array.from({ length: 12 }, (_, at) => at)
  const rows = [1, 2, 3, 4, 5].map((row) => [`r${row}`, ...columns.map((at) => (row * (at + 2)) % 17)])
  const { model } = await rated([['id', ...columns.map((at) => `m${at}`)], ...rows].join('\n'))
  expect(game.scoring(model).axes).toHaveLength(8)
  expect(game.scoring(model).axes.flatMap(({ parts }) => parts)).toHaveLength(12)
})

test('a model finds its columns in any spelling, and names those that are missing', async () => {
  const { model, scores } = await rated(SHEET)
  const respelled = await rated(SHEET.replace('enemies,time limit', 'ENEMIES,Time_Limit'), { model })
  expect(respelled.scores).toEqual(scores)
  expect(respelled.model.metrics).toEqual(model.metrics)
  expect(rateSheet(await read('id,enemies / a,1', { model })).problems[0].cause).toMatch(/needs "time limit"/)
})

test('the export is the sheet with two more columns, and imports as no change', async () => {
  const { sheet, levels } = await rated(`${SHEET} / d,-Pit,-2,"1,200.5"`)
  const csv = makeRatedSheet(levels.map(({ content, rating }) => ({ content, ...rating })))
  expect(csv.split('\r\n')).toEqual([
    'id,name,enemies,time limit,difficulty_score,difficulty_tier',
    expect.stringMatching(/^007,Meadow,0,300,\d+,\w+$/),
    expect.stringMatching(/^1-10,"'=Caves",/),
    expect.any(String),
    expect.stringMatching(/^d,"'-Pit",-2,1200.5,/),
    '',
  ])
  expect(compareLevels(sheet.levels, (await read(csv)).levels, sheet.model)).toMatchObject({ unchanged: 4 })
})

test('a newer sheet is compared by id and by value', async () => {
  const newer = await read(
    'time limit;id;name;enemies / 100,0;c;Peak;12 / 300,0;007;Meadow;0 / 50,5;new;Moon;1',
  )
  expect(compareLevels((await read(SHEET)).levels, newer.levels, newer.model)).toMatchObject({
    unchanged: 1,
    added: [{ id: 'new' }],
    missing: [{ id: '1-10' }],
    changed: [{ cells: [{ column: 'enemies', before: '10', after: '12' }] }],
  })
})

test('a model comes back from its scoring unchanged', async () => {
  const { model } = await rated(SHEET)
  expect(game.withScoring(model, game.scoring(model))).toEqual(model)
})

test('tiers cover every score once, however they are edited', async () => {
  const { tiers } = (await rated(SHEET)).model
  for (const edited of [
    splitWidestTier(tiers),
    removeTier(tiers, 0),
    removeTier(tiers, 3),
    moveTierStart(tiers, 1, 9),
  ]) {
    expect(edited).not.toEqual(tiers)
    expect(tierBoundsFault(edited)).toBeUndefined()
  }
})

test('the target of a calibration is no metric, and a win rate is fitted as ease', async () => {
  const rows = Array.from({ length: 40 }, (_, at) => [`l${at}`, at, (at * 7) % 11, 100 - 2 * at])
  const request = { target: 'Win rate' }
  const result = unwrap(
    calibrateSheet(await read(['id,foes,trees,win_rate', ...rows].join('\n'), request), request),
  )
  expect(result.model.metrics).toMatchObject([
    { column: 'foes', inverted: false, weight: expect.closeTo(1, 2) },
    { column: 'trees' },
  ])
})

test('any sheet gives a valid model and scores within range, or a cause', async () => {
  const cell = fc.constantFrom(
    '',
    'a',
    'b',
    '0',
    '1',
    '-3',
    '2.5',
    '1e300',
    '1e-300',
    'yes',
    '1:30',
    'n/a',
    '50%',
  )
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 4 })), async (rows) => {
      const sheet = await readLevelSheet(['id,x,y,X', ...rows].join('\n'))
      const result = sheet.ok ? rateSheet(sheet.value) : sheet
      if (!result.ok) {
        expect(result.problems[0].cause).toBeTruthy()
        return
      }
      expect(tableModelSchema.safeParse(sheet.value.model).error).toBeUndefined()
      for (const { rating } of result.value.levels) {
        expect(rating.verdict === 'invalid' || (rating.score >= 0 && rating.score <= 100)).toBe(true)
      }
    }),
    { seed: 1, numRuns: 200 },
  )
})

test.each([4, 10, 40])(
  'one level ten times the size of %i others leaves them spread over the tiers',
  async (size) => {
    const rows = Array.from({ length: size }, (_, at) => `l${at},${10 + (10 * at) / size},${20 + at}`)
    const { levels, scores } = await rated(
      ['id,enemies,width', ...rows, `boss,200,${200 + 10 * size}`].join(' / '),
    )
    expect(new Set(levels.slice(0, -1).map(({ rating }) => rating.tier)).size).toBeGreaterThanOrEqual(3)
    expect(scores.at(-1)).toBe(100)
    expect(scores.at(-2)).toBeLessThan(100)
  },
)
