import { describe, expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { sentenceText } from '#imports/reading'
import { mergeRecipes } from '#imports/recipe'
import { importLog } from '#simulator/engine/log/import'
import { readLog } from './read-log'

const NINE = Date.UTC(2025, 4, 6, 9)
const stamp = (seconds) => new Date(NINE + seconds * 1000).toISOString()
const rows = (length, row) => Array.from({ length }, (_, at) => row(at))
const read = async (lines, settings?, kept?) => unwrap(await readLog(lines.join('\n'), { settings, kept }))
const each = ({ attempts }, field) => attempts.map((attempt) => attempt[field])
const starts = (log, from = NINE) => each(log, 'startedAt').map((moment) => (moment - from) / 1000)

/** The settings of the choice with this label, in the phrase with that one. */
function choice({ sentences }, phrase, label) {
  const { choices } = sentences.flatMap(({ parts }) => parts).find((part) => part.label === phrase)
  return choices.find((each) => each.label === label).settings
}

describe('times', () => {
  test.each([
    ['a named unit', 'start_ms,duration_ms', '0,8000', '12000,6000', '30000,9000'],
    ['no named unit', 'start,duration', '0,8000', '12000,6000', '30000,9000'],
    ['two units', 'timestamp,duration', '0,8', '12000,6', '30000,9'],
    ['seconds', 'start,time spent', '0,8', '12,6', '30,9'],
    ['minutes', 'start,duration', '0,8', '0.2,6', '0.5,9'],
    ['minutes and seconds', 'start,end', '0:00,0:08', '0:12,0:18', '0:30,0:39'],
    ['spaced thousands', 'start,duration', '0,8 000', '12 000,6 000', '30 000,9 000'],
    ['onsets', 'onset,rt', '0,8000', '12000,6000', '30000,9000'],
    ['a clock called time', 'time,levelTime', '0,8', '12,6', '30,9'],
    ['a start and an end', 'start,end', '0,8000', '12000,18000', '30000,39000'],
    ['an end', 'end_time,duration', '8000,8', '18000,6', '39000,9'],
  ])('a game’s own clock with %s', async (_, ...lines) => {
    const log = await read(lines)
    expect(starts(log, 0)).toEqual([0, 12, 30])
    expect(each(log, 'duration')).toEqual([8, 6, 9])
  })

  test('milliseconds of the size of a spreadsheet’s days are no dates', async () => {
    expect(starts(await read(['start,duration', '37000,8', '46000,6', '54000,9']), 0)).toEqual([37, 46, 54])
  })

  test.each([
    ['compact stamps', 'when,secs', '20250506090000,20', '20250506090030,25'],
    ['compact stamps with milliseconds', 'ts,secs', '20250506090000000,20', '20250506090030000,25'],
    ['compact stamps with short years', 'when,secs', '250506090000,20', '250506090030,25'],
    ['an end that is called a duration', 'start,duration', `${stamp(0)},09:00:20`, `${stamp(30)},09:00:55`],
    [
      'events',
      'timestamp,event,duration',
      `${stamp(0)},start,`,
      `${stamp(20)},win,20`,
      `${stamp(55)},win,25`,
    ],
    ['Unix times and milliseconds', 'created,rt', `${NINE},20000`, `${NINE + 30_000},25000`],
    ['an end for the start', 'finished_at,duration', `${stamp(20)},20`, `${stamp(55)},25`],
    ['an end for the duration', 'begun,completedAt', `${stamp(0)},${stamp(20)}`, `${stamp(30)},${stamp(55)}`],
    ['a day and a time', 'Tag,Uhrzeit,Dauer', '06.05.2025,09:00:00,0:20', '06.05.2025,09:00:30,0:25'],
    ['a time before its day', 'time,date,duration', '9:00:00 AM,2025-05-06,20', '9:00:30 AM,2025-05-06,25'],
    ['a day and two times', 'date,start,end', '2025-05-06,09:00:00,09:00:20', '2025-05-06,09:00:30,09:00:55'],
    ['a spreadsheet’s day and a time', 'date,time,duration', '45783,09:00:00,20', '45783,09:00:30,25'],
    [
      'the session’s start beside it',
      'session_start,timestamp,duration',
      `${stamp(-60)},${stamp(0)},20`,
      `${stamp(-60)},${stamp(30)},25`,
    ],
  ])('dates as %s', async (_, ...lines) => {
    const log = await read(lines)
    expect([starts(log), each(log, 'duration'), log.errors]).toEqual([[0, 30], [20, 25], []])
  })

  test('an attempt may end after midnight', async () => {
    expect(each(await read(['date,start,end', '2025-05-06,23:59:50,00:00:15']), 'duration')).toEqual([25])
  })

  test('short answers are in milliseconds if seconds would overlap', async () => {
    const log = await read(['start,duration', ...rows(4, (at) => `${stamp(3 * at)},${900 - 100 * at}`)])
    expect(each(log, 'duration')).toEqual([0.9, 0.8, 0.7, 0.6])
  })

  test('long answers are in seconds if they fill the time between the stamps', async () => {
    const log = await read(['start,response_time', ...rows(3, (at) => `${stamp(300 * at)},${250 - at}`)])
    expect(each(log, 'duration')).toEqual([250, 249, 248])
  })

  test('milliseconds that would also fit as seconds are questioned', async () => {
    const log = await read(['start,duration', ...rows(3, (at) => `${stamp(3000 * at)},${2200 - at}`)])
    expect(log.warnings.join()).toContain('seconds would fit between the attempts too')
  })

  test('of two lengths of time, the one that grows is the clock', async () => {
    const log = await read(['time_elapsed,rt', '3000,1200', '5500,900', '8000,1100'])
    expect(each(log, 'duration')).toEqual([1.2, 0.9, 1.1])
  })

  test('a stamp that only fits as the end of its attempt is the end, until the user says otherwise', async () => {
    const lines = [
      'timestamp,duration',
      ...['50,50', '60,5', '110,45', '120,6'].map((row) => row.replace(/\d+/, stamp)),
    ]
    const log = await read(lines)
    expect(starts(log)).toEqual([0, 55, 65, 114])
    expect(starts(await read(lines.slice(0, 2), {}, [log.reading.recipe]))).toEqual([0])
    const corrected = await read(lines, choice(log.reading, 'Moment that the clock gives', 'starts'))
    expect(starts(corrected)).toEqual([50, 60, 110, 120])
  })

  test('a clock that starts again with each launch keeps the rows in order', async () => {
    const log = await read(['start,duration', ...[2, 30, 60, 90, 3, 35, 70].map((at) => `${at}000,20`)])
    expect(starts(log, 0)).toEqual([2, 30, 60, 90, 113, 145, 180])
    expect(log.warnings.join()).toContain('starts again with each launch')
  })

  test('attempts of one day with no time follow each other', async () => {
    const log = await read([
      'date,duration',
      '2025-05-06,20',
      '2025-05-06,30',
      '2025-05-06,9',
      '2025-05-07,5',
    ])
    expect(starts(log, Date.UTC(2025, 4, 6))).toEqual([0, 20, 50, 86_400])
  })

  test('a log with no clock replays once the user says that it has none', async () => {
    expect(starts(await read(['child,duration', 'a,20', 'a,5'], { columns: { startedAt: [] } }), 0)).toEqual([
      0, 20,
    ])
  })

  test.each([
    ['1970', '1970-01-21T05:00:00Z', '1970-01-21T05:01:00Z'],
    ['2603', '20000000000', '20000000100'],
  ])('dates in %s are questioned', async (year, first, second) => {
    const log = await read(['start,duration', `${first},20`, `${second},20`])
    expect(log.warnings.join()).toContain(`the attempts are in ${year}`)
  })

  test('one date from a clock that was not set is left out', async () => {
    const log = await read(['start,duration', `${stamp(0)},20`, '1970-01-01T00:00:09Z,20', `${stamp(60)},20`])
    expect(starts(log)).toEqual([0, 60])
    expect(log.errors.map(describeProblem)).toEqual([
      expect.stringMatching(/^line 3, column "start".*in 1970/),
    ])
  })

  test('the order of day and month that one log shows serves the next', async () => {
    const { reading } = await read(['start,duration', '05/26/2025 09:00,20'])
    expect(starts(await read(['start,duration', '05/06/2025 09:00,20'], {}, [reading.recipe]))).toEqual([0])
  })
})

describe('running totals', () => {
  test('durations that would overlap are a total for each child', async () => {
    const own = (child) => [20, 42, 60, 85].map((total, at) => `${child},${stamp(30 * at)},${total * 1000}`)
    const log = await read(['child,start,duration', ...own('a'), ...own('b')])
    expect(each(log, 'duration')).toEqual([20, 22, 18, 25, 20, 22, 18, 25])
  })

  test('a child who only gets slower is not', async () => {
    const log = await read(['start,duration', ...rows(30, (at) => `${stamp(90 * at)},${20 + at}`)])
    expect(each(log, 'duration').at(-1)).toBe(49)
    expect(log.warnings.join()).toContain('The durations only grow, and are read for each attempt')
  })

  test('nor is a second level that is harder for every child', async () => {
    const played = (at) => [`k${at},${stamp(0)},20,0`, `k${at},${stamp(70)},45,2`]
    const log = await read(['child,start,duration,errors', ...rows(20, played).flat()])
    expect(log.attempts[1]).toMatchObject({ duration: 45, mistakes: 2 })
    expect(log.warnings.join()).not.toContain('only grow')
  })

  test('nor are mistakes under the manual’s own headers, though they bring a warning', async () => {
    const lines = rows(12, (at) => `${stamp(30 * at)},20,${at},0,false`)
    const log = await read(['startedAt,duration,mistakes,longPauses,quit', ...lines])
    expect(each(log, 'mistakes').at(-1)).toBe(11)
    expect(log.warnings.join()).toContain('The mistakes only grow, and are read for each attempt')
  })

  const mistakes = (header, counts) => [
    `start,duration,${header}`,
    ...counts.map((n, at) => `${stamp(30 * at)},20,${n}`),
  ]
  test.each([
    ['errors', [1, 2, 2, 4, 5, 6, 9, 10, 11, 12], [1, 1, 0, 2, 1, 1, 3, 1, 1, 1]],
    ['total_errors', [1, 1, 3, 4], [1, 0, 2, 1]],
    ['total_errors', [1, 3, 0, 4], [1, 3, 0, 4]],
    ['errors', [0, 1, 2, 3], [0, 1, 2, 3]],
  ])('%s of %j are %j', async (header, counts, wanted) => {
    expect(each(await read(mistakes(header, counts)), 'mistakes')).toEqual(wanted)
  })

  test('the user can say so of a short log', async () => {
    const log = await read(mistakes('errors', [1, 3]), { counting: { mistakes: 'running' } })
    expect(each(log, 'mistakes')).toEqual([1, 2])
  })
})

describe('the child', () => {
  const log = (header, cells, gap = 30) => [
    `${header},start,duration`,
    ...cells.map((row, at) => `${row},${stamp(gap * at)},20`),
  ]

  test.each([
    ['name,learnerCode', ['Shapes,k1', 'Shapes,k2'], ['k1', 'k2']],
    ['name,enrolment_id', ['Shapes,k1', 'Shapes,k2'], ['k1', 'k2']],
    ['child name,child id', ['Anna,7', 'Anna,8'], ['7', '8']],
    ['session_id,level_id,name', ['s1,1,Anna', 's2,1,Ben'], ['Anna', 'Ben']],
    ['first name,last name', ['Mia,Ng', 'Mia,Ray'], ['Mia Ng', 'Mia Ray']],
    ['élève', ['Léa', 'Léo', 'Léa'], ['Léa', 'Léo', 'Léa']],
    ['id,name', ['1,Anna', '2,Anna'], ['Anna', 'Anna']],
    ['activity,Teilnehmer', ['Shapes,Anna', 'Maze,Anna', 'Maze,Ben'], ['Anna', 'Anna', 'Ben']],
    ['activity', ['Shapes', 'Shapes', 'Maze'], ['child', 'child', 'child']],
  ])('among %s', async (header, cells, wanted) => {
    expect(each(await read(log(header, cells)), 'player')).toEqual(wanted)
  })

  test('a number that two classes share names two children, or brings a warning', async () => {
    const cells = rows(8, (at) => `${at % 2 ? 'A' : 'B'},7`)
    expect(new Set(each(await read(log('class,student_no', cells, 12)), 'player'))).toEqual(
      new Set(['A 7', 'B 7']),
    )
    expect((await read(log('class,student_no', cells))).warnings[0]).toContain('several values of "class"')
  })

  test('an account whose attempts overlap is shared by the children of another column', async () => {
    const lines = log(
      'user,profile',
      rows(8, (at) => `teacher,${at % 2 ? 'Ben' : 'Anna'}`),
      12,
    )
    expect(new Set(each(await read(lines), 'player'))).toEqual(new Set(['Anna', 'Ben']))
  })

  test.each([
    [rows(120, () => 'same'), 'which names 1 child. That is few for 120 rows'],
    [rows(25, (at) => `r${at}`), 'another child on every row'],
  ])('an unlikely number of children is questioned', async (cells, words) => {
    expect((await read(log('player', cells))).warnings[0]).toContain(words)
  })

  test('spellings of one child are one, and the note names none', async () => {
    const spelled = await read(log('player', ['Otter', 'otter', 'OTTER', 'otter']))
    expect(each(spelled, 'player')).toEqual(['otter', 'otter', 'otter', 'otter'])
    expect(spelled.text).toContain('2 child ids are spelled in another way, as on line 2')
    expect(spelled.text).not.toMatch(/otter/i)
  })
})

describe('mistakes and endings', () => {
  const log = (header, cells) => [
    `start,duration,${header}`,
    ...cells.map((row, at) => `${stamp(30 * at)},20,${row}`),
  ]

  test('what a log does not give is assumed, with a note for each', async () => {
    const bare = await read(log('level', [0, 1]))
    expect(bare.attempts[1]).toMatchObject({ player: 'child', mistakes: 0, longPauses: 0, quit: false })
    expect(bare.warnings).toEqual(
      ['the child', 'mistakes', 'long pauses', 'quits'].map((what) => expect.stringContaining(what)),
    )
  })

  test.each([
    ['num_wrong', ['3', '0']],
    ['correct,questions', ['7,10', '5,5']],
    ['score', ['7/10', '5/5']],
  ])('mistakes from %s', async (header, cells) => {
    expect(each(await read(log(header, cells)), 'mistakes')).toEqual([3, 0])
  })

  test('a wrong answer is a mistake and no quit', async () => {
    const { attempts } = await read(log('isCorrect', ['false', 'true']))
    expect(attempts).toMatchObject([
      { mistakes: 1, quit: false },
      { mistakes: 0, quit: false },
    ])
  })

  test.each([
    ['completed', ['true', 'false']],
    ['is_finished', ['1', '0']],
    ['done', ['x', '']],
    ['aborted', ['no', 'yes']],
    ['how', ['solved', 'gave up']],
    ['result', ['Success', 'timeout']],
  ])('quits from %s', async (header, cells) => {
    expect(each(await read(log(header, cells)), 'quit')).toEqual([false, true])
  })

  test('a value that is not understood leaves its row out until it is given a meaning', async () => {
    const lines = log('status', ['won', 'zzz', 'demo'])
    const first = await read(lines)
    expect([first.attempts.length, first.errors.length]).toEqual([1, 2])
    const settings = mergeRecipes(
      choice(first.reading, 'Meaning of "zzz"', 'a quit'),
      choice(first.reading, 'Meaning of "demo"', 'no attempt'),
    )
    const second = await read(lines, settings)
    expect([each(second, 'quit'), second.errors]).toEqual([[false, true], []])
    expect(second.warnings).toContain('Left out as no attempt: 1 row.')
  })
})

describe('a recipe and a message hold no child', () => {
  const LINES = [
    'pupil_id,called,activity,start,duration',
    ...rows(
      8,
      (at) => `${at < 4 ? 'zq17,Wilma' : 'zq18,Xaver'},${at % 2 ? 'Maze' : 'Shapes'},${stamp(30 * at)},20`,
    ),
  ]

  test('but the recipe does hold the activity whose rows count', async () => {
    const all = await read(LINES)
    const some = await read(LINES, choice(all.reading, 'Rows that count, by activity', 'Maze'))
    expect([all.attempts.length, some.attempts.length]).toEqual([8, 4])
    expect(some.reading.recipe.only).toEqual({ activity: ['Shapes'] })
  })

  test.each([
    { only: { pupil_id: ['zq17'] } },
    { only: { called: ['Wilma'] } },
    { columns: { outcome: ['called'] }, outcomes: { Wilma: 'win' } },
    { columns: { outcome: ['pupil_id'] } },
    { columns: { duration: ['pupil_id'] } },
    { columns: { mistakes: ['called'] } },
    { headerRow: 2 },
  ])('with %j', async (settings) => {
    const { reading, result } = unwrap(await importLog(LINES.join('\n'), { settings }))
    const problems = result.ok ? result.value.errors : result.problems
    const messages = settings.headerRow ? [] : [reading.sentences.map(sentenceText), problems]
    expect(JSON.stringify([reading.recipe, messages])).not.toMatch(/zq1|Wilma|Xaver/)
  })
})
