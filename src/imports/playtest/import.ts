import { describeOddRows } from '#core/playtest/playtest'
import { describeProblem, fail, ok, type Result } from '#core/result'
import { openImport, type Imported, type ImportRequest, type OpenedImport } from '../pipeline'
import { sentenceText, warn, type Reading } from '../reading'
import { mergeRecipes } from '../recipe'
import { readTable } from '../sheet/table'
import { proposeColumns } from './columns'
import { FIELDS } from './fields'
import { PLAYTEST_HEADERS } from './headers'
import { keySentences } from './key-sentences'
import { matrixIn, melt } from './matrix'
import { levelInEvents } from './packed'
import { readRows } from './rows'
import { sampleMatrixRows, sampleRows } from './samples'
import { resolvedRecipe, unknownSetting } from './settings'
import { matrixSentences } from './shape-sentences'
import { sumUp, type RawPlaytests } from './sums'
import { unusedSentences } from './unused-sentences'

const KIND = { id: 'playtest', aliases: PLAYTEST_HEADERS } as const

/** Reads rows of events, of attempts, or of totals, or a matrix of players and levels. */
export async function readPlaytest(
  source: string,
  input: Uint8Array | string,
  request: ImportRequest = {},
  progress: (done: number, total: number) => void = () => {},
): Promise<Result<Imported<RawPlaytests>>> {
  const opened = await openUnpacked(input, request)
  if (!opened.ok) return opened
  const unknown = unknownSetting(opened.value.recipe)
  if (unknown) return fail(unknown)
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
