import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { studio } from '../cli/run'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

const cases = hasOutsideData ? JSON.parse(readFileSync(outsideData('imports', 'cases.json'), 'utf8')) : []

const levels = (...rows) => ({
  results: rows.map(([level, attempts, wins, more]) => ({ level, attempts, wins, ...more })),
})
const scores = (byId) => ({
  results: byId
    .split(' ')
    .map((pair) => ({ id: pair.split('=')[0].replace('_', ' '), score: JSON.parse(pair.split('=')[1]) })),
})
const each = (field, ...values) => ({ results: values.map((value) => ({ [field]: value })) })

const [P1, P2, P3, P4] =
  cases.find(({ file }) => file === 'several-on-a-line.csv')?.want.match(/\d{81}/g) ?? []
const rated = (...puzzles) => ({ results: puzzles.map((puzzle) => ({ puzzle, verdict: 'rated' })) })
const clues = (count) => rated(expect.toSatisfy((puzzle) => puzzle.replaceAll('0', '').length === count))
const SILENT = /^$/

/** By file: what its JSON must hold, what standard error must say, and the exit code unless that is 0. */
const RIGHT = {
  'side-events.csv': [levels(['1', 2, 1, { players: 2, winRate: 0.5 }]), /warning: 5 rows of 3 other events/],
  'event-pairing.csv': [levels(['1', 2, 1])],
  'clock-as-duration.csv': [
    levels(['1', 2, 2, { medianSeconds: null }], ['2', 1, 0, { medianSeconds: null }]),
  ],
  'milliseconds.csv': [each('medianSeconds', 3.6, 7.55), /--set units.time=s/],
  'milliseconds-trials.csv': [levels(['1', 2, 2, { medianSeconds: 2 }], ['2', 2, 1, { medianSeconds: 4.5 }])],
  'level-key.csv': [levels(['wave1', 2, 2], ['wave2', 2, 0])],
  'players-summed.csv': [
    levels(['1', 120, 90, { players: 100, dropOff: expect.closeTo(0.15) }], ['2', 100, 50, { players: 85 }]),
  ],
  'attempt-number.csv': [levels(['1', 6, 3])],
  'packed-level.csv': [levels(['Grotto', 1, 1], ['Summit', 1, 0])],
  'usual-headers.csv': [levels(['1', 120, 90], ['2', 100, 50])],
  'json-sheets.jsonl': [levels(['1', 2, 1, { players: 2 }])],
  'repeated-total.csv': [levels(['1', 1, 1], ['2', 3, 1])],
  'clock-stamps.csv': [each('medianSeconds', 30, 70)],
  'blank-per-win.csv': [levels(['1', 80, 50], ['2', 90, 30], ['3', 70, 0]), /warning: .*blank.*no wins/],
  'more/worlds_sorted.csv': [
    each('level', ...[1, 2].flatMap((world) => [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `${world}-${n}`))),
  ],
  'more/named.csv': [
    {
      results: ['Meadow', 'Forest', 'Caves'].flatMap((world) =>
        [1, 2, 3, 4].map((n) => ({ level: `${world} ${n}`, spike: false })),
      ),
    },
  ],
  'more/first_spike.csv': [each('spike', true, false, false, false, true, true, false, false)],
  'more/player-email.csv': [{ warnings: [expect.stringMatching(/line 2, column "wins"/)] }, /^[^@]*$/],

  'type-rows.csv': [scores('101=0 102=50 103=100')],
  'type-rows-label-first.csv': [scores('9001=0 9002=50 9003=100')],
  'id-as-metric.csv': [scores('1=100 2=0 3=50 4=0')],
  'list-as-number.csv': [scores('1=33 2=100 3=67 4=0'), /spawn types/],
  'no-limit.csv': [scores('1=0 2=17 3=58 4=100'), /warning: .*-1/],
  'dropped-column.csv': [scores('1=50 2=25 3=75')],
  'turned-sheet.csv': [scores('Level_1=0 Level_2=50 Level_3=100')],
  'merged-cells.xlsx': [scores('1=0 2=10 3=20 4=55 5=90 6=100')],
  'link-as-metric.csv': [each('score', 0, 33, 67, 100), /unlocks/],
  'label-target.csv': [{ weights: { bats: 1, ropes: 0 } }, /Easy.*Medium.*Hard/],
  'typo-in-number.csv': [
    each('score', expect.any(Number), expect.any(Number), null, expect.any(Number)),
    /1O0/,
    1,
  ],
  'more/quest.csv': [each('id', '1', '2', '3', '4', '5', '6', '7', '8')],
  'more/windows-1252.csv': [each('name', '“Gold” €5', 'Niño')],

  'milliseconds-start.csv': [{ results: [{}, {}, { outcome: 'too-soon', difficultyAfter: 0.3 }] }],
  'wrong-child.csv': [
    {
      results: ['s1', 's2', 's3'].map((player) => ({
        player,
        difficultyAfter: 0.3,
        outcome: 'too-few-levels',
      })),
    },
  ],
  'child-spelling.csv': [each('difficultyAfter', 0.3, 0.3, 0.4), /spelled/],
  'compact-time.csv': [
    {
      results: [
        { startedAt: '2025-03-03T09:00:00.000Z' },
        { startedAt: '2025-03-03T09:00:28.000Z' },
        { startedAt: '2025-03-20T09:00:00.000Z', inGrace: true, difficultyAfter: 0.3 },
      ],
    },
  ],
  'replay-columns.csv': [each('difficultyAfter', 0.3, 0.3, 0.4), /pauses/],
  'header-denied.csv': [undefined, /duration[^]*"meanRT"/, 2],

  'several-on-a-line.csv': [rated(P1, P2, P3, P4), /"easy,hard" is not a puzzle/],
  'stated-solution.csv': [
    { results: [{ checks: expect.not.objectContaining({ A2: true }) }] },
    /solution cannot be read/,
    1,
  ],
  'sudoku-json.json': [rated(P1), SILENT],
  'dash-blanks.txt': [rated(P3, P1), SILENT],
  'placed-digits.txt': [rated(P2), SILENT],
  'mixed-paste.txt': [rated(P1, P3, P2), SILENT],
  'remark-after-grid.txt': [rated(P1), SILENT],
  'more/os2-export.opensudoku': [clues(38), SILENT],
  'more/hodoku-placed.txt': [clues(38), SILENT],
}

test.for(Object.keys(RIGHT))('%s', (file, { skip }) => {
  const [json, message = /./, status = 0] = RIGHT[file]
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const { command } = cases.find((given) => given.file === file)
  const run = studio(command.map((word) => word.replace('{}', outsideData('imports', file))))
  expect(run.stderr).toMatch(message)
  expect(run.status).toBe(status)
  if (json) expect(run.json()).toMatchObject(json)
})

test('every case has its right result above', ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const files = cases.map(({ file }) => file)
  expect(Object.keys(RIGHT).sort()).toEqual(files.sort())
})
