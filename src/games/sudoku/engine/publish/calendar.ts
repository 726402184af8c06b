import { datesFrom, WEEKDAYS, weekdayOf, type Weekday } from '#core/calendar'
import { calendarCsv } from '#core/calendar-csv'
import { groupBy } from '#core/group'
import { rankOf } from '#core/rating'
import { describeProblem, type Problem } from '#core/result'
import { sum } from '#core/statistics/summary'
import { labelOf, type Term } from '#core/term'
import { count, listSome } from '#core/text'
import { dotted } from '../formats/write'
import {
  checkNotes,
  joinNotes,
  placesOf,
  selectPuzzles,
  type CheckedPuzzle,
  type Notes,
  type Publishable,
} from './selection'

export type Week = Record<Weekday, string>

/** A puzzle that went out in an exported calendar. */
export type ExportedDay = {
  date: string
  canonical: string
}

export interface CalendarRequest {
  from: string
  days: number
  /** Without it, the week is chosen to suit the puzzles. */
  week?: Week
  /** The canonical forms of the puzzles that must not appear. */
  excluded?: ReadonlySet<string>
  /** Oldest first. Each of these puzzles appears on its own date or not at all. */
  exported?: readonly ExportedDay[]
  strict?: boolean
}

export interface PuzzleDay {
  date: string
  /** The weekday's, unless the puzzle is of another. */
  tier: string
  puzzle?: Publishable
}

export interface Shortfall {
  tier: string
  count: number
  dates: string[]
}

export interface PuzzleCalendar extends Notes {
  week: Week
  days: PuzzleDay[]
  /** The dates that have no puzzle, by tier. */
  missing: Shortfall[]
  /** How many puzzles could be scheduled. */
  available: number
  /** How many could not, as they are excluded. */
  excluded: number
}

export function planCalendar(
  checked: readonly CheckedPuzzle[],
  ladder: readonly Term[],
  request: CalendarRequest,
): PuzzleCalendar {
  const { week: givenWeek, excluded, exported = [], strict } = request
  const dates = datesFrom(request.from, request.days)
  const selection = selectPuzzles(checked, { strict })
  const allowed = selection.puzzles.filter(({ canonical }) => !excluded?.has(canonical))
  const untiered = allowed.filter(({ tier }) => rankOf(ladder, tier) < 0)
  const tiered = allowed.filter(({ tier }) => rankOf(ladder, tier) >= 0)
  const { kept, unused } = setAsideExported(tiered, dates, request)
  const passingFirst = unused.toSorted((a, b) => Math.sign(a.failed.length) - Math.sign(b.failed.length))
  // Each is reversed, so that `pop` deals in order.
  const stocks = ladder.map(({ id }) => passingFirst.filter(({ tier }) => tier === id).reverse())
  const available = [...kept.values(), ...unused]

  const supply = ladder.map(({ id }) => available.filter(({ tier }) => tier === id).length)
  const week = givenWeek ?? risingWeek(ladder, supply, dates)
  const days = dates.map((date): PuzzleDay => {
    const tier = kept.get(date)?.tier ?? week[weekdayOf(date)]
    return { date, tier, puzzle: kept.get(date) ?? stocks[rankOf(ladder, tier)]?.pop() }
  })

  // With no week to keep to, the puzzles that are left over fill the earliest gaps.
  const unfilled = days.filter(({ puzzle }) => !puzzle).slice(0, givenWeek ? 0 : stocks.flat().length)
  const borrowed = shortfalls(unfilled, ladder)
  for (const day of unfilled) {
    day.puzzle = nearestStock(stocks, rankOf(ladder, day.tier)).pop()!
    day.tier = day.puzzle.tier!
  }
  const missing = shortfalls(
    days.filter(({ puzzle }) => !puzzle),
    ladder,
  )

  const notes = joinNotes(
    {
      errors: shortfallProblems(missing, ladder).map((problem, at) =>
        at === missing.length - 1
          ? { ...problem, fix: 'Add puzzles, change the week, or ask for fewer days.' }
          : problem,
      ),
      warnings: borrowed.map(({ tier, dates: short }) => ({
        cause: `${labelOf(ladder, tier)} runs short, so the nearest tier stands in on ${count(short.length, 'date')}: ${listSome(short, 3)}`,
      })),
    },
    { warnings: exportNotes(days, exported, tiered.length - available.length) },
    selection,
    { warnings: untieredNotes(untiered) },
    checkNotes(days.flatMap(({ puzzle }) => puzzle ?? [])),
  )
  const counts = { available: available.length, excluded: selection.puzzles.length - allowed.length }
  return { week, days, missing, ...counts, ...notes }
}

/** A date keeps the puzzle that was last exported for it, of those that the request still allows there. */
function setAsideExported(
  puzzles: readonly Publishable[],
  dates: readonly string[],
  { exported = [], week }: CalendarRequest,
) {
  const unused = new Map(puzzles.map((puzzle) => [puzzle.canonical, puzzle]))
  const kept = new Map<string, Publishable>()
  const planned = new Set(dates)
  for (const { date, canonical } of exported) {
    const puzzle = unused.get(canonical)
    unused.delete(canonical)
    if (puzzle && planned.has(date) && (!week || week[weekdayOf(date)] === puzzle.tier))
      kept.set(date, puzzle)
  }
  return { kept, unused: [...unused.values()] }
}

