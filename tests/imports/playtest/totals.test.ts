import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { observe } from '#core/playtest/observation'
import { playtestSchema } from '#core/playtest/playtest'
import { seededRandom } from '#core/random'
import { describeProblem } from '#core/result'
import { outcomeOf } from '#imports/meanings'
import { readPlaytest } from '#imports/playtest/import'
import { applyEdit } from '#project/edit'
import { addPlaytests } from '#project/edits/playtests'
import { emptyProject } from '#project/project'
import { odd, open, read, totals } from './read'

describe('every shape of export gives the same totals', () => {
  test.each([
    'player,level,outcome / a,1,win / a,2,loss / a,2,win / b,1,Won. / b,2,quit / b,2,FAILED',
    'UserID;Stage;Success / a;1;TRUE / a;2;FALSE / a;2;TRUE / b;1;TRUE / b;2;FALSE / b;2;FALSE',
    'user,level,failed / a,1,0 / a,2,1 / a,2,0 / b,1,0 / b,2,1 / b,2,1',
    'user,level,attempts,won / a,1,1,1 / a,2,1,0 / a,2,2,1 / b,1,1,1 / b,2,1,0 / b,2,2,0',
    'user,level,attempt_no,result / a,1,1,W / a,2,1,L / a,2,2,W / b,1,1,W / b,2,1,L / b,2,2,L',
    'player_id,level,num_attempts,num_success / a,1,1,1 / a,2,2,1 / b,1,1,1 / b,2,2,0',
    'tester,level,tries,completed / a,1,1,yes / a,2,2,yes / b,1,1,yes / b,2,2,no',
    'tester,level,fails,completed / a,1,0,yes / a,2,1,yes / b,1,0,yes / b,2,2,no',
    'Level #,Plays,Completed / 2,4,1 / 1,2,2',
    'id,wins,losses / 1,2,0 / 2,1,3',
    'level,result,count / 1,win,2 / 2,win,1 / 2,loss,3',
    'level,result,attempts / 1,win,2 / 2,win,1 / 2,loss,3',
    'event,level,event_count / level_start,1,2 / level_complete,1,2 / level_start,2,4 / level_complete,2,1',
    'event,level,success / level_end,1,1 / level_end,1,1 / purchase,2,1 / level_start,2, / level_start,2,0 / level_start,2, / level_start,2, / level_end,2,0 / level_end,2,1',
    'player,level,retries,cleared / a,1,0,1 / a,2,1,1 / b,1,0,1 / b,2,1,0',
    'ga_user_id,player_level,current_level,game_outcome / a,9,1,win / a,9,2,loss / a,9,2,win / b,8,1,win / b,8,2,loss / b,8,2,loss',
    'Level,Players Started,Players Completed / 1,2,2 / 2,4,1',
    'level,starts,fails / 1,2,0 / 2,4,3',
    'level,attempts,win rate / 1,2,100% / 2,4,25%',
    'level,attempt_count,fail_rate / 1,2,0 / 2,4,0.75',
    'level,status,attempts,wins / 1.0,live,2,2 / 2.0,draft,4,1',
    'user,level,status,won / a,1,ok,1 / a,2,ok,0 / a,2,ok,1 / b,1,ok,1 / b,2,ok,0 / b,2,ok,0',
    'user_pseudo_id,event_name,event_params.level / a,level_start,1 / a,level_complete,1 / a,ad_complete, / a,level_fail,2 / a,levelComplete,2 / b,level_complete,1 / b,level_fail,2 / b,level_quit,2',
  ])('%s', async (text) => {
    expect(totals(await read(text))).toEqual(['1: 2/2', '2: 1/4'])
  })
})

test('players are counted once, and the median time is in seconds', async () => {
  const { levels, players } = await read(
    'time,player,level,result,duration_ms / 2024-01-01 10:00,a,x,loss,1000 / 2024-01-01 10:01,a,x,win,9000 / 2024-01-01 10:02,b,x,loss,2500',
  )
  expect(levels).toEqual([
    {
      level: 'x',
      rows: 3,
      players: 2,
      winners: 1,
      attempts: 3,
      wins: 1,
      independentAttempts: 1.8,
      medianSeconds: 2.5,
    },
  ])
  expect(players).toBe(2)
})

