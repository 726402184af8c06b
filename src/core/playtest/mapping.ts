import { fail, ok, type Problem, type Result } from '../result'
import { isBlank } from '../sheet/cells'
import { describeColumns, findColumn, matchColumns, quoted } from '../sheet/columns'
import { dateColumn } from '../sheet/dates'
import { LEVEL_HEADERS, WORLD_HEADERS } from '../sheet/ids'
import { numberColumn } from '../sheet/numbers'
import type { Sheet } from '../sheet/sheet'
import { FIELDS, type Field, type Mapping } from './fields'
import { parseOutcome } from './outcome'

const words = (text: string) => text.split(', ')

/** The ways in which a count of something is headed. */
function counted(...nouns: [one: string, many: string][]): string[] {
  return nouns.flatMap(([one, many]) => [
    many,
    ...[many, one].flatMap((noun) => [
      ...words('num, n, nb, no of, number of, total, sum, sum of, count, count of, #, # of').map(
        (lead) => `${lead} ${noun}`,
      ),
      ...words('count, cnt, total, sum').map((tail) => `${noun} ${tail}`),
    ]),
    `level ${many}`,
  ])
}

function rated(stems: string): string[] {
  return words(stems).flatMap((stem) =>
    words('rate, ratio, %, pct, percent, percentage, rate %, rate pct').map((tail) => `${stem} ${tail}`),
  )
}

const PLAYERS = words(
  'player, user, tester, playtester, participant, account, device, client, install, visitor, customer, child, student',
)
const TIMES = words(
  'duration, time, time spent, time taken, play time, time played, elapsed, elapsed time, completion time, solve time, clear time, time to complete, level time, level duration, attempt duration, attempt time, seconds, secs, minutes, ms, dauer, zeit, durée, tiempo',
)

export const PLAYTEST_HEADERS: Record<Field, string[]> = {
  level: [
    ...LEVEL_HEADERS.filter((header) => header !== 'puzzle '),
    ...words(
      'level name, stage name, map name, mission name, puzzle name, progression 02, progression, scene',
    ),
  ],
  world: [...WORLD_HEADERS, 'progression 01'],
  player: [
    ...PLAYERS.flatMap((noun) => words('id, , name, uuid, key, hash').map((tail) => `${noun} ${tail}`)),
    ...words(
      'user pseudo id, distinct id, anonymous id, uid, pid, steam id, email, spieler, joueur, jugador',
    ),
  ],
  attempts: [
    ...counted(
      ['attempt', 'attempts'],
      ['try', 'tries'],
      ['play', 'plays'],
      ['start', 'starts'],
      ['run', 'runs'],
      ['game', 'games'],
    ),
    ...words('games played, times played, started, versuche, essais, tentatives, intentos, tentativas'),
  ],
  wins: [
    ...counted(
      ['win', 'wins'],
      ['success', 'successes'],
      ['completion', 'completions'],
      ['complete', 'completes'],
    ),
    ...counted(
      ['clear', 'clears'],
      ['pass', 'passes'],
      ['victory', 'victories'],
      ['solve', 'solves'],
      ['finish', 'finishes'],
    ),
    ...words(
      'games won, times won, num won, num completed, successful attempts, siege, victoires, victorias',
    ),
  ],
  losses: [
    ...counted(['loss', 'losses'], ['fail', 'fails'], ['failure', 'failures'], ['defeat', 'defeats']),
    ...words('failed attempts, failed, lost, is fail, is failed, died'),
  ],
  outcome: [
    ...words('outcome, result, level result, attempt result, game result'),
    ...words(
      'won, win, success, completed, complete, passed, pass, cleared, solved, finished, victory, succeeded',
    ).flatMap((word) => [word, `is ${word}`, `did ${word}`, `has ${word}`, `level ${word}`]),
    ...words(
      'win loss, win lose, pass fail, status, progression status, end reason, state, event, event name, event type, action, ergebnis, résultat, resultado',
    ),
  ],
  players: [
    ...counted(['player', 'players'], ['user', 'users'], ['tester', 'testers']),
    ...words('unique players, unique users, distinct players, distinct users, players started, sample size'),
  ],
  winRate: rated('win, success, clear, pass, completion, solve'),
  failRate: rated('fail, failure, loss, lose'),
  attemptsPerWin: words(
    'attempts per win, attempts per success, attempts to win, avg attempts, average attempts, mean attempts, aps',
  ),
  time: words('median, , mean, avg, average').flatMap((lead) => TIMES.map((time) => `${lead} ${time}`)),
}

/** Headers that name the level only where no better one does, and the rows are not those of single players. */
const LAST_RESORT = { level: ['id', 'puzzle', 'name'] }

export type Columns = Partial<Record<Field, number>>

export interface Layout {
  columns: Columns
  notes: Problem[]
}

/** Finds each field's column: the one chosen, or else the one that its header and its cells suggest. */
export function layOut(sheet: Sheet, chosen: Mapping = {}): Result<Layout> {
  const picked: Columns = {}
  for (const { id } of FIELDS) {
    const column = chosen[id] ? findColumn(sheet.columns, chosen[id]) : undefined
    if (column && !column.ok) return column
    if (column) picked[id] = column.value
  }
  const { columns, notes } = guess(sheet, Object.values(picked))
  for (const { id } of FIELDS) if (chosen[id] !== undefined) columns[id] = picked[id]
  return ok({ columns, notes })
}