/** What has been exported, once this calendar has been too. */
export function exportedWith({ days }: PuzzleCalendar, earlier: readonly ExportedDay[] = []): ExportedDay[] {
  const added = days.flatMap(({ date, puzzle }) => (puzzle ? { date, canonical: puzzle.canonical } : []))
  const again = new Set(added.map(({ canonical }) => canonical))
  return [...earlier.filter(({ canonical }) => !again.has(canonical)), ...added]
}

/** `spent` puzzles were exported, and have no place in these days. */
function exportNotes(days: readonly PuzzleDay[], exported: readonly ExportedDay[], spent: number): Problem[] {
  const last = new Map(exported.map(({ date, canonical }) => [date, canonical]))
  const changed = days.flatMap(({ date, puzzle }) =>
    last.has(date) && last.get(date) !== puzzle?.canonical ? date : [],
  )
  const notes: Problem[] = []
  if (changed.length > 0)
    notes.push({
      cause: `Changed since the export: ${count(changed.length, 'date')}, ${listSome(changed, 3)}`,
    })
  if (spent > 0 && days.some(({ puzzle }) => !puzzle))
    notes.push({ cause: `Not used again: ${count(spent, 'puzzle')} exported before` })
  return notes
}

/**
 * The week that never gets easier from Monday to Sunday and leaves the fewest dates short. Of those it takes the one
 * with the most tiers, and then the one whose puzzles would last longest.
 */
function risingWeek(ladder: readonly Term[], supply: readonly number[], dates: readonly string[]): Week {
  const datesOn = WEEKDAYS.map((weekday) => dates.filter((date) => weekdayOf(date) === weekday).length)
  const stocked = supply.flatMap((puzzles, rank) => (puzzles > 0 ? rank : []))
  const judged = risingRuns(stocked.length > 0 ? stocked : [0], WEEKDAYS.length).map((ranks) => {
    const tiers = [...new Set(ranks)].map((rank) => {
      const weekdays = datesOn.filter((_, at) => ranks[at] === rank)
      const needed = sum(weekdays)
      return { short: Math.max(0, needed - supply[rank]!), weeks: supply[rank]! / weekdays.length }
    })
    return {
      ranks,
      short: sum(tiers.map(({ short }) => short)),
      variety: tiers.length,
      weeks: Math.min(...tiers.map(({ weeks }) => weeks)),
    }
  })
  const { ranks } = judged.sort((a, b) => a.short - b.short || b.variety - a.variety || b.weeks - a.weeks)[0]!
  return weekOf(ranks.map((rank) => ladder[rank]!.id))
}

/** Every list of this length whose values never fall. */
function risingRuns(values: readonly number[], length: number): number[][] {
  if (length === 0) return [[]]
  return values.flatMap((first, at) =>
    risingRuns(values.slice(at), length - 1).map((rest) => [first, ...rest]),
  )
}

/** From seven tiers, Monday's first. */
export function weekOf(tiers: readonly string[]): Week {
  return Object.fromEntries(WEEKDAYS.map((weekday, at) => [weekday, tiers[at]])) as Week
}

/** Of two that are as near, the easier. */
function nearestStock(stocks: Publishable[][], rank: number): Publishable[] {
  const distances = stocks.map(({ length }, at) => (length > 0 ? Math.abs(at - rank) : Infinity))
  return stocks[distances.indexOf(Math.min(...distances))]!
}

function shortfalls(days: readonly PuzzleDay[], ladder: readonly Term[]): Shortfall[] {
  return [...groupBy(days, ({ tier }) => tier)]
    .map(([tier, same]) => ({ tier, count: same.length, dates: same.map(({ date }) => date) }))
    .sort((a, b) => rankOf(ladder, a.tier) - rankOf(ladder, b.tier))
}

function shortfallProblems(gaps: readonly Shortfall[], ladder: readonly Term[]): Problem[] {
  return gaps.map(({ tier, dates }) => {
    const puzzles = count(dates.length, `${labelOf(ladder, tier)} puzzle`)
    return { cause: `${puzzles} ${dates.length > 1 ? 'are' : 'is'} missing, for ${listSome(dates, 3)}` }
  })
}

function untieredNotes(puzzles: readonly Publishable[]): Problem[] {
  const cause = `Left out, with no tier: ${count(puzzles.length, 'puzzle')} beyond the contract`
  return puzzles.length > 0 ? [{ ...placesOf(puzzles), cause }] : []
}

/** As pipelines read it. A date with no puzzle is under `missing`, and has no result. */
export function calendarJson(
  { week, days, missing, warnings, errors }: PuzzleCalendar,
  contractVersion: string,
) {
  const results = days.flatMap(({ date, tier, puzzle }) =>
    puzzle
      ? {
          date,
          weekday: weekdayOf(date),
          puzzle: puzzle.givens,
          solution: puzzle.solution,
          tier,
          score: puzzle.score ?? null,
          name: puzzle.name ?? null,
        }
      : [],
  )
  return {
    contractVersion,
    week,
    results,
    missing,
    warnings: warnings.map(describeProblem),
    errors: errors.map(describeProblem),
  }
}

/** Blanks are dots, since a spreadsheet would take 81 digits for a number. */
export function puzzleCalendarCsv({ days }: PuzzleCalendar): string {
  return calendarCsv(days, {
    puzzle: ({ puzzle }) => puzzle && dotted(puzzle.givens),
    solution: ({ puzzle }) => puzzle?.solution,
    tier: ({ tier }) => tier,
    score: ({ puzzle }) => puzzle?.score,
    name: ({ puzzle }) => puzzle?.name,
  })
}
