import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { readPlaytest } from '#imports/playtest/import'
import { sentenceText } from '#imports/reading'
import { forPlayers, odd, open, read, totals, warningsOf } from './read'

const totalsOf = async (text, settings?) => totals(await read(text, settings)).join(', ')
const figureOf = async (text, figure) => (await read(text)).levels.map((level) => level[figure])

describe('the player', () => {
  test.each([
    ['an id that every row has', 'user_id,user_pseudo_id,level,won / ,a1,1,1 / x,b1,1,0 / y,c1,1,1', [3]],
    ['a name that is written once', 'tester,level,won / Ann,1,1 / ,2,0 / Bo,1,1 / ,2,1', [2, 2]],
    ['a name', 'Name,Level,Result / Ann,1,win / Ann,2,win / Bo,1,win / Bo,2,loss', [2, 2]],
    ['one of a crowd', forPlayers('kid,level,won', 25, (_, at) => [`${at},1,1`, `${at},2,1`]), [25, 25]],
    ['counted beside events', 'level,event,count,Active users / 1,start,9,7 / 1,win,5,5', [7]],
    ['a name beside a matrix', 'Name,Meadow,Attic / Ann,0:40,1:20 / Bo,0:31,', [2, 1]],
  ])('can be %s', async (_, text, players) => {
    expect(await figureOf(text, 'players')).toEqual(players)
  })

  test.each([
    'user,level,result / ann,1,win / bo,1,loss / ,zed@x.io,win / di,2,zed@x.io',
    'level,user,result / 1,zed7,win / 1,bo,loss / zed7,2,win / 2,,zed7',
    'user,level,result / ann,1,win / bo,1,loss / 1,win,zed99',
    'user,event,level / zed,level_start,1 / zed,level_win,1 / bo,gift to zed,1 / bo,zed,1',
    'user,level,won,zed@x.io / ann,1,1,4',
    'zed@x.io,1,win / bo@x.io,1,loss / bo@x.io,2,win',
  ])('is never named, even out of place: %s', async (text) => {
    const { reading, result } = await open(text)
    const shown = [reading.sentences.map(sentenceText), reading.recipe, unwrap(result)]
    expect(JSON.stringify(shown)).not.toContain('zed')
  })

  test('is no way to split or filter a playtest, under another name either', async () => {
    const text = 'user,level,won,alias / 1,1,1,zed / 2,1,0,bo / 1,2,1,zed'
    const { reading, result } = await open(text, { split: 'alias' })
    expect(JSON.stringify([reading.sentences, unwrap(result)])).not.toContain('zed')
  })
})

describe('the level', () => {
  test.each([
    [
      'a region that players win again',
      'user,region,level,won / a,ice,1,1 / a,ice,2,1 / a,lava,1,1',
      'ice-1 ice-2 lava-1',
    ],
    [
      'the waves of a stage',
      'user,stage,wave,won / a,1,1,1 / a,1,2,0 / a,1,2,1 / a,1,3,1 / a,2,1,1 / a,2,2,1',
      '1-1 1-2 1-3 2-1 2-2',
    ],
    [
      'worlds among replays',
      'user,biome,level,won / a,ice,1,1 / a,ice,2,1 / a,ice,2,1 / a,lava,1,1 / a,lava,2,1',
      'ice-1 ice-2 lava-1 lava-2',
    ],
    ['a replay for more stars', 'user,level,stars,won / a,1,1,1 / a,2,1,1 / a,3,1,1 / a,1,3,1', '1 2 3'],
    ['the player’s rank', 'user,user_properties.level,event_properties.level,won / a,1,7,1 / a,2,8,1', '7 8'],
    [
      'a funnel in an order of its own',
      'level,players,attempts,wins / 1,9,30,8 / 3,8,20,7 / 2,7,10,6',
      '1 3 2',
    ],
  ])('%s', async (_, text, ids) => {
    expect((await figureOf(text, 'level')).join(' ')).toBe(ids)
  })

  const unnamed = (islands) =>
    ['island,level,won', ...islands.flatMap((island) => [`${island},1,1`, `${island},2,1`])].join(' / ')

  test('worlds that unnamed players pass in turn stay apart', async () => {
    const text = unnamed(Array(6).fill(['ice', 'lava']).flat())
    expect(await totalsOf(text)).toBe('ice-1: 6/6, ice-2: 6/6, lava-1: 6/6, lava-2: 6/6')
  })

  test('a column that may be a world or a team is added up, with a warning', async () => {
    const text = unnamed(Array(6).fill(['ice', 'lava', 'lava']).flat())
    expect(warningsOf(await open(text))).toContain('recur under each "island", and are added up')
  })

  test('plain numbers under plain words are a doubtful matrix', async () => {
    expect(warningsOf(await open('user,score,coins / a,30,400 / b,31,300'))).toContain('Each row is a player')
  })

  test('a matrix keeps a level whose numbers have exponents', async () => {
    expect(await figureOf('user,L1,L2 / a,3.0E+01,41 / b,2.8E+01,43', 'medianSeconds')).toEqual([29, 42])
  })
})

