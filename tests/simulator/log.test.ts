import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeCsv } from '#core/csv'
import { describeProblem, unwrap } from '#core/result'
import { STANDARD } from '#simulator/engine/presets'
import { replayLog } from '#simulator/engine/replay'
import { runRows } from '#simulator/engine/run-csv'
import { runOf } from '#simulator/engine/runs'
import { sampleLog } from '#simulator/engine/sample-log'
import { DEFAULT_SETUP } from '#simulator/engine/setup'
import { readLog } from './read-log'

const HEADER = 'player,startedAt,duration,mistakes,longPauses,quit'
const GOOD = 'a,2025-03-03T09:00:00Z,20.5,1,0,false'
const read = async (...rows) => unwrap(await readLog([HEADER, ...rows].join('\n')))
const order = ({ attempts }) => attempts.map(({ player, line }) => `${player}${line}`).join(' ')

test.each([
  [
    'a spreadsheet’s',
    '\ufeffPlay log\r\n\r\nPlayer;Started At;Duration (s);Mistakes;Long Pauses;Quit\r\na;03.03.2025 09:00:00;20,5;1;;nein\r\n',
  ],
  [
    'a program’s',
    'quit\tduration_ms\tuser_id\terrors\tlong_pauses\ttimestamp\tnote\n0\t20500\ta\t1\t0\t1740992400\thi',
  ],
  ['another time zone’s', `${HEADER}\na,2025-03-03T10:00:00+01:00,0:20.5,1.0,0,`],
  [
    'a split date and time in a',
    'player,date,start time,duration,mistakes,longPauses,quit\na,2025-03-03,09:00:00,20.5,1,0,no',
  ],
])('%s log reads like a clean one', async (_, text) => {
  const [clean] = (await read(GOOD)).attempts
  expect(unwrap(await readLog(text)).attempts).toEqual([{ ...clean, line: expect.any(Number) }])
})

test.each([
  ['a,2025-03-03T09:01:00Z,-4,0,0,false', 'line 3, column "duration": "-4" is a negative time'],
  ['a,2025-03-03T09:01:00Z,,0,0,false', 'line 3, column "duration": The cell is empty'],
  ['a,2025-03-03T09:01:00Z,1e9,0,0,false', 'is longer than a week'],
  ['a,yesterday,4,0,0,false', 'line 3, column "startedAt": "yesterday" is not a date'],
  ['a,2025-02-30T09:01:00Z,4,0,0,false', 'is not a date'],
  ['a,2025-03-03T09:01:00Z,4,1.5,0,false', 'line 3, column "mistakes": "1.5" is not a whole number'],
  ['a,2025-03-03T09:01:00Z,4,0,-1,false', 'line 3, column "longPauses": "-1" is negative'],
  ['a,2025-03-03T09:01:00Z,4,0,0,maybe', 'line 3, column "quit": "maybe" is neither true nor false'],
  [',2025-03-03T09:01:00Z,4,0,0,false', 'line 3, column "player": The cell is empty'],
])('the row %s is named and left out', async (row, message) => {
  const log = await read(GOOD, row, GOOD.replace('09:00', '09:05'))
  expect(log.errors.map(describeProblem)).toEqual([expect.stringContaining(message)])
  expect(order(log)).toBe('a2 a4')
})

test.each([
  ['player,startedAt,mistakes,longPauses,quit\na,2025-03-03,0,0,0', 'The column "duration" is missing'],
  [`${GOOD}\n${GOOD}`, 'The log has no header'],
  [HEADER, 'The log holds no attempts'],
  [
    'pupil,score,meanRT\nk1,80,900',
    /"startedAt" and "duration" are missing.*may have "player".*has "pupil", "score" and "meanRT"/,
  ],
  ['child,start,seconds,slips\na,2025-03-03T09:00Z,4,0', /"mistakes" is missing.*could be "slips"/],
  ['child,start,seconds,correct\na,2025-03-03T09:00Z,4,7', '"total" is missing'],
  [
    `${HEADER}\na,01/02/2025 09:00,20,0,0,0`,
    'line 2, column "startedAt": "01/02/2025 09:00" could have the day or the month first',
  ],
])('%j is refused', async (text, message) => {
  expect(describeProblem((await readLog(text)).problems[0])).toMatch(message)
})

test.each(['9,999', '9.999'])('between semicolons, %s seconds is under ten, with a notice', async (cell) => {
  const rows = [
    HEADER.replaceAll(',', ';'),
    `a;2025-03-03T09:00:00Z;${cell};0;0;0`,
    'a;2025-03-03T09:01:00Z;20;0;0;0',
  ]
  const { attempts, warnings } = unwrap(await readLog(rows.join('\n')))
  expect([attempts[0].duration, warnings.length]).toEqual([9.999, 1])
})

test('a start may be a count of seconds', async () => {
  const { attempts } = await read('a,0,20,0,0,0', 'a,28.5,20,0,0,0', 'a,30000,20,0,0,0', 'a,700000,20,0,0,0')
  expect(attempts.map(({ startedAt }) => startedAt)).toEqual([0, 28_500, 30_000_000, 700_000_000])
})

const at = (player, minute) => `${player},2025-03-03T09:0${minute}:00Z,20,0,0,false`

test('rows out of order are sorted by time, with a notice', async () => {
  const log = await read(at('a', 3), at('b', 2), at('a', 1))
  expect(order(log)).toBe('a4 b3 a2')
  expect(log.warnings).toEqual([expect.stringMatching(/line 4 .*line 2.*sorted by time/)])
})

test('one player after another is in order', async () => {
  const log = await read(at('a', 1), at('a', 3), at('b', 2))
  expect([order(log), log.warnings]).toEqual(['a2 a3 b4', []])
})

test('a repeated row gets a notice', async () => {
  expect((await read(GOOD, GOOD)).warnings[0]).toContain('line 2 has ended')
})

test('players are replayed apart, whatever their names', async () => {
  const log = await read(
    ...[1, 2, 3].flatMap((minute) => [at('__proto__', minute), at('constructor', minute)]),
  )
  expect(replayLog(STANDARD, log.attempts).map(({ decision }) => decision.profile.difficulty)).toEqual([
    30, 30, 30, 30, 40, 40,
  ])
})

test('an exported run replays to the same curve', async () => {
  const turns = runOf(DEFAULT_SETUP)
  const log = unwrap(await readLog(makeCsv(runRows(STANDARD, turns, () => '=child'))))
  expect([log.errors, log.warnings, log.attempts[0].player]).toEqual([[], [], '=child'])
  expect(replayLog(STANDARD, log.attempts).map(({ difficulty }) => difficulty)).toEqual(
    turns.map(({ difficulty }) => difficulty),
  )
})

test('a damaged log gives attempts that replay, or a cause', async () => {
  const text = sampleLog().slice(0, 600)
  const noise = fc.constantFrom('', ',', '"', '\n', '-', ';', '9e99', '.', ':', '\0', '99999999999999999')
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(600), noise), { maxLength: 6 }), async (cuts) => {
      const log = await readLog(
        cuts.reduce((now, [place, piece]) => now.slice(0, place) + piece + now.slice(place + 1), text),
      )
      if (!log.ok) return log.problems[0].cause.length > 0
      const rows = runRows(STANDARD, replayLog(STANDARD, log.value.attempts), () => '').slice(1)
      return rows.every((row) => row[7] >= 0.1 && row[7] <= 0.9)
    }),
    { seed: 9, numRuns: 300 },
  )
})
