// The first draft of which column is which field. A header only nominates a column; its cells must fit.
import { outcomeOf, wordingOf } from '../meanings'
import type { Recipe } from '../recipe'
import { isAddress } from '../sheet/cells'
import { headerWords, matchColumns } from '../sheet/columns'
import { sampleCells, shareOf, type Column, type Table } from '../sheet/table'
import { proposeClocks } from './clocks'
import {
  fullestFirst,
  holdsCounts,
  holdsEvents,
  holdsFlags,
  holdsNumbers,
  holdsOutcomeWords,
  varies,
  varyingFirst,
} from './contents'
import { FIELD_IDS, RESULTS, type Field } from './fields'
import { proposeByValues } from './guesses'
import { OF_THE_PLAYER, PLAYTEST_HEADERS } from './headers'
import { has, isOpen, nominees, propose, take, unusedColumns, type Log } from './log'
import { RATES } from './rates'

const COUNTS: Field[] = ['attempts', 'wins', 'losses', 'retries', 'count', 'players']

export function proposeColumns(table: Table, settled: Recipe): Log {
  const log: Log = { table, settled, fields: {}, doubtful: new Set() }
  for (const field of FIELD_IDS) {
    log.fields[field] = settled.columns?.[field]?.flatMap(
      (header) => table.columns.find((column) => column.header === header) ?? [],
    )
  }
  const isChosen = has(log, 'outcome', 'event')
  proposeLevel(log)
  take(log, 'player', nominees(log, 'player').toSorted(fullestFirst).toSorted(varyingFirst))
  proposeClocks(log)
  for (const field of [...COUNTS, ...RATES]) {
    if (field === 'wins' && isChosen) continue
    const fits = (column: Column) =>
      holdsNumbers(table, column) || (field !== 'attempts' && holdsFlags(column))
    take(log, field, nominees(log, field).filter(fits))
  }
  proposeOutcomes(log)
  proposeCountsByVerb(log)
  proposeHeadcount(log)
  proposeByValues(log)
  return log
}

/** Of columns such as `progression_01` to `progression_03`, the last is the level and the others hold it. */
function proposeLevel(log: Log): void {
  if (!isOpen(log, 'level')) return
  const stemOf = ({ header }: Column) => /^(.*\p{L})[\s_.]*\d{1,2}$/u.exec(header)?.[1]
  const isLevelStem = (stem = '') => matchColumns([stem], { level: PLAYTEST_HEADERS.level }).level === 0
  const numbered = unusedColumns(log).filter((column) => sampleCells(column).length > 0 && stemOf(column))
  const stem = [...new Set(numbered.map(stemOf))].find(isLevelStem)
  const path = numbered.filter((column) => stemOf(column) === stem)
  const isRank = ({ header }: Column) => Number(OF_THE_PLAYER.test(headerWords(header)))
  const named = nominees(log, 'level')
    .filter((column) => shareOf(column, isAddress) < 0.5)
    .toSorted((a, b) => isRank(a) - isRank(b))
  // Some exports have a column for the level that the game never fills.
  const isUnfilled = (column: Column) => !varies(column) && Number(sampleCells(column)[0] ?? 0) <= 0
  const best = [...named.filter((column) => !isUnfilled(column)), ...named]
  if (named.some(varies) || path.length === 0) return void take(log, 'level', best)
  const last = path.at(-1)!
  if (last.values.includes('') || !isOpen(log, 'world')) return propose(log, 'level', ...path)
  propose(log, 'level', last)
  propose(log, 'world', ...path.slice(0, -1))
}

function proposeOutcomes(log: Log): void {
  const { table } = log
  if (has(log, 'wins')) return
  const named = nominees(log, 'outcome').filter((column) => !holdsCounts(table, column))
  const tellsOutcomes = (column: Column) => column.values.slice(0, 200).some((cell) => outcomeOf(cell))
  const tellsBoth = ({ values }: Column) => Number(new Set(values.slice(0, 200).map(outcomeOf)).has('loss'))
  take(
    log,
    'outcome',
    named.filter(tellsOutcomes).toSorted((a, b) => tellsBoth(b) - tellsBoth(a)),
  )
  const events = nominees(log, 'event')
  take(
    log,
    'event',
    has(log, 'outcome')
      ? events.filter(holdsEvents)
      : [
          ...events.filter(holdsEvents),
          ...events.filter((column) => !has(log, ...RESULTS) && !holdsNumbers(table, column)),
        ],
  )
  if (!has(log, 'outcome'))
    take(
      log,
      'outcome',
      unusedColumns(log).filter((column) => holdsOutcomeWords(column) && varies(column)),
    )
  if (has(log, ...RESULTS)) return
  const lifeCycle = (column: Column) =>
    holdsEvents(column) &&
    shareOf(column, (cell) => wordingOf(cell).verb !== undefined) > 0.3 &&
    column.values.length < 200
  if (take(log, 'event', unusedColumns(log).filter(lifeCycle))) return
  // Without a win or a loss among its values, the user can still say what each means.
  if (take(log, 'outcome', named)) return
  const flags = unusedColumns(log).filter((column) => holdsFlags(column) && varies(column))
  const [flag, ...others] = flags.filter(({ header }) => wordingOf(header).verb === 'win')
  if (flag && others.length === 0) propose(log, 'outcome', flag)
}

/** A sheet with a column for each event, such as `Start`, `Complete` and `Fail`. */
function proposeCountsByVerb(log: Log): void {
  if (has(log, 'outcome', 'event')) return
  const fields = { start: 'attempts', win: 'wins', end: 'wins', loss: 'losses' } as const
  for (const [verb, field] of Object.entries(fields)) {
    const fits = (column: Column) => {
      const wording = wordingOf(column.header)
      const isPlain = /^((level|stage|mission|event|num|n|total|count|users?|players?|is|of)s? ?)*$/.test(
        wording.subject,
      )
      return wording.verb === verb && isPlain && holdsNumbers(log.table, column)
    }
    take(log, field, unusedColumns(log).filter(fits))
  }
  take(
    log,
    'wins',
    nominees(log, 'outcome').filter((column) => holdsCounts(log.table, column)),
  )
}

/** Beside a count of events, a report counts the users who sent them, under names such as "Active users". */
function proposeHeadcount(log: Log): void {
  if (!has(log, 'count') || has(log, 'player')) return
  const countsPeople = (column: Column) =>
    /(?<!\b(new|per) )\b(users|players)$/.test(headerWords(column.header)) && holdsNumbers(log.table, column)
  take(log, 'players', unusedColumns(log).filter(countsPeople))
}
