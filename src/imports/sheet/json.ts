// JSON and JSON Lines as rows.
import { parse, visit as visitJson, type ParseError } from 'jsonc-parser'
import { isJsonObject, jsonOrNothing } from '#core/json'
import { parseJson } from '#core/parse-json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { MAX_COLUMNS } from './frame'
import { cellOf, eachField, quoteOddNumbers } from './json-fields'
import { findLists, type JsonList, type JsonRecord } from './json-lists'
import type { RawRows, Tab } from './records'

/** A document is held whole, at many times its size. JSON Lines are read one at a time. */
const MAX_DOCUMENT_MB = 128
/** Finding the lines takes a second parse, and a slower one. */
const MAX_MB_WITH_LINES = 16
/** An empty line, a comment, or a bracket around the records. */
const NO_RECORD = /^\s*([[\]]\s*)?$|^\s*(#|\/\/)/
const TOP_LEVEL = '(top level)'

export interface JsonTabs {
  tabs: Tab[]
  /** The lines of the rows only number the records. */
  numbered: boolean
}

/** Stops early when `visit` returns false. A line that is no record has none. */
type EachRecord = (visit: (record: JsonRecord | undefined, line: number, share: number) => boolean) => void

export function jsonTabs(fenced: string): Result<JsonTabs> {
  const text = fenced.includes('```') ? fenced.replace(/^```.*/gm, '') : fenced
  const [first = '', ...others] = text.trimStart().split('\n', 20)
  const hasMore = others.some((line) => line.trim() !== '')
  const asLines = () =>
    ok({ tabs: [{ name: '', size: 1, records: rowsOf(eachLine(text)) }], numbered: false })
  if (hasMore && recordOn(first)) return asLines()

  const isTooLarge = text.length > MAX_DOCUMENT_MB * 2 ** 20
  const fix = 'Save it as JSON Lines, with one record on each line, or as CSV.'
  const json = isTooLarge ? text : quoteOddNumbers(text)
  const document = isTooLarge
    ? fail({ cause: `The JSON is over the limit of ${MAX_DOCUMENT_MB} MB`, fix })
    : parseLeniently(json)
  if (!document.ok) {
    const isFlush = others.some((line) => line[0] === '{' && recordOn(line))
    // Also a list that was cut short, so long as each record has a line to itself.
    const isList = first.trim() === '[' && recordOn(others[0] ?? '')
    return isList || (isFlush && !/^[{[]\s*$|\[\s*$/.test(first)) ? asLines() : document
  }
  const lists = findLists(document.value)
  if (lists.length === 0) {
    return fail({ cause: 'The JSON holds no records', fix: 'Give a list of objects, one for each row.' })
  }
  const lines = text.length > MAX_MB_WITH_LINES * 2 ** 20 ? undefined : linesOf(json, document.value)
  const hasOwnLines = ({ records }: JsonList) =>
    new Set(records.map(({ value }) => lines?.get(value)).filter(Boolean)).size === records.length
  const numbered = !lists.filter(({ isDetail }) => !isDetail).every(hasOwnLines)
  const tabs = lists.map((list) => ({
    name: list.name || TOP_LEVEL,
    size: list.records.length,
    secondary: list.isDetail,
    records: rowsOf(eachListed(list, !numbered && hasOwnLines(list) ? lines : undefined), list.header),
  }))
  return ok({ tabs, numbered })
}

/** Data that people edit by hand has comments, and commas after the last entry. */
function parseLeniently(json: string): Result<unknown> {
  const strict = parseJson(json)
  if (strict.ok || !strict.problems[0]!.cause.startsWith('This is not valid')) return strict
  const errors: ParseError[] = []
  const value: unknown = parse(json, errors, { allowTrailingComma: true })
  return errors.length === 0 ? ok(value) : strict
}

/** The line on which each object and array of a document starts. */
function linesOf(json: string, document: unknown): Map<unknown, number> {
  const lines = new Map<unknown, number>()
  const open: unknown[] = []
  function begin(
    _offset: number,
    _length: number,
    line: number,
    _column: number,
    path: () => (string | number)[],
  ) {
    const parent = open.at(-1) as Record<string | number, unknown> | null | undefined
    const value = open.length === 0 ? document : parent?.[path().at(-1)!]
    lines.set(value, line + 1)
    open.push(value)
  }
  const end = () => void open.pop()
  const visitor = { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end }
  visitJson(json, visitor, { allowTrailingComma: true })
  return lines
}

function eachListed({ records }: JsonList, lines: Map<unknown, number> | undefined): EachRecord {
  const lined = records.map((record, at) => ({ record, line: lines?.get(record.value) ?? at + 1 }))
  // An object lists keys that are numbers in their own order, and not in the file's.
  lined.sort((a, b) => a.line - b.line)
  return (visit) => void lined.every(({ record, line }, at) => visit(record, line, (at + 1) / lined.length))
}

function recordOn(line: string): JsonRecord | undefined {
  const text = line.trim()
  const json = quoteOddNumbers(text.endsWith(',') ? text.slice(0, -1) : text)
  const strict = jsonOrNothing(json)
  const lenient = strict === undefined && /^\{.*,\s*\}$/.test(json) ? parseLeniently(json) : undefined
  const value = lenient?.ok ? lenient.value : strict
  return isJsonObject(value) || Array.isArray(value) ? { value } : undefined
}

function eachLine(text: string): EachRecord {
  return (visit) => {
    for (let start = 0, line = 1; start < text.length; line++) {
      const lineEnd = text.indexOf('\n', start)
      const end = lineEnd < 0 ? text.length : lineEnd
      const written = text.slice(start, end)
      start = end + 1
      if (!NO_RECORD.test(written) && !visit(recordOn(written), line, end / text.length)) return
    }
  }
}

function brokenLine(line: number): Problem {
  return {
    place: `line ${line}`,
    cause: 'This line is not a whole JSON record, so it is left out',
    fix: 'Mend it or remove it.',
  }
}

function eachOwnField({ value, inherited }: JsonRecord, visit: Parameters<typeof eachField>[1]): void {
  if (inherited) eachField(inherited, visit)
  if (isJsonObject(value)) eachField(value, visit)
}

/** Objects name their columns, and a first pass finds them all. Arrays are rows as in any sheet. */
function rowsOf(eachRecord: EachRecord, header?: string[]): RawRows {
  const isFilled = new Map<string, boolean>()
  function note(name: string, value: unknown): void {
    if (!isFilled.get(name)) isFilled.set(name, value !== null)
  }
  let objectsOverArrays = 0
  eachRecord((record) => {
    if (record) objectsOverArrays += Array.isArray(record.value) ? -1 : 1
    if (record) eachOwnField(record, note)
    return isFilled.size <= MAX_COLUMNS
  })
  const areObjects = objectsOverArrays >= 0
  // `device: null` in one record and `device: { os }` in another make no column "device".
  const all = [...isFilled.keys()]
  const names = all.filter((name) => isFilled.get(name) || !all.some((other) => other.startsWith(`${name}.`)))
  const columnOf = new Map(names.map((name, at) => [name, at]))

  function cellsOf(record: JsonRecord): string[] {
    if (Array.isArray(record.value)) return record.value.map(cellOf)
    const cells = names.map(() => '')
    eachOwnField(record, (name, value) => {
      const at = columnOf.get(name)
      if (at !== undefined) cells[at] = cellOf(value)
    })
    return cells
  }
  return {
    format: 'json',
    columns: areObjects ? names : header,
    each(visit) {
      eachRecord((record, line, share) =>
        record && Array.isArray(record.value) !== areObjects
          ? visit({ line, cells: cellsOf(record) }, share)
          : visit({ line, cells: [], fault: brokenLine(line) }, share),
      )
      return undefined
    },
  }
}