test.each([
  ['a running number in no order', 'user,level,tries,won / a,1,2,0 / a,1,4,1 / a,1,1,0 / a,1,3,0', '1: 1/4'],
  ['a running number beside wins', 'user,level,attempts,wins / a,1,1,0 / a,1,2,1 / b,1,1,1', '1: 2/3'],
  [
    'counts that rise once by chance',
    'user,level,tries,won / a,1,1,0 / a,1,2,1 / b,1,4,1 / b,2,3,1',
    '1: 2/7, 2: 1/3',
  ],
  ['the level’s total', 'user,level,tries,won / a,1,3,1 / b,1,3,1 / c,1,3,0 / a,2,1,1', '1: 2/3, 2: 1/1'],
  ['the player’s total', 'user,level,tries,won / a,1,3,1 / a,2,3,0 / a,2,3,1 / b,1,1,0', '1: 1/2, 2: 1/2'],
  ['a total with no player', 'level,tries,won / 1,2,0 / 1,2,1 / 1,1,1 / 1,2,0 / 1,2,0', '1: 2/5'],
  ['ticks', 'tester,level,tries,completed / a,1,2,x / b,1,3,', '1: 1/5'],
  [
    'ends with no level',
    'user,event,level / a,level_start,1 / a,level_fail, / a,level_start,1 / a,level_win,',
    '1: 1/2',
  ],
  [
    'words run together',
    'user,event,level / a,levelstart,1 / a,levelfail,1 / a,levelstart,1 / a,levelcomplete,1',
    '1: 1/2',
  ],
  [
    'adverts with more kinds of event than battles',
    'user,event,level / a,battle_start,1 / a,ad_start,1 / a,ad_failed,1 / a,battle_won,1 / a,battle_start,2 / a,ad_complete,2',
    '1: 1/1, 2: 0/1',
  ],
])('%s', async (_, text, expected) => {
  expect(await totalsOf(text)).toBe(expected)
})

test('quits beside wins and losses are named, and can be added', async () => {
  const text = 'level,won,lost,quit / 1,5,3,2'
  expect(warningsOf(await open(text))).toContain('"quit" is not used')
  expect(await totalsOf(text, { columns: { losses: ['lost', 'quit'] } })).toBe('1: 5/10')
})

test('starts that have no attempt number are no repeats', async () => {
  const text = 'user,event,level,attempt_num / a,start,1, / a,fail,1,1 / a,start,1, / a,win,1,2'
  expect(odd(await read(text))).toEqual([])
})

test.each([
  ['a ping', 'user,event,level,t,latency_ms / a,start,1,5,80 / a,win,1,35,70', [30]],
  ['an advert’s length', 'user,event,level,t,duration / a,start,1,5, / a,ad,1,9,15 / a,win,1,35,', [30]],
  [
    'the server’s clock',
    'user,event,level,upload_time,event_time / a,start,1,2025-01-01 11:00:00,2025-01-01 10:00:00 / a,win,1,2025-01-01 11:00:01,2025-01-01 10:00:30',
    [30],
  ],
  [
    'a few times that rise with the levels',
    forPlayers('user,level,won,time', 2, (user) =>
      [1, 2, 3, 4].map((level) => `${user},${level},1,${level}0`),
    ),
    [10, 20, 30, 40],
  ],
  [
    'many times that rise with the levels, but for a dip',
    forPlayers('user,level,won,time', 9, (user) =>
      [10, 20, 30, 28, 40, 50, 60, 70].map((time, level) => `${user},${level},1,${time}`),
    ),
    [10, 20, 30, 28, 40, 50, 60, 70],
  ],
])('the time of an attempt is right with %s', async (_, text, seconds) => {
  expect(await figureOf(text, 'medianSeconds')).toEqual(seconds)
})

test('a first row of data is no header of a matrix', async () => {
  const settings = { columns: { player: ['Column 1'], level: ['Column 2'], outcome: ['Column 3'] } }
  expect(await totalsOf('ann,1,win / bo,1,loss / bo,2,win', settings)).toBe('1: 1/2, 2: 1/1')
})

test.each([{ units: { tim: 'ms' } }, { counting: { tries: 'total' } }, { exclude: ['repeats'] }] as const)(
  'the misspelled setting %j is refused',
  async (settings) => {
    expect((await readPlaytest('f', 'level,won\n1,1', { settings })).ok).toBe(false)
  },
)
