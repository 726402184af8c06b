// Reads a log of children's attempts, and says how.
import { describeProblem, fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import type { Names } from '#imports/names'
import { openImport, type Imported, type ImportKind, type ImportRequest } from '#imports/pipeline'
import { listed, say, unusedPhrase, warn, type Sentence } from '#imports/reading'
import { mergeRecipes, tidyRecipe, type Recipe } from '#imports/recipe'
import { quoted } from '#imports/sheet/columns'
import { onlyPhrase } from '#imports/sheet/refine'
import { readTable, shareOf, type Table } from '#imports/sheet/table'
import { collectAttempts, type Log, type RowReader } from './attempts'
import { proposeColumns } from './columns'
import { readMistakes, readPauses } from './counts'
import { readDifficulties } from './difficulty'
import { overlapsOf } from './durations'
import { columnOf, FIELD_LABELS, HEADERS, LOG_FIELDS, mapping, unusedColumns, type LogSource } from './fields'
import { describePlayers, namesChildren, playersIn, proposePlayer } from './players'
import { privacyOf, withoutChildren, withoutValuesOf, type Privacy } from './privacy'
import { ENDINGS, readQuits } from './quits'
import { sampleRows } from './samples'
import { readTiming } from './timing'

const ATTEMPTS: ImportKind = { id: 'attempts', aliases: HEADERS }
const MAX_LOG_ROWS = 500_000
const MAX_GROUPS = 12
const MAX_FILTERS = 3

export async function importLog(
  input: Uint8Array | string,
  request: ImportRequest = {},
): Promise<Result<Imported<Log>>> {
  const opened = await openTable(input, request)
  if (!opened.ok) return opened
  const { table, hasHeader, before, after } = opened.value
  if (table.lines.length > MAX_LOG_ROWS)
    return fail({
      cause: `The log is over the limit of ${count(MAX_LOG_ROWS, 'row')}`,
      fix: 'Split it into smaller files.',
    })

  const source = withPlayer(proposeColumns(table, opened.value.recipe))
  const players = playersIn(source)
  const privacy = await privacyBeforeFilters(input, source, players)
  const { sentences, settings, readRow, result } = readAttempts(source, players, privacy)
  const [recipe, dropped] = withoutChildren(settings, privacy)
  const isHeadless = !hasHeader && !readRow && table.lines.length > 0
  const reading = {
    recipe: tidyRecipe(recipe),
    sentences: [
      ...before,
      ...sentences,
      ...table.notes.map((note) => warn`${describeProblem(note)}`),
      ...after.map((sentence) => withoutValuesOf(dropped, sentence)),
      ...dropped.map(
        (header) => say`The recipe does not keep the values of ${quoted(header)}, which could name a child.`,
      ),
    ],
    headers: table.columns.map(({ header }) => header),
    roles: LOG_FIELDS.flatMap((field) =>
      (settings.columns?.[field] ?? []).map((header): [string, string] => [header, FIELD_LABELS[field]]),
    ),
    samples: sampleRows(table, readRow),
  }
  return ok({ reading, result: isHeadless ? fail(NO_HEADER) : result })
}

/** Keeps nothing of the open file, so that its text, up to half of the heap, is freed before the attempts are made. */
async function openTable(input: Uint8Array | string, request: ImportRequest) {
  const opened = await openImport(input, ATTEMPTS, request)
  if (!opened.ok) return opened
  const { sheet, recipe, sentences } = opened.value
  const table = readTable(sheet)
  if (!table.ok) return table
  const own = say``
  const all = sentences([own])
  const [before, after] = [all.slice(0, all.indexOf(own)), all.slice(all.indexOf(own) + 1)]
  return ok({ table: table.value, recipe, hasHeader: sheet.hasHeader, before, after })
}

const NO_HEADER: Problem = {
  cause: 'The log has no header',
  fix: 'Start it with the line player,startedAt,duration,mistakes,longPauses,quit, or choose each field’s column.',
}

function withPlayer(source: LogSource): LogSource {
  if (source.columns.player) return source
  const player = proposePlayer(source, (players) => {
    const { times, sequence } = readTiming(source, players)
    return times ? overlapsOf({ seconds: times.starts, isEnd: false }, times.durations, sequence).share : 0
  })
  return player ? { ...source, columns: { player, ...source.columns } } : source
}

/** Among the rows of one activity, its name too stays with each child. Only the whole file tells it from a child's. */
async function privacyBeforeFilters(
  input: Uint8Array | string,
  source: LogSource,
  players: Names,
): Promise<Privacy> {
  const { only, missing, ...settings } = resolved(source)
  if (!only && !missing) return privacyOf(source, players)
  const opened = await openTable(input, { settings })
  if (!opened.ok) return privacyOf(source, players)
  const whole = withPlayer(proposeColumns(opened.value.table, settings))
  return privacyOf(whole, playersIn(whole))
}

function resolved({ recipe, columns }: LogSource): Recipe {
  const headers = Object.entries(columns).map(
    ([field, parts]) => [field, parts.map(({ header }) => header)] as const,
  )
  return { ...recipe, columns: Object.fromEntries(headers) }
}

interface ReadAttempts {
  sentences: Sentence[]
  settings: Recipe
  /** Absent while a column is missing. */
  readRow?: RowReader
  result: Result<Log>
}

function readAttempts(source: LogSource, players: Names, privacy: Privacy): ReadAttempts {
  const { table } = source
  if (table.lines.length === 0)
    return { sentences: [], settings: resolved(source), result: fail(noAttempts(table)) }
  const timing = readTiming(source, players)
  const [mistakes, pauses] = [readMistakes(source, timing.sequence), readPauses(source, timing.sequence)]
  const quits = readQuits(source, privacy)
  const difficulties = readDifficulties(source, privacy)
  const parts = [describePlayers(source, players), timing, mistakes, pauses, quits, difficulties]
  const settings = parts.reduce((all, part) => mergeRecipes(all, part.settings ?? {}), resolved(source))
  const sentences = [...parts.flatMap((part) => part.sentences), ...otherSentences(source, settings)]
  const problems = parts.flatMap((part) => part.problems ?? [])
  const { times } = timing
  if (!times || problems.length > 0) return { sentences, settings, result: fail(problems) }

  const column = columnOf(source, 'player')
  const readRow: RowReader = (row) => {
    if (quits.values[row] === ENDINGS.nothing) return undefined
    const player = players.names[players.ofRow[row]!]
    const faults = [
      player === undefined ? { column: column!, cause: 'names nobody', fix: 'Name the child.' } : undefined,
      ...times.faultsAt(row),
      ...[mistakes, pauses, quits].map(({ faultAt }) => faultAt(row)),
    ].filter((fault) => fault !== undefined)
    if (player === undefined || faults.length > 0) return faults
    const difficulty = difficulties.values?.[row] ?? NaN
    return {
      player,
      line: table.lines[row]!,
      startedAt: Math.round(times.starts[row]! * 1000),
      duration: times.durations[row]!,
      mistakes: mistakes.values[row]!,
      longPauses: pauses.values[row]!,
      quit: quits.values[row] === ENDINGS.quit,
      ...(difficulty >= 0 && { difficulty }),
    }
  }
  const { log, sentences: order } = collectAttempts(table, readRow, privacy, difficulties.explain)
  const result =
    log.attempts.length > 0 ? ok(log) : fail(log.errors.length > 0 ? log.errors : noAttempts(table))
  return { sentences: [...sentences, ...order], settings, readRow, result }
}

function noAttempts({ faults }: Table): Problem[] {
  return [
    ...faults,
    { cause: 'The log holds no attempts', fix: 'It needs a row that counts below its header.' },
  ]
}

/** Offers the columns that have no use: as a field, or to choose rows by, as where a log mixes activities. */
function otherSentences(source: LogSource, { only = {}, counting = {} }: Recipe): Sentence[] {
  const unused = unusedColumns(source).filter(({ header }) => !only[header]?.length)
  const groups = unused.filter(
    (column) =>
      column.values.length > 1 &&
      column.values.length <= Math.min(MAX_GROUPS, column.codes.length - 1) &&
      shareOf(column, (cell) => /\p{L}/u.test(cell)) > 0.5 &&
      !namesChildren(column.header),
  )
  const sentences = groups.slice(0, MAX_FILTERS).map(({ header, values }) => {
    const phrase = { ...onlyPhrase(header, values, values), text: 'any value' }
    return say`Rows with ${phrase} of ${quoted(header)} count, and share one difficulty.`
  })
  if (Object.values(only).some((values) => values.length > 0) && Object.values(counting).includes('running'))
    sentences.push(warn`A running total also holds what the rows that do not count added to it.`)
  const phrases = unused.map(({ header }) => {
    const phrase = unusedPhrase(
      header,
      LOG_FIELDS.map((id) => ({ id, label: FIELD_LABELS[id] })),
    )
    const choices = phrase.choices.map((choice, at) => ({
      ...choice,
      settings: mapping(LOG_FIELDS[at]!, header),
    }))
    return { ...phrase, choices }
  })
  return phrases.length > 0 ? [...sentences, say`Not used: ${listed(phrases)}.`] : sentences
}
