import { describeOddRows, type OddRows, type Playtest } from '#core/playtest/playtest'
import { describeProblem, fail, ok, type Problem, type Result } from '#core/result'
import { sum } from '#core/statistics/summary'
import { count } from '#core/text'
import { isBlank } from '../sheet/cells'
import { headerWords } from '../sheet/columns'
import { openSheetFile, type SheetFile, type SheetFileOptions } from '../sheet/file'
import { idColumn, worldLevelId } from '../sheet/ids'
import { numberColumn } from '../sheet/numbers'
import type { Row, Sheet } from '../sheet/sheet'
import { FIELDS, IGNORED, SUSPECTS, UNREADABLE, type Mapping, type Suspect, type Uncounted } from './fields'
import { PLAYTEST_HEADERS } from './headers'
import { layOut, layoutFault, type Columns } from './mapping'
import { repeatDetector } from './repeats'
import { resultReader } from './results'
import { inPlayOrder, LevelTally, nameRegister, type Entry } from './tally'
import { timeReader } from './times'

const MAX_PLAYTEST_LEVELS = 50_000
const SPREADSHEET_ERROR = /^#[A-Z/0]+[!?]$/
const EXAMPLES = 3
const PREVIEW_ROWS = 3

export interface PlaytestOptions extends Omit<SheetFileOptions, 'aliases'> {
  /** Corrections to the columns that would be guessed. */
  mapping?: Mapping
  exclude?: readonly Suspect[]
}

/** A file that opened. Its columns can be shown and corrected even if they give no results yet. */
interface PlaytestFile {
  columns: string[]
  firstRows: string[][]
  tabs: string[]
  tab?: string
  mapping: Mapping
  playtest: Result<Playtest>
}

type Progress = (done: number, total: number) => void

/** Reads rows of attempts, of players and levels, or of levels, in one pass that keeps only totals. */
export async function readPlaytest(
  source: string,
  input: Uint8Array | string,
  options: PlaytestOptions = {},
  progress: Progress = () => {},
): Promise<Result<PlaytestFile>> {
  const file = await openSheetFile(input, { ...options, aliases: PLAYTEST_HEADERS })
  if (!file.ok) return file
  const sheet = file.value
  const layout = layOut(sheet, options.mapping)
  if (!layout.ok) return layout
  const { columns, notes } = layout.value
  const totals = layoutFault(sheet, columns) ?? addUp(sheet, columns, options.exclude ?? [], progress)
  return ok({
    columns: sheet.columns,
    firstRows: sheet.rows.slice(0, PREVIEW_ROWS).map((row) => row.cells),
    tabs: sheet.tabs,
    tab: sheet.tab,
    mapping: Object.fromEntries(FIELDS.map(({ id }) => [id, sheet.columns[columns[id] ?? -1] ?? ''])),
    playtest: totals.ok
      ? ok({
          schemaVersion: 1,
          source,
          ...totals.value,
          notes: [...notes, ...totals.value.notes].map(describeProblem),
        })
      : totals,
  })
}

type Totals = Pick<Playtest, 'rows' | 'players' | 'levels' | 'oddRows'> & { notes: Problem[] }

function addUp(
  sheet: SheetFile,
  columns: Columns,
  exclude: readonly Suspect[],
  progress: Progress,
): Result<Totals> {
  const reader = entryReader(sheet, columns)
  const odd = oddRowLog(exclude)
  const levelNames = nameRegister('level')
  const playerNames = nameRegister('player')
  const tallies: LevelTally[] = []
  let rows = 0

  const omitted = sheet.scan((row, share) => {
    if (++rows % 4096 === 0) progress(Math.floor(share * 100), 100)
    const read = reader.read(row.cells)
    if (typeof read === 'string') return odd.add(read, row)
    for (const suspect of read.suspects) odd.add(suspect, row)
    if (read.suspects.some((suspect) => exclude.includes(suspect))) return
    if (tallies.length > MAX_PLAYTEST_LEVELS) return
    if (read.player !== undefined) read.entry.player = playerNames.numberOf(read.player)
    ;(tallies[levelNames.numberOf(read.level)] ??= new LevelTally()).add(read.entry)
  })
  if (!omitted.ok) return omitted
  progress(100, 100)

  const { lostRows, faults, notes } = omitted.value
  const oddRows = odd.all(lostRows, faults)
  if (rows + lostRows === 0) return fail({ cause: 'The sheet has a header, but no rows below it' })
  if (tallies.length === 0) {
    return fail([
      { cause: 'No row can be counted' },
      ...oddRows.map((kind) => ({ cause: describeOddRows(kind) })),
    ])
  }
  if (tallies.length > MAX_PLAYTEST_LEVELS) {
    const cause = `The data is over the limit of ${count(MAX_PLAYTEST_LEVELS, 'level')}`
    return fail({ cause, fix: 'Check which column names the level.' })
  }
  const unfinished = sum(tallies.map((tally) => tally.unfinished))
  const cause = `${count(unfinished, 'attempt')} started and never ended; each counts as a loss`
  const [levels, players] = [levelNames.close(), playerNames.close()]
  return ok({
    rows: rows + lostRows,
    ...(players.names.length > 0 && { players: players.names.length }),
    levels: inPlayOrder(tallies.map((tally, at) => tally.result(levels.names[at]!))),
    oddRows,
    notes: [
      ...notes,
      ...reader.notes,
      ...(unfinished > 0 ? [{ cause }] : []),
      ...levels.notes,
      ...players.notes,
    ],
  })
}

