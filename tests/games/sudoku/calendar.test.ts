import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays, WEEKDAYS } from '#core/calendar'
import { describeProblem } from '#core/result'
import { exportedWith, planCalendar, puzzleCalendarCsv, weekOf } from '#games/sudoku/engine/publish/calendar'
import { BUNDLED_MODEL, game } from '#games/sudoku/game'

const ladder = game.ladder(BUNDLED_MODEL)
const IDS = ladder.map(({ id }) => id)
const MONDAY = '2027-03-01'

const puzzle = (tier, key, failed = []) => ({
  place: `line ${key}`,
  givens: `0${key}`,
  solution: '1',
  canonical: `${key}`,
  tier,
  score: 1,
  failed,
})
const stock = (...counts) =>
  counts.flatMap((length, rank) => Array.from({ length }, (_, at) => puzzle(IDS[rank], `${rank}-${at}`)))

test('no puzzle comes twice or is excluded, and exactly the shortfall is missing', () => {
  const keys = fc.array(fc.nat(60), { maxLength: 90, size: 'max' })
  const weeks = fc.option(fc.array(fc.constantFrom(...IDS), { minLength: 7, maxLength: 7 }), {
    nil: undefined,
    freq: 2,
  })
  fc.assert(
    fc.property(
      keys,
      fc.array(fc.nat(60)),
      weeks,
      fc.integer({ min: 1, max: 50 }),
      (held, barred, tiers, days) => {
        const checked = held.map((key) => puzzle(IDS[key % 7], key))
        const excluded = new Set(barred.map(String))
        const calendar = planCalendar(checked, ladder, {
          from: MONDAY,
          days,
          week: tiers && weekOf(tiers),
          excluded,
        })
        const usable = [...new Set(held)].filter((key) => key % 7 < 6 && !barred.includes(key))
        const used = calendar.days.flatMap((day) => (day.puzzle ? Number(day.puzzle.canonical) : []))
        expect(new Set(used).size).toBe(used.length)
        expect(usable).toEqual(expect.arrayContaining(used))
        expect(calendar.days.filter((day) => day.puzzle && day.puzzle.tier !== day.tier)).toEqual([])
        expect(used.length + calendar.missing.reduce((sum, { count }) => sum + count, 0)).toBe(days)
        if (!tiers) {
          expect(used).toHaveLength(Math.min(days, usable.length))
          return
        }
        const wanted = Array.from({ length: days }, (_, day) => tiers[day % 7])
        const short = IDS.map((id, rank) => [
          id,
          wanted.filter((tier) => tier === id).length - usable.filter((key) => key % 7 === rank).length,
        ])
        expect(calendar.days.map(({ tier }) => tier)).toEqual(wanted)
        expect(calendar.missing.map(({ tier, count }) => [tier, count])).toEqual(
          short.filter(([, count]) => count > 0),
        )
      },
    ),
    { seed: 17, numRuns: 100 },
  )
})

test.each([
  [[9, 9, 9, 9, 9, 9], 'novice novice skilled advanced expert fiendish ultimate'],
  [[40, 40, 25, 15], 'novice novice novice skilled skilled advanced expert'],
  [[0, 99], 'skilled skilled skilled skilled skilled skilled skilled'],
  [[99, 3, 0, 0, 4], 'novice novice novice novice novice novice fiendish'],
])('for four weeks from %j, the week rises as far as the puzzles allow', (counts, expected) => {
  const { week, errors, warnings } = planCalendar(stock(...counts), ladder, { from: MONDAY, days: 28 })
  expect([WEEKDAYS.map((day) => week[day]).join(' '), errors, warnings]).toEqual([expected, [], []])
})

test('a puzzle stands in for another tier only if no date of its own needs it', () => {
  const { days, missing } = planCalendar(stock(3, 3, 3, 3, 3, 3), ladder, { from: '2027-03-03', days: 21 })
  expect(days.filter(({ puzzle }) => puzzle?.tier === 'ultimate').map(({ date }) => date)).toEqual([
    '2027-03-07',
    '2027-03-14',
    '2027-03-21',
  ])
  expect(missing).toMatchObject([{ tier: 'novice', count: 3 }])
})

test('a short tier is counted, and its dates keep their rows', () => {
  const calendar = planCalendar(stock(1), ladder, {
    from: '2028-02-28',
    days: 3,
    week: weekOf(Array(7).fill('novice')),
  })
  expect(calendar.errors[0].cause).toBe('2 Novice puzzles are missing, for 2028-02-29 and 2028-03-01')
  expect(puzzleCalendarCsv(calendar).split('\r\n').slice(2, 4)).toEqual([
    '2028-02-29,tuesday,,,novice,,',
    '2028-03-01,wednesday,,,novice,,',
  ])
})

test('a puzzle that fails a check is used last, with a warning, and never if strict', () => {
  const checked = [
    puzzle('novice', 1, [{ id: 'C1', label: 'C1 Clue count', reason: 'Too few.' }]),
    puzzle('novice', 2),
  ]
  const plan = (days, strict) => planCalendar(checked, ladder, { from: MONDAY, days, strict })
  expect(plan(1).warnings).toEqual([])
  expect(plan(2).warnings.map(describeProblem)).toEqual([
    'line 1: 1 puzzle is included but fails check C1 Clue count. Too few.',
  ])
  expect(plan(2, true).days.map((day) => day.puzzle?.place)).toEqual(['line 2', undefined])
})

test('however the puzzles, the dates and the week change, no puzzle is exported for two dates', () => {
  const round = fc.record({
    held: fc.uniqueArray(fc.nat(60), { size: 'max', maxLength: 50 }),
    offset: fc.nat(20),
    tiers: fc.option(fc.array(fc.constantFrom(...IDS), { minLength: 7, maxLength: 7 }), { freq: 2 }),
  })
  fc.assert(
    fc.property(fc.array(round, { minLength: 2, maxLength: 4 }), (rounds) => {
      const dateOf = new Map()
      let exported
      for (const { held, offset, tiers } of rounds) {
        const checked = held.map((key) => puzzle(IDS[key % 6], key))
        const request = { from: addDays(MONDAY, offset), days: 10, week: tiers ? weekOf(tiers) : undefined }
        const calendar = planCalendar(checked, ladder, { ...request, exported })
        for (const { date, puzzle: dealt } of calendar.days.filter((day) => day.puzzle)) {
          expect(dateOf.get(dealt.canonical) ?? date).toBe(date)
          dateOf.set(dealt.canonical, date)
        }
        exported = exportedWith(calendar, exported)
        const again = planCalendar(checked.toReversed(), ladder, { ...request, exported })
        expect(again.days.map((day) => day.puzzle)).toEqual(calendar.days.map((day) => day.puzzle))
      }
    }),
    { seed: 17, numRuns: 40 },
  )
})

test('only the date whose exported puzzle is gone changes, and it is named', () => {
  const request = { from: MONDAY, days: 3 }
  const exported = exportedWith(planCalendar(stock(4), ladder, request))
  const { days, warnings } = planCalendar(stock(4).slice(1), ladder, { ...request, exported })
  expect(days.map((day) => day.puzzle.canonical)).toEqual(['0-3', '0-1', '0-2'])
  expect(warnings).toEqual([{ cause: 'Changed since the export: 1 date, 2027-03-01' }])
  expect(planCalendar(stock(4), ladder, { from: '2027-04-01', days: 2, exported }).warnings).toEqual([
    { cause: 'Not used again: 3 puzzles exported before' },
  ])
})