function guess(sheet: Sheet, taken: readonly number[]): Layout {
  const headers = sheet.columns.map((header, at) => (taken.includes(at) ? '' : header))
  const cellsAt = (at: number) => sheet.rows.map((row) => row.cells[at]!).filter((cell) => !isBlank(cell))
  const mostly = (at: number, test: (cell: string) => boolean) =>
    2 * cellsAt(at).filter(test).length > cellsAt(at).length
  const isMoment = (at: number) => {
    const dates = dateColumn(sheet, at, 'day-first')
    const isDate = (cell: string) =>
      !/^[\d.,]{1,9}$/.test(cell) && dates.ok && dates.value.read(cell) !== undefined
    return mostly(at, isDate)
  }

  const notes: Problem[] = []
  let columns = matchColumns(headers, PLAYTEST_HEADERS)
  // A "time" of dates is no duration, and a "status" of other words is no outcome; the next best header may be.
  for (;;) {
    const { time, outcome } = columns
    const tellsOutcomes = (at: number) =>
      holdsCounts(sheet, at) || cellsAt(at).some((cell) => ['win', 'loss'].includes(parseOutcome(cell) ?? ''))
    if (time !== undefined && isMoment(time)) headers[time] = ''
    else if (outcome !== undefined && !tellsOutcomes(outcome) && hasOther(headers, outcome))
      headers[outcome] = ''
    else break
    columns = matchColumns(headers, PLAYTEST_HEADERS)
  }
  columns.level ??= matchColumns(
    headers,
    columns.player === undefined ? LAST_RESORT : { level: ['puzzle'] },
  ).level

  const { outcome, attempts } = columns
  if (outcome !== undefined && columns.wins !== undefined) columns.outcome = undefined
  else if (
    outcome !== undefined &&
    holdsCounts(sheet, outcome) &&
    (attempts ?? columns.losses ?? columns.players) !== undefined
  ) {
    columns = { ...columns, wins: outcome, outcome: undefined }
  }
  if (attempts !== undefined && columns.outcome !== undefined && countsUp(sheet, columns)) {
    const cause = 'The numbers count up for each player and level, so each row is read as one attempt'
    notes.push({ place: `column ${quoted(sheet.columns[attempts]!)}`, cause })
    columns.attempts = undefined
  }
  if (!restartsInEachWorld(sheet, columns)) columns.world = undefined
  return { columns, notes }
}

/** Whether a column holds amounts, rather than the 0 and 1 of a loss and a win. */
function holdsCounts(sheet: Sheet, at: number): boolean {
  const { read } = numberColumn(sheet, at)
  return 20 * sheet.rows.filter(({ cells }) => (read(cells[at]!) ?? 0) > 1).length > sheet.rows.length
}

/** Whether the sheet could still give results without this outcome column. */
function hasOther(headers: readonly string[], outcome: number): boolean {
  const { outcome: other, wins, winRate } = matchColumns(headers.with(outcome, ''), PLAYTEST_HEADERS)
  return (other ?? wins ?? winRate) !== undefined
}

/** Whether "attempts" is really the number of the attempt: 1, 2, 3 in a player's rows for a level. */
function countsUp({ rows }: Sheet, { player, level, attempts }: Columns): boolean {
  if (player === undefined) return false
  const runs = new Map<string, number[]>()
  for (const { cells } of rows) {
    const key = `${cells[player]}\0${cells[level ?? -1]}`
    runs.set(key, [...(runs.get(key) ?? []), Number(cells[attempts!])])
  }
  const all = [...runs.values()].map((run) => run.sort((a, b) => a - b))
  const counting = all.filter((run) => run.every((number, at) => number === at + 1))
  return counting.some((run) => run.length > 1) && counting.length >= 0.9 * all.length
}

function restartsInEachWorld({ rows }: Sheet, { world, level }: Columns): boolean {
  if (world === undefined || level === undefined) return false
  const worlds = new Map<string, string>()
  return rows.some(({ cells }) => {
    if (!cells[world]) return false
    const seen = worlds.get(cells[level]!) ?? cells[world].toLowerCase()
    worlds.set(cells[level]!, seen)
    return seen !== cells[world].toLowerCase()
  })
}

/** Why these columns give no results, if they do not. */
export function layoutFault(sheet: Sheet, columns: Columns): Result<never> | undefined {
  const has = (...fields: Field[]) => fields.some((field) => columns[field] !== undefined)
  const missing = (cause: string) =>
    fail({ cause, fix: `${describeColumns(sheet.columns)} Say which column it is, or rename it.` })
  if (!has('level')) return missing('No column names the level')
  const results = [columns.wins ?? columns.outcome, columns.losses].filter((at) => at !== undefined)
  const hasTotal = has('attempts') || results.length > 1 || (has('players') && !has('losses'))
  if (!hasTotal && results.some((at) => holdsCounts(sheet, at))) return missing('No column gives attempts')
  if (has('wins', 'losses', 'outcome', 'winRate', 'failRate', 'attemptsPerWin')) return undefined
  return has('time') && !has('attempts') ? undefined : missing('No column gives wins or an outcome')
}