interface ReadRow {
  level: string
  player: string | undefined
  entry: Entry
  suspects: Suspect[]
}

function entryReader(sheet: Sheet, columns: Columns) {
  const { level: levelAt = -1, world: worldAt = -1, player: playerAt, players: playersAt } = columns
  const levels = idColumn(sheet, levelAt)
  const worlds = idColumn(sheet, worldAt)
  const results = resultReader(sheet, columns)
  const times = timeReader(sheet, columns)
  const headcounts = playersAt === undefined ? undefined : numberColumn(sheet, playersAt, { whole: true })
  const isRepeat = rowsShouldDiffer(sheet, columns) ? repeatDetector() : undefined

  function read(cells: readonly string[]): ReadRow | Uncounted {
    const result = results.read(cells)
    if (result === 'other-event') return result
    const level = levels.read(cells[levelAt]!)
    if (level === undefined || isBlank(level) || SPREADSHEET_ERROR.test(level)) return 'no-level'
    if (typeof result === 'string') return result
    const { attempts = 1, wins = 0 } = result
    const entry: Entry = result
    const suspects: Suspect[] = []
    if (wins > attempts) suspects.push('more-wins')
    if (attempts === 0 && result.starts === undefined) suspects.push('no-attempts')
    if (!Number.isInteger(attempts) || !Number.isInteger(wins)) suspects.push('fractions')
    const player = playerAt === undefined || isBlank(cells[playerAt]!) ? undefined : cells[playerAt]
    if (playerAt !== undefined && player === undefined) suspects.push('no-player')
    if (headcounts) {
      const players = headcounts.read(cells[playersAt!]!) ?? -1
      if (players >= 0) entry.players = players
      else if (playerAt === undefined) suspects.push('no-player')
    }
    const seconds = result.starts === undefined ? times.read(cells) : undefined
    if (seconds !== undefined && seconds >= 0) entry.seconds = seconds
    else if (seconds !== undefined) suspects.push('bad-time')
    if (isRepeat?.(cells)) suspects.push('repeated')
    const world = worldAt < 0 ? undefined : worlds.read(cells[worldAt]!)
    return { level: worldLevelId(world, level), player, entry, suspects }
  }
  return { read, notes: [...levels.notes, ...results.notes, ...times.notes] }
}

/** Two losses by one player on one level look alike, unless the rows are totals or are stamped or numbered. */
function rowsShouldDiffer({ columns: headers, rows }: Sheet, { attempts, players }: Columns): boolean {
  const isStamp = (cell: string) => /\d[T ]\d\d?:\d\d:\d\d|^1\d{9}/.test(cell)
  const isSerial = (header: string) =>
    /^(attempt|event id|attempt (id|no|num|number|index))$/.test(headerWords(header))
  return (
    (attempts ?? players) !== undefined || headers.some(isSerial) || (rows[0]?.cells.some(isStamp) ?? false)
  )
}

function oddRowLog(exclude: readonly Suspect[]) {
  const found = new Map<string, Pick<OddRows, 'rows' | 'examples'>>()
  return {
    add(kind: Suspect | Uncounted, { line }: Row): void {
      let entry = found.get(kind)
      if (!entry) found.set(kind, (entry = { rows: 0, examples: [] }))
      if (++entry.rows <= EXAMPLES) entry.examples.push({ line })
    },
    all(lostRows: number, faults: readonly Problem[]): OddRows[] {
      const lines = faults.slice(0, EXAMPLES).map(({ place = '' }) => Number(/\d+/.exec(place)?.[0]))
      if (lostRows > 0)
        found.set('extra-cells', { rows: lostRows, examples: lines.map((line) => ({ line })) })
      const listed = (traits: Record<string, string>, treatment: (kind: string) => OddRows['treatment']) =>
        Object.entries(traits).flatMap(([kind, trait]) => {
          const entry = found.get(kind)
          return entry ? [{ kind, trait, treatment: treatment(kind), ...entry }] : []
        })
      return [
        ...listed(UNREADABLE, () => 'unreadable'),
        ...listed(SUSPECTS, (kind) => (exclude.includes(kind as Suspect) ? 'excluded' : 'counted')),
        ...listed(IGNORED, () => 'ignored'),
      ]
    },
  }
}
