import fc from 'fast-check'
import { expect, test } from 'vitest'
import { open, read, totals, warningsOf } from './read'

const logOf = (events) => ['user,event,level', ...events.split(' ').map((event) => `a,${event},1`)].join('\n')

test.each([
  ['level_start enemy_killed boss_defeated level_complete', '1/1'],
  ['level_start objective_completed wave_cleared combo_lost level_fail', '0/1'],
  ['mission_start boss_start boss_killed boss_failed mission_complete', '1/1'],
  ['start checkpoint_passed item_lost win', '1/1'],
  ['level_start ad_started ad_completed purchase_failed level_fail level_start level_win', '1/2'],
  ['level_start level_fail level_retry level_start level_complete level_exit', '1/2'],
  ['level_start level_fail level_quit', '0/1'],
  ['level_start level_quit level_start level_complete', '1/2'],
  ['level_start level_restart level_restart level_complete', '1/3'],
  ['level_start level_fail level_retry level_complete', '1/2'],
  ['level_start level_start level_complete', '1/2'],
  ['level_start level_fail level_fail level_complete', '1/3'],
  ['level_start player_died player_died level_complete', '1/1'],
  ['level_start player_died level_start level_complete', '1/2'],
  ['level_start player_died level_fail level_start level_complete', '1/2'],
  ['level_start level_won level_complete level_start level_lost', '1/2'],
  ['level_start level_won level_finished level_start level_lost level_finished', '1/2'],
  ['level_start level_complete level_complete_screen_shown level_up', '1/1'],
  ['level_fail level_retry level_fail level_retry level_complete level_exit', '1/3'],
  ['game_over game_over level_complete', '1/3'],
  ['player_death enemy_death level_complete', '1/2'],
  ['session_start tutorial_complete levelStarted LEVEL_FAILED session_end', '0/1'],
])('%s', async (events, result) => {
  expect(totals(await read(logOf(events)))).toEqual([`1: ${result}`])
})

test.each([
  [
    'an end with an outcome',
    'user,event,level,success / a,level_start,1, / a,level_end,1,0 / a,level_start,1, / a,coin,1,1 / a,level_end,1,1',
  ],
  [
    'a completion that says it failed',
    'user,event,level,won / a,level_complete,1,false / a,level_complete,1,true',
  ],
  [
    'events under another header',
    'user,what,level / a,level_start,1 / a,level_fail,1 / a,jump,1 / a,level_start,1 / a,level_win,1',
  ],
  ['events as a status', 'user,status,level / a,started,1 / a,failed,1 / a,started,1 / a,completed,1'],
  [
    'an attempt that still says started',
    'user,status,level / a,started,1 / a,completed,1 / b,completed,2 / c,completed,2',
  ],
  [
    'the newest row first',
    'user,event,level / a,level_complete,1 / a,level_start,1 / a,level_fail,1 / a,level_start,1',
  ],
  [
    'an attempt number on each event',
    'user,event,level,attempts / a,start,1,1 / a,fail,1,1 / a,start,1,2 / a,win,1,2',
  ],
  [
    'the level within the event',
    'user,event / a,level_1_start / a,level_1_fail / a,level_1_start / a,level_1_complete / a,level_2_start',
  ],
  ['a path as the event', 'user,event_id / a,Start:1 / a,Fail:1 / a,Start:1 / a,Complete:1 / a,Start:2'],
  [
    'named values in a cell',
    'user,event,params / a,level_fail,level=1;coins=4 / a,level_win,level=1;coins=9',
  ],
  [
    'an outcome within JSON',
    'user,event,data / a,level_end,"{""level"":1,""success"":false}" / a,level_end,"{""level"":1,""success"":true}"',
  ],
])('%s', async (_, text) => {
  expect(totals(await read(text))[0]).toBe('1: 1/2')
})

test('events that do not count are named with their rows, and can be given a meaning', async () => {
  const text = logOf('level_start splat splat level_start level_complete')
  expect(warningsOf(await open(text))).toContain('2 rows of 1 other event are not counted: "splat"')
  expect(totals(await read(text, { events: { SPLAT: 'loss' } }))).toEqual(['1: 1/3'])
})

test('a level’s players are those of one event, not the sum of all', async () => {
  const text =
    'level,event,count,users / 1,level_start,50,40 / 1,level_fail,15,12 / 1,level_win,35,35 / 1,ad_shown,90,60'
  expect((await read(text)).levels).toMatchObject([{ players: 40, attempts: 50, wins: 35 }])
})

test('totals agree with the attempts that made the log, in any order of rows and among other events', async () => {
  const attempt = fc.record({
    player: fc.constantFrom('a', 'b', 'c'),
    level: fc.constantFrom('1', '2'),
    during: fc.array(fc.constantFrom('enemy_killed', 'wave_cleared', 'shield_lost'), { maxLength: 3 }),
    end: fc.constantFrom(
      ['level_complete'],
      ['level_complete', 'level_exit'],
      ['level_fail'],
      ['level_fail', 'level_exit'],
      ['level_exit'],
      [],
    ),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.array(attempt, { minLength: 1, maxLength: 20 }),
      fc.boolean(),
      async (attempts, reversed) => {
        const rows = attempts.flatMap(({ player, level, during, end }) =>
          ['level_start', ...during, ...end].map((event) => `${player},${event},${level}`),
        )
        const playtest = await read(['user,event,level', ...(reversed ? rows.toReversed() : rows)].join('\n'))
        const expected = [...new Set(attempts.map(({ level }) => level))].map((level) => {
          const own = attempts.filter((each) => each.level === level)
          return `${level}: ${own.filter(({ end }) => end[0] === 'level_complete').length}/${own.length}`
        })
        expect(totals(playtest).sort()).toEqual(expected.sort())
      },
    ),
    { seed: 1, numRuns: 100 },
  )
})
