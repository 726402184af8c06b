// The first release kept whole rows of a playtest's export, and notes that quote a cell, in `studio/playtests/<game>.json`.
import { isJsonObject, jsonOrNothing, sameJson } from '#core/json'
import type { Draft } from './edit'
import type { Table } from './project'

const DOCUMENT = /^playtests\/[^/]+$/
const FILE = /^studio\/playtests\/[^/]+\.json$/

export function mayHoldRawRows(path: string): boolean {
  return FILE.test(path)
}

/** A record as it may be stored, which for most is the same object. A kept file that holds raw rows gives nothing. */
export function withoutRawRows(table: Table, key: string, record: unknown): unknown {
  if (table === 'documents' && DOCUMENT.test(key)) return cleaned(record)
  if (table !== 'files' || !mayHoldRawRows(key) || !isJsonObject(record)) return record
  // A file that could not be read is never overwritten.
  if (record.problems || !(record.bytes instanceof Uint8Array)) return record
  const playtest = jsonOrNothing(new TextDecoder().decode(record.bytes))
  return playtest !== undefined && cleaned(playtest) === playtest ? record : undefined
}

export function dropRawRows(draft: Draft): void {
  for (const [key, document] of draft.project.documents)
    draft.put('documents', key, withoutRawRows('documents', key, document))
  for (const [path, file] of draft.project.files)
    if (!withoutRawRows('files', path, file)) draft.remove('files', path)
}

function cleaned(playtest: unknown): unknown {
  if (!isJsonObject(playtest)) return playtest
  const clean = {
    ...playtest,
    oddRows: mapList(playtest.oddRows, (kind) =>
      isJsonObject(kind) ? { ...kind, examples: mapList(kind.examples, lineOnly) } : kind,
    ),
    notes: mapList(playtest.notes, (note) => (typeof note === 'string' ? unquoted(note) : note)),
  }
  return sameJson(clean, playtest) ? playtest : clean
}

const mapList = (list: unknown, change: (entry: unknown) => unknown) =>
  Array.isArray(list) ? list.map(change) : list

const lineOnly = (example: unknown) => (isJsonObject(example) ? { line: example.line } : example)

function unquoted(note: string): string {
  return note
    .replace(/(player ids? spelled in another way): .*/s, '$1.')
    .replace(/^(line \d+: The row) ".*" (is [^"]*)$/s, '$1 $2')
}
