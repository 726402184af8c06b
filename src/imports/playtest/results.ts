import type { Problem } from '#core/result'
import { isBlank } from '../sheet/cells'
import { quoted } from '../sheet/columns'
import { numberColumn } from '../sheet/numbers'
import type { Sheet } from '../sheet/sheet'
import type { Uncounted } from './fields'
import type { Columns } from './mapping'
import { parseOutcome, type Outcome } from './outcome'

/** What one row says about winning. A sheet of times alone says nothing. */
export interface RowResult {
  attempts?: number
  wins?: number
  /** Attempts that a log shows beginning. Their ends, if they have any, are other rows. */
  starts?: number
  statedWinRate?: number
}

interface ResultReader {
  read: (cells: readonly string[]) => RowResult | Uncounted
  notes: Problem[]
}

type Count = (cells: readonly string[]) => number | 'start' | Uncounted

const MAX_REMEMBERED_WORDS = 10_000

/** Works out attempts and wins from whichever columns there are. */
export function resultReader(sheet: Sheet, columns: Columns): ResultReader {
  const notes: Problem[] = []
  const outcomeOf = rememberedOutcomes()

  function countIn(at: number | undefined): Count | undefined {
    if (at === undefined) return undefined
    const numbers = numberColumn(sheet, at, { whole: true })
    notes.push(...numbers.notes)
    const inWords =
      2 * sheet.rows.filter((row) => numbers.read(row.cells[at]!) === undefined).length > sheet.rows.length
    return (cells) => {
      const value = numbers.read(cells[at]!) ?? (inWords ? flagOf(outcomeOf(cells[at]!)) : undefined)
      return value === undefined || value < 0 ? 'bad-count' : value
    }
  }

  function outcomeIn(at: number | undefined, eventAt: number | undefined): Count | undefined {
    if (at === undefined && eventAt === undefined) return undefined
    const numbers = numberColumn(sheet, at ?? -1)
    return (cells) => {
      const cell = at === undefined ? '' : cells[at]!
      const event = eventAt === undefined ? undefined : outcomeOf(cells[eventAt]!)
      const outcome = event === 'start' || event === 'other' || cell === '' ? event : outcomeOf(cell)
      if (outcome === 'start') return outcome
      const value = flagOf(outcome) ?? (event === 'other' ? undefined : numbers.read(cell))
      if (value === 0 || value === 1) return value
      return event === 'other' || (eventAt !== undefined && isBlank(cell)) ? 'other-event' : 'bad-outcome'
    }
  }

  const attempts = countIn(columns.attempts)
  const wins = countIn(columns.wins) ?? outcomeIn(columns.outcome, columns.event)
  // Beside a row's own outcome, a count of losses is something else, such as lives lost on the way.
  const losses =
    columns.outcome === undefined || columns.attempts === undefined ? countIn(columns.losses) : undefined
  const rate = wins || losses ? undefined : rateIn(sheet, columns, notes)
  const players = countIn(columns.players)
  const retries = countIn(columns.retries)
  const times = countIn(columns.count)

  if (attempts && wins) return { notes, read: both(attempts, wins, (tried, won) => [tried, won]) }
  if (attempts && losses) {
    return { notes, read: both(attempts, losses, (tried, lost) => [tried, tried - lost]) }
  }
  if (retries && wins) return { notes, read: both(retries, wins, (again, won) => [again + 1, won]) }
  if (times && wins) return { notes, read: both(times, wins, (tried, won) => [tried, tried * won]) }
  if (wins && losses) return { notes, read: both(wins, losses, (won, lost) => [won + lost, won]) }
  if (attempts && rate) {
    return { notes, read: both(attempts, rate, (tried, share) => [tried, Math.round(tried * share)]) }
  }
  if (wins && players) {
    notes.push({ cause: 'No column gives attempts, so each player counts as one attempt' })
    return { notes, read: both(players, wins, (tried, won) => [tried, won]) }
  }
  if (wins)
    return {
      notes,
      read: both(
        () => 1,
        wins,
        (tried, won) => [tried, won],
      ),
    }
  if (losses)
    return {
      notes,
      read: both(
        () => 1,
        losses,
        (tried, lost) => [tried, tried - lost],
      ),
    }
  if (!rate) notes.push({ cause: 'No column gives wins or an outcome, so there are only times' })
  return {
    notes,
    read(cells) {
      const statedWinRate = rate?.(cells)
      return typeof statedWinRate === 'string' ? 'bad-rate' : { statedWinRate }
    },
  }
}

function both(first: Count, second: Count, combine: (a: number, b: number) => [number, number]) {
  return (cells: readonly string[]): RowResult | Uncounted => {
    const a = first(cells)
    const b = second(cells)
    if (b === 'other-event') return b
    if (typeof a === 'string') return 'bad-count'
    if (b === 'start') return { starts: a, attempts: 0, wins: 0 }
    if (typeof b === 'string') return b
    const [attempts, wins] = combine(a, b)
    return wins < 0 ? 'bad-count' : { attempts, wins }
  }
}

function flagOf(outcome: Outcome | undefined): number | undefined {
  return outcome === 'win' ? 1 : outcome === 'loss' ? 0 : undefined
}

/** A million rows use a handful of words. */
function rememberedOutcomes(): (cell: string) => Outcome | undefined {
  const known = new Map<string, Outcome | undefined>()
  return (cell) => {
    if (known.has(cell)) return known.get(cell)
    const outcome = isBlank(cell) ? undefined : parseOutcome(cell)
    if (known.size < MAX_REMEMBERED_WORDS) known.set(cell, outcome)
    return outcome
  }
}

function rateIn(
  sheet: Sheet,
  { winRate, failRate, attemptsPerWin }: Columns,
  notes: Problem[],
): Count | undefined {
  const at = winRate ?? failRate ?? attemptsPerWin
  if (at === undefined) return undefined
  const header = sheet.columns[at]!
  const numbers = numberColumn(sheet, at)
  notes.push(...numbers.notes)
  const values = sheet.rows.flatMap((row) => numbers.read(row.cells[at]!) ?? [])
  const isPercent = numbers.unit === '%' || 2 * values.filter((value) => value > 1).length >= values.length
  if (at !== attemptsPerWin && !isPercent && /%|pct|percent/i.test(header)) {
    notes.push({ place: `column ${quoted(header)}`, cause: 'The values are read as fractions of 1' })
  }
  return (cells) => {
    const value = numbers.read(cells[at]!) ?? NaN
    const share = at === attemptsPerWin ? 1 / value : isPercent ? value / 100 : value
    if (!(share >= 0 && share <= 1)) return 'bad-rate'
    return at === failRate ? 1 - share : share
  }
}
