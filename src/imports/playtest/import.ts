import type { Plays } from '#core/playtest/plays'
import { describeOddRows, type Playtest } from '#core/playtest/playtest'
import { describeProblem, fail, ok, type Result } from '#core/result'
import { openImport, type Imported, type ImportRequest, type OpenedImport } from '../pipeline'
import { sentenceText, warn, type Reading, type Sentence } from '../reading'
import { mergeRecipes, type Recipe } from '../recipe'
import { readTable } from '../sheet/table'
import { proposeColumns } from './columns'
import type { Value } from './events'
import { FIELDS } from './fields'
import { PLAYTEST_HEADERS } from './headers'
import { has, type Log } from './log'
import { matrixIn, melt, type Matrix } from './matrix'
import { orderLevels } from './order'
import { levelInEvents } from './packed'
import { readRows, type ReadRows } from './rows'
import { sampleMatrixRows, sampleRows } from './samples'
import { keySentences, matrixSentences, meaningSentences, unusedSentences } from './sentences'
import { readSplit } from './split'
import { tally, type Tally } from './tally'

const KIND = { id: 'playtest', aliases: PLAYTEST_HEADERS } as const
const MAX_KEPT_VALUES = 200

/** Sums by level, and what `withAdjusted` needs to make them fair. */
export interface RawPlaytest {
  playtest: Playtest
  plays: Plays
}

/** The whole file, and then each part if the recipe splits it. */
export type RawPlaytests = [RawPlaytest, ...RawPlaytest[]]

/** Reads rows of events, of attempts, or of totals, or a matrix of players and levels. */
export async function readPlaytest(
  source: string,
  input: Uint8Array | string,
  request: ImportRequest = {},
  progress: (done: number, total: number) => void = () => {},
): Promise<Result<Imported<RawPlaytests>>> {
  const opened = await openUnpacked(input, request)
  if (!opened.ok) return opened
  const read = readTable(opened.value.sheet, (share) => progress(Math.floor(share * 80), 100))
  if (!read.ok) return read
  const table = read.value
  if (table.lines.length + table.lostRows === 0 && !opened.value.recipe.only) {
    return fail({ cause: 'The sheet has a header, but no rows below it' })
  }
  const matrix = table.lines.length > 0 ? matrixIn(table, opened.value.recipe) : undefined
  const flat = matrix ? melt(table, matrix, opened.value.recipe) : { table, settled: opened.value.recipe }
  const log = proposeColumns(flat.table, flat.settled)
  const rows = readRows(log)
  progress(90, 100)
  const summed = rows.ok ? sumUp(source, log, rows.value, matrix) : undefined

  const passedOver = table.notes.map((note) => warn`${describeProblem(note)}`)
  const about = matrix
    ? matrixSentences(table, matrix, !opened.value.recipe.matrix)
    : keySentences(log, rows.ok ? rows.value : undefined, summed?.whole)
  const told = [...about, ...(summed?.sentences ?? [])]
  const unused = matrix ? [] : unusedSentences(log, told, summed?.splitColumn)
  const odd = rows.ok ? rows.value.odd.sentences() : []
  const reading: Reading = {
    recipe: resolvedRecipe(opened.value.recipe, log, rows.ok ? rows.value : undefined, matrix),
    sentences: opened.value.sentences([...told, ...odd, ...unused, ...passedOver]),
    headers: table.columns.map(({ header }) => header),
    roles: matrix
      ? [
          [matrix.player.header, 'Player'],
          ...matrix.levels.map(({ header }): [string, string] => [header, 'Level']),
        ]
      : FIELDS.flatMap(
          ({ id, label }) => log.fields[id]?.map(({ header }): [string, string] => [header, label]) ?? [],
        ),
    samples:
      rows.ok && matrix
        ? sampleMatrixRows(table, flat.table.lines, rows.value)
        : sampleRows(table, rows.ok ? rows.value : undefined),
  }
  if (!rows.ok || !summed) return ok({ reading, result: rows as Result<never> })
  const [whole, ...parts] = summed.playtests
  const oddRows = rows.value.odd.all()
  if (whole.playtest.levels.length === 0) {
    const causes = ['No row can be counted', ...oddRows.map(describeOddRows)]
    return ok({ reading, result: fail(causes.map((cause) => ({ cause }))) })
  }
  const notes = reading.sentences
    .filter((sentence) => sentence.warning && !odd.includes(sentence))
    .map(sentenceText)
  const playtest = { ...whole.playtest, rows: table.lines.length + table.lostRows, oddRows, notes }
  return ok({ reading, result: ok([{ ...whole, playtest }, ...parts]) })
}

