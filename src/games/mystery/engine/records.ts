import { isJsonObject, type JsonObject } from '#core/json'
import { parseJson } from '#core/parse-json'
import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import { describeColumns, headerKey, matchColumns } from '#imports/sheet/columns'
import { numberColumn } from '#imports/sheet/numbers'
import { readSheet } from '#imports/sheet/sheet'

const MAX_RECORDS = 10_000

/** One entry of an imported file: a case, or a record that holds a case, a difficulty label or a seed. */
export interface CaseRecord {
  place: string
  fields: JsonObject
}

const COLUMNS = {
  difficulty: ['difficulty', 'tier', 'level'],
  seed: ['seed'],
  name: ['name', 'title'],
  id: ['id'],
}
const LIST_KEYS = ['results', 'records', 'cases', 'days']

/** Reads one record or a list of them as JSON, a record a line, or a sheet with a difficulty column. */
export function readRecords(text: string): Result<CaseRecord[]> {
  if (text.trim() === '') return fail({ cause: 'The file is empty' })
  const records = /^\s*(?:[[{/]|<{7})/.test(text) ? jsonRecords(text) : sheetRecords(text)
  if (!records.ok) return records
  if (records.value.length === 0) return fail({ cause: 'The file holds no cases' })
  return records.value.length > MAX_RECORDS ? tooMany() : records
}

const tooMany = () => fail({ cause: `The file is over the limit of ${count(MAX_RECORDS, 'record')}` })

function jsonRecords(text: string): Result<CaseRecord[]> {
  const whole = parseJson(text)
  if (whole.ok) return ok(entriesOf(whole.value).map((entry, at) => recordOf(entry, `record ${at + 1}`)))
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, at) => ({ line, place: `line ${at + 1}` }))
    .filter(({ line }) => line.trim() !== '')
  if (!parseJson(lines[0]!.line).ok) return whole
  if (lines.length > MAX_RECORDS) return tooMany()
  const records: CaseRecord[] = []
  for (const { line, place } of lines) {
    const entry = parseJson(line)
    if (!entry.ok) return fail(entry.problems.map((problem) => ({ ...problem, place })))
    records.push(recordOf(entry.value, place))
  }
  return ok(records)
}

function entriesOf(value: unknown): unknown[] {
  const list = isJsonObject(value) ? LIST_KEYS.map((key) => value[key]).find(Array.isArray) : value
  return Array.isArray(list) ? list : [value]
}

function recordOf(entry: unknown, place: string): CaseRecord {
  return { place, fields: isJsonObject(entry) ? entry : { case: entry } }
}

function sheetRecords(text: string): Result<CaseRecord[]> {
  const sheet = readSheet(text, { aliases: COLUMNS })
  if (!sheet.ok) return sheet
  const { columns, rows, faults } = sheet.value
  if (faults.length > 0) return fail(faults)
  const found = matchColumns(columns, COLUMNS)
  if (found.difficulty === undefined) {
    return fail({
      cause: 'This is neither JSON nor a sheet with a "difficulty" column',
      fix: describeColumns(columns),
    })
  }
  const keys = columns.map(
    (column, at) => Object.entries(found).find(([, index]) => index === at)?.[0] ?? column,
  )
  const seeds = found.seed === undefined ? undefined : numberColumn(sheet.value, found.seed, { whole: true })
  const valueOf = (cell: string, at: number) => (at === found.seed ? seeds?.read(cell) : undefined) ?? cell
  return ok(
    rows.map(({ line, cells }) => ({
      place: `line ${line}`,
      fields: Object.fromEntries(
        cells.flatMap((cell, at) => (cell === '' ? [] : [[keys[at]!, valueOf(cell, at)]])),
      ),
    })),
  )
}

/** The key under which a record holds a field, in whatever letter case. */
export function keyOf(fields: JsonObject, field: string): string | undefined {
  return Object.keys(fields).find((key) => headerKey(key) === field)
}

/** The case that a record holds or is. A case never keeps a label, a seed or an answer. */
export function caseIn(fields: JsonObject): unknown {
  if ('case' in fields) return fields.case
  if (!['evidence', 'cast', 'crime', 'rooms'].some((key) => key in fields)) return undefined
  const labels = ['difficulty', 'tier', 'seed', 'culprit']
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !labels.includes(headerKey(key))))
}