test('intervals cover the true win rate, though a few players make most of the attempts', async () => {
  const random = seededRandom(3)
  const levels = Array.from({ length: 200 }, (_, level) =>
    Array.from({ length: 20 }, (_, player) => {
      const [skill, attempts] = [random.float(), player < 6 ? 40 : 2]
      const wins = Array.from({ length: attempts }, () => random.float() < skill).filter(Boolean).length
      return `p${player},${level},${attempts},${wins}`
    }),
  )
  const playtest = await read(['player,level,attempts,wins', ...levels.flat()].join(' / '))
  const covered = observe(playtest.levels).filter(({ interval }) => interval.low < 0.5 && 0.5 < interval.high)
  expect(covered.length / 200).toBeGreaterThan(0.88)
  expect(covered.length / 200).toBeLessThan(0.99)
})

test("a project stores no row of an export, and no player's id", async () => {
  const playtest = await read(
    'player,level,attempts,wins / ann@example.com,1,1,2 / Ann@example.com,1,2,1 / bo,1,x,1',
  )
  expect(odd(playtest)).toHaveLength(2)
  const { changes } = applyEdit(emptyProject([], ''), (draft) => addPlaytests(draft, 'game', [playtest]))
  expect(JSON.stringify(changes)).not.toContain('example.com')
})

test('a start and an end give the time', async () => {
  const playtest = await read('level,won,start_time,end_time / 1,1,2024-01-01 23:59:30,2024-01-02 00:01:00')
  expect(playtest.levels[0].medianSeconds).toBe(90)
})

test('a sheet of rates or of times alone makes up no attempts', async () => {
  expect(
    (await read('level,pass rate / a,80 / b,12.5')).levels.map((level) => [
      level.statedWinRate,
      level.attempts,
    ]),
  ).toEqual([
    [0.8, undefined],
    [0.125, undefined],
  ])
  expect((await read('id,players,mean_seconds / 3,12,303')).levels).toEqual([
    { level: '3', rows: 1, players: 12, medianSeconds: 303 },
  ])
})

test('ids stay as typed, in the order of their numbers', async () => {
  const text = 'level,won / 1-10,1 / 1-2,1 / 007,1 / 7,0 / 1.10,1 / 1.1,1 / __proto__,1'
  const playtest = await read(text, { levelOrder: 'number' })
  expect(playtest.levels.map(({ level }) => level)).toEqual([
    '1-2',
    '1-10',
    '1.1',
    '1.10',
    '007',
    '7',
    '__proto__',
  ])
})

test('levels whose numbers restart in each world stay apart', async () => {
  expect(totals(await read('world,level,won / 1,1,1 / 2,1,0 / 1,2,1'))).toEqual([
    '1-1: 1/1',
    '1-2: 1/1',
    '2-1: 0/1',
  ])
})

test('another spelling of an id joins the usual one, and is named', async () => {
  const playtest = await read('level,won / CAVE,1 / cave,0 / cave,0')
  expect(totals(playtest)).toEqual(['cave: 1/3'])
  expect(playtest.notes).toEqual(['1 level id is spelled in another way: "CAVE" counts as "cave".'])
})

test('thousands marks in counts', async () => {
  expect(totals(await read('level;attempts;wins / 1;1.200;1.100'))).toEqual(['1: 1100/1200'])
  expect(totals(await read('level,attempts,wins / 1,"12,000",900'))).toEqual(['1: 900/12000'])
})