async function openUnpacked(
  input: Uint8Array | string,
  request: ImportRequest,
): Promise<Result<OpenedImport>> {
  const opened = await openImport(input, KIND, request)
  const packed = opened.ok && levelInEvents(opened.value.sheet, opened.value.recipe)
  return packed
    ? openImport(input, KIND, { ...request, settings: mergeRecipes(packed, request.settings ?? {}) })
    : opened
}

function sumUp(source: string, log: Log, rows: ReadRows, matrix: Matrix | undefined) {
  const whole = tally(rows, rows.odd.counts)
  const { order, sentence } = orderLevels(
    whole.levels,
    whole.plays,
    rows.clocks.dates !== undefined,
    log.settled.levelOrder,
  )
  const split = readSplit(log, rows.clocks.dates)
  const parts = split.parts.flatMap(({ name, has: holds }) => {
    const sums = tally(rows, (row) => rows.odd.counts(row) && holds(row))
    const own = orderLevels(sums.levels, sums.plays, rows.clocks.dates !== undefined, log.settled.levelOrder)
    return sums.rows > 0 ? inOrder({ source, part: name }, sums, own.order) : []
  })
  const steps = [
    ...meaningSentences(log, rows, whole),
    ...(matrix ? [] : rows.results.sentences),
    ...(matrix && matrix.cells !== 'time' ? [] : rows.times.sentences),
    ...rows.clocks.sentences,
  ]
  return {
    whole,
    playtests: [inOrder({ source }, whole, order), ...parts] satisfies RawPlaytests,
    sentences: [
      ...(matrix ? steps.map(withoutColumnPhrases) : steps),
      ...(order.length > 1 ? [sentence] : []),
      ...split.sentences,
    ],
    splitColumn: split.column,
  }
}

/** A melted matrix's columns are not the file's. */
function withoutColumnPhrases(sentence: Sentence): Sentence {
  const parts = sentence.parts.map((part, at) =>
    typeof part !== 'string' && part.choices[0]?.settings.columns
      ? at === 0
        ? 'Each cell'
        : 'each level'
      : part,
  )
  return { ...sentence, parts }
}

function inOrder(
  names: Pick<Playtest, 'source' | 'part'>,
  sums: Tally,
  order: readonly number[],
): RawPlaytest {
  const places = new Int32Array(sums.levels.length)
  for (const [place, level] of order.entries()) places[level] = place
  return {
    playtest: {
      schemaVersion: 1,
      ...names,
      rows: sums.rows,
      ...(sums.players > 0 && { players: sums.players }),
      levels: order.map((level) => sums.levels[level]!),
      oddRows: [],
      notes: [],
    },
    plays: { ...sums.plays, levels: order.length, level: sums.plays.level.map((level) => places[level]!) },
  }
}

/** What was settled, and what the proposal found. What it found missing stays open, for a later file may have it. */
function resolvedRecipe(
  settled: Recipe,
  log: Log,
  rows: ReadRows | undefined,
  matrix: Matrix | undefined,
): Recipe {
  const meaningsOf = (values: readonly Value[] = []) =>
    Object.fromEntries(
      values
        .slice(0, MAX_KEPT_VALUES)
        .flatMap(({ text, meaning }) => (meaning && !text.includes('@') ? [[text, meaning]] : [])),
    )
  const used = FIELDS.filter(({ id }) => has(log, id)).map(
    ({ id }) => [id, log.fields[id]!.map(({ header }) => header)] as const,
  )
  const found: Recipe = {
    ...(matrix
      ? { matrix: matrix.cells, columns: { player: [matrix.player.header] } }
      : { columns: Object.fromEntries(used) }),
    units: rows?.times.units,
    counting: rows?.results.counting,
    events: meaningsOf(rows?.meanings?.events),
    outcomes: meaningsOf(rows?.meanings?.outcomes),
  }
  return mergeRecipes(found, settled)
}
