import { describe, expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { forPlayers, open, read, totals, warningsOf } from './read'

const idsOf = async (text, settings?) =>
  (await read(text, settings)).levels.map(({ level }) => level).join(' ')
const secondsOf = async (text, settings?) =>
  (await read(text, settings)).levels.map((level) => level.medianSeconds)

describe('what tells levels apart', () => {
  const twoWorlds = (header, [first, second]) =>
    forPlayers(`user,${header},level,result`, 3, (user) =>
      [first, second].flatMap((world) => [1, 2].map((level) => `${user},${world},${level},win`)),
    )

  test.each([
    ['chapter', ['1', '2'], '1-1 1-2 2-1 2-2'],
    ['biome', ['ice', 'lava'], 'ice-1 ice-2 lava-1 lava-2'],
    ['pack', ['7', '3'], '7-1 7-2 3-1 3-2'],
    ['mode', ['normal', 'hard'], 'normal-1 normal-2 hard-1 hard-2'],
    ['build', ['41', '42'], '1 2'],
    ['client', ['1.0.3', '1.1.0'], '1 2'],
    ['session', ['1', '2'], '1 2'],
    ['played_on', ['2025-01-01', '2025-01-02'], '1 2'],
  ])('a %s', async (header, values, ids) => {
    expect(await idsOf(twoWorlds(header, values))).toBe(ids)
  })

  test('a column that differs only between players, or between attempts, is no world', async () => {
    const text = forPlayers('user,team,level,booster,result', 6, (user, at) =>
      [1, 2].flatMap((level) => [
        `${user},${at % 2},${level},none,loss`,
        `${user},${at % 2},${level},bomb,win`,
      ]),
    )
    expect(await idsOf(text)).toBe('1 2')
  })

  test('three columns join', async () => {
    const text = 'user,act,world,level,won / a,1,1,1,1 / a,1,2,1,1 / a,2,1,1,0'
    expect(await idsOf(text)).toBe('1-1-1 1-2-1 2-1-1')
  })

  test('a world’s name beside its number adds nothing', async () => {
    expect(await idsOf('world,world name,level,won / 1,Ice,1,1 / 2,Lava,1,0')).toBe('1-1 2-1')
  })

  test('a world that is written once holds for the rows below it', async () => {
    const text = 'world,level,attempts,wins / 1,1,9,5 / ,2,9,4 / 2,1,9,3 / ,2,9,2'
    expect(await idsOf(text)).toBe('1-1 1-2 2-1 2-2')
  })

  test('a blank world in a log is that of the attempts beside it, or else the row is reported', async () => {
    const rows =
      'a,,Intro,1 / a,,1,0 / a,1,1,1 / a,2,1,0 / b,1,1,1 / b,1,2,1 / b,2,1,0 / b,,1,1 / c,,1,1 / d,1,1,1'
    const playtest = await read(`user,world,level,won / ${rows}`)
    expect(totals(playtest).sort()).toEqual(['1-1: 3/4', '1-2: 1/1', '2-1: 1/3', 'Intro: 1/1'])
    expect(playtest.oddRows).toMatchObject([{ kind: 'no-level', column: 'world', examples: [{ line: 10 }] }])
  })

  test('totals stay apart by a grouping column, and add up over a breakdown', async () => {
    const sheet = (header, a, b) =>
      `${header},level,attempts,wins / ${a},1,9,5 / ${a},2,9,4 / ${b},1,9,3 / ${b},2,9,2`
    expect(await idsOf(sheet('island', 'Ice', 'Lava'))).toBe('Ice-1 Ice-2 Lava-1 Lava-2')
    expect(totals(await read(sheet('platform', 'iOS', 'Android')))).toEqual(['1: 8/18', '2: 6/18'])
  })

  test('with one world, ids are bare and the full id is their alias', async () => {
    expect((await read('world,level,won / 1,3,1')).levels).toMatchObject([{ level: '3', alias: '1-3' }])
  })

  test('the level and the player are found by their values, with a warning', async () => {
    const text = forPlayers('who,board,won', 8, (user) =>
      ['b7', 'b3', 'b9'].map((board) => `${user},${board},1`),
    )
    expect(await read(text)).toMatchObject({
      players: 8,
      levels: [{ level: 'b7' }, { level: 'b3' }, { level: 'b9' }],
    })
    expect(warningsOf(await open(text))).toContain('No header says plainly that "board" names the level')
  })

  test('one level or one player in a long log is questioned', async () => {
    expect(warningsOf(await open(forPlayers('user,level,won', 40, (user) => `${user},0,1`)))).toContain(
      'one level',
    )
    expect(warningsOf(await open(forPlayers('user,level,won', 40, (_, at) => `x,${at % 4},1`)))).toContain(
      'one player',
    )
  })
})

describe('counts', () => {
  test.each([
    ['from 0', 'user,level,tries,result / a,1,0,fail / a,1,1,fail / a,1,2,win / b,1,0,win', '2/4'],
    ['through all levels', 'user,level,attempts,result / a,1,7,fail / a,1,8,win / a,2,9,win', '1/2'],
    [
      'of losses so far',
      'user,level,fails,result / a,1,1,fail / a,1,2,fail / a,1,2,win / b,1,1,fail / b,1,2,fail / b,1,3,fail',
      '1/6',
    ],
    [
      'of the total',
      'user,level,tries,result / a,1,2,fail / a,1,2,win / b,1,3,fail / b,1,3,fail / b,1,3,fail',
      '1/5',
    ],
    [
      'of each visit, where some are replays',
      'user,level,tries,result / a,1,1,win / a,1,2,win / b,1,3,win / c,1,2,win / c,1,1,win / d,1,4,fail',
      '5/13',
    ],
    ['of each visit', 'user,level,tries,result / a,1,4,fail / a,1,7,win / b,1,2,win', '2/13'],
    ['with no wins left blank', 'level,attempts,wins / 1,70, / 2,10,4', '0/70'],
    [
      'with attempts for a win that have no end',
      'level,attempts,attempts per win / 1,70,#DIV/0! / 2,10,2',
      '0/70',
    ],
    ['under the names of events', 'Stage,Level Started,Level Cleared,Level Failed / 1,12,9,1', '9/12'],
  ])('%s', async (_, text, result) => {
    expect(totals(await read(text))[0]).toBe(`1: ${result}`)
  })

  test('daily snapshots count once', async () => {
    const text = forPlayers('user,level,attempts,wins', 6, (user) => [
      `${user},1,2,0`,
      `${user},1,5,1`,
      `${user},1,9,3`,
    ])
    expect(totals(await read(text))).toEqual(['1: 18/54'])
  })

  test('players that each of a level’s rows repeats count once', async () => {
    const text = 'level,result,count,players / 1,win,30,40 / 1,loss,50,40 / 2,win,20,25 / 2,loss,9,25'
    expect((await read(text)).levels.map(({ players }) => players)).toEqual([40, 25])
  })
})

describe('times', () => {
  test.each([
    ['a time of day', 'level,time,won / 1,09:15:00,1 / 1,09:16:30,0', [undefined]],
    ['a stamp', 'level,time,won / 1,1741000000,1 / 1,1741000090,0', [undefined]],
    ['hours, minutes and seconds', 'level,time,won / 1,00:01:30,1', [90]],
    ['milliseconds with no name', 'level,duration,won / 1,41000,1 / 1,43000,0', [42]],
    ['a fraction of a day', 'level,duration,won / 1,0.000694444,1', [60]],
    ['long but named seconds', 'level,duration_s,won / 1,2400,1', [2400]],
    [
      'milliseconds that the stamps give away',
      'user,level,at,duration,won / a,1,2025-01-01 10:00:00,900,1 / a,1,2025-01-01 10:00:02,700,1',
      [0.8],
    ],
    [
      'a start and an end on the game’s clock',
      'level,t_begin,t_end,won / 1,1000,31000,1 / 1,40000,90000,1',
      [40],
    ],
    ['a start and an end across midnight', 'level,start,end,won / 1,23:59:30,00:00:30,1', [60]],
    [
      'the clock of events',
      'user,time,event,level / a,5,start,1 / a,35,fail,1 / a,40,start,1 / a,90,win,1',
      [40],
    ],
    [
      'events out of order',
      'user,ts,event,level / a,2025-01-01 10:00:20,win,1 / a,2025-01-01 10:00:00,start,1',
      [20],
    ],
    [
      'a duration beside its running sum',
      'user,level,elapsed,seconds in level,won / a,1,20,20,1 / a,1,55,30,1 / a,1,99,40,1',
      [30],
    ],
  ])('%s', async (_, text, seconds) => {
    expect(await secondsOf(text)).toEqual(seconds)
  })

  const growing = (header) =>
    forPlayers(`user,level,${header},won`, 3, (user) =>
      [1, 2, 3, 4].map((level) => `${user},${level},${level * 30},1`),
    )

  test('a number that only grows is a clock, unless its header calls it a duration', async () => {
    expect(await secondsOf(growing('time'))).toEqual(Array(4).fill(undefined))
    expect(await secondsOf(growing('duration'))).toEqual([30, 60, 90, 120])
    expect(warningsOf(await open(growing('duration')))).toContain('only grows')
  })

  test('a guessed unit is a warning, and the recipe overrules it', async () => {
    const text = 'level,duration,won / 1,4000,1'
    expect(warningsOf(await open(text))).toMatch(/in milliseconds.*4 s.*In seconds it would be 67 min/)
    expect(await secondsOf(text, { units: { time: 's' } })).toEqual([4000])
  })
})

describe('a matrix', () => {
  test.each([
    [
      'user,11,12,13 / a,20,45, / b,30,,90',
      [{ level: '11', players: 2, medianSeconds: 25 }, { level: '12' }, { level: '13' }],
    ],
    [
      'tester,Cave,Lake / a,win,loss / b,win,',
      [
        { level: 'Cave', attempts: 2, wins: 2 },
        { level: 'Lake', attempts: 1, wins: 0 },
      ],
    ],
    [
      'player,age,L1,L2 / a,31,1,3 / b,9,2,4',
      [
        { level: 'L1', attempts: 3, wins: 2 },
        { level: 'L2', attempts: 7, wins: 2 },
      ],
    ],
  ])('%s', async (text, levels) => {
    expect((await read(text)).levels).toMatchObject(levels)
  })
})

describe('order', () => {
  const played = (order, rowsOf = (rows) => rows) =>
    forPlayers('user,level,won', 8, (user, at) =>
      rowsOf(order.slice(0, order.length - (at % order.length)).map((level) => `${user},${level},1`)),
    )

  test.each([
    ['names', played(['Meadow', 'Forest', 'Caves']), 'Meadow Forest Caves'],
    ['numbers that were played out of order', played(['1', '3', '2', '4']), '1 3 2 4'],
    [
      'rows that are newest first',
      played(['Meadow', 'Forest', 'Peak', 'Caves'], (rows) => rows.toReversed()),
      'Meadow Forest Peak Caves',
    ],
    [
      'rows that are sorted by name',
      played(['Meadow', 'Forest', 'Peak', 'Caves'], (rows) => rows.toSorted()),
      'Meadow Forest Peak Caves',
    ],
    [
      'numbers that are sorted as text',
      played(['8', '9', '10', '11'], (rows) => rows.toSorted()),
      '8 9 10 11',
    ],
    ['a clock', 'user,level,won,at / a,Lake,1,2025-01-02 10:00 / a,Wood,1,2025-01-01 10:00', 'Wood Lake'],
    [
      'players who join midway',
      'user,level,won / a,Peak,1 / a,Caves,1 / b,Meadow,1 / b,Forest,1 / c,Forest,1 / c,Peak,1',
      'Meadow Forest Peak Caves',
    ],
    [
      'a side level',
      'user,level,won / a,In,1 / a,On,1 / a,Out,1 / b,In,1 / b,On,1 / b,Out,1 / c,In,1 / c,Side,1 / c,On,1',
      'In Side On Out',
    ],
    ['totals', 'level,attempts,wins / Meadow,5,1 / Caves,9,1 / Forest,7,1', 'Meadow Caves Forest'],
    ['totals in an order of their own', 'level,attempts,wins / 2,5,1 / 1,9,1 / 3,7,1', '2 1 3'],
    ['totals that are sorted as text', 'level,attempts,wins / 1,5,1 / 10,9,1 / 2,7,1', '1 2 10'],
  ])('%s', async (_, text, ids) => {
    expect(await idsOf(text)).toBe(ids)
  })

  test('any order that all players follow is found, however their rows are interleaved', async () => {
    const random = seededRandom('order')
    for (let run = 0; run < 20; run++) {
      const order = random.shuffled(Array.from({ length: 12 }, (_, at) => String(at + 1)))
      const rows = Array.from({ length: 30 }, (_, player) =>
        order
          .slice(0, player === 0 ? 12 : random.int(1, 12))
          .map((level, at) => `u${player},${level},1,2025-01-01 10:${10 + at}:00`),
      )
      expect(await idsOf(['user,level,won,at', ...random.shuffled(rows.flat())].join('\n'))).toBe(
        order.join(' '),
      )
    }
  })
})