describe('odd rows', () => {
  const text =
    'player,level,attempts,wins / a,1,4,1 / b,1,1,2 / c,1,0,0 / a,1,4,1 / d,,1,1 / e,1,-1,0 / f,1,x,0 / g,1,1,1,9'

  test('are counted where they can be, and all are reported with their lines', async () => {
    const playtest = await read(text)
    expect(totals(playtest)).toEqual(['1: 4/9'])
    expect(odd(playtest)).toEqual([
      '1 no-level unreadable',
      '2 bad-count unreadable',
      '1 extra-cells unreadable',
      '1 more-wins counted',
      '1 no-attempts counted',
      '1 repeated counted',
    ])
    expect(playtest.oddRows[3].examples).toEqual([{ line: 3 }])
  })

  test('can be excluded by kind', async () => {
    const playtest = await read(text, { exclude: ['more-wins', 'repeated'] })
    expect(totals(playtest)).toEqual(['1: 1/4'])
    expect(odd(playtest)).toContain('1 more-wins excluded')
  })

  test('do not include two like losses', async () => {
    expect(odd(await read('player,level,result / a,1,loss / a,1,loss'))).toEqual([])
  })
})

test('a column that is not recognised can be mapped', async () => {
  const text = 'room,goes,good / a,5,2'
  expect(describeProblem((await open(text)).result.problems[0])).toMatch(
    /No column names the level.*"room", "goes" and "good"/,
  )
  expect(
    totals(await read(text, { columns: { level: ['Room'], attempts: ['goes'], wins: ['good'] } })),
  ).toEqual(['a: 2/5'])
})

test('counts of wins without attempts are refused', async () => {
  expect((await open('level,wins / 1,40 / 2,31')).result.problems[0].cause).toMatch(
    /No column gives attempts/,
  )
})

test.each([
  ['Level Completed', 'win'],
  ['not completed', 'loss'],
  ['incomplete', 'quit'],
  ['OUT_OF_MOVES', 'loss'],
  ['level_start', 'start'],
  ['draw', undefined],
  ['Léa', undefined],
  ['Gagné', 'win'],
])('the outcome %s', (word, outcome) => expect(outcomeOf(word)).toBe(outcome))

test('totals agree with a plain count', async () => {
  const row = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('1', '2', '10'), fc.boolean())
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 40 }), async (rows) => {
      const { levels } = await read(['player,level,won', ...rows.map(String)].join('\n'), {
        levelOrder: 'number',
      })
      const counted = ['1', '2', '10'].flatMap((level) => {
        const own = rows.filter((cells) => cells[1] === level)
        const players = new Set(own.map(([player]) => player)).size
        return own.length > 0
          ? { level, players, attempts: own.length, wins: own.filter((cells) => cells[2]).length }
          : []
      })
      expect(levels).toMatchObject(counted)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('any sheet gives results or a cause', async () => {
  const header = fc.shuffledSubarray(
    'level player attempts wins fails result time players win_rate world'.split(' '),
    { minLength: 1 },
  )
  const cell = fc.constantFrom('', '0', '1', '7', '-2', '1.5', 'win', 'x', '1:30', '50%', '2024-01-01')
  await fc.assert(
    fc.asyncProperty(header, fc.array(fc.array(cell, { maxLength: 10 })), async (columns, rows) => {
      const file = await readPlaytest('f', [columns, ...rows].map(String).join('\n'))
      const result = file.ok ? file.value.result : file
      if (result.ok) expect(playtestSchema.safeParse(result.value[0].playtest).error).toBeUndefined()
      else expect(result.problems[0].cause).toBeTruthy()
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('a stamped row that was sent twice is a repeat, wherever it stands', async () => {
  const rows = [
    'a,1,win,2025-01-01 10:00:05',
    'b,1,win,2025-01-01 10:00:05',
    'a,2,win,2025-01-01 10:00:05',
    'a,3,win,2025-01-01 10:00:09',
  ]
  const { oddRows } = await read(['player,level,result,at', ...rows, rows[0]].join('\n'))
  expect(oddRows).toMatchObject([{ kind: 'repeated', rows: 1, examples: [{ line: 6 }] }])
})

test('repeats are found among many rows, and nothing else is', async () => {
  const rows = Array.from({ length: 20_000 }, (_, at) => `p${at % 200},${Math.floor(at / 200)},2,1`)
  expect(odd(await read(['player,level,attempts,wins', ...rows].join('\n')))).toEqual([])
  expect(odd(await read(['player,level,attempts,wins', ...rows, ...rows].join('\n')))).toEqual([
    '20000 repeated counted',
  ])
})
